//! Proves who wins where few walls can still be placed, and no figure is left to use.
//!
//! It lists every layout that the walls can reach, and works back from the fullest. In each it solves
//! all places of the two castles at once, which a search would have to visit one by one.

mod layouts;
mod pairs;

use std::collections::HashSet;

use self::layouts::{Child, Hands, Layout, Level};
use self::pairs::{Moves, Pair, Pairs, Row};
use super::Walls;
use crate::engine::limits::Budget;
use crate::engine::strategy::{Breadth, Candidates, MoveId, Proof, Strategy};
use crate::rules::cpu::accelerated;
use crate::rules::{EyvanPosition, Hand, Move, Player, Wall};

/// The part of the budget that a sweep may take.
const SHARE: f32 = 0.85;

impl Walls<'_> {
    pub(super) fn sweep_layouts(
        &self,
        positions: &[EyvanPosition],
        budget: &Budget,
        most_bytes: usize,
    ) -> Option<Proof> {
        let position = positions.last()?;
        let has_figure = |player| self.live_figures(position, player) != 0;
        if Player::BOTH.into_iter().any(has_figure) {
            return None;
        }
        let sweep = match self.game.grid.squares.count_ones() {
            ..=16 => prove::<u16, 16>,
            17..=24 => prove::<u32, 24>,
            25..=32 => prove::<u32, 32>,
            33..=64 => prove::<u64, 64>,
            65..=82 => prove::<u128, 82>,
            _ => prove::<u128, 122>,
        };
        sweep(self, positions, budget, most_bytes)
    }
}

fn prove<R: Row, const N: usize>(
    walls: &Walls,
    positions: &[EyvanPosition],
    budget: &Budget,
    most_bytes: usize,
) -> Option<Proof> {
    let position = positions.last()?;
    let levels = Sweep::<R, N>::list_levels(walls, position, budget, most_bytes)?;
    let mut runners = [position.mover, position.mover.opponent()];
    if walls.evaluate(position, &walls.survey(position)).value < 0 {
        runners.reverse();
    }
    runners.into_iter().find_map(|runner| {
        let mut sweep = Sweep::<R, N> {
            walls,
            runner,
            fuller: Vec::new(),
            plies: 0,
        };
        for pair in levels[1..].windows(2).rev() {
            sweep.solve_level(&pair[0], &pair[1], budget)?;
        }
        sweep.solve_first(&levels[0], &levels[1], positions)
    })
}

/// The pairs of one layer in which the runner wins.
#[derive(Clone, Copy, PartialEq)]
struct Wins<R, const N: usize> {
    runner_to_move: Pairs<R, N>,
    chaser_to_move: Pairs<R, N>,
}

/// The pairs of one layer in which the runner has a wall that wins, and in which the chaser has one
/// that may not lose.
struct GoodWalls<R, const N: usize> {
    runner: Pairs<R, N>,
    chaser: Pairs<R, N>,
}

struct Sweep<'a, R, const N: usize> {
    walls: &'a Walls<'a>,
    runner: Player,
    /// For each layer of the level that was solved last, where a wall that leads to it is good.
    fuller: Vec<GoodWalls<R, N>>,
    /// The longest that a win can take in the levels solved so far.
    plies: u32,
}

impl<R: Row, const N: usize> Sweep<'_, R, N> {
    /// The time that a layout and a layer take, as so many nodes of a search.
    const LAYOUT_NODES: u64 = N as u64 / 12;
    const LAYER_NODES: u64 = 1 + (N * N * size_of::<R>() / 2400) as u64;

    fn nodes(level: &Level) -> u64 {
        level.layouts.len() as u64 * Self::LAYOUT_NODES
            + level.layers.len() as u64 * Self::LAYER_NODES
    }

    /// The last level is empty. `None` if they need too much time or memory.
    fn list_levels(
        walls: &Walls,
        position: &EyvanPosition,
        budget: &Budget,
        most_bytes: usize,
    ) -> Option<Vec<Level>> {
        let most_nodes = budget.nodes_left() as f32 * SHARE;
        let layer_bytes = size_of::<GoodWalls<R, N>>();
        let first = Layout::first(walls.game, position);
        let is_symmetric = first.is_symmetric(walls.game);
        let fewest = first.fewest_layouts(walls.game) / if is_symmetric { 2.0 } else { 1.0 };
        let is_hopeless = fewest * (Self::LAYOUT_NODES + Self::LAYER_NODES) as f32 > most_nodes
            || fewest * (size_of::<Layout>() + layer_bytes / 2) as f32 > most_bytes as f32;
        if is_hopeless {
            return None;
        }
        let (mut levels, mut level) = (Vec::new(), Level::default());
        level.push(first);
        let (mut nodes, mut layouts) = (0, 0);
        while !level.layouts.is_empty() {
            nodes += Self::nodes(&level);
            layouts += level.layouts.len();
            let layers = level.layers.len();
            let next = level.next(walls, is_symmetric, |next| {
                let bytes = (layouts + next.layouts.len()) * size_of::<Layout>()
                    + (layers + next.layers.len()) * layer_bytes;
                (nodes + Self::nodes(next)) as f32 <= most_nodes
                    && bytes <= most_bytes
                    && budget.spend(0) > 0
            })?;
            levels.push(std::mem::replace(&mut level, next));
        }
        levels.push(level);
        Some(levels)
    }

    /// `None` if the budget runs out.
    fn solve_level(&mut self, level: &Level, next: &Level, budget: &Budget) -> Option<()> {
        let game = self.walls.game;
        let mut solved = Vec::with_capacity(level.layers.len());
        let (mut children, mut longest) = (&level.children[..], 0);
        for (index, layout) in level.layouts.iter().enumerate() {
            let places = layout.places(game);
            let own_children = children.split_off(..places.len())?;
            let layers = level.layers_of(index);
            let nodes = Self::LAYOUT_NODES + layers.len() as u64 * Self::LAYER_NODES;
            if budget.spend(nodes) == 0 || budget.has_spent(SHARE) {
                return None;
            }
            accelerated(
                #[inline(always)]
                || {
                    let moves = Moves::new(game, &layout.open, self.runner);
                    for &hands in &level.layers[layers] {
                        let good = self.good_walls(hands, places.iter().zip(own_children), next);
                        let (mut wins, mut turns) = (Self::won(&moves), 1);
                        while self.extend(&mut wins, &moves, hands, &good, None) {
                            turns += 1;
                        }
                        longest = longest.max(turns);
                        // A wall may not take a castle's last step. Where that is in doubt, the
                        // chaser has the benefit.
                        solved.push(GoodWalls {
                            runner: wins.chaser_to_move & !moves.chaser_is_stuck,
                            chaser: moves.possible & !wins.runner_to_move,
                        });
                    }
                },
            );
        }
        self.fuller = solved;
        self.plies += 2 * longest;
        Some(())
    }

    #[inline(always)]
    fn won(moves: &Moves<R, N>) -> Wins<R, N> {
        Wins {
            runner_to_move: Pairs::none(),
            chaser_to_move: moves.won,
        }
    }

    #[inline(always)]
    fn good_walls<'c>(
        &self,
        hands: Hands,
        children: impl Iterator<Item = (Wall, &'c Child)>,
        next: &Level,
    ) -> GoodWalls<R, N> {
        let mut sums = [[Pairs::none(); 2]; 2];
        for (wall, &child) in children {
            let [runner, chaser] = &mut sums[usize::from(child.is_mirrored())];
            let after = |player: Player| {
                let mut hands = hands;
                hands[player][wall.size] = hands[player][wall.size].checked_sub(1)?;
                Some(&self.fuller[next.layer(child.index(), hands)])
            };
            if let Some(good) = after(self.runner) {
                *runner = *runner | good.runner;
            }
            if let Some(good) = after(self.runner.opponent()) {
                *chaser = *chaser | good.chaser;
            }
        }
        let [runner, chaser] = [0, 1].map(
            #[inline(always)]
            |side| match sums[1][side] {
                mirrored if mirrored == Pairs::none() => sums[0][side],
                mirrored => sums[0][side] | mirrored.mirrored(self.walls.game),
            },
        );
        GoodWalls { runner, chaser }
    }

    /// Adds the wins that take one turn more, leaving out the `drawn` pairs. False if there are none.
    #[inline(always)]
    fn extend(
        &self,
        wins: &mut Wins<R, N>,
        moves: &Moves<R, N>,
        hands: Hands,
        good: &GoodWalls<R, N>,
        drawn: Option<&Wins<R, N>>,
    ) -> bool {
        let before = wins.chaser_to_move;
        let mut ahead = good.runner | moves.runner_can_enter(before);
        if hands[self.runner] == Hand::default() {
            ahead = ahead | moves.runner_is_stuck & before;
        }
        if let Some(drawn) = drawn {
            ahead = ahead & !drawn.runner_to_move;
        }
        wins.runner_to_move = ahead & moves.possible;

        let safe = !wins.runner_to_move;
        let mut escapes = good.chaser | moves.chaser_can_enter(safe) | moves.chaser_is_stuck & safe;
        if let Some(drawn) = drawn {
            escapes = escapes | drawn.chaser_to_move;
        }
        wins.chaser_to_move = moves.won | moves.possible & !escapes;
        wins.chaser_to_move != before
    }

    fn pair(&self, position: &EyvanPosition) -> Pair {
        let castles = position.castles;
        Pair::new(
            self.walls.game,
            castles[self.runner],
            castles[self.runner.opponent()],
        )
    }

    /// The pairs that would end the game by standing a third time.
    fn repetitions(&self, positions: &[EyvanPosition], now: &EyvanPosition) -> Wins<R, N> {
        let mut drawn = Wins {
            runner_to_move: Pairs::none(),
            chaser_to_move: Pairs::none(),
        };
        let mut seen = HashSet::new();
        for earlier in positions.iter().filter(|&earlier| earlier != now) {
            let is_same_layer = *now
                == EyvanPosition {
                    castles: now.castles,
                    mover: now.mover,
                    ..*earlier
                };
            if is_same_layer && !seen.insert(earlier) {
                let pairs = if earlier.mover == self.runner {
                    &mut drawn.runner_to_move
                } else {
                    &mut drawn.chaser_to_move
                };
                pairs.insert(self.pair(earlier));
            }
        }
        drawn
    }

    /// Stops as soon as the position is won, so that the winning move leads to a quicker win.
    fn solve_first(
        &self,
        level: &Level,
        next: &Level,
        positions: &[EyvanPosition],
    ) -> Option<Proof> {
        let (game, position) = (self.walls.game, positions.last()?);
        let moves = Moves::new(game, &position.open, self.runner);
        let children = || level.layouts[0].places(game).iter().zip(&level.children);
        let good = self.good_walls(position.hands, children(), next);
        let drawn = self.repetitions(positions, position);
        let mut wins = Self::won(&moves);
        for turns in 1.. {
            let quicker = wins.chaser_to_move;
            let has_grown = self.extend(&mut wins, &moves, position.hands, &good, Some(&drawn));
            let plies = self.plies + 2 * turns;
            if position.mover != self.runner && wins.chaser_to_move.contains(self.pair(position)) {
                return Some(Proof::Loss { plies });
            }
            if position.mover == self.runner && wins.runner_to_move.contains(self.pair(position)) {
                let best = self.likeliest_move(position, |mv, child| match mv {
                    Move::Wall(wall) => {
                        let only = children().filter(|&(place, _)| place == wall);
                        self.good_walls(position.hands, only, next)
                            .runner
                            .contains(self.pair(child))
                    }
                    _ => quicker.contains(self.pair(child)),
                })?;
                return Some(Proof::Win {
                    best,
                    plies: plies - 1,
                });
            }
            if !has_grown {
                break;
            }
        }
        None
    }

    fn likeliest_move(
        &self,
        position: &EyvanPosition,
        is_winning: impl Fn(Move, &EyvanPosition) -> bool,
    ) -> Option<MoveId> {
        let (walls, mut list) = (self.walls, Candidates::new());
        let survey = walls.survey(position);
        walls.candidates(position, &survey, Breadth::All, &mut list);
        let winning = list.into_iter().filter(|candidate| {
            is_winning(
                walls.move_of(position, candidate.id()),
                &walls.play(position, candidate.id()),
            )
        });
        Some(winning.max()?.id())
    }
}
