//! Pages to print: A4, in black, white and grey, as PDF with the fonts inside.

mod answer;
mod board;
mod bracket;
mod certificates;
mod cut_out;
mod diagram;
mod document;
mod easy_sheet;
pub mod fonts;
mod lists;
pub mod outlines;
mod pdf;
mod problem;
mod rules_sheet;
mod sheet_parts;
mod style;
pub mod system_fonts;
mod table;
mod typesetter;
mod worksheet;

pub use certificates::{certificates, read_date};
pub use cut_out::cut_out;
pub use diagram::Diagram;
pub use document::{Document, Mark};
pub use lists::{pairings, standings};
pub use problem::Problem;
pub use rules_sheet::rules_sheet;
pub use worksheet::{position_sheet, puzzle_sheet, puzzles_per_page};
