//! Hints keep to one plan from move to move, and a child who follows them wins.

use std::sync::atomic::AtomicBool;

use eyvan::engine::coach::{Aim, Hint, hint};
use eyvan::engine::{Engine, Level, Limits, Options};
use eyvan::learn::hint_words;
use eyvan::rules::{GameKind, History, Move, Outcome, Player};
use eyvan::rules_file;
use eyvan::text::Language;

/// P1 plays every hint against level 1. Returns the hints.
fn follow_hints(kind: GameKind, seed: u64, keeps_plans: bool) -> Vec<Hint> {
    let (mut history, stop) = (
        History::new(rules_file::boxed(kind)),
        AtomicBool::new(false),
    );
    let mut chick = Engine::new(Options {
        strength: Level::ALL[0].into(),
        seed,
        ..Options::default()
    });
    let mut hints: Vec<Hint> = Vec::new();
    while history.verdict().is_none() {
        let mv = if history.mover() == Player::One {
            let plan = hints
                .last()
                .and_then(|last| last.plan.as_ref())
                .filter(|_| keeps_plans);
            hints.push(hint(&history, plan, &stop).unwrap());
            hints[hints.len() - 1].best
        } else {
            chick
                .search(&history, &Limits::default(), &stop, &mut |_| {})
                .unwrap()
                .best
        };
        history.play(mv).unwrap();
    }
    assert_eq!(
        history.verdict().unwrap().outcome,
        Outcome::Win(Player::One),
        "{:?}",
        history.moves()
    );
    hints
}

/// How often a castle is sent elsewhere before it has arrived.
fn plans_dropped(hints: &[Hint]) -> usize {
    let is_dropped = |pair: &&[Hint]| {
        pair[0].plan.as_ref().is_some_and(|plan| {
            let next = pair[1].plan.as_ref().map(|next| next.destination());
            pair[0].best != Move::Castle(plan.destination()) && next != Some(plan.destination())
        })
    };
    hints.windows(2).filter(is_dropped).count()
}

#[test]
fn hints_that_remember_their_plan_drop_far_fewer() {
    let [kept, forgotten] = [true, false].map(|keeps_plans| {
        let games =
            Vec::from_iter((0..6).map(|seed| follow_hints(GameKind::Eyvan, seed, keeps_plans)));
        let dropped: usize = games.iter().map(|hints| plans_dropped(hints)).sum();
        println!("{dropped} plans dropped in {} hints", games.concat().len());
        for pair in games.iter().flat_map(|hints| hints.windows(2)) {
            let is_told = keeps_plans && pair[1].plan.is_some() && plans_dropped(pair) == 1;
            assert_eq!(pair[1].changes_plan, is_told, "{pair:?}");
        }
        dropped
    });
    assert!(2 * kept <= forgotten, "{kept} against {forgotten}");
}

#[test]
fn a_hint_is_said_in_words_and_its_way_runs_through_its_move() {
    for kind in [GameKind::Eyvan, GameKind::Surakarta] {
        let games = Vec::from_iter((7..10).map(|seed| follow_hints(kind, seed, true)));
        let keeps_its_aim = |pair: &[Hint]| {
            (pair[0].plan.as_ref().zip(pair[1].plan.as_ref())).is_some_and(|(a, b)| a.aim == b.aim)
        };
        assert!(
            games
                .iter()
                .any(|hints| hints.windows(2).any(keeps_its_aim)),
            "{games:?}"
        );
        for hint in games.concat() {
            for language in Language::ALL {
                let [headline, _] = hint_words(&hint, language.texts());
                assert!(
                    !headline.contains(|c: char| c.is_ascii_digit() || c == '⟦'),
                    "{headline}"
                );
            }
            match (hint.best, &hint.plan) {
                (Move::Castle(to), Some(plan)) => assert!(plan.way[1..].contains(&to), "{hint:?}"),
                (Move::Step(from, to), Some(plan)) => {
                    assert!(plan.way.starts_with(&[from, to]), "{hint:?}")
                }
                (Move::Capture(_, to), Some(plan)) => assert_eq!(plan.aim, Aim::Exchange(to)),
                _ => {}
            }
        }
    }
}
