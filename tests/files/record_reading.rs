//! Records as people, editors and chat programs leave them.

use std::time::Duration;

use chrono::NaiveDate;
use eyvan::engine::Level;
use eyvan::record::{Clock, Record, Seat};
use eyvan::rules::{ByPlayer, Outcome, Player, Reason, Verdict};
use eyvan::rules_file;

use crate::support::{Home, encodings, moves_of, read, rules, sample, sample_path};

#[test]
fn the_sample_of_format_1_still_reads() {
    let record = Record::load(&sample_path("record.eyvan"), None).unwrap();
    assert_eq!(
        moves_of(&record),
        "e3 e7 e2 f7 d2 g7 c2 xlong g8 xshort d2 h8h e2 a1vs f2 i7hs g2 i2 h8"
    );
    let seats = [
        Seat {
            name: "Ayşe".into(),
            ..Seat::default()
        },
        Seat {
            name: "Işık".into(),
            computer: Level::new(3),
            ..Seat::default()
        },
    ];
    assert_eq!(record.seats, ByPlayer(seats));
    assert_eq!(
        record.verdict(),
        Some(Verdict::win(Player::Two, Reason::Resignation))
    );
    assert_eq!(
        record.date,
        NaiveDate::from_ymd_opt(2026, 4, 23)
            .unwrap()
            .and_hms_opt(14, 5, 9)
    );
    let [base, increment, one, two] = [300_000, 5000, 212_250, 290_000].map(Duration::from_millis);
    assert_eq!(
        record.clock,
        Some(Clock {
            base,
            increment,
            left: ByPlayer([one, two])
        })
    );
    assert!(record.colours_swapped);
    assert_eq!(record.comment_after(10), Some("iki at da çıktı"));
    assert_eq!(
        record.other_tags,
        [("Event".to_owned(), "Okul turnuvası".to_owned())]
    );
}

#[test]
fn the_sample_with_its_own_rules_and_position_still_reads() {
    let record = Record::load(
        &sample_path("record-custom.eyvan"),
        Some(&rules("surakarta")),
    )
    .unwrap();
    assert_eq!(
        (
            record.history.game().name(),
            record.history.game().columns()
        ),
        ("Kutum", 5)
    );
    assert_eq!(moves_of(&record), "b3 a2 c2 a1");
    assert_eq!(
        record.verdict(),
        Some(Verdict::win(Player::Two, Reason::Goal))
    );
    assert_eq!(record.seats[Player::One].name, "Ali \"Kaya\" [5/B]");
}

#[test]
fn a_record_reads_the_same_in_every_encoding() {
    let (home, source) = (Home::new(), sample("record.eyvan"));
    for (name, bytes) in encodings(&source) {
        assert_eq!(
            Record::load(&home.write("game.txt", bytes), None)
                .unwrap()
                .to_string(),
            source,
            "{name}"
        );
    }
}

#[test]
fn a_record_survives_a_word_processor() {
    for source in [sample("record.eyvan"), sample("record-custom.eyvan")] {
        let curled = source
            .replace(" \"", " “")
            .replace('"', "”")
            .replace('-', "–")
            .replace("...", "…");
        let pasted = format!(
            "\u{feff}{}",
            curled
                .replace(". ", ".\u{a0}")
                .replace('\n', " \u{200b}\r\n")
        );
        assert_eq!(read(&pasted).to_string(), source);
    }
}

#[test]
fn moves_may_be_written_in_many_ways() {
    for source in [
        "d4 f6 d5 i5hs d6",
        "1.d4 f6 2.d5 i5hs 3.d6 *",
        "1. D4 F6 2. D5 İ5HS 3. D6",
        "d4,f6, d5 ,I5HS,\nd6,",
        "d4\nf6\n\nd5\rı5hs\u{2028}d6.",
        "d4; f6; d5;i\u{307}5hs; d6;",
        "1 d4 f6 2 d5 i5hs 3 d6",
        "1) d4 f6\n2: d5 i5hs\n3- d6",
        "1. d4 2. f6 3. d5 4. i5hs 5. d6",
        "1. d4 1... f6 2. d5 2… i5hs 3 . d6",
        "1. d4 f6 d5 i5hs 3. d6",
        "1.\u{a0}d\u{ad}4\u{202f}f6\t2.\u{200b}d5 \u{200e}i5hs\u{feff} 3. d6",
        "{start} 1. d4! f6?! $2 {two\nlines; [not a tag]} 2. d5 (2. e4 {)} (2. c4)) i5hs{x}3. d6 !!",
        "% note\n# note\n1. d4 f6 ; e5 was better\n; 2. e4 e6\n2. d5 i5hs; why not\n3. d6",
        "```text\n1. d4 f6 2. d5 i5hs 3. d6\n```",
        "[GAME \"EYVAN\"][format \"1\"] [ p1  \"a\" ] d4 f6 d5 i5hs d6",
        "[Game eyvan]\n[Result ‘*’]\nd4 f6 d5 i5hs d6",
    ] {
        assert_eq!(moves_of(&read(source)), "d4 f6 d5 i5hs d6", "{source:?}");
    }
}

#[test]
fn surakarta_takes_any_sign_between_its_points() {
    for source in [
        "1. b2-b3 a5-a4 2. b3-b2 a4-a3 3. c1xa3",
        "1. b2b3 a5a4 2. b3-b2 a4-a3 3. c1a3",
        "1. B2XB3 A5–A4 2. B3B2 A4A3 3. C1-A3",
        "1. b2 – b3 a5—a4 2. b3-b2 a4-a3 3. c1 x a3!",
        "1. b2--b3 a5 - a4 2. b3-b2 a4-a3 3. c1×a3",
    ] {
        assert_eq!(
            moves_of(&read(source)),
            "b2-b3 a5-a4 b3-b2 a4-a3 c1xa3",
            "{source:?}"
        );
    }
}

#[test]
fn ids_and_tag_names_take_every_form_of_i() {
    for id in ["KORİDOR", "KORIDOR", "korıdor", " Koridor\u{a0}"] {
        let record = read(&format!(
            "[GAME \"{id}\"] [POSİTİON \"E2 E9 10/0 10/0 - - - 2 -\"] e8"
        ));
        assert_eq!(rules_file::id_of(record.history.game()), Some("koridor"));
        assert!(record.other_tags.is_empty());
    }
}

#[test]
fn results_may_be_written_in_many_ways() {
    let (one, two) = (Outcome::Win(Player::One), Outcome::Win(Player::Two));
    let draws = ["1/2-1/2", "½-½", "½–½", "1/2 – 1/2", "1⁄2−1⁄2", "0.5-0.5"]
        .map(|text| (text, Outcome::Draw));
    for (text, outcome) in [("1-0", one), ("1 - 0", one), ("0—1", two)]
        .into_iter()
        .chain(draws)
    {
        for source in [
            format!("1. d4 f6 {text} {{thanks}}"),
            format!("[Result \"{text}\"] d4 f6"),
        ] {
            assert_eq!(
                read(&source).verdict(),
                Some(Verdict {
                    outcome,
                    reason: Reason::Unstated
                }),
                "{source}"
            );
        }
    }
}

#[test]
fn the_board_gives_the_result_where_the_record_does_not() {
    let record = read("[Result \"*\"] d4 f6 e4 e6 d4 f6 e4 e6 *");
    assert_eq!(
        (record.verdict(), record.conclusion),
        (Some(Verdict::draw(Reason::Repetition)), None)
    );
}

#[test]
fn a_record_without_a_game_tag_opens_as_the_game_that_fits() {
    for (source, id) in [
        ("1. d4 f6", "eyvan"),
        ("1. e3h e6h", "eyvan"),
        ("1. e2 e8 2. e3 e7 3. e4 e6 4. e3h g6v", "koridor"),
        ("1. a3h a6h 2. e2", "koridor"),
        ("[P1 \"Ayşe\"]\n1. b2-b3", "surakarta"),
        ("[Position \"6/6/2o3/6/3x2/6 2 0\"]", "surakarta"),
    ] {
        assert_eq!(
            rules_file::id_of(read(source).history.game()),
            Some(id),
            "{source}"
        );
    }
}

#[test]
fn a_fallback_serves_only_a_record_without_a_game_tag() {
    let id = |source| {
        Record::parse(source, Some(&rules("koridor")))
            .map(|read| rules_file::id_of(read.history.game()))
    };
    assert_eq!(id("e3h"), Ok(Some("koridor")));
    assert_eq!(id("[Game \"eyvan\"] e3h"), Ok(Some("eyvan")));
    assert!(id("d4").is_err());
}

#[test]
fn names_need_no_escapes_when_written_by_hand() {
    let record = read("[P1 \"Ali \"Kaya\" Can\"] [P2 \"a\\b\\new\"]");
    assert_eq!(
        record.seats.0.map(|seat| seat.name),
        ["Ali \"Kaya\" Can", "a\\b\\new"]
    );
}

#[test]
fn a_date_is_read_only_where_it_can_mean_one_day() {
    for text in ["2026.02.01", "2026-2-1", "2026/02/01", "01.02.2026"] {
        let date = read(&format!("[Date \"{text}\"] d4")).date.unwrap();
        assert_eq!(date.date(), NaiveDate::from_ymd_opt(2026, 2, 1).unwrap());
    }
    for text in ["01/02/2026", "01.02.26", "????.??.??"] {
        let record = read(&format!("[Date \"{text}\"] d4"));
        assert_eq!(record.date, None);
        assert!(record.to_string().contains(text));
    }
}

#[test]
fn a_clock_without_its_own_tag_is_full() {
    let clock = |tags: &str| {
        read(&format!("[TimeControl \"60+10\"] {tags} 1. e2 e8 *"))
            .clock
            .unwrap()
    };
    let [six, ten, sixty] = [6, 10, 60].map(Duration::from_secs);
    assert_eq!(
        clock("[P1Clock \"6\"]"),
        Clock {
            base: sixty,
            increment: ten,
            left: ByPlayer([six, sixty])
        }
    );
    assert_eq!(clock("").left, ByPlayer([sixty; 2]));
}

#[test]
fn a_name_in_another_script_is_read_as_it_is() {
    assert_eq!(
        read("[P1 \"محمد\"]\n[P2 \"Mehmet\"]\nd4 f6 *")
            .seats
            .0
            .map(|seat| seat.name),
        ["محمد", "Mehmet"]
    );
}
