//! The last set-ups, which the guest once kept in `setups.ron`.

use std::fs;

use eyvan::engine::Level;
use eyvan::players::setups::GameSetup;
use eyvan::players::{Change, Roster};
use eyvan::rules::GameKind::{Eyvan, Surakarta};
use eyvan::rules::{ByPlayer, GameKind, Player};

use crate::profiles::open;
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

fn stored(home: &Home) -> [GameSetup; 2] {
    [Eyvan, Surakarta].map(|kind| open(home).present().setups.get(kind))
}

fn remember(roster: &mut Roster, kind: GameKind, setup: GameSetup) {
    roster.change_present(Change::SetUp(kind, setup));
    roster.save().unwrap();
}

#[test]
fn the_sample_of_format_1_goes_into_the_guests_profile() {
    let home = Home::new();
    assert_eq!(stored(&home), <[GameSetup; 2]>::default());
    let old = home.write("setups.ron", sample("setups.ron"));
    assert_eq!(stored(&home), [sample_setup(), GameSetup::default()]);
    open(&home).upgrade();
    assert_eq!(home.read("setups.ron"), sample("setups.ron"));
    fs::remove_file(old).unwrap();
    assert_eq!(stored(&home), [sample_setup(), GameSetup::default()]);
}

#[test]
fn a_window_writes_only_the_game_that_it_has_set_up() {
    let home = Home::new();
    home.write("setups.ron", sample("setups.ron"));
    let (mut first, mut second) = (open(&home), open(&home));
    let timed = |minutes| GameSetup {
        minutes,
        ..GameSetup::default()
    };
    remember(&mut first, Eyvan, timed(1));
    remember(&mut second, Surakarta, timed(2));
    assert_eq!(
        (stored(&home), second.present().setups.get(Eyvan)),
        ([timed(1), timed(2)], timed(1))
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
    assert_eq!(stored(&home)[1], nearest);
    let home = Home::new();
    home.write("setups.ron", "Setups(\neyvan: (minuts: 1))");
    assert_fault(
        &Roster::load(&home.folders).1.unwrap(),
        2,
        &["minuts", "setups.damaged-1.ron"],
    );
}
