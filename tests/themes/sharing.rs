//! Export and import.

use std::fs;
use std::io::read_to_string;
use std::path::{Path, PathBuf};

use eyvan::theme::{self, BUILT_IN};
use zip::ZipArchive;

use crate::made::{SQUARE, gltf, mp3, png, square, textured, zip};
use crate::{Home, assert_says, look};

fn export(home: &Home, name: &str) -> PathBuf {
    let to = home.root.path().join("gift.zip");
    theme::export(name, &home.folders, &to).unwrap();
    to
}

fn text_in(zip: &Path, name: &str) -> String {
    let mut archive = ZipArchive::new(fs::File::open(zip).unwrap()).unwrap();
    read_to_string(archive.by_name(name).unwrap()).unwrap()
}

/// Writes `mine`, whose bases and files lie everywhere and share their names.
fn write_scattered(home: &Home) -> PathBuf {
    let far = home.write_elsewhere("a.png", png(1));
    home.write("a.png", png(2));
    home.write("sub/A.png", png(3));
    home.write("sub/.şarkı.mp3", mp3(3));
    home.write(
        "sub/3d/m.gltf",
        gltf(Some("m.bin"), SQUARE, &textured("../A.png")),
    );
    home.write("sub/3d/m.bin", square());
    let pack: [(_, &[u8]); 2] = [
        (
            "theme.ron",
            br##"(board: "#123", images: (horse: "a.png"))"##,
        ),
        ("a.png", &png(4)),
    ];
    home.write("low.zip", zip(&pack));
    home.write(
        "sub/base.ron",
        r#"Theme(base: "low", images: (goal: "A.png", board: "gone/a.png"),
            models: (castle: "3d/m.gltf"), sounds: (music: ".şarkı.mp3"))"#,
    );
    let text = format!(
        "// For Ece.\nTheme(base: \"sub/base\", images: (castles: ({far:?}, \"a.png\"), stones: \"a.png\"))"
    );
    home.write("mine.ron", text)
}

#[test]
fn an_export_gives_a_friend_the_same_theme() {
    let home = Home::new();
    write_scattered(&home);
    for name in BUILT_IN.into_iter().chain(["low", "mine"]) {
        let own = home.load(name).unwrap();
        let given = theme::load_file(&export(&home, name), &Home::new().folders).unwrap();
        assert_eq!(
            (&given.name, given.missing.len()),
            (&own.name, own.missing.len())
        );
        assert_eq!(look(given), look(own));
    }
    let text = text_in(&export(&home, "mine"), "theme.ron");
    assert!(
        text.starts_with("// For Ece.\n") && !text.contains("elsewhere"),
        "{text}"
    );
}

#[test]
fn a_pack_is_exported_with_its_licence_and_never_over_itself() {
    let home = Home::new();
    home.write("pack/theme.ron", "()");
    home.write("pack/LICENCE", "CC0");
    let gift = export(&home, "pack");
    assert_eq!(text_in(&gift, "LICENCE"), "CC0");
    let error = theme::export(gift.to_str().unwrap(), &home.folders, &gift).unwrap_err();
    assert_says(&error, &["would be destroyed"]);
}

#[test]
fn an_import_stands_alone_and_is_made_once() {
    let giver = Home::new();
    let lone = giver.write("lone.ron", r##"Theme(walls: "#123")"##);
    let scattered = write_scattered(&giver);
    let base = giver.write("sub/low.ron", "()");
    let folder = giver.write("pack/in/theme.ron", r#"(images: (goal: "b/c.png"))"#);
    giver.write("pack/in/b/c.png", png(5));
    let folder = folder.ancestors().nth(2).unwrap().to_owned();
    let zip = export(&giver, "mine");
    let home = Home::new();
    let mut expected = Vec::new();
    for (path, name) in [
        (zip, "gift"),
        (lone, "lone"),
        (base, "low"),
        (scattered, "mine"),
        (folder, "pack"),
    ] {
        expected.push((name, look(theme::load_file(&path, &giver.folders).unwrap())));
        for _ in 0..2 {
            assert_eq!(theme::import(&path, &home.folders).unwrap(), name);
        }
    }
    drop(giver);
    assert_eq!(home.own_themes().len(), expected.len());
    for (name, theme) in expected {
        assert_eq!(look(home.load(name).unwrap()), theme);
    }
}

#[test]
fn an_import_neither_replaces_nor_hides_a_theme() {
    let home = Home::new();
    let own = home.write("a.zip", zip(&[("theme.ron", b"(name: \"own\")")]));
    for (file, name) in [("a.ron", "a-2"), ("a.ron", "a-2"), ("wood.ron", "wood-2")] {
        let path = home.write_elsewhere(file, "()");
        assert_eq!(theme::import(&path, &home.folders).unwrap(), name);
    }
    assert_eq!(theme::import(&own, &home.folders).unwrap(), "a");
    assert_eq!(home.load("a").unwrap().name, "own");
    let faulty = home.write_elsewhere("b.ron", "Theme(bord: 1)");
    assert_says(
        &theme::import(&faulty, &home.folders).unwrap_err(),
        &["b.ron", "`bord`"],
    );
    assert_eq!(home.own_themes(), ["a", "a-2", "wood-2"]);
}

#[test]
fn a_dropped_theme_is_told_from_other_files() {
    let home = Home::new();
    for (name, text, is_theme) in [
        ("a.ron", "// Mine\nTheme(bord:", true),
        ("a.ron", "(board: \"#123\")", true),
        ("a.ron.txt", "Theme()", true),
        ("a.ZIP", "", true),
        ("a.ron", "Eyvan(rows: 7)", false),
        ("a.eyvan", "[Game \"eyvan\"]", false),
    ] {
        assert_eq!(
            theme::is_theme_path(&home.write(name, text)),
            is_theme,
            "{text}"
        );
    }
    assert!(!theme::is_theme_path(&home.folders.themes()));
}
