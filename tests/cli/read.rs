//! `check`, `replay` and `review`.

use std::fs;

use tempfile::TempDir;

use crate::program::{command, printed};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/files/samples");

/// Runs `COMMAND FILE OPTIONS` on a new file, and gives its output, or the one short line that it
/// fails with.
#[track_caller]
fn on_file(line: &str, contents: impl AsRef<[u8]>) -> Result<String, String> {
    let folder = TempDir::new().unwrap();
    let arguments: Vec<_> = line.split(' ').collect();
    fs::write(folder.path().join(arguments[1]), contents).unwrap();
    let output = command()
        .args(arguments)
        .current_dir(&folder)
        .env("EYVAN_HOME", folder.path())
        .output()
        .unwrap();
    let [said, complaint] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() {
        assert_eq!(complaint, "");
        return Ok(said);
    }
    assert_eq!(
        (
            output.status.code(),
            said.as_str(),
            complaint.lines().count()
        ),
        (Some(1), "", 1),
        "{complaint}"
    );
    assert!(complaint.len() < 1000);
    Err(complaint)
}

#[track_caller]
fn assert_refused(line: &str, contents: &str, words: &[&str]) {
    let complaint = on_file(line, contents).unwrap_err();
    assert!(
        words.iter().all(|word| complaint.contains(word)),
        "{words:?} are not all in: {complaint}"
    );
}

#[test]
fn replay_prints_canonical_moves_and_the_result() {
    for (record, expected) in [
        ("1.D4,F6 2.d5 İ5HS", "d4 f6 d5 i5hs\nresult none\n"),
        (
            "[Game \"SURAKARTA\"] b2xb3 a5a4 b3b2 a4a3 c1-a3",
            "b2-b3 a5-a4 b3-b2 a4-a3 c1xa3\nresult none\n",
        ),
        (
            "[Position \"a8 e5 9/3 9/3 - - - 1 -\"] a9",
            "a9\nresult p1win\n",
        ),
        (
            "d4 f6 e4 e6 d4 f6 e4 e6",
            "d4 f6 e4 e6 d4 f6 e4 e6\nresult draw\n",
        ),
        ("d4 0–1", "d4\nresult p2win\n"),
        ("[Game \"koridor\"]", "\nresult none\n"),
    ] {
        assert_eq!(on_file("replay oyun.txt", record).unwrap(), expected);
    }
}

#[test]
fn the_game_option_serves_only_a_record_without_a_game_tag() {
    assert_eq!(
        on_file("replay a.txt --game KORİDOR", "e2 e8").unwrap(),
        "e2 e8\nresult none\n"
    );
    assert_eq!(
        on_file("replay a.txt --game koridor", "[Game \"eyvan\"] d4").unwrap(),
        "d4\nresult none\n"
    );
    assert_refused(
        "replay a.txt",
        "e2 e8",
        &["a.txt: line 1", "`e2`", "`Eyvan`", "--game koridor"],
    );
    assert_refused(
        "replay a.txt --game mangala",
        "d4",
        &["`mangala`", "surakarta"],
    );
}

#[test]
fn the_game_option_takes_a_rules_file() {
    let folder = TempDir::new().unwrap();
    let record = folder.path().join("a.txt");
    fs::write(&record, "e2 e7 e1").unwrap();
    let lines = printed(&[
        "replay",
        record.to_str().unwrap(),
        "--game",
        &format!("{SAMPLES}/rules.ron"),
    ]);
    assert_eq!(lines, ["e2 e7 e1", "result none"]);
}

#[test]
fn check_says_what_each_sample_is() {
    for (name, expected) in [
        ("theme.ron", "ok: theme `Işıklı gece`"),
        ("rules.ron", "ok: rules `Işık'ın kutusu`, 9 by 8"),
        (
            "record.eyvan",
            "ok: record of `Eyvan`, moves: 19; tags kept but not used: `Event`",
        ),
        ("record-custom.eyvan", "ok: record of `Kutum`, moves: 4"),
    ] {
        assert_eq!(
            printed(&["check", &format!("{SAMPLES}/{name}")]),
            [expected]
        );
    }
}

#[test]
fn check_tells_the_kinds_apart_as_people_name_and_save_them() {
    let wide: Vec<u8> = "\u{feff}Surakarta(name: “Işık”)\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(
        on_file("check A.RON", wide).unwrap(),
        "ok: rules `Işık`, 6 by 6\n"
    );
    assert_eq!(
        on_file(
            "check gece.ron.txt",
            b"// mine\nTheme(name: \"I\xfe\xfdk\")"
        )
        .unwrap(),
        "ok: theme `Işık`\n"
    );
    assert_eq!(
        on_file("check gece.ron", "(board: \"#123\")").unwrap(),
        "ok: theme `gece`\n"
    );
    assert_eq!(
        on_file("check oyun", "e2 (e3) e8").unwrap(),
        "ok: record of `Koridor`, moves: 2\n"
    );
}

#[test]
fn a_fault_names_the_file_the_place_the_text_and_the_cause() {
    assert_refused(
        "check a.ron",
        "Theme(\n  bord: \"#123\")",
        &["a.ron: line 2", "`bord`", "`board`"],
    );
    assert_refused(
        "check a.ron",
        "Theme(board: \"mavi\")",
        &["a.ron: line 1", "`board`", "`mavi`", "colour"],
    );
    assert_refused(
        "check a.ron",
        "Eyvan(\n\nrows: 12)",
        &["a.ron: line 3", "`rows`", "12", "11"],
    );
    assert_refused(
        "check a.ron",
        "// mine\neyvan()",
        &["a.ron: line 2", "`eyvan`", "did you mean `Eyvan`"],
    );
    assert_refused(
        "check a.ron",
        "Kutu()",
        &["`Kutu`", "Theme, Eyvan, Surakarta"],
    );
    assert_refused("check a.ron", "Eyvan { rows: 9 }", &["expected `(`", "`{`"]);
    for line in ["check a.txt", "replay a.txt"] {
        assert_refused(
            line,
            "1. d4 f6\n2. d6",
            &["a.txt: line 2", "`d6`", "illegal"],
        );
        assert_refused(line, "[Format \"2\"]", &["a.txt: line 1", "newer"]);
        assert_refused(line, "", &["a.txt", "empty"]);
    }
}

#[test]
fn messages_come_in_turkish_on_request() {
    assert_eq!(
        on_file("check a.ron --lang tr", "Theme()").unwrap(),
        "ok: `a` teması\n"
    );
    assert_refused(
        "replay a.txt --lang TR",
        "e2",
        &["satır 1", "--game koridor ile okunuyor"],
    );
}

#[test]
fn replay_prints_every_line_of_a_record_on_request() {
    let record = "1. d4 (1. f4 f6 (1... d6)) f6 (so so) 2. d5 (2. c4) 1-0";
    assert_eq!(
        on_file("replay a.txt --lines", record).unwrap(),
        "d4 f6 d5\nf4 f6\nf4 d6\nd4 f6 c4\n"
    );
    assert_eq!(
        on_file("replay a.txt", record).unwrap(),
        "d4 f6 d5\nresult p1win\n"
    );
}

#[test]
fn review_marks_a_record_keeps_what_was_written_and_twice_is_the_same_as_once() {
    let record = "[Position \"a7 i3 0/0 0/0 - - - 1 -\"] a6 {Hmm.} (b7) i4!? a7 i3 a8 i2 a9";
    let once = on_file("review a.eyvan", record).unwrap();
    let text = once.replace('\n', " ");
    for part in [
        "1. a6?? {[%win 0] [%mistake a8 i2 ",
        "Hmm.} (1. b7)",
        "i4!? {[%win 100] [%mistake i2 ",
        "1-0",
    ] {
        assert!(text.contains(part), "{part} is not in {text}");
    }
    assert_eq!(on_file("review a.eyvan", &once).unwrap(), once);
    assert_refused("review a.eyvan", "d4 d4", &["a.eyvan", "d4"]);
}

#[test]
fn a_file_of_several_games_is_replayed_in_order_and_a_bad_one_is_named() {
    let two = "1. d4 f6 1-0\n\n[Game \"surakarta\"]\n1. b2-b3 *\n";
    assert_eq!(
        on_file("replay a.pgn", two).unwrap(),
        "d4 f6\nresult p1win\nb2-b3\nresult none\n"
    );
    assert_eq!(on_file("check a.pgn", two).unwrap(), "ok: 2 game records\n");
    let three = format!("1. d4 a1 *\n\n{two}");
    assert_refused("check a.pgn", &three, &["game 1:", "a.pgn", "line 1", "a1"]);

    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.pgn"), three).unwrap();
    let output = command()
        .args(["replay", "a.pgn"])
        .current_dir(&folder)
        .output()
        .unwrap();
    assert_eq!(
        (
            output.status.code(),
            output.stdout.split(|&byte| byte == b'\n').count()
        ),
        (Some(1), 5)
    );
}
