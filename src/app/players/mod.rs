//! "Who is playing?": one tap picks a player.

mod badges;
mod chart;
mod deleting;
mod dialogs;
mod erasing;
mod grid;
mod handover;
mod page;

use bevy::prelude::*;
use bevy_egui::egui::RichText;

use crate::app::{
    art::Icon,
    base::{AppSystems, Navigation, Players, Screen},
    widgets::{Gui, plain},
};
use dialogs::{EDIT_PLAYER_DIALOG, PlayerForm};

pub use deleting::Deletions;
pub use erasing::{ERASE_DIALOG, ToErase};
pub use grid::{PlayerGrid, list_players};

pub const PLAYER_SCREEN: Screen = Screen::page("player");
pub const PLAYERS_SCREEN: Screen = Screen::page("players");

/// More than these would leave the players no room.
const MOST_FAULTS_SHOWN: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        deleting::plugin,
        dialogs::plugin,
        erasing::plugin,
        grid::plugin,
        handover::plugin,
        page::plugin,
    ));
    app.add_systems(
        Update,
        show_players
            .in_set(AppSystems::Screens)
            .run_if(in_state(PLAYERS_SCREEN)),
    );
}

fn show_players(
    gui: Res<Gui>,
    mut grid: ResMut<PlayerGrid>,
    mut players: ResMut<Players>,
    mut form: ResMut<PlayerForm>,
    mut navigation: Navigation,
) {
    let page = &mut gui.page("who-is-playing", &mut navigation, |ui, navigation| {
        let is_first = !grid.has_players() && !players.is_led();
        if gui
            .button("add-player")
            .beside(Icon::Plus)
            .main(is_first)
            .show(ui)
        {
            *form = PlayerForm::for_new(&players);
            navigation.open_dialog(EDIT_PLAYER_DIALOG);
        }
    });
    for fault in grid.faults.iter().take(MOST_FAULTS_SHOWN) {
        let text = RichText::new(fault.describe(gui.texts.language())).font(plain(14.0));
        gui.card(page, |ui| {
            ui.label(text.color(gui.colour(|menu| menu.warning)));
        });
    }

    if let Some(id) = grid.show(page, &gui, &players, players.present_id()) {
        players.choose(id);
        navigation.go(Screen::HOME);
    }
}
