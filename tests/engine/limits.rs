//! Searches end when they are told to, and report what they did.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use eyvan::engine::{Engine, Info, Limits, Options, Score, win_chance};
use eyvan::rules::History;

use crate::support::{choose, engine, nodes, rules, set_up};

const GAMES: [&str; 3] = ["eyvan", "koridor", "surakarta"];

fn reports(engine: &mut Engine, history: &History, limits: Limits) -> Vec<Info> {
    let mut infos = Vec::new();
    let choice = engine.search(history, &limits, &AtomicBool::new(false), &mut |info| {
        infos.push(info.clone())
    });
    assert_eq!(
        choice.map(|choice| choice.best),
        infos.last().map(|info| info.pv[0])
    );
    infos
}

#[test]
fn node_and_depth_limits_are_kept() {
    for history in GAMES.map(rules).map(History::new) {
        let infos = reports(&mut engine(8, 0), &history, nodes(5_000));
        assert!(
            (1_000..=5_000).contains(&infos.last().unwrap().nodes),
            "{infos:?}"
        );
        let infos = reports(
            &mut engine(8, 0),
            &history,
            Limits {
                depth: Some(4),
                ..Limits::default()
            },
        );
        assert_eq!(
            infos.iter().map(|info| info.depth).collect::<Vec<_>>(),
            [1, 2, 3, 4]
        );
    }
}

#[test]
fn every_reported_line_is_legal_on_any_number_of_threads() {
    for history in GAMES.map(rules).map(History::new) {
        for threads in [1, 4] {
            let mut engine = Engine::new(Options {
                threads,
                hash_mb: 1,
                ..Options::default()
            });
            let infos = reports(&mut engine, &history, nodes(30_000));
            assert!(infos.iter().any(|info| info.pv.len() > 2));
            for info in infos {
                let mut line = history.clone();
                assert!(info.pv.iter().all(|&mv| line.play(mv).is_ok()), "{info:?}");
            }
        }
    }
}

#[test]
fn a_stop_ends_an_unbounded_search_with_a_legal_move() {
    for history in GAMES.map(rules).map(History::new) {
        let (stop, mut deepest) = (AtomicBool::new(false), 0);
        let choice = engine(8, 0).search(&history, &Limits::default(), &stop, &mut |info| {
            deepest = info.depth;
            stop.store(true, Relaxed);
        });
        assert!(history.check(choice.unwrap().best).is_ok());
        assert!(deepest < 6, "it went on to depth {deepest}");
    }
}

#[test]
fn a_finished_game_has_no_move() {
    assert!(
        reports(
            &mut engine(8, 0),
            &set_up("eyvan", "a9 e5 9/3 9/3 - - - 2 -"),
            nodes(100)
        )
        .is_empty()
    );
}

#[test]
fn what_was_learnt_under_other_rules_is_forgotten() {
    let [drawn, counted] =
        ["surakarta", "surakarta-count"].map(|id| set_up(id, "o4o/6/6/6/x5/xx3x 1 44"));
    let mut reused = engine(8, 0);
    choose(&mut reused, &counted, 5_000);
    assert_eq!(
        choose(&mut reused, &drawn, 5_000),
        choose(&mut engine(8, 0), &drawn, 5_000)
    );
}

#[test]
fn the_winning_chance_rises_with_the_score() {
    for rules in GAMES.map(rules) {
        let scores = [
            Score::Loss(9),
            Score::Centi(-150),
            Score::Centi(0),
            Score::Centi(150),
            Score::Win(9),
        ];
        let chances = scores.map(|score| win_chance(&rules, score));
        assert!(
            chances.is_sorted_by(|a, b| a < b) && chances[2] == 0.5,
            "{chances:?}"
        );
    }
}
