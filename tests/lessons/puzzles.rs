//! The set of puzzles, and a seeded sample of it: each is proved, every right answer is accepted,
//! and every wrong one refuted. `eyvan-engine puzzles --prove` proves them all.

use std::collections::HashSet;

use eyvan::engine::Level;
use eyvan::engine::puzzle::{Goal, Judge, Likeness, Motif, Puzzle, is_solved_at};
use eyvan::learn::{Attempt, Exercise, Judgement, Kind};
use eyvan::rules::{GameKind, Hand, History, Move, Outcome, Player, Position};
use eyvan::rules_file;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::{all_of, game};

const GAMES: [GameKind; 2] = [GameKind::Eyvan, GameKind::Surakarta];

/// Easiest first.
fn puzzles_of(game: GameKind) -> Vec<&'static Exercise> {
    let mut all = Vec::from_iter(all_of(Kind::Puzzle).filter(|one| one.game == game));
    all.sort_by_key(|one| one.puzzle().unwrap().grade);
    all
}

/// So many of each goal in each game.
fn sample(count: usize) -> Vec<&'static Exercise> {
    let (mut dice, mut chosen) = (Xoshiro256PlusPlus::seed_from_u64(1), Vec::new());
    for game in GAMES {
        for goal in [Goal::Win, Goal::Save, Goal::Stone] {
            let mut all = puzzles_of(game);
            all.retain(|one| one.puzzle().unwrap().puzzle.goal == goal);
            chosen.extend(all.sample(&mut dice, count));
        }
    }
    chosen
}

#[test]
fn each_game_has_five_hundred_of_several_kinds_and_the_released_ids() {
    for (game, name, goals) in [(GAMES[0], "eyvan", 2), (GAMES[1], "surakarta", 3)] {
        let all = puzzles_of(game);
        let motifs = HashSet::<_>::from_iter(all.iter().map(|one| one.puzzle().unwrap().motif));
        assert!(
            all.len() >= 500 && motifs.len() >= 8,
            "{} {motifs:?}",
            all.len()
        );
        assert_eq!(
            HashSet::<_>::from_iter(motifs.iter().map(|one| one.goal())).len(),
            goals
        );
        assert!((1..=30).all(|n| all.iter().any(|one| one.id == format!("{name}-puzzle-{n}"))));
    }
}

#[test]
fn in_the_harder_half_of_eyvans_the_opponent_has_walls() {
    let all = puzzles_of(GameKind::Eyvan);
    let middle = all[all.len() / 2].puzzle().unwrap().grade;
    for one in all {
        let graded = one.puzzle().unwrap();
        let Position::Eyvan(position) = graded.puzzle.position else {
            panic!("{} is not of Eyvan", one.id)
        };
        assert!(
            graded.grade < middle || position.hand(Player::Two) != Hand::default(),
            "{}",
            one.id
        );
    }
}

#[test]
fn level_4_fails_most_of_the_hardest_tenth_and_solves_most_of_the_easiest() {
    for game in GAMES {
        let (all, rules) = (puzzles_of(game), rules_file::boxed(game));
        let tenth = all.len() / 10;
        let solved = |part: &[&Exercise]| {
            let solves = |one: &&&Exercise| {
                let judge = &mut Judge::new(&rules, one.puzzle().unwrap().puzzle);
                is_solved_at(Level::new(4).unwrap(), 1000, judge)
            };
            part.iter().filter(solves).count()
        };
        assert!(solved(&all[all.len() - tenth..]) < tenth / 2 && solved(&all[..tenth]) > tenth / 2);
    }
}

#[test]
fn the_sample_is_proved_and_no_two_in_it_are_alike() {
    for game in GAMES {
        let (rules, mut all) = (rules_file::boxed(game), sample(40));
        all.retain(|one| one.game == game);
        let prove = |one: &&Exercise| one.puzzle().unwrap().prove(&rules).expect(&one.id);
        assert_eq!(
            Likeness::first_pair(&Vec::from_iter(all.iter().map(prove))),
            None
        );
    }
}

#[test]
fn a_proof_fails_for_the_wrong_length_or_motif() {
    for one in sample(3) {
        let (sound, rules) = (one.puzzle().unwrap(), rules_file::boxed(one.game));
        let [mut shorter, mut longer, mut other] = [sound; 3];
        shorter.puzzle.turns -= 1;
        longer.puzzle.turns += 1;
        other.motif = if sound.motif == Motif::Race {
            Motif::Jump
        } else {
            Motif::Race
        };
        assert!(
            [shorter, longer, other]
                .iter()
                .all(|wrong| wrong.prove(&rules).is_err()),
            "{}",
            one.id
        );
    }
}

#[test]
fn mirror_images_and_near_twins_are_alike() {
    let likeness = |text, turns| {
        let start = game(text, "");
        let (position, goal, rules) = (*start.position(), Goal::Win, start.game());
        let solution = Judge::new(
            rules,
            Puzzle {
                position,
                goal,
                turns,
            },
        )
        .prove()
        .unwrap();
        Likeness::of(rules, Motif::of(rules, goal, &solution), &solution)
    };
    let eyvan = likeness("g9 h9 4/0 7/3 g8hs g8 g2 1 -", 1);
    assert!(eyvan.is_like(&likeness("c9 b9 1/0 1/0 c8hs - - 1 -", 1)));
    assert!(eyvan.is_like(&likeness("g9 h9 0/0 0/0 f8h,a1v - - 1 -", 1)));
    assert!(!eyvan.is_like(&likeness("i7 i8 0/0 0/0 h7v - - 1 -", 1)));
    // The same step into the goal, with the other castle elsewhere.
    let step = likeness("a8 e2 1/0 1/0 a7h - - 1 -", 1);
    assert!(step.is_like(&likeness("a8 h3 1/0 1/0 a7h,f4v - - 1 -", 1)));
    assert!(!step.is_like(&likeness("a8 h3 1/0 1/0 a8v - - 1 -", 1)));
    let surakarta = likeness("1o4/3x2/6/6/6/x4x 1 0", 1);
    assert!(surakarta.is_like(&likeness("x4x/6/6/6/2x3/4o1 1 0", 1)));
    assert!(!surakarta.is_like(&likeness("4x1/6/6/6/x4o/1x4 1 0", 1)));
}

fn lead(history: &History) -> isize {
    let Position::Surakarta(position) = history.position() else {
        return 0;
    };
    let [own, other] = Player::BOTH.map(|player| position.stones(player).count() as isize);
    own - other
}

/// Tries every right move, and follows each to the end. Gives the number of solutions.
fn solve(attempt: &Attempt, history: &History, puzzle: Puzzle) -> usize {
    let mut judge = Judge::new(history.game(), puzzle);
    if attempt.is_done() {
        match puzzle.goal {
            Goal::Win => assert_eq!(
                history.verdict().unwrap().outcome,
                Outcome::Win(Player::One)
            ),
            Goal::Stone => assert!(lead(history) > lead(&attempt.history())),
            Goal::Save => return 1,
        }
        assert_eq!(judge.turns_left(history), 0, "the defence gave in early");
        return 1;
    }
    assert_eq!(history.mover(), Player::One);
    let mut answers = history.legal_moves();
    answers.retain(|&mv| judge.is_right(history, mv));
    let follow = |mv| {
        let (mut attempt, mut next) = (attempt.clone(), history.clone());
        let Judgement::Accepted { replies } = attempt.judge(history, mv) else {
            panic!("{mv} is turned down")
        };
        assert!(
            [mv].into_iter()
                .chain(replies)
                .all(|mv| next.play(mv).is_ok())
        );
        solve(&attempt, &next, puzzle)
    };
    answers.into_iter().map(follow).sum()
}

#[test]
fn every_solution_is_accepted_and_meets_the_longest_defence() {
    let count = |one: &'static Exercise| {
        let (attempt, puzzle) = (Attempt::new(one), one.puzzle().unwrap().puzzle);
        let solutions = solve(&attempt, &attempt.history(), puzzle);
        assert!(
            solutions == 1 || (solutions > 1 && puzzle.goal != Goal::Save),
            "{}",
            one.id
        );
        solutions
    };
    assert!(sample(15).into_iter().map(count).max() > Some(1));
}

#[test]
fn a_wrong_move_is_answered_by_a_line_after_which_the_task_has_failed() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2);
    for one in sample(15) {
        let (mut attempt, puzzle) = (Attempt::new(one), one.puzzle().unwrap().puzzle);
        let (start, prompt) = (attempt.history(), attempt.prompt());
        let (mut judge, mut wrong) = (Judge::new(start.game(), puzzle), start.legal_moves());
        wrong.retain(|&mv| !judge.is_right(&start, mv));
        for &mv in wrong.sample(&mut dice, 4).chain(wrong.first()) {
            let Judgement::Refuted { line } = attempt.judge(&start, mv) else {
                panic!("{}: {mv} is not refuted", one.id)
            };
            let mut end = start.clone();
            assert!([mv].iter().chain(&line).all(|&mv| end.play(mv).is_ok()) && !line.is_empty());
            if puzzle.goal == Goal::Save {
                assert_eq!(end.verdict().unwrap().outcome, Outcome::Win(Player::Two));
            } else if judge.turns_left(&end) > 0 {
                assert_eq!(judge.answer(&end), None, "{}: {mv} {line:?}", one.id);
            }
        }
        assert_eq!(attempt.judge(&start, Move::Pass), Judgement::TryAgain);
        assert_eq!((attempt.prompt(), attempt.is_done()), (prompt, false));
    }
}
