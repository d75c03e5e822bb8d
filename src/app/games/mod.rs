//! The saved games: their list, and the ways in and out as files, text and pictures.

pub mod exchange;
mod game_list;
mod open_part;
mod page;
mod share;

use bevy::prelude::*;

pub use game_list::{GameList, Shelf, list_while_on};
pub use page::GAMES_SCREEN;
pub use share::SHARE_DIALOG;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        exchange::plugin,
        game_list::plugin,
        open_part::plugin,
        page::plugin,
        share::plugin,
    ));
}
