//! The coach: lessons, puzzles, the prover behind them, hints and reviews.

mod drills;
mod growth;
mod hint_truth;
mod hints;
mod lessons;
mod paths;
mod plans;
mod prover;
mod puzzle_rating;
mod puzzles;
mod reviews;
mod warnings;

use eyvan::learn::{Exercise, Kind, exercises};
use eyvan::rules::{Game, History};
use eyvan::rules_file;

fn all_of(kind: Kind) -> impl Iterator<Item = &'static Exercise> {
    exercises()
        .iter()
        .filter(move |exercise| exercise.kind == kind)
}

/// A game of Eyvan or of Surakarta, as the position text has it, with these moves played.
fn game(position: &str, moves: &str) -> History {
    let is_surakarta = position.split(' ').count() == 3;
    let rules = rules_file::built_in(if is_surakarta { "surakarta" } else { "eyvan" }).unwrap();
    let start = rules.parse_position(position).unwrap();
    let mut history = History::from_position(rules, start);
    for text in moves.split_whitespace() {
        history.play_text(text).unwrap();
    }
    history
}
