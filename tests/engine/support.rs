//! Short ways to set up a game and to have the engine play it.

use std::sync::atomic::AtomicBool;

use eyvan::engine::{Choice, Engine, Level, Limits, Options};
use eyvan::rules::{Game, History, Move, Outcome, Ruleset};
use eyvan::rules_file;

pub fn rules(id: &str) -> Ruleset {
    rules_file::built_in(id).unwrap()
}

pub fn set_up(id: &str, position: &str) -> History {
    let rules = rules(id);
    let position = rules.parse_position(position).unwrap();
    History::from_position(rules, position)
}

pub fn engine(level: u8, seed: u64) -> Engine {
    Engine::new(Options {
        strength: Level::new(level).unwrap().into(),
        seed,
        ..Options::default()
    })
}

pub fn nodes(nodes: u64) -> Limits {
    Limits {
        nodes: Some(nodes),
        ..Limits::default()
    }
}

pub fn choose(engine: &mut Engine, history: &History, most_nodes: u64) -> Choice {
    engine
        .search(
            history,
            &nodes(most_nodes),
            &AtomicBool::new(false),
            &mut |_| {},
        )
        .unwrap()
}

/// Plays until the game ends or is `most_plies` long. An illegal move is a panic.
pub fn play_out(
    history: &mut History,
    most_plies: usize,
    mut next: impl FnMut(&History) -> Move,
) -> Option<Outcome> {
    while history.verdict().is_none() && history.cursor() < most_plies {
        let mv = next(history);
        if let Err(refusal) = history.play(mv) {
            panic!(
                "{mv} after {:?} under {:?}: {refusal}",
                history.moves(),
                history.game().spec()
            );
        }
    }
    history.verdict().map(|verdict| verdict.outcome)
}

/// Has the top level play both sides.
pub fn self_play(history: &mut History, most_plies: usize, most_nodes: u64) -> Option<Outcome> {
    let mut engine = engine(8, 0);
    play_out(history, most_plies, |history| {
        choose(&mut engine, history, most_nodes).best
    })
}
