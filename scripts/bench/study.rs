//! The study board: stepping with the engine off and on, and a study of 10,000 moves.

use std::{
    fs,
    path::Path,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use eyvan::{
    engine::{Engine, Level, Limits, Options},
    record::Record,
    rules::{GameKind, History},
    rules_file,
};

use crate::process::{Program, median};

const ROUNDS: usize = 5;

pub fn measure(home: &Path) {
    for kind in [GameKind::Eyvan, GameKind::Surakarta] {
        let file = home.join("study.eyvan");
        fs::write(&file, played_game(kind).to_string()).expect("a writable home");
        let file = file.to_str().expect("a plain path");
        let numbers = |scene| {
            let output = Program::scene(home, &[scene, file, "--view", "2d"]);
            let numbers = output.split_whitespace().map(str::parse::<f64>);
            numbers
                .collect::<Result<Vec<_>, _>>()
                .expect("the scene prints numbers")
        };
        let rounds = [(); ROUNDS].map(|()| ["steps", "steps-with-engine"].map(numbers));
        let [off, on] = [0, 1].map(|run| median(rounds.iter().map(|round| round[run][0])));
        let shares = rounds.each_ref().map(|[off, on]| 100.0 * on[0] / off[0]);
        println!(
            "stepping through {kind:?}: {off:.1} frames a second, and {on:.1} with the engine, or {:.0}% {shares:.0?}",
            median(shares.into_iter())
        );
        if let [before, most] = numbers("engine-memory")[..] {
            println!("  memory: {before} MB before the engine, and at most {most} MB with it");
        }
    }
    long_study(home);
}

/// Level 4 against itself.
fn played_game(kind: GameKind) -> Record {
    let mut history = History::new(rules_file::boxed(kind));
    let mut engine = Engine::new(Options {
        strength: Level::ALL[3].into(),
        ..Options::default()
    });
    let stop = AtomicBool::new(false);
    while let Some(choice) = engine.search(&history, &Limits::default(), &stop, &mut |_| {}) {
        history
            .play(choice.best)
            .expect("the engine plays legal moves");
    }
    Record {
        study: Some(Default::default()),
        ..Record::new(history)
    }
}

/// It has 2,500 side lines of two moves as well.
fn long_study(home: &Path) {
    let text = |rounds| {
        let moves = "b2b3 {a comment} (c2c3 c5c4) b5b4 b3b2 b4b5 ".repeat(rounds);
        format!("[Study \"long\"] [Rules \"Surakarta(stalled: PlayOn)\"] {moves}")
    };
    for rounds in [25, 2500] {
        let file = home.join("long.eyvan");
        fs::write(&file, text(rounds)).expect("a writable home");
        let file = file.to_str().expect("a plain path");
        let read = |_| {
            let start = Instant::now();
            Record::load(file.as_ref(), None).expect("it is legal");
            start.elapsed()
        };
        let milliseconds = |time: Duration| 1000.0 * time.as_secs_f64();
        let open = |_| {
            Program::settled(&mut Program::eyvan(
                home,
                &[&crate::SIZE[..], &[file]].concat(),
            ))
            .1
        };
        let rate = |_| {
            let output = Program::scene(home, &["steps", file, "--view", "2d"]);
            output.trim().parse::<f64>().expect("a frame rate")
        };
        println!(
            "a study of {} moves: read in {:.0} ms, open {:.0} ms after the launch, stepped at {:.1} frames a second",
            4 * rounds,
            median((0..ROUNDS).map(read).map(milliseconds)),
            median((0..ROUNDS).map(open).map(milliseconds)),
            median((0..3).map(rate)),
        );
    }
}
