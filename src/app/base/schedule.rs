//! The order of a frame.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use AppSystems::*;
    let before_the_referee = (Prepare, Shortcuts, Screens, Dialogs, Notices, Input).chain();
    let after_the_referee = (
        Navigate,
        Listen,
        Follow,
        Animate,
        Mark,
        Draw,
        Save,
        AfterSave,
        RequestRedraw,
        Report,
    )
        .chain();
    app.configure_sets(
        Update,
        (before_the_referee, Referee, after_the_referee).chain(),
    );
    app.add_systems(Update, apply_state_changes.after(Navigate).before(Listen));
}

/// The parts of `Update`, in the order in which they run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AppSystems {
    /// Theme, language and clocks catch up.
    Prepare,
    /// Keys that work anywhere are taken before a widget sees them.
    Shortcuts,
    /// The screen is drawn. The table leaves the board its rectangle.
    Screens,
    /// A dialog is drawn over it.
    Dialogs,
    /// A notice is drawn over both.
    Notices,
    /// The desktop answers: with a chosen file, a dropped one, or the clipboard's text.
    Desktop,
    /// Pointer, keyboard, computer and lesson send requests.
    Input,
    /// One request is carried out, and what came of it is announced.
    Referee,
    /// The screen follows the announcements. All states change right after this.
    Navigate,
    /// Autosave, score, coach and sound follow the announcements.
    Listen,
    /// The entities follow the position.
    Follow,
    /// Their poses catch up.
    Animate,
    /// The marks on the board are chosen.
    Mark,
    /// One of the views shows poses and marks.
    Draw,
    /// The game, the settings and the progress are written, if they have changed.
    Save,
    /// What came of reading and writing files is told.
    AfterSave,
    /// Whatever changed too late to be drawn asks for another frame.
    RequestRedraw,
    /// The trace reports the finished frame.
    Report,
}

/// Bevy changes states between frames. The rest of this frame must already see the mode that goes
/// with the referee's new game.
fn apply_state_changes(world: &mut World) {
    world.run_schedule(StateTransition);
}
