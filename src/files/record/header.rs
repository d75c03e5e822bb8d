//! The tags at the top of a record, read without touching its moves.

use std::time::Duration;

use chrono::{Datelike, NaiveDate, NaiveDateTime, NaiveTime};

use super::tags::{CUSTOM_GAME, NAMES, SWAPPED_COLOURS, Score, TERMINATIONS, Tag};
use super::tokens::{Kind, Tokens};
use super::{Clock, FORMAT, RecordFault, Seat};
use crate::engine::Level;
use crate::files::text::plain_word;
use crate::files::{Cause, FileError, rules_file, spelling};
use crate::rules::{ByPlayer, Outcome, Player, Reason, Ruleset, fold};

/// A thousand hours: more than any game needs, and far from overflowing.
const MOST_SECONDS: f64 = 3_600_000.0;

/// A value with the line that it came from.
pub(super) struct Stated<T> {
    pub value: T,
    pub line: usize,
}

pub(in crate::files) struct Header {
    pub rules: Option<Ruleset>,
    pub seats: ByPlayer<Seat>,
    pub date: Option<NaiveDateTime>,
    pub(super) position: Option<Stated<String>>,
    pub(super) result: Option<Stated<Score>>,
    pub(super) termination: Option<Stated<Reason>>,
    pub(super) colours_swapped: bool,
    pub(super) clock: Option<Clock>,
    pub(super) other_tags: Vec<(String, String)>,
    pub(super) has_tags: bool,
}

impl Header {
    /// Reads the tags of text whose lines end in line feeds.
    pub fn parse(source: &str) -> Result<Self, FileError> {
        let mut tags = Tags::collect(source)?;
        let has_tags = !tags.known.is_empty();
        let seats = ByPlayer([tags.seat(Player::One)?, tags.seat(Player::Two)?]);
        Ok(Self {
            rules: tags.rules()?,
            seats,
            date: tags.date(),
            position: tags.take(Tag::Position),
            result: tags.read(Tag::Result, Score::read)?,
            termination: tags.read_or_keep(Tag::Termination, termination),
            colours_swapped: tags.read(Tag::Colours, colours_swapped)?.is_some_and(|stated| stated.value),
            clock: tags.clock()?,
            other_tags: tags.into_others(),
            has_tags,
        })
    }

    /// What the `Result` tag says, if there is one.
    pub fn outcome(&self) -> Option<Option<Outcome>> {
        self.result.as_ref().map(|stated| stated.value.0)
    }
}

/// The tags as text. Reading a known one takes it out, and whatever is left is kept unread.
#[derive(Default)]
struct Tags {
    known: Vec<(Tag, Stated<String>)>,
    others: Vec<(String, String)>,
}

impl Tags {
    fn collect(source: &str) -> Result<Self, FileError> {
        let (mut tags, mut tokens) = (Self::default(), Tokens::new(source));
        // A newer format may well have tags that look like slips to us, so its own error comes first.
        let mut first_fault = None;
        while let Some(token) = tokens.next()? {
            match token.kind {
                Kind::Tag { name, value } => {
                    if Tag::named(&name) == Some(Tag::Format) {
                        check_format(&value).map_err(|cause| FileError::new(cause).at_line(token.line))?;
                    }
                    if first_fault.is_none() {
                        let added = tags.add(name, Stated { value, line: token.line });
                        first_fault = added.err().map(|fault| FileError::new(fault).at_line(token.line));
                    }
                }
                Kind::Comment(_) => {}
                _ => break,
            }
        }
        first_fault.map_or(Ok(tags), Err)
    }

    fn add(&mut self, name: String, stated: Stated<String>) -> Result<(), RecordFault> {
        match Tag::named(&name) {
            Some(tag) if self.known.iter().any(|(known, _)| *known == tag) => Err(RecordFault::RepeatedTag(tag)),
            Some(tag) => {
                self.known.push((tag, stated));
                Ok(())
            }
            None => match spelling::closest(&name, &NAMES.map(|(name, _)| name)) {
                Some(meant) => Err(RecordFault::MisspeltTag(name.as_str().into(), meant)),
                None => {
                    self.others.push((name, stated.value));
                    Ok(())
                }
            },
        }
    }

    fn take(&mut self, tag: Tag) -> Option<Stated<String>> {
        let index = self.known.iter().position(|(known, _)| *known == tag)?;
        Some(self.known.remove(index).1)
    }

    /// For a tag that bears on play: a value that cannot be read is an error.
    fn read<T>(&mut self, tag: Tag, read: impl Fn(&str) -> Option<T>) -> Result<Option<Stated<T>>, FileError> {
        let Some(Stated { value, line }) = self.take(tag) else { return Ok(None) };
        match read(&fold(&plain_word(&value))) {
            Some(value) => Ok(Some(Stated { value, line })),
            None => Err(FileError::new(RecordFault::BadValue(tag, value.as_str().into())).at_line(line)),
        }
    }

    /// For a tag that only informs: a value that cannot be read is kept as it is.
    fn read_or_keep<T>(&mut self, tag: Tag, read: impl Fn(&str) -> Option<T>) -> Option<Stated<T>> {
        let (_, stated) = self.known.iter().find(|(known, _)| *known == tag)?;
        let value = read(&fold(&plain_word(&stated.value)))?;
        self.take(tag).map(|stated| Stated { value, line: stated.line })
    }

    fn into_others(mut self) -> Vec<(String, String)> {
        self.take(Tag::Format);
        self.others.extend(self.known.into_iter().map(|(tag, stated)| (tag.to_string(), stated.value)));
        self.others
    }

    /// A `Game` tag is only ever an id: a record from a stranger must not make us open a file.
    fn rules(&mut self) -> Result<Option<Ruleset>, FileError> {
        let carried = self.take(Tag::Rules).map(|Stated { value, line }| {
            rules_file::parse(&value).map_err(|error| error.in_field(&Tag::Rules.to_string()).at_line(line))
        });
        let carried = carried.transpose()?;
        let Some(Stated { value: id, line }) = self.take(Tag::Game) else { return Ok(carried) };
        let is_custom = fold(&plain_word(&id)) == CUSTOM_GAME;
        let cause = match (rules_file::built_in(&id), carried) {
            (Some(named), None) => return Ok(Some(named)),
            (Some(named), Some(carried)) if named.kind() == carried.kind() => return Ok(Some(carried)),
            (Some(_), Some(_)) => RecordFault::TagsDisagree(Tag::Game, Tag::Rules).into(),
            (None, Some(carried)) if is_custom => return Ok(Some(carried)),
            (None, None) if is_custom => RecordFault::MissingTag(Tag::Game, Tag::Rules).into(),
            (None, _) => Cause::UnknownGame(id.as_str().into()),
        };
        Err(FileError::new(cause).at_line(line))
    }

    fn seat(&mut self, player: Player) -> Result<Seat, FileError> {
        let computer = self.read(Tag::Level(player), |text| Level::new(text.parse().ok()?))?;
        let name = self.take(Tag::Name(player)).map(|stated| stated.value).unwrap_or_default();
        Ok(Seat { name, computer: computer.map(|stated| stated.value) })
    }

    fn date(&mut self) -> Option<NaiveDateTime> {
        let day = self.read_or_keep(Tag::Date, day)?.value;
        Some(day.and_time(self.read_or_keep(Tag::Time, time_of_day).map_or(NaiveTime::MIN, |stated| stated.value)))
    }

    fn clock(&mut self) -> Result<Option<Clock>, FileError> {
        let control = self.read(Tag::TimeControl, time_control)?.and_then(|stated| stated.value);
        let mut clock = control.map(|(base, increment)| Clock { base, increment, left: ByPlayer([base; 2]) });
        for player in Player::BOTH {
            if let Some(Stated { value, line }) = self.read(Tag::Clock(player), seconds)? {
                let missing = RecordFault::MissingTag(Tag::Clock(player), Tag::TimeControl);
                clock.as_mut().ok_or(FileError::new(missing).at_line(line))?.left[player] = value;
            }
        }
        Ok(clock)
    }
}

fn check_format(value: &str) -> Result<(), Cause> {
    match plain_word(value).parse::<f64>() {
        Ok(format) if format == FORMAT.into() => Ok(()),
        Ok(format) if format > FORMAT.into() => Err(Cause::NewerFormat(value.into())),
        _ => Err(RecordFault::BadValue(Tag::Format, value.into()).into()),
    }
}

fn termination(text: &str) -> Option<Reason> {
    TERMINATIONS.iter().find(|(name, _)| *name == text).map(|&(_, reason)| reason)
}

fn colours_swapped(text: &str) -> Option<bool> {
    matches!(text, SWAPPED_COLOURS | "normal").then_some(text == SWAPPED_COLOURS)
}

/// Year first, or day first with dots as in Turkey. `01/02/2026` could be either of two days, so it is not read.
fn day(text: &str) -> Option<NaiveDate> {
    let layouts = ["%Y.%m.%d", "%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y"];
    let mut readings = layouts.iter().filter_map(|layout| NaiveDate::parse_from_str(text, layout).ok());
    readings.find(|day| (1000..=9999).contains(&day.year()))
}

fn time_of_day(text: &str) -> Option<NaiveTime> {
    ["%H:%M:%S", "%H:%M"].iter().find_map(|layout| NaiveTime::parse_from_str(text, layout).ok())
}

/// The base time and the increment, or none where PGN's `-` and `?` say so.
fn time_control(text: &str) -> Option<Option<(Duration, Duration)>> {
    if matches!(text, "-" | "?") {
        return Some(None);
    }
    let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
    Some(Some((seconds(base)?, seconds(increment)?)))
}

fn seconds(text: &str) -> Option<Duration> {
    let seconds = text.trim().parse::<f64>().ok().filter(|seconds| (0.0..=MOST_SECONDS).contains(seconds))?;
    Some(Duration::from_millis((seconds * 1000.0).round() as u64))
}
