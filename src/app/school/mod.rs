//! What the teacher's screens work on: the classes, the open tournament, and files to take away.

mod classes;
mod fixtures;
mod open_tournament;
mod output;
mod pupil_draft;

use bevy::prelude::*;

pub use classes::School;
pub use fixtures::game_request;
pub use open_tournament::{Director, OpenTournament, ShowTournament};
pub use output::{Output, PagesSaved, WriteOutput};
pub use pupil_draft::{LONGEST_LIST, PupilDraft};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PupilDraft>().add_plugins((
        classes::plugin,
        fixtures::plugin,
        open_tournament::plugin,
        output::plugin,
    ));
}
