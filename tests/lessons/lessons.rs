//! Every lesson can be followed by its arrows, and shows the rule that it names.

use std::collections::HashSet;

use eyvan::engine::coach::{HintReason, explain};
use eyvan::files::Language;
use eyvan::files::lessons::{Attempt, Exercise, Judgement, Kind, exercises};
use eyvan::rules::{GameKind, History, Leg, Outcome, Player, Refusal, Route, Travel};

use crate::all_of;

/// Follows the arrows. Gives the game, and what the rules said to each of the learner's moves.
fn follow(lesson: &'static Exercise) -> (History, Vec<Result<Route, Refusal>>) {
    let mut attempt = Attempt::new(lesson);
    let (mut history, mut answers) = (attempt.history(), Vec::new());
    while let Some(arrow) = attempt.arrow() {
        assert!(
            !attempt.is_done() && history.mover() == Player::One,
            "{}",
            lesson.id
        );
        assert_eq!(attempt.solution(&history), Some(arrow));
        for other in history.legal_moves().into_iter().filter(|&mv| mv != arrow) {
            assert_eq!(attempt.judge(&history, other), Judgement::TryAgain);
        }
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
fn each_game_has_six_to_ten_lessons_that_can_be_completed() {
    for game in [GameKind::Eyvan, GameKind::Surakarta] {
        let completed = all_of(Kind::Lesson)
            .filter(|lesson| lesson.game == game && !follow(lesson).1.is_empty());
        assert!((6..=10).contains(&completed.count()));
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
    for exercise in exercises() {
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
        explain(&escape.history(), escape.arrow().unwrap()),
        HintReason::EscapesCapture { .. }
    ));
}

#[test]
fn a_lesson_that_says_you_won_ends_in_a_win() {
    for id in ["eyvan-goal", "eyvan-cannon", "surakarta-win"] {
        assert_eq!(
            follow(lesson(id)).0.verdict().unwrap().outcome,
            Outcome::Win(Player::One)
        );
    }
}
