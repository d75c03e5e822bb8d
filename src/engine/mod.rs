//! The computer opponent.

mod level;

pub use level::Level;
