//! One plugin to a screen or a dialog, each run in its own state.

mod badges;
mod dialogs;
mod game_list;
mod games;
mod learn;
mod lot;
mod map;
mod menu;
mod navigation;
mod new_game;
mod notices;
mod players;
mod rules_choice;
mod rules_page;
mod school;
mod settings;
mod shortcuts;
mod steps;
mod table;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, new_game::plugin, lot::plugin, table::plugin));
    app.add_plugins((
        game_list::plugin,
        games::plugin,
        map::plugin,
        players::plugin,
        learn::plugin,
        rules_page::plugin,
        school::plugin,
        settings::plugin,
    ));
    app.add_plugins((
        navigation::plugin,
        shortcuts::plugin,
        steps::plugin,
        dialogs::plugin,
        notices::plugin,
    ));
}
