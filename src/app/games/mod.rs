//! The saved games: their list, and the ways in and out as files, text and pictures.

mod animation;
pub mod exchange;
mod explorer;
mod game_list;
mod import;
mod open_part;
mod page;
mod saving;
mod screens;
mod share;

use bevy::prelude::*;

pub use explorer::GameIndex;
pub use game_list::{GameList, Shelf, list_while_on};
pub use screens::GAMES_SCREEN;
pub use share::SHARE_DIALOG;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        exchange::plugin,
        game_list::plugin,
        open_part::plugin,
        page::plugin,
        explorer::plugin,
        import::plugin,
        saving::plugin,
        share::plugin,
    ));
}
