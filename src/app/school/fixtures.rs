//! A tournament's games on screen: each is an ordinary saved game, whose result enters itself.

use bevy::prelude::*;

use super::{OpenTournament, screens::ROUND_SCREEN};
use crate::{
    app::{
        base::{AppSystems, Navigation, Notices, Players, UserFolders},
        table::{CurrentGame, GameEnded, GameLeft, GameStarted, Permissions, Request, TableMode},
    },
    saved_games,
    school::{
        pairing::Refusal,
        tournaments::{self, Fixture, Tournament},
    },
    storage::Folders,
};

pub(super) fn plugin(app: &mut App) {
    let follow = (find_tournament, enter_result).chain();
    app.add_systems(
        Update,
        follow.after(AppSystems::Listen).before(AppSystems::Save),
    );
    app.add_systems(Update, go_back_to_round.in_set(AppSystems::Navigate));
}

/// Goes on with the board's game, if it has been begun.
pub fn game_request(fixture: Fixture, tournament: &Tournament, folders: &Folders) -> Request {
    match saved_games::unfinished_at(folders, &fixture.board()) {
        Some((record, path)) => Request::Open(Box::new(record), Some(path)),
        None => Request::Start(Box::new(fixture.new_game(tournament)), Permissions::NONE),
    }
}

/// Returns the board that the match on the table is played at.
pub fn fixture(game: &CurrentGame) -> Option<Fixture> {
    Fixture::of(game.table.terms()?.board.as_ref()?)
}

/// Opens the tournament of a game that is continued from the menu.
fn find_tournament(
    mut started: MessageReader<GameStarted>,
    mut commands: Commands,
    game: CurrentGame,
    open: Option<Res<OpenTournament>>,
    folders: Res<UserFolders>,
) {
    if started.read().count() > 0
        && game.mode() == TableMode::Match
        && let Some(fixture) = fixture(&game)
        && open.is_none_or(|open| !fixture.is_in(&open))
    {
        let found = tournaments::list(&folders).into_iter().find_map(|one| {
            let tournament = one.tournament.ok().filter(|found| fixture.is_in(found))?;
            Some(OpenTournament::new(one.path, tournament))
        });
        if let Some(found) = found {
            commands.insert_resource(found);
        }
    }
}

fn enter_result(
    mut ended: MessageReader<GameEnded>,
    mut notices: ResMut<Notices>,
    mut players: ResMut<Players>,
    game: CurrentGame,
    open: Option<ResMut<OpenTournament>>,
) {
    let Some(GameEnded(verdict)) = ended.read().last() else {
        return;
    };
    let Some(fixture) = fixture(&game).filter(|_| game.mode() == TableMode::Match) else {
        return;
    };
    let Some(mut open) = open.filter(|open| fixture.is_in(open)) else {
        return notices.tell("notice-result-not-entered");
    };
    let mut entered = None;
    let saved = open.change(&mut players, |Tournament { table, .. }| {
        // What the teacher has entered meanwhile stands, for the players too.
        let outcome = table
            .result(fixture.round, fixture.seats)?
            .unwrap_or(verdict.outcome);
        entered = Some(outcome);
        table.set_result(fixture.round, fixture.seats, entered)
    });
    open.correct_games(&mut players);
    let agreed = if entered == Some(verdict.outcome) {
        Ok(())
    } else {
        Err(Refusal::HasResult.into())
    };
    notices.report("notice-result-not-entered", saved.and(agreed));
}

fn go_back_to_round(
    mut left: MessageReader<GameLeft>,
    open: Option<Res<OpenTournament>>,
    mut navigation: Navigation,
) {
    for game in left.read().filter(|game| !game.is_replaced) {
        let fixture = game.board.as_ref().and_then(Fixture::of);
        if fixture
            .zip(open.as_ref())
            .is_some_and(|(fixture, open)| fixture.is_in(open))
        {
            navigation.go(ROUND_SCREEN);
        }
    }
}
