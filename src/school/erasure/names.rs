//! Finds a pupil's names in any text, in any letter case, and leaves other people's alone.

use std::collections::BTreeSet;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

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

/// A tournament or a record with the erased players' seats nameless, and the names that its seats had.
struct Unseated {
    text: String,
    own: Vec<String>,
    others: Vec<String>,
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
        self.add(self.unseat(text).into_iter().flat_map(|found| found.own));
    }

    pub fn is_mentioned_in(&self, text: &str) -> bool {
        self.ids.iter().any(|id| text.contains(&id.to_string()))
    }

    pub fn clean(&self, text: &str) -> String {
        let Some(Unseated { text, others, .. }) = self.unseat(text) else {
            let is_damaged = text.contains("Competitor") || text.starts_with('[');
            return self.remove_from(text, is_damaged && self.is_mentioned_in(text), &[]);
        };
        // A single word may be one that the format uses itself.
        let thorough = self.remove_from(&text, true, &others);
        match self.unseat(&thorough) {
            Some(_) => thorough,
            None => self.remove_from(&text, false, &others),
        }
    }

    /// `None` for a text that is no tournament or record of theirs.
    fn unseat(&self, text: &str) -> Option<Unseated> {
        self.is_mentioned_in(text).then_some(())?;
        let is_erased =
            |profile: Option<ProfileId>| profile.is_some_and(|id| self.ids.contains(&id));
        let (text, seats) = if let Ok(mut tournament) = Tournament::parse(text) {
            let seats = Vec::from_iter(
                tournament
                    .players()
                    .iter()
                    .map(|one| (one.profile, one.name.clone().into())),
            );
            tournament.erase_names(&self.ids);
            (ron_text::write(&tournament), seats)
        } else {
            let mut record = Record::parse(text, None).ok()?;
            let seats = Vec::from(record.seats.0.clone().map(|seat| (seat.profile, seat.name)));
            record
                .seats
                .0
                .iter_mut()
                .filter(|seat| is_erased(seat.profile))
                .for_each(|seat| seat.name.clear());
            (record.to_string(), seats)
        };
        let (own, others): (Vec<_>, Vec<_>) = seats
            .into_iter()
            .partition(|(profile, _)| is_erased(*profile));
        let [own, others] =
            [own, others].map(|seats| seats.into_iter().map(|(_, name)| name).collect());
        Some(Unseated { text, own, others })
    }

    /// A single word of a name may be a common word too, so it goes only from a text that `is_theirs`.
    fn remove_from(&self, text: &str, is_theirs: bool, others: &[String]) -> String {
        let mut spellings = Vec::new();
        for name in &self.erased {
            if let Some((given, surname)) = name.rsplit_once(' ') {
                // A file of RON has a backslash before a quote or an apostrophe.
                spellings.extend([
                    name.clone(),
                    name.escape_debug().to_string(),
                    format!("{surname} {given}"),
                ]);
            }
            let words = name.split(' ').filter(|word| {
                is_theirs && word.chars().filter(|letter| letter.is_alphabetic()).count() > 2
            });
            spellings.extend(words.map(String::from));
        }
        let mut found = Vec::from_iter(spellings.iter().flat_map(|name| places(text, name)));
        if !found.is_empty() {
            let kept = Vec::from_iter(
                self.staying
                    .iter()
                    .chain(others)
                    .flat_map(|name| places(text, name)),
            );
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

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || "_-,".contains(letter)
}

/// Where the name stands as whole words.
fn places(text: &str, name: &str) -> Vec<Range<usize>> {
    let starts = text.char_indices().map(|(at, _)| at);
    let found = starts.filter_map(|start| {
        let mut rest = &text[start..];
        for wanted in name.chars() {
            rest = match wanted {
                ' ' => rest.strip_prefix(is_gap)?.trim_start_matches(is_gap),
                _ => rest.strip_prefix(|letter| folded(letter) == folded(wanted))?,
            };
        }
        let is_whole = !text[..start].ends_with(char::is_alphanumeric)
            && !rest.starts_with(char::is_alphanumeric);
        (is_whole && !name.is_empty()).then(|| start..text.len() - rest.len())
    });
    found.collect()
}

/// Without its case and its accent, as a name is often typed.
fn folded(letter: char) -> char {
    if letter.is_ascii() || letter == 'ı' {
        return letter.to_uppercase().next().unwrap_or(letter);
    }
    letter
        .nfd()
        .flat_map(char::to_uppercase)
        .next()
        .unwrap_or(letter)
}
