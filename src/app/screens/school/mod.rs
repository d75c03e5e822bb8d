//! The teacher's screens, behind one button on the menu.

mod add_pupils;
mod class;
mod class_dialogs;
mod class_table;
mod classes;
mod controls;
mod new_tournament;
mod paper;
mod tournament;
mod tournaments;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        add_pupils::plugin,
        class::plugin,
        class_dialogs::plugin,
        classes::plugin,
        new_tournament::plugin,
        paper::plugin,
        tournament::plugin,
        tournaments::plugin,
    ));
}
