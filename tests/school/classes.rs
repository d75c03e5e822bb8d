//! Classes, their pupils and their table.

use eyvan::learn::{Kind, exercises};
use eyvan::players::{Cost, Event, Name, Picture, Roster, Stumble};
use eyvan::record::ProfileId;
use eyvan::rules::GameKind;
use eyvan::school::class_list::{ListedPupil, Place};
use eyvan::school::classes::{Class, Classes, Intake, Known, Report};
use eyvan::storage::spreadsheet::{Cell, Dialect, Spreadsheet};
use eyvan::storage::{SharedFile, ron_text, versioned};
use eyvan::text::Language;

use crate::support::{Home, sample};

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

/// A name may have `#` and a school number after it.
fn plan(home: &Home, roster: &Roster, class: &Class, names: &[&str]) -> Intake {
    let pupils = names.iter().map(|text| {
        let (text, number) = text.split_once('#').unwrap_or((text, ""));
        ListedPupil {
            name: name(text),
            school_number: number.parse().ok(),
            place: Place::default(),
        }
    });
    Intake::plan(
        vec![(class.clone(), pupils.collect())],
        &Classes::load(&home.folders).0,
        roster,
    )
    .remove(0)
}

fn admit(home: &Home, roster: &mut Roster, class: &Class, names: &[&str]) -> Class {
    let mut classes = SharedFile::new(home.folders.classes_file(), Classes::default());
    plan(home, roster, class, names).admit(&mut classes, roster);
    roster.save().and(classes.save()).unwrap();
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
    versioned::update(&home.folders.classes_file(), |stored: Option<Classes>| {
        stored.unwrap()
    })
    .unwrap();
    assert_eq!(
        home.read("classes.ron"),
        sample("classes.ron").replace("format: 1", "format: 2")
    );
    let newer: Classes = versioned::parse(&sample("classes-2.ron")).unwrap();
    assert_eq!(ron_text::write(&newer), sample("classes-2.ron"));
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
fn a_namesake_outside_the_class_is_offered_but_taken_for_somebody_else() {
    let home = Home::new();
    let mut roster = Roster::load(&home.folders).0;
    let ece = roster.add(name("Ece"), Picture::Cat);
    let other = admit(&home, &mut roster, &Class::new(name("5-B")), &["Ali"]);
    let class = Class::new(name("5-A"));
    let offered = plan(&home, &roster, &class, &["Ali", "Ece"])
        .newcomers
        .into_iter()
        .map(|one| one.namesake.unwrap());
    assert_eq!(
        Vec::from_iter(offered),
        [
            (other.pupils[0], Known::InClass(name("5-B"))),
            (ece, Known::InNoClass)
        ]
    );
    let class = admit(&home, &mut roster, &class, &["Ali", "Ece"]);
    assert!(class.pupils[0] != other.pupils[0] && class.pupils[1] != ece);
}

#[test]
fn school_numbers_tell_namesakes_in_one_class_apart() {
    let home = Home::new();
    let mut roster = Roster::load(&home.folders).0;
    let class = admit(
        &home,
        &mut roster,
        &Class::new(name("5-A")),
        &["Ali#7", "Ece"],
    );
    let class = admit(&home, &mut roster, &class, &["Ali#9", "Ali#7", "Ece#3"]);
    let numbers = class
        .pupils
        .iter()
        .map(|&id| roster.get(id).unwrap().school_number.unwrap());
    assert_eq!(Vec::from_iter(numbers), [7, 3, 9]);
}

#[test]
fn damaged_classes_without_a_good_version_are_never_replaced_and_changes_wait_for_them() {
    let home = Home::new();
    home.write("classes.ron", "Classes(oops");
    let mut classes = SharedFile::new(home.folders.classes_file(), Classes::default());
    classes.change(|all| all.classes.push(Class::new(name("6-B"))));
    assert!(classes.reload().is_err() && classes.save().is_err());
    assert_eq!(home.read("classes.ron"), "Classes(oops");
    home.write("classes.ron", sample("classes.ron"));
    classes.save().unwrap();
    assert_eq!(Classes::load(&home.folders).0.classes.len(), 2);
}

#[test]
fn no_part_of_a_name_becomes_a_formula_whichever_separator_splits_it() {
    let names = ["Ali;=1+1", "Ali,@A1", "Ali; \"-2", "Yılmaz, Ayşe"];
    let sheet = Spreadsheet(vec![names.map(|name| Cell::Text(name.into())).into()]);
    assert_eq!(
        sheet.csv(Dialect::English),
        "\"Ali;'=1+1\",\"Ali,'@A1\",\"Ali;' \"\"-2\",\"Yılmaz, Ayşe\"\n"
    );
    assert!(
        sheet
            .csv(Dialect::Turkish)
            .starts_with("\"Ali;'=1+1\";\"Ali,'@A1\";")
    );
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

#[test]
fn next_years_list_finds_its_pupils_by_number_and_name_and_shows_who_has_left() {
    let home = Home::new();
    let mut roster = Roster::unread(&home.folders);
    let old = admit(
        &home,
        &mut roster,
        &Class::new(name("5-A")),
        &["Ece Su#1", "Ece Su#2", "Can Ak#3", "Ali Er#4"],
    );
    let list = ["ECE SU#2", "Can Ak#3", "Ece Su#1", "Ali Er#9", "Nur Al#4"];
    let (next, classes) = (Class::new(name("6-A")), Classes::load(&home.folders).0);
    let leavers = Intake::leavers(&[plan(&home, &roster, &next, &list)], &classes, &roster);
    assert_eq!(leavers, [(&old, vec!["Ali Er".into()])]);
    let new = admit(&home, &mut roster, &next, &list);
    assert_eq!(new.pupils[..3], [1, 2, 0].map(|index| old.pupils[index]));
    assert_eq!(roster.sorted().len(), 6);
}

#[test]
fn a_pupil_who_was_renamed_is_found_by_her_number_and_a_number_that_is_used_again_takes_nothing() {
    let home = Home::new();
    let mut roster = Roster::load(&home.folders).0;
    let old = [
        "Ayşe Yılmaz#1",
        "Ayse Nur Yilmaz#2",
        "Elif Ak#3",
        "Can Er#4",
    ];
    let old = admit(&home, &mut roster, &Class::new(name("3/A")), &old);
    let new = ["AYŞE YILMAZ#2", "AYŞE YILMAZ#1", "Elif Kara#3", "Efe Su#4"];
    let intake = plan(&home, &roster, &Class::new(name("4/A")), &new);
    let found = intake
        .newcomers
        .iter()
        .map(|one| (one.namesake.as_ref().map(|(id, _)| *id), one.is_namesake));
    let pupil = |index: usize| Some(old.pupils[index]);
    assert_eq!(
        Vec::from_iter(found),
        [
            (pupil(1), true),
            (pupil(0), true),
            (pupil(2), false),
            (None, false)
        ]
    );
}
