//! `puzzles` lists the built-in ones, and finds wins that are real.

use std::fs;

use eyvan::engine::Prover;
use eyvan::rules::{Game, Player};
use eyvan::rules_file;

use crate::program::{printed, run};

#[test]
fn found_puzzles_are_won_in_the_stated_number_of_turns() {
    let rules = rules_file::built_in("eyvan").unwrap();
    let lines = printed(&[
        "puzzles",
        "--beginners",
        "--games",
        "16",
        "--turns",
        "2",
        "--count",
        "2",
    ]);
    assert_eq!(lines.len(), 4, "{lines:?}");
    for line in &lines[1..3] {
        let position = rules
            .parse_position(line.split('"').nth(3).unwrap())
            .unwrap();
        let turns = Prover::new(&rules, Player::One)
            .quickest_win(&position, 2)
            .unwrap();
        assert!(line.contains(&format!("turns: {turns},")), "{line}");
    }
}

#[test]
fn new_puzzles_are_added_to_a_file_and_an_unsound_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("puzzles.ron");
    let path = file.to_str().unwrap();
    let find = [
        "puzzles",
        "--game",
        "surakarta",
        "--goal",
        "stone",
        "--turns",
        "1",
        "--games",
        "12",
        "--count",
        "2",
    ];
    let first = printed(&find);
    fs::write(&file, first.join("\n")).unwrap();
    let adding = [&find[..], &["--add-to", path]].concat();
    let longer = printed(&adding);
    assert_eq!((&longer[..3], longer.len()), (&first[..3], 6));
    assert!(longer[4].contains("surakarta-puzzle-4") && longer[4].contains("FreeStone"));

    fs::write(&file, first.join("\n").replace("turns: 1", "turns: 2")).unwrap();
    let complaint = String::from_utf8(run(&adding).stderr).unwrap();
    assert!(complaint.starts_with("surakarta-puzzle-1: "), "{complaint}");
}

#[test]
fn the_list_has_every_puzzle_with_its_right_moves() {
    let lines = printed(&["puzzles", "--list", "--game", "surakarta"]);
    let rules = rules_file::built_in("surakarta").unwrap();
    assert_eq!(lines.len(), eyvan::learn::puzzles(rules.kind()).count());
    for line in &lines {
        let [_, goal, turns, _, _, position, moves] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{line}");
        };
        let position = rules.parse_position(position).unwrap();
        let mv = rules
            .parse_move(&position, moves.split(' ').next().unwrap())
            .unwrap();
        assert!(
            ["win", "save", "stone", "best"].contains(&goal) && rules.check(&position, mv).is_ok(),
            "{line}"
        );
        let mut prover = Prover::new(&rules, rules.mover(&position));
        assert!(
            goal != "win" || prover.wins_after(&position, mv, turns.parse().unwrap()),
            "{line}"
        );
    }
    let complaint =
        String::from_utf8(run(&["puzzles", "--list", "--game", "koridor"]).stderr).unwrap();
    assert!(
        complaint.contains("no puzzles for") && complaint.contains("koridor"),
        "{complaint}"
    );
}
