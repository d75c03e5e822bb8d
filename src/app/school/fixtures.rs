//! A tournament's games on screen: each is an ordinary saved game, whose result enters itself.

use bevy::prelude::*;

use super::{OpenTournament, Tournaments, screens::ROUND_SCREEN};
use crate::{
    app::{
        base::{AppSystems, Navigation, Notices, Players},
        table::{CurrentGame, GameEnded, GameLeft, GameStarted, Permissions, Request, TableMode},
    },
    saved_games,
    school::tournaments::{Fixture, Tournament},
    storage::{FileError, Folders},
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
    mut shelf: ResMut<Tournaments>,
) {
    if started.read().count() > 0
        && game.mode() == TableMode::Match
        && let Some(fixture) = fixture(&game)
    {
        shelf.reload().ok();
        if let Some(path) = shelf.file_of(fixture)
            && let Ok(tournament) = shelf.open(&path)
        {
            commands.insert_resource(OpenTournament::new(path, tournament));
        }
    }
}

fn enter_result(
    mut ended: MessageReader<GameEnded>,
    mut notices: ResMut<Notices>,
    mut players: ResMut<Players>,
    mut shelf: ResMut<Tournaments>,
    game: CurrentGame,
    open: Option<ResMut<OpenTournament>>,
) {
    let Some(GameEnded(verdict)) = ended.read().last() else {
        return;
    };
    let Some(fixture) = fixture(&game).filter(|_| game.mode() == TableMode::Match) else {
        return;
    };
    let Some(path) = shelf.file_of(fixture) else {
        return notices.tell("notice-result-not-entered");
    };
    let outcome = verdict.outcome;
    let enter = move |tournament: &mut Tournament| fixture.enter(outcome, tournament);
    let Some(mut open) = open.filter(|open| open.path == path && fixture.is_in(open)) else {
        // The file is out of reach, and the result waits for it.
        return shelf.change(&path, fixture.tournament, enter);
    };
    if let Ok(stored) = shelf.load(&path)
        && fixture.is_in(&stored)
    {
        *open = OpenTournament::new(path, stored);
    }
    let entered = open.change(&mut shelf, &mut players, enter);
    open.correct_games(&mut players);
    notices.report(
        "notice-result-not-entered",
        entered.map_err(FileError::from),
    );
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
