//! Files on disk: atomic writes, locks, versions, RON and the user's folders. It knows no game.

mod bin;
mod checksum;
pub mod disk;
mod error;
mod folders;
mod home;
pub mod last_good;
mod leftovers;
pub mod ron_text;
mod shared_file;
pub mod shared_folder;
pub mod spreadsheet;
pub mod text_file;
pub mod versioned;
mod zipping;

pub use bin::{BIN_FOLDER, BinEntry, DAYS_IN_BIN};
pub use checksum::checksum;
pub use disk::{file_name, has_extension, write_atomically};
pub(crate) use error::keep_start;
pub use error::{Cause, Excerpt, Fault, FileError};
pub use folders::Folders;
pub use leftovers::clear_temporary_files;
pub use shared_file::SharedFile;
pub use zipping::zipped;
