//! The prover's short cuts change no answer.

use eyvan::engine::Prover;
use eyvan::rules::{Game, History, Outcome, Player, Position, Ruleset};
use eyvan::rules_file;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::game;

/// The definition of a forced win, with no bound, memory or ordering.
fn plainly_wins(rules: &Ruleset, position: &Position, attacker: Player, turns: u8) -> bool {
    if let Some(verdict) = rules.decided(position) {
        return verdict.outcome == Outcome::Win(attacker);
    }
    if turns == 0 {
        return false;
    }
    let mut next = rules
        .legal_moves(position)
        .into_iter()
        .map(|mv| rules.play_unchecked(position, mv));
    if rules.mover(position) == attacker {
        next.any(|next| {
            plainly_wins(
                rules,
                &next,
                attacker,
                turns - u8::from(rules.mover(&next) != attacker),
            )
        })
    } else {
        next.all(|next| plainly_wins(rules, &next, attacker, turns))
    }
}

#[test]
fn it_agrees_with_plain_minimax_on_crowded_boards() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut answers = [0; 2];
    for switches in [
        "jump: InCorridor",
        "jump: Classic, cannon_ride: AnyTwo",
        "jump: Classic, horse_wall: Discard",
    ] {
        let board = r#"columns: 4, rows: 5, starts: ("b1", "c5"), cannons: ["a2", "c3"], horses: ["b3", "d4"]"#;
        let rules = rules_file::parse(&format!(
            "Eyvan({board}, long_walls: 2, short_walls: 1, {switches})"
        ))
        .unwrap();
        for _ in 0..20 {
            let mut history = History::new(rules.clone());
            while let Some(&mv) = history
                .legal_moves()
                .choose(&mut random)
                .filter(|_| history.cursor() < 40)
            {
                history.play(mv).unwrap();
                let most_turns = if history.cursor() < 8 { 2 } else { 3 };
                for (attacker, turns) in Player::BOTH
                    .into_iter()
                    .flat_map(|player| (1..=most_turns).map(move |turns| (player, turns)))
                {
                    let expected = plainly_wins(&rules, history.position(), attacker, turns);
                    let proved =
                        Prover::new(&rules, attacker).wins_within(history.position(), turns);
                    assert_eq!(
                        proved,
                        expected,
                        "{attacker:?} in {turns}: {}",
                        rules.position_text(history.position())
                    );
                    answers[usize::from(expected)] += 1;
                }
            }
        }
    }
    assert!(answers.iter().all(|&count| count > 500), "{answers:?}");
}

#[test]
fn a_bonus_is_part_of_its_turn() {
    let history = game("d8 e3 0/0 0/0 - - - 1 -", "");
    assert_eq!(
        Prover::new(history.game(), Player::One).quickest_win(history.position(), 5),
        Some(2)
    );
}

#[test]
fn the_defender_uses_a_wall_that_delays_the_end() {
    let history = game("a8 e4 0/0 0/1 - - - 2 -", "");
    let defence = Prover::new(history.game(), Player::One).stubborn_defence(history.position(), 3);
    assert_eq!(defence.unwrap().to_string(), "a8hs");
}

#[test]
fn a_prover_that_runs_out_of_work_claims_nothing() {
    let history = game("b9 a9 1/0 2/0 a5h,b7h,c6v,a8hs c8 - 1 -", "");
    let mut hurried = Prover::with_budget(history.game(), Player::One, 300);
    assert!(!hurried.wins_within(history.position(), 4) && hurried.gave_up());
    assert!(Prover::new(history.game(), Player::One).wins_within(history.position(), 4));
}
