//! What stands on the pages, and that it stays on them. tests/cli reads the PDFs themselves.

use eyvan::learn::{Attempt, Difficulty, Judgement, Selection, exercises, lessons};
use eyvan::paper::{Document, Mark, Problem};
use eyvan::record::Record;
use eyvan::rules::{GameKind, History, Ruleset};
use eyvan::school::classes::Letterhead;
use eyvan::school::pairing::System;
use eyvan::text::Language;
use eyvan::{paper, rules_file};
use kurbo::{Rect, Shape};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::pairing::play_round;
use crate::support::{Home, rules};
use crate::tournament_files::with_players;

/// A4, less what a printer cannot reach.
const PRINTABLE: Rect = Rect::new(8.0, 8.0, 202.0, 289.0);

/// Each page's words. They must all be printable, in the fonts, and clear of each other.
#[track_caller]
fn pages(document: &Document) -> Vec<String> {
    assert!(document.pdf().unwrap().starts_with(b"%PDF-"));
    let read = |marks: &Vec<Mark>| {
        let mut texts = Vec::<(Rect, &str)>::new();
        for mark in marks {
            let (bounds, text) = match mark {
                Mark::Fill(path, _) | Mark::Stroke(path, ..) => (path.bounding_box(), ""),
                Mark::Text(text) if text.run.text.trim().is_empty() => continue,
                Mark::Text(text) => {
                    assert!(
                        text.run.glyphs.iter().all(|glyph| glyph.id != 0),
                        "{}",
                        text.run.text
                    );
                    (
                        document.outline(text).bounding_box(),
                        text.run.text.as_str(),
                    )
                }
            };
            assert!(PRINTABLE.contains_rect(bounds), "{text:?} at {bounds:?}");
            if !text.is_empty() {
                let hit = texts
                    .iter()
                    .find(|(other, _)| other.overlaps(bounds.inset(-0.25)));
                assert_eq!(hit, None, "{text:?} overlaps");
                texts.push((bounds, text));
            }
        }
        Vec::from_iter(texts.into_iter().map(|(_, text)| text))
            .join(" ")
            .replace('\u{a0}', " ")
    };
    let pages = Vec::from_iter(document.pages().iter().map(read));
    assert!(!pages.concat().contains('⟦'), "{pages:?}");
    pages
}

#[track_caller]
fn assert_has(page: &str, parts: &[&str]) {
    for part in parts {
        assert!(page.contains(part), "{part:?} is not in {page:?}");
    }
}

fn odd_rules() -> Vec<Ruleset> {
    let odd = [
        "Eyvan(columns: 11, rows: 11, long_walls: 20, short_walls: 20, jump: Classic, wall_directions: Across,
            cannon_ride: AnyTwo, horse_wall: Discard, figure_use: OncePerKind)",
        r#"Eyvan(columns: 3, rows: 3, starts: ("b1", "b3"), cannons: ["a1"], horses: ["a2"], long_walls: 20, short_walls: 20)"#,
        r#"Eyvan(columns: 3, rows: 11, starts: ("b1", "b9"), cannons: [], horses: [], long_walls: 0, short_walls: 0)"#,
    ];
    let odd = odd.map(|source| rules_file::parse(source).unwrap());
    rules_file::BUILT_IN
        .map(rules)
        .into_iter()
        .chain(odd)
        .collect()
}

#[test]
fn the_board_takes_two_pages_and_the_rules_one_under_any_rules() {
    for texts in Language::ALL.map(Language::texts) {
        for rules in odd_rules() {
            assert_eq!(pages(&paper::cut_out(&rules, texts)).len(), 2);
            assert_eq!(pages(&paper::rules_sheet(&rules, texts)).len(), 1);
        }
    }
    let koridor = pages(&paper::rules_sheet(
        &rules("koridor"),
        Language::English.texts(),
    ));
    assert!(koridor[0].contains("may always jump") && !koridor[0].contains("The cannon"));
}

#[test]
fn a_worksheet_has_six_to_a_page_and_the_answers_last() {
    for texts in Language::ALL.map(Language::texts) {
        for selection in [GameKind::Eyvan, GameKind::Surakarta].map(Selection::any) {
            let puzzles = selection.draw(13, 1).unwrap();
            let pages = pages(&paper::puzzle_sheet(selection, &puzzles, texts));
            assert_eq!(pages.len(), 4);
            assert!(
                pages[3].starts_with(&texts.get("worksheet-answers")) && pages[3].contains("13.")
            );
        }
    }
}

#[test]
fn a_selection_follows_its_seed_grade_and_kind() {
    let ids = |selection: Selection, seed| {
        Vec::from_iter(selection.draw(6, seed).unwrap().iter().map(|one| &one.id))
    };
    let any = Selection::any(GameKind::Eyvan);
    assert!(ids(any, 1) == ids(any, 1) && ids(any, 1) != ids(any, 2));
    let hard = Selection {
        difficulty: Some(Difficulty::Hard),
        ..any
    };
    for (motif, _) in hard.motifs() {
        let one_kind = Selection {
            motif: Some(motif),
            ..hard
        };
        let puzzle = one_kind.draw(1, 1).unwrap()[0].puzzle().unwrap();
        assert!(puzzle.motif == motif && puzzle.grade.0 >= 1400);
        assert_eq!(
            one_kind.draw(999, 1).unwrap_err().available,
            one_kind.matching().count()
        );
    }
}

#[test]
fn the_game_accepts_every_printed_answer() {
    let texts = Language::English.texts();
    for exercise in exercises().iter().filter(|one| one.puzzle().is_some()) {
        let answer = Problem::of_puzzle(exercise, texts).unwrap().answer;
        let mut attempt = Attempt::new(exercise);
        let mut history = attempt.history();
        let line = answer.lines().next().unwrap().replace(['(', ')', '+'], "");
        for text in line.split_whitespace() {
            let mv = history.parse_move(text).unwrap();
            if history.mover() == attempt.history().mover() {
                let judgement = attempt.judge(&history, mv);
                assert!(
                    matches!(judgement, Judgement::Accepted { .. }),
                    "{}: {answer}",
                    exercise.id
                );
            }
            history.play(mv).unwrap();
        }
        assert!(attempt.is_done(), "{}: {answer}", exercise.id);
    }
}

#[test]
fn a_diagram_holds_all_that_is_needed_to_solve_it() {
    let home = Home::new();
    let position =
        "[Game \"eyvan\"][Study \"Ad\"][Position \"c2 e6 8/2 10/0 e3h g2 c8,g8 1 bonus\"]";
    let files = [home.write("a.eyvan", format!("{position} {{Suru al.}} xe3h e5 c3 *"))];
    let pages = pages(&paper::position_sheet(&files, Language::English.texts()).unwrap());
    let needed = [
        "No. 1: Suru al.",
        "White to move, and may now take a wall with the horse",
        "a b c d e f g h i 1 2 3 4 5 6 7 8 9",
        "White Long walls: 8 Short walls: 2 Used up: cannon g2 On a horse",
        "Black Long walls: 10 Short walls: 0 Used up: cannon c8, horse g8",
    ];
    assert_has(&pages[0], &needed);
    assert_has(&pages[1], &["1. xe3h (e5) c3"]);
}

#[test]
fn a_saved_position_without_moves_gets_the_computers_answer_and_says_so() {
    let texts = Language::English.texts();
    let problem = |source: &str| Problem::of_study(&Record::parse(source, None).unwrap(), texts);
    let won = problem("[Game \"eyvan\"][Study \"Bitir\"][Position \"a8 e5 9/3 9/3 - - - 1 -\"] *");
    assert_eq!(
        (won.diagram.task.as_str(), won.answer.as_str()),
        ("Bitir", "a9 (the computer has proved that it wins)")
    );
    let open = problem("[Game \"surakarta\"][Study \"\"] *");
    assert!(open.diagram.task == "Find the best move." && open.answer.ends_with("not proved)"));
}

#[test]
fn long_tasks_and_odd_rules_stay_in_their_diagram() {
    let home = Home::new();
    let files = odd_rules().into_iter().enumerate().map(|(index, rules)| {
        let mut record = Record::new(History::new(rules));
        // With an answer of its own, it needs no search.
        record
            .history
            .play(record.history.legal_moves()[0])
            .unwrap();
        record.study.get_or_insert_default().name = "Çok uzun bir soru ".repeat(40);
        home.write(&format!("{index}.eyvan"), record.to_string())
    });
    let files = Vec::from_iter(files);
    for texts in Language::ALL.map(Language::texts) {
        assert_eq!(
            pages(&paper::position_sheet(&files, texts).unwrap()).len(),
            3
        );
    }
}

#[test]
fn a_tournaments_pages_have_every_name() {
    let mut names = Vec::from_iter((1..61).map(|number| format!("Işıl Çağlar {number}")));
    names.push("Ğ".repeat(100));
    let mut tournament = with_players(System::Swiss, names.clone());
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    while !tournament.table.is_over() {
        tournament.pair_next_round().unwrap();
        play_round(&mut tournament.table, &mut dice);
    }
    let names = Vec::from_iter(names[..60].iter().map(String::as_str));
    for texts in Language::ALL.map(Language::texts) {
        assert_has(
            &pages(&paper::pairings(&tournament, 0, texts)).concat(),
            &names,
        );
        assert_has(
            &pages(&paper::standings(&tournament, texts)).concat(),
            &names,
        );
        let letterhead = Letterhead {
            school: "Çınar İlkokulu".into(),
            signers: ["Gül Öz".into(), "Ata Şen".into()],
        };
        let certificates = pages(&paper::certificates(
            &tournament,
            &letterhead,
            paper::read_date("23.04.2027").unwrap(),
            texts,
        ));
        assert_has(
            &certificates[7],
            &["Çınar İlkokulu", "Gül Öz", "Ata Şen", "2027", "23"],
        );
        assert_has(&certificates.concat(), &names);
        assert_eq!(certificates.len(), 61);
        let winner = &tournament.labels()[tournament.table.standings()[0].entrant.index()];
        let first = texts.with("certificate-place", [("place", 1.into())]);
        assert_has(&certificates[0], &[winner, &first]);
        assert_has(&certificates[60], &[&texts.get("certificate-took-part")]);
    }
}

#[test]
fn a_bracket_of_any_size_stays_on_its_pages_and_has_every_name() {
    for (players, sheets) in [(2, 1), (11, 1), (32, 1), (70, 5)] {
        let names = Vec::from_iter((0..players).map(|number| format!("Işıl Çağlar {number}")));
        let mut tournament = with_players(System::Knockout, names.clone());
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
        while tournament.pair_next_round().is_ok() {
            play_round(&mut tournament.table, &mut dice);
        }
        let pages = pages(&paper::standings(&tournament, Language::Turkish.texts()));
        assert_eq!(pages.len(), sheets);
        assert_has(
            &pages.concat(),
            &Vec::from_iter(names.iter().map(String::as_str)),
        );
    }
}

#[test]
fn easy_sheets_ask_for_two_moves_at_most_from_the_lessons_taught_and_answer_each_in_words() {
    for game in [GameKind::Eyvan, GameKind::Surakarta] {
        let easy = Selection {
            difficulty: Some(Difficulty::Easy),
            ..Selection::any(game)
        }
        .for_paper();
        let all = Vec::from_iter(easy.matching());
        assert!(
            all.len() >= 100
                && all
                    .iter()
                    .all(|one| one.puzzle().unwrap().puzzle.turns <= 2)
        );
        for texts in Language::ALL.map(Language::texts) {
            let (pages, half) = (
                pages(&paper::puzzle_sheet(easy, &all, texts)),
                all.len().div_ceil(4),
            );
            let first = texts.with("answer-first", [("deed", "".into())]);
            assert_eq!(
                (
                    pages.len(),
                    pages[half..].concat().matches(first.trim()).count() >= all.len()
                ),
                (2 * half, true)
            );
        }
        let taught = Vec::from_iter(lessons(game).take(3).map(|lesson| &lesson.id));
        let early = Vec::from_iter(
            Selection {
                lessons: Some(3),
                ..easy
            }
            .matching(),
        );
        assert!((4..all.len()).contains(&early.len()), "{}", early.len());
        assert!(
            early
                .iter()
                .all(|one| taught.contains(&&one.last_lesson_needed().unwrap().id))
        );
    }
}
