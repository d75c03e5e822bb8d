//! Feeds every reader with damaged copies of sound input. `docs/records.md` says how to run it for
//! longer.

#[cfg(target_os = "linux")]
mod huge;
#[path = "../themes/made.rs"]
mod made;
mod mutate;
mod ogg;
mod readers;
mod samples;
mod ugi;

use std::{env, panic};

use mutate::Mutator;

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().expect("a whole number"))
}

/// So many damaged copies of the samples, times `EYVAN_FUZZ_SCALE`, drawn by `EYVAN_FUZZ_SEED`.
fn damaged(samples: Vec<Vec<u8>>, count: u64) -> impl Iterator<Item = Vec<u8>> {
    let mut mutator = Mutator::new(samples, setting("EYVAN_FUZZ_SEED", 1));
    (0..count * setting("EYVAN_FUZZ_SCALE", 1)).map(move |_| mutator.draw())
}

/// `read` checks what it can of the outcome, and says whether the input was accepted.
fn fuzz(read: fn(&[u8]) -> bool, samples: Vec<Vec<u8>>, count: u64) {
    for sample in &samples {
        assert!(
            read(sample),
            "the sample b\"{}\" is refused",
            sample.escape_ascii()
        );
    }
    let (mut accepted, mut refused) = (0, 0);
    for input in damaged(samples, count) {
        match panic::catch_unwind(|| read(&input)) {
            Ok(true) => accepted += 1,
            Ok(false) => refused += 1,
            Err(_) => panic!("the input was b\"{}\"", input.escape_ascii()),
        }
    }
    println!("{accepted} accepted, {refused} refused");
    assert!(
        accepted > 0 && refused > 0,
        "the damage is too light or too heavy to test both ways"
    );
}

#[test]
fn records() {
    fuzz(readers::record, samples::records(), 10_000);
}

#[test]
fn moves() {
    fuzz(readers::notation, samples::moves(), 5000);
}

#[test]
fn positions() {
    fuzz(readers::position, samples::positions(), 10_000);
}

#[test]
fn rules() {
    fuzz(readers::rules, samples::rules(), 10_000);
}

#[test]
fn themes() {
    fuzz(readers::theme, samples::themes(), 1000);
}

#[test]
fn pictures() {
    fuzz(readers::picture, samples::pictures(), 500);
}

#[test]
fn sounds() {
    fuzz(
        |input| readers::sound(&ogg::resealed(input)),
        samples::sounds(),
        1000,
    );
}

#[test]
fn music() {
    fuzz(
        |input| readers::music(&ogg::resealed(input)),
        samples::sounds(),
        300,
    );
}

#[test]
fn models() {
    fuzz(readers::model, samples::models(), 3000);
}

#[test]
fn packs() {
    fuzz(readers::pack, samples::packs(), 1000);
}

#[test]
fn edits_of_themes() {
    fuzz(readers::edited_theme, samples::themes(), 500);
}

#[test]
fn lessons_and_puzzles() {
    fuzz(readers::exercises, samples::exercises(), 500);
}

#[test]
fn players() {
    fuzz(readers::player, samples::players(), 300);
}

#[test]
fn settings() {
    fuzz(readers::settings, samples::settings(), 300);
}

#[test]
fn class_lists() {
    fuzz(readers::class_list, samples::class_lists(), 3000);
}

#[test]
fn workbooks() {
    fuzz(readers::workbook, samples::workbooks(), 1000);
}

#[test]
fn tournaments() {
    fuzz(readers::tournament, samples::tournaments(), 5000);
}
