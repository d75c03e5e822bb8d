//! Reads a whole record: its tags, its moves and its result.

use super::fault::PlayablePart;
use super::moves::Replay;
use super::tag_list::Stated;
use super::tags::{StatedResult, Tag};
use super::tokens::{Kind, Tokens};
use super::{Header, Record, RecordFault, guess, tokens};
use crate::rules::{Outcome, Reason, Ruleset, Verdict};
use crate::storage::{Cause, FileError, text_file};
use crate::text::with_line_feeds;

pub(super) fn record(source: &str, fallback: Option<&Ruleset>) -> Result<Record, FileError> {
    if source.len() > text_file::MAX_BYTES {
        return Err(FileError::new(Cause::TooLarge));
    }
    let source = with_line_feeds(source);
    let header = Header::parse(&source)?;
    let mut replay = guess::best_replay(&header, fallback, &source)?;
    if let Some(mut error) = replay.fault.take() {
        if let Some(mut fault) = error.fault::<RecordFault>().cloned()
            && let RecordFault::PlayedOn { reason, part, .. } = &mut fault
        {
            // Where the board ended the game, a stated result is about the moves that are left out.
            let conclusion = if reason.is_some() {
                Ok(None)
            } else {
                conclusion(&header, &replay)
            };
            *part = conclusion
                .ok()
                .map(|conclusion| PlayablePart(Box::new(assemble(header, replay, conclusion))));
            error.cause = fault.into();
        }
        return Err(error);
    }
    if replay.history.moves().is_empty() {
        check_without_moves(&header, replay.closing.is_some(), &source)?;
    }
    let conclusion = conclusion(&header, &replay)?;
    let record = assemble(header, replay, conclusion);
    // Side lines that begin alike are joined, which can nest them deeper than they were written.
    if record.tree.is_too_deep() {
        return Err(FileError::new(RecordFault::NestedTooDeep));
    }
    Ok(record)
}

fn assemble(header: Header, mut replay: Replay, conclusion: Option<Verdict>) -> Record {
    replay.tree.follow(&replay.history, replay.history.cursor());
    let mut record = Record {
        id: None,
        board: header.board,
        conclusion,
        history: replay.history,
        tree: replay.tree,
        study: header.study,
        seats: header.seats,
        colours_swapped: header.colours_swapped,
        date: header.date,
        clock: header.clock,
        is_helped: header.is_helped,
        other_tags: header.other_tags,
    };
    if let Some(sealed) = header.sealed_id {
        record.unseal_id(&sealed);
    }
    record
}

/// A game may be saved before its first move, but other text without moves is usually a mistake.
fn check_without_moves(header: &Header, has_closing: bool, source: &str) -> Result<(), FileError> {
    let mut tokens = Tokens::new(source);
    while let Some(token) = tokens.next()? {
        // What this program writes has a closing result, comments in braces that may hold
        // anything, and a format beside any side lines.
        let is_suspect = match token.kind {
            Kind::Comment(_) => !has_closing || (token.text.starts_with('(') && !header.has_format),
            _ => !has_closing,
        };
        if is_suspect && tokens::is_all_play(token.text) {
            return Err(
                FileError::new(RecordFault::InBrackets(token.text.into())).at_line(token.line)
            );
        }
    }
    match &header.unread_value {
        _ if has_closing => Ok(()),
        // Tags alone are somebody setting up a game by hand. There are no moves to lose, so a slip
        // is pointed out.
        Some(error) => Err(error.clone()),
        None if header.has_known_tags => Ok(()),
        None if header.other_tags.is_empty() => Err(FileError::new(Cause::Empty)),
        None => Err(FileError::new(RecordFault::NoMoves)),
    }
}

/// The end that the record states, where the board shows none.
fn conclusion(header: &Header, replay: &Replay) -> Result<Option<Verdict>, FileError> {
    let claims: Vec<&Stated<StatedResult>> = header.result.iter().chain(&replay.closing).collect();
    if let Some(verdict) = replay.history.verdict() {
        let played = StatedResult(Some(verdict.outcome));
        // `*` claims nothing, so it contradicts nothing.
        return match claims
            .iter()
            .find(|claim| claim.value != played && claim.value != StatedResult(None))
        {
            Some(claim) => {
                let fault = RecordFault::ResultAgainstMoves {
                    stated: claim.value.text(),
                    played: played.text(),
                };
                Err(FileError::new(fault).at_line(claim.line))
            }
            None => Ok(None),
        };
    }
    if let [tag, closing] = claims[..]
        && tag.value != closing.value
    {
        let fault = RecordFault::ResultsDisagree {
            tag: tag.value.text(),
            closing: closing.value.text(),
        };
        return Err(FileError::new(fault).at_line(closing.line));
    }
    let outcome = claims.first().and_then(|claim| claim.value.0);
    let Some(Stated {
        value: reason,
        line,
    }) = header.termination
    else {
        return Ok(outcome.map(|outcome| Verdict {
            outcome,
            reason: Reason::Unstated,
        }));
    };
    match (outcome, reason) {
        (None, _)
        | (Some(Outcome::Draw), Reason::Resignation)
        | (Some(Outcome::Win(_)), Reason::Agreement) => Err(FileError::new(
            RecordFault::TagsDisagree(Tag::Termination, Tag::Result),
        )
        .at_line(line)),
        (Some(outcome), _) => Ok(Some(Verdict { outcome, reason })),
    }
}
