//! Exact proof of short forced wins. Unlike the search, it passes over no defence and estimates
//! nothing.

use std::collections::HashMap;

use super::reach;
use crate::rules::{Game, Move, Outcome, Player, Position, Ruleset};

/// Listing a move costs about this much less than visiting a position.
const MOVES_PER_UNIT_OF_WORK: u64 = 8;

/// Decides whether one player, the attacker, can force a win within a number of their own turns.
///
/// A turn includes its bonuses, and one under way counts. Earlier positions of a game are not known
/// to it; the quickest win never repeats a position of its own.
pub struct Prover<'a> {
    rules: &'a Ruleset,
    attacker: Player,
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
            known: HashMap::new(),
            killers: HashMap::new(),
            work_left: work,
        }
    }

    pub fn gave_up(&self) -> bool {
        self.work_left == 0
    }

    pub fn wins_within(&mut self, position: &Position, turns: u8) -> bool {
        self.work_left = self.work_left.saturating_sub(1);
        if let Some(verdict) = self
            .rules
            .decided(position)
            .or_else(|| self.rules.stalled(position, 1))
        {
            return verdict.outcome == Outcome::Win(self.attacker);
        }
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
        let mut moves = self.ordered_moves(position);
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

    /// The defender's move that puts off the loss for longest. `None` if it is not the defender's
    /// move.
    pub fn stubborn_defence(&mut self, position: &Position, turns: u8) -> Option<Move> {
        if self.attacks(position) || self.rules.decided(position).is_some() {
            return None;
        }
        let moves = self.ordered_moves(position);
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

    fn is_conceivable(&self, position: &Position, turns: u8) -> bool {
        match (self.rules, position) {
            (Ruleset::Eyvan(rules), Position::Eyvan(position)) => {
                reach::might_arrive(rules, position, self.attacker, turns)
            }
            _ => true,
        }
    }

    /// The rules list captures and castle moves first. Of the castle moves, those towards a goal
    /// now lead.
    fn ordered_moves(&mut self, position: &Position) -> Vec<Move> {
        let mut moves = self.rules.legal_moves(position);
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
