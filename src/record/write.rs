//! Writes a record as text.

use std::fmt;
use std::time::Duration;

use super::tags::{CUSTOM_GAME, FLIPPED, HELPED, SWAPPED_COLOURS, StatedResult, TERMINATIONS, Tag};
use super::{FORMAT, MoveMark, NodeId, NumberedMove, Part, Record, tags};
use crate::rules::{Game, Player};
use crate::rules_file;
use crate::storage::ron_text;

const LINE_WIDTH: usize = 79;

/// Goes before the name of an unused tag where this program writes one of that name itself.
const ORIGINAL: &str = "Original";

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut known = self.known_tags();
        known.extend(self.sealed_id().map(|id| (Tag::GameId, id)));
        for (tag, value) in &known {
            tags::write(f, tag, value)?;
        }
        for (name, value) in &self.other_tags {
            let named = Tag::named(name);
            let prefix = if known.iter().any(|(tag, _)| named == Some(*tag)) {
                ORIGINAL
            } else {
                ""
            };
            tags::write(f, format_args!("{prefix}{name}"), value)?;
        }
        writeln!(f)?;
        write_wrapped(f, &self.move_text())
    }
}

impl Record {
    fn score(&self) -> StatedResult {
        StatedResult(self.verdict().map(|verdict| verdict.outcome))
    }

    pub(super) fn known_tags(&self) -> Vec<(Tag, String)> {
        let (rules, start) = (self.history.game(), &self.history.positions()[0]);
        let id = rules_file::id_of(rules);
        let reason = self.verdict().map(|verdict| verdict.reason);
        let termination = TERMINATIONS
            .iter()
            .find(|(_, known)| Some(*known) == reason);
        let name = |player| (Tag::Name(player), Some(self.seats[player].name.clone()));
        let level = |player| {
            (
                Tag::Level(player),
                self.seats[player]
                    .computer
                    .map(|level| level.number().to_string()),
            )
        };
        let profile = |player| {
            let id = self.seats[player].profile;
            (Tag::Id(player), id.map(String::from))
        };
        let strength = |player| {
            let rating = self.seats[player].strength;
            (
                Tag::Strength(player),
                rating.map(|rating| rating.0.to_string()),
            )
        };
        let left = |player| {
            (
                Tag::Clock(player),
                self.clock.map(|clock| seconds(clock.left[player])),
            )
        };
        let is_flipped = self.study.as_ref().is_some_and(|study| study.is_flipped);
        let tags = [
            (Tag::Game, Some(id.unwrap_or(CUSTOM_GAME).into())),
            (Tag::Format, Some(FORMAT.to_string())),
            (
                Tag::Study,
                self.study.as_ref().map(|study| study.name.clone()),
            ),
            (Tag::Orientation, is_flipped.then(|| FLIPPED.into())),
            name(Player::One),
            name(Player::Two),
            (Tag::Result, Some(self.score().text().into())),
            (
                Tag::Termination,
                termination.map(|(name, _)| name.to_string()),
            ),
            (
                Tag::Date,
                self.date.map(|date| date.format("%Y.%m.%d").to_string()),
            ),
            (
                Tag::Time,
                self.date.map(|date| date.format("%H:%M:%S").to_string()),
            ),
            profile(Player::One),
            profile(Player::Two),
            level(Player::One),
            level(Player::Two),
            strength(Player::One),
            strength(Player::Two),
            (Tag::Helped, self.is_helped.then(|| HELPED.into())),
            (
                Tag::Colours,
                self.colours_swapped.then(|| SWAPPED_COLOURS.into()),
            ),
            (
                Tag::TimeControl,
                self.clock
                    .map(|clock| format!("{}+{}", seconds(clock.base), seconds(clock.increment))),
            ),
            left(Player::One),
            left(Player::Two),
            (
                Tag::Rules,
                id.is_none()
                    .then(|| ron_text::write_on_one_line(&rules.spec())),
            ),
            (
                Tag::Position,
                (*start != rules.start()).then(|| rules.position_text(start)),
            ),
            (Tag::Board, self.board.clone().map(|board| board.0)),
        ];
        tags.into_iter()
            .filter_map(|(tag, value)| Some((tag, value?)))
            .collect()
    }

    /// The moves, comments and result, in pieces that are not to be split across lines.
    fn move_text(&self) -> Vec<String> {
        let tree = self.lines();
        let comment = |id| {
            let is_here = self.study.is_some() && id == tree.bookmark && id != NodeId::ROOT;
            tree.notes(id)
                .write(is_here)
                .map(|text| format!("{{{text}}}"))
        };
        let mut pieces = Vec::from_iter(comment(NodeId::ROOT));
        // After a bracket, even the second move of a round has its number.
        let (mut numbered, mut bracket) = (None, "");
        for part in tree.parts() {
            match part {
                Part::Open => (numbered, bracket) = (None, "("),
                Part::Close => {
                    numbered = None;
                    if let Some(last) = pieces.last_mut() {
                        last.push(')');
                    }
                }
                Part::Move(id) | Part::Again(id) => {
                    let NumberedMove { number, player, mv } =
                        tree.move_to(id).expect("the root is no part");
                    let is_new = part == Part::Move(id);
                    let mark = tree.notes(id).mark.filter(|_| is_new);
                    let mark = mark.map_or("", MoveMark::text);
                    pieces.push(match player {
                        _ if numbered == Some(number) => format!("{mv}{mark}"),
                        Player::One => format!("{bracket}{number}. {mv}{mark}"),
                        Player::Two => format!("{bracket}{number}... {mv}{mark}"),
                    });
                    pieces.extend(comment(id).filter(|_| is_new));
                    (numbered, bracket) = (Some(number), "");
                }
            }
        }
        pieces.push(self.score().text().into());
        pieces
    }
}

fn seconds(time: Duration) -> String {
    (time.as_millis() as f64 / 1000.0).to_string()
}

fn write_wrapped(f: &mut fmt::Formatter<'_>, pieces: &[String]) -> fmt::Result {
    let mut column = 0;
    for piece in pieces {
        let width = piece.chars().count();
        let (gap, start) = match column {
            0 => ("", 0),
            _ if column + 1 + width > LINE_WIDTH => ("\n", 0),
            _ => (" ", column + 1),
        };
        write!(f, "{gap}{piece}")?;
        column = start + width;
    }
    writeln!(f)
}
