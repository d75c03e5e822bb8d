//! How long `eyvan-engine tournament pair` takes, from its start to its end.

use std::{fs, path::Path, process::Command, time::Instant};

use eyvan::{
    rules::{Outcome, Player},
    school::tournaments::Tournament,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::process::median;

const OUTCOMES: [Outcome; 3] = [
    Outcome::Win(Player::One),
    Outcome::Win(Player::Two),
    Outcome::Draw,
];

/// The last two are the hardest for the look ahead.
const CASES: [(&str, usize, usize); 5] = [
    ("swiss", 256, 8),
    ("swiss", 255, 30),
    ("round-robin", 256, 255),
    ("swiss", 89, 30),
    ("swiss", 31, 30),
];

pub fn measure(home: &Path) {
    let run = |line: &str| {
        let (mut engine, start) = (
            Command::new(env!("CARGO_BIN_EXE_eyvan-engine")),
            Instant::now(),
        );
        let output = engine
            .args(line.split(' '))
            .current_dir(home)
            .output()
            .expect("the engine runs");
        assert!(output.status.success(), "{output:?}");
        start.elapsed().as_secs_f64()
    };
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for (system, players, rounds) in CASES {
        let file = format!("{system}-{players}");
        fs::write(home.join("list"), "Pupil A\n".repeat(players)).expect("the folder takes files");
        run(&format!(
            "tournament new {file} --players list --system {system} --rounds {rounds} --seed 1"
        ));
        let (mut pairing, mut reading) = (Vec::new(), Vec::new());
        for round in 0..rounds {
            pairing.push(run(&format!("tournament pair {file}")));
            reading.push(run(&format!("tournament standings {file}")));
            let play = |Tournament { table, .. }: &mut Tournament| {
                let boards = table.rounds()[round].boards.clone();
                boards.iter().try_for_each(|board| {
                    let outcome = OUTCOMES.choose(&mut dice).copied();
                    table.set_result(round, board.seats, outcome.map(Into::into))
                })
            };
            Tournament::update(&home.join(&file), play).expect("the round is paired");
        }
        let slowest = pairing.iter().copied().fold(0.0, f64::max);
        let [pairing, reading] = [pairing, reading].map(|times| median(times.into_iter()));
        println!(
            "{system} of {players}, {rounds} rounds: a round is paired in {pairing:.3} s, the slowest in {slowest:.3} s; {:.1} times the standings",
            pairing / reading
        );
    }
}
