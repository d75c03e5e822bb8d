//! The people who play on this computer. Each has a file of choices and a log of facts, from which
//! their results, ratings, stars and badges are computed.

mod badge;
mod career;
mod copy;
mod credit;
mod deletion;
mod erased;
mod fact;
mod format_1;
mod game;
mod handover;
pub mod keepsake;
pub mod learning_path;
mod left_game;
mod log;
mod name;
mod profile;
mod progress;
mod puzzles;
mod roster;
pub mod setups;
mod skill;
mod upgrade;
mod work;

pub use badge::{Badge, steps_cost_by_last_move};
pub use career::{Career, Tally};
pub use copy::{Gain, PlayerCopy};
pub use credit::Credit;
pub use deletion::Deletion;
pub use erased::{ERASED_NAME, Erased};
pub use fact::{Cost, Event, Fact, Stumble, Task};
pub use game::{Basis, Entry, GameResult, Help, LoggedGame, Opponent, Unrated};
pub use left_game::LeftGame;
pub use log::Log;
pub use name::{Name, NameFault, short_name, tell_apart};
pub use profile::{Change, Helper, Helpers, Picture, Profile};
pub use progress::Progress;
pub use puzzles::{ExerciseStatus, PuzzleRecord};
pub use roster::{NotAPlayersName, Roster};
pub use skill::Skill;
pub use work::{Assignment, Effort};
