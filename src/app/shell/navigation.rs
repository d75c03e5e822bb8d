//! The changes of screen that follow from the game.

use bevy::prelude::*;

use crate::{
    app::{
        base::{AppSystems, Dialog, GoBack, Navigation, Screen, TableMode},
        learn::ChosenFrom,
        school::OpenTournament,
        table::{GameLeft, GameStarted, Origin, Request, Rules, Session},
    },
    school::tournaments::Fixture,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        go_back
            .in_set(AppSystems::Input)
            .run_if(on_message::<GoBack>),
    );
    app.add_systems(Update, follow_game.in_set(AppSystems::Navigate));
}

fn go_back(
    screen: Res<State<Screen>>,
    mode: Res<State<TableMode>>,
    session: Res<Session>,
    mut navigation: Navigation,
    mut requests: MessageWriter<Request>,
) {
    if let Some(parent) = screen.parent() {
        navigation.go(parent);
    } else if *mode == TableMode::Empty {
        navigation.go(Screen::Menu);
    } else if *screen == Screen::Table && *mode == TableMode::Practice && session.way_back.is_some()
    {
        requests.write(Request::BackToStudy);
    } else if *screen == Screen::Table {
        requests.write(Request::Leave);
    } else {
        navigation.go(Screen::Table);
    }
}

/// A game that is left leads back to where it was chosen, unless another takes its place.
fn follow_game(
    mut left: MessageReader<GameLeft>,
    mut started: MessageReader<GameStarted>,
    chosen_from: Res<ChosenFrom>,
    rules: Res<Rules>,
    tournament: Option<Res<OpenTournament>>,
    mut navigation: Navigation,
) {
    for GameLeft { mode, kind } in left.read() {
        if *mode == TableMode::Practice {
            navigation.go_for_game(chosen_from.0, *kind);
        } else if let (Some(fixture), Some(open)) = (
            rules.record().board.as_ref().and_then(Fixture::of),
            &tournament,
        ) && fixture.is_in(open)
        {
            navigation.go(Screen::Round);
        } else {
            navigation.go(Screen::Menu);
        }
    }
    for GameStarted(origin) in started.read() {
        navigation.go(Screen::Table);
        if *origin == Origin::ToBeNamed {
            navigation.open_dialog(Dialog::NameStudy);
        }
    }
}
