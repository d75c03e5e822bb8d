//! What can be wrong with a record.

use super::tags::Tag;
use crate::files::{Cause, Excerpt, Texts, rule_faults};
use crate::rules::{GameKind, Move, Refusal, SetupError};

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
    NotAMove(Excerpt, GameKind),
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
    AfterTheEnd(Excerpt),
    SecondGame(Excerpt),
    ResultAgainstMoves {
        stated: &'static str,
        played: &'static str,
    },
    ResultsDisagree {
        tag: &'static str,
        closing: &'static str,
    },
}

impl From<RecordFault> for Cause {
    fn from(fault: RecordFault) -> Self {
        Self::Record(fault)
    }
}

impl RecordFault {
    pub(in crate::files) fn describe(&self, texts: &Texts) -> String {
        match self {
            Self::MalformedTag(text) => texts.with("record-malformed-tag", [("text", text.into())]),
            Self::MisspeltTag(found, meant) => {
                texts.with("record-misspelt-tag", [("found", found.into()), ("meant", (*meant).into())])
            }
            Self::RepeatedTag(tag) => texts.with("record-repeated-tag", [("tag", tag.to_string().into())]),
            Self::BadValue(tag, value) => {
                let examples = tag.examples();
                texts.with(
                    "record-bad-value",
                    [("tag", tag.to_string().into()), ("value", value.into()), ("examples", examples.into())],
                )
            }
            Self::MissingTag(tag, missing) => texts
                .with("record-missing-tag", [("tag", tag.to_string().into()), ("missing", missing.to_string().into())]),
            Self::TagsDisagree(one, other) => texts
                .with("record-tags-disagree", [("one", one.to_string().into()), ("other", other.to_string().into())]),
            Self::Position(error) => {
                let cause = rule_faults::setup_error(error, texts);
                texts.with("record-position", [("cause", cause.into())])
            }
            Self::Unclosed(start) => texts.with("record-unclosed", [("start", start.into())]),
            Self::NestedTooDeep => texts.get("record-too-deep"),
            Self::Semicolon(text) => texts.with("record-semicolon", [("text", text.into())]),
            Self::NotAMove(text, kind) => {
                let examples = match kind {
                    GameKind::Eyvan => "e5, e3h, e3vs, xe3h, xlong, pass",
                    GameKind::Surakarta => "b2-b3, b2xe5",
                };
                texts.with("record-not-a-move", [("text", text.into()), ("examples", examples.into())])
            }
            Self::Illegal { number, mv, refusal, rules } => {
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
            Self::WrongNumber { found, expected } => {
                texts.with("record-wrong-number", [("found", found.into()), ("expected", expected.into())])
            }
            Self::AfterTheEnd(text) => texts.with("record-after-the-end", [("text", text.into())]),
            Self::SecondGame(text) => texts.with("record-second-game", [("text", text.into())]),
            Self::ResultAgainstMoves { stated, played } => {
                texts.with("record-result-against-moves", [("stated", (*stated).into()), ("played", (*played).into())])
            }
            Self::ResultsDisagree { tag, closing } => {
                texts.with("record-results-disagree", [("closing", (*closing).into()), ("tag", (*tag).into())])
            }
        }
    }
}
