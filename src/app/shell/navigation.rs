//! Where Back leads.

use bevy::prelude::*;

use crate::app::{
    base::{AppSystems, GoBack, Navigation, Screen},
    table::{CurrentGame, Request, TABLE_SCREEN, TableMode},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        go_back
            .in_set(AppSystems::Input)
            .run_if(on_message::<GoBack>),
    );
}

fn go_back(
    screen: Res<State<Screen>>,
    game: CurrentGame,
    mut navigation: Navigation,
    mut requests: MessageWriter<Request>,
) {
    if let Some(&parent) = screen
        .parent
        .filter(|parent| !(parent.is_guarded && navigation.is_locked()))
    {
        navigation.go(parent);
    } else if game.mode() == TableMode::Empty {
        navigation.go(Screen::HOME);
    } else if *screen == TABLE_SCREEN {
        requests.write(game.back());
    } else {
        navigation.go(TABLE_SCREEN);
    }
}
