//! `match`, between copies of the engine and against programs that misbehave.

use std::collections::HashSet;

use eyvan::rules::History;
use eyvan::rules_file;

use crate::program::{printed, run};

fn quick_match(arguments: &[&str]) -> Vec<String> {
    printed(&[&["match", "--go", "nodes 300", "--show-games"], arguments].concat())
}

/// The result and the moves of each game, in the order of their numbers.
fn games(lines: &[String]) -> Vec<(&str, Vec<&str>)> {
    let mut games: Vec<&String> = lines
        .iter()
        .filter(|line| line.starts_with("game "))
        .collect();
    games.sort_by_key(|line| line[5..line.find(',').unwrap()].parse::<u32>().unwrap());
    games
        .iter()
        .map(|line| {
            (
                line.split(' ').nth(5).unwrap(),
                line.rsplit(')')
                    .next()
                    .unwrap()
                    .split_whitespace()
                    .collect(),
            )
        })
        .collect()
}

#[test]
fn reported_games_replay_to_their_results_and_add_up_to_the_score() {
    for id in ["eyvan", "koridor", "surakarta-count"] {
        let lines = quick_match(&["--game", id, "--games", "4", "--b-option", "Level=1"]);
        let mut points = 0.0;
        for (index, (result, moves)) in games(&lines).into_iter().enumerate() {
            let mut history = History::new(rules_file::built_in(id).unwrap());
            assert!(moves.iter().all(|text| history.play_text(text).is_ok()));
            assert_eq!(history.verdict().unwrap().outcome.to_string(), result);
            points += if result == "draw" {
                0.5
            } else {
                f64::from(result == ["p1win", "p2win"][index % 2])
            };
        }
        assert!(
            lines
                .last()
                .unwrap()
                .starts_with(&format!("A scores {:.1}% ± ", 25.0 * points)),
            "{lines:?}"
        );
    }
}

#[test]
fn each_opening_is_new_and_is_played_twice() {
    for id in ["eyvan", "surakarta"] {
        let lines = quick_match(&["--game", id, "--games", "40", "--max-plies", "6"]);
        let openings: Vec<_> = games(&lines).into_iter().map(|(_, moves)| moves).collect();
        assert!(
            openings
                .chunks(2)
                .all(|pair| pair[0] == pair[1] && pair[0].len() == 6)
        );
        assert_eq!(openings.iter().collect::<HashSet<_>>().len(), 20);
        assert!(
            lines
                .iter()
                .any(|line| line.contains("draws 100.0% (40 at the ply limit)")),
            "{lines:?}"
        );
    }
}

#[test]
fn the_seed_alone_decides_a_match_by_nodes() {
    let play = |seed, concurrency| {
        quick_match(&[
            "--games",
            "4",
            "--max-plies",
            "20",
            "--a-option",
            "Level=2",
            "--seed",
            seed,
            "--concurrency",
            concurrency,
        ])
    };
    let first = play("1", "1");
    assert_eq!(games(&first), games(&play("1", "3")));
    assert_ne!(games(&first), games(&play("2", "1")));
}

#[test]
fn a_mistake_in_the_command_stops_the_match_before_it_starts() {
    for (arguments, named) in [
        (["--b", "no-such-program"], "no-such-program"),
        (["--a-option", "Level=12"], "Level"),
        (["--game", "no-such-game"], "no-such-game"),
        (["--go", "infinite"], "movetime"),
    ] {
        let output = run(&[&["match"], &arguments[..]].concat());
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(named),
            "{named}"
        );
    }
}

#[cfg(unix)]
#[test]
fn an_illegal_move_a_crash_or_a_hang_loses_and_is_reported() {
    for (on_go, report) in [
        ("echo bestmove z9", "B played the illegal move `z9`"),
        ("exit 3", "B ended while it owed bestmove"),
        ("echo info string thinking", "B sent no bestmove in time"),
    ] {
        let script = format!(
            "while read -r word rest; do case $word in ugi) echo ugiok;; isready) echo readyok;; go) {on_go};; esac; done"
        );
        let lines = printed(&[
            "match",
            "--games",
            "2",
            "--go",
            "nodes 50",
            "--patience",
            "2000",
            "--b",
            "sh",
            "--b-arg",
            "-c",
            "--b-arg",
            &script,
        ]);
        assert_eq!(
            lines.iter().filter(|line| line.contains(report)).count(),
            2,
            "{lines:?}"
        );
        assert_eq!(lines.last().unwrap(), "A scores 100.0% (+2 =0 -0)");
    }
}

#[cfg(unix)]
#[test]
fn an_opponents_options_are_found_in_any_letter_case() {
    let script = r#"while read -r word rest; do case "$word $rest" in
        "ugi ") echo option name GAME type string default eyvan; echo option name seed type spin default 0; echo ugiok;;
        "isready ") echo readyok;;
        "setoption name GAME value koridor") heard=${heard}game;;
        "setoption name seed value "*) heard=${heard}seed;;
        go*) echo bestmove $heard;; esac; done"#;
    let lines = printed(&[
        "match", "--game", "koridor", "--games", "2", "--go", "nodes 50", "--b", "sh", "--b-arg",
        "-c", "--b-arg", script,
    ]);
    assert!(
        lines.iter().any(|line| line.contains("`gameseed`")),
        "{lines:?}"
    );
}
