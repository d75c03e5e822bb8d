//! A class list that is being typed, pasted or opened. It outlasts its screen, until it is added.

use std::path::Path;

use bevy::prelude::*;

use crate::{
    school::class_list::{ClassList, ListFault},
    storage::FileError,
};

/// In characters: a hundred for each pupil, and more. A longer text would stall its field.
pub const LONGEST_LIST: usize = 60_000;

#[derive(Resource, Default)]
pub struct PupilDraft {
    pub class_name: String,
    pub text: String,
    /// What was read from the text, or from the file that the text was taken from.
    pub list: ClassList,
    pub fault: Option<FileError>,
    /// It changes whenever the list does.
    pub revision: u64,
}

impl PupilDraft {
    pub fn read_text(&mut self) {
        let read = match self.text.trim() {
            "" => Ok(ClassList::default()),
            _ => ClassList::parse(&self.text),
        };
        self.fault = read.clone().err();
        self.list = read.unwrap_or_default();
        self.revision += 1;
    }

    pub fn paste(&mut self, pasted: &str) -> Result<(), FileError> {
        if self.text.chars().count() + pasted.chars().count() > LONGEST_LIST {
            return Err(FileError::new(ListFault::TooManyNames));
        }
        let pasted = pasted.replace("\r\n", "\n");
        // A second press of the button must not double the class.
        if !self.text.trim_end().ends_with(pasted.trim_end()) {
            if !self.text.is_empty() && !self.text.ends_with('\n') {
                self.text.push('\n');
            }
            self.text += &pasted;
            self.read_text();
        }
        Ok(())
    }

    /// Its names follow those that are there already, and can be corrected like typed ones.
    pub fn open(&mut self, path: &Path) -> Result<(), FileError> {
        let mut opened = ClassList::load(path)?;
        if self.fault.is_some() {
            self.text.push('\n');
        } else {
            if self.list.names != opened.names {
                opened.names.splice(0..0, self.list.names.drain(..));
            }
            self.text.clear();
        }
        for name in &opened.names {
            self.text.extend([name.as_str(), "\n"]);
        }
        if self.fault.is_some() {
            self.read_text();
        } else {
            self.list = opened;
            self.revision += 1;
        }
        Ok(())
    }

    pub fn clear(&mut self) {
        *self = Self {
            revision: self.revision + 1,
            ..default()
        };
    }
}
