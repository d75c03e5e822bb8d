//! What the command line and the stored files decide before a window opens.

use std::path::PathBuf;

use bevy::prelude::*;

use super::graphics::{Interface, Trial};
use crate::{storage::Folders, text::Language};

pub struct PlatformOptions {
    /// `None` fits the window to the screen, or puts it where it was left.
    pub size: Option<UVec2>,
    /// `None` leaves the choice to the game.
    pub interface: Option<Interface>,
    pub screenshot: Option<PathBuf>,
    /// A script cannot answer a message box.
    pub is_scripted: bool,
    pub trial: Trial,
    pub language: Language,
    pub folders: Folders,
}
