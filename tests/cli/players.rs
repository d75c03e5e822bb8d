//! `players`, and what `tournament` and `print` do with the home's players.

use std::fs;
use std::path::Path;
use std::process::Output;

use eyvan::players::{Change, Credit, Name, Picture, Roster};
use eyvan::record::Record;
use eyvan::rules::GameKind;
use eyvan::rules_file;
use eyvan::school::pairing::{Crosstable, System};
use eyvan::school::tournaments::{Competitor, Fixture, Tournament};
use eyvan::storage::Folders;
use tempfile::tempdir;

use crate::program::command;

fn run(home: &Path, arguments: &[&str]) -> Output {
    command()
        .env("EYVAN_HOME", home)
        .current_dir(home)
        .args(arguments)
        .output()
        .unwrap()
}

fn printed(home: &Path, arguments: &[&str]) -> String {
    let output = run(home, arguments);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn an_old_home_is_listed_without_being_changed_and_a_damaged_player_is_named() {
    let home = tempdir().unwrap();
    let (players, old) = (
        home.path().join("players"),
        include_str!("../files/samples/player.ron"),
    );
    fs::create_dir(&players).unwrap();
    fs::write(
        players.join("00c0ffee12345678.ron"),
        old.replace("Ayşe", "=Ayşe, N."),
    )
    .unwrap();
    let rows = "name,game,wins,draws,losses,rating,puzzle_rating,stars,lessons,puzzles\n\
        ,eyvan,0,0,0,,,0,0,0\n\
        ,surakarta,0,0,0,,,0,0,0\n\
        \"'=Ayşe, N.\",eyvan,1,1,1,612,540,4,1,1\n\
        \"'=Ayşe, N.\",surakarta,0,0,0,,,0,0,0\n";
    assert_eq!(printed(home.path(), &["players"]), rows);
    assert_eq!(fs::read_dir(&players).unwrap().count(), 1);

    fs::write(players.join("00c0ffee87654321.ron"), "Player(name: ").unwrap();
    let output = run(home.path(), &["players"]);
    assert!(!output.status.success() && output.stdout == rows.as_bytes());
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("00c0ffee87654321.ron")
    );
}

#[test]
fn a_corrected_result_reaches_the_pupils_and_a_new_name_the_standings() {
    let home = tempdir().unwrap();
    let mut roster = Roster::unread(&Folders::at(home.path().into()));
    let name = |text| Name::new(text).unwrap();
    let ids = ["Ece", "Can", "Ali", "Nur"].map(|text| roster.add_pupil(name(text)));
    roster.save().unwrap();
    let players = ids.map(|id| Competitor::of_player(id, &roster)).into();
    let table = Crosstable::new(System::RoundRobin, ids.len(), None, 1).unwrap();
    let mut cup = Tournament::new(
        name("Cup"),
        &rules_file::boxed(GameKind::Eyvan),
        players,
        table,
    );
    cup.pair_next_round().unwrap();
    cup.create(&home.path().join("cup.ron")).unwrap();
    let mut record = Fixture::new(&cup, 0, cup.table.rounds()[0].boards[0].seats).new_game(&cup);
    let credit = Credit::begin(&mut record, false, &mut roster).unwrap();
    credit.follow(&Record::parse("d4 f6 1-0", None).unwrap(), &mut roster);
    roster.change(
        credit.players.0[0].unwrap(),
        Change::Rename(name("Işık"), Picture::Cat),
    );
    roster.save().unwrap();

    for (result, row) in [("1-0", "1,0,0,"), ("0-1", "0,0,1,650,"), ("*", "0,0,0,,")] {
        printed(
            home.path(),
            &["tournament", "result", "cup.ron", "1", result],
        );
        let rows = printed(home.path(), &["players"]);
        assert!(
            rows.contains(&format!("Işık,eyvan,{row}")),
            "{result}: {rows}"
        );
    }
    assert!(printed(home.path(), &["tournament", "standings", "cup.ron"]).contains("Işık"));
}
