//! The set of puzzles, and a seeded sample of it: each is proved, every right answer is accepted,
//! and every wrong one refuted. `eyvan-engine puzzles --prove` checks them all.

use std::collections::HashSet;

use eyvan::engine::Level;
use eyvan::engine::puzzle::{Goal, GradedPuzzle, Judge, Likeness, Motif, Puzzle, is_solved_at};
use eyvan::learn::{Attempt, Exercise, Judgement, Kind, read_puzzles};
use eyvan::rules::{Game, GameKind, History, Move, Outcome, Player, Position, Ruleset, WallSize};
use eyvan::rules_file;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::{all_of, game};

const GAMES: [GameKind; 2] = [GameKind::Eyvan, GameKind::Surakarta];

/// Its one defence holds for as many turns as it states, and then loses.
const LOST_ANYWAY: &str = r#"[(id: "a", turns: 3, motif: SavingWall, grade: 1110, position: "d7 c1 2/0 1/1 c1h,h1h,g2h,a3h,c3h,c5h,c7h,e7h,f2v,d4v,f4v,d6v,f6v,h8v,b5hs,i8hs,b2vs,e3vs,f8vs c2,g2 - 1 -")]"#;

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
        for goal in [Goal::Win, Goal::Save, Goal::Stone, Goal::Best] {
            let mut all = puzzles_of(game);
            all.retain(|one| one.puzzle().unwrap().puzzle.goal == goal);
            chosen.extend(all.sample(&mut dice, count));
        }
    }
    chosen
}

fn graded(one: &Exercise) -> GradedPuzzle {
    one.puzzle().unwrap()
}

#[test]
fn each_game_has_six_hundred_of_several_kinds_and_the_paths_ids() {
    for (game, name, goals) in [(GAMES[0], "eyvan", 3), (GAMES[1], "surakarta", 4)] {
        let all = puzzles_of(game);
        let motifs = HashSet::<_>::from_iter(all.iter().map(|one| graded(one).motif));
        assert!(
            all.len() >= 600 && motifs.len() >= 12,
            "{} {motifs:?}",
            all.len()
        );
        assert_eq!(
            HashSet::<_>::from_iter(motifs.iter().map(|one| one.goal())).len(),
            goals
        );
        assert!((1..=30).all(|n| all.iter().any(|one| one.id == format!("{name}-puzzle-{n}"))));
        assert!(all.iter().all(|one| {
            one.lesson_of_idea()
                .is_some_and(|lesson| lesson.game == game)
        }));
    }
}

#[test]
fn the_easiest_quarter_has_a_hundred_for_beginners() {
    for game in GAMES {
        let (all, rules) = (puzzles_of(game), rules_file::boxed(game));
        let quarter = all[..all.len() / 4].iter();
        assert!(
            quarter
                .filter(|one| graded(one).puzzle.is_for_beginners(&rules))
                .count()
                >= 100
        );
    }
}

#[test]
fn a_puzzle_names_the_last_lesson_that_it_needs() {
    let rules = rules_file::boxed(GameKind::Eyvan);
    for (motif, turns, position, lesson) in [
        ("Race", 1, "a8 e1 0/0 0/0 - - - 1 -", "eyvan-goal"),
        ("Race", 1, "a8 e1 0/0 0/0 e5h - - 1 -", "eyvan-long-wall"),
        (
            "SavingWall",
            1,
            "d6 i2 0/1 0/0 - - - 1 -",
            "eyvan-short-wall",
        ),
        ("Race", 1, "a8 a7 1/1 0/0 - - - 1 -", "eyvan-jump"),
        ("Race", 2, "a7 g3 0/0 0/0 - - - 1 -", "eyvan-cannon"),
        ("Race", 2, "a7 g3 0/0 0/0 - - g2 1 -", "eyvan-goal"),
        ("Race", 1, "a8 b2 0/0 0/0 - - - 1 -", "eyvan-horse"),
    ] {
        let source = format!(
            "[(id: \"a\", turns: {turns}, motif: {motif}, grade: 1, position: {position:?})]"
        );
        let puzzle = &read_puzzles(&rules, &source).unwrap()[0];
        assert_eq!(
            puzzle.last_lesson_needed().unwrap().id,
            lesson,
            "{position}"
        );
    }
}

/// Whether the walls on the board and in the hands are those that a game begins with.
fn has_all_walls(puzzle: Puzzle, rules: &Ruleset) -> bool {
    let (Ruleset::Eyvan(rules), Position::Eyvan(position)) = (rules, &puzzle.position) else {
        return true;
    };
    let count = |position, size| {
        let setup = rules.setup(position);
        let held = setup.hands.0.iter().map(|hand| usize::from(hand[size]));
        setup.walls.iter().filter(|wall| wall.size == size).count() + held.sum::<usize>()
    };
    let start = rules.start();
    WallSize::BOTH
        .into_iter()
        .all(|size| count(position, size) == count(&start, size))
}

#[test]
fn the_harder_half_has_the_boxs_walls_both_sides_and_both_kinds() {
    for game in GAMES {
        let (all, rules) = (puzzles_of(game), rules_file::boxed(game));
        let middle = graded(all[all.len() / 2]).grade;
        let harder = Vec::from_iter(
            all.iter()
                .map(|one| graded(one))
                .filter(|one| one.grade >= middle),
        );
        let count =
            |test: &dyn Fn(Puzzle) -> bool| harder.iter().filter(|one| test(one.puzzle)).count();
        assert_eq!(count(&|one| !has_all_walls(one, &rules)), 0);
        for part in [
            count(&|one| one.solver() == Player::Two),
            count(&|one| one.goal == Goal::Best),
        ] {
            assert!(
                (60..harder.len() - 60).contains(&part),
                "{part} of {}",
                harder.len()
            );
        }
        let hardest = Vec::from_iter(all[all.len() - 100..].iter().map(|one| graded(one).motif));
        assert!(
            hardest
                .iter()
                .all(|motif| hardest.iter().filter(|&one| one == motif).count() <= 40)
        );
    }
}

#[test]
fn long_searches_agree_with_the_sample() {
    for one in sample(3) {
        assert_eq!(
            graded(one).audit(&rules_file::boxed(one.game)),
            Ok(()),
            "{}",
            one.id
        );
    }
}

#[test]
fn long_searches_find_fault_with_a_save_that_loses_later_and_with_a_wrong_best_move() {
    let rules = rules_file::boxed(GameKind::Eyvan);
    let lost = &read_puzzles(&rules, LOST_ANYWAY).unwrap()[0];
    assert!(graded(lost).prove(&rules).is_ok() && graded(lost).audit(&rules).is_err());

    let mut judged = sample(1)
        .into_iter()
        .map(graded)
        .find(|one| one.puzzle.goal == Goal::Best)
        .unwrap();
    let moves = rules.legal_moves(&judged.puzzle.position);
    judged.puzzle.answer = moves
        .into_iter()
        .find(|&mv| Some(mv) != judged.puzzle.answer);
    assert_eq!(judged.audit(&rules), Err("the engine prefers another move"));
}

#[test]
fn a_slower_win_is_good_and_a_move_that_throws_the_win_away_is_not() {
    let rules = rules_file::boxed(GameKind::Eyvan);
    for (other_castle, is_good) in [("e5", true), ("a2", false)] {
        let source = format!(
            "[(id: \"a\", turns: 1, motif: Race, grade: 1, position: \"a8 {other_castle} 0/0 0/0 - - - 1 -\")]"
        );
        let mut attempt = Attempt::new(&Vec::leak(read_puzzles(&rules, &source).unwrap())[0]);
        let start = attempt.history();
        let judgement = attempt.judge(&start, start.parse_move("b8").unwrap());
        assert_eq!(judgement == Judgement::AlsoGood, is_good, "{judgement:?}");
        assert!(!attempt.is_done());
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
    let likeness = |text: &str, turns| {
        let start = game(text, "");
        let (position, goal, rules) = (*start.position(), Goal::Win, start.game());
        let puzzle = Puzzle {
            position,
            goal,
            turns,
            answer: None,
        };
        let solution = Judge::new(rules, puzzle).prove().unwrap();
        Likeness::of(rules, puzzle, Motif::of(rules, goal, &solution), &solution)
    };
    // With so many walls, these are not for beginners.
    let crowded = |castles: &str, walls: &str| {
        likeness(
            &format!("{castles} 1/0 1/0 a3h,c3h,e3h,a5h,c5h,{walls} - - 1 -"),
            1,
        )
    };
    let jump = crowded("g9 h9", "g8hs");
    assert!(jump.is_like(&crowded("c9 b9", "c8hs")) && jump.is_like(&crowded("g9 h9", "f8h,a1v")));
    assert!(!jump.is_like(&crowded("i7 i8", "h7v")));
    // The same step into the goal, with the other castle elsewhere.
    let step = crowded("a8 e2", "a7h");
    assert!(step.is_like(&crowded("a8 h3", "a7h,f4v")) && !step.is_like(&crowded("a8 h3", "a8v")));
    // A beginner may meet that twice, but not with only a wall changed.
    let first = likeness("a8 e2 1/0 1/0 a7h - - 1 -", 1);
    assert!(!first.is_like(&likeness("a8 h3 1/0 1/0 a7h - - 1 -", 1)));
    assert!(first.is_like(&likeness("i8 e2 1/0 1/0 f4v - - 1 -", 1)));
    let surakarta = likeness("1o4/3x2/6/6/6/x4x 1 0", 1);
    assert!(surakarta.is_like(&likeness("x4x/6/6/6/2x3/4o1 1 0", 1)));
    assert!(surakarta.is_like(&likeness("1x4/3o2/6/6/6/o4o 2 0", 1)));
    assert!(!surakarta.is_like(&likeness("4x1/6/6/6/x4o/1x4 1 0", 1)));
}

fn lead(history: &History, solver: Player) -> isize {
    let Position::Surakarta(position) = history.position() else {
        return 0;
    };
    let [own, other] =
        [solver, solver.opponent()].map(|player| position.stones(player).count() as isize);
    own - other
}

/// Tries every right move, and follows each to the end. Gives the number of solutions.
fn solve(attempt: &Attempt, history: &History, puzzle: Puzzle) -> usize {
    let mut judge = Judge::new(history.game(), puzzle);
    if attempt.is_done() {
        match puzzle.goal {
            Goal::Win => assert_eq!(
                history.verdict().unwrap().outcome,
                Outcome::Win(puzzle.solver())
            ),
            Goal::Stone => {
                assert!(lead(history, puzzle.solver()) > lead(&attempt.history(), puzzle.solver()))
            }
            Goal::Save | Goal::Best => return 1,
        }
        assert_eq!(judge.turns_left(history), 0, "the defence gave in early");
        return 1;
    }
    assert_eq!(history.mover(), puzzle.solver());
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
    let (mut dice, mut refuted) = (Xoshiro256PlusPlus::seed_from_u64(2), 0);
    for one in sample(8) {
        let (mut attempt, puzzle) = (Attempt::new(one), one.puzzle().unwrap().puzzle);
        let (start, prompt) = (attempt.history(), attempt.prompt());
        let (mut judge, mut wrong) = (Judge::new(start.game(), puzzle), start.legal_moves());
        wrong.retain(|&mv| !judge.is_right(&start, mv));
        for &mv in wrong.sample(&mut dice, 4).chain(wrong.first()) {
            let line = match attempt.judge(&start, mv) {
                Judgement::Refuted { line } => line,
                Judgement::AlsoGood if matches!(puzzle.goal, Goal::Win | Goal::Stone) => continue,
                other => panic!("{}: {mv} is {other:?}", one.id),
            };
            refuted += 1;
            let mut end = start.clone();
            assert!([mv].iter().chain(&line).all(|&mv| end.play(mv).is_ok()) && !line.is_empty());
            if puzzle.goal == Goal::Save {
                assert_eq!(
                    end.verdict().unwrap().outcome,
                    Outcome::Win(puzzle.solver().opponent())
                );
            } else if judge.turns_left(&end) > 0 {
                assert_eq!(judge.answer(&end), None, "{}: {mv} {line:?}", one.id);
            }
        }
        assert_eq!(attempt.judge(&start, Move::Pass), Judgement::TryAgain);
        assert_eq!((attempt.prompt(), attempt.is_done()), (prompt, false));
    }
    assert!(refuted > 150, "{refuted}");
}
