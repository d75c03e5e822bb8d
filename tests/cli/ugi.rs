//! UGI without a search: the greeting, options, positions, queries and perft.

use std::fs;

use crate::program::{WIN_IN_ONE, answers};

#[test]
fn the_greeting_lists_the_options_with_their_defaults() {
    let lines = answers("ugi\nisready\n");
    assert!(lines[0].starts_with("id name Eyvan"));
    for option in [
        "Game type string default eyvan",
        "Level type spin default 8",
        "Threads type spin default 1",
        "Hash type spin default 64",
        "Seed type spin default 0",
        "Rating type spin default 0",
        "MultiPV type spin default 1",
    ] {
        assert!(
            lines
                .iter()
                .any(|line| line.starts_with(&format!("option name {option}"))),
            "{option}"
        );
    }
    assert_eq!(lines[lines.len() - 2..], ["ugiok", "readyok"]);
}

#[test]
fn queries_follow_the_game() {
    let ask = "query p1turn\nquery gameover\nquery result";
    assert_eq!(
        answers(ask),
        ["response true", "response false", "response none"]
    );
    assert_eq!(
        answers(format!(
            "{WIN_IN_ONE} moves a9\n{ask}\nquery moves\ngo depth 1\ngo infinite"
        )),
        [
            "response false",
            "response true",
            "response p1win",
            "response",
            "bestmove none",
            "bestmove none"
        ]
    );
}

#[test]
fn a_bonus_keeps_the_turn() {
    let lines =
        answers("position startpos moves d4 a5h c4 h2vs c3 f6 C2\nquery p1turn\nquery moves");
    assert_eq!(lines[0], "response true");
    let mut moves: Vec<&str> = lines[1].split(' ').skip(1).collect();
    moves.sort_unstable();
    assert_eq!(moves, ["pass", "xa5h", "xh2vs", "xlong", "xshort"]);
}

#[test]
fn a_third_repetition_ends_the_game_but_not_perft() {
    let position = "position startpos moves d4 d6 e4 e6 d4 d6 e4 e6";
    assert_eq!(
        answers(format!("{position}\nquery result\nquery moves\ngo perft 1")),
        ["response draw", "response", "nodes 276"]
    );
}

#[test]
fn position_text_reads_back() {
    for (game, moves) in [
        ("eyvan", "d4 a5h c4 h2vs c3 f6 c2"),
        ("surakarta", "b2-b3 e5-e4"),
    ] {
        let choose = format!("setoption name Game value {game}");
        let first = answers(format!(
            "{choose}\nposition startpos moves {moves}\nquery fen\ngo perft 2"
        ));
        let text = first[0].strip_prefix("response ").unwrap();
        assert_eq!(
            answers(format!(
                "{choose}\nposition fen {text}\nquery fen\ngo perft 2"
            )),
            first
        );
    }
}

#[test]
fn perft_counts_each_built_in_game() {
    for (game, depth, nodes) in [
        ("eyvan", 0, 1),
        ("eyvan", 2, 75027),
        ("KORİDOR", 3, 2062264),
        ("surakarta", 4, 111122),
    ] {
        assert_eq!(
            answers(format!(
                "setoption name game value {game}\ngo perft {depth}"
            )),
            [format!("nodes {nodes}")]
        );
    }
}

#[test]
fn a_new_game_or_new_rules_return_to_the_start() {
    for reset in ["uginewgame", "setoption name Game value eyvan"] {
        assert_eq!(
            answers(format!("position startpos moves e5\n{reset}\nquery p1turn")),
            ["response true"]
        );
    }
    assert_eq!(
        answers("position startpos moves e5\nsetoption name Hash value 2\nquery p1turn"),
        ["response false"]
    );
}

#[test]
fn a_rules_file_may_have_spaces_in_its_path() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my  value kutusu ı.ron");
    fs::write(&path, "Eyvan(long_walls: 0, short_walls: 0)").unwrap();
    for value in [
        format!("{}", path.display()),
        format!("\"{}\"", path.display()),
    ] {
        assert_eq!(
            answers(format!("setoption name Game value {value}\ngo perft 1")),
            ["nodes 4"]
        );
    }
}

#[test]
fn input_from_windows_is_understood() {
    assert_eq!(
        answers("\u{feff}isready\r\n\r\n  query \t p1turn \r\n"),
        ["readyok", "response true"]
    );
}
