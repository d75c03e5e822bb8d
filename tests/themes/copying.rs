//! Copies of a theme, to be edited by hand.

use std::fs;

use eyvan::text::Language;
use eyvan::theme;
use eyvan::theme::BUILT_IN;

use crate::{Home, look};

const LANGUAGES: [Language; 2] = [Language::English, Language::Turkish];

#[test]
fn a_copy_looks_like_its_original() {
    let home = Home::new();
    home.write(
        "{own}.ron",
        r##"Theme(board: "#1d2733", light: (azimuth: 12.5), menu: (backdrop: "#fdf"))"##,
    );
    for (name, language) in BUILT_IN
        .into_iter()
        .chain(["{own}"])
        .flat_map(|name| LANGUAGES.map(|each| (name, each)))
    {
        let path = theme::copy_for_editing(name, &home.folders, language).unwrap();
        assert_eq!(
            look(theme::load_file(&path, &home.folders).unwrap()),
            look(home.load(name).unwrap())
        );
    }
}

#[test]
fn a_second_copy_spares_the_first() {
    let home = Home::new();
    let first = home.write("wood-kopya.ron", "hours of work");
    let second = theme::copy_for_editing("wood", &home.folders, Language::Turkish).unwrap();
    assert_eq!(second, home.folders.themes().join("wood-kopya-2.ron"));
    assert_eq!(fs::read_to_string(first).unwrap(), "hours of work");
}

#[test]
fn a_copy_is_named_in_the_players_language() {
    let home = Home::new();
    home.write("own.ron", r#"Theme(name: "Ayşe'nin \"kilimi\"")"#);
    for (original, language, name) in [
        ("wood", Language::Turkish, "Ahşap (kopya)"),
        ("wood", Language::Turkish, "Ahşap (2. kopya)"),
        ("İZNİK", Language::Turkish, "İznik çinisi (kopya)"),
        ("contrast", Language::English, "High contrast (copy)"),
        ("contrast", Language::English, "High contrast (copy 2)"),
        ("own", Language::Turkish, "Ayşe'nin \"kilimi\" (kopya)"),
    ] {
        let path = theme::copy_for_editing(original, &home.folders, language).unwrap();
        assert_eq!(theme::load_file(&path, &home.folders).unwrap().name, name);
    }
}

#[test]
fn the_templates_have_every_field_under_its_own_name() {
    let templates = [
        include_str!("../../assets/themes/template.en.ron"),
        include_str!("../../assets/themes/template.tr.ron"),
    ];
    let fields = theme::standard().fields();
    for template in templates {
        assert_eq!(template.matches('{').count(), fields.len());
        for (path, _) in &fields {
            let name = path.rsplit('.').next().unwrap();
            assert!(
                template.contains(&format!("{name}: {{{path}}}")),
                "a template lacks {path}"
            );
        }
    }
}

#[test]
fn the_colours_that_are_commented_out_can_be_taken_in() {
    let home = Home::new();
    for language in LANGUAGES {
        let text =
            fs::read_to_string(theme::copy_for_editing("night", &home.folders, language).unwrap())
                .unwrap();
        let take_in = |line: &str| {
            if line.contains(", //") && (line.contains('#') || line.contains("place:")) {
                line.replace("  // ", "")
            } else {
                line.into()
            }
        };
        let text = text
            .lines()
            .map(take_in)
            .collect::<Vec<String>>()
            .join("\n")
            .replace("base: \"night\",", "");
        assert_eq!(
            look(home.read(&text).unwrap()),
            look(home.load("night").unwrap())
        );
    }
}
