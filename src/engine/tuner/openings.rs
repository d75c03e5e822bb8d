//! Makes an opening book. It searches the position that a game between two good players is likeliest to
//! reach, adds that position's good moves, and repeats.

use std::sync::atomic::AtomicBool;

use crate::engine::book::{Book, BookMove};
use crate::engine::request::VARIETY;
use crate::engine::{Engine, Limits, Options, Score};
use crate::rules::{History, Move, Ruleset};

const MOST_MOVES: usize = 3;
/// What a line costs for each ply, beside what its moves give away.
const PLY_COST: i32 = 8;

/// The text of a book with up to so many positions, each searched for `nodes`.
pub fn make_book(
    rules: &Ruleset,
    positions: usize,
    nodes: u64,
    on_position: &mut dyn FnMut(),
) -> String {
    let mut engine = Engine::new(Options {
        lines: MOST_MOVES,
        ..Options::default()
    });
    let limits = Limits {
        nodes: Some(nodes),
        ..Limits::default()
    };
    let (mut book, mut lines) = (Book::new(rules.clone()), Vec::new());
    let mut open = vec![(0, History::new(rules.clone()))];
    while lines.len() < positions
        && let Some((cost, history)) = open.pop()
    {
        if book.moves_at(&history).is_some() {
            continue;
        }
        let mut good = Vec::new();
        engine.search(&history, &limits, &AtomicBool::new(false), &mut |info| {
            good.truncate(info.rank - 1);
            if let Score::Centi(value) = info.score {
                good.push(BookMove {
                    mv: info.pv[0],
                    value,
                });
            }
        });
        let Some(&best) = good.first() else { continue };
        good.retain(|entry| best.value - entry.value <= VARIETY);
        for entry in &good {
            let mut next = history.clone();
            next.play(entry.mv).expect("the engine's moves are legal");
            open.push((cost + PLY_COST + (best.value - entry.value) / 2, next));
        }
        open.sort_by_key(|&(cost, _)| -cost);
        let played = Vec::from_iter(history.moves().iter().map(Move::to_string));
        let values = Vec::from_iter(
            good.iter()
                .map(|entry| format!("{}:{}", entry.mv, entry.value)),
        );
        lines.push(format!("{}\t{}\n", played.join(" "), values.join(" ")));
        book.add(history.moves(), good);
        on_position();
    }
    lines.sort();
    format!(
        "{}\n{}",
        ron::to_string(&rules.spec()).expect("rules can be written"),
        lines.concat()
    )
}
