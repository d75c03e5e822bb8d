//! A review marks the moves that changed the result, and no others.

use std::sync::atomic::{AtomicBool, Ordering};

use eyvan::engine::coach::{Correction, MistakeReason, Review, accuracy, explain_mistake, review};
use eyvan::rules::{Figure, History, Player};

use crate::game;

fn reviewed(history: &History) -> Review {
    let mut steps = Vec::new();
    let review = review(history, &AtomicBool::new(false), &mut |share| {
        steps.push(share)
    })
    .unwrap();
    assert!(steps.is_sorted() && steps.last() == Some(&1.0), "{steps:?}");
    assert_eq!(review.chances.len(), history.positions().len());
    review
}

fn marks(review: &Review) -> Vec<(usize, String)> {
    review
        .mistakes
        .iter()
        .map(|mistake| (mistake.ply, mistake.correction.better.to_string()))
        .collect()
}

#[test]
fn each_thrown_race_is_marked_wherever_the_cursor_is() {
    let mut history = game("a7 i3 0/0 0/0 - - - 1 -", "a6 i4 a7 i3 a8 i2 a9");
    history.seek(1);
    let review = reviewed(&history);
    assert_eq!(marks(&review), [(0, "a8".to_owned()), (1, "i2".to_owned())]);
    assert_eq!(review.chances[..3], [1.0, 0.0, 1.0]);
}

#[test]
fn a_bad_move_in_a_lost_game_did_not_matter() {
    assert_eq!(
        marks(&reviewed(&game("a5 i3 0/0 0/0 - - - 1 -", "a4 i2 a3 i1"))),
        []
    );
}

#[test]
fn a_wasted_bonus_is_blamed_on_the_player_who_moved_twice() {
    let review = reviewed(&game("d8 i3 0/0 0/0 - - - 1 -", "c8 c6 i2 c7 i1"));
    assert_eq!(marks(&review), [(1, "a8".to_owned())]);
    assert_eq!(review.chances[..3], [1.0, 1.0, 0.0]);
}

#[test]
fn a_stone_left_to_be_taken_is_marked() {
    let review = reviewed(&game("6/6/6/3o2/6/1x4 1 0", "b1-c1 d3xc1"));
    assert_eq!(
        review
            .mistakes
            .iter()
            .map(|mistake| mistake.ply)
            .collect::<Vec<_>>(),
        [0],
        "{review:?}"
    );
}

#[test]
fn a_game_without_moves_has_one_chance_and_no_mistakes() {
    assert_eq!(
        reviewed(&game("a8 e5 0/0 0/0 - - - 1 -", "")),
        Review {
            chances: vec![1.0],
            mistakes: Vec::new()
        }
    );
}

#[test]
fn a_review_can_be_stopped_part_way() {
    let stop = AtomicBool::new(false);
    let history = game("a5 i3 0/0 0/0 - - - 1 -", "a4 i2 a3 i1");
    assert_eq!(
        review(&history, &stop, &mut |_| stop
            .store(true, Ordering::Relaxed)),
        None
    );
}

#[test]
fn a_mistake_comes_with_the_line_that_punishes_it() {
    let review = reviewed(&game("a7 i3 0/0 0/0 - - - 1 -", "a6 i4 a7 i3 a8 i2 a9"));
    let mut line = game("a7 i3 0/0 0/0 - - - 1 -", "a6");
    for &mv in &review.mistakes[0].correction.punishment {
        line.play(mv).unwrap();
    }
    assert_eq!(line.verdict().unwrap().outcome.to_string(), "p2win");
}

#[test]
fn the_reason_for_a_mistake_is_a_fact_of_the_board() {
    use MistakeReason::*;
    const OPEN: &str = "e4 e6 9/3 9/3 - - - 1 -";
    for (position, line, better, reason) in [
        (
            "a7 i3 0/0 0/0 - - - 1 -",
            "a6",
            "a8",
            MissesWin { turns: 2 },
        ),
        (
            "e5 i2 1/0 0/0 - - - 1 -",
            "e6",
            "h1h",
            AllowsWin { turns: 1 },
        ),
        (
            "a5 e5 3/0 3/0 - - - 1 -",
            "a6 a6h",
            "b5",
            AllowsWalls { steps: 4 },
        ),
        (
            "e5 i4 3/0 3/0 - - - 1 -",
            "e6",
            "h3h",
            MissesWall { steps: 4 },
        ),
        (OPEN, "d8v", "d4", IdleWall),
        (OPEN, "e3", "d4", LosesSteps { steps: 2 }),
        (
            "e4 d8 9/3 9/3 - - - 1 -",
            "d4 c8 c6",
            "f4",
            AllowsBonus(Figure::Cannon),
        ),
        (OPEN, "d4 d6", "f4", WorsePosition),
        (
            "x4x/o5/6/3o2/6/xx3x 1 0",
            "b1-c1 d3xc1",
            "a1-b2",
            LosesStones { count: 1 },
        ),
        ("oo3o/3x2/6/6/6/x4o 1 0", "d5-d4", "d5xb6", MissesStone),
    ] {
        let (played, better) = (game(position, line), game(position, better).moves()[0]);
        let (before, moves) = (&played.positions()[0], played.moves());
        let correction = Correction {
            better,
            punishment: moves[1..].to_vec(),
        };
        let found = explain_mistake(played.game(), before, moves[0], &correction);
        assert_eq!(found, reason, "{position}: {line}");
    }
}

#[test]
fn accuracy_falls_with_what_is_given_away_and_a_decided_game_does_not_pad_it() {
    let of = |moves: &[[f32; 2]]| accuracy(Player::Two, moves.iter().copied());
    assert_eq!((of(&[]), of(&[[0.5, 0.5], [0.5, 0.2]])), (None, Some(1.0)));
    let [slip, blunder] = [0.55, 0.9].map(|after| of(&[[0.5, 0.5], [0.5, after]]).unwrap());
    assert!(
        blunder < 0.65 && (0.85..0.95).contains(&slip),
        "{slip} {blunder}"
    );
    let padded = [&[[0.5, 0.5], [0.5, 0.9]][..], &[[1.0, 1.0]; 10]].concat();
    assert!(of(&padded).unwrap() < 0.75);
}
