//! One plugin to a screen or a dialog, each run in its own state.

mod dialogs;
mod games;
mod learn;
mod lot;
mod menu;
mod navigation;
mod new_game;
mod notices;
mod rules_page;
mod settings;
mod shortcuts;
mod table;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, new_game::plugin, lot::plugin, table::plugin));
    app.add_plugins((
        games::plugin,
        learn::plugin,
        rules_page::plugin,
        settings::plugin,
    ));
    app.add_plugins((
        navigation::plugin,
        shortcuts::plugin,
        dialogs::plugin,
        notices::plugin,
    ));
}
