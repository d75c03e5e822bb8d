//! What went wrong with a file, and where, in one short line of any language.

use std::any::Any;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fluent_bundle::FluentValue;

use crate::text::{Language, Texts, is_invisible};

/// Together these keep a whole message under 1,000 bytes, whatever the file and its name hold.
const MAX_PATH_BYTES: usize = 280;
const MAX_CAUSE_BYTES: usize = 680;
const MAX_EXCERPT_CHARS: usize = 48;

#[derive(Clone, Debug, PartialEq)]
pub struct FileError {
    pub path: Option<PathBuf>,
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    NotFound,
    Forbidden,
    DiskFull,
    /// Another program holds it open.
    InUse,
    /// The home that it lies in has gone, though it was there before.
    Away,
    /// A new file would replace it.
    Exists,
    /// What is being written is made from this very file.
    IsInput,
    /// A folder, a pipe or a device.
    NotAFile,
    /// Any other failure, in the operating system's own words.
    System(String),
    TooLarge,
    NotText,
    Empty,
    NewerFormat(Excerpt),

    /// A fault that only one kind of file can have.
    Content(ContentFault),
    /// A cause that belongs to one field.
    InField(Excerpt, Box<Cause>),
    /// The damaged file was kept under this other name.
    SetAside(Excerpt, Box<Cause>),
    /// The file stays as it is, and its last good version is in use.
    LastGood(Box<Cause>),
}

/// What can be wrong with the contents of one kind of file. Each kind defines its own.
pub trait Fault: Any + fmt::Debug + Send + Sync {
    fn describe(&self, texts: &Texts) -> String;
}

#[derive(Clone, Debug)]
pub struct ContentFault(Arc<dyn Fault>);

impl PartialEq for ContentFault {
    fn eq(&self, other: &Self) -> bool {
        let texts = Language::English.texts();
        self.0.describe(texts) == other.0.describe(texts)
    }
}

impl<F: Fault> From<F> for Cause {
    fn from(fault: F) -> Self {
        Self::Content(ContentFault(Arc::new(fault)))
    }
}

impl FileError {
    pub fn new(cause: impl Into<Cause>) -> Self {
        Self {
            path: None,
            line: None,
            cause: cause.into(),
        }
    }

    /// Names the file, unless the fault already lies in one that it refers to.
    pub fn in_file(mut self, path: &Path) -> Self {
        self.path.get_or_insert_with(|| path.to_owned());
        self
    }

    pub fn at_line(self, line: impl Into<Option<usize>>) -> Self {
        Self {
            line: line.into(),
            ..self
        }
    }

    pub fn in_field(self, field: &str) -> Self {
        Self {
            cause: Cause::InField(field.into(), Box::new(self.cause)),
            ..self
        }
    }

    pub fn with_last_good(self) -> Self {
        Self {
            cause: Cause::LastGood(Box::new(self.cause)),
            ..self
        }
    }

    /// Returns the fault in the file's contents, if it is of this type.
    pub fn fault<F: Fault>(&self) -> Option<&F> {
        match &self.cause {
            Cause::Content(fault) => (&*fault.0 as &dyn Any).downcast_ref(),
            _ => None,
        }
    }

    /// Tests if the fault lies in what the file holds, and not in the way to it or in its version.
    pub fn is_damage(&self) -> bool {
        matches!(
            self.cause,
            Cause::TooLarge
                | Cause::NotText
                | Cause::Empty
                | Cause::Content(_)
                | Cause::InField(..)
        )
    }

    /// Tests if the fault is that file's own, and not that of a folder which cannot be reached at all.
    pub fn lies_with(&self, file: &Path) -> bool {
        self.is_damage() || file.exists()
    }

    /// The file, the line and the cause, on one line.
    pub fn describe(&self, language: Language) -> String {
        let texts = language.texts();
        let path = self
            .path
            .as_ref()
            .map(|path| keep_end(&printable(&path.to_string_lossy()), MAX_PATH_BYTES));
        let line = self
            .line
            .map(|line| texts.with("file-line", [("line", line.into())]));
        let cause = keep_start(&printable(&self.cause.describe(texts)), MAX_CAUSE_BYTES);
        [path, line, Some(cause)]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(": ")
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Language::English))
    }
}

impl std::error::Error for FileError {}

impl Cause {
    fn describe(&self, texts: &Texts) -> String {
        match self {
            Self::NotFound => texts.get("file-not-found"),
            Self::Forbidden => texts.get("file-forbidden"),
            Self::DiskFull => texts.get("file-disk-full"),
            Self::InUse => texts.get("file-in-use"),
            Self::Away => texts.get("file-away"),
            Self::Exists => texts.get("file-exists"),
            Self::IsInput => texts.get("file-is-input"),
            Self::NotAFile => texts.get("file-not-a-file"),
            Self::System(words) => texts.with("file-system", [("report", words.into())]),
            Self::TooLarge => texts.get("file-too-large"),
            Self::NotText => texts.get("file-not-text"),
            Self::Empty => texts.get("file-empty"),
            Self::NewerFormat(format) => {
                texts.with("file-newer-format", [("format", format.into())])
            }

            Self::Content(fault) => fault.0.describe(texts),
            Self::InField(field, cause) => {
                let cause = cause.describe(texts);
                texts.with(
                    "file-in-field",
                    [("field", field.into()), ("cause", cause.into())],
                )
            }
            Self::LastGood(cause) => {
                texts.with("file-last-good", [("cause", cause.describe(texts).into())])
            }
            Self::SetAside(name, cause) => {
                let cause = cause.describe(texts);
                texts.with(
                    "file-set-aside",
                    [("cause", cause.into()), ("name", name.into())],
                )
            }
        }
    }
}

/// The start of some offending text, short enough to quote. It displays between backticks, on one
/// line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(Box<str>);

impl Excerpt {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        match text.char_indices().nth(MAX_EXCERPT_CHARS) {
            Some((end, _)) => Self(format!("{}…", &text[..end]).into()),
            None => Self(text.into()),
        }
    }
}

impl From<String> for Excerpt {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", printable(&self.0))
    }
}

impl From<&Excerpt> for FluentValue<'_> {
    fn from(excerpt: &Excerpt) -> Self {
        excerpt.to_string().into()
    }
}

/// Spells out the characters that cannot be seen, or that would break the line or command a
/// terminal.
fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || is_invisible(c) || (c.is_whitespace() && c != ' ') {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Cuts a text that is longer than this, and ends it with an ellipsis.
pub(crate) fn keep_start(text: &str, bytes: usize) -> String {
    if text.len() <= bytes {
        text.to_owned()
    } else {
        format!("{}…", &text[..text.floor_char_boundary(bytes)])
    }
}

fn keep_end(text: &str, bytes: usize) -> String {
    if text.len() <= bytes {
        text.to_owned()
    } else {
        format!("…{}", &text[text.ceil_char_boundary(text.len() - bytes)..])
    }
}
