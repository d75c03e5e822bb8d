//! Finds the rules that a record's moves fit, or else the reading whose fault is most likely the
//! true one.

use super::moves::Replay;
use super::tag_list::Stated;
use super::tokens::{Kind, Tokens};
use super::{Header, RecordFault, notation};
use crate::rules::{ByPlayer, Game, History, Player, Position, Ruleset, SurakartaPosition};
use crate::rules_file;
use crate::storage::FileError;
use crate::text::plain_word;

/// No move of a castle or a stone is legal at the start of two of these, so only a list of walls
/// fits more than one.
const GUESSES: [&str; 3] = ["eyvan", "koridor", "surakarta"];

/// The first replay without a fault, or else the one that got furthest.
pub(super) fn best_replay(
    header: &Header,
    fallback: Option<&Ruleset>,
    source: &str,
) -> Result<Replay, FileError> {
    let mut failed = Vec::new();
    for rules in candidates(header, fallback) {
        let replay = Replay::run(&starting_point(rules, header)?, source);
        if replay.fault.is_none() {
            return Ok(replay);
        }
        failed.push(replay);
    }
    let reach = |replay: &Replay| {
        (
            replay.history.cursor(),
            words_in_notation(&replay.history, source),
        )
    };
    let games: Vec<_> = failed
        .iter()
        .map(|replay| replay.history.game().clone())
        .collect();
    let best = failed
        .into_iter()
        .rev()
        .max_by_key(reach)
        .expect("there is always a candidate");
    if header.position.is_none()
        && matches!(best.record_fault(), Some(RecordFault::Illegal { .. }))
        && let Some(fault) = games
            .iter()
            .find_map(|rules| other_side_starts(rules, source, best.history.cursor()))
    {
        return Err(FileError::new(fault).at_line(best.fault.and_then(|fault| fault.line)));
    }
    Ok(best)
}

fn candidates(header: &Header, fallback: Option<&Ruleset>) -> Vec<Ruleset> {
    if let Some(rules) = header.rules.as_ref().or(fallback) {
        return vec![rules.clone()];
    }
    let guesses: Vec<_> = GUESSES
        .into_iter()
        .filter_map(rules_file::built_in)
        .collect();
    let Some(Stated { value, .. }) = &header.position else {
        return guesses;
    };
    let possible: Vec<_> = guesses
        .iter()
        .filter(|&rules| starting_point(rules.clone(), header).is_ok())
        .collect();
    if !possible.is_empty() {
        return possible.into_iter().cloned().collect();
    }
    // Only Surakarta's text begins with ranks, so its shape says whose fault to report.
    let begins_with_ranks = value
        .split_whitespace()
        .next()
        .is_some_and(|field| field.contains('/'));
    guesses
        .into_iter()
        .filter(|rules| matches!(rules, Ruleset::Surakarta(_)) == begins_with_ranks)
        .collect()
}

fn starting_point(rules: Ruleset, header: &Header) -> Result<History, FileError> {
    let Some(Stated { value, line }) = &header.position else {
        return Ok(History::new(rules));
    };
    match rules.parse_position(&plain_word(value)) {
        Ok(position) => Ok(History::from_position(rules, position)),
        Err(error) => Err(FileError::new(RecordFault::Position(error)).at_line(*line)),
    }
}

/// How many of the record's words are written as this game's moves are, legal or not.
fn words_in_notation(history: &History, source: &str) -> usize {
    let (mut tokens, mut count) = (Tokens::new(source), 0);
    while let Ok(Some(token)) = tokens.next() {
        if let Kind::Word(word) = token.kind {
            count += usize::from(
                history
                    .parse_move(&notation::direction_last(&word).unwrap_or(word))
                    .is_ok(),
            );
        }
    }
    count
}

/// The fault of a record that gets well beyond `reached` moves once the far side moves first.
///
/// Such a game is not mirrored: programs that count from the far side differ in which square names
/// a wall.
fn other_side_starts(rules: &Ruleset, source: &str, reached: usize) -> Option<RecordFault> {
    let (start, ranks): (Position, _) = match rules {
        Ruleset::Eyvan(game) => {
            let mut setup = game.setup(&game.start());
            setup.mover = Player::Two;
            (
                game.set_up(&setup).ok()?.into(),
                setup.castles.0.map(|castle| castle.rank() + 1),
            )
        }
        Ruleset::Surakarta(game) => {
            let stones: ByPlayer<Vec<_>> =
                ByPlayer::from_fn(|player| game.start().stones(player).collect());
            let start = SurakartaPosition::new(
                ByPlayer::from_fn(|player| &stones[player][..]),
                Player::Two,
            );
            (start.ok()?.into(), [1, rules.rows()])
        }
    };
    let [expected, found] = ranks;
    let replay = Replay::run(&History::from_position(rules.clone(), start), source);
    let fits = replay.fault.is_none() || replay.history.cursor() > reached + 1;
    (fits && found != expected).then(|| RecordFault::OtherSideStarts {
        found,
        expected,
        rules: rules.name().into(),
    })
}
