//! Right answers from an independent model of the rules.

use eyvan::rules::{Game, History};

use crate::{history, rules};

/// Deeper counts are left to `eyvan-engine bench`.
const MOST_LEAVES: u64 = 250_000_000;

pub fn read(name: &str) -> String {
    std::fs::read_to_string(format!(
        "{}/tests/rules/vectors/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn rows<const N: usize>(name: &str) -> Vec<[String; N]> {
    let fields = |line: &str| {
        line.split(';')
            .map(|field| field.trim().to_owned())
            .collect::<Vec<_>>()
    };
    let rows: Vec<_> = read(name)
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| fields(line).try_into().unwrap())
        .collect();
    assert!(!rows.is_empty());
    rows
}

fn result(history: &History) -> String {
    history
        .verdict()
        .map_or("none".into(), |verdict| verdict.outcome.to_string())
}

#[test]
fn cases() {
    for [title, rules, position, expected, count, legal, illegal] in rows("cases.txt") {
        let history = history(&rules, &position);
        let moves: Vec<String> = history
            .legal_moves()
            .iter()
            .map(ToString::to_string)
            .collect();
        let accepts = |text| history.check(history.parse_move(text).unwrap()).is_ok();
        assert_eq!(result(&history), expected, "{title}");
        assert_eq!(moves.len().to_string(), count, "{title}");
        for text in legal.split_whitespace() {
            assert!(
                moves.iter().any(|mv| mv == text) && accepts(text),
                "{title}: {text} is legal"
            );
        }
        for text in illegal.split_whitespace() {
            assert!(
                moves.iter().all(|mv| mv != text) && !accepts(text),
                "{title}: {text} is illegal"
            );
        }
    }
}

#[test]
fn games() {
    for (line, [name, expected, moves]) in rows("games.txt").into_iter().enumerate() {
        let mut history = History::new(rules(&name));
        for entry in moves.split_whitespace() {
            let (count, text) = entry.split_once(':').unwrap();
            let place = format!("game {line} ({name}), ply {}", history.cursor());
            assert_eq!(history.legal_moves().len().to_string(), count, "{place}");
            assert_eq!(
                history.play_text(text).map(|mv| mv.to_string()).as_deref(),
                Ok(text),
                "{place}"
            );
        }
        assert_eq!(result(&history), expected, "game {line} ({name})");
    }
}

#[test]
fn perft() {
    for [rules, position, counts] in rows("perft.txt") {
        let history = history(&rules, &position);
        let counts = counts
            .split_whitespace()
            .map(|count| count.parse().unwrap());
        for (depth, leaves) in (1..).zip(counts.take_while(|&leaves: &u64| leaves <= MOST_LEAVES)) {
            assert_eq!(
                history.game().perft(history.position(), depth),
                leaves,
                "{rules} {position} depth {depth}"
            );
        }
    }
}
