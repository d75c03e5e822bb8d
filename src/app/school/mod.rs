//! The teacher's screens: classes, tournaments, pages to print and backups. Nothing else in the app imports it.

mod add_pupils;
mod backups;
mod bin;
mod choose_work;
mod class_dialogs;
mod class_page;
mod class_table;
mod classes;
mod classes_page;
mod controls;
mod fixtures;
mod grid;
mod inbox;
mod keeping_page;
mod list_table;
mod new_tournament;
mod open_tournament;
mod output;
mod paper_page;
mod pupil_dialogs;
mod pupil_draft;
mod screens;
mod tournament;
mod tournaments_page;
mod work_page;

use bevy::prelude::*;

use crate::app::{
    art::Icon,
    base::{Action, GAMES},
    menu::MenuTools,
};
use screens::{CLASSES_SCREEN, KEEPING_SCREEN};

pub use classes::School;
pub use fixtures::game_request;
pub use open_tournament::{Director, OpenTournament, ShowTournament, Tournaments};
pub use output::Output;
pub use pupil_draft::{LONGEST_LIST, PupilDraft};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        backups::plugin,
        bin::plugin,
        classes::plugin,
        fixtures::plugin,
        inbox::plugin,
        open_tournament::plugin,
        output::plugin,
    ));
    app.add_plugins((
        add_pupils::plugin,
        choose_work::plugin,
        class_dialogs::plugin,
        keeping_page::plugin,
        pupil_dialogs::plugin,
        work_page::plugin,
        class_page::plugin,
        classes_page::plugin,
        new_tournament::plugin,
        paper_page::plugin,
        tournament::plugin,
        tournaments_page::plugin,
    ));
    app.init_resource::<PupilDraft>();
    let action = Action::navigate(|navigation| navigation.go_for_game(CLASSES_SCREEN, GAMES[0]));
    MenuTools::add(app, "teacher", Icon::Blackboard, action);
    MenuTools::add(
        app,
        "keeping",
        Icon::Lock,
        Action::navigate(|navigation| navigation.go(KEEPING_SCREEN)),
    );
}
