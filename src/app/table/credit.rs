//! Follows the match into its players' logs, and keeps what it has earned for the result to show.

use bevy::prelude::*;

use super::{
    CurrentGame, GameEnded, GameStarted, MovePlayed, TableMode, announcements::MovesRetraced,
};
use crate::{
    app::base::{AppSystems, Players},
    players::{Badge, Credit, Event, Roster, Unrated},
    record::ProfileId,
    rules::{Game, Player},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Earnings>()
        .add_systems(Update, give_credit.in_set(AppSystems::Listen));
}

/// What the game on the table has brought its players, beyond what their logs say of it.
#[derive(Resource, Default)]
pub struct Earnings {
    /// These are new to them.
    pub badges: Vec<Badge>,
    /// The logs have an earlier end of this game.
    was_counted: bool,
}

impl CurrentGame<'_> {
    /// Returns why the match is not rated for that seat, or cannot be for anybody.
    pub fn unrated(&self, seat: Player, earnings: &Earnings, roster: &Roster) -> Option<Unrated> {
        let Some(credit) = self.credit() else {
            return Some(Unrated::NotBegunHere);
        };
        let game = credit.logged(seat, roster).or(credit.any_logged(roster))?;
        let is_over = self.rules.verdict().is_some();
        if game.has_ended && (earnings.was_counted || !is_over) {
            game.entry.unrated().or(Some(Unrated::CountedBefore))
        } else if game.has_ended {
            game.unrated()
                .or(game.ratings.is_none().then_some(Unrated::Helped))
        } else {
            game.entry
                .unrated()
                .or(game.is_helped().then_some(Unrated::Helped))
        }
    }

    /// Tests if anybody at the table has a rating. Of two guests, neither has.
    pub fn concerns_a_rating(&self) -> bool {
        self.rules.lone_person().is_some()
            || self
                .rules
                .record()
                .seats
                .0
                .iter()
                .any(|seat| seat.profile.is_some())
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
    let (is_played, has_ended) = (
        played.read().last().is_some(),
        ended.read().last().is_some(),
    );
    if started.read().last().is_some() {
        *earnings = default();
    }
    let is_retraced = retraced.read().last().is_some();
    let Some(credit) = game
        .credit()
        .filter(|_| game.mode() == TableMode::Match && (is_played || has_ended || is_retraced))
    else {
        return;
    };
    if has_ended {
        // Another window may have finished the same game, or had help in it. Saving tells of any fault.
        credit.seated().for_each(|(_, id)| _ = players.reload(id));
    }
    earnings.was_counted = credit
        .any_logged(&players)
        .is_some_and(|logged| logged.has_ended);
    let (before, history) = (badges_of(credit, &players), game.rules.history());
    if is_played
        && let Some(id) = credit.players[history
            .game()
            .mover(&history.positions()[history.cursor() - 1])]
    {
        for badge in Badge::for_last_move(history) {
            if !before.contains(&(id, badge)) {
                players.add_fact(id, Event::Feat(credit.game, badge));
            }
        }
    }
    credit.follow(game.rules.record(), &mut players);
    let new = badges_of(credit, &players)
        .into_iter()
        .filter(|owned| !before.contains(owned));
    earnings.badges.extend(new.map(|(_, badge)| badge));
}

fn badges_of(credit: Credit, roster: &Roster) -> Vec<(ProfileId, Badge)> {
    let owned = credit.seated().filter_map(|(_, id)| {
        Some(
            roster
                .get(id)?
                .progress()
                .badges
                .iter()
                .map(move |&badge| (id, badge)),
        )
    });
    owned.flatten().collect()
}
