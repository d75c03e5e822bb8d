//! Points and tie-breaks of small tournaments, worked out on paper.

use eyvan::school::pairing::{Crosstable, Lead, TieBreak};
use eyvan::storage::ron_text;

fn table(system: &str, players: usize, rounds: &str) -> Crosstable {
    let attendance = vec!["Present"; players].join(", ");
    let source = format!(
        "(system: {system}, seed: 1, redraws: 0, planned_rounds: 3, is_ended_early: false,
        starters: {players}, attendance: [{attendance}], rounds: [{rounds}])"
    );
    let table: Crosstable = ron_text::parse(&source).unwrap();
    table.check().unwrap();
    table
}

/// Each row is the rank, the player, the points and the tie-breaks.
fn standings(system: &str, players: usize, rounds: &str) -> Vec<String> {
    let rows = table(system, players, rounds)
        .standings()
        .into_iter()
        .map(|row| {
            let tie_breaks = Vec::from_iter(row.tie_breaks.iter().map(ToString::to_string));
            format!(
                "{}. #{} {} ({})",
                row.rank,
                row.entrant,
                row.points,
                tie_breaks.join(" ")
            )
        });
    rows.collect()
}

#[test]
fn a_swiss_counts_a_bye_a_missed_round_and_a_leaver() {
    // 4 misses round 2. 5 has a bye and leaves before round 3, so it counts as 1½ for 2.
    let rounds = r#"(boards: ["1 2 1-0", "3 4 1/2-1/2"], byes: [5]),
        (boards: ["2 5 1-0", "3 1 0-1"]),
        (boards: ["1 4 1/2-1/2", "2 3 0-1"])"#;
    assert_eq!(
        standings("Swiss", 5, rounds),
        [
            "1. #1 2.5 (2.5 3.5 3)",
            "2. #3 1.5 (3.5 4.5 1.5)",
            "3. #2 1 (4 5.5 1.5)",
            "4. #4 1 (4 5 2)",
            "5. #5 1 (2 3 1)",
        ]
    );
}

#[test]
fn a_round_robin_gives_nothing_for_a_bye_and_shares_a_place_in_a_circle_of_wins() {
    let rounds = r#"(boards: ["1 2 1-0"], byes: [3]), (boards: ["2 3 1-0"], byes: [1]),
        (boards: ["3 1 1-0"], byes: [2])"#;
    assert_eq!(
        standings("RoundRobin", 3, rounds),
        ["1. #1 1 (1)", "1. #2 1 (1)", "1. #3 1 (1)"]
    );
}

#[test]
fn the_direct_game_settles_what_the_other_tie_breaks_leave() {
    let rounds = r#"(boards: ["1 2 0-1"], byes: [3]), (boards: ["1 3 1-0"], byes: [2]),
        (boards: ["3 4 1-0"], byes: [1, 2])"#;
    assert_eq!(
        standings("RoundRobin", 4, rounds),
        ["1. #2 1 (1)", "2. #1 1 (1)", "3. #3 1 (0)", "4. #4 0 (0)"]
    );
}

#[test]
fn a_forfeit_counts_as_a_game_against_ones_own_points_and_a_lost_one_is_cut_first() {
    let rounds = r#"(boards: ["1 2 +-", "3 4 1-0"]), (boards: ["1 3 1-0", "2 4 0-0"]), (boards: ["4 1 0-1", "3 2 0-1"])"#;
    assert_eq!(
        standings("Swiss", 4, rounds),
        [
            "1. #1 3 (2 2 2)",
            "2. #3 1 (4 4 0)",
            "3. #2 1 (2 2 1)",
            "4. #4 0 (4 4 0)"
        ]
    );
}

#[test]
fn a_bye_alone_puts_nobody_first() {
    let first = |rounds| standings("Swiss", 5, rounds)[..3].join(", ");
    assert_eq!(
        first(r#"(boards: ["1 2 1-0", "3 4 1/2-1/2"], byes: [5])"#),
        "1. #1 1 (0 0 0), 2. #5 1 (0 0.5 0.5), 3. #3 0.5 (0 0.5 0.25)"
    );
    assert_eq!(
        first(r#"(boards: ["1 2 *", "3 4 1/2-1/2"], byes: [5])"#),
        "1. #3 0.5 (0 0.5 0.25), 1. #4 0.5 (0 0.5 0.25), 3. #5 1 (0 0.5 0.5)"
    );
}

#[test]
fn the_reason_for_a_lead_speaks_of_opponents_only_where_they_were_stronger() {
    let leads = |players, rounds| {
        Vec::from_iter(
            table("Swiss", players, rounds)
                .standings()
                .into_iter()
                .map(|row| row.lead),
        )
    };
    assert_eq!(
        leads(
            7,
            r#"(boards: ["1 2 1-0", "3 4 +-", "5 6 1/2-1/2"], byes: [7])"#
        ),
        [
            Some(Lead::HasPlayed),
            Some(Lead::UnplayedRounds),
            None,
            Some(Lead::Shared),
            None,
            Some(Lead::HasPlayed),
            None
        ]
    );
    let rounds = r#"(boards: ["1 2 1-0", "3 4 1-0", "5 6 1-0"]), (boards: ["1 3 1-0", "5 2 1-0", "4 6 1-0"])"#;
    assert_eq!(
        leads(6, rounds)[0],
        Some(Lead::TieBreak(TieBreak::BuchholzCut1))
    );
}
