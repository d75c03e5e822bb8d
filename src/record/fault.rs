//! What can be wrong with a record.

use super::Record;
use super::tags::Tag;
use crate::rules::{Move, Reason, Refusal, SetupError};
use crate::storage::{Excerpt, Fault, FileError};
use crate::text::{Texts, rule_faults};

#[derive(Clone, Debug, PartialEq)]
pub enum RecordFault {
    MalformedTag(Excerpt),
    MisspeltTag(Excerpt, &'static str),
    RepeatedTag(Tag),
    BadValue(Tag, Excerpt),
    /// The first tag makes no sense without the second.
    MissingTag(Tag, Tag),
    TagsDisagree(Tag, Tag),
    Position(SetupError),
    Unclosed(Excerpt),
    NestedTooDeep,
    /// A semicolon that could as well split moves as start a comment.
    Semicolon(Excerpt),
    /// Moves that would be passed over as a comment or a tag.
    InBrackets(Excerpt),
    NoMoves,
    /// With examples of the game's moves.
    NotAMove(Excerpt, String),
    Illegal {
        number: u32,
        mv: Move,
        refusal: Box<Refusal>,
        rules: Excerpt,
    },
    WrongNumber {
        found: u32,
        expected: u32,
    },
    MoveMissing {
        turn: u32,
    },
    LateNumber {
        found: u32,
        reached: u32,
    },
    /// A move without a number, where each before it had its own.
    Unnumbered(Excerpt),
    /// The moves fit only if the first player starts on the rank `found`.
    OtherSideStarts {
        found: u8,
        expected: u8,
        rules: Excerpt,
    },
    /// A move after the end. Without a reason, it is the record's result that ended the game.
    PlayedOn {
        text: Excerpt,
        last_move: u32,
        reason: Option<Reason>,
        part: Option<PlayablePart>,
    },
    /// Anything else after the end.
    AfterTheEnd(Excerpt),
    SecondGame(Excerpt),
    TooManyGames(usize),
    ResultAgainstMoves {
        stated: &'static str,
        played: &'static str,
    },
    ResultsDisagree {
        tag: &'static str,
        closing: &'static str,
    },
}

/// A game up to its end, from a record that goes on beyond it.
#[derive(Clone, Debug)]
pub struct PlayablePart(pub(super) Box<Record>);

impl PartialEq for PlayablePart {
    fn eq(&self, other: &Self) -> bool {
        self.0.to_string() == other.0.to_string()
    }
}

impl FileError {
    /// The game up to its end, if the fault is that moves go on after it.
    pub fn playable_part(&self) -> Option<&Record> {
        match self.fault()? {
            RecordFault::PlayedOn {
                part: Some(part), ..
            } => Some(&part.0),
            _ => None,
        }
    }
}

impl RecordFault {
    /// Whether the record might read in another style of numbering.
    pub(super) fn is_in_numbering(&self) -> bool {
        matches!(
            self,
            Self::WrongNumber { .. }
                | Self::MoveMissing { .. }
                | Self::LateNumber { .. }
                | Self::SecondGame(_)
        )
    }
}

fn why_ended(reason: Option<Reason>, texts: &Texts) -> String {
    match reason {
        Some(Reason::Goal) => texts.get("record-end-goal"),
        Some(Reason::NoStones) => texts.get("record-end-no-stones"),
        Some(Reason::NoMove) => texts.get("record-end-no-move"),
        Some(Reason::Repetition) => texts.get("record-end-repetition"),
        Some(Reason::QuietLimit) => texts.get("record-end-quiet"),
        Some(Reason::Resignation | Reason::Agreement | Reason::Time | Reason::Unstated) | None => {
            texts.get("record-end-stated")
        }
    }
}

impl Fault for RecordFault {
    fn describe(&self, texts: &Texts) -> String {
        match self {
            Self::MalformedTag(text) => texts.with("record-malformed-tag", [("text", text.into())]),
            Self::MisspeltTag(found, meant) => texts.with(
                "record-misspelt-tag",
                [("found", found.into()), ("meant", (*meant).into())],
            ),
            Self::RepeatedTag(tag) => {
                texts.with("record-repeated-tag", [("tag", tag.to_string().into())])
            }
            Self::BadValue(tag, value) => {
                let examples = tag.examples();
                texts.with(
                    "record-bad-value",
                    [
                        ("tag", tag.to_string().into()),
                        ("value", value.into()),
                        ("examples", examples.into()),
                    ],
                )
            }
            Self::MissingTag(tag, missing) => texts.with(
                "record-missing-tag",
                [
                    ("tag", tag.to_string().into()),
                    ("missing", missing.to_string().into()),
                ],
            ),
            Self::TagsDisagree(one, other) => texts.with(
                "record-tags-disagree",
                [
                    ("one", one.to_string().into()),
                    ("other", other.to_string().into()),
                ],
            ),
            Self::Position(error) => {
                let cause = rule_faults::setup_error(error, texts);
                texts.with("record-position", [("cause", cause.into())])
            }
            Self::Unclosed(start) => texts.with("record-unclosed", [("start", start.into())]),
            Self::NestedTooDeep => texts.get("record-too-deep"),
            Self::Semicolon(text) => texts.with("record-semicolon", [("text", text.into())]),
            Self::InBrackets(text) => texts.with("record-in-brackets", [("text", text.into())]),
            Self::NoMoves => texts.get("record-no-moves"),
            Self::NotAMove(text, examples) => texts.with(
                "record-not-a-move",
                [("text", text.into()), ("examples", examples.into())],
            ),
            Self::Illegal {
                number,
                mv,
                refusal,
                rules,
            } => {
                let cause = rule_faults::refusal(refusal, texts);
                texts.with(
                    "record-illegal",
                    [
                        ("number", number.into()),
                        ("move", mv.to_string().into()),
                        ("rules", rules.into()),
                        ("cause", cause.into()),
                    ],
                )
            }
            Self::WrongNumber { found, expected } => texts.with(
                "record-wrong-number",
                [("found", found.into()), ("expected", expected.into())],
            ),
            Self::MoveMissing { turn } => {
                texts.with("record-move-missing", [("turn", turn.into())])
            }
            Self::LateNumber { found, reached } => texts.with(
                "record-late-number",
                [("found", found.into()), ("reached", reached.into())],
            ),
            Self::Unnumbered(text) => texts.with("record-unnumbered", [("text", text.into())]),
            Self::OtherSideStarts {
                found,
                expected,
                rules,
            } => texts.with(
                "record-other-side-starts",
                [
                    ("found", found.into()),
                    ("expected", expected.into()),
                    ("rules", rules.into()),
                ],
            ),
            Self::PlayedOn {
                text,
                last_move,
                reason,
                ..
            } => {
                let cause = why_ended(*reason, texts);
                texts.with(
                    "record-played-on",
                    [
                        ("text", text.into()),
                        ("number", last_move.into()),
                        ("cause", cause.into()),
                    ],
                )
            }
            Self::AfterTheEnd(text) => texts.with("record-after-the-end", [("text", text.into())]),
            Self::TooManyGames(most) => {
                texts.with("record-too-many-games", [("most", (*most).into())])
            }
            Self::SecondGame(text) => texts.with("record-second-game", [("text", text.into())]),
            Self::ResultAgainstMoves { stated, played } => texts.with(
                "record-result-against-moves",
                [("stated", (*stated).into()), ("played", (*played).into())],
            ),
            Self::ResultsDisagree { tag, closing } => texts.with(
                "record-results-disagree",
                [("closing", (*closing).into()), ("tag", (*tag).into())],
            ),
        }
    }
}
