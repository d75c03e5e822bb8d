//! The tags at the top of a record, read without touching its moves.

use chrono::{NaiveDateTime, NaiveTime};

use super::tag_list::{Stated, TagList, looks_like_rules};
use super::tags::{CUSTOM_GAME, FLIPPED, HELPED, StatedResult, Tag};
use super::{
    Clock, FORMAT, ProfileId, RecordFault, Seat, StudyTags, TournamentBoard, foreign, values,
};
use crate::engine::{Level, Rating};
use crate::rules::{ByPlayer, Outcome, Player, Reason, Ruleset, fold};
use crate::rules_file;
use crate::rules_file::UnknownGame;
use crate::storage::{Cause, FileError};
use crate::text::plain_word;

pub struct Header {
    pub rules: Option<Ruleset>,
    pub seats: ByPlayer<Seat>,
    pub date: Option<NaiveDateTime>,
    pub study: Option<StudyTags>,
    pub(super) position: Option<Stated<String>>,
    pub(super) result: Option<Stated<StatedResult>>,
    pub(super) termination: Option<Stated<Reason>>,
    pub(super) colours_swapped: bool,
    pub(super) is_helped: bool,
    pub(super) sealed_id: Option<String>,
    pub board: Option<TournamentBoard>,
    pub(super) clock: Option<Clock>,
    pub(super) other_tags: Vec<(String, String)>,
    pub(super) has_known_tags: bool,
    pub(super) has_format: bool,
    /// Why the first known tag among `other_tags` that bears on play is not used.
    pub(super) unread_value: Option<FileError>,
}

impl Header {
    /// Reads the tags of text whose lines end in line feeds.
    pub fn parse(source: &str) -> Result<Self, FileError> {
        let mut tags = TagList::collect(source)?;
        let has_known_tags = tags.has_known_tags();
        let format = tags.read(Tag::Format, |text| {
            (text.parse() == Ok(f64::from(FORMAT))).then_some(())
        });
        let (rules, seats) = (
            rules(&mut tags)?,
            ByPlayer::from_fn(|player| seat(&mut tags, player)),
        );
        Ok(Self {
            has_known_tags: has_known_tags || rules.is_some() || seats != ByPlayer::default(),
            has_format: format.is_some(),
            rules,
            seats,
            study: study(&mut tags),
            date: date(&mut tags),
            position: tags
                .take(Tag::Position)
                .filter(|stated| !foreign::is_usual_start(&stated.value)),
            result: tags.read(Tag::Result, StatedResult::read),
            termination: tags.read_if_possible(Tag::Termination, values::termination),
            colours_swapped: tags
                .read(Tag::Colours, values::colours_swapped)
                .is_some_and(|stated| stated.value),
            is_helped: tags
                .read_if_possible(Tag::Helped, |text| (text == HELPED).then_some(()))
                .is_some(),
            sealed_id: tags
                .read_if_possible(Tag::GameId, |text| {
                    // Other programs use this tag for ids of their own.
                    let is_hex = |word: &str| {
                        word.len() == 16 && word.bytes().all(|byte| byte.is_ascii_hexdigit())
                    };
                    text.split_once(' ')
                        .filter(|(id, seal)| is_hex(id) && is_hex(seal))
                        .map(|_| text.to_owned())
                })
                .map(|stated| stated.value),
            board: tags
                .take(Tag::Board)
                .map(|stated| TournamentBoard(stated.value)),
            clock: clock(&mut tags),
            unread_value: tags.unread_value.take(),
            other_tags: tags.into_unused(),
        })
    }

    /// What the `Result` tag says, if there is one.
    pub fn outcome(&self) -> Option<Option<Outcome>> {
        self.result.as_ref().map(|stated| stated.value.0)
    }
}

/// A `Game` tag is only ever a name: a record from a stranger must not make us open a file.
fn rules(tags: &mut TagList) -> Result<Option<Ruleset>, FileError> {
    let is_custom = tags
        .get(Tag::Game)
        .is_some_and(|game| fold(&plain_word(&game.value)) == CUSTOM_GAME);
    let carried = carried_rules(tags, is_custom)?;
    let Some(Stated { value: name, line }) = tags.get(Tag::Game).cloned() else {
        return Ok(carried.or_else(|| tags.read_foreign(foreign::GAME_TAGS, foreign::game_named)));
    };
    let refuse = |cause: Cause| Err(FileError::new(cause).at_line(line));
    let rules = match (foreign::game_named(&name), carried) {
        (Some(named), None) => named,
        (Some(named), Some(carried)) if named.kind() == carried.kind() => carried,
        (Some(_), Some(_)) => {
            return refuse(RecordFault::TagsDisagree(Tag::Game, Tag::Rules).into());
        }
        (None, Some(carried)) if is_custom => carried,
        (None, None) if is_custom => {
            return refuse(RecordFault::MissingTag(Tag::Game, Tag::Rules).into());
        }
        (None, carried) => {
            // Other programs use this tag for a game's number or title, and name the rules
            // elsewhere.
            let named = tags.read_foreign(foreign::GAME_TAGS, foreign::game_named);
            if named.is_none() && name.contains(char::is_alphabetic) {
                return refuse(UnknownGame(name.as_str().into()).into());
            }
            return Ok(carried.or(named));
        }
    };
    tags.take(Tag::Game);
    Ok(Some(rules))
}

fn carried_rules(tags: &mut TagList, is_needed: bool) -> Result<Option<Ruleset>, FileError> {
    let Some(Stated { value, line }) = tags.get(Tag::Rules) else {
        return Ok(None);
    };
    match rules_file::parse(value) {
        Ok(rules) => {
            tags.take(Tag::Rules);
            Ok(Some(rules))
        }
        Err(error) if is_needed || looks_like_rules(value) => {
            Err(error.in_field(&Tag::Rules.to_string()).at_line(*line))
        }
        Err(_) => Ok(None),
    }
}

fn seat(tags: &mut TagList, player: Player) -> Seat {
    let computer = tags.read(Tag::Level(player), |text| Level::new(text.parse().ok()?));
    let own_name = tags
        .take(Tag::Name(player))
        .map(|stated| stated.value)
        .filter(|name| !name.is_empty());
    let foreign_name = |name: &str| (!foreign::is_blank(name)).then(|| name.to_owned());
    let name = own_name.or_else(|| tags.read_foreign(foreign::PLAYER_TAGS[player], foreign_name));
    let profile = tags.read_if_possible(Tag::Id(player), |text| ProfileId::read(text)?.named());
    let strength = tags.read_if_possible(Tag::Strength(player), |text| {
        computer.as_ref().and(text.parse().ok().map(Rating))
    });
    Seat {
        name: name.unwrap_or_default(),
        profile: profile.map(|stated| stated.value),
        computer: computer.map(|stated| stated.value),
        strength: strength.map(|stated| stated.value),
    }
}

fn study(tags: &mut TagList) -> Option<StudyTags> {
    let name = tags.take(Tag::Study)?.value;
    let side = tags.read_if_possible(Tag::Orientation, |text| {
        text.eq_ignore_ascii_case(FLIPPED).then_some(())
    });
    Some(StudyTags {
        name,
        is_flipped: side.is_some(),
    })
}

fn date(tags: &mut TagList) -> Option<NaiveDateTime> {
    let day = tags.read_if_possible(Tag::Date, values::day)?.value;
    let time = tags.read_if_possible(Tag::Time, values::time_of_day);
    Some(day.and_time(time.map_or(NaiveTime::MIN, |stated| stated.value)))
}

fn clock(tags: &mut TagList) -> Option<Clock> {
    let Some((base, increment)) = tags
        .read(Tag::TimeControl, values::time_control)
        .and_then(|stated| stated.value)
    else {
        for tag in Player::BOTH.map(Tag::Clock) {
            tags.note_unread(tag, |_| RecordFault::MissingTag(tag, Tag::TimeControl));
        }
        return None;
    };
    let left = |player| {
        tags.read(Tag::Clock(player), values::seconds)
            .map_or(base, |stated| stated.value)
    };
    Some(Clock {
        base,
        increment,
        left: ByPlayer::from_fn(left),
    })
}
