//! Themes: the built-in ones, users' files with their pictures, models and sounds, packs, and the
//! files that Settings writes.

mod built_in;
mod copying;
mod editing;
mod made;
mod media;
mod models;
mod packs;
mod reading;
mod sharing;

use std::fs;
use std::path::PathBuf;

use eyvan::storage::{FileError, Folders};
use eyvan::theme;
use eyvan::theme::{Rgb, Theme};
use tempfile::TempDir;

/// A user's folders, empty at first.
struct Home {
    folders: Folders,
    root: TempDir,
}

impl Home {
    fn new() -> Self {
        let root = TempDir::new().unwrap();
        Self {
            folders: Folders::at(root.path().to_owned()),
            root,
        }
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.folders.themes().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    /// Writes a file outside the themes folder.
    fn write_elsewhere(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.root.path().join("elsewhere").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    fn own_themes(&self) -> Vec<String> {
        theme::list(&self.folders).split_off(theme::BUILT_IN.len())
    }

    fn load(&self, name: &str) -> Result<Theme, FileError> {
        theme::load(name, &self.folders)
    }

    fn read(&self, text: &str) -> Result<Theme, FileError> {
        self.write("mine.ron", text);
        self.load("mine")
    }

    #[track_caller]
    fn assert_refused(&self, text: &str, line: usize, words: &[&str]) {
        let error = self.read(text).unwrap_err();
        assert_eq!(error.line, Some(line), "{error}");
        assert_says(&error, &[words, &["mine.ron"]].concat());
    }
}

/// A theme without what says where it came from.
fn look(theme: Theme) -> Theme {
    Theme {
        name: String::new(),
        base: String::new(),
        sources: Vec::new(),
        missing: Vec::new(),
        ..theme
    }
}

#[track_caller]
fn assert_says(error: &FileError, words: &[&str]) {
    let message = error.to_string();
    for word in words {
        assert!(message.contains(word), "no {word:?} in: {message}");
    }
}

/// WCAG AA for every colour of text on every colour that it is written on.
#[track_caller]
fn assert_text_is_legible(theme: &Theme) {
    let menu = &theme.menu;
    let in_menus = [menu.text, menu.muted_text, menu.warning, menu.accent]
        .into_iter()
        .flat_map(|text| [menu.panel, menu.button, menu.backdrop].map(|ground| (text, ground)));
    let others = [
        (menu.on_accent, menu.accent),
        (theme.marks.coordinates, theme.details.frame),
    ];
    for (text, ground) in in_menus.chain(others) {
        let ratio = text.contrast(ground);
        assert!(
            ratio >= 4.5,
            "{}: {text} on {ground} has contrast {ratio}",
            theme.name
        );
    }
}

fn colour(text: &str) -> Rgb {
    Rgb::parse(text).unwrap()
}
