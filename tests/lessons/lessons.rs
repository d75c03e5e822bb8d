//! Every lesson can be followed by its arrows, and shows the rule that it names.

use std::collections::HashSet;

use eyvan::engine::coach::{HintReason, explain};
use eyvan::learn::{Arrow, Attempt, Exercise, Judgement, Kind, exercises};
use eyvan::rules::{GameKind, History, Leg, Move, Outcome, Player, Refusal, Route, Travel};
use eyvan::text::Language;

use crate::all_of;

/// Follows the arrows. Gives the game, and what the rules said to each of the learner's moves.
fn follow(lesson: &'static Exercise) -> (History, Vec<Result<Route, Refusal>>) {
    let mut attempt = Attempt::new(lesson);
    let (mut history, mut answers) = (attempt.history(), Vec::new());
    while let Some(Arrow {
        mv: arrow,
        is_trial,
    }) = attempt.arrow()
    {
        assert!(
            !attempt.is_done() && history.mover() == Player::One,
            "{}",
            lesson.id
        );
        assert_eq!(attempt.solution(&history), Some(arrow));
        assert_eq!(is_trial, history.check(arrow).is_err());
        let judgement = attempt.judge(&history, arrow);
        let answer = history.play(arrow);
        match judgement {
            Judgement::Accepted { replies } => {
                assert!(answer.is_ok() && replies.iter().all(|&mv| history.play(mv).is_ok()))
            }
            judgement => assert!(answer.is_err() && judgement == Judgement::Refused),
        }
        answers.push(answer);
    }
    assert!(attempt.is_done() && attempt.solution(&history).is_none());
    (history, answers)
}

fn lesson(id: &str) -> &'static Exercise {
    all_of(Kind::Lesson).find(|lesson| lesson.id == id).unwrap()
}

fn refusal(id: &str) -> Refusal {
    follow(lesson(id))
        .1
        .into_iter()
        .find_map(Result::err)
        .unwrap()
}

fn legs(id: &str, travel: Travel) -> Vec<Leg> {
    follow(lesson(id))
        .1
        .into_iter()
        .flatten()
        .flatten()
        .filter(|leg| leg.travel == travel)
        .collect()
}

#[test]
fn each_game_has_fourteen_lessons_that_can_be_completed() {
    for game in [GameKind::Eyvan, GameKind::Surakarta] {
        let completed = all_of(Kind::Lesson)
            .filter(|lesson| lesson.game == game && !follow(lesson).1.is_empty());
        assert_eq!(completed.count(), 14);
    }
}

#[test]
fn ids_are_unique() {
    assert_eq!(
        exercises()
            .iter()
            .map(|exercise| &exercise.id)
            .collect::<HashSet<_>>()
            .len(),
        exercises().len()
    );
}

#[test]
fn every_prompt_is_short_and_in_both_languages() {
    let mut kinds = HashSet::new();
    let is_new = |one: &&Exercise| {
        one.puzzle()
            .is_none_or(|one| kinds.insert((one.motif, one.puzzle.turns)))
    };
    for exercise in exercises().iter().filter(is_new) {
        let mut attempt = Attempt::new(exercise);
        let mut history = attempt.history();
        let mut texts = vec![&exercise.title, attempt.prompt()];
        while let Some(mv) = attempt.solution(&history) {
            if let Judgement::Accepted { replies } = attempt.judge(&history, mv) {
                assert!(
                    [mv].into_iter()
                        .chain(replies)
                        .all(|mv| history.play(mv).is_ok())
                );
            }
            texts.push(attempt.prompt());
        }
        for words in texts {
            assert_ne!(words.get(Language::Turkish), words.get(Language::English));
            let lengths = Language::ALL.map(|language| words.get(language).chars().count());
            assert!(
                lengths.iter().all(|length| (2..=60).contains(length)),
                "{words:?}"
            );
        }
    }
}

#[test]
fn a_forbidden_move_is_refused_for_the_reason_that_the_lesson_gives() {
    assert_eq!(refusal("eyvan-step"), Refusal::TooFar);
    assert!(matches!(
        refusal("eyvan-long-wall"),
        Refusal::WallInTheWay(_)
    ));
    assert!(matches!(
        refusal("eyvan-no-shutting-in"),
        Refusal::ShutsIn(_)
    ));
    assert!(matches!(refusal("eyvan-jump"), Refusal::NoJumpHere { .. }));
    assert_eq!(refusal("surakarta-no-loop"), Refusal::NoLoop);
    assert!(
        matches!(refusal("surakarta-blocked"), Refusal::Blocked { by, .. } if by.to_string() == "b3")
    );
}

#[test]
fn pieces_travel_as_the_lessons_say() {
    let radii = |id| {
        legs(id, Travel::Loop)
            .iter()
            .map(|leg| leg.from.file().abs_diff(leg.to.file()))
            .collect::<Vec<_>>()
    };
    assert_eq!(radii("surakarta-small-loop"), [1]);
    assert_eq!(radii("surakarta-large-loop"), [2]);
    assert_eq!(radii("surakarta-several-loops").len(), 2);
    assert_eq!(legs("eyvan-jump", Travel::Jump).len(), 1);
    let escape = Attempt::new(lesson("surakarta-escape"));
    assert!(matches!(
        explain(&escape.history(), escape.arrow().unwrap().mv),
        HintReason::EscapesCapture { .. }
    ));
}

fn play_with(history: &mut History, mv: Move, replies: Vec<Move>) {
    for mv in [mv].into_iter().chain(replies) {
        history.play(mv).unwrap();
    }
}

/// The legal moves that a lesson accepts now, and its arrow.
fn accepted(attempt: &Attempt, history: &History) -> Vec<Move> {
    let mut moves = history.legal_moves();
    moves.retain(|&mv| !attempt.rules_out(history, mv));
    moves.extend(
        attempt
            .arrow()
            .filter(|arrow| arrow.is_trial)
            .map(|arrow| arrow.mv),
    );
    moves
}

/// Every game that a learner can finish the lesson with.
fn endings(attempt: &Attempt, history: &History) -> Vec<History> {
    if attempt.is_done() {
        return vec![history.clone()];
    }
    let moves = accepted(attempt, history);
    assert!(
        attempt
            .arrow()
            .is_some_and(|arrow| moves.contains(&arrow.mv)),
        "stuck after {:?}",
        history.moves()
    );
    let after = |mv| {
        let (mut attempt, mut history) = (attempt.clone(), history.clone());
        if let Judgement::Accepted { replies } = attempt.judge(&history, mv) {
            play_with(&mut history, mv, replies);
        }
        assert!(
            attempt.is_done() || history.mover() == Player::One,
            "no reply to {:?}",
            history.moves()
        );
        endings(&attempt, &history)
    };
    moves.into_iter().flat_map(after).collect()
}

#[test]
fn whatever_a_lesson_accepts_it_can_be_finished_and_you_won_is_true() {
    for lesson in all_of(Kind::Lesson) {
        let mut attempt = Attempt::new(lesson);
        let (mut history, endings) = (attempt.history(), endings(&attempt, &attempt.history()));
        while let Some(arrow) = attempt.arrow() {
            if let Judgement::Accepted { replies } = attempt.judge(&history, arrow.mv) {
                play_with(&mut history, arrow.mv, replies);
            }
        }
        let is_won = |end: &History| {
            end.verdict()
                .is_some_and(|end| end.outcome == Outcome::Win(Player::One))
        };
        let says_won = attempt
            .prompt()
            .get(Language::English)
            .starts_with("You won");
        assert!(!says_won || endings.iter().all(is_won), "{}", lesson.id);
    }
}

#[test]
fn a_lesson_accepts_every_move_that_does_what_it_asks_and_no_other() {
    for (id, played, expected) in [
        ("eyvan-step", "", "d4 f4"),
        ("eyvan-step", "f4", "f5"),
        ("eyvan-goal", "", "a7 b8"),
        ("eyvan-long-wall", "", "a1h a2h"),
        ("eyvan-jump", "e6", "e3v e4v e4vs"),
        ("eyvan-blockade", "e5vs", "d5vs"),
        ("eyvan-count", "", "h1h h2h"),
        ("surakarta-no-loop", "b2xa1", "f1-e1 f1-e2 f1-f2"),
        ("surakarta-safe-step", "", "b2-a1 b2-a2 b2-b1"),
        ("surakarta-free-stone", "", "c2xb3"),
    ] {
        let mut attempt = Attempt::new(lesson(id));
        let mut history = attempt.history();
        if let Ok(mv) = history.parse_move(played)
            && let Judgement::Accepted { replies } = attempt.judge(&history, mv)
        {
            play_with(&mut history, mv, replies);
        }
        let is_judged_right =
            |&mv: &Move| attempt.clone().judge(&history, mv) != Judgement::TryAgain;
        let moves = history.legal_moves().into_iter().filter(is_judged_right);
        let mut moves = Vec::from_iter(moves.map(|mv| mv.to_string()));
        moves.sort();
        assert_eq!(moves.join(" "), expected, "{id} after {played:?}");
    }
}

#[test]
fn any_diagonal_shows_the_refusal_but_another_illegal_move_does_not() {
    let mut attempt = Attempt::new(lesson("eyvan-step"));
    let mut history = attempt.history();
    for text in ["f4", "f5"] {
        let mv = history.parse_move(text).unwrap();
        let Judgement::Accepted { replies } = attempt.judge(&history, mv) else {
            panic!("{mv} is refused")
        };
        play_with(&mut history, mv, replies);
    }
    for (text, judgement) in [
        ("e4", Judgement::Refused),
        ("g4", Judgement::Refused),
        ("f8", Judgement::TryAgain),
    ] {
        assert_eq!(
            attempt
                .clone()
                .judge(&history, history.parse_move(text).unwrap()),
            judgement,
            "{text}"
        );
    }
}
