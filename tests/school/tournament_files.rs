//! A tournament's file, its countdown, its games on screen and its CSV.

use std::{fs, thread};

use chrono::{TimeDelta, Utc};
use eyvan::players::Name;
use eyvan::record::Record;
use eyvan::rules::{Outcome, Player};
use eyvan::school::pairing::{Crosstable, System};
use eyvan::school::tournaments::{Fixture, Shelf, Tournament};
use eyvan::storage::spreadsheet::Dialect;
use eyvan::storage::{Cause, ron_text};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::pairing::play_round;
use crate::support::{Home, assert_presentable, rules, sample};

pub fn sample_tournament() -> Tournament {
    Tournament::parse(&sample("tournament.ron")).unwrap()
}

pub fn with_players(system: System, names: Vec<String>) -> Tournament {
    let table = Crosstable::new(system, names.len(), None, 1).unwrap();
    let players = names
        .into_iter()
        .map(|name| Name::new(&name).unwrap().into());
    Tournament::new(
        sample_tournament().name,
        &rules("eyvan"),
        players.collect(),
        table,
    )
}

#[test]
fn the_samples_open_and_are_written_back_as_they_are() {
    let tournament = sample_tournament();
    assert_eq!(
        ron_text::write(&tournament),
        sample("tournament.ron").replace("format: 1", "format: 2")
    );
    for name in ["tournament-2.ron", "tournament-knockout.ron"] {
        let mut stored = Tournament::parse(&sample(name)).unwrap();
        assert_eq!(ron_text::write(&stored), sample(name));
        while stored.undo().is_ok() {}
        assert_eq!(stored.table.rounds(), []);
    }
    assert_eq!(tournament.labels()[3], "Ayşe Yılmaz (2)");
    assert_eq!(tournament.countdown.seconds_left(Utc::now()), 754);

    let home = Home::new();
    let fixture = Fixture::new(&tournament, 1, tournament.table.rounds()[1].boards[0].seats);
    for (index, file) in [
        (
            "tournaments.ron",
            "tests/files/samples/tournament.ron".into(),
        ),
        (
            "tournaments-2.ron",
            home.folders
                .tournaments()
                .join("2026-04-23-101500-0badcafe.ron"),
        ),
    ] {
        home.write("tournaments.ron", sample(index));
        let mut shelf = Shelf::new(&home.folders);
        shelf.reload().unwrap();
        assert_eq!(
            Vec::from_iter(shelf.list().into_iter().map(|one| one.tournament)),
            [Ok(tournament.clone())]
        );
        assert_eq!(shelf.file_of(fixture), Some(file));
    }
}

#[test]
fn a_file_that_was_spoilt_by_hand_is_refused_and_left_as_it_is() {
    let home = Home::new();
    for (right, wrong, words) in [
        ("format: 1", "format: 3", "newer Eyvan"),
        ("\"2 3 *\"", "\"2 9 *\"", "round 2"),
        ("\"2 3 *\"", "\"2 4 *\"", "round 2"),
        ("\"2 3 *\"", "\"2 0 *\"", "3 17 1-0"),
        ("Left, Away", "Left", "same number of players"),
        ("planned_rounds: 3", "planned_rounds: 99", "2 to 5 rounds"),
        ("quiet_limit: 60", "quiet_limit: 0", "out of range"),
        ("name: \"Şule\"", "name: \" \"", "empty"),
    ] {
        let source = sample("tournament.ron").replace(right, wrong);
        let path = home.write("t.ron", &source);
        let fault = Tournament::update(&path, |_| Ok(())).unwrap_err();
        assert_presentable(&fault);
        assert!(fault.to_string().contains(words), "{fault}");
        assert_eq!(home.read("t.ron"), source);
    }
}

#[test]
fn a_new_tournament_never_replaces_a_file() {
    let home = Home::new();
    let path = home.write("t.ron", "notes");
    assert_eq!(
        sample_tournament().create(&path).unwrap_err().cause,
        Cause::Exists
    );
    assert_eq!(home.read("t.ron"), "notes");
}

#[test]
fn results_that_are_entered_at_once_are_all_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut tournament = with_players(System::Swiss, vec!["Ali".into(); 16]);
    tournament.pair_next_round().unwrap();
    let path = folder.path().join("t.ron");
    tournament.create(&path).unwrap();
    thread::scope(|scope| {
        for board in &tournament.table.rounds()[0].boards {
            let enter = |one: &mut Tournament| {
                one.table
                    .set_result(0, board.seats, Some(Outcome::Draw.into()))
            };
            let path = &path;
            scope.spawn(move || Tournament::update(path, enter).unwrap());
        }
    });
    assert_eq!(
        Tournament::load(&path).unwrap().table.rounds()[0].open_board(),
        None
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn the_largest_round_robin_fits_in_its_file() {
    let home = Home::new();
    let mut tournament = with_players(System::RoundRobin, vec!["ğ".repeat(100); 256]);
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    while !tournament.table.is_over() {
        tournament.pair_next_round().unwrap();
        play_round(&mut tournament.table, &mut dice);
    }
    let path = home.path.join("t.ron");
    tournament.create(&path).unwrap();
    assert_eq!(Tournament::load(&path), Ok(tournament));
}

#[test]
fn removing_one_from_elsewhere_leaves_its_file() {
    let home = Home::new();
    let (mut shelf, tournament) = (Shelf::new(&home.folders), sample_tournament());
    let (own, other) = (shelf.add(tournament.clone()), home.path.join("stick/t.ron"));
    tournament.create(&other).unwrap();
    for path in [&own, &other, &other] {
        shelf.remember(path, tournament.id);
    }
    shelf.save().unwrap();
    assert_eq!(shelf.list().len(), 2);
    let fixture = Fixture::new(&tournament, 1, tournament.table.rounds()[1].boards[0].seats);
    assert_eq!(shelf.file_of(fixture), None, "either could be the backup");
    for path in [&own, &other] {
        shelf.remove(path).unwrap();
    }
    assert!(shelf.list().is_empty() && !own.exists() && other.exists());
}

#[test]
fn a_waiting_change_that_another_program_has_overtaken_is_dropped_and_told() {
    let home = Home::new();
    let (path, mut shelf) = (
        home.write("t.ron", sample("tournament.ron")),
        Shelf::new(&home.folders),
    );
    let tournament = sample_tournament();
    let fixture = Fixture::new(&tournament, 1, tournament.table.rounds()[1].boards[1].seats);
    shelf.change(&path, tournament.id, move |stored| {
        fixture.enter(Outcome::Win(Player::One), stored)
    });
    let entered = Tournament::update(&path, |stored| fixture.enter(Outcome::Draw, stored));
    shelf.save().unwrap();
    assert_eq!(Tournament::load(&path), entered);
    assert!(
        shelf
            .refusal
            .unwrap()
            .to_string()
            .contains("another result")
    );
}

#[test]
fn the_countdown_runs_on_through_a_restart_and_stops_at_nothing() {
    let (mut tournament, now) = (sample_tournament(), Utc::now());
    tournament.countdown.start(now);
    let mut countdown = Tournament::parse(&ron_text::write(&tournament))
        .unwrap()
        .countdown;
    let left = [-9000, 0, 54, 9000]
        .map(|seconds| countdown.seconds_left(now + TimeDelta::seconds(seconds)));
    assert_eq!(left, [1200, 754, 700, 0]);
    countdown.pause(now + TimeDelta::seconds(4));
    assert_eq!(countdown.seconds_left(now + TimeDelta::days(7)), 750);
}

#[test]
fn a_saved_game_remembers_its_board() {
    let tournament = sample_tournament();
    let fixture = Fixture::new(&tournament, 1, tournament.table.rounds()[1].boards[0].seats);
    let mut game = fixture.new_game(&tournament);
    game.history.play_text("b2-b3").unwrap();
    let game = Record::parse(&game.to_string(), None).unwrap();
    assert_eq!(game.board.as_ref().and_then(Fixture::of), Some(fixture));
    assert_eq!(
        (game.history.game(), game.seats.0[0].name.as_str()),
        (&tournament.rules(), "Ayşe Yılmaz (2)")
    );
    assert_eq!(game.seats.0[1].profile, tournament.players()[0].profile);
    let stored = Record::parse(&sample("record-tournament.eyvan"), None).unwrap();
    assert_eq!(stored.board.as_ref().and_then(Fixture::of), Some(fixture));
}

#[test]
fn the_standings_suit_turkish_excel() {
    let sheet = sample_tournament().standings_sheet(|id| id.into());
    let csv = sheet.for_excel(Dialect::Turkish);
    assert!(csv.starts_with("\u{feff}rank;name;points;"), "{csv}");
    assert!(
        csv.contains(";'=İbrahim;0,5;") && csv.contains(";\"Ömer; \"\"Küçük\"\"\";1;"),
        "{csv}"
    );
    assert!(sheet.csv(Dialect::English).contains(",'=İbrahim,0.5,"));
}

#[test]
fn waiting_changes_follow_their_tournament_to_another_path_and_enter_no_other() {
    let (home, tournament) = (Home::new(), sample_tournament());
    let (first, mut shelf) = (home.path.join("E/t.ron"), Shelf::new(&home.folders));
    let fixture = Fixture::new(&tournament, 1, tournament.table.rounds()[1].boards[1].seats);
    shelf.play_from(&first, tournament.id);
    shelf.change(&first, tournament.id, move |stored| {
        fixture.enter(Outcome::Draw, stored)
    });
    let other = sample("tournament.ron").replace(&tournament.id.to_string(), "1");
    home.write("E/t.ron", &other);
    assert!(shelf.save().is_err() && home.read("E/t.ron") == other);

    fs::remove_file(first).unwrap();
    let second = shelf.remember(
        &home.write("F/t.ron", sample("tournament.ron")),
        tournament.id,
    );
    shelf.save().unwrap();
    assert_eq!(
        Tournament::load(&second)
            .unwrap()
            .table
            .result(1, fixture.seats),
        Ok(Some(Outcome::Draw.into()))
    );
    assert_eq!(shelf.file_of(fixture), Some(second));
}
