//! Positions as the network sees them, each with the winning chance that it ought to give.

use super::self_play::PlayedGame;
use crate::engine::network::MEASUREMENTS;
use crate::engine::score::{DECISIVE, Value, WIN, sigmoid};
use crate::engine::strategy::Strategy;
use crate::engine::walls::{VALUE_PER_NAT, Walls};
use crate::rules::{EyvanPosition, Player};

/// How much of a position's target comes from what happened next, and not from its own search: the
/// λ of TD(λ).
const HINDSIGHT: f32 = 0.6;
/// A later win is worth a little less, so that a winner makes progress and a loser holds out.
const DISCOUNT: f32 = 0.998;

pub(super) struct Lesson<'a> {
    /// The mover's view first.
    pub views: [&'a [u16]; 2],
    pub measurements: &'a [f32; MEASUREMENTS],
    pub chance: f32,
}

#[derive(Default)]
pub(super) struct Lessons {
    features: Vec<u16>,
    records: Vec<Record>,
}

struct Record {
    /// Where the two views start and end in `features`.
    bounds: [usize; 3],
    measurements: [f32; MEASUREMENTS],
    chance: f32,
}

impl Lessons {
    pub fn len(&self) -> usize {
        self.records.len()
    }

    pub fn get(&self, index: usize) -> Lesson<'_> {
        let Record {
            bounds: [start, middle, end],
            ref measurements,
            chance,
        } = self.records[index];
        Lesson {
            views: [&self.features[start..middle], &self.features[middle..end]],
            measurements,
            chance,
        }
    }

    pub fn add(&mut self, walls: &Walls, played: &PlayedGame) {
        // P1's expected result from the following turn on, from -1 to 1.
        let mut outlook: Option<f32> = None;
        for turn in played.turns.iter().rev() {
            let Some((best, value)) = turn.searched else {
                break;
            };
            let sign = if turn.position.mover == Player::One {
                1.0
            } else {
                -1.0
            };
            let searched = expected_result(value);
            let hindsight = match outlook {
                Some(next) if turn.played == best => sign * next * DISCOUNT,
                _ => searched,
            };
            let target = searched + HINDSIGHT * (hindsight - searched);
            outlook = Some(sign * target);
            if !walls.is_mid_turn(&turn.position) {
                self.add_position(walls, &turn.position, (1.0 + target) / 2.0);
            }
        }
    }

    fn add_position(&mut self, walls: &Walls, position: &EyvanPosition, chance: f32) {
        let survey = walls.survey(position);
        let mut bounds = [self.features.len(); 3];
        for (end, player) in bounds[1..]
            .iter_mut()
            .zip([position.mover, position.mover.opponent()])
        {
            walls.for_each_feature(position, &survey, player, |feature| {
                self.features.push(feature as u16)
            });
            *end = self.features.len();
        }
        self.records.push(Record {
            bounds,
            measurements: Walls::measurements(position, &survey),
            chance,
        });
    }
}

fn expected_result(value: Value) -> f32 {
    if value.abs() >= DECISIVE {
        value.signum() as f32 * DISCOUNT.powi(WIN - value.abs())
    } else {
        2.0 * sigmoid(value as f32 / VALUE_PER_NAT) - 1.0
    }
}
