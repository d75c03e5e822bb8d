//! A class list's way into the window.

use std::path::Path;

use eyvan::{app::platform::Incoming, players::Roster, school::classes::Classes, storage::Folders};
use tempfile::tempdir;

use crate::{
    headless::{Game, launch},
    script::Screen,
    teacher::class_list,
};

/// Each class as `NAME: PUPIL, PUPIL #NUMBER`.
fn stored(home: &Path) -> Vec<String> {
    let folders = Folders::at(home.into());
    let mut roster = Roster::unread(&folders);
    assert_eq!(roster.reload_all(), []);
    let classes = Classes::load(&folders).0.classes.into_iter().map(|class| {
        let pupils = class.labelled_pupils(&roster).into_iter();
        let pupils = pupils.map(|(_, profile, name)| {
            profile
                .school_number
                .map_or(name.clone(), |number| format!("{name} #{number}"))
        });
        format!(
            "{}: {}",
            class.name.as_str(),
            Vec::from_iter(pupils).join(", ")
        )
    });
    classes.collect()
}

fn at_the_classes(home: &Path) -> Game {
    let mut game = launch(home, &[]);
    game.press("teacher");
    game
}

#[test]
fn a_list_is_shown_before_it_is_added_and_an_abandoned_one_joins_no_other() {
    let home = tempdir().unwrap();
    let mut game = at_the_classes(home.path());
    game.press("new-class");
    assert!(!game.targets.contains_key("add-them"));
    game.paste(&class_list(5));
    game.paste(&class_list(5));
    game.assert_shows("Names read: 5");
    game.assert_shows("5-A Sınıf Listesi");
    assert!(stored(home.path()).is_empty());

    game.screen.key("Escape");
    game.catch_up();
    game.press("new-class last-list");
    game.assert_shows("Names read: 5");
    game.press("back new-class");
    game.paste("Ece\nCan\nEce");
    game.type_text("class-name", "Kulüp");
    game.double_click("add-them", 1);
    assert_eq!(game.current_screen(), "class");
    assert_eq!(stored(home.path()), ["Kulüp: Ece, Can, Ece (2)"]);
}

#[test]
fn one_tap_changes_a_column_a_row_or_where_a_class_begins() {
    for is_finger in [false, true] {
        let home = tempdir().unwrap();
        let mut game = at_the_classes(home.path());
        game.screen.is_finger = is_finger;
        game.paste("71;Fatma;Ece;Kaya\n52;Hasan;Can;Öz\n63;Zehra;Nur;Ak\n44;Osman;Ali;Er");
        game.assert_shows("It is unclear which columns");
        game.press("column-2 column-4 column-1 row-2 class-begins-4");
        game.paste("Efe Su");
        game.press("row-5 add-them");
        assert_eq!(
            stored(home.path()),
            ["Class 1: Ece Kaya, Nur Ak", "Class 2: Ali Er, Efe Su"]
        );
    }
}

#[test]
fn a_whole_school_offers_its_classes_and_can_be_read_again() {
    let home = tempdir().unwrap();
    let mut game = at_the_classes(home.path());
    let school = || Incoming::File("tests/school/lists/WHOLE-SCHOOL.XLS".into());
    game.receive(school());
    game.assert_shows("This list holds 12 classes");
    assert!(!game.targets.contains_key("add-them"));
    game.press("all-classes one-class");
    game.assert_shows("at most 256");
    game.press("one-class all-classes list-class-2 add-them");
    let first = stored(home.path());
    assert!(
        first.len() == 1 && first[0].starts_with("1/B: Ayşe ÖRNEKB #100, Ali ÖRNEKB #101"),
        "{first:?}"
    );

    game.press("back");
    game.receive(school());
    game.press("list-class-1 list-class-2");
    game.assert_shows("Add 60");
    game.press("join-known-class");
    game.assert_shows("Add 30");
    game.press("add-them");
    let second = stored(home.path());
    assert!(
        second.len() == 2 && second[0] == first[0] && second[1].starts_with("1/A: "),
        "{second:?}"
    );
}

#[test]
fn a_pupil_of_the_class_is_not_added_again_unless_the_teacher_says_so() {
    let home = tempdir().unwrap();
    let mut game = at_the_classes(home.path());
    game.receive(Incoming::File("tests/files/samples/class-list.xlsx".into()));
    game.assert_shows("Names read: 4");
    game.press("add-them add-pupils");
    game.type_text("names", "İbrahim Öğüt");
    game.assert_shows("Is in this class already");
    game.press("namesake-1 add-them");
    game.assert_shows("İbrahim Öğüt (2)");
}

#[test]
fn a_name_can_be_turned_round_and_the_keys_reach_the_last_row_of_the_last_class() {
    let home = tempdir().unwrap();
    let mut game = at_the_classes(home.path());
    game.resize(640.0, 480.0);
    game.paste(&String::from_iter((0..24).map(|at| {
        format!("Soy{at};Ece{at};5/{}\n", ["A", "B", "C"][at / 8])
    })));
    game.press("surname-first list-class-3 list-class-1");
    for _ in 0..70 {
        if game.targets.contains_key("row-24") {
            break;
        }
        game.screen.key("Tab");
        game.catch_up();
    }
    game.press("row-24 add-them");
    assert!(
        stored(home.path())[1].ends_with("Ece22 Soy22"),
        "{:?}",
        stored(home.path())
    );
}
