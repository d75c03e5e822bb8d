//! A class list that is being typed, pasted or opened, with the teacher's choices in it.

use std::{
    collections::{HashMap, HashSet},
    mem,
    path::Path,
};

use bevy::prelude::*;

use super::School;
use crate::{
    players::{Name, Roster, tell_apart},
    record::ProfileId,
    school::{
        class_list::{ClassList, ListFault, ListedClass, Place, class_name},
        classes::{Class, Intake},
    },
    storage::FileError,
    text::Texts,
};

/// In characters: a hundred for each pupil, and more. A longer text would stall its field.
pub const LONGEST_LIST: usize = 60_000;

#[derive(Resource, Default)]
pub struct PupilDraft {
    pub class_name: String,
    pub text: String,
    /// The name of the file that the list is from. The text waits until it is closed.
    pub file: Option<String>,
    pub list: ClassList,
    pub classes: Vec<ListedClass>,
    pub fault: Option<FileError>,
    /// Where the classes begin that are not to be added.
    pub unchosen: HashSet<Place>,
    pub is_one_class: bool,
    /// Whether a class goes into the one of its name that is here already.
    pub joins_known: bool,
    /// The teacher's answers to whether a player is the pupil of that name in the list.
    pub is_namesake: HashMap<ProfileId, bool>,
    /// The list that was left without being added, until it is asked for.
    pub abandoned: Option<Box<Self>>,
}

impl PupilDraft {
    pub fn is_empty(&self) -> bool {
        self.file.is_none() && self.text.trim().is_empty()
    }

    /// Puts the list aside, so that it is not added with the next one.
    pub fn abandon(&mut self) {
        let mut left = mem::take(self);
        let earlier = left.abandoned.take();
        self.abandoned = if left.is_empty() {
            earlier
        } else {
            Some(left.into())
        };
    }

    /// An edit of the text keeps the choices that have been made in it.
    pub fn read_text(&mut self) {
        let read = match self.text.trim() {
            "" => Ok(ClassList::default()),
            _ => ClassList::parse(&self.text),
        };
        let is_edit = self.file.take().is_none() && !self.classes.is_empty();
        let fault = read.as_ref().err().cloned();
        self.take(read.unwrap_or_default(), is_edit);
        self.fault = fault.or(self.fault.take());
    }

    fn take(&mut self, mut new: ClassList, is_edit: bool) {
        let before = self.classes.len();
        if is_edit {
            new.take_choices(&self.list);
        } else {
            self.is_namesake.clear();
            (self.is_one_class, self.joins_known) = (false, false);
        }
        self.change_list(|list| *list = new);
        if !is_edit || self.classes.len() > before {
            // A whole school is not added by one slip.
            let offered = self.classes.iter().filter(|_| self.classes.len() > 1);
            self.unchosen = offered.map(|class| class.begins).collect();
        }
    }

    /// A class that the change leaves its pupils keeps its choice, even if it begins elsewhere now.
    pub fn change_list(&mut self, change: impl FnOnce(&mut ClassList)) {
        let unchosen = self.classes.iter().filter(|class| !self.is_chosen(class));
        let unchosen: HashSet<_> = unchosen
            .flat_map(|class| &class.pupils)
            .map(|pupil| pupil.place)
            .collect();
        change(&mut self.list);
        let classes = self.list.classes();
        self.fault = classes.as_ref().err().cloned();
        self.classes = classes.unwrap_or_default();
        let stays_out = |class: &&ListedClass| {
            self.classes.len() > 1
                && class
                    .pupils
                    .iter()
                    .any(|pupil| unchosen.contains(&pupil.place))
        };
        self.unchosen = self
            .classes
            .iter()
            .filter(stays_out)
            .map(|class| class.begins)
            .collect();
    }

    pub fn is_chosen(&self, class: &ListedClass) -> bool {
        !self.unchosen.contains(&class.begins)
    }

    pub fn chosen(&self) -> impl Iterator<Item = &ListedClass> {
        self.classes.iter().filter(|class| self.is_chosen(class))
    }

    pub fn paste(&mut self, pasted: &str) -> Result<(), FileError> {
        let pasted = pasted.replace("\r\n", "\n");
        if pasted.trim().is_empty() {
            return Err(FileError::new(ListFault::NoNames));
        }
        // A second press of the button must not double the class.
        if !self.text.trim_end().ends_with(pasted.trim_end()) {
            if self.text.chars().count() + pasted.chars().count() > LONGEST_LIST {
                return Err(FileError::new(ListFault::TooLongToPaste));
            }
            if !self.text.is_empty() && !self.text.ends_with('\n') {
                self.text.push('\n');
            }
            self.text += &pasted;
        } else if self.file.is_none() {
            return Ok(());
        }
        self.read_text();
        Ok(())
    }

    /// It takes the place of the list that is shown.
    pub fn open(&mut self, path: &Path) -> Result<(), FileError> {
        self.take(ClassList::load(path)?, false);
        self.file = path.file_name().map(|name| name.to_string_lossy().into());
        Ok(())
    }

    /// Tests if the chosen pupils go into one class, whose name can be typed.
    pub fn makes_one_class(&self) -> bool {
        self.is_one_class || self.chosen().count() < 2
    }

    /// The names of the new classes, with those that the list or the teacher gives them.
    pub fn names(&self, school: &School, texts: &Texts) -> Vec<String> {
        let unnamed = |at: usize| {
            texts.with(
                "class-unnamed",
                [("number", (school.classes.classes.len() + at + 1).into())],
            )
        };
        let listed = self
            .chosen()
            .enumerate()
            .map(|(at, class)| Name::new(&class.name).map_or_else(|_| unnamed(at), String::from));
        let mut names = Vec::from_iter(listed);
        if self.makes_one_class() {
            let usual = names
                .pop()
                .filter(|_| names.is_empty())
                .unwrap_or_else(|| unnamed(0));
            names = vec![Name::new(&self.class_name).map_or(usual, String::from)];
        }
        names
    }

    /// Tests if a new class would have the name of one that is here.
    pub fn has_known_name(&self, school: &School, texts: &Texts) -> bool {
        let is_known = |name: &String| {
            school
                .classes
                .classes
                .iter()
                .any(|class| class_name::is_same(class.name.as_str(), name))
        };
        school.chosen_class().is_none() && self.names(school, texts).iter().any(is_known)
    }

    /// Works out what adding the chosen classes would do.
    pub fn plan(&self, school: &School, roster: &Roster, texts: &Texts) -> Vec<Intake> {
        let (known, names) = (&school.classes.classes, self.names(school, texts));
        let free = tell_apart(
            known
                .iter()
                .map(|class| class.name.as_str())
                .chain(names.iter().map(String::as_str)),
        );
        let classes = names.iter().zip(&free[known.len()..]).map(|(name, free)| {
            let same = known
                .iter()
                .find(|class| self.joins_known && class_name::is_same(class.name.as_str(), name));
            let new = || {
                Class::new(
                    Name::new(free)
                        .or(Name::new(name))
                        .expect("it was a name before"),
                )
            };
            school.chosen_class().or(same).cloned().unwrap_or_else(new)
        });
        let mut pupils = Vec::from_iter(self.chosen().map(|class| class.pupils.clone()));
        if self.makes_one_class() || school.chosen_class().is_some() {
            pupils = vec![pupils.concat()];
        }
        let mut intakes = Intake::plan(classes.zip(pupils).collect(), &school.classes, roster);
        for newcomer in intakes.iter_mut().flat_map(|intake| &mut intake.newcomers) {
            let answer = newcomer
                .namesake
                .as_ref()
                .and_then(|(id, _)| self.is_namesake.get(id));
            newcomer.is_namesake = answer.copied().unwrap_or(newcomer.is_namesake);
        }
        intakes
    }
}
