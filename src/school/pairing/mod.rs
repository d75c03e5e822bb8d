//! Who plays whom in a tournament, and who leads. Players are known here by their numbers alone.

mod adjust;
mod crosstable;
mod history;
mod knockout;
mod lot;
mod matching;
mod meetings;
mod points;
mod refusal;
mod result;
mod round;
mod round_robin;
mod standings;
mod swiss;
mod system;

pub use adjust::Breach;
pub use crosstable::{Attendance, Crosstable, Team};
pub use history::Change;
pub use knockout::{Bracket, TIE_LENGTHS, Tie};
pub use points::Points;
pub use refusal::Refusal;
pub use result::BoardResult;
pub use round::{Board, Entrant, Round};
pub use standings::{Lead, PODIUM_PLACES, Standing, TieBreak, Turnout};
pub use system::{MOST_PLAYERS, System};
