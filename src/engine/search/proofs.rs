//! The prover's share of a search. Pruning can hide a short win however deep the search goes, so
//! between depths the first positions of the best line are put to the prover, and what it proves goes
//! into the table.

use super::Worker;
use super::root::Root;
use super::table::{Bound, Entry};
use crate::engine::limits::Budget;
use crate::engine::prover::Prover;
use crate::engine::score::{DECISIVE, Value, WIN};

use crate::engine::strategy::{MoveId, PositionOf, Strategy};
use crate::rules::{ByPlayer, Game, Ruleset};

/// The prover's share of the search's own nodes in a level game. Beyond a lead of `AHEAD`, where less
/// depends on the search, it grows by one for each `LEAD_PER_SHARE`, up to the most.
const LEVEL_SHARE: f32 = 0.05;
const MOST_SHARE: f32 = 6.0;
const AHEAD: Value = 200;
const LEAD_PER_SHARE: f32 = 90.0;
/// Longer wins are seldom proved, so they get only the share of a level game.
const SHORT_WIN_TURNS: u8 = 5;
const MOST_ADVANCE: u64 = 40_000;
/// A position and the replies to its best move, with a bonus or two between.
const LINE_PLIES: usize = 3;

pub(super) struct Provers<'a> {
    provers: ByPlayer<Prover<'a>>,
    /// The nodes that they have taken.
    spent: u64,
    /// They begin as if the search had taken this many, since one depth can use up the whole budget.
    advance: u64,
}

impl<'a> Provers<'a> {
    pub fn new<S: Strategy>(
        rules: &'a Ruleset,
        game: &[PositionOf<S>],
        budget: &'a Budget,
    ) -> Self {
        let game: Vec<_> = game.iter().map(S::any_position).collect();
        Provers {
            provers: ByPlayer::from_fn(|player| {
                Prover::new(rules, player).for_search(&game, budget)
            }),
            spent: 0,
            advance: (budget.nodes_left() / 8).min(MOST_ADVANCE),
        }
    }
}

/// Two turns at the least, and one more for four times the nodes.
fn most_turns(nodes: u64) -> u8 {
    ((nodes.max(1).ilog2() / 2).saturating_sub(2).max(2)) as u8
}

impl<S: Strategy> Worker<'_, S> {
    /// Whether it has proved something that the search does not know.
    pub(super) fn consult(&self, provers: &mut Provers, root: &mut Root<S>) -> bool {
        let (finding, strategy) = (root.best(), self.strategy);
        if finding.value.abs() >= DECISIVE {
            return false;
        }
        let searched = self.budget.nodes().saturating_sub(provers.spent);
        let earned = searched.max(provers.advance);
        let (mut position, mut next) = (*root.position, Some(finding.best));
        let own = strategy.game().mover(&position);
        for ply in 0..LINE_PLIES {
            let mover = strategy.game().mover(&position);
            let value = if mover == own {
                finding.value
            } else {
                -finding.value
            };
            let lead = (value - AHEAD) as f32 / LEAD_PER_SHARE;
            let (before, most) = (self.budget.nodes(), most_turns(earned));
            let tries = [
                (
                    lead.clamp(LEVEL_SHARE, MOST_SHARE),
                    most.min(SHORT_WIN_TURNS),
                ),
                (LEVEL_SHARE, most),
            ];
            let win = tries.into_iter().find_map(|(share, turns)| {
                let spent = provers.spent + self.budget.nodes() - before;
                let nodes = ((earned as f32 * share) as u64).saturating_sub(spent);
                // However much it has had, it gets a little more with each depth.
                provers.provers[mover].allow(nodes.max(searched / 128));
                self.find_win(&mut provers.provers[mover], &position, turns)
            });
            provers.spent += self.budget.nodes() - before;
            if let Some((id, plies)) = win {
                self.remember(&position, Some(id), WIN - plies);
                let child = strategy.play(&position, id);
                let sign = if strategy.game().mover(&child) == mover {
                    1
                } else {
                    -1
                };
                self.remember(&child, None, sign * (WIN - plies + 1));
                if ply == 0 {
                    root.settle(id, WIN - plies);
                }
                return true;
            }
            let Some(id) = next.filter(|_| mover == own) else {
                break;
            };
            position = strategy.play(&position, id);
            if strategy.game().decided(&position).is_some() {
                break;
            }
            next = self
                .table
                .probe(strategy.table_key(&position))
                .and_then(|entry| entry.best);
        }
        false
    }

    /// The mover's winning move and its plies.
    fn find_win(
        &self,
        prover: &mut Prover,
        position: &PositionOf<S>,
        most_turns: u8,
    ) -> Option<(MoveId, Value)> {
        let any = S::any_position(position);
        (self.strategy.fewest_turns(position)..=most_turns).find_map(|turns| {
            let (mv, plies) = prover.winning_move(&any, turns)?;
            Some((self.strategy.id_of(mv), plies.into()))
        })
    }

    fn remember(&self, position: &PositionOf<S>, best: Option<MoveId>, value: Value) {
        if self.strategy.game().decided(position).is_some() {
            return;
        }
        let key = self.strategy.table_key(position);
        let estimate = self.estimate(position, &self.strategy.survey(position), key);
        let bound = if value > 0 {
            Bound::Lower
        } else {
            Bound::Upper
        };
        let clock = self.strategy.clock(position);
        let depth = super::MAX_DEPTH as i32;
        self.table.store(
            key,
            Entry {
                best,
                value,
                estimate,
                depth,
                bound,
                clock,
            },
        );
    }
}
