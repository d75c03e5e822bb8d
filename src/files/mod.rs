//! Everything that is read from or written to disk.

mod any_file;
mod disk;
mod error;
mod folders;
mod language;
pub mod learning_path;
mod leftovers;
pub mod lessons;
pub mod machine;
mod profile_id;
pub mod profiles;
mod progress;
pub mod record;
pub mod ron_text;
pub mod rule_faults;
pub mod rules_file;
mod search;
pub mod settings;
pub mod setups;
mod spelling;
pub mod store;
pub mod text;
mod texts;
pub mod theme;
mod versioned;

pub use any_file::AnyFile;
pub use disk::write_atomically;
pub use error::{Cause, Excerpt, FileError};
pub use folders::Folders;
pub use language::Language;
pub use leftovers::clear_temporary_files;
pub use search::search_key;
pub use texts::Texts;
