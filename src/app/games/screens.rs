//! The pages that list games. They lead to each other.

use crate::app::base::Screen;

pub const GAMES_SCREEN: Screen = Screen::page("games");
pub const STUDIES_SCREEN: Screen = Screen::page("studies");
pub const IMPORT_SCREEN: Screen = Screen::page("import").under(&GAMES_SCREEN);
pub const FOUND_SCREEN: Screen = Screen::page("found-games");
