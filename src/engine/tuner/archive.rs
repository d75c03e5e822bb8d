//! The line of text that keeps a self-play game.
//!
//! Version 2 is `2`, the rules as RON and the turns, with tabs between. Version 1 is the turns alone.
//! A turn is `played` for an opening move and `played/best/value` for a searched one.

use super::TrainingError;
use super::self_play::{PlayedGame, Turn};
use super::subject::Subject;
use crate::engine::score::Value;

const VERSION: &str = "2";

pub(super) fn write<G: Subject>(played: &PlayedGame<G>) -> String {
    let turns = played.turns.iter().map(|turn| match turn.searched {
        Some((best, value)) => format!("{}/{best}/{value}", turn.played),
        None => turn.played.to_string(),
    });
    let rules = ron::to_string(played.game.spec()).expect("rules can be written");
    format!(
        "{VERSION}\t{rules}\t{}\n",
        turns.collect::<Vec<_>>().join(" ")
    )
}

/// A line of version 1 is read under `usual` rules.
pub(super) fn read<G: Subject>(line: &str, usual: &G) -> Result<PlayedGame<G>, TrainingError> {
    let (game, text) = match line.splitn(3, '\t').collect::<Vec<_>>()[..] {
        [VERSION, rules, turns] => {
            let game = ron::from_str(rules).ok().and_then(G::from_spec);
            (game.ok_or(TrainingError::BadRules)?, turns)
        }
        [version, _, _] => return Err(TrainingError::UnknownVersion(version.into())),
        _ => (usual.clone(), line),
    };
    let mut position = game.start();
    let mut turns = Vec::new();
    for text in text.split_whitespace() {
        let turn =
            read_turn(&game, position, text).ok_or_else(|| TrainingError::BadTurn(text.into()))?;
        position = game.play_unchecked(&position, turn.played);
        turns.push(turn);
    }
    Ok(PlayedGame { game, turns })
}

fn read_turn<G: Subject>(game: &G, position: G::Position, text: &str) -> Option<Turn<G>> {
    let legal = |text| {
        game.parse_move(&position, text)
            .ok()
            .filter(|&mv| game.check(&position, mv).is_ok())
    };
    let (played, searched) = match text.split('/').collect::<Vec<_>>()[..] {
        [played] => (played, None),
        [played, best, value] => (
            played,
            Some((legal(best)?, Value::from(value.parse::<i16>().ok()?))),
        ),
        _ => return None,
    };
    Some(Turn {
        position,
        played: legal(played)?,
        searched,
    })
}
