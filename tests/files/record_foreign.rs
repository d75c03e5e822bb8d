//! Records that other programs wrote.

use eyvan::record::Record;
use eyvan::rules::{Player, Reason, Verdict};
use eyvan::rules_file;
use eyvan::storage::FileError;
use eyvan::text::Language;

use crate::support::{assert_fault, assert_presentable, moves_of, rules};

/// Reads a record, and checks that it is written in a form that reads back the same.
#[track_caller]
fn read(source: &str) -> Record {
    let parse =
        |source| Record::parse(source, None).unwrap_or_else(|error| panic!("{source}: {error}"));
    let record = parse(source);
    let written = record.to_string();
    assert_eq!(parse(&written).to_string(), written);
    record
}

#[track_caller]
fn fault(source: &str) -> FileError {
    Record::parse(source, None).expect_err(source)
}

fn id_of(record: &Record) -> &str {
    rules_file::id_of(record.history.game()).unwrap()
}

#[test]
fn a_tag_that_names_the_game_is_used() {
    for tags in [
        "[Game \"Quoridor\"]",
        "[Variant \"Quoridor\"]",
        "[VARIANT \"quoridor (9x9)\"]",
        "[Rules \"Standard Quoridor\"]",
        "[Name \"Koridor\"]",
        "[Game \"Final\"] [Game Type \"Quoridor\"]",
    ] {
        assert_eq!(
            id_of(&read(&format!("{tags}\n1. b2v g7v 2. c5h f4h *"))),
            "koridor",
            "{tags}"
        );
    }
    let record = Record::parse("[Variant \"Quoridor\"] b2v", Some(&rules("eyvan"))).unwrap();
    assert_eq!((id_of(&record), record.other_tags.len()), ("koridor", 0));
}

#[test]
fn tags_that_name_the_players_are_used() {
    for tags in [
        "[White \"Deniz\"] [Black \"Mert\"]",
        "[Player 2 \"Mert\"] [Player_1 \"Deniz\"]",
        "[BEYAZ: \"Deniz\"] [SİYAH: \"Mert\"]",
        "[P1 \"\"] [P2 \"\"] [White \"Deniz\"] [Black \"Mert\"]",
    ] {
        let record = read(&format!("{tags} 1. d1 f9 *"));
        assert!(record.other_tags.is_empty(), "{tags}");
        assert_eq!(
            record.seats.0.map(|seat| seat.name),
            ["Deniz", "Mert"],
            "{tags}"
        );
    }
}

#[test]
fn our_own_tags_come_first() {
    let record = read(
        "[Variant \"Quoridor\"] [White \"Deniz\"] [Black \"?\"] [Game \"eyvan\"] [P1 \"Ayşe\"] b2v",
    );
    assert_eq!((id_of(&record), record.other_tags.len()), ("eyvan", 3));
    assert_eq!(record.seats.0.map(|seat| seat.name), ["Ayşe", ""]);
}

#[test]
fn a_tag_that_cannot_be_used_is_kept_and_costs_nothing() {
    for (name, value) in [
        ("Name", "Club night"),
        ("Data", "x"),
        ("Rule", "touch and move"),
        ("P3", "Can"),
        ("Color", "white"),
        ("Colors", "red, blue"),
        ("White Elo", "1500"),
        ("TimeControl", "10|2"),
        ("TimeControl", "40/9000:300"),
        ("P1Clock", "5:00"),
        ("P2Level", "hard"),
        ("Rules", "Standard (2 players)"),
        ("Variant", "Standard"),
        ("Format", "Swiss"),
        ("Result", "?"),
        ("Game", "12"),
    ] {
        let mut record = read(&format!("[{name} \"{value}\"]\n\n1. d1 f9 *"));
        assert_eq!(
            (id_of(&record), moves_of(&record).as_str(), record.clock),
            ("koridor", "d1 f9", None)
        );
        assert_eq!(record.other_tags, [(name.to_owned(), value.to_owned())]);
        record.history.seek(0);
        assert!(
            read(&record.to_string())
                .to_string()
                .contains(&format!("{name} \"{value}\"]")),
            "{name}"
        );
    }
}

#[test]
fn the_usual_start_may_be_named_and_a_tag_repeated() {
    for tags in [
        "[FEN \"startpos\"]",
        "[FEN \"\"]",
        "[Position \"Start\"]",
        "[Result \"*\"] [Result \"*\"]",
    ] {
        let record = read(&format!("{tags} 1. d1 f9 *"));
        assert_eq!(
            (id_of(&record), moves_of(&record).as_str()),
            ("koridor", "d1 f9"),
            "{tags}"
        );
    }
}

#[test]
fn walls_may_be_written_direction_first() {
    for source in [
        "e2,e8,hb6,vg2,e3",
        "1. E2 E8 2. HB6 VG2! 3. E3",
        "e2; e8; hb6; vg2; e3",
    ] {
        assert_eq!(moves_of(&read(source)), "e2 e8 b6h g2v e3");
    }
    assert_eq!(
        moves_of(&read("hh3 hsa1 vc7s vh5 e3 f6 e2 f5 d2 f4 c2 xhh3")),
        "h3h a1hs c7vs h5v e3 f6 e2 f5 d2 f4 c2 xh3h"
    );
    assert_fault(&fault("e2 ; hb6"), 1, &["moves or a comment"]);
}

#[test]
fn a_game_that_starts_from_the_far_side_is_refused_as_that() {
    let source = "1. e8 e2 2. d8 f2";
    for fallback in [None, Some(&rules("koridor"))] {
        assert_fault(
            &Record::parse(source, fallback).unwrap_err(),
            1,
            &["starts on rank 9", "`Koridor`", "rank 1"],
        );
    }
    assert_fault(
        &fault("1. a1h c1h\n2. e8 e2 3. e7 e3 4. a1"),
        2,
        &["starts on rank 9"],
    );
    assert_fault(
        &fault("1. b5-b4 b2-b3"),
        1,
        &["starts on rank 6", "`Surakarta`"],
    );
    assert_fault(&fault("1. e8 a5 2. c1"), 1, &["`e8`", "illegal"]);
}

#[test]
fn examples_come_from_the_game_that_is_being_read() {
    let examples = |source| {
        fault(source)
            .to_string()
            .split("examples: ")
            .nth(1)
            .unwrap()
            .to_owned()
    };
    assert_eq!(examples("d4 oops"), "e5, e3h, e3hs, xe3h, xlong, pass");
    assert_eq!(examples("e2 oops"), "e2, e3h");
    assert_eq!(examples("b2>b3 a5-a4"), "b2-b3, b2xe5");
    let small = "Eyvan(columns: 3, rows: 3, starts: (\\\"b1\\\", \\\"b3\\\"), cannons: [], horses: [], long_walls: 0)";
    assert!(
        fault(&format!("[Rules \"{small}\"] oops"))
            .to_string()
            .ends_with("examples: b2, b1hs")
    );
    assert_fault(&fault("[FEN \"o5/6/6/6/6/x5 1\"]"), 1, &["oooooo/"]);
    assert_fault(
        &fault("[FEN \"o5/6/6/x5/xxxxxx/xxxxxx 1 0\"]"),
        1,
        &["more than 12"],
    );
}

#[test]
fn moves_that_are_all_in_brackets_are_refused_as_that() {
    for source in [
        "(1. d1 f9 2. d2 f8)",
        "[Game \"koridor\"] (1. d1 f9) *",
        "{1. d1 f9}",
        "[d1 f9]",
        "[1. d1 f9 2. d2]",
        "# 1. d1 f9",
    ] {
        assert_fault(&fault(source), 1, &["in brackets"]);
    }
    assert_eq!(
        read("[Game \"eyvan\"] {(1. d1 f9)} *").comment_after(0),
        Some("(1. d1 f9)")
    );
    assert!(
        fault("[Event \"Club night\"]")
            .to_string()
            .contains("no moves")
    );
}

#[test]
fn a_game_that_goes_on_after_its_end_is_offered_up_to_there() {
    let error = fault(
        "[White \"Deniz\"] [Result \"1-0\"]\n1. d1 d9 2. e1 e9 3. d1 d9 4. e1 e9 {again}\n5. e2 e8 1-0",
    );
    assert_fault(&error, 3, &["`e2`", "move 4", "third repetition"]);
    assert!(
        error
            .describe(Language::Turkish)
            .ends_with("4. hamlede aynı konum üçüncü kez oluşmuş")
    );
    let part = read(&error.playable_part().unwrap().to_string());
    assert_eq!(
        (id_of(&part), moves_of(&part).as_str()),
        ("koridor", "d1 d9 e1 e9 d1 d9 e1 e9")
    );
    assert_eq!(part.verdict(), Some(Verdict::draw(Reason::Repetition)));
    assert_eq!(
        (part.seats[Player::One].name.as_str(), part.comment_after(8)),
        ("Deniz", Some("again"))
    );

    for (source, words, verdict) in [
        (
            "[FEN \"a8 e5 9/3 9/3 - - - 1 -\"] 7. a9 8. e4",
            "move 7, a castle",
            Verdict::win(Player::One, Reason::Goal),
        ),
        (
            "[FEN \"a9 e5 9/3 9/3 - - - 2 -\"] e4",
            "before the first move",
            Verdict::win(Player::One, Reason::Goal),
        ),
        (
            "1. d4 f6 0-1 2. d5",
            "gives the result",
            Verdict::win(Player::Two, Reason::Unstated),
        ),
    ] {
        assert_fault(&fault(source), 1, &[words]);
        assert_eq!(
            fault(source).playable_part().unwrap().verdict(),
            Some(verdict)
        );
    }
}

#[test]
fn no_other_fault_offers_a_part() {
    for source in [
        "d4 f6 d9",
        "1. d4 f6 3. d5",
        "d4 * f6",
        "d4 1-0 thanks",
        "1. d4 1-0 1. e5",
        "d4 f6 oops",
    ] {
        assert_presentable(&fault(source));
        assert!(fault(source).playable_part().is_none(), "{source}");
    }
}
