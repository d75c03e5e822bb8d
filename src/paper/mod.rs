//! Pages to print: A4, in black, white and grey, as PDF with the fonts inside.

mod board;
mod certificates;
mod cut_out;
mod diagram;
mod document;
pub mod fonts;
mod lists;
pub mod outlines;
mod pdf;
mod problem;
mod rules_sheet;
mod style;
pub mod system_fonts;
mod table;
mod typesetter;
mod worksheet;

pub use certificates::certificates;
pub use cut_out::cut_out;
pub use diagram::{Diagram, Placement};
pub use document::{Document, Mark};
pub use lists::{pairings, standings};
pub use problem::Problem;
pub use rules_sheet::rules_sheet;
pub use worksheet::{PUZZLES_PER_PAGE, position_sheet, puzzle_sheet};
