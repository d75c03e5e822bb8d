//! Exact proof of short forced wins. Unlike the search, it passes over no defence and estimates
//! nothing.

pub(super) mod lead;
mod reach;

use std::collections::HashMap;

use crate::rules::square::squares;
use crate::rules::{EyvanPosition, Game, Move, Outcome, Player, Position, Ruleset};

/// Listing a move costs about this much less than visiting a position.
const MOVES_PER_UNIT_OF_WORK: u64 = 8;

/// Decides whether one player, the attacker, can force a win within a number of their own turns.
///
/// A turn includes its bonuses, and one under way counts. Earlier positions of a game are not known
/// to it; the quickest win never repeats a position of its own.
pub struct Prover<'a> {
    rules: &'a Ruleset,
    attacker: Player,
    /// In Surakarta, a lead in stones that takes the place of the win.
    wanted_lead: Option<i32>,
    known: HashMap<(Position, u8), bool>,
    /// The move that last settled a position, by mover and turns left. It often settles the next
    /// one too.
    killers: HashMap<(Player, u8), Move>,
    work_left: u64,
}

impl<'a> Prover<'a> {
    pub fn new(rules: &'a Ruleset, attacker: Player) -> Self {
        Self::with_budget(rules, attacker, u64::MAX)
    }

    /// A prover that gives up after about `work` positions. A win that it reports is still certain.
    pub fn with_budget(rules: &'a Ruleset, attacker: Player, work: u64) -> Self {
        Prover {
            rules,
            attacker,
            wanted_lead: None,
            known: HashMap::new(),
            killers: HashMap::new(),
            work_left: work,
        }
    }

    /// To win then means to lead by a stone more than in `start`, whatever captures follow.
    pub fn for_a_stone(mut self, start: &Position) -> Self {
        if let Position::Surakarta(start) = start {
            self.wanted_lead = Some(lead::of(start, self.attacker) + 1);
        }
        self
    }

    pub fn gave_up(&self) -> bool {
        self.work_left == 0
    }

    pub fn wins_within(&mut self, position: &Position, turns: u8) -> bool {
        if let Some(wins) = self.is_won_at_sight(position, turns) {
            return wins;
        }
        self.work_left = self.work_left.saturating_sub(1);
        if turns == 0 || self.gave_up() || !self.is_conceivable(position, turns) {
            return false;
        }
        if let Some(&wins) = self.known.get(&(*position, turns)) {
            return wins;
        }
        let wins = self.settling_move(position, turns).is_some() == self.attacks(position);
        self.known.insert((*position, turns), wins);
        wins
    }

    /// The fewest turns that force a win, if `most` are enough.
    pub fn quickest_win(&mut self, position: &Position, most: u8) -> Option<u8> {
        (0..=most).find(|&turns| self.wins_within(position, turns))
    }

    /// Whether the attacker still wins in time after this legal move, whoever makes it.
    pub fn wins_after(&mut self, position: &Position, mv: Move, turns: u8) -> bool {
        let next = self.rules.play_unchecked(position, mv);
        self.wins_within(&next, self.turns_left(position, &next, turns))
    }

    /// What is left of `turns` once a move has led from `position` to `next`.
    pub fn turns_left(&self, position: &Position, next: &Position, turns: u8) -> u8 {
        turns.saturating_sub(u8::from(self.attacks(position) && !self.attacks(next)))
    }

    /// A move that wins in time for the attacker, or that foils the win for the defender.
    pub fn settling_move(&mut self, position: &Position, turns: u8) -> Option<Move> {
        let (attacks, key) = (self.attacks(position), (self.rules.mover(position), turns));
        let mut moves = self.ordered_moves(position, turns);
        if let Some(index) = self
            .killers
            .get(&key)
            .and_then(|killer| moves.iter().position(|mv| mv == killer))
        {
            moves[..=index].rotate_right(1);
        }
        let found = moves
            .into_iter()
            .find(|&mv| self.wins_after(position, mv, turns) == attacks)?;
        self.killers.insert(key, found);
        Some(found)
    }

    /// Whether the defender, who is to move, has exactly one move that foils the win.
    pub fn has_one_defence(&mut self, position: &Position, turns: u8) -> bool {
        let moves = self.ordered_moves(position, turns).into_iter();
        let defences = moves.filter(|&mv| !self.wins_after(position, mv, turns));
        defences.take(2).count() == 1
    }

    /// The defender's move that puts off the loss for longest. `None` if it is not the defender's
    /// move.
    pub fn stubborn_defence(&mut self, position: &Position, turns: u8) -> Option<Move> {
        if self.attacks(position) || self.rules.decided(position).is_some() {
            return None;
        }
        let moves = self.ordered_moves(position, turns);
        let mut outlasting = |turns| {
            moves
                .iter()
                .copied()
                .find(|&mv| !self.wins_after(position, mv, turns))
        };
        (0..turns)
            .rev()
            .find_map(&mut outlasting)
            .or(moves.first().copied())
    }

    fn attacks(&self, position: &Position) -> bool {
        self.rules.mover(position) == self.attacker
    }

    /// `None` if moves have to be tried.
    fn is_won_at_sight(&self, position: &Position, turns: u8) -> Option<bool> {
        let verdict = (self.rules.decided(position)).or_else(|| self.rules.stalled(position, 1));
        match (self.rules, position, self.wanted_lead) {
            (Ruleset::Surakarta(rules), Position::Surakarta(position), Some(wanted)) => {
                let is_won = lead::of(position, self.attacker) >= wanted
                    && lead::outlasts_captures(rules, position, self.attacker, wanted);
                (is_won || verdict.is_some()).then_some(is_won)
            }
            _ if verdict.is_some() => verdict.map(|end| end.outcome == Outcome::Win(self.attacker)),
            // Most of a proof is the last step, taken after each of the defender's walls.
            (Ruleset::Eyvan(rules), Position::Eyvan(position), _) => {
                let has_time = turns > 0 && position.mover == self.attacker;
                (has_time && rules.destinations(position) & rules.goals[self.attacker] != 0)
                    .then_some(true)
            }
            _ => None,
        }
    }

    fn is_conceivable(&self, position: &Position, turns: u8) -> bool {
        match (self.rules, position) {
            (Ruleset::Eyvan(rules), Position::Eyvan(position)) => {
                reach::might_arrive(rules, position, self.attacker, turns)
            }
            (_, Position::Surakarta(position)) => self.wanted_lead.is_none_or(|wanted| {
                lead::of(position, self.attacker) + i32::from(turns) >= wanted
            }),
            _ => true,
        }
    }

    /// An attacker who has no turn to spare for a wall is left with the castle's moves.
    fn moves_worth_trying(&self, position: &Position, turns: u8) -> Vec<Move> {
        if let (Ruleset::Eyvan(rules), Position::Eyvan(position)) = (self.rules, position)
            && position.mover == self.attacker
            && position.bonus.is_none()
        {
            let after_a_wall = EyvanPosition {
                mover: self.attacker.opponent(),
                ..*position
            };
            let turns = turns.saturating_sub(1);
            if !reach::might_arrive(rules, &after_a_wall, self.attacker, turns) {
                let destinations = squares(rules.destinations(position));
                return destinations.map(Move::Castle).collect();
            }
        }
        self.rules.legal_moves(position)
    }

    /// The rules list captures and castle moves first. Of the castle moves, those towards a goal
    /// now lead.
    fn ordered_moves(&mut self, position: &Position, turns: u8) -> Vec<Move> {
        let mut moves = self.moves_worth_trying(position, turns);
        self.work_left = self
            .work_left
            .saturating_sub(moves.len() as u64 / MOVES_PER_UNIT_OF_WORK);
        if let (Ruleset::Eyvan(rules), Position::Eyvan(position)) = (self.rules, position) {
            let castle_moves = moves
                .iter()
                .take_while(|mv| matches!(mv, Move::Castle(_)))
                .count();
            moves[..castle_moves].sort_by_cached_key(|mv| match *mv {
                Move::Castle(to) => position.open.distance(to, rules.goals[position.mover]),
                _ => None,
            });
        }
        moves
    }
}
