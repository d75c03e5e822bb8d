//! The running score: of all the games between two players, or else of a series of rematches.

use bevy::prelude::*;

use super::{CurrentGame, GameEnded, GameStarted, Origin, announcements::MovesRetraced};
use crate::{
    app::base::{AppSystems, Players},
    players::GameResult,
    record::{GameId, ProfileId},
    rules::{ByPlayer, GameKind, Outcome, Player},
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
    /// Returns the score in these players' logs, unless one of them is a guest. It leaves out the `present` game.
    pub fn between(
        ids: ByPlayer<Option<ProfileId>>,
        kind: GameKind,
        present: Option<GameId>,
        players: &Players,
    ) -> Option<Self> {
        let [one, two] = ids.0.map(|id| Some(players.get(id?)?.progress()));
        let results = one?
            .results_against(two?, kind)
            .filter(|&(id, _)| Some(id) != present);
        let earlier = results.map(|(_, result)| match result {
            GameResult::Win => Outcome::Win(Player::One),
            GameResult::Loss => Outcome::Win(Player::Two),
            GameResult::Draw => Outcome::Draw,
        });
        Some(Self {
            earlier: earlier.collect(),
            ..default()
        })
    }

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
    game: CurrentGame,
    players: Res<Players>,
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
        let record = game.rules.record();
        let ids = ByPlayer::from_fn(|seat| record.seats[seat].profile);
        if let Some(logged) =
            SeriesScore::between(ids, game.rules.game().kind(), record.id, &players)
        {
            score.earlier = logged.earlier;
        }
    }
    if retraced.read().count() > 0 {
        score.present = None;
    }
    for GameEnded(verdict) in ended.read() {
        score.present = Some(verdict.outcome);
    }
}
