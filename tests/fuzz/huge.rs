//! Files as large, deep or repetitive as the limits allow, and beyond, read by the real program in
//! 512 MB.

use std::fs;
use std::fs::File;
use std::path::Path;
use std::process::Command;

use eyvan::storage::text_file::MAX_BYTES;
use tempfile::TempDir;

use crate::{ogg, samples};

const SOUND: &str = "sounds: (win: \"media\")";

/// Checks `file` under the cap, and expects one short line that holds `words`.
#[track_caller]
fn assert_answer(file: &Path, words: &str) {
    let mut command = Command::new("sh");
    command.args([
        "-c",
        "ulimit -v 500000 && exec \"$0\" check \"$1\"",
        env!("CARGO_BIN_EXE_eyvan-engine"),
    ]);
    let output = command
        .arg(file)
        .env("EYVAN_HOME", file.parent().unwrap())
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(
        said.contains(words) && said.len() < 1000 && said.lines().count() == 1,
        "no {words:?} in {said:?}"
    );
    assert_eq!(
        output.status.code(),
        Some(i32::from(!words.starts_with("ok")))
    );
}

/// Each case is a start, a part that is repeated up to the size limit, an end, and words of the
/// answer.
#[track_caller]
fn assert_answers(name: &str, cases: &[[&str; 4]]) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join(name);
    for [start, part, end, words] in cases {
        let middle = part.repeat((MAX_BYTES - start.len() - end.len()) / part.len());
        fs::write(&file, [*start, &middle, end].concat()).unwrap();
        assert_answer(&file, words);
    }
}

#[test]
fn records_at_the_size_limit() {
    let endless = "[Rules \"Surakarta(stalled: PlayOn)\"]";
    assert_answers(
        "game.txt",
        &[
            ["d4 ", "(", "", "nested"],
            ["d4 ", "{", "", "never closed"],
            ["d4 ", "[", "", "not a tag"],
            ["d4 ", "{a}", "z", "`z`"],
            ["d4 ", "; a", "", "ok"],
            ["d4 ", "(f4 f6 (d6))", "", "ok"],
            ["d4 {", "[%", "}", "ok"],
            ["d4 ", "{[%cal Ga1a2]}", "", "ok"],
            [endless, "b2b3 (c2c3) b5b4 b3b2 b4b5 ", "", "ok"],
            ["", "1;", "z", "empty"],
            ["", "9", "", "not a move"],
            ["b2", " -", "", "`b2`"],
            ["[P1 \"", "\" ", "", "not a tag"],
            ["[P1 \"", "\\u{", "\"]", "ok"],
            ["", "[Site a]", "z", "`z`"],
            [
                "[Position \"e4 e6 9/3 9/3 ",
                "a1h,",
                "a1h - - 1 -\"]",
                "a1h",
            ],
            [endless, "b2b3 b5b4 b3b2 b4b5 ", "a1a6", "illegal"],
        ],
    );
}

#[test]
fn ron_at_the_size_limit() {
    assert_answers(
        "file.ron",
        &[
            ["Theme(name: ", "(", "", "nested"],
            ["Eyvan(goals: ", "Some(", "", "nested"],
            ["Eyvan(goals: ", "[", "", "nested"],
            ["Eyvan(", "/*", "", "ends too early"],
            ["", "#![enable(implicit_some)]", "Eyvan(z: 1)", "`z`"],
            ["Eyvan(name: r", "#", "", "ends too early"],
            ["Eyvan(name: \"", "\\\"", "\")", "ok"],
            ["Eyvan(rows: ", "9", ")", "rows"],
            ["Eyvan(cannons: [", "\"a1\",", "])", "a1"],
            ["Theme(animation_speed: ", "9", ")", "out of range"],
            ["Theme(", "a", ": 1)", "unknown field"],
            ["Theme(base: \"", "../", "\")", "neither"],
        ],
    );
}

#[test]
fn a_gigabyte_is_refused_unread() {
    let folder = TempDir::new().unwrap();
    for name in ["game.txt", "file.ron"] {
        let file = folder.path().join(name);
        File::create(&file).unwrap().set_len(1 << 30).unwrap();
        assert_answer(&file, "too large");
    }
    let theme = folder.path().join("theme.ron");
    fs::write(&theme, "Theme(images: (board: \"game.txt\"))").unwrap();
    assert_answer(&theme, "too large");
}

#[test]
fn a_small_picture_that_claims_gigabytes_is_refused() {
    let mut jpeg = samples::pictures().pop().unwrap();
    let frame_header = jpeg
        .windows(2)
        .position(|pair| pair == [0xff, 0xc0])
        .unwrap();
    jpeg[frame_header + 5..][..4].copy_from_slice(&[60_000_u16.to_be_bytes(); 2].concat());
    assert_media_answer(
        "images: (board: \"media\")",
        &jpeg,
        "the limit is 40 megapixels",
    );
}

#[test]
fn a_small_sound_that_claims_gigabytes_gets_none() {
    // 16 numbers for each of 2^23 entries, whose codes are all 23 bits long, from a table of two
    // values.
    let lengths = (1_u32 | 22 << 1 | 1 << 29 | 1 << 30).to_le_bytes();
    let codebook = [&[16, 0, 0, 0, 0x80][..], &lengths, &[0; 14]].concat();
    assert_media_answer(SOUND, &ogg::tone_with(b"BCV", &codebook), "corrupt");
    // No vendor, and one tag of 4 GB.
    let tags = [0, 1, u32::MAX].map(u32::to_le_bytes).concat();
    assert_media_answer(SOUND, &ogg::tone_with(b"\x03vorbis", &tags), "ok");
    // A WAV file whose title claims 2 GB.
    let title = b"RIFF\0\0\0\xf0WAVELIST\0\0\0\xe0INFOINAM\0\0\0\x80tok\0";
    assert_media_answer(SOUND, title, "corrupt");
}

#[test]
fn a_panic_in_the_sound_decoder_is_not_reported_as_a_crash() {
    // One codebook, with two entries of 65,535 numbers each: the decoder's own arithmetic
    // overflows.
    let setup = [&b"\0BCV\xff\xff\x02\0\0\x81\x01"[..], &[0; 12]].concat();
    assert_media_answer(SOUND, &ogg::tone_with(b"\x05vorbis", &setup), "corrupt");
}

#[track_caller]
#[test]
fn a_model_of_millions_of_values_is_refused() {
    for (start, value) in [
        (r#"{"nodes": ["#, "{},"),
        (r#"{"accessors": [{"min": ["#, "0,"),
    ] {
        let model = start.to_owned() + &value.repeat(6_000_000);
        assert_media_answer(
            "models: (stone: \"media\")",
            model.as_bytes(),
            "too many parts",
        );
    }
}

#[test]
fn check_names_a_file_that_the_window_would_do_without() {
    assert_media_answer("images: (goal: \"gone.png\")", b"", "`gone.png` is missing");
}

fn assert_media_answer(field: &str, media: &[u8], words: &str) {
    let folder = TempDir::new().unwrap();
    let theme = folder.path().join("theme.ron");
    fs::write(folder.path().join("media"), media).unwrap();
    fs::write(&theme, format!("Theme({field})")).unwrap();
    assert_answer(&theme, words);
}
