//! Sound input for each reader.

use std::fs;
use std::path::Path;

use image::ImageFormat;

use crate::{made, ogg};

/// The project's files in a folder whose names hold `part`.
fn files(folder: &str, part: &str) -> Vec<Vec<u8>> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.file_name().unwrap().to_string_lossy().contains(part));
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

fn texts(texts: &[&str]) -> Vec<Vec<u8>> {
    texts.iter().map(|&text| text.into()).collect()
}

pub fn records() -> Vec<Vec<u8>> {
    let typed = texts(&[
        "% note\n1.E2 e8; 2) e3! {good} e7 (2... d8 {or}) $2\n3- e3h, g6v ; why\n1/2 – 1/2",
        "[Game 3] [Variant \"Quoridor\"] [White \"a\"] [Player 2 \"b\"] [Result \"?\"] [TimeControl \"9|2\"]\n1. e2 2. hb6 *",
        "```\n[GAME “surakarta”] [Date '01.02.2026'] [Time 9:05]\n1. b2b3 a5 – a4 2. b3-b2 a4-a3 3. c1xa3 *\n```",
        "[Rules \"Surakarta(stalled: MoreStones, quiet_limit: 2)\"]\n[FEN \"6/6/2oo2/6/3x2/6 2 0\"]\nc4-c5 d2-d1 0-1",
    ]);
    let wide = "\u{feff}[P1 \"Işık\"]\r\nd4 f6"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    [files("tests/files/samples", ".eyvan"), typed, vec![wide]].concat()
}

pub fn moves() -> Vec<Vec<u8>> {
    texts(&[
        "e5", "İ8H", "e3vs", "xe3h", "xlong", "xshort", "pass", "b2-b3", "c1xa3", "b2c3", "k10hs",
    ])
}

pub fn positions() -> Vec<Vec<u8>> {
    texts(&[
        "e4 e6 9/3 9/3 - - - 1 -",
        "c2 e6 8/2 10/0 e3h,a1vs,c2v g2 c8,g8 1 bonus",
        "g2 g3 0/0 20/20 f2v,g2v,g3hs - - 1 bonus",
        "b1 a1 1/1 0/0 a1h - - 2 -",
        "oooooo/oooooo/6/6/xxxxxx/xxxxxx 1 0",
        "o4x/1o4/2x3/o5/3x2/2x3 2 99",
    ])
}

pub fn rules() -> Vec<Vec<u8>> {
    let typed = texts(&[
        "#![enable(implicit_some)] /* a /* b */ */ Eyvan(name: r#\"\\\"#, columns: 11, rows: 11, long_walls: 20)",
        "Eyvan(name: “\\u{15f}”, columns: 3, rows: 3, starts: (\"b1\", \"b2\"), cannons: [\"a1\"], horses: [\"c2\"])",
    ]);
    [
        files("assets/rules", ".ron"),
        files("tests/files/samples", "rules"),
        typed,
    ]
    .concat()
}

pub fn themes() -> Vec<Vec<u8>> {
    [
        files("assets/themes", "wood"),
        files("assets/themes", "night"),
        files("tests/files/samples", "theme"),
    ]
    .concat()
}

pub fn exercises() -> Vec<Vec<u8>> {
    let puzzle = texts(&[
        "[(id: \"a\", turns: 1, motif: Race, grade: 250, position: \"a8 e5 9/3 9/3 - - - 1 -\")]",
        "[(id: \"b\", turns: 1, motif: Advance, grade: 900, position: \"a8 e5 9/3 9/3 - - - 2 -\", answer: \"e4\")]",
    ]);
    [files("assets/lessons", "-lessons"), puzzle].concat()
}

pub fn commands() -> Vec<Vec<u8>> {
    texts(&[
        "ugi",
        "isready",
        "uginewgame",
        "setoption name Game value eyvan",
        "setoption name Game value surakarta",
        "setoption name Level value 3",
        "setoption name Threads value 1",
        "setoption name Hash value 1",
        "setoption name Seed value 7",
        "position startpos moves e3 e7 e2 f7 d2 g7 c2 xlong h8h",
        "position startpos moves b2-b3 a5-a4 b3-b2 a4-a3 c1xa3",
        "position fen c2 e6 8/2 10/0 e3h,a1vs,c2v g2 c8,g8 1 bonus moves xe3h",
        "position fen a8 e5 9/3 9/3 - - - 1 - moves a9",
        "position fen o4x/1o4/2x3/o5/3x2/2x3 2 99",
        "query result",
        "go perft 1",
        "go depth 2 nodes 100 movetime 5",
        "go p1time 10 p2time 10 p1inc 0 p2inc 1",
        "go infinite",
    ])
}

pub fn settings() -> Vec<Vec<u8>> {
    files("tests/files/samples", "settings")
}

pub fn players() -> Vec<Vec<u8>> {
    files("tests/files/samples", "player.ron")
}

pub fn pictures() -> Vec<Vec<u8>> {
    let picture = |format| made::picture(9, 17, format);
    [ImageFormat::Png, ImageFormat::Jpeg].map(picture).into()
}

pub fn models() -> Vec<Vec<u8>> {
    let scene = r#""scenes": [{"nodes": [0]}],
        "nodes": [{"children": [1], "scale": [-1, 2, 3]}, {"mesh": 0, "rotation": [0, 1, 0, 0]}]"#;
    let more = format!(
        "{scene}, {}",
        made::textured(&made::data_uri(&made::png(2)))
    );
    let strip = r#"{"attributes": {"POSITION": 0, "COLOR_0": 1}, "mode": 5}"#;
    vec![
        made::glb(&made::gltf(None, made::SQUARE, &more), &made::square()),
        made::gltf(Some(&made::data_uri(&made::square())), strip, scene).into(),
    ]
}

pub fn packs() -> Vec<Vec<u8>> {
    let theme = br#"Theme(base: "b", images: (goal: "a.png"), sounds: (win: "a.wav"))"#;
    vec![
        made::zip(&[("theme.ron", b"Theme()")]),
        made::zip(&[
            ("p/theme.ron", theme),
            ("p/b.ron", b"()"),
            ("p/a.png", &made::png(2)),
            ("p/a.wav", &made::wave(8000, 1, &[7; 9])),
        ]),
    ]
}

pub fn sounds() -> Vec<Vec<u8>> {
    let format = b"fmt \x10\0\0\0\x01\0\x02\0\x40\x1f\0\0\0\x7d\0\0\x04\0\x10\0";
    let list = b"LIST\x10\0\0\0INFOINAM\x04\0\0\0tok\0";
    vec![
        [
            &b"RIFF\x5c\0\0\0WAVE"[..],
            format,
            list,
            b"data\x20\0\0\0",
            &[7; 32],
        ]
        .concat(),
        ogg::TONE.into(),
        [&b"ID3\x03\0\0\0\0\0\x02\0\0"[..], &made::mp3(4)].concat(),
    ]
}

pub fn class_lists() -> Vec<Vec<u8>> {
    let typed = texts(&[
        "5-A Sınıfı\n1. Ayşe\n2) \"Can\"\n• Ece\nToplam: 3",
        "Ali, Ece, Işıl",
        include_str!("../school/lists/pdf-paste.txt"),
        "5/A;;5/B\nNo;Adı;No;Adı\n1;Ece;1;Ali\n2;Can;2;Nur",
    ]);
    [files("tests/files/samples", "class-list.csv"), typed].concat()
}

pub fn workbooks() -> Vec<Vec<u8>> {
    files("tests/files/samples", "class-list.xls")
}

pub fn tournaments() -> Vec<Vec<u8>> {
    [
        "tournament.ron",
        "tournament-2.ron",
        "tournament-knockout.ron",
    ]
    .map(|name| files("tests/files/samples", name))
    .concat()
}
