//! Side lines, marks, comments and drawings in records.

use eyvan::record::{Drawing, Ink, MoveMark, NodeId, Record, Tree};
use eyvan::rules::{Game, History};
use eyvan::saved_games;
use eyvan::saved_games::GameFile;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::{Home, game, moves_of, read, rules, sample};

fn lines(tree: &Tree) -> Vec<String> {
    let line = |end| Vec::from_iter(tree.moves_to(end).iter().map(ToString::to_string)).join(" ");
    tree.line_ends().into_iter().map(line).collect()
}

fn node(record: &Record, moves: &str) -> NodeId {
    let id = eyvan::rules_file::id_of(record.history.game()).unwrap();
    let path = record.tree.find(game(id, moves).history.moves());
    assert_eq!(path.len(), moves.split_whitespace().count() + 1);
    path[path.len() - 1]
}

fn move_text(record: &Record) -> String {
    let text = record.to_string();
    text.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn the_sample_of_a_study_still_reads() {
    let record = read(&sample("study.eyvan"));
    let (tags, tree) = (record.study.as_ref().unwrap(), &record.tree);
    assert_eq!(
        (tags.name.as_str(), tags.is_flipped),
        ("Açılış: topçuya koşu", true)
    );
    assert_eq!(lines(tree), ["d4 e7 d5", "f4 f6 g4", "f4 f4h e4"]);
    assert_eq!(tree.bookmark, node(&record, "f4 f4h"));
    assert_eq!(tree.notes(tree.bookmark).comment(), Some("Erken sur."));
    let [first, second] = ["d4", "d4 e7"].map(|moves| tree.notes(node(&record, moves)));
    assert_eq!(
        (first.mark, first.drawings().len()),
        (Some(MoveMark::Good), 2)
    );
    assert_eq!(second.chance.unwrap().share(), 0.713);
    let correction = second.correction.as_ref().unwrap();
    assert_eq!(
        format!("{correction:?}"),
        "Correction { better: d6, punishment: [d5, d7] }"
    );
    assert_eq!(record.to_string(), sample("study.eyvan"));
}

#[test]
fn a_side_line_replaces_the_move_before_it() {
    for (source, expected) in [
        ("d4 (f4 f6) (e5) f6", &["d4 f6", "f4 f6", "e5"][..]),
        (
            "1. d4 f6 (1... d6 2. c4 (2. e4)) 2. d5",
            &["d4 f6 d5", "d4 d6 c4", "d4 d6 e4"],
        ),
        ("1.d4(1.F4,hf6)1...f6", &["d4 f6", "f4 f6h"]),
        ("1. d4 (1. d4 d6) 1... f6", &["d4 f6", "d4 d6"]),
        ("1. d4 f6 (1... f6 2. d5) *", &["d4 f6", "d4 f6 d5"]),
        ("b2b3 (c2 – c3 a5a4) a5a4", &["b2-b3 a5-a4", "c2-c3 a5-a4"]),
        (
            "1. e3 e7 2. e2 e8 3. d2 d8 4. c2 xlong (4. xshort d9) (4. pass) 4... d7",
            &[
                "e3 e7 e2 e8 d2 d8 c2 xlong d7",
                "e3 e7 e2 e8 d2 d8 c2 xshort d9",
                "e3 e7 e2 e8 d2 d8 c2 pass",
            ],
        ),
    ] {
        let record = read(source);
        assert_eq!(lines(&record.tree), expected, "{source}");
        assert_eq!(moves_of(&record), expected[0]);
        assert_eq!(lines(&read(&record.to_string()).tree), expected, "{record}");
    }
}

#[test]
fn brackets_that_hold_no_legal_line_stay_a_comment() {
    for text in [
        "(a good move)",
        "(f6)",
        "(f4 z9)",
        "(f4 is better)",
        "(1... e3h)",
        "(2. f4)",
        "()",
        "(f4 1-0)",
    ] {
        let record = read(&format!("1. d4 {text} f6"));
        assert_eq!(lines(&record.tree), ["d4 f6"], "{text}");
        assert_eq!(record.comment_after(1), Some(text));
    }
    let record = read("d4 ({why} f4 (not a line) f6) {main}");
    let comment = record.tree.notes(node(&record, "f4")).comment();
    assert_eq!(
        (comment, record.comment_after(1)),
        (Some("why (not a line)"), Some("main"))
    );
}

#[test]
fn marks_are_kept_however_they_are_written() {
    let record = read("d4!! f6 $2 d5 ?! f5 $40 d6!?");
    assert_eq!(move_text(&record), "1. d4!! f6? 2. d5?! f5 3. d6!? *");
}

#[test]
fn a_command_that_is_not_sound_or_not_ours_stays_text() {
    for text in [
        "[%clk 0:05:00]",
        "[%cal Gd4z9]",
        "[%win 101]",
        "[%mistake a1]",
        "[%cal",
    ] {
        let record = read(&format!("d4 {{{text}}}"));
        let notes = record.tree.notes(record.tree.end());
        assert_eq!(notes.comment().unwrap().replace("[ %", "[%"), text);
        assert!(
            notes.drawings().is_empty() && notes.chance.is_none() && notes.correction.is_none()
        );
    }
}

#[test]
fn a_typed_comment_stays_text() {
    let mut record = read("d4 f6");
    let first = node(&record, "d4");
    record
        .tree
        .notes_mut(first)
        .set_comment("} (f4) 1-0 {\n[%cal Ga1a2] [%here]");
    let again = read(&record.to_string());
    assert_eq!(lines(&again.tree), ["d4 f6"]);
    assert_eq!(again.tree.notes(first), record.tree.notes(first));
    assert!(again.tree.notes(first).drawings().is_empty() && again.verdict().is_none());
}

#[test]
fn promoting_and_deleting_change_which_line_is_which() {
    let mut record = read("d4 (f4 f6 (d6 g4)) f6");
    let [inner, outer, old_main] = ["f4 d6 g4", "f4", "d4"].map(|moves| node(&record, moves));
    let tree = &mut record.tree;
    tree.promote(inner);
    assert_eq!(lines(tree), ["d4 f6", "f4 d6 g4", "f4 f6"]);
    tree.promote(inner);
    assert_eq!(lines(tree), ["f4 d6 g4", "d4 f6", "f4 f6"]);
    assert_eq!(
        (tree.branch_of(inner), tree.branch_of(old_main)),
        (None, Some(old_main))
    );
    tree.delete(outer);
    assert_eq!(lines(tree), ["d4 f6"]);
}

#[test]
fn lines_that_join_into_too_deep_a_tree_are_refused() {
    // Each side line follows the last one for a move more, and then leaves it.
    let side_line = |depth: usize| {
        let walk = ["b2b3 ", "b5b4 ", "b3b2 ", "b4b5 "].into_iter().cycle();
        let leaving = ["f2f3", "f5f4"][depth % 2];
        format!("({}{leaving})", String::from_iter(walk.take(depth)))
    };
    let record = |depth| {
        let sides = String::from_iter((0..depth).map(side_line));
        Record::parse(
            &format!("[Rules \"Surakarta(stalled: PlayOn)\"] a2a3 {sides}"),
            None,
        )
    };
    assert_eq!(record(30).unwrap().tree.line_ends().len(), 31);
    assert!(record(35).unwrap_err().to_string().contains("nested"));
}

#[test]
fn any_tree_reads_back_as_it_was_written() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for id in ["eyvan", "eyvan-small", "surakarta"].repeat(20) {
        let (mut record, mut nodes) = (Record::new(History::new(rules(id))), vec![NodeId::ROOT]);
        let replayed = |tree: &Tree, end| {
            let mut history = History::new(rules(id));
            tree.moves_to(end)
                .into_iter()
                .for_each(|mv| _ = history.play(mv).unwrap());
            history
        };
        for _ in 0..80 {
            let at = nodes[nodes.len() - 1 - dice.random_range(0..nodes.len().min(4))];
            let history = replayed(&record.tree, at);
            let legal = history.legal_moves();
            let Some(&mv) = legal[..legal.len().min(6)].choose(&mut dice) else {
                continue;
            };
            let next = history.game().play_unchecked(history.position(), mv);
            nodes.push(record.tree.add(at, mv, history.game().mover(&next)));
            let notes = record.tree.notes_mut(nodes[nodes.len() - 1]);
            let [from, to] =
                [(); 2].map(|()| ["a1", "b2"].choose(&mut dice).unwrap().parse().unwrap());
            match dice.random_range(0..8) {
                0 => notes.mark = MoveMark::ALL.choose(&mut dice).copied(),
                1 => notes.set_comment("İyi (mi?) 1. d4"),
                2 => notes.toggle(Drawing {
                    from,
                    to,
                    ink: Ink::Red,
                }),
                _ => {}
            }
        }
        // The game may end anywhere in the tree, even before its first move.
        record.history = replayed(&record.tree, *nodes[..8].choose(&mut dice).unwrap());
        let (written, tree) = (record.to_string(), record.lines());
        let again = read(&written);
        assert!(
            again.tree.covers(&tree) && tree.covers(&again.tree),
            "{written}"
        );
        assert_eq!(again.history.moves(), record.history.moves());
        assert_eq!(again.to_string(), written);
    }
}

#[test]
fn studies_are_listed_apart_and_are_not_games_to_continue() {
    let (home, study) = (Home::new(), read(&sample("study.eyvan")));
    let mut file = GameFile::fresh(saved_games::folder_for(&home.folders, &study));
    file.save(&study).unwrap();
    let [listed] = &saved_games::list_studies(&home.folders)[..] else {
        panic!("there is not one study")
    };
    assert!(listed.matches("ACILIS") && saved_games::list(&home.folders).is_empty());
    assert_eq!(
        saved_games::find_same(&home.folders, &study).as_deref(),
        Some(file.path())
    );
    let longer = read(&sample("study.eyvan").replace("2. g4", "2. g4 g6"));
    assert_eq!(saved_games::find_same(&home.folders, &longer), None);

    home.write("games/moved.eyvan", sample("study.eyvan"));
    let guest = eyvan::record::ProfileId::GUEST;
    assert_eq!(saved_games::latest_unfinished(&home.folders, guest), None);
}

#[test]
fn an_evaluation_is_kept_as_its_moves_comment_and_breaks_no_line() {
    for (written, kept) in [
        ("+-", "+-"),
        ("-+", "-+"),
        ("=", "="),
        ("±", "±"),
        ("∓", "∓"),
        ("+/=", "+/="),
        ("-/+", "-/+"),
        ("∞", "∞"),
        ("+−", "+−"),
        ("$16", "+/-"),
        ("-0.35", "-0.35"),
    ] {
        for gap in ["", " "] {
            let source = format!(
                "1. d4! f6{gap}{written} (1... d6 2. c4?{gap}{written} {{[%cal Gc4c8]}}) 2. d5 *"
            );
            let text = Record::parse(&source, None)
                .unwrap()
                .to_string()
                .replace('\n', " ");
            let wanted =
                format!("1. d4! f6 {{{kept}}} (1... d6 2. c4? {{[%cal Gc4c8] {kept}}}) 2. d5 * ");
            assert!(text.ends_with(&wanted), "{source} became {text}");
        }
    }
}

#[test]
fn an_arrow_in_a_line_that_cannot_be_played_does_not_move_to_the_main_line() {
    let record = Record::parse("1. d4 f6 (1... z9 {[%cal Gc4c8]}) *", None).unwrap();
    assert!(!record.to_string().contains("[%cal") && record.to_string().contains("Gc4c8"));
}

#[test]
fn slashes_stand_between_moves_but_not_in_a_draw_or_before_a_remark() {
    for source in [
        "e2/e8/d2/f8/c3h/f5v",
        "1. e2 / e8 | 2. d2 / f8 | 3. c3h/f5v 1/2-1/2",
    ] {
        let record = Record::parse(source, None).unwrap();
        assert_eq!(
            (record.history.game().name(), record.history.moves().len()),
            ("Koridor", 6)
        );
    }
    assert!(Record::parse("d4 // f6", None).is_err());
}
