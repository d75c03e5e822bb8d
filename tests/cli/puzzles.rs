//! `puzzles` finds wins that are real.

use eyvan::engine::coach::Prover;
use eyvan::files::rules_file;
use eyvan::rules::{Game, Player};

use crate::program::printed;

#[test]
fn found_puzzles_are_won_in_the_stated_number_of_turns() {
    let rules = rules_file::built_in("eyvan").unwrap();
    let lines = printed(&["puzzles", "--games", "16", "--turns", "2", "--count", "2"]);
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
