//! `setups.ron`.

use std::fs;

use eyvan::engine::Level;
use eyvan::players::setups::{GameSetup, Setups};
use eyvan::rules::GameKind::{Eyvan, Surakarta};
use eyvan::rules::{ByPlayer, Player};

use crate::support::{Home, assert_fault, sample};

fn sample_setup() -> GameSetup {
    GameSetup {
        computers: ByPlayer([None, Level::new(3)]),
        colours_swapped: true,
        rules: Some("kutum.ron".into()),
        starter: Some(Player::Two),
        is_timed: true,
        minutes: 15,
        increment: 10,
        stronger: Some(Player::One),
        odds: 2,
        ..GameSetup::default()
    }
}

fn stored(home: &Home) -> Setups {
    let (setups, fault) = Setups::load(&home.folders);
    assert_eq!(fault, None);
    setups
}

#[test]
fn the_sample_of_format_1_still_reads_and_is_what_the_program_writes() {
    let home = Home::new();
    assert_eq!(stored(&home).get(Eyvan), None);
    home.write("setups.ron", sample("setups.ron"));
    let mut setups = stored(&home);
    assert_eq!(
        (setups.get(Eyvan), setups.get(Surakarta)),
        (Some(&sample_setup()), None)
    );
    setups.save(&home.folders).unwrap();
    assert_eq!(home.read("setups.ron"), sample("setups.ron"));
}

#[test]
fn a_window_writes_only_the_game_that_it_has_set_up() {
    let home = Home::new();
    home.write("setups.ron", sample("setups.ron"));
    let (mut first, mut second) = (stored(&home), stored(&home));
    let timed = |minutes| GameSetup {
        minutes,
        ..GameSetup::default()
    };
    first.remember(Eyvan, timed(1));
    first.save(&home.folders).unwrap();
    second.remember(Surakarta, timed(2));
    second.save(&home.folders).unwrap();
    assert_eq!(
        (stored(&home).get(Eyvan), second.get(Eyvan)),
        (Some(&timed(1)), Some(&timed(1)))
    );

    second.remember(Eyvan, timed(3));
    second.save(&home.folders).unwrap();
    first.save(&home.folders).unwrap();
    assert_eq!(
        (first.get(Eyvan), first.get(Surakarta)),
        (Some(&timed(3)), Some(&timed(2)))
    );
}

#[test]
fn a_failed_save_can_be_tried_again() {
    let (home, mut setups) = (Home::new(), Setups::default());
    let newer = home.write("setups.ron", "Setups(format: 2)");
    setups.remember(Eyvan, sample_setup());
    assert_fault(&setups.save(&home.folders).unwrap_err(), 1, &["newer"]);
    assert!(setups.has_unsaved_changes());
    fs::write(newer, "Setups(eyvan: ())").unwrap();
    setups.save(&home.folders).unwrap();
    assert_eq!(
        (stored(&home).get(Eyvan), setups.has_unsaved_changes()),
        (Some(&sample_setup()), false)
    );
}

#[test]
fn numbers_are_brought_within_their_ranges_and_damage_is_set_aside() {
    let home = Home::new();
    home.write(
        "setups.ron",
        "Setups(surakarta: (computers: (0, 99), minutes: 0, increment: 200, odds: 0))",
    );
    let computers = ByPlayer([Level::new(1), Some(Level::MAX)]);
    let nearest = GameSetup {
        computers,
        minutes: 1,
        increment: 60,
        odds: 1,
        ..GameSetup::default()
    };
    assert_eq!(stored(&home).get(Surakarta), Some(&nearest));
    home.write("setups.ron", "Setups(\neyvan: (minuts: 1))");
    assert_fault(
        &Setups::load(&home.folders).1.unwrap(),
        2,
        &["minuts", "setups.damaged-1.ron"],
    );
}

#[test]
fn deleted_rules_are_forgotten() {
    let home = Home::new();
    home.write("setups.ron", sample("setups.ron"));
    let rules = home.write("rules/kutum.ron", "Eyvan()");
    let mut setups = stored(&home);
    setups.forget_missing_rules(&home.folders);
    assert_eq!(setups, stored(&home));
    fs::remove_file(rules).unwrap();
    setups.forget_missing_rules(&home.folders);
    setups.save(&home.folders).unwrap();
    assert_eq!(
        stored(&home).get(Eyvan),
        Some(&GameSetup {
            rules: None,
            ..sample_setup()
        })
    );
}
