//! Users' theme files: optional fields, bases, colours that follow others, and mistakes.

use eyvan::text::Language;
use eyvan::theme;
use eyvan::theme::{BUILT_IN, Rgb, Theme};

use crate::{Home, assert_text_is_legible, colour};

const GECE: &str = r##"Theme(name: "Gece", board: "#1d2733", players: ("#8e44ad", "#1abc9c"))"##;

#[test]
fn the_three_fixed_fields() {
    let theme = Home::new().read(GECE).unwrap();
    assert_eq!(theme.name, "Gece");
    assert_eq!(theme.board, Rgb([0x1d, 0x27, 0x33]));
    assert_eq!(
        theme.players,
        [Rgb([0x8e, 0x44, 0xad]), Rgb([0x1a, 0xbc, 0x9c])]
    );
}

#[test]
fn an_empty_theme_is_the_default_named_after_its_file() {
    let home = Home::new();
    let sources = vec![home.folders.themes().join("mine.ron")];
    assert_eq!(
        home.read("Theme()").unwrap(),
        Theme {
            name: "mine".into(),
            sources,
            ..theme::standard()
        }
    );
}

#[test]
fn a_nested_field_leaves_its_neighbours_alone() {
    let home = Home::new();
    let mut expected = home.load("night").unwrap().materials;
    expected.pieces.roughness = 1.0;
    let theme = home
        .read(r#"Theme(base: "night", materials: (pieces: Material(roughness: 1)))"#)
        .unwrap();
    assert_eq!(theme.materials, expected);
}

#[test]
fn windows_encodings_are_read() {
    let home = Home::new();
    home.write("turkish.ron", b"Theme(\r\nname: \"I\xfe\xfdk\")");
    home.write(
        "wide.ron",
        "\u{feff}Theme(name: \"Işık\")"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    assert_eq!(
        ["turkish", "wide"].map(|name| home.load(name).unwrap().name),
        ["Işık"; 2]
    );
}

#[test]
fn bases_chain_and_every_file_is_a_source() {
    let home = Home::new();
    let root = home.write(
        "root.ron",
        r##"Theme(base: "iznik", walls: "#123", animation_speed: 2)"##,
    );
    let middle = home.write(
        "set/middle.ron",
        r#"Theme(base: "root", animation_speed: 3)"#,
    );
    let leaf = home.write("set/leaf.ron", r#"Theme(base: "middle.ron")"#);
    let theme = home.load(leaf.to_str().unwrap()).unwrap();
    assert_eq!(
        (theme.walls, theme.animation_speed),
        (colour("#112233"), 3.0)
    );
    assert_eq!(theme.board, home.load("iznik").unwrap().board);
    assert_eq!(theme.sources, [leaf, middle, root]);
}

#[test]
fn a_circle_of_bases_is_refused_where_it_closes() {
    let home = Home::new();
    home.assert_refused("Theme(\nbase: \"./mine.ron\")", 2, &["circle", "base"]);
    home.write("a.ron", r#"Theme(base: "b")"#);
    let closing = home.write("b.ron", "Theme(\n\nbase: \"a\")");
    let error = home.read(r#"Theme(base: "a")"#).unwrap_err();
    assert!(error.describe(Language::Turkish).contains("döngü"));
    assert_eq!((error.path, error.line), (Some(closing), Some(3)));
}

#[test]
fn an_endless_chain_of_bases_is_refused() {
    let home = Home::new();
    for link in 0..40 {
        home.write(
            &format!("{link}.ron"),
            format!(r#"Theme(base: "{}")"#, link + 1),
        );
    }
    assert!(
        home.load("0")
            .unwrap_err()
            .to_string()
            .contains("longer than 16")
    );
}

#[test]
fn mistakes_are_named_with_their_line() {
    let home = Home::new();
    home.assert_refused("Theme(\nbord: \"#fff\")", 2, &["bord"]);
    home.assert_refused("Theme(menu: (\n\ntxet: \"#fff\"))", 3, &["txet"]);
    home.assert_refused("Theme(\nstyle: (pieces: Round))", 2, &["Round"]);
    home.assert_refused("Theme(\nbase: \"marble\")", 2, &["marble", "wood"]);
    home.assert_refused(
        "Theme(\nplayers: (\"#fff\", \"mavi\"))",
        2,
        &["players", "mavi"],
    );
    for text in ["#12345", "#gggggg", "123456", "#şşş", "#+1+2+3", ""] {
        home.assert_refused(
            &format!("Theme(\nboard: \"{text}\")"),
            2,
            &["board", text, "not a colour"],
        );
    }
    for number in ["0.0", "-1.0", "4.5", "NaN", "inf"] {
        home.assert_refused(
            &format!("Theme(\nanimation_speed: {number})"),
            2,
            &["animation_speed", number, "0.25"],
        );
    }
}

/// The line, and the whole cause in English and in Turkish.
#[track_caller]
fn assert_told(text: &str, line: usize, causes: [&str; 2]) {
    let error = Home::new().read(text).unwrap_err();
    let told = [Language::English, Language::Turkish].map(|language| error.describe(language));
    assert!(
        told[0].ends_with(&format!("line {line}: {}", causes[0])),
        "{told:?}"
    );
    assert!(
        told[1].ends_with(&format!("satır {line}: {}", causes[1])),
        "{told:?}"
    );
}

#[test]
fn a_dotted_field_is_shown_nested() {
    let english = "`style.pieces` cannot be written with dots; write `style: (pieces: Toy)`";
    let turkish = "`style.pieces` noktayla yazılamaz; `style: (pieces: Toy)` yazın";
    assert_told("Theme(\n    style.pieces: Toy,\n)\n", 2, [english, turkish]);

    let home = Home::new();
    for (written, meant) in [
        (
            "materials.board.roughness: 0.5",
            "`materials: (board: (roughness: 0.5))`",
        ),
        (
            "materials: (board.roughness: 0.5)",
            "`board: (roughness: 0.5)`",
        ),
        ("menu.text = “#fff”", "`menu: (text: \"#fff\")`"),
        (
            "details.circuits: (\"#fff\", \"#000\")",
            "`details: (circuits: …)`",
        ),
        (
            "materials.board: Material(roughness: 1)",
            "`materials: (board: …)`",
        ),
        ("stil.pieces: Toy", "unknown field `stil.pieces`"),
    ] {
        home.assert_refused(&format!("Theme(name: \"a\",\n{written})"), 2, &[meant]);
    }
}

#[test]
fn a_name_with_a_dash_or_a_dot_is_an_unknown_name() {
    let home = Home::new();
    home.assert_refused(
        "Theme(\nanimation-speed: 2)",
        2,
        &["`animation-speed`", "did you mean `animation_speed`"],
    );
    home.assert_refused(
        "Theme(\nstyle: (pieces: Style.Toy))",
        2,
        &["`style.pieces`", "`Style.Toy`", "Domed, Toy"],
    );
}

#[test]
fn a_decimal_comma_is_shown_as_a_point() {
    let english = "field `animation_speed`: `0,75` needs a point, not a comma; write `0.75`";
    let turkish =
        "`animation_speed` alanı: `0,75` sayısında virgül yerine nokta olmalı; `0.75` yazın";
    assert_told(
        "Theme(\n    animation_speed: 0,75,\n)\n",
        2,
        [english, turkish],
    );

    let home = Home::new();
    home.assert_refused(
        "Theme(light: (\nazimuth: –12,5))",
        2,
        &["`light.azimuth`", "write `-12.5`"],
    );
    home.assert_refused(
        "Theme(\nanimation_speed: 1, 5, name: \"a\")",
        2,
        &["`1, 5`", "write `1.5`"],
    );
}

#[test]
fn a_name_used_at_two_depths_gets_the_right_line() {
    let home = Home::new();
    home.assert_refused(
        "Theme(materials: (board: ()),\nboard: \"red\")",
        2,
        &["red"],
    );
    let text = "Theme(materials: (\nboard: (metallic: 0),\nwalls: (metallic: 2)))";
    home.assert_refused(text, 3, &["materials.walls.metallic"]);
}

#[test]
fn any_board_panel_or_accent_stays_legible_on_any_base() {
    let home = Home::new();
    let levels = [0, 70, 120, 170, 255];
    let colours = levels.into_iter().flat_map(|r| {
        levels
            .into_iter()
            .flat_map(move |g| [0, 128, 255].map(|b| Rgb([r, g, b])))
    });
    for (colour, base) in colours.flat_map(|colour| BUILT_IN.map(|base| (colour, base))) {
        for change in [
            r#"board: "?""#,
            r#"menu: (panel: "?")"#,
            r#"menu: (accent: "?", panel: "?")"#,
        ] {
            let change = change.replace('?', &colour.to_string());
            let theme = home
                .read(&format!(
                    "Theme(name: {change:?}, base: {base:?}, {change})"
                ))
                .unwrap();
            assert!(
                theme.details.figures.contrast(theme.board) >= 4.5,
                "{base} with {change}"
            );
            if change.contains("accent") {
                assert!(
                    theme.menu.on_accent.contrast(theme.menu.accent) >= 4.5,
                    "{base} with {change}"
                );
            } else {
                assert_text_is_legible(&theme);
            }
        }
    }
}

#[test]
fn a_colour_that_is_set_does_not_follow() {
    let theme = Home::new()
        .read(r##"Theme(board: "#000", details: (figures: "#111"))"##)
        .unwrap();
    assert_eq!(theme.details.figures, colour("#111"));
    assert_ne!(theme.details.frame, theme::standard().details.frame);
}

#[test]
fn a_slight_change_keeps_the_bases_details() {
    let home = Home::new();
    let theme = home
        .read(r##"Theme(base: "iznik", board: "#fff")"##)
        .unwrap();
    assert_eq!(theme.details, home.load("iznik").unwrap().details);
}

#[test]
fn the_list_has_only_themes_and_each_loads_by_its_listed_name() {
    let home = Home::new();
    assert_eq!(theme::list(&home.folders), BUILT_IN);
    for file in [
        "wood.ron",
        "Gece.ron",
        "ay.v2.ron",
        "LOUD.RON",
        ".#Gece.ron",
        "Gece.ron~",
        "notes.txt",
    ] {
        home.write(file, GECE);
    }
    let own = theme::list(&home.folders).split_off(BUILT_IN.len());
    assert_eq!(own, ["ay.v2", "Gece", "LOUD.RON", "wood.ron"]);
    assert!(
        own.iter()
            .all(|name| home.load(name).unwrap().name == "Gece")
    );
}

#[test]
fn a_theme_that_colours_its_backdrop_keeps_it_unless_it_chooses_a_place() {
    let home = Home::new();
    home.write("sky.png", crate::made::png(1));
    home.write("pink.ron", r##"Theme(menu: (backdrop: "#fdf"))"##);
    for (fields, is_in_place) in [
        (r##"board: "#123""##, true),
        (r##"menu: (accent: "#123")"##, true),
        (r##"menu: (backdrop: "#fdf")"##, false),
        (r##"menu: (panel: "#123")"##, false),
        (r##"menu: (panel: "#123"), style: (place: Stone)"##, true),
        (r#"base: "pink""#, false),
        (r#"base: "pink", images: (panorama: "sky.png")"#, true),
        (r#"base: "pink", images: (panorama: "")"#, false),
    ] {
        let theme = home.read(&format!("Theme({fields})")).unwrap();
        assert_eq!(theme.menu_in_place, is_in_place, "{fields}");
    }
}
