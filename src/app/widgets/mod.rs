//! What the screens are made of. Every widget has a name, by which scripts and tests find it.

mod button;
mod confetti;
mod controls;
mod dialog;
mod double_click;
mod fingers;
mod gui;
mod narration;
mod page;
mod picture_cache;
mod pictures;
mod style;
mod symbol;
mod system_fonts;
mod text;

use bevy::prelude::*;

pub use gui::Gui;
pub(super) use {
    dialog::Answer,
    fingers::is_cancellation,
    page::{column_width, scrolled, turn_pages, two_columns},
    style::{CORNER, DRAG_THRESHOLD, GAP, SCROLL_BAR, TOUCH_SIZE, plain, strong, title},
    symbol::Symbol,
    text::{centred, clipped},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((gui::plugin, narration::plugin, system_fonts::plugin));
}
