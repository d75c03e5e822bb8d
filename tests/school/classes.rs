//! Classes, their pupils and their table.

use eyvan::learn::{Kind, exercises};
use eyvan::players::{Cost, Event, Name, Picture, Roster, Stumble};
use eyvan::record::ProfileId;
use eyvan::rules::GameKind;
use eyvan::school::classes::{Class, Classes, Intake, Known, Report};
use eyvan::storage::spreadsheet::Dialect;
use eyvan::text::Language;

use crate::support::{Home, sample};

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn plan(home: &Home, roster: &Roster, class: &Class, names: &[&str]) -> Vec<Intake> {
    let names = Vec::from_iter(names.iter().map(|text| name(text)));
    Intake::plan(
        &names,
        Some(class.id),
        &Classes::load(&home.folders).0,
        roster,
    )
}

fn admit(home: &Home, roster: &mut Roster, class: &Class, names: &[&str]) -> Class {
    let mut intakes = plan(home, roster, class, names);
    let classes = Intake::admit(&mut intakes, class, roster, &home.folders).unwrap();
    classes.get(class.id).unwrap().clone()
}

#[test]
fn the_sample_opens() {
    let home = Home::new();
    home.write("classes.ron", sample("classes.ron"));
    let (stored, fault) = Classes::load(&home.folders);
    assert_eq!(
        (
            &stored.classes[0].name,
            stored.classes[0].pupils.len(),
            fault
        ),
        (&name("5-A"), 2, None)
    );
    Classes::update(&home.folders, |_| {}).unwrap();
    assert_eq!(home.read("classes.ron"), sample("classes.ron"));
}

#[test]
fn namesakes_stay_two_and_a_list_added_twice_adds_nobody() {
    let home = Home::new();
    let mut roster = Roster::load(&home.folders).0;
    let class = admit(
        &home,
        &mut roster,
        &Class::new(name("5-A")),
        &["Ali", "Ece", "Ali"],
    );
    assert_eq!(roster.sorted().len(), 3);
    assert_eq!(
        admit(&home, &mut roster, &class, &["ALİ", "Ece", "Ali"]),
        class
    );
    assert_eq!(
        admit(&home, &mut roster, &class, &["Ali", "Ali", "Ali"])
            .pupils
            .len(),
        4
    );
}

#[test]
fn a_player_in_no_class_joins_and_one_in_another_class_is_somebody_else() {
    let home = Home::new();
    let mut roster = Roster::load(&home.folders).0;
    let ece = roster.add(name("Ece"), Picture::Cat).unwrap();
    let other = admit(&home, &mut roster, &Class::new(name("5-B")), &["Ali"]);
    let class = Class::new(name("5-A"));
    let offered = plan(&home, &roster, &class, &["Ali"]).remove(0).namesake;
    assert_eq!(
        offered,
        Some((other.pupils[0], Known::InClass(name("5-B"))))
    );
    let class = admit(&home, &mut roster, &class, &["Ali", "Ece"]);
    assert!(class.pupils[0] != other.pupils[0] && class.pupils[1] == ece);
}

#[test]
fn no_pupil_takes_over_what_the_teacher_did_as_a_guest() {
    let home = Home::new();
    let mut roster = Roster::load(&home.folders).0;
    roster.add_fact(ProfileId::GUEST, Event::Solved((&exercises()[0]).into()));
    roster.save().unwrap();
    let class = admit(&home, &mut roster, &Class::new(name("5-A")), &["Ali"]);
    let done =
        [class.pupils[0], ProfileId::GUEST].map(|id| roster.get(id).unwrap().progress().done.len());
    assert_eq!(done, [0, 1]);
}

#[test]
fn the_table_has_lessons_ratings_and_misses_and_no_name_becomes_a_formula() {
    let home = Home::new();
    let mut roster = Roster::load(&home.folders).0;
    let class = admit(
        &home,
        &mut roster,
        &Class::new(name("5-A")),
        &["Işıl", "@Ali", "Işıl"],
    );
    let first_puzzle = exercises()
        .iter()
        .find(|one| one.kind == Kind::Puzzle)
        .unwrap();
    roster.add_fact(class.pupils[0], Event::Solved((&exercises()[1]).into()));
    roster.add_fact(
        class.pupils[0],
        Event::Stumbled(first_puzzle.into(), Stumble::WrongMove, Cost::Rated),
    );
    let report = Report::new(&class, &roster, GameKind::Eyvan);
    let csv = report
        .spreadsheet(Language::Turkish.texts())
        .for_excel(Dialect::Turkish);
    let rows = Vec::from_iter(csv.lines());
    assert!(rows[0].starts_with("\u{feff}Adı Soyadı;"), "{csv}");
    assert!(
        rows[1].starts_with("Işıl;0;1;0;") && rows[1].ends_with(";Hedefe koş (1)"),
        "{csv}"
    );
    assert!(
        rows[2].starts_with("'@Ali;0;0;") && rows[2].ends_with(";;0;;"),
        "{csv}"
    );
    assert!(rows[3].starts_with("Işıl (2);"), "{csv}");
    assert!(
        Report::new(&class, &roster, GameKind::Surakarta).pupils[0]
            .progress
            .missed
            .is_empty()
    );
}
