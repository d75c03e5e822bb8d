//! The tags of a record as text. Using one takes it out, and whatever is left is kept unread.

use super::tags::Tag;
use super::tokens::{Kind, Tokens};
use super::{FORMAT, RecordFault, foreign};
use crate::rules::fold;
use crate::storage::{Cause, FileError};
use crate::text::{plain_word, spelling};

/// A value with the line that it came from.
#[derive(Clone)]
pub(super) struct Stated<T> {
    pub value: T,
    pub line: usize,
}

/// The tags whose loss would put the moves on another board.
const BOARD_TAGS: [&str; 4] = ["Game", "Rules", "Position", "FEN"];

struct Entry {
    name: String,
    known: Option<Tag>,
    stated: Stated<String>,
}

#[derive(Default)]
pub(super) struct TagList {
    entries: Vec<Entry>,
    /// The first value that [`TagList::read`] had to leave.
    pub unread_value: Option<FileError>,
}

impl TagList {
    pub(super) fn collect(source: &str) -> Result<Self, FileError> {
        let (mut entries, mut tokens) = (Vec::new(), Tokens::new(source));
        while let Some(token) = tokens.next()? {
            match token.kind {
                Kind::Tag { name, value } => {
                    let known = Tag::named(&name);
                    // A newer format may well have tags that look like slips to us, so its own
                    // error comes first.
                    if known == Some(Tag::Format) && is_newer_format(&value) {
                        return Err(FileError::new(Cause::NewerFormat(value.as_str().into()))
                            .at_line(token.line));
                    }
                    entries.push(Entry {
                        name,
                        known,
                        stated: Stated {
                            value,
                            line: token.line,
                        },
                    });
                }
                Kind::Comment(_) | Kind::Mark(_) => {}
                _ => break,
            }
        }
        Ok(Self {
            entries: checked(entries)?,
            unread_value: None,
        })
    }

    pub(super) fn has_known_tags(&self) -> bool {
        self.entries.iter().any(|entry| entry.known.is_some())
    }

    pub(super) fn get(&self, tag: Tag) -> Option<&Stated<String>> {
        self.entries
            .iter()
            .find(|entry| entry.known == Some(tag))
            .map(|entry| &entry.stated)
    }

    pub(super) fn take(&mut self, tag: Tag) -> Option<Stated<String>> {
        let index = self
            .entries
            .iter()
            .position(|entry| entry.known == Some(tag))?;
        Some(self.entries.remove(index).stated)
    }

    /// Takes a tag if its value can be read. Other programs use the same names, so any other value
    /// is left as it is.
    pub(super) fn read_if_possible<T>(
        &mut self,
        tag: Tag,
        read: impl Fn(&str) -> Option<T>,
    ) -> Option<Stated<T>> {
        let value = read(&fold(&plain_word(&self.get(tag)?.value)))?;
        self.take(tag).map(|stated| Stated {
            value,
            line: stated.line,
        })
    }

    /// The same for a tag that bears on play, noting a value that cannot be read.
    pub(super) fn read<T>(
        &mut self,
        tag: Tag,
        read: impl Fn(&str) -> Option<T>,
    ) -> Option<Stated<T>> {
        let stated = self.read_if_possible(tag, read);
        self.note_unread(tag, |value| RecordFault::BadValue(tag, value.into()));
        stated
    }

    /// Notes why a tag is left, if it is.
    pub(super) fn note_unread(&mut self, tag: Tag, fault: impl FnOnce(&str) -> RecordFault) {
        if let (None, Some(Stated { value, line })) = (&self.unread_value, self.get(tag)) {
            self.unread_value = Some(FileError::new(fault(value)).at_line(*line));
        }
    }

    /// Takes the first of another program's tags that has one of these keys and a value that can be
    /// read.
    pub(super) fn read_foreign<T>(
        &mut self,
        keys: &[&str],
        read: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let mut named = self
            .entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| entry.is_among(keys));
        let (index, value) =
            named.find_map(|(index, entry)| Some((index, read(&entry.stated.value)?)))?;
        self.entries.remove(index);
        Some(value)
    }

    pub(super) fn into_unused(self) -> Vec<(String, String)> {
        self.entries
            .into_iter()
            .map(|entry| (entry.name, entry.stated.value))
            .collect()
    }
}

impl Entry {
    fn is_among(&self, keys: &[&str]) -> bool {
        keys.contains(&foreign::key(&self.name).as_str())
    }

    /// The tag that this one was meant to be, if its name is a near miss and its value is of that
    /// tag's kind.
    fn slip_for(&self) -> Option<&'static str> {
        let (meant, value) = (
            spelling::closest(&self.name, &BOARD_TAGS)?,
            &self.stated.value,
        );
        let suits = match Tag::named(meant)? {
            Tag::Game => foreign::game_named(value).is_some(),
            Tag::Rules => looks_like_rules(value),
            _ => value.contains('/') && value.split_whitespace().count() >= 3,
        };
        (suits && !self.is_among(foreign::GAME_TAGS)).then_some(meant)
    }
}

/// The entries without exact repeats of known tags, or the first fault among them.
fn checked(entries: Vec<Entry>) -> Result<Vec<Entry>, FileError> {
    let (mut kept, mut seen) = (Vec::new(), Vec::<(Tag, String)>::new());
    for entry in entries {
        let refuse = |fault: RecordFault| Err(FileError::new(fault).at_line(entry.stated.line));
        if let Some(tag) = entry.known {
            match seen.iter().find(|(earlier, _)| *earlier == tag) {
                Some((_, value)) if *value == entry.stated.value => continue,
                Some(_) => return refuse(RecordFault::RepeatedTag(tag)),
                None => seen.push((tag, entry.stated.value.clone())),
            }
        } else if let Some(meant) = entry.slip_for() {
            return refuse(RecordFault::MisspeltTag(entry.name.as_str().into(), meant));
        }
        kept.push(entry);
    }
    Ok(kept)
}

fn is_newer_format(value: &str) -> bool {
    plain_word(value)
        .parse::<f64>()
        .is_ok_and(|format| format > FORMAT.into())
}

/// Whether a value is meant as a rules file, sound or not, rather than as words such as "Standard
/// (2 players)".
pub(super) fn looks_like_rules(value: &str) -> bool {
    value
        .trim()
        .split_once('(')
        .is_some_and(|(name, fields)| !name.contains(' ') || fields.contains(':'))
}
