//! Writes results and feats into the profiles of those who are seated.

use bevy::prelude::*;

use super::{
    CurrentGame, GameEnded, GameStarted, MovePlayed, announcements::MovesRetraced,
    session::TableMode,
};
use crate::{
    app::base::{AppSystems, Players},
    engine::Rating,
    players::{Badge, Change, GameResult},
    record::ProfileId,
    rules::{ByPlayer, Game, Player},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Earnings>()
        .add_systems(Update, give_credit.in_set(AppSystems::Listen));
}

/// What the game on the table has brought its players.
#[derive(Resource, Default)]
pub struct Earnings {
    pub badges: Vec<Badge>,
    /// Before the game and after it.
    pub ratings: ByPlayer<Option<[Rating; 2]>>,
    /// A game counts once, however often its end is undone.
    is_counted: bool,
}

impl Earnings {
    fn award(&mut self, players: &mut Players, id: ProfileId, badges: Vec<Badge>) {
        for badge in badges {
            if players
                .get(id)
                .is_some_and(|one| !one.badges.contains(&badge))
            {
                players.change(id, Change::Earn(badge));
                self.badges.push(badge);
            }
        }
    }
}

fn give_credit(
    mut started: MessageReader<GameStarted>,
    mut played: MessageReader<MovePlayed>,
    mut retraced: MessageReader<MovesRetraced>,
    mut ended: MessageReader<GameEnded>,
    mut earnings: ResMut<Earnings>,
    mut players: ResMut<Players>,
    game: CurrentGame,
) {
    let (is_started, is_played) = (started.read().count() > 0, played.read().count() > 0);
    let (is_retraced, has_ended) = (retraced.read().count() > 0, ended.read().count() > 0);
    if is_started {
        *earnings = default();
    }
    if is_retraced {
        earnings.ratings = default();
    }
    // An end that is opened or redone has been counted already.
    if is_started || is_retraced || game.mode() != TableMode::Match {
        return;
    }
    let (record, history) = (game.rules.record(), game.rules.history());
    // Of two guests, neither is the one whose progress is kept.
    let ids = ByPlayer::from_fn(|seat| {
        let id = players.seated(record, seat)?;
        id.named().or(game.rules.lone_person().and(Some(id)))
    });
    if is_played
        && let Some(id) = ids[history
            .game()
            .mover(&history.positions()[history.cursor() - 1])]
    {
        earnings.award(&mut players, id, Badge::for_last_move(history));
    }
    if !has_ended {
        return;
    }
    let kind = history.game().kind();
    let skill = |players: &Players, seat: Player| Some(players.get(ids[seat]?)?.career(kind).skill);
    let before = ByPlayer::from_fn(|seat| skill(&players, seat));
    let was_counted = std::mem::replace(&mut earnings.is_counted, true);
    for seat in Player::BOTH {
        let result = GameResult::of(record, seat, before[seat.opponent()]);
        let Some((id, result)) = ids[seat].zip(result) else {
            continue;
        };
        earnings.award(&mut players, id, Badge::for_result(&result));
        if was_counted {
            players.change(id, Change::FinishAgain(result));
            continue;
        }
        players.change(id, Change::Finish(result));
        if result.rated_against.is_some() {
            let skills = before[seat].zip(skill(&players, seat));
            earnings.ratings[seat] = skills.map(|(old, new)| [old.rating(), new.rating()]);
        }
    }
}
