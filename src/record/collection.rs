//! A text with several games in it, one after another. A fault in one costs no other.

use std::borrow::Cow;

use super::notation::looks_like_move;
use super::tokens::{Kind, Tokens};
use super::{Record, RecordFault};
use crate::rules::Ruleset;
use crate::storage::{Cause, FileError, text_file};
use crate::text::{is_space, with_line_feeds};

/// A comment can hold what looks like the start of a game, so up to so many pieces are tried as one.
const MOST_JOINED: usize = 4;

#[derive(Clone, Debug)]
pub struct Collection {
    source: String,
}

#[derive(Clone, Copy)]
struct Start {
    offset: usize,
    lines_before: usize,
    /// It has a tag or a first move, unlike stray text between the games.
    is_game: bool,
}

impl Collection {
    pub const MAX_BYTES: usize = 32 << 20;
    pub const MOST_GAMES: usize = 50_000;

    /// `None` for one game, sound or not, and for text that is no game at all.
    pub fn find(source: &str) -> Option<Self> {
        // No game is longer than a text file, so a second one begins early on.
        let early = with_headings_as_comments(
            &source[..source.floor_char_boundary(2 * text_file::MAX_BYTES)],
        );
        let is_several = source.len() <= Self::MAX_BYTES
            && starts(&early).iter().filter(|start| start.is_game).count() > 1
            && Record::parse(source, None).is_err();
        is_several.then(|| Self {
            source: with_headings_as_comments(source),
        })
    }

    /// Each game in turn, with the share of the text that has been read by then. A fault has its line in
    /// the whole text. See [`Record::parse`] for `fallback`.
    pub fn games<'a>(
        &'a self,
        fallback: Option<&'a Ruleset>,
    ) -> Result<impl Iterator<Item = (Result<Record, FileError>, f32)> + 'a, FileError> {
        let (starts, mut next) = (starts(&self.source), 0);
        if starts.len() > Self::MOST_GAMES {
            return Err(FileError::new(RecordFault::TooManyGames(Self::MOST_GAMES)));
        }
        Ok(std::iter::from_fn(move || {
            let start = *starts.get(next)?;
            let end = |pieces| {
                starts
                    .get(next + pieces)
                    .map_or(self.source.len(), |end: &Start| end.offset)
            };
            let read = |pieces| Record::parse(&self.source[start.offset..end(pieces)], fallback);
            let is_cut_short = |fault: &FileError| {
                fault.cause == Cause::Empty
                    || matches!(fault.fault(), Some(RecordFault::Unclosed(_)))
            };
            let (mut game, mut pieces) = (read(1), 1);
            if game.as_ref().is_err_and(is_cut_short)
                && let Some(joined) =
                    (2..=MOST_JOINED).find_map(|pieces| Some((Ok(read(pieces).ok()?), pieces)))
            {
                (game, pieces) = joined;
            }
            let share = end(pieces) as f32 / self.source.len() as f32;
            next += pieces;
            let placed = |fault: FileError| {
                let line = start.lines_before + fault.line.unwrap_or(1);
                FileError {
                    line: Some(line),
                    ..fault
                }
            };
            Some((game.map_err(placed), share))
        }))
    }
}

/// People write a line or two of words above each game, and below the last. As comments, they are kept.
fn with_headings_as_comments(source: &str) -> String {
    let (source, mut is_above_game) = (with_line_feeds(source), true);
    let lines = source.rsplit('\n').map(|line| {
        let text = line.trim_matches(is_space);
        if is_above_game && is_heading(text) {
            return Cow::Owned(format!("% {text}"));
        }
        is_above_game = match Tokens::new(text)
            .next()
            .map(|token| token.map(|token| token.kind))
        {
            Ok(None | Some(Kind::Comment(_))) => is_above_game,
            Ok(Some(Kind::Number(number))) => number.value == 1,
            Ok(Some(kind)) => matches!(kind, Kind::Tag { .. }),
            Err(_) => text.starts_with('['),
        };
        Cow::Borrowed(line)
    });
    let mut lines = Vec::from_iter(lines);
    lines.reverse();
    lines.join("\n")
}

/// It has a real word or is a rule of dashes, and has no move, bracket or comment sign of its own.
fn is_heading(line: &str) -> bool {
    let mut words = line.split(|letter: char| !letter.is_alphanumeric());
    let is_word = |word: &str| word.chars().count() > 2 && word.chars().all(char::is_alphabetic);
    let is_rule = line.len() > 2 && line.chars().all(|letter| "-=_*~".contains(letter));
    (is_rule || words.clone().any(is_word))
        && !words.any(looks_like_move)
        && !line.contains(['[', '{', '}'])
        && !line.starts_with(['%', '#', ';', '/', '('])
}

/// After some moves, another piece begins with a tag; with move 1 after a result or an empty line; or with
/// anything after both. It goes line by line, so that a bracket left open swallows no later game.
fn starts(source: &str) -> Vec<Start> {
    let mut starts = vec![Start {
        offset: 0,
        lines_before: 0,
        is_game: false,
    }];
    let (mut has_moves, mut is_closed, mut is_after_gap) = (false, false, false);
    // Comments after an empty line go with the game that follows them.
    let mut heading = None;
    for (lines_before, line) in source.split('\n').enumerate() {
        is_after_gap |= line.chars().all(is_space) || line.starts_with('%');
        for (text, kind) in tokens_of(line) {
            let offset = text.as_ptr().addr() - source.as_ptr().addr();
            let here = Start {
                offset,
                lines_before,
                is_game: false,
            };
            let (begins_a_game, begins_a_piece) = match kind {
                Kind::Comment(_) | Kind::Mark(_) => {
                    heading = heading.or(is_after_gap.then_some(here));
                    continue;
                }
                Kind::Tag { .. } => (true, true),
                Kind::Number(number) if number.value == 1 => {
                    (true, is_closed || is_after_gap && !number.has_dots)
                }
                _ => (false, is_closed && is_after_gap),
            };
            if has_moves && begins_a_piece {
                starts.push(heading.unwrap_or(here));
                has_moves = false;
            }
            if let Some(last) = starts.last_mut() {
                last.is_game |= begins_a_game;
            }
            has_moves |= !matches!(kind, Kind::Tag { .. });
            (is_closed, is_after_gap, heading) = (matches!(kind, Kind::Result(_)), false, None);
        }
        if starts.len() > Collection::MOST_GAMES + 1 {
            break;
        }
    }
    // Tags with nothing after them have been put below their game.
    if !has_moves && starts.len() > 1 {
        starts.pop();
    }
    starts
}

/// A line that cannot be read from its very start counts as what it seems meant to be.
fn tokens_of(line: &str) -> Vec<(&str, Kind<'_>)> {
    let mut tokens = Tokens::new(line);
    let found = std::iter::from_fn(|| tokens.next().ok()?).map(|token| (token.text, token.kind));
    let (found, text) = (Vec::from_iter(found), line.trim_start_matches(is_space));
    match text.as_bytes() {
        _ if !found.is_empty() => found,
        [b'[', next, ..] if next.is_ascii_alphabetic() => {
            vec![(
                text,
                Kind::Tag {
                    name: String::new(),
                    value: String::new(),
                },
            )]
        }
        [b'{', ..] => vec![(text, Kind::Comment(text))],
        _ => found,
    }
}
