//! The rules of both games, against the vectors and under random play.

mod playouts;
mod position_text;
mod reasons;
mod vectors;

use eyvan::rules::{Game, History, Ruleset};
use eyvan::rules_file;

/// A built-in id, a board of the vectors, or the text of a rules file.
fn rules(name: &str) -> Ruleset {
    if name.contains('(') {
        rules_file::parse(name).unwrap()
    } else if name.ends_with(".ron") {
        rules_file::parse(&vectors::read(name)).unwrap()
    } else {
        rules_file::built_in(name).unwrap()
    }
}

/// Plays out `startpos|fen TEXT [moves M …]`.
fn history(name: &str, position: &str) -> History {
    let rules = rules(name);
    let (start, moves) = position.split_once(" moves ").unwrap_or((position, ""));
    let start = start
        .strip_prefix("fen ")
        .map_or(rules.start(), |text| rules.parse_position(text).unwrap());
    let mut history = History::from_position(rules, start);
    for text in moves.split_whitespace() {
        history.play_text(text).unwrap();
    }
    history
}
