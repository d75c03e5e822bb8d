//! What the screens are made of. Every widget has a name, by which scripts and tests find it.

mod button;
mod colour_picker;
mod confetti;
mod controls;
mod delete_file;
mod dialog;
mod double_click;
mod fingers;
mod gui;
mod narration;
mod outline;
mod page;
mod picture_cache;
mod pictures;
mod reader_focus;
mod reader_tree;
mod screen_reader;
mod style;
mod symbol;
mod system_fonts;
mod text;

use bevy::prelude::*;

pub use delete_file::{DELETE_DIALOG, FileDeleted, FileToDelete};
pub use dialog::Answer;
pub use fingers::is_cancellation;
pub use gui::{Gui, is_not_typing};
pub use narration::Speech;
pub use outline::{BoardOutline, Place};
pub use page::{column_width, scrolled, turn_pages, two_columns};
pub use pictures::cover;
pub use screen_reader::{Client, ScreenReader, with_full_stop};
pub use style::{CORNER, DRAG_THRESHOLD, GAP, SCROLL_BAR, TOUCH_SIZE, plain, strong, title};
pub use symbol::Symbol;
pub use text::centred;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        delete_file::plugin,
        gui::plugin,
        narration::plugin,
        screen_reader::plugin,
        system_fonts::plugin,
    ));
}
