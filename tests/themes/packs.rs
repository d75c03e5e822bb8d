//! Themes in a folder or a zip.

use std::fs;

use eyvan::text::Language;
use eyvan::theme::{self, Theme};

use crate::made::{SQUARE, glb, gltf, png, square, textured, zip};
use crate::{Home, assert_says, colour, look};

const KILIM: &[u8] = r##"Theme(board: "#123", images: (goal: "resim/Işığı.png"))"##.as_bytes();

/// Writes the same files as the folder `pack` and as `zipped.zip`.
fn write_both(home: &Home, entries: &[(&str, &[u8])]) -> [&'static str; 2] {
    for (name, bytes) in entries {
        home.write(&format!("pack/{name}"), bytes);
    }
    home.write("zipped.zip", zip(entries));
    ["pack", "zipped"]
}

fn replaced(mut bytes: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    while let Some(at) = bytes.windows(from.len()).position(|found| found == from) {
        bytes[at..][..to.len()].copy_from_slice(to);
    }
    bytes
}

#[track_caller]
fn assert_is_kilim(theme: Theme) {
    assert_eq!(theme.missing, []);
    assert_eq!(
        (theme.board, theme.images.goal.unwrap().width),
        (colour("#123"), 3)
    );
}

#[test]
fn a_pack_loads_by_name_or_path_from_its_top_or_its_only_folder() {
    for top in ["", "Kilim/"] {
        let home = Home::new();
        let [text, picture] = ["theme.ron", "resim/Işığı.png"].map(|name| format!("{top}{name}"));
        let entries = [(&*text, KILIM), (&picture, &png(3)), ("README.txt", b"")];
        for name in write_both(&home, &entries) {
            let path = theme::listed_file(name, &home.folders).unwrap();
            assert!(theme::is_theme_path(&path));
            assert_eq!(home.load(name).unwrap().name, name);
            assert_is_kilim(home.load(name).unwrap());
            assert_is_kilim(Home::new().load(path.to_str().unwrap()).unwrap());
        }
    }
}

#[test]
fn zips_are_read_as_windows_and_macos_make_them() {
    let (home, picture) = (Home::new(), png(3));
    let of_macos = zip(&[
        ("__MACOSX/Kilim/._theme.ron", b"\0\x05"),
        (".DS_Store", b""),
        ("Kilim/theme.ron", KILIM),
        ("Kilim/resim/Is\u{327}ıg\u{306}ı.png", &picture),
    ]);
    let of_windows = zip(&[
        ("Kilim\\", b""),
        ("Kilim\\Theme.RON", KILIM),
        ("Kilim\\RESİM\\IŞIĞI.PNG", &picture),
    ]);
    let plain = zip(&[("./theme.ron", KILIM), ("resim/I----.png", &picture)]);
    let in_code_page = replaced(plain, b"I----", b"I\x9f\x8d\xa7\x8d");
    for bytes in [of_macos, of_windows, in_code_page] {
        home.write("kilim.ZIP", bytes);
        assert_is_kilim(home.load("kilim.ZIP").unwrap());
    }
}

#[test]
fn each_pack_is_listed_by_a_name_that_means_only_it() {
    let home = Home::new();
    let named = |name: &str| format!("Theme(name: {name:?})");
    home.write("a.ron", named("a"));
    home.write("a/theme.ron", named("a/"));
    home.write("a.zip", zip(&[("theme.ron", named("a.zip").as_bytes())]));
    home.write("b.zip", zip(&[("theme.ron", named("b").as_bytes())]));
    home.write("c.v2/theme.ron", named("c.v2"));
    home.write("wood/theme.ron", named("wood/"));
    assert_eq!(
        home.own_themes(),
        ["a", "a.zip", "a/", "b", "c.v2", "wood/"]
    );
    for name in home.own_themes() {
        assert_eq!(home.load(&name).unwrap().name, name);
        let copy = theme::copy_for_editing(&name, &home.folders, Language::English).unwrap();
        let sources = theme::load_file(&copy, &home.folders).unwrap().sources;
        assert_eq!(sources[1..], home.load(&name).unwrap().sources);
    }
}

#[test]
fn what_is_no_pack_is_listed_with_its_fault_unless_a_theme_uses_it() {
    let home = Home::new();
    home.write("photos/1.png", png(1));
    home.write(
        "two.zip",
        zip(&[("a/theme.ron", b"()"), ("b/theme.ron", b"()")]),
    );
    home.write("cut.zip", &zip(&[("theme.ron", KILIM)])[..99]);
    home.write("__MACOSX/._a", "");
    home.write("resim/Işığı.png", png(3));
    home.write("old.ron", KILIM);
    assert_eq!(home.own_themes(), ["cut", "old", "photos", "two"]);
    for (name, cause) in [
        ("cut", "not a zip"),
        ("photos", "no theme.ron"),
        ("two", "no theme.ron"),
    ] {
        assert_says(&home.load(name).unwrap_err(), &[name, cause]);
    }
}

#[test]
fn a_pack_reads_nothing_outside_itself() {
    let home = Home::new();
    let secret = home.write("secret.png", png(1));
    home.write("mine.ron", "()");
    let model = glb(
        &gltf(None, SQUARE, &textured("%2e%2e/secret.png")),
        &square(),
    );
    for (fields, cause) in [
        (r#"images: (goal: "../secret.png")"#, "outside the pack"),
        (
            r#"images: (goal: "a\\..\\..\\secret.png")"#,
            "outside the pack",
        ),
        (&format!("images: (goal: {secret:?})"), "outside the pack"),
        (r#"sounds: (music: "C:/a.ogg")"#, "outside the pack"),
        (
            r#"models: (stone: "a.glb")"#,
            "`../secret.png` lies outside",
        ),
        (r#"base: "../mine""#, "outside the pack"),
        (r#"base: "mine""#, "nor a file in this pack"),
        (r#"base: "THEME""#, "circle"),
    ] {
        let text = format!("Theme({fields})");
        for name in write_both(&home, &[("theme.ron", text.as_bytes()), ("a.glb", &model)]) {
            assert_says(&home.load(name).unwrap_err(), &["theme.ron: line 1", cause]);
        }
    }
    for name in ["../evil.ron", "/evil.ron", "a\\..\\..\\evil.ron"] {
        home.write("zipped.zip", zip(&[("theme.ron", b"()"), (name, b"")]));
        assert_says(&home.load("zipped").unwrap_err(), &[name, "outside"]);
    }
}

#[test]
fn a_base_may_be_another_file_of_the_pack() {
    let home = Home::new();
    let entries: [(_, &[u8]); 3] = [
        ("theme.ron", br#"(base: "parts/low")"#),
        (
            "parts/low.ron",
            br#"(base: "night", images: (goal: "../a.png"))"#,
        ),
        ("a.png", &png(3)),
    ];
    for name in write_both(&home, &entries) {
        let mut theme = home.load(name).unwrap();
        assert_eq!(theme.images.goal.take().unwrap().width, 3);
        assert_eq!(look(theme), look(home.load("night").unwrap()));
    }
}

#[test]
fn a_link_is_refused() {
    let home = Home::new();
    let mut zip = zip::ZipWriter::new(fs::File::create(home.write("zipped.zip", "")).unwrap());
    let options = zip::write::SimpleFileOptions::default();
    zip.add_symlink("resim", "..", options).unwrap();
    zip.finish().unwrap();
    assert_says(&home.load("zipped").unwrap_err(), &["`resim` is a link"]);
    #[cfg(unix)]
    {
        let file = home.write("pack/theme.ron", KILIM);
        std::os::unix::fs::symlink("..", file.with_file_name("resim")).unwrap();
        assert_says(&home.load("pack").unwrap_err(), &["`resim` is a link"]);
    }
}

#[test]
fn a_pack_past_a_limit_is_refused_with_the_cause() {
    let home = Home::new();
    let names = Vec::from_iter((0..1000).map(|number| number.to_string()));
    let mut entries = Vec::from_iter(names.iter().map(|name| (name.as_str(), &b""[..])));
    entries.push(("theme.ron", b"()"));
    for name in write_both(&home, &entries) {
        assert_says(&home.load(name).unwrap_err(), &["too many entries", "1000"]);
    }

    let grow = |name, megabytes: u64| {
        let file = fs::File::create(home.write(name, "")).unwrap();
        file.set_len((megabytes << 20) + 1).unwrap();
    };
    grow("large.zip", 64);
    assert_says(&home.load("large").unwrap_err(), &["64 MiB"]);
    home.write("heavy/theme.ron", "()");
    grow("heavy/film.mp4", 128);
    assert_says(&home.load("heavy").unwrap_err(), &["128 MiB"]);
}

#[test]
fn an_entry_is_held_to_the_size_that_it_claims() {
    let home = Home::new();
    let text = format!("(){}", " ".repeat(0x1232));
    for (claim, cause) in [(1_u32 << 30, "128 MiB"), (2, "corrupt")] {
        let bytes = zip(&[("theme.ron", text.as_bytes())]);
        home.write(
            "liar.zip",
            replaced(bytes, b"\x34\x12\0\0", &claim.to_le_bytes()),
        );
        assert_says(&home.load("liar").unwrap_err(), &[cause]);
    }
}

#[test]
fn a_password_or_an_unusual_compression_is_named_as_the_cause() {
    let home = Home::new();
    let (password, bzip2) = ((8, 1), (10, 12));
    for (place, value) in [password, bzip2] {
        let mut bytes = zip(&[("theme.ron", b"()")]);
        let entry = bytes.windows(4).position(|mark| mark == b"PK\x01\x02");
        bytes[entry.unwrap() + place] = value;
        home.write("locked.zip", bytes);
        assert_says(
            &home.load("locked").unwrap_err(),
            &["password", "compression"],
        );
    }
}

#[test]
fn a_damaged_pack_has_its_last_good_version() {
    let home = Home::new();
    for name in write_both(&home, &[("theme.ron", KILIM), ("resim/Işığı.png", &png(3))]) {
        theme::keep_as_good(name, &home.folders);
    }
    home.write("pack/theme.ron", "Theme(");
    home.write("zipped.zip", "cut");
    assert_is_kilim(theme::load_last_good("pack", &home.folders).unwrap());
    let zipped = theme::load_last_good("zipped", &home.folders).unwrap();
    assert_eq!((zipped.board, zipped.images.goal), (colour("#123"), None));
}

#[test]
fn deleting_takes_a_whole_pack_but_spares_any_other_folder() {
    let home = Home::new();
    write_both(&home, &[("theme.ron", KILIM), ("a/b.png", b"")]);
    home.write("photos/1.png", png(1));
    for name in home.own_themes() {
        let deleted = theme::delete(
            &theme::listed_file(&name, &home.folders).unwrap(),
            &home.folders,
        );
        assert_eq!(deleted.is_ok(), name != "photos");
    }
    assert_eq!(home.own_themes(), ["photos"]);
}
