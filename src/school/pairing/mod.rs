//! Who plays whom in a tournament, and who leads. Players are known here by their numbers alone.

mod crosstable;
mod lot;
mod matching;
mod meetings;
mod points;
mod refusal;
mod round;
mod round_robin;
mod standings;
mod swiss;
mod system;

pub use crosstable::{Attendance, Crosstable};
pub use points::Points;
pub use refusal::Refusal;
pub use round::{Board, Entrant, Round, read_result, result_text};
pub use standings::{PODIUM_PLACES, Standing, TieBreak};
pub use system::{FEWEST_PLAYERS, MOST_PLAYERS, System};
