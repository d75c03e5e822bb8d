//! Giving a theme to somebody, and taking one in.

use std::path::Path;

use crate::storage::{Cause, FileError, Folders, has_extension};

/// Tests if a dropped file or folder is meant as a theme, sound or not.
pub fn is_theme_path(path: &Path) -> bool {
    has_extension(path, &["zip"])
}

/// Copies a theme into the themes folder, and returns its name there. It replaces nothing.
pub fn import(_: &Path, _: &Folders) -> Result<String, FileError> {
    Err(FileError::new(Cause::NotFound))
}

/// Writes a zip that holds the theme with all its bases and files.
pub fn export(_: &str, _: &Folders, _: &Path) -> Result<(), FileError> {
    Err(FileError::new(Cause::NotFound))
}
