//! A record that is wrong, or could mean two things, is refused with its line and the cause.

use eyvan::record::Record;
use eyvan::rules_file;
use eyvan::rules_file::UnknownGame;
use eyvan::storage::Cause;
use eyvan::text::Language;

use crate::support::{Home, refuses, rules};

/// P1 walks to a9.
const WON: &str = "1. d4 f6 2. c4 g6 3. b4 h6 4. a4 i6 5. a5 i5 6. a6 i4 7. a7 i3 8. a8 i2 9. a9";

#[test]
fn bad_moves() {
    refuses("1. d4 f6\n2. d5 f5q", 2, &["`f5q`", "not a move"]);
    refuses(
        "1. d4 f6\r2. d5\rf4",
        3,
        &["move 2", "`f4`", "illegal", "neighbouring"],
    );
    refuses("e3h\n\ne3v", 3, &["`e3v`", "cross"]);
    refuses("[Game \"surakarta\"]\nd4", 2, &["`d4`", "b2-b3"]);
    refuses("Dear Ayşe,\n1. d4", 1, &["`Dear`"]);
}

#[test]
fn without_a_game_tag_the_fault_is_under_the_rules_that_got_furthest() {
    refuses("1. e2 e8\n2. e4", 2, &["`e4`", "`Koridor`"]);
    refuses("1. b2-b4", 1, &["`b2-b4`", "`Surakarta`"]);
    refuses("1. a5", 1, &["`a5`", "`Eyvan`"]);
}

#[test]
fn a_lost_line_shows_in_the_move_numbers() {
    refuses("1. a1h c1h\n3. a5h c5h", 2, &["`3`", "2 is due"]);
    refuses("4. a1h c1h", 1, &["`4`", "1 is due"]);
}

#[test]
fn results_that_contradict() {
    assert!(Record::parse(&format!("{WON} 1-0"), None).is_ok());
    refuses(
        &format!("[P1 \"a\"]\n[Result \"0-1\"]\n{WON}"),
        2,
        &["`0-1`", "1-0"],
    );
    refuses(
        &format!("[Result \"1-0\"]\n{WON}\n½-½"),
        3,
        &["`1/2-1/2`", "1-0"],
    );
    refuses("[Result \"1-0\"]\nd4 0-1", 2, &["`0-1`", "`1-0`"]);
    refuses("[Result \"1-0\"]\nd4 *", 2, &["`*`", "`1-0`"]);
    refuses(
        "[Result \"1-0\"]\n[Termination \"agreement\"]",
        2,
        &["Termination", "Result"],
    );
    refuses("[Result \"2-0\"]", 1, &["`2-0`", "1/2-1/2"]);
}

#[test]
fn anything_after_the_end() {
    refuses(&format!("{WON}\ni1"), 2, &["`i1`", "after the end"]);
    refuses("d4 *\nf6", 2, &["`f6`", "after the end"]);
    refuses("d4 1-0\n0-1", 2, &["`0-1`", "after the end"]);
}

#[test]
fn a_second_game() {
    refuses(
        "[Game \"eyvan\"]\nd4 *\n\n[Game \"eyvan\"]\ne5 *",
        4,
        &["second game"],
    );
    refuses(
        "[Game \"eyvan\"]\n[Game \"koridor\"]\ne2",
        2,
        &["`Game`", "twice"],
    );
    refuses("1. a1h c1h 2. a3h c3h\n1. a5h c5h", 2, &["second game"]);
    refuses("1. d4 *\n1. e5 *", 2, &["second game"]);
}

#[test]
fn a_newer_format_is_reported_before_anything_that_it_may_have_changed() {
    refuses(
        "[Game \"mangala\"]\n[P3 \"c\"]\n[Format \"2\"]\n[<new>]\n1. ???",
        3,
        &["`2`", "newer"],
    );
    refuses("[Format \"one\"]", 1, &["`Format`", "`one`"]);
}

#[test]
fn bad_tags() {
    refuses("[Gmae \"koridor\"]\ne3h", 1, &["`Gmae`", "`Game`"]);
    refuses(
        "[P1 \"a\"]\n[Positon \"e5 e6 9/3 9/3 - - - 1 -\"]",
        2,
        &["`Positon`", "`Position`"],
    );
    refuses("[Game \"chess\"]", 1, &["`chess`", "koridor"]);
    refuses("[P1 \"a\"]\n[P2 \"b]\nd4", 2, &["[P2", "not a tag"]);
    refuses("[P1 \"a] [P2 \"b\"]", 1, &["[P1", "not a tag"]);
    refuses("[P2Level \"9\"]", 1, &["`P2Level`", "`9`"]);
    refuses("[TimeControl \"1e400\"]", 1, &["`TimeControl`", "300+5"]);
    refuses("[P1Clock \"10\"]", 1, &["`P1Clock`", "`TimeControl`"]);
    refuses(
        "[Game \"eyvan\"]\n[Position \"e4 e4 9/3 9/3 - - - 1 -\"]",
        2,
        &["position", "share e4"],
    );
}

#[test]
fn bad_rules_inside_a_record() {
    refuses("[Game \"custom\"]\nd4", 1, &["`Rules`"]);
    refuses(
        "[Game \"custom\"]\n[Rules \"Eyvan(rows: 40)\"]",
        2,
        &["`rows`", "40"],
    );
    refuses(
        "[Game \"surakarta\"]\n[Rules \"Eyvan()\"]",
        1,
        &["contradict"],
    );
    refuses(
        &format!("\n[Rules \"{}\"]", "(".repeat(100_000)),
        2,
        &["nested"],
    );
}

#[test]
fn a_game_tag_never_opens_a_file() {
    let home = Home::new();
    let path = home.write("mine.ron", rules_file::to_ron(&rules("koridor").spec()));
    let path = path.to_str().unwrap();
    assert!(rules_file::load(path).is_ok());
    let error = Record::parse(&format!("[Game \"{path}\"] e2"), None).unwrap_err();
    assert!(error.fault::<UnknownGame>().is_some(), "{error}");
}

#[test]
fn comments_that_could_swallow_moves() {
    refuses("d4\n{good f6 d5", 2, &["{good", "never closed"]);
    refuses("d4 {good\nf6 d5 {bad} f5", 1, &["{good", "never closed"]);
    refuses("d4 (e5 f6", 1, &["(e5", "never closed"]);
    refuses("d4 ; f6 ; d5", 1, &["f6", "moves or a comment"]);
    refuses("d4; ff6; d5; f5h", 1, &["ff6", "moves or a comment"]);
    refuses(&"(".repeat(500_000), 1, &["nested"]);
}

#[test]
fn nothing_and_too_much() {
    for source in ["", " \n", "{only a comment}", "1."] {
        assert_eq!(
            Record::parse(source, None).unwrap_err().cause,
            Cause::Empty,
            "{source:?}"
        );
    }
    assert_eq!(
        Record::parse(&format!("d4{}", " ".repeat(1 << 20)), None)
            .unwrap_err()
            .cause,
        Cause::TooLarge
    );
    refuses(&"x".repeat(1 << 20), 1, &["`xxx", "not a move"]);
}

#[test]
fn a_fault_is_told_in_turkish_too() {
    let home = Home::new();
    let message = Record::load(&home.write("oyun.txt", "e3h\ne3v"), None)
        .unwrap_err()
        .describe(Language::Turkish);
    assert!(message.ends_with(
        "oyun.txt: satır 2: 1. hamle (`e3v`) `Eyvan` kurallarına aykırı: e3h suruyla kesişir"
    ));
}
