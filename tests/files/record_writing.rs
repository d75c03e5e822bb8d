//! What is written reads back the same.

use eyvan::record::Record;
use eyvan::rules::{Game, History, Player, Reason, Verdict};
use eyvan::rules_file;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::{game, moves_of, rules, sample};

#[track_caller]
fn reread(record: &Record) -> Record {
    Record::parse(&record.to_string(), None).unwrap_or_else(|error| panic!("{error}\n{record}"))
}

fn play_at_random(history: &mut History, plies: usize, random: &mut Xoshiro256PlusPlus) {
    for _ in 0..plies {
        let Some(&mv) = history.legal_moves().choose(random) else {
            return;
        };
        history.play(mv).unwrap();
    }
}

#[test]
fn the_samples_are_what_the_program_writes() {
    for source in [sample("record.eyvan"), sample("record-custom.eyvan")] {
        assert_eq!(Record::parse(&source, None).unwrap().to_string(), source);
    }
}

#[test]
fn a_plain_game_has_the_five_standard_tags() {
    let record = Record {
        date: None,
        ..game("eyvan", "d4 f6 d5 f5h d6")
    };
    let tags = "[Game \"eyvan\"]\n[Format \"1\"]\n[P1 \"\"]\n[P2 \"\"]\n[Result \"*\"]\n";
    assert_eq!(
        record.to_string(),
        format!("{tags}\n1. d4 f6 2. d5 f5h 3. d6 *\n")
    );
}

#[test]
fn random_games_from_random_positions_read_back() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(5);
    let own = [
        "Surakarta(name: \"\\\"]\\n\", stalled: PlayOn)",
        &sample("rules.ron"),
    ]
    .map(rules_file::parse);
    for rules in rules_file::BUILT_IN
        .map(rules)
        .into_iter()
        .chain(own.map(Result::unwrap))
    {
        for round in 0..12 {
            let mut opening = History::new(rules.clone());
            play_at_random(&mut opening, round / 2 * 7, &mut random);
            let mut history = History::from_position(rules.clone(), *opening.position());
            play_at_random(&mut history, random.random_range(0..400), &mut random);
            let record = Record::new(history);
            let read = reread(&record);
            assert_eq!(read.history.game(), &rules);
            assert_eq!(read.history.positions(), record.history.positions());
            assert_eq!((read.verdict(), read.date), (record.verdict(), record.date));
            assert_eq!(
                record.to_string().contains("[Position"),
                *opening.position() != rules.start()
            );
        }
    }
}

#[test]
fn any_name_reads_back() {
    let pieces = [
        "\"", "\\", "]", "[", "”", "“", " ", "\n", "\r", "\0", "\u{a0}", "\u{200b}", "u{a}", "../",
        "İ", "–", "n",
    ];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(6);
    for _ in 0..3000 {
        let mut record = game("eyvan", "d4");
        for seat in &mut record.seats.0 {
            seat.name = (0..random.random_range(0..7))
                .map(|_| *pieces.choose(&mut random).unwrap())
                .collect();
        }
        assert_eq!(reread(&record).seats, record.seats);
    }
}

#[test]
fn every_conclusion_reads_back() {
    for conclusion in [
        Verdict::win(Player::One, Reason::Resignation),
        Verdict::win(Player::Two, Reason::Time),
        Verdict::win(Player::Two, Reason::Unstated),
        Verdict::draw(Reason::Agreement),
    ] {
        let record = Record {
            conclusion: Some(conclusion),
            ..game("surakarta", "b2-b3")
        };
        assert_eq!(reread(&record).conclusion, Some(conclusion));
    }
}

#[test]
fn undone_moves_are_written_only_for_the_sake_of_their_comments() {
    let mut record = Record::parse("d4 {first} f6 ; {second}\nd5", None).unwrap();
    record.history.seek(2);
    assert!(
        record
            .to_string()
            .ends_with("\n1. d4 {first} f6 {(second)} *\n"),
        "{record}"
    );
    record.history.undo();
    record.history.play_text("d6").unwrap();
    assert!(
        record
            .to_string()
            .ends_with("\n1. d4 {first} d6 (1... f6 {(second)}) *\n"),
        "{record}"
    );
    assert_eq!(moves_of(&reread(&record)), "d4 d6");
}
