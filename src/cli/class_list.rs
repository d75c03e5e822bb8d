//! `class-list`, and the options with which `tournament new` reads a list too.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::{CommandResult, language, say};
use crate::school::class_list::{ClassList, ListFault, ListedClass, class_name};
use crate::storage::{Excerpt, Fault, FileError, keep_start};
use crate::text::{Language, Texts};

#[derive(clap::Args)]
pub struct Arguments {
    /// Text, CSV or a workbook
    file: PathBuf,
    #[command(flatten)]
    choice: Choice,
    /// The language of the messages
    #[arg(long, default_value = "en", ignore_case = true, value_parser = language::parser())]
    lang: Language,
}

#[derive(clap::Args)]
pub struct Choice {
    /// One class of several, such as 5/A, or all. One without a name goes by its number
    #[arg(long, value_name = "NAME")]
    class: Option<String>,
    /// The columns of the name, counted from 1, such as 2,3
    #[arg(long, value_delimiter = ',')]
    columns: Vec<NonZeroUsize>,
}

/// What the user has to say before a list can be read.
#[derive(Debug)]
enum Question {
    /// With a pupil's cells, each after its column's number.
    WhichColumns(String),
    NoSuchColumn(usize),
    /// With the classes' names.
    WhichClass(String),
    NoSuchClass(Excerpt, String),
}

impl Fault for Question {
    fn describe(&self, texts: &Texts) -> String {
        match self {
            Self::WhichColumns(cells) => texts.with("list-which-column", [("cells", cells.into())]),
            Self::NoSuchColumn(column) => {
                texts.with("list-no-such-column", [("column", (*column).into())])
            }
            Self::WhichClass(classes) => {
                texts.with("list-which-class", [("classes", classes.into())])
            }
            Self::NoSuchClass(name, classes) => texts.with(
                "list-no-such-class",
                [("name", name.into()), ("classes", classes.into())],
            ),
        }
    }
}

pub fn run(Arguments { file, choice, lang }: &Arguments) -> CommandResult {
    let (list, classes) = choice.read(file).map_err(|error| error.describe(*lang))?;
    for class in classes {
        for pupil in class.pupils {
            say(format_args!("{}\t{}", class.name, pupil.name.as_str()));
        }
    }
    tell_left_out(&list, lang.texts());
    Ok(())
}

pub fn tell_left_out(list: &ClassList, texts: &Texts) {
    for (line, text) in list.left_out() {
        eprintln!(
            "{}",
            texts.with(
                "list-left-out",
                [("line", line.into()), ("text", (&text).into())]
            )
        );
    }
}

impl Choice {
    /// Works as [`Self::read`] does, but takes several classes only if that was asked for.
    pub fn read_one(&self, file: &Path) -> Result<(ClassList, Vec<ListedClass>), FileError> {
        let (list, classes) = self.read(file)?;
        if classes.len() > 1 && self.class.is_none() {
            return Err(FileError::new(Question::WhichClass(names_of(&classes))).in_file(file));
        }
        Ok((list, classes))
    }

    fn read(&self, file: &Path) -> Result<(ClassList, Vec<ListedClass>), FileError> {
        let mut list = ClassList::load(file)?;
        let classes = self
            .set_columns(&mut list)
            .and_then(|()| self.pick(list.classes()?));
        Ok((list, classes.map_err(|error| error.in_file(file))?))
    }

    fn set_columns(&self, list: &mut ClassList) -> Result<(), FileError> {
        let columns = Vec::from_iter(self.columns.iter().map(|number| number.get() - 1));
        if let Some(empty) = columns
            .iter()
            .find(|&&column| list.rows().all(|(_, row)| row.cell(column).is_empty()))
        {
            return Err(FileError::new(Question::NoSuchColumn(empty + 1)));
        }
        if !columns.is_empty() {
            list.set_name_columns(&columns);
        }
        let Some(row) = list.unsure_row() else {
            return Ok(());
        };
        let cells = row
            .filled()
            .map(|column| format!("{} {}", column + 1, Excerpt::from(row.cell(column))));
        Err(FileError::new(Question::WhichColumns(short_list(cells))).at_line(row.line))
    }

    fn pick(&self, mut classes: Vec<ListedClass>) -> Result<Vec<ListedClass>, FileError> {
        if classes.is_empty() {
            return Err(FileError::new(ListFault::NoNames));
        }
        let Some(wanted) = self
            .class
            .as_deref()
            .filter(|name| !name.eq_ignore_ascii_case("all"))
        else {
            return Ok(classes);
        };
        let found = labels(&classes).position(|label| class_name::is_same(&label, wanted));
        let at = found.ok_or_else(|| {
            FileError::new(Question::NoSuchClass(wanted.into(), names_of(&classes)))
        })?;
        Ok(vec![classes.swap_remove(at)])
    }
}

fn labels(classes: &[ListedClass]) -> impl Iterator<Item = String> {
    (1..).zip(classes).map(|(number, class)| {
        if class.name.is_empty() {
            format!("{number}")
        } else {
            class.name.clone()
        }
    })
}

fn names_of(classes: &[ListedClass]) -> String {
    short_list(labels(classes).map(|label| Excerpt::from(label).to_string()))
}

/// The advice that follows the list must still fit into the message.
fn short_list(items: impl Iterator<Item = String>) -> String {
    const MOST_BYTES: usize = 400;
    keep_start(&Vec::from_iter(items).join(", "), MOST_BYTES)
}
