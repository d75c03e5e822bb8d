//! Every puzzle is proved, and every right answer to it is accepted.

use std::collections::HashSet;

use eyvan::engine::coach::Prover;
use eyvan::files::Language;
use eyvan::files::lessons::{Attempt, Judgement, Kind};
use eyvan::rules::{GameKind, History, Move, Outcome, Player};

use crate::all_of;

#[test]
fn each_game_has_twenty_varied_puzzles_graded_from_a_win_in_one() {
    for game in [GameKind::Eyvan, GameKind::Surakarta] {
        let puzzles: Vec<_> = all_of(Kind::Puzzle)
            .filter(|puzzle| puzzle.game == game)
            .collect();
        let turns: Vec<u8> = puzzles
            .iter()
            .map(|puzzle| puzzle.turns().unwrap())
            .collect();
        assert!(
            turns.len() >= 20 && turns.is_sorted() && turns[0] == 1 && turns[turns.len() - 1] >= 3,
            "{turns:?}"
        );
        assert!(
            puzzles
                .iter()
                .map(|puzzle| puzzle.title.get(Language::English))
                .collect::<HashSet<_>>()
                .len()
                >= 5
        );
    }
}

#[test]
fn each_puzzle_is_a_forced_win_in_its_turns_and_no_fewer() {
    for puzzle in all_of(Kind::Puzzle) {
        let history = Attempt::new(puzzle).history();
        let quickest = Prover::new(history.game(), Player::One)
            .quickest_win(history.position(), puzzle.turns().unwrap());
        assert_eq!(quickest, puzzle.turns(), "{}", puzzle.id);
    }
}

/// Tries every legal move, and follows each accepted one to the end. Gives the number of solutions.
fn solve(attempt: &Attempt, history: &History, turns: u8) -> usize {
    if attempt.is_done() {
        assert_eq!(
            history.verdict().unwrap().outcome,
            Outcome::Win(Player::One)
        );
        assert_eq!(turns, 0, "the defence gave in early");
        return 1;
    }
    assert_eq!(history.mover(), Player::One);
    let mut prover = Prover::new(history.game(), Player::One);
    let mut solutions = 0;
    for mv in history.legal_moves() {
        let (mut attempt, mut next) = (attempt.clone(), history.clone());
        let judgement = attempt.judge(history, mv);
        assert_eq!(
            judgement != Judgement::TryAgain,
            prover.wins_after(history.position(), mv, turns),
            "{mv}"
        );
        if let Judgement::Accepted { replies } = judgement {
            next.play(mv).unwrap();
            let left = turns - u8::from(next.mover() == Player::Two);
            assert!(replies.iter().all(|&reply| next.play(reply).is_ok()));
            solutions += solve(&attempt, &next, left);
        }
    }
    solutions
}

#[test]
fn every_solution_is_accepted_and_meets_the_longest_defence() {
    let count = |puzzle| {
        let attempt = Attempt::new(puzzle);
        solve(&attempt, &attempt.history(), puzzle.turns().unwrap())
    };
    let solutions: Vec<usize> = all_of(Kind::Puzzle).map(count).collect();
    assert!(
        !solutions.contains(&0) && solutions.iter().any(|&count| count > 1),
        "{solutions:?}"
    );
}

#[test]
fn an_illegal_try_changes_nothing() {
    for puzzle in all_of(Kind::Puzzle) {
        let mut attempt = Attempt::new(puzzle);
        let (history, prompt) = (attempt.history(), attempt.prompt());
        assert_eq!(attempt.judge(&history, Move::Pass), Judgement::TryAgain);
        assert_eq!(
            (attempt.prompt(), attempt.arrow(), attempt.is_done()),
            (prompt, None, false)
        );
    }
}
