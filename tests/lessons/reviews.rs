//! A review marks the moves that changed the result, and no others.

use std::sync::atomic::{AtomicBool, Ordering};

use eyvan::engine::coach::{
    Correction, MistakeReason, Retry, Review, Severity, Thoroughness, accuracy, accuracy_in,
    explain_mistake, review, seen_by,
};
use eyvan::engine::{Engine, Limits, Options, Prover};
use eyvan::record::Record;
use eyvan::rules::{Figure, Game, History, Move, Player};

use crate::game;

fn reviewed(history: &History) -> Review {
    let mut steps = Vec::new();
    let review = review(
        history,
        Thoroughness::Deep,
        2,
        &AtomicBool::new(false),
        &mut |share| steps.push(share),
    )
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
            mistakes: Vec::new(),
            thoroughness: Thoroughness::Deep
        }
    );
}

#[test]
fn a_review_can_be_stopped_part_way() {
    let stop = AtomicBool::new(false);
    let history = game("a5 i3 0/0 0/0 - - - 1 -", "a4 i2 a3 i1");
    assert_eq!(
        review(&history, Thoroughness::Quick, 1, &stop, &mut |_| stop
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
    let Ok(Move::Wall(wall)) = game(OPEN, "").parse_move("a8h") else {
        panic!("it is a wall")
    };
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
        (
            "e4 e6 9/3 9/3 - c2,g2,c8,g8 - 1 -",
            "d4 d6",
            "f4",
            WorsePosition,
        ),
        (OPEN, "d4 d6", "f4", MissesBonus(Figure::Cannon)),
        ("b2 e6 9/3 9/3 - c2,g2 - 1 -", "b1", "b3", WrongGoal),
        (
            "a4 e5 1/0 1/0 a7v,a5v - - 1 -",
            "a5",
            "b8h",
            LeavesWallOpen { wall, steps: 6 },
        ),
        (
            "e5 e3 3/0 3/1 a8hs - - 1 -",
            "f5 a9vs",
            "d5",
            LosesGoal {
                goal: "a9".parse().unwrap(),
            },
        ),
        (
            "x3ox/o5/6/3o2/6/xx2xx 1 0",
            "b1-c1 d3xc1",
            "a1-b2",
            LosesStones { count: 1 },
        ),
        ("oo3o/3x2/6/6/x5/xx2oo 1 0", "d5-d4", "d5xb6", MissesStone),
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

#[test]
fn a_walk_from_bad_to_hopeless_is_not_accurate() {
    let chances = [
        0.5, 0.35, 0.2, 0.12, 0.06, 0.03, 0.015, 0.0, 0.0, 0.0, 0.0, 0.0,
    ];
    let moves = chances.windows(2).map(|pair| [pair[0], pair[1]]);
    assert!(accuracy(Player::One, moves).unwrap() < 0.55);
}

#[test]
fn marks_have_three_grades() {
    use Severity::*;
    assert_eq!(
        [0.09, 0.1, 0.2, 0.35].map(Severity::of),
        [None, Some(Inaccuracy), Some(Mistake), Some(Blunder)]
    );
}

/// A search of each position by itself swings from 71% to 2% and back in this game.
#[test]
fn no_better_move_loses_by_force_and_only_a_worse_move_moves_the_graph() {
    let mut history = Record::parse(include_str!("swings.eyvan"), None)
        .unwrap()
        .history;
    let review = reviewed(&history);
    assert!(review.mistakes.len() >= 3);
    let (rules, mut flat) = (history.game().clone(), 0);
    for mistake in &review.mistakes {
        let before = &history.positions()[mistake.ply];
        let mut opponent = Prover::with_budget(&rules, rules.mover(before).opponent(), 5_000_000);
        assert!(
            !opponent.wins_after(before, mistake.correction.better, 5),
            "{mistake:?}"
        );
    }
    for ply in 0..history.moves().len() {
        history.seek(ply);
        let [before, after] =
            [ply, ply + 1].map(|ply| seen_by(history.mover(), review.chances[ply]));
        assert!(
            after <= before + 1e-6,
            "ply {ply} gains {before} to {after}"
        );
        // Moves 23 to 26.
        if (44..54).contains(&ply) && best_move(&history) == history.moves()[ply] {
            assert!(
                before - after < 0.05,
                "ply {ply} falls from {before} to {after}"
            );
            flat += 1;
        }
    }
    assert!(flat >= 3);
}

fn best_move(history: &History) -> Move {
    let mut engine = Engine::new(Options {
        shuns_draws: false,
        ..Options::default()
    });
    let limits = Limits {
        nodes: Some(400_000),
        ..Limits::default()
    };
    engine
        .search(history, &limits, &AtomicBool::new(false), &mut |_| {})
        .unwrap()
        .best
}

#[test]
fn the_threads_do_not_change_a_review() {
    let history = Record::parse(include_str!("swings.eyvan"), None)
        .unwrap()
        .history;
    let on = |threads| {
        review(
            &history,
            Thoroughness::Quick,
            threads,
            &AtomicBool::new(false),
            &mut |_| {},
        )
    };
    assert_eq!(on(1), on(3));
}

#[test]
fn a_line_that_wins_stones_shows_their_capture() {
    let history = game(
        "oooooo/oooooo/6/6/xxxxxx/xxxxxx 1 0",
        "b2-b3 c5-c4 c2-c3 d5-d4 d2-d3 e5-e4 e2-e3 b5-b4 a2-a3 a5-a4",
    );
    let mut seen = 0;
    for mistake in reviewed(&history).mistakes {
        let (before, played) = (
            &history.positions()[mistake.ply],
            history.moves()[mistake.ply],
        );
        if let MistakeReason::LosesStones { count } =
            explain_mistake(history.game(), before, played, &mistake.correction)
        {
            let captures = |first| {
                mistake
                    .correction
                    .punishment
                    .iter()
                    .skip(first)
                    .step_by(2)
                    .filter(|mv| matches!(mv, Move::Capture(..)))
                    .count()
            };
            assert!(
                captures(0) >= captures(1) + usize::from(count),
                "{mistake:?}"
            );
            seen += 1;
        }
    }
    assert!(seen > 0);
}

#[test]
fn a_stone_that_comes_back_after_a_long_exchange_is_not_called_lost() {
    let history = game("oooooo/oooooo/6/6/xxxxxx/xxxxxx 1 0", "c2-c3");
    let stop = AtomicBool::new(false);
    let review = review(&history, Thoroughness::Quick, 1, &stop, &mut |_| {}).unwrap();
    assert!(review.chances[1] > 0.5, "{:?}", review.chances);
    let (before, played) = (&history.positions()[0], history.moves()[0]);
    let correction = &review.mistakes[0].correction;
    let reason = explain_mistake(history.game(), before, played, correction);
    assert!(
        !matches!(reason, MistakeReason::LosesStones { .. }),
        "{correction:?}"
    );
}

#[test]
fn the_trainer_praises_no_move_that_loses_by_force_even_if_a_record_names_it() {
    let start = game("a7 i3 0/0 0/0 - - - 1 -", "");
    let [played, named, right] = ["a6", "b7", "a8"].map(|text| start.parse_move(text).unwrap());
    let correction = Correction {
        better: named,
        punishment: Vec::new(),
    };
    let retry = Retry {
        start,
        played,
        correction,
        chances: [1.0, 0.0],
    };
    assert!(retry.refutation(named).is_some() && retry.refutation(right).is_none());
}

#[test]
fn a_walk_to_the_wrong_goal_is_not_accurate_even_if_it_costs_nothing() {
    let level = |moves| {
        let history = game("e4 e6 9/3 9/3 - - - 1 -", moves);
        accuracy_in(&history, &vec![0.5; history.positions().len()], Player::One).unwrap()
    };
    assert!(level("e3 e7 e2 e8 e1 e9 d1 f9 c1 f8 b1 f7 a1") < 0.3);
    assert!(level("d4 e7 c4 e8 b4 e9 a4 f9 a3 f8 a2 f7 a1") < 0.45);
    assert_eq!(level("e3 e7 e2 e8 f2 e9 g2 g4 f9 g5"), 1.0);
}
