//! Finds a pupil's names in any text, in any letter case, and leaves other people's alone.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::players::ERASED_NAME;
use crate::record::{ProfileId, Record};
use crate::school::tournaments::Tournament;
use crate::storage::ron_text;

pub struct Names {
    ids: BTreeSet<ProfileId>,
    erased: BTreeSet<String>,
    /// They may be the same as an erased one, or contain one.
    pub staying: Vec<String>,
}

impl Names {
    pub fn new(ids: BTreeSet<ProfileId>) -> Self {
        Self {
            ids,
            erased: BTreeSet::new(),
            staying: Vec::new(),
        }
    }

    pub fn add(&mut self, names: impl IntoIterator<Item = String>) {
        self.erased.extend(
            names
                .into_iter()
                .filter(|name| !name.is_empty() && name != ERASED_NAME),
        );
    }

    /// Notes the names that they have in a record or a tournament, since they may have been renamed.
    pub fn learn_from(&mut self, text: &str) {
        self.add(self.unseat(text).into_iter().flat_map(|(_, names)| names));
    }

    pub fn is_mentioned_in(&self, text: &str) -> bool {
        self.ids.iter().any(|id| text.contains(&id.to_string()))
    }

    pub fn clean(&self, text: &str) -> String {
        let Some((unseated, _)) = self.unseat(text) else {
            let is_damaged = text.contains("Competitor") || text.starts_with('[');
            return self.remove_from(text, is_damaged && self.is_mentioned_in(text));
        };
        // A name of one word may be one that the format uses itself.
        let thorough = self.remove_from(&unseated, true);
        match self.unseat(&thorough) {
            Some(_) => thorough,
            None => self.remove_from(&unseated, false),
        }
    }

    /// Returns a tournament or a record of theirs with their seats nameless, and the names that those had.
    fn unseat(&self, text: &str) -> Option<(String, Vec<String>)> {
        self.is_mentioned_in(text).then_some(())?;
        let is_erased =
            |profile: Option<ProfileId>| profile.is_some_and(|id| self.ids.contains(&id));
        if let Ok(mut tournament) = Tournament::parse(text) {
            let erased = tournament
                .players()
                .iter()
                .filter(|player| is_erased(player.profile));
            let names = erased.map(|player| player.name.clone().into()).collect();
            tournament.erase_names(&self.ids);
            return Some((ron_text::write(&tournament), names));
        }
        let mut record = Record::parse(text, None).ok()?;
        let erased = record
            .seats
            .0
            .iter_mut()
            .filter(|seat| is_erased(seat.profile));
        let names = erased.map(|seat| std::mem::take(&mut seat.name)).collect();
        Some((record.to_string(), names))
    }

    /// A name of one word may be a common word too, so it goes only from a text that `is_theirs`.
    fn remove_from(&self, text: &str, is_theirs: bool) -> String {
        let wanted = self
            .erased
            .iter()
            .filter(|name| is_theirs || name.contains(' '));
        // A file of RON has a backslash before a quote or an apostrophe.
        let spellings = wanted.flat_map(|name| [name.clone(), name.escape_debug().to_string()]);
        let mut found = Vec::from_iter(spellings.flat_map(|name| places(text, &name)));
        if !found.is_empty() {
            let kept = Vec::from_iter(self.staying.iter().flat_map(|name| places(text, name)));
            found.retain(|place| {
                !kept
                    .iter()
                    .any(|other| other.start <= place.start && place.end <= other.end)
            });
        }
        found.sort_by_key(|place| place.start);
        let (mut rest, mut done) = (String::new(), 0);
        for place in found {
            if place.start >= done {
                rest.extend([&text[done..place.start], ERASED_NAME]);
            }
            done = done.max(place.end);
        }
        rest + &text[done..]
    }
}

/// Where the name stands as whole words, which any white space may part.
fn places(text: &str, name: &str) -> Vec<Range<usize>> {
    let starts = text.char_indices().map(|(at, _)| at);
    let found = starts.filter_map(|start| {
        let mut rest = &text[start..];
        for wanted in name.chars() {
            rest = match wanted {
                ' ' => rest.strip_prefix(char::is_whitespace)?.trim_start(),
                _ => rest.strip_prefix(|letter| folded(letter) == folded(wanted))?,
            };
        }
        let is_whole = !text[..start].ends_with(char::is_alphanumeric)
            && !rest.starts_with(char::is_alphanumeric);
        (is_whole && !name.is_empty()).then(|| start..text.len() - rest.len())
    });
    found.collect()
}

/// Turkish and English disagree on the capital of i, so all four count as one.
fn folded(letter: char) -> char {
    match letter {
        'ı' | 'İ' => 'i',
        _ => letter.to_lowercase().next().unwrap_or(letter),
    }
}
