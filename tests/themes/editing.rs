//! The changes that Settings makes to a theme's file.

use std::fs;

use eyvan::text::Language;
use eyvan::theme::{self, Edit, Theme};

use crate::made::{png, zip};
use crate::{Home, assert_says, colour, look};

fn value(text: &str) -> Edit {
    Edit::Value(text.into())
}

/// Also checks that the preview showed what the file now gives.
#[track_caller]
fn edit(home: &Home, name: &str, changes: &[(&str, Edit)]) -> (String, Theme) {
    let preview = home.load(name).unwrap().with(changes).unwrap();
    let name = theme::edit(name, &home.folders, Language::Turkish, changes).unwrap();
    let theme = home.load(&name).unwrap();
    assert_eq!(look(preview), look(theme.clone()));
    (name, theme)
}

#[test]
fn only_the_value_changes() {
    let home = Home::new();
    for (before, after) in [
        ("()", "(light: (ambient: 2.0))"),
        (
            "Theme(name: \"a,)\")",
            "Theme(name: \"a,)\", light: (ambient: 2.0))",
        ),
        ("(light: None)", "(light: (ambient: 2.0))"),
        (
            "// ambient: 1,\r\n(name: “Ağ”, light : Light( /* ( */ ambient:  1 ) ) // son\r\n",
            "// ambient: 1,\r\n(name: “Ağ”, light : Light( /* ( */ ambient:  2.0 ) ) // son\r\n",
        ),
        (
            "(\n\tlight: (\n\t\tazimuth: 9 // mine\n\t),\n)",
            "(\n\tlight: (\n\t\tazimuth: 9, // mine\n\t\tambient: 2.0,\n\t),\n)",
        ),
        (
            "(light: (azimuth: 9\n  // ambient: 1.0, // shade\n))",
            "(light: (azimuth: 9,\n  ambient: 2.0, // shade\n))",
        ),
        (
            "(light: (\n  // ambient: too dark, I think\n))",
            "(light: (\n  // ambient: too dark, I think\n    ambient: 2.0,\n))",
        ),
        (
            "(\n    // light: (azimuth: 9),\n)",
            "(\n    // light: (azimuth: 9),\n    light: (ambient: 2.0),\n)",
        ),
    ] {
        let path = home.write("mine.ron", before);
        let (name, theme) = edit(&home, "mine", &[("light.ambient", value("2.0"))]);
        assert_eq!(fs::read_to_string(path).unwrap(), after);
        assert_eq!((&*name, theme.light.ambient), ("mine", 2.0));
    }
}

#[test]
fn colours_follow_unless_they_were_typed() {
    let home = Home::new();
    home.write("mine.ron", r##"Theme(details: (frame: "#f00"))"##);
    let changes = [
        ("board", value("\"#123\"")),
        ("players.1", value("\"#0f0\"")),
    ];
    let (_, theme) = edit(&home, "mine", &changes);
    let wood = theme::standard();
    assert_eq!(theme.details.frame, colour("#f00"));
    assert_ne!(theme.details.figures, wood.details.figures);
    assert_eq!(theme.players, [wood.players[0], colour("#0f0")]);
    let back = theme.with(&[("board", value(&format!("\"{}\"", wood.board)))]);
    assert_eq!(back.unwrap().details.figures, wood.details.figures);
}

#[test]
fn a_built_in_or_zipped_theme_is_copied_first() {
    let home = Home::new();
    let pack: [(_, &[u8]); 2] = [("theme.ron", br#"(images: (stones: "a"))"#), ("a", &png(3))];
    home.write("gift.zip", zip(&pack));
    let chosen = Edit::File(Some(home.write_elsewhere("b.png", png(4))));
    let changes = [
        ("menu.text", value("\"#123\"")),
        ("images.stones.1", chosen),
    ];
    for (original, first_stone) in [("night", None), ("gift", Some(3))] {
        let (name, theme) = edit(&home, original, &changes);
        assert_eq!(name, format!("{original}-kopya"));
        let widths = theme.images.stones.map(|it| it.map(|it| it.width));
        assert_eq!(widths, [first_stone, Some(4)]);
        let text = fs::read_to_string(&theme.sources[0]).unwrap();
        assert!(
            text.contains("\n        text: \"#123\", // yazılar\n"),
            "{text}"
        );
        assert!(
            text.contains("\n        stones: (None, \"b.png\"), // iki"),
            "{text}"
        );
    }
}

#[test]
fn a_chosen_picture_is_copied_beside_the_theme_and_replaces_none() {
    let home = Home::new();
    let path = home.write("pack/theme.ron", r#"(images: (castles: "at.png"))"#);
    home.write("pack/at.png", png(1));
    let chosen = Edit::File(Some(home.write_elsewhere("at.png", png(2))));
    let changes = [
        ("images.castles.0", chosen.clone()),
        ("images.horse", chosen),
    ];
    let (_, theme) = edit(&home, "pack", &changes);
    assert_eq!(theme.images.castles.map(|it| it.unwrap().width), [2, 1]);
    let (_, theme) = edit(&home, "pack", &[("images.horse", Edit::File(None))]);
    assert_eq!(theme.images.horse, None);
    assert_eq!(
        fs::read_to_string(path).unwrap(),
        r#"(images: (castles: ("at-2.png", "at.png"), horse: ""))"#
    );
}

#[test]
fn a_refused_change_writes_nothing() {
    let home = Home::new();
    let text = home.write_elsewhere("notes.png", "text");
    let gone = text.with_file_name("gone.png");
    for (path, change, cause) in [
        (
            "images.goal",
            Edit::File(Some(text)),
            "`notes.png` is corrupt",
        ),
        (
            "images.goal",
            Edit::File(Some(gone)),
            "`gone.png` is missing",
        ),
        ("board", value("\"red\""), "not a colour"),
        ("menu.pannel", value("\"#123\""), "unknown field"),
    ] {
        let edited = theme::edit("wood", &home.folders, Language::English, &[(path, change)]);
        assert_says(&edited.unwrap_err(), &[cause]);
    }
    assert!(!home.folders.themes().exists());
}
