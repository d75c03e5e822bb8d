//! Reads a whole record: settles its rules, replays it, and checks its result.

use super::header::{Header, Stated};
use super::moves::Replay;
use super::tags::{Score, Tag};
use super::{Record, RecordFault};
use crate::files::text::{self, plain_word};
use crate::files::{Cause, FileError, rules_file};
use crate::rules::{Game, History, Outcome, Reason, Ruleset, Verdict};

/// No move of a castle or a stone is legal at the start of two of these, so only a list of walls fits more than one.
const GUESSES: [&str; 3] = ["eyvan", "koridor", "surakarta"];

pub(super) fn record(source: &str, fallback: Option<&Ruleset>) -> Result<Record, FileError> {
    if source.len() > text::MAX_BYTES {
        return Err(FileError::new(Cause::TooLarge));
    }
    let source = text::with_line_feeds(source);
    let header = Header::parse(&source)?;
    let candidates = match header.rules.as_ref().or(fallback) {
        Some(rules) => vec![rules.clone()],
        None => GUESSES.into_iter().filter_map(rules_file::built_in).collect(),
    };
    let replay = first_that_fits(candidates, &header, &source)?;
    if !header.has_tags && replay.history.moves().is_empty() && replay.closing.is_none() {
        return Err(FileError::new(Cause::Empty));
    }
    Ok(Record {
        conclusion: conclusion(&header, &replay)?,
        history: replay.history,
        comments: replay.comments,
        seats: header.seats,
        colours_swapped: header.colours_swapped,
        date: header.date,
        clock: header.clock,
        other_tags: header.other_tags,
    })
}

/// If no rules fit, the fault reported is the one under the rules that got furthest.
fn first_that_fits(candidates: Vec<Ruleset>, header: &Header, source: &str) -> Result<Replay, FileError> {
    let mut faults = Vec::new();
    for rules in candidates {
        match starting_point(rules, header).map(Replay::new) {
            Ok(mut replay) => match replay.run(source) {
                Ok(()) => return Ok(replay),
                Err(fault) => {
                    let knows_notation = !matches!(fault.cause, Cause::Record(RecordFault::NotAMove(..)));
                    faults.push((Some((replay.history.cursor(), knows_notation)), fault));
                }
            },
            Err(fault) => faults.push((None, fault)),
        }
    }
    let (_, fault) = faults.into_iter().rev().max_by_key(|(reach, _)| *reach).expect("there is always a candidate");
    Err(fault)
}

fn starting_point(rules: Ruleset, header: &Header) -> Result<History, FileError> {
    let Some(Stated { value, line }) = &header.position else { return Ok(History::new(rules)) };
    match rules.parse_position(&plain_word(value)) {
        Ok(position) => Ok(History::from_position(rules, position)),
        Err(error) => Err(FileError::new(RecordFault::Position(error)).at_line(*line)),
    }
}

/// The end that the record states, where the board shows none.
fn conclusion(header: &Header, replay: &Replay) -> Result<Option<Verdict>, FileError> {
    let claims: Vec<&Stated<Score>> = header.result.iter().chain(&replay.closing).collect();
    if let Some(verdict) = replay.history.verdict() {
        let played = Score(Some(verdict.outcome));
        // `*` claims nothing, so it contradicts nothing.
        return match claims.iter().find(|claim| claim.value != played && claim.value != Score(None)) {
            Some(claim) => {
                let fault = RecordFault::ResultAgainstMoves { stated: claim.value.text(), played: played.text() };
                Err(FileError::new(fault).at_line(claim.line))
            }
            None => Ok(None),
        };
    }
    if let [tag, closing] = claims[..]
        && tag.value != closing.value
    {
        let fault = RecordFault::ResultsDisagree { tag: tag.value.text(), closing: closing.value.text() };
        return Err(FileError::new(fault).at_line(closing.line));
    }
    let outcome = claims.first().and_then(|claim| claim.value.0);
    let Some(Stated { value: reason, line }) = header.termination else {
        return Ok(outcome.map(|outcome| Verdict { outcome, reason: Reason::Unstated }));
    };
    match (outcome, reason) {
        (None, _) | (Some(Outcome::Draw), Reason::Resignation) | (Some(Outcome::Win(_)), Reason::Agreement) => {
            Err(FileError::new(RecordFault::TagsDisagree(Tag::Termination, Tag::Result)).at_line(line))
        }
        (Some(outcome), _) => Ok(Some(Verdict { outcome, reason })),
    }
}
