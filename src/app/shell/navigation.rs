//! Where Back leads.

use bevy::prelude::*;

use crate::app::{
    base::{AppSystems, GoBack, Navigation, Screen},
    table::{Request, TABLE_SCREEN, Table, TableMode},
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
    table: Res<Table>,
    mut navigation: Navigation,
    mut requests: MessageWriter<Request>,
) {
    if let Some(parent) = screen.parent.copied() {
        navigation.go(parent);
    } else if table.mode() == TableMode::Empty {
        navigation.go(Screen::HOME);
    } else if *screen == TABLE_SCREEN
        && table.mode() == TableMode::Practice
        && table.way_back().is_some()
    {
        requests.write(Request::BackToStudy);
    } else if *screen == TABLE_SCREEN {
        requests.write(Request::Leave);
    } else {
        navigation.go(TABLE_SCREEN);
    }
}
