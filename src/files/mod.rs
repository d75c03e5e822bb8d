//! Everything that is read from or written to disk.

mod disk;
mod error;
mod folders;
mod language;
pub mod progress;
pub mod ron_text;
pub mod settings;
mod spelling;
pub mod text;
mod versioned;

pub use disk::write_atomically;
pub use error::{Cause, Excerpt, FileError};
pub use folders::Folders;
pub use language::Language;
