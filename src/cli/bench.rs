//! `bench`: the speed of move generation and of the search, on fixed work.

use std::error::Error;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use clap::value_parser;

use super::{CommandResult, say};
use crate::engine::{Engine, Limits, Options};
use crate::rules::{Game, History};
use crate::rules_file;

#[derive(clap::Args)]
pub struct Arguments {
    /// Also count to the deepest known depths, which takes about a minute
    #[arg(long)]
    deep: bool,
    /// The nodes searched in each position
    #[arg(long, default_value_t = 200_000, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// The threads of the search; with one, every run visits the same nodes
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=Options::MOST_THREADS as i64))]
    threads: u8,
}

/// A number of move sequences from the start that is known to be right.
struct Count {
    game: &'static str,
    depth: u32,
    leaves: u64,
}

const COUNTS: [Count; 3] = [
    Count {
        game: "eyvan",
        depth: 3,
        leaves: 20_086_041,
    },
    Count {
        game: "koridor",
        depth: 4,
        leaves: 247_569_030,
    },
    Count {
        game: "surakarta",
        depth: 6,
        leaves: 58_479_230,
    },
];

const DEEP_COUNTS: [Count; 2] = [
    Count {
        game: "eyvan",
        depth: 4,
        leaves: 5_295_513_352,
    },
    Count {
        game: "koridor",
        depth: 5,
        leaves: 28_837_934_502,
    },
];

/// For each game, a line of play. Every [`PLIES_BETWEEN_SEARCHES`]th position of it is searched.
const LINES: [(&str, &str); 3] = [
    (
        "eyvan",
        "g2v f5v f4 e5 f5 d5 c4h e5v e4h d6 f6 d7 f7 e7 f8 f7 g8 xlong h9vs g7 i8hs g5h d8v i5hs e7 f7 e7v f8",
    ),
    (
        "koridor",
        "g3h g7h f1 e8 f2 d8 f3 d7 f4 e7 c3h e7h f5 c7h e3h h8h f6 f7 g7 f6 f7 g6 f6 g5 h2h g6 f5 g5",
    ),
    (
        "surakarta",
        "a2-b3 a5-b4 d2-c3 e5-d4 b2-a3 b5-a5 c1-d2 f6-e5 b1-b2 c5-c4 e2-d3 a6-b5 f2-e3 f5-e4 d1-e2 e6-f6",
    ),
];
const PLIES_BETWEEN_SEARCHES: usize = 4;

pub fn run(arguments: &Arguments) -> CommandResult {
    let deep_counts = if arguments.deep {
        &DEEP_COUNTS[..]
    } else {
        &[]
    };
    for count in COUNTS.iter().chain(deep_counts) {
        time_count(count)?;
    }
    for (game, line) in LINES {
        time_searches(game, line, arguments)?;
    }
    Ok(())
}

fn time_count(
    &Count {
        game,
        depth,
        leaves,
    }: &Count,
) -> CommandResult {
    let rules = rules_file::load(game)?;
    let started = Instant::now();
    let counted = rules.perft(&rules.start(), depth);
    if counted != leaves {
        return Err(
            format!("{game} perft {depth} gave {counted} leaves instead of {leaves}").into(),
        );
    }
    say(format_args!(
        "{game:<10} perft {depth}  {}",
        rate(counted, "leaves", started.elapsed())
    ));
    Ok(())
}

fn time_searches(game: &str, line: &str, arguments: &Arguments) -> CommandResult {
    let limits = Limits {
        nodes: Some(arguments.nodes),
        ..Limits::default()
    };
    let (mut nodes, mut depths, mut time) = (0, Vec::new(), Duration::ZERO);
    let mut history = played(game, line)?;
    for ply in (0..=history.moves().len()).step_by(PLIES_BETWEEN_SEARCHES) {
        history.seek(ply);
        let mut engine = Engine::new(Options {
            threads: arguments.threads.into(),
            ..Options::default()
        });
        let mut last = None;
        engine.search(&history, &limits, &AtomicBool::new(false), &mut |info| {
            last = Some(info.clone())
        });
        let info =
            last.ok_or_else(|| format!("{game}: the search reported nothing after {ply} plies"))?;
        nodes += info.nodes;
        time += info.elapsed;
        depths.push(info.depth);
    }
    say(format_args!(
        "{game:<10} search   {}, depths {depths:?}",
        rate(nodes, "nodes", time)
    ));
    Ok(())
}

fn played(game: &str, line: &str) -> Result<History, Box<dyn Error>> {
    let mut history = History::new(rules_file::load(game)?);
    for text in line.split_whitespace() {
        history.play_text(text)?;
    }
    Ok(history)
}

fn rate(count: u64, unit: &str, time: Duration) -> String {
    let seconds = time.as_secs_f64();
    format!(
        "{count:>11} {unit:<6} in {seconds:>6.3} s, {:>7.2} million a second",
        count as f64 / seconds / 1e6
    )
}
