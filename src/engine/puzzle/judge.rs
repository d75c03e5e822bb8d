//! Judges the tries in one puzzle, and answers them. A proved puzzle stores no solution.

use std::sync::atomic::AtomicBool;

use super::{Goal, Puzzle};
use crate::engine::{Prover, coach, win_chance};
use crate::rules::{History, Move, Position, Ruleset};

/// For a refutation that also looks like a sensible move.
const REFUTATION_NODES: u64 = 20_000;
/// For whether a move that misses the task is good all the same.
const SECOND_OPINION_NODES: u64 = 60_000;
const SECOND_OPINION_WORK: u64 = 500_000;
/// Such a move does the task with so many more turns, or leaves this chance, or falls no further short
/// of the answer's chance than this.
const SPARE_TURNS: u8 = 2;
const WINNING_CHANCE: f32 = 0.95;
const SLIGHT_LOSS: f32 = 0.03;

/// A moment in a solution, and every right answer there.
pub struct Decision {
    pub position: Position,
    pub answers: Vec<Move>,
}

/// Each history that it is given must begin with the puzzle's position.
pub struct Judge<'a> {
    rules: &'a Ruleset,
    puzzle: Puzzle,
    prover: Prover<'a>,
}

impl<'a> Judge<'a> {
    pub fn new(rules: &'a Ruleset, puzzle: Puzzle) -> Self {
        Self::with_budget(rules, puzzle, u64::MAX)
    }

    /// Once `work` is used up, it has no solution.
    pub(super) fn with_budget(rules: &'a Ruleset, puzzle: Puzzle, work: u64) -> Self {
        let solver = puzzle.solver();
        let prover = match puzzle.goal {
            Goal::Win | Goal::Best => Prover::with_budget(rules, solver, work),
            Goal::Save => Prover::with_budget(rules, solver.opponent(), work),
            Goal::Stone => Prover::with_budget(rules, solver, work).for_a_stone(&puzzle.position),
        };
        Self {
            rules,
            puzzle,
            prover,
        }
    }

    /// The puzzle with as few of its turns as it needs. `None` if they are not enough, or if there
    /// is nothing to do.
    pub(super) fn shortest(mut self) -> Option<Self> {
        let Puzzle {
            position, turns, ..
        } = self.puzzle;
        self.puzzle.turns = match self.puzzle.goal {
            Goal::Win | Goal::Stone => self.prover.quickest_win(&position, turns)?,
            Goal::Save => {
                (1..=turns).find(|&turns| self.prover.has_one_defence(&position, turns))?
            }
            Goal::Best => 1,
        };
        (self.puzzle.turns > 0).then_some(self)
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The solution, if the puzzle can be solved in its turns and needs them all.
    pub fn prove(self) -> Option<Vec<Decision>> {
        let stated = self.puzzle;
        let mut judge = self.shortest()?;
        judge.solution().filter(|_| judge.puzzle == stated)
    }

    /// The solver's decisions against the most stubborn defence.
    pub fn solution(&mut self) -> Option<Vec<Decision>> {
        let mut decisions = Vec::new();
        let is_solved = self.play_out(|judge, history| {
            let mut answers = history.legal_moves();
            answers.retain(|&mv| judge.is_right(history, mv));
            let first = *answers.first()?;
            decisions.push(Decision {
                position: *history.position(),
                answers,
            });
            Some(first)
        });
        (is_solved && !self.prover.gave_up()).then_some(decisions)
    }

    /// Whether the moves that `choose` gives solve the puzzle.
    pub(super) fn play_out(
        &mut self,
        mut choose: impl FnMut(&mut Self, &History) -> Option<Move>,
    ) -> bool {
        let mut history = self.puzzle.start(self.rules);
        while !self.is_solved(&history) {
            let mv = self
                .reply(&history)
                .or_else(|| choose(self, &history).filter(|&mv| self.is_right(&history, mv)));
            if self.prover.gave_up() || mv.is_none_or(|mv| history.play(mv).is_err()) {
                return false;
            }
        }
        true
    }

    /// Those of whoever is trying to win.
    pub fn turns_left(&self, history: &History) -> u8 {
        history.positions()[..=history.cursor()]
            .windows(2)
            .fold(self.puzzle.turns, |left, pair| {
                self.prover.turns_left(&pair[0], &pair[1], left)
            })
    }

    /// For a legal move of the solver's.
    pub fn is_right(&mut self, history: &History, mv: Move) -> bool {
        let turns = self.turns_left(history);
        match self.puzzle.goal {
            Goal::Win | Goal::Stone => self.prover.wins_after(history.position(), mv, turns),
            Goal::Save => !self.prover.wins_after(history.position(), mv, turns),
            Goal::Best => Some(mv) == self.puzzle.answer,
        }
    }

    /// Whether a legal move that is not right only takes longer to win.
    pub fn is_slower(&mut self, history: &History, mv: Move) -> bool {
        if matches!(self.puzzle.goal, Goal::Save | Goal::Best) {
            return false;
        }
        let (rules, stop) = (self.rules, AtomicBool::new(false));
        let chance_after = |mv| {
            coach::score_after(
                &mut coach::adviser(),
                history,
                mv,
                SECOND_OPINION_NODES,
                &stop,
            )
            .map_or(0.0, |score| win_chance(rules, score))
        };
        let mut patient = Self::with_budget(rules, self.puzzle, SECOND_OPINION_WORK);
        let turns = self.turns_left(history);
        if (1..=SPARE_TURNS).any(|more| {
            patient
                .prover
                .wins_after(history.position(), mv, turns + more)
        }) {
            return true;
        }
        let chance = chance_after(mv);
        chance >= WINNING_CHANCE
            || self.puzzle.goal == Goal::Stone
                && (self.answer(history))
                    .is_some_and(|best| chance >= chance_after(best) - SLIGHT_LOSS)
    }

    /// A right move for the solver.
    pub fn answer(&mut self, history: &History) -> Option<Move> {
        let turns = self.turns_left(history);
        (self.puzzle.answer).or_else(|| self.prover.settling_move(history.position(), turns))
    }

    /// The moves of both sides, from the start to the end of a solution.
    pub fn line(&mut self) -> Option<Vec<Move>> {
        let mut line = self.puzzle.start(self.rules);
        while !self.is_solved(&line) {
            let mv = self.reply(&line).or_else(|| self.answer(&line))?;
            line.play(mv).ok()?;
        }
        Some(line.moves().to_vec())
    }

    /// After right moves only.
    pub fn is_solved(&mut self, history: &History) -> bool {
        match self.puzzle.goal {
            Goal::Win | Goal::Stone => self.prover.wins_within(history.position(), 0),
            Goal::Save | Goal::Best => history.mover() != self.puzzle.solver(),
        }
    }

    /// The opponent's most stubborn answer to a right move, if one is due.
    pub fn reply(&mut self, history: &History) -> Option<Move> {
        if history.mover() == self.puzzle.solver() || self.is_solved(history) {
            return None;
        }
        let turns = self.turns_left(history);
        self.prover.stubborn_defence(history.position(), turns)
    }

    /// What follows the wrong move that led to the cursor: the opponent's whole win where the game
    /// was to be saved, and otherwise their turn that spoils the attempt.
    pub fn refutation(&mut self, history: &History) -> Vec<Move> {
        let (mut line, mut has_replied) = (history.clone(), false);
        while line.verdict().is_none() {
            let mv = match self.puzzle.goal {
                Goal::Save => self.towards_the_loss(&line),
                _ if has_replied && line.mover() == self.puzzle.solver() => None,
                _ => self.spoiling_move(&line),
            };
            has_replied |= line.mover() != self.puzzle.solver();
            if mv.is_none_or(|mv| line.play(mv).is_err()) {
                break;
            }
        }
        line.moves()[history.cursor()..line.cursor()].to_vec()
    }

    fn towards_the_loss(&mut self, history: &History) -> Option<Move> {
        let position = history.position();
        let turns = self.prover.quickest_win(position, self.puzzle.turns)?;
        self.prover
            .stubborn_defence(position, turns)
            .or_else(|| self.prover.settling_move(position, turns))
    }

    /// It also takes a bonus that the wrong move has earned.
    fn spoiling_move(&mut self, history: &History) -> Option<Move> {
        let (position, turns) = (history.position(), self.turns_left(history));
        let stop = AtomicBool::new(false);
        coach::search(&mut coach::adviser(), history, REFUTATION_NODES, &stop)
            .map(|choice| choice.best)
            .filter(|&mv| !self.prover.wins_after(position, mv, turns))
            .or_else(|| self.prover.settling_move(position, turns))
    }
}
