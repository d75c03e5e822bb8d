//! Exact proof of short forced wins. Unlike the search, it passes over no defence and estimates
//! nothing.

pub(super) mod lead;
mod moves;
pub(super) mod race;
mod reach;

use std::collections::HashMap;
use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use self::moves::Moves;
use super::limits::Budget;
use crate::rules::eyvan::wall_set::WallSet;
use crate::rules::{ByPlayer, Game, Move, Outcome, Player, Position, Ruleset};

/// Listing a move costs about this much less than visiting a position.
const MOVES_PER_UNIT_OF_WORK: u64 = 16;
/// So many positions take about the time of one node of a search.
const WORK_PER_NODE: u64 = 24;
/// About 8 MB.
const MOST_KNOWN: usize = 400_000;
const LOOK_UP_WORK: u64 = 20_000;
const KILLERS: usize = 3;
/// Longer proofs share their killers.
const KILLER_TURNS: usize = 8;

/// The most plies that a win can take.
pub(super) type Plies = u8;

/// What has been shown of a position.
#[derive(Clone, Copy, Default)]
struct Known {
    /// So many turns are enough, with so many plies.
    won: Option<(u8, Plies)>,
    too_few_turns: u8,
}

/// Decides whether one player, the attacker, can force a win within a number of their own turns.
///
/// A turn includes its bonuses, and one under way counts. The quickest win never repeats a
/// position of its own.
pub struct Prover<'a> {
    rules: &'a Ruleset,
    attacker: Player,
    /// In Surakarta, a lead in stones that takes the place of the win.
    wanted_lead: Option<i32>,
    /// The positions that would end the game by standing once more.
    barred: Vec<Position>,
    known: HashMap<u64, Known, FixedState>,
    /// The moves that last settled a position, by mover and turns left. They often settle the next
    /// one too.
    killers: ByPlayer<[[Option<Move>; KILLERS]; KILLER_TURNS]>,
    work_left: u64,
    /// The search that it works for, and the work that has not been booked there yet.
    budget: Option<(&'a Budget<'a>, u64)>,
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
            barred: Vec::new(),
            known: HashMap::default(),
            killers: ByPlayer::default(),
            work_left: work,
            budget: None,
        }
    }

    /// To win then means to lead by a stone more than in `start`, whatever captures follow.
    pub fn for_a_stone(mut self, start: &Position) -> Self {
        if let Position::Surakarta(start) = start {
            self.wanted_lead = Some(lead::of(start, self.attacker) + 1);
        }
        self
    }

    /// It then heeds the search's limits, and no win leads through a position that stands twice in
    /// `game`.
    pub(super) fn for_search(mut self, game: &[Position], budget: &'a Budget) -> Self {
        self.budget = Some((budget, 0));
        let twice = (0..game.len()).filter(|&ply| game[..ply].contains(&game[ply]));
        self.barred = twice.map(|ply| game[ply]).collect();
        self
    }

    pub fn gave_up(&self) -> bool {
        self.work_left == 0
    }

    /// Lets it go on for the time of so many nodes. What it has shown is not shown again.
    pub(super) fn allow(&mut self, nodes: u64) {
        self.work_left = nodes.saturating_mul(WORK_PER_NODE);
    }

    pub fn wins_within(&mut self, position: &Position, turns: u8) -> bool {
        self.prove(position, turns).is_some()
    }

    /// Whether the attacker still wins in time after this legal move, whoever makes it.
    pub fn wins_after(&mut self, position: &Position, mv: Move, turns: u8) -> bool {
        self.prove_after(position, mv, turns).is_some()
    }

    /// A move that wins in time for the attacker, or that foils the win for the defender.
    pub fn settling_move(&mut self, position: &Position, turns: u8) -> Option<Move> {
        self.try_moves(position, turns).0
    }

    fn prove_after(&mut self, position: &Position, mv: Move, turns: u8) -> Option<Plies> {
        let next = self.rules.play_unchecked(position, mv);
        if self.barred.contains(&next) {
            return None;
        }
        let plies = self.prove(&next, self.turns_left(position, &next, turns))?;
        Some(plies.saturating_add(1))
    }

    fn prove(&mut self, position: &Position, turns: u8) -> Option<Plies> {
        self.spend(1);
        if let Some(wins) = self.is_won_at_sight(position, turns) {
            return wins.then(|| self.rules.decided(position).is_none().into());
        }
        if turns == 0 || self.gave_up() || !self.is_conceivable(position, turns) {
            return None;
        }
        let key = FixedState::default().hash_one(position);
        let mut known = self.known.get(&key).copied().unwrap_or_default();
        match known.won {
            Some((enough, plies)) if enough <= turns => return Some(plies),
            _ if turns <= known.too_few_turns => return None,
            _ => self.spend(2),
        }
        let plies = self
            .clear_run(position, turns)
            .or_else(|| self.try_moves(position, turns).1);
        match plies {
            Some(plies) => known.won = Some((turns, plies)),
            None if self.gave_up() => return None,
            None => known.too_few_turns = turns,
        }
        if self.known.len() == MOST_KNOWN {
            self.known.clear();
        }
        self.known.insert(key, known);
        plies
    }

    /// For a position in which the attacker is to move.
    pub(super) fn winning_move(&mut self, position: &Position, turns: u8) -> Option<(Move, Plies)> {
        self.prove(position, turns)?;
        // The proof is in memory, and must not be lost for want of the work to look it up.
        self.work_left = self.work_left.max(LOOK_UP_WORK);
        let (mv, plies) = self.try_moves(position, turns);
        mv.zip(plies)
    }

    /// The move that settles the position, if one does, and the plies of the win, if it is one.
    fn try_moves(&mut self, position: &Position, turns: u8) -> (Option<Move>, Option<Plies>) {
        let (mover, row) = (
            self.rules.mover(position),
            usize::from(turns) % KILLER_TURNS,
        );
        let (attacks, killers) = (mover == self.attacker, self.killers[mover][row]);
        let mut longest = 0;
        let mut settles = |prover: &mut Self, mv| {
            let plies = prover.prove_after(position, mv, turns);
            longest = longest.max(plies.unwrap_or(0));
            plies.is_some() == attacks
        };
        let (rules, attacker) = (self.rules, self.attacker);
        let found = (killers.into_iter().flatten())
            .find(|&mv| moves::includes(rules, position, attacker, turns, mv) && settles(self, mv))
            .or_else(|| {
                self.ordered_moves(position, turns)
                    .iter()
                    .copied()
                    .find(|&mv| settles(self, mv) || self.gave_up())
            });
        if self.gave_up() {
            return (found.filter(|_| !attacks), None);
        }
        if found.is_some() {
            let killers = &mut self.killers[mover][row];
            let place = killers.iter().position(|&killer| killer == found);
            killers[..=place.unwrap_or(KILLERS - 1)].rotate_right(1);
            killers[0] = found;
        }
        (found, (found.is_some() == attacks).then_some(longest))
    }

    /// The fewest turns that force a win, if `most` are enough.
    pub fn quickest_win(&mut self, position: &Position, most: u8) -> Option<u8> {
        (0..=most).find(|&turns| self.wins_within(position, turns))
    }

    /// What is left of `turns` once a move has led from `position` to `next`.
    pub fn turns_left(&self, position: &Position, next: &Position, turns: u8) -> u8 {
        turns.saturating_sub(u8::from(self.attacks(position) && !self.attacks(next)))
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
        let mut moves = self.ordered_moves(position, turns);
        // A puzzle's motif depends on the reply, so that must not change with the order of a proof.
        moves.sort_by_key(|&mv| match mv {
            Move::Wall(wall) => Some((WallSet::kind_of(wall), wall.square)),
            _ => None,
        });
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

    fn ordered_moves(&mut self, position: &Position, turns: u8) -> Moves {
        let mut moves = Moves::new();
        moves::list(self.rules, position, self.attacker, turns, &mut moves);
        self.spend(1 + moves.len() as u64 / MOVES_PER_UNIT_OF_WORK);
        moves
    }

    fn spend(&mut self, work: u64) {
        const NODES_BETWEEN_CHECKS: u64 = 32;
        self.work_left = self.work_left.saturating_sub(work);
        if let Some((budget, unbooked)) = &mut self.budget {
            *unbooked += work;
            if *unbooked >= NODES_BETWEEN_CHECKS * WORK_PER_NODE
                && budget.spend(std::mem::take(unbooked) / WORK_PER_NODE) == 0
            {
                self.work_left = 0;
            }
        }
    }

    /// The plies of a win that the defender can do nothing about, if it takes no more turns.
    fn clear_run(&self, position: &Position, turns: u8) -> Option<Plies> {
        let (Ruleset::Eyvan(rules), Position::Eyvan(position)) = (self.rules, position) else {
            return None;
        };
        let (steps, edges) = race::shortest_ways(rules, position, self.attacker);
        if steps > turns {
            return None;
        }
        let walls = race::possible_walls(rules, position, self.attacker, edges);
        race::clear_run(rules, position, self.attacker, steps, edges, walls)
    }
}
