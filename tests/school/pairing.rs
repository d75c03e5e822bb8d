//! The rules of pairing, over seeded tournaments in which players come and go.

use std::collections::HashSet;

use eyvan::rules::{Outcome, Player};
use eyvan::school::pairing::{
    Attendance, BoardResult, Crosstable, Entrant, Refusal, Round, System,
};
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const OUTCOMES: [Outcome; 5] = [
    Outcome::Win(Player::One),
    Outcome::Win(Player::One),
    Outcome::Win(Player::Two),
    Outcome::Win(Player::Two),
    Outcome::Draw,
];

pub fn play_round(table: &mut Crosstable, dice: &mut Dice) {
    let round = table.present_round().unwrap();
    for board in table.rounds()[round].boards.clone() {
        let result = OUTCOMES.choose(dice).map(|&outcome| outcome.into());
        table.set_result(round, board.seats, result).unwrap();
    }
}

fn come_and_go(table: &mut Crosstable, dice: &mut Dice) {
    for entrant in table.entrants() {
        let next = match (table.attendance(entrant), dice.random_range(0..100)) {
            (Attendance::Present, 0..3) => Attendance::Left,
            (Attendance::Present, 3..9) => Attendance::Away,
            (Attendance::Away, 0..70) => Attendance::Present,
            (same, _) => same,
        };
        table.set_attendance(entrant, next);
    }
    if dice.random_bool(0.15) {
        table.add_entrant(None).unwrap();
    }
}

/// Worked out from the rounds alone, with none of the pairing's own code.
struct Past {
    met: HashSet<[Entrant; 2]>,
    balance: Vec<i32>,
    byes: Vec<u32>,
    half_points: Vec<i32>,
}

impl Past {
    fn of(rounds: &[Round], players: usize) -> Self {
        let mut past = Self {
            met: HashSet::new(),
            balance: vec![0; players],
            byes: vec![0; players],
            half_points: vec![0; players],
        };
        for round in rounds {
            for board in &round.boards {
                let [one, two] = board.seats.0;
                assert!(
                    past.met.insert([one, two]) && past.met.insert([two, one]),
                    "{one} and {two} meet twice"
                );
                past.balance[one.index()] += 1;
                past.balance[two.index()] -= 1;
                let earned = match board.result.and_then(BoardResult::outcome) {
                    Some(Outcome::Win(Player::One)) => [2, 0],
                    Some(Outcome::Win(Player::Two)) => [0, 2],
                    Some(Outcome::Draw) => [1, 1],
                    None => [0, 0],
                };
                past.half_points[one.index()] += earned[0];
                past.half_points[two.index()] += earned[1];
            }
            for bye in &round.byes {
                past.byes[bye.index()] += 1;
                past.half_points[bye.index()] += 2;
            }
        }
        past
    }

    fn gap(&self, one: Entrant, two: Entrant) -> i32 {
        (self.half_points[one.index()] - self.half_points[two.index()]).pow(2)
    }

    /// By trying every pairing: the least sum of squared gaps in score.
    fn closest(&self, players: &[Entrant]) -> Option<i32> {
        let Some((&one, others)) = players.split_first() else {
            return Some(0);
        };
        let sums = others.iter().filter_map(|&two| {
            let balances = [one, two].map(|entrant| self.balance[entrant.index()]);
            if self.met.contains(&[one, two]) || balances == [2, 2] || balances == [-2, -2] {
                return None;
            }
            Some(self.gap(one, two) + self.closest(&without(others, two))?)
        });
        sums.min()
    }

    /// The bye's score, and then the gaps.
    fn best_round(&self, players: &[Entrant]) -> Option<(i32, i32)> {
        if players.len().is_multiple_of(2) {
            return Some((0, self.closest(players)?));
        }
        let candidates = players.iter().filter(|one| self.byes[one.index()] == 0);
        let rounds = candidates.filter_map(|&bye| {
            Some((
                self.half_points[bye.index()],
                self.closest(&without(players, bye))?,
            ))
        });
        rounds.min()
    }

    fn cost_of(&self, round: &Round) -> (i32, i32) {
        let gaps = round
            .boards
            .iter()
            .map(|board| self.gap(board.seats.0[0], board.seats.0[1]));
        (
            round
                .byes
                .first()
                .map_or(0, |bye| self.half_points[bye.index()]),
            gaps.sum(),
        )
    }
}

fn without(players: &[Entrant], one: Entrant) -> Vec<Entrant> {
    players
        .iter()
        .copied()
        .filter(|&other| other != one)
        .collect()
}

fn with_attendance(table: &Crosstable, wanted: &[Attendance]) -> Vec<Entrant> {
    table
        .entrants()
        .filter(|&one| wanted.contains(&table.attendance(one)))
        .collect()
}

pub fn present(table: &Crosstable) -> Vec<Entrant> {
    with_attendance(table, &[Attendance::Present])
}

#[track_caller]
fn assert_rules_hold(table: &Crosstable) {
    table.check().unwrap();
    let round = table.rounds().last().unwrap();
    let mut paired = Vec::from_iter(round.entrants());
    paired.sort();
    assert_eq!(paired, present(table));
    let past = Past::of(table.rounds(), table.entrants().len());
    if table.system() == System::Swiss {
        assert_eq!(round.byes.len(), paired.len() % 2);
        assert!(past.byes.iter().all(|&byes| byes <= 1), "{table:?}");
        assert!(
            past.balance.iter().all(|balance| balance.abs() <= 2),
            "{table:?}"
        );
    }
}

#[test]
fn a_swiss_keeps_its_rules_while_players_come_and_go() {
    let (mut rounds, mut refusals) = (0, 0);
    for seed in 0..400 {
        let mut dice = Dice::seed_from_u64(seed);
        let players = dice.random_range(3..=40);
        let planned = dice.random_range(1..=System::Swiss.most_rounds(players).min(9));
        let mut table = Crosstable::new(System::Swiss, players, Some(planned), seed).unwrap();
        while !table.is_over() {
            come_and_go(&mut table, &mut dice);
            let before = table.clone();
            if let Err(refusal) = table.pair_next_round() {
                let (here, past) = (
                    present(&table),
                    Past::of(table.rounds(), table.entrants().len()),
                );
                assert!(
                    here.len() < 2 || past.best_round(&here).is_none(),
                    "{refusal:?}: {table:?}"
                );
                assert_eq!(table, before);
                refusals += 1;
                break;
            }
            if dice.random_bool(0.2) {
                table.pair_again().unwrap();
            }
            assert_rules_hold(&table);
            play_round(&mut table, &mut dice);
            rounds += 1;
        }
    }
    assert!(
        rounds > 1500 && refusals > 0,
        "{rounds} rounds, {refusals} refusals"
    );
}

#[test]
fn no_other_pairing_has_a_lower_bye_or_closer_scores() {
    let mut unequal = 0;
    for seed in 0..200 {
        let mut dice = Dice::seed_from_u64(seed);
        let players = dice.random_range(8..=12);
        let mut table = Crosstable::new(System::Swiss, players, Some(4), seed).unwrap();
        for round in 0..4 {
            let past = Past::of(table.rounds(), players);
            table.pair_next_round().unwrap();
            let cost = past.cost_of(&table.rounds()[round]);
            assert_eq!(Some(cost), past.best_round(&present(&table)), "{table:?}");
            unequal += usize::from(cost.1 > 0);
            play_round(&mut table, &mut dice);
        }
    }
    assert!(unequal > 100);
}

#[test]
fn every_number_of_rounds_that_is_accepted_can_be_paired_to_the_end() {
    for players in (3..=16).chain([24, 31]) {
        let most = System::Swiss.most_rounds(players);
        for seed in 0..if players <= 10 { 20 } else { 2 } {
            let mut dice = Dice::seed_from_u64(seed);
            let rounds = (most - seed as usize % 2).max(1);
            let mut table = Crosstable::new(System::Swiss, players, Some(rounds), seed).unwrap();
            for _ in 0..rounds {
                assert_eq!(table.pair_next_round(), Ok(()), "{table:?}");
                assert_rules_hold(&table);
                play_round(&mut table, &mut dice);
            }
            assert_eq!(table.pair_next_round(), Err(Refusal::IsOver));
        }
    }
}

#[test]
fn the_largest_swiss_keeps_its_rules() {
    let mut dice = Dice::seed_from_u64(1);
    let mut table = Crosstable::new(System::Swiss, 256, None, 1).unwrap();
    for round in 0..8 {
        table.pair_next_round().unwrap();
        assert_rules_hold(&table);
        play_round(&mut table, &mut dice);
        table.set_attendance(Entrant::at(round * 30), Attendance::Left);
    }
    assert!(table.is_over());
}

#[test]
fn a_round_robin_has_everybody_meet_once_in_the_fewest_rounds() {
    for players in (3..=25).chain([256]) {
        let mut dice = Dice::seed_from_u64(1);
        let mut table = Crosstable::new(System::RoundRobin, players, None, players as u64).unwrap();
        let rounds = players - 1 + players % 2;
        for _ in 0..rounds {
            assert_eq!(table.total_rounds(), rounds);
            table.pair_next_round().unwrap();
            play_round(&mut table, &mut dice);
        }
        assert!(table.is_over());
        let past = Past::of(table.rounds(), players);
        assert_eq!(past.met.len(), players * (players - 1));
        assert!(past.byes.iter().all(|&byes| byes as usize == players % 2));
        assert!(past.balance.iter().all(|balance| balance.abs() <= 1));
    }
}

#[test]
fn a_round_robin_makes_up_the_games_of_those_who_were_away_or_late() {
    for seed in 0..200 {
        let mut dice = Dice::seed_from_u64(seed);
        let players = dice.random_range(4..=12);
        let mut table = Crosstable::new(System::RoundRobin, players, None, seed).unwrap();
        while !table.is_over() {
            if table.rounds().len() < 3 {
                come_and_go(&mut table, &mut dice);
            } else {
                for entrant in with_attendance(&table, &[Attendance::Away]) {
                    table.set_attendance(entrant, Attendance::Present);
                }
            }
            if table.pair_next_round().is_ok() {
                assert_rules_hold(&table);
                play_round(&mut table, &mut dice);
            }
        }
        let staying = with_attendance(&table, &[Attendance::Present, Attendance::Away]);
        let past = Past::of(table.rounds(), table.entrants().len());
        for &one in &staying {
            assert!(
                without(&staying, one)
                    .iter()
                    .all(|&two| past.met.contains(&[one, two]))
            );
        }
        assert!(
            table.rounds().len() <= table.entrants().len() + 4,
            "{table:?}"
        );
    }
}

#[test]
fn impossible_sizes_are_refused() {
    let new = |system, players, rounds| Crosstable::new(system, players, rounds, 1).err();
    assert_eq!(
        new(System::Swiss, 2, None),
        Some(Refusal::TooFewPlayers { count: 2, least: 3 })
    );
    assert_eq!(
        new(System::RoundRobin, 257, None),
        Some(Refusal::TooManyPlayers(257))
    );
    for (system, players, rounds, least, most) in [
        (System::Swiss, 6, 6, 1, 5),
        (System::Swiss, 5, 0, 1, 5),
        (System::Swiss, 256, usize::MAX, 1, 30),
        (System::RoundRobin, 6, 3, 5, 5),
    ] {
        let refusal = Refusal::Rounds {
            players,
            least,
            most,
        };
        assert_eq!(new(system, players, Some(rounds)), Some(refusal));
    }
    let suggested = [3, 8, 9, 24, 256].map(|players| System::Swiss.suggested_rounds(players));
    assert_eq!(suggested, [3, 3, 4, 5, 8]);
    let mut full = Crosstable::new(System::Swiss, 256, None, 1).unwrap();
    assert_eq!(full.add_entrant(None), Err(Refusal::TooManyPlayers(257)));
}

#[test]
fn a_round_is_paired_again_only_before_its_first_result() {
    let mut table = Crosstable::new(System::Swiss, 12, None, 1).unwrap();
    assert_eq!(table.pair_again(), Err(Refusal::NotPairedYet));
    table.pair_next_round().unwrap();
    let first = table.rounds()[0].clone();
    table.pair_again().unwrap();
    assert_ne!(table.rounds(), [first]);

    table.set_attendance(Entrant::at(4), Attendance::Away);
    assert!(table.is_pairing_outdated());
    table.pair_again().unwrap();
    assert!(!table.is_pairing_outdated());
    assert_rules_hold(&table);

    let seats = table.rounds()[0].boards[0].seats;
    table
        .set_result(0, seats, Some(Outcome::Draw.into()))
        .unwrap();
    assert_eq!(table.pair_again(), Err(Refusal::RoundHasBegun));
    let missing = Err(Refusal::ResultMissing { round: 1, board: 2 });
    assert_eq!(
        (table.pair_next_round(), table.end_early()),
        (missing, missing)
    );
    table.set_result(0, seats, None).unwrap();
    assert_eq!(table.pair_again(), Ok(()));
}

#[test]
fn ending_early_drops_a_round_that_has_not_begun_and_can_be_taken_back() {
    let mut table = Crosstable::new(System::Swiss, 9, None, 1).unwrap();
    table.pair_next_round().unwrap();
    play_round(&mut table, &mut Dice::seed_from_u64(1));
    let standings = table.standings();
    table.pair_next_round().unwrap();
    assert_eq!(table.standings(), standings);
    table.end_early().unwrap();
    assert!(table.is_over() && table.rounds().len() == 1);
    table.reopen();
    assert_eq!(table.pair_next_round(), Ok(()));
}
