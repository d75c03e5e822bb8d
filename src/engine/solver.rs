//! Solves an ending outright: lists every position that it can lead to, and works back from the
//! decided ones. Unlike a search, this proves draws.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::limits::Budget;
use super::score::{DECISIVE, DRAW, Score, Value, WIN, delayed, for_mover};
use super::strategy::{PositionOf, Strategy};
use crate::rules::{Game, Move, Outcome, Player};

/// About 40 MB.
const MOST_POSITIONS: usize = 200_000;

/// A position's place in the list. The root's is zero.
type Index = u32;

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    /// Its moves are followed, and none has settled it.
    Open,
    /// It leads out of the ending, and may be worth anything.
    Unknown,
    /// For P1. A win counts its plies from this position.
    Settled(Value),
}

struct Node<P> {
    position: P,
    standing: Standing,
    moves: Vec<(Move, Index)>,
}

pub(super) struct Solution<'a, S: Strategy> {
    strategy: &'a S,
    nodes: Vec<Node<PositionOf<S>>>,
}

impl<'a, S: Strategy> Solution<'a, S> {
    /// Solves the last of `positions`, the game so far. `None` if it is no ending, or needs more than
    /// half of the budget.
    pub fn find(strategy: &'a S, positions: &[PositionOf<S>], budget: &Budget) -> Option<Self> {
        let root = *positions.last()?;
        if !strategy.is_ending(&root) || strategy.proof(&root, &strategy.survey(&root)).is_some() {
            return None;
        }
        let mut solution = Solution {
            strategy,
            nodes: Vec::new(),
        };
        solution.explore(root, positions, budget)?;
        let parents = solution.parents();
        solution.settle_wins(&parents);
        solution.settle_draws(&parents);
        Some(solution)
    }

    pub fn is_drawn(&self) -> bool {
        self.nodes[0].standing == Standing::Settled(DRAW)
    }

    /// The best `count` first moves, each with its score and the play that follows. `None` if one
    /// of them is in doubt.
    pub fn lines(&self, count: usize) -> Option<Vec<(Score, Vec<Move>)>> {
        const LONGEST_LINE: usize = 24;
        let ranked = self.ranked_moves(0);
        let is_best_certain = self.nodes[0].standing != Standing::Open && count == 1;
        if !is_best_certain && ranked.len() < self.nodes[0].moves.len() {
            return None;
        }
        let lines = ranked.into_iter().take(count).map(|first| {
            let next =
                |&(_, _, index): &(Value, Move, Index)| self.ranked_moves(index).first().copied();
            let line = std::iter::successors(Some(first), next).take(LONGEST_LINE);
            let score = match first.0 {
                DRAW => Score::Draw,
                value => Score::from_value(value),
            };
            (score, line.map(|(_, mv, _)| mv).collect())
        });
        Some(lines.collect())
    }

    /// The moves whose values are known, the best first. Of equal ones, the evaluation picks that
    /// which leaves the opponent most room to go wrong.
    fn ranked_moves(&self, index: Index) -> Vec<(Value, Move, Index)> {
        let (strategy, mover) = (self.strategy, self.mover(index));
        let known = self.nodes[index as usize]
            .moves
            .iter()
            .filter_map(|&(mv, child)| {
                let Standing::Settled(value) = self.nodes[child as usize].standing else {
                    return None;
                };
                Some((delayed(for_mover(mover, value), 1), mv, child))
            });
        let mut moves: Vec<_> = known.collect();
        moves.sort_by_cached_key(|&(value, _, child)| {
            let position = &self.nodes[child as usize].position;
            let estimate = strategy.game().decided(position).map_or_else(
                || {
                    strategy
                        .evaluate(position, &strategy.survey(position))
                        .value
                },
                |_| DRAW,
            );
            Reverse((
                value,
                for_mover(mover, for_mover(self.mover(child), estimate)),
            ))
        });
        moves
    }

    fn mover(&self, index: Index) -> Player {
        self.strategy
            .game()
            .mover(&self.nodes[index as usize].position)
    }

    fn explore(
        &mut self,
        root: PositionOf<S>,
        earlier: &[PositionOf<S>],
        budget: &Budget,
    ) -> Option<()> {
        const POSITIONS_BETWEEN_CHECKS: usize = 16;
        let (strategy, game) = (self.strategy, self.strategy.game());
        let mut appearances = HashMap::new();
        for position in earlier {
            *appearances.entry(strategy.key(position)).or_insert(0) += 1;
        }
        // The root is left out, since coming back to it is a repetition that may end the game.
        let mut indices = HashMap::new();
        self.nodes.push(Node {
            position: root,
            standing: Standing::Open,
            moves: Vec::new(),
        });
        let (mut next, mut booked) = (0, 0);
        while let Some(node) = self.nodes.get(next) {
            let (position, mut moves) = (node.position, Vec::new());
            if node.standing == Standing::Open {
                game.for_each_move(&position, |mv| {
                    let child = game.play_unchecked(&position, mv);
                    let key = strategy.key(&child);
                    let index = *indices.entry(key).or_insert_with(|| {
                        let appearance = appearances.get(&key).map_or(1, |count| count + 1);
                        self.nodes.push(Node {
                            position: child,
                            standing: first_standing(strategy, &child, appearance),
                            moves: Vec::new(),
                        });
                        (self.nodes.len() - 1) as Index
                    });
                    moves.push((mv, index));
                });
            }
            self.nodes[next].moves = moves;
            next += 1;
            if self.nodes.len() >= booked + POSITIONS_BETWEEN_CHECKS {
                let may_go_on = budget.spend((self.nodes.len() - booked) as u64) > 0;
                booked = self.nodes.len();
                if !may_go_on || budget.has_spent(0.5) || booked > MOST_POSITIONS {
                    return None;
                }
            }
        }
        Some(())
    }

    fn parents(&self) -> Vec<Vec<Index>> {
        let mut parents = vec![Vec::new(); self.nodes.len()];
        for (parent, node) in (0..).zip(&self.nodes) {
            for &(_, child) in &node.moves {
                parents[child as usize].push(parent);
            }
        }
        parents
    }

    fn move_counts(&self) -> Vec<usize> {
        self.nodes.iter().map(|node| node.moves.len()).collect()
    }

    /// The quickest wins go first, so the winner takes the first way that it finds and the loser
    /// the last.
    fn settle_wins(&mut self, parents: &[Vec<Index>]) {
        let mut escapes = self.move_counts();
        let mut queue = BinaryHeap::new();
        for (index, node) in self.nodes.iter().enumerate() {
            if let Standing::Settled(value) = node.standing
                && value.abs() >= DECISIVE
            {
                queue.push((value.abs(), value, index as Index));
            }
        }
        while let Some((_, value, index)) = queue.pop() {
            for &parent in &parents[index as usize] {
                let is_winner = for_mover(self.mover(parent), value) > 0;
                let (node, escapes) = (
                    &mut self.nodes[parent as usize],
                    &mut escapes[parent as usize],
                );
                *escapes -= 1;
                if node.standing == Standing::Open && (is_winner || *escapes == 0) {
                    let value = delayed(value, 1);
                    node.standing = Standing::Settled(value);
                    queue.push((value.abs(), value, parent));
                }
            }
        }
    }

    /// A position is drawn if neither player can force a win or a way out of the ending.
    fn settle_draws(&mut self, parents: &[Vec<Index>]) {
        let [one, two] = Player::BOTH.map(|player| self.hopes_of(player, parents));
        for (index, node) in self.nodes.iter_mut().enumerate() {
            if node.standing == Standing::Open && !one[index] && !two[index] {
                node.standing = Standing::Settled(DRAW);
            }
        }
    }

    /// For each position, whether `player` can force a win or an unknown position from it.
    fn hopes_of(&self, player: Player, parents: &[Vec<Index>]) -> Vec<bool> {
        let is_hopeful = |node: &Node<_>| match node.standing {
            Standing::Open => false,
            Standing::Unknown => true,
            Standing::Settled(value) => for_mover(player, value) > 0,
        };
        let mut hopes: Vec<_> = self.nodes.iter().map(is_hopeful).collect();
        let mut waiting: Vec<_> = (0..hopes.len()).filter(|&index| hopes[index]).collect();
        let mut escapes = self.move_counts();
        while let Some(index) = waiting.pop() {
            for &parent in &parents[index] {
                let is_choosing = self.mover(parent) == player;
                let parent = parent as usize;
                escapes[parent] -= 1;
                if !hopes[parent] && (is_choosing || escapes[parent] == 0) {
                    hopes[parent] = true;
                    waiting.push(parent);
                }
            }
        }
        hopes
    }
}

/// What is known of a position, on this appearance in the game, without following its moves.
fn first_standing<S: Strategy>(
    strategy: &S,
    position: &PositionOf<S>,
    appearance: u32,
) -> Standing {
    let game = strategy.game();
    if let Some(verdict) = game
        .decided(position)
        .or_else(|| game.stalled(position, appearance))
    {
        return Standing::Settled(match verdict.outcome {
            Outcome::Win(winner) => for_mover(winner, WIN),
            Outcome::Draw => DRAW,
        });
    }
    match strategy.proof(position, &strategy.survey(position)) {
        Some(value) => Standing::Settled(for_mover(game.mover(position), value)),
        None if strategy.is_ending(position) => Standing::Open,
        None => Standing::Unknown,
    }
}
