//! A stored value that several windows may change.

use std::ops::Deref;
use std::path::PathBuf;

use serde::Serialize;

use super::FileError;
use super::versioned::{self, Versioned};

type Change<T> = Box<dyn Fn(&mut T) + Send + Sync>;

/// A change holds at once. A save makes it again, on whatever the file holds by then.
pub struct SharedFile<T> {
    path: PathBuf,
    value: T,
    unsaved: Vec<Change<T>>,
}

impl<T: Versioned + Serialize + Default + Clone> SharedFile<T> {
    /// `value` stands for the file until it is read.
    pub fn new(path: PathBuf, value: T) -> Self {
        Self {
            path,
            value,
            unsaved: Vec::new(),
        }
    }

    /// Takes in what other windows have saved. After a fault the value stays as it was.
    pub fn reload(&mut self) -> Result<(), FileError> {
        let (stored, fault) = versioned::load(&self.path);
        fault.map_or(Ok(()), Err)?;
        self.value = self.with_changes(stored);
        Ok(())
    }

    pub fn change(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        change(&mut self.value);
        self.unsaved.push(Box::new(change));
    }

    pub fn has_unsaved_changes(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn save(&mut self) -> Result<(), FileError> {
        if self.has_unsaved_changes() {
            // A file that has gone is written again from what this window knows.
            let merge = |stored: Option<T>| {
                stored.map_or_else(|| self.value.clone(), |stored| self.with_changes(stored))
            };
            self.value = versioned::update(&self.path, merge)?;
            self.unsaved.clear();
        }
        Ok(())
    }

    fn with_changes(&self, mut value: T) -> T {
        self.unsaved.iter().for_each(|change| change(&mut value));
        value
    }
}

impl<T> Deref for SharedFile<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
