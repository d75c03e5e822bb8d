//! A player's log, `players/ID.log`: a line for the format, and then a line for each fact.

use std::collections::BTreeMap;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::fact::FactId;
use super::{Event, Fact, Progress};
use crate::record::GameId;
use crate::storage::versioned::{Format, Versioned};
use crate::storage::{Cause, FileError, last_good, ron_text, text_file, versioned};

/// This holds about 100,000 games.
const MAX_BYTES: usize = 64 << 20;

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Log", deny_unknown_fields)]
struct Header {
    format: Format<Self>,
}

impl Versioned for Header {
    const FORMAT: u32 = 1;
}

#[derive(Clone, Debug, Default)]
pub struct Log {
    facts: BTreeMap<FactId, Fact>,
    /// These are among `facts`, but not yet in the file.
    unsaved: Vec<Fact>,
    /// The length and the hash of the text that has been read, so that only new lines are parsed.
    read_text: (usize, u64),
    /// Why the file, or one of its lines, cannot be read.
    pub fault: Option<FileError>,
    progress: OnceLock<Progress>,
}

impl Log {
    pub fn facts(&self) -> impl DoubleEndedIterator<Item = &Fact> + Clone {
        self.facts.values()
    }

    pub fn progress(&self) -> &Progress {
        self.progress.get_or_init(|| Progress::of(self.facts()))
    }

    /// Counts the games that were begun before that one.
    pub fn game_number(&self, game: GameId) -> Option<usize> {
        let mut begun = self
            .facts()
            .filter(|fact| matches!(fact.event, Event::Began(..)));
        begun.position(|fact| matches!(fact.event, Event::Began(id, _) if id == game))
    }

    pub fn add(&mut self, event: Event) {
        self.merge(Fact::new(event, self.facts.keys().next_back().copied()));
    }

    /// Adds a fact, unless the log has it already. Returns whether it was news.
    pub fn merge(&mut self, mut fact: Fact) -> bool {
        match (
            self.facts.get(&fact.id).map(|known| &known.event),
            &mut fact.event,
        ) {
            (None, _) => {}
            // Two openings of one size have one id. In the file, the later line counts.
            (Some(Event::Opening(known)), Event::Opening(other)) => {
                other.join(known);
                if other == known {
                    return false;
                }
            }
            _ => return false,
        }
        self.facts.insert(fact.id, fact.clone());
        self.unsaved.push(fact);
        self.progress.take();
        true
    }

    /// Reads a whole log that has come from elsewhere, and refuses it for any fault.
    pub(super) fn parse(text: &str) -> Result<Vec<Fact>, FileError> {
        let mut lines = (1..).zip(text.lines());
        versioned::parse::<Header>(lines.next().map_or("", |(_, header)| header))?;
        let facts = lines.filter(|(_, line)| !line.trim().is_empty());
        facts
            .map(|(number, line)| ron_text::parse(line).map_err(|fault| fault.at_line(number)))
            .collect()
    }

    pub(super) fn write<'a>(facts: impl Iterator<Item = &'a Fact>) -> String {
        line(&Header::default()) + &String::from_iter(facts.map(line))
    }

    /// An opening alone is no reason to write, since the older file still holds it.
    pub(super) fn has_unsaved_changes(&self) -> bool {
        self.unsaved
            .iter()
            .any(|fact| !matches!(fact.event, Event::Opening(_)))
    }

    /// Takes in what other windows have written. Returns the file's text.
    pub(super) fn reload(&mut self, path: &Path) -> Result<String, FileError> {
        let text = read_text(path).inspect_err(|fault| self.fault = Some(fault.clone()))?;
        let (mut known, hash) = self.read_text;
        if self.fault.is_some() || text.get(..known).map(hash_of) != Some(hash) {
            self.facts = self
                .unsaved
                .iter()
                .map(|fact| (fact.id, fact.clone()))
                .collect();
            (known, self.fault) = (0, None);
            self.progress.take();
        }
        let lines = (1..)
            .zip(text.lines())
            .skip(text[..known].lines().count().max(1));
        // A damaged line stays in the file for somebody to mend, and the others still count.
        for (number, line) in lines.filter(|(_, line)| !line.trim().is_empty()) {
            match ron_text::parse::<Fact>(line) {
                Ok(fact) => {
                    self.unsaved.retain(|own| own.id != fact.id);
                    self.facts.insert(fact.id, fact);
                    self.progress.take();
                }
                Err(fault) => {
                    _ = self
                        .fault
                        .get_or_insert(fault.in_file(path).at_line(number))
                }
            }
        }
        // What the damage has cost is still in the last good version, which the next save replaces.
        if self.fault.is_some()
            && let Some(good) = last_good::read(path)
        {
            good.lines()
                .filter_map(|line| ron_text::parse(line).ok())
                .for_each(|fact| _ = self.merge(fact));
        }
        self.read_text = (text.len(), hash_of(&text));
        Ok(text)
    }

    /// Adds the unsaved facts to the file. The caller holds the player's lock.
    pub(super) fn save(&mut self, path: &Path) -> Result<(), FileError> {
        let mut text = self.reload(path)?;
        if self.unsaved.is_empty() && path.exists() {
            return Ok(());
        }
        text.extend(self.unsaved.iter().map(line));
        if text.len() > MAX_BYTES {
            return Err(FileError::new(Cause::TooLarge).in_file(path));
        }
        last_good::write(path, &text)?;
        self.unsaved.clear();
        self.read_text = (text.len(), hash_of(&text));
        Ok(())
    }

    /// Writes the file anew without these facts. The caller holds the player's lock.
    pub(super) fn remove(&mut self, facts: &[Fact], path: &Path) -> Result<(), FileError> {
        self.reload(path)?;
        let mut kept = self.facts.clone();
        facts.iter().for_each(|fact| _ = kept.remove(&fact.id));
        last_good::write(path, &Self::write(kept.values()))?;
        *self = Self::default();
        self.reload(path).map(drop)
    }
}

/// Returns the whole lines of a log whose format is known. A missing file is an empty log.
fn read_text(path: &Path) -> Result<String, FileError> {
    let check = |text: String| {
        let header = text.lines().next().unwrap_or_default();
        versioned::parse::<Header>(header).map(|_| text)
    };
    let mut text = match text_file::read_up_to(path, MAX_BYTES).and_then(check) {
        Err(fault) if fault.cause == Cause::NotFound => line(&Header::default()),
        read => read.or_else(|fault| last_good::restore(path, fault, |text| check(text.into())))?,
    };
    if !text.ends_with('\n') {
        text.push('\n');
    }
    Ok(text)
}

fn line(value: &impl Serialize) -> String {
    ron_text::write_compactly(value) + "\n"
}

fn hash_of(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}
