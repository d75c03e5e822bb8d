//! The running score of a series of rematches.

use bevy::prelude::*;

use super::{GameEnded, GameStarted, Origin, announcements::MovesRetraced};
use crate::{
    app::base::AppSystems,
    rules::{Outcome, Player},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SeriesScore>()
        .add_systems(Update, keep_score.in_set(AppSystems::Listen));
}

/// The outcomes are as seen from the present seats.
#[derive(Resource, Default)]
pub struct SeriesScore {
    earlier: Vec<Outcome>,
    present: Option<Outcome>,
    /// Rematches have made P1 of the person who began as P2.
    pub seats_swapped: bool,
}

impl SeriesScore {
    /// Whether no game of the series has ended yet.
    pub fn is_empty(&self) -> bool {
        self.earlier.is_empty() && self.present.is_none()
    }

    pub fn wins(&self, player: Player) -> usize {
        self.count(Outcome::Win(player))
    }

    pub fn draws(&self) -> usize {
        self.count(Outcome::Draw)
    }

    fn count(&self, outcome: Outcome) -> usize {
        self.earlier
            .iter()
            .chain(&self.present)
            .filter(|&&other| other == outcome)
            .count()
    }

    fn swap_seats(&mut self) {
        self.seats_swapped = !self.seats_swapped;
        for outcome in &mut self.earlier {
            if let Outcome::Win(winner) = outcome {
                *winner = winner.opponent();
            }
        }
    }
}

fn keep_score(
    mut score: ResMut<SeriesScore>,
    mut started: MessageReader<GameStarted>,
    mut retraced: MessageReader<MovesRetraced>,
    mut ended: MessageReader<GameEnded>,
) {
    for GameStarted(origin) in started.read() {
        match origin {
            Origin::Rematch { seats_swapped } => {
                let last = score.present.take();
                score.earlier.extend(last);
                if *seats_swapped {
                    score.swap_seats();
                }
            }
            _ => *score = default(),
        }
    }
    if retraced.read().count() > 0 {
        score.present = None;
    }
    for GameEnded(verdict) in ended.read() {
        score.present = Some(verdict.outcome);
    }
}
