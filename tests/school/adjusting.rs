//! Absences, latecomers, swaps, forfeits, teams and undo, over seeded tournaments.

use std::collections::BTreeMap;

use eyvan::rules::{Outcome, Player};
use eyvan::school::pairing::{
    Attendance, Board, BoardResult, Breach, Crosstable, Entrant, Points, Refusal, Round, System,
    Team,
};
use eyvan::storage::ron_text;
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::pairing::{play_round, present};

/// One in six is a forfeit.
pub fn any_result(dice: &mut Dice) -> Option<BoardResult> {
    let kinds = if dice.random_ratio(1, 6) { 3..6 } else { 0..3 };
    BoardResult::TEXTS[dice.random_range(kinds)].1
}

fn last(table: &Crosstable) -> &Round {
    table.rounds().last().unwrap()
}

fn boards(table: &Crosstable) -> BTreeMap<usize, Board> {
    last(table)
        .numbered()
        .map(|(number, board)| (number, *board))
        .collect()
}

fn have_played(rounds: &[Round], mut pair: [Entrant; 2]) -> bool {
    let mut played = rounds
        .iter()
        .flat_map(|round| &round.boards)
        .filter(|board| board.result.and_then(BoardResult::outcome).is_some());
    pair.sort();
    played.any(|board| board.seats.0 == pair || board.seats.0 == [pair[1], pair[0]])
}

#[test]
fn one_absence_among_28_changes_one_board_and_a_latecomer_takes_it_again() {
    for seed in 0..30 {
        let mut dice = Dice::seed_from_u64(seed);
        let mut table = Crosstable::new(System::Swiss, 28, None, seed).unwrap();
        table.pair_next_round().unwrap();
        play_round(&mut table, &mut dice);
        table.pair_next_round().unwrap();
        table
            .set_result(1, boards(&table)[&1].seats, Some(Outcome::Draw.into()))
            .unwrap();
        let mut expected = boards(&table);
        let [absent, waiting] = expected.remove(&5).unwrap().seats.0;
        table.set_attendance(absent, Attendance::Away);
        table.pair_again().unwrap();
        assert_eq!(
            (boards(&table), &last(&table).byes),
            (expected.clone(), &vec![waiting])
        );

        let late = table.add_entrant(None).unwrap();
        table.pair_again().unwrap();
        let mut now = boards(&table);
        let seats = now.remove(&5).unwrap().seats.0;
        assert!(seats.contains(&late) && seats.contains(&waiting) && last(&table).byes.is_empty());
        assert_eq!(
            (now, table.pair_again()),
            (expected, Err(Refusal::RoundHasBegun))
        );
    }
}

#[test]
fn whatever_happens_the_rules_hold_few_boards_change_and_undo_goes_all_the_way_back() {
    let (mut adjusted, mut warned, mut forfeits) = (0, 0, 0);
    for seed in 0..300 {
        let mut dice = Dice::seed_from_u64(seed);
        let system = if seed % 4 == 0 {
            System::RoundRobin
        } else {
            System::Swiss
        };
        let mut table = Crosstable::new(system, dice.random_range(4..=20), None, seed).unwrap();
        let mut states = vec![table.clone()];
        for _ in 0..120 {
            let before = table.clone();
            let anybody = |dice: &mut Dice| before.entrants().choose(dice).unwrap();
            let round = table.rounds().len().saturating_sub(1);
            let done = match dice.random_range(0..20) {
                _ if table.rounds().is_empty() || last(&table).open_board().is_none() => {
                    table.pair_next_round()
                }
                0 => table.add_entrant(None).map(drop),
                1..=2 => {
                    let attendance = *[Attendance::Present, Attendance::Away]
                        .choose(&mut dice)
                        .unwrap();
                    table.set_attendance(anybody(&mut dice), attendance);
                    Ok(())
                }
                3..=4 => {
                    let pair = [anybody(&mut dice), anybody(&mut dice)];
                    table.swap(pair[0], pair[1]).map(|breaches| {
                        assert_eq!(
                            last(&table).board_of(pair[0]).map(|one| one.0),
                            last(&before).board_of(pair[1]).map(|one| one.0)
                        );
                        for (_, board) in pair.iter().filter_map(|&one| last(&table).board_of(one))
                        {
                            let is_rematch = have_played(&table.rounds()[..round], board.seats.0);
                            assert!(
                                system == System::RoundRobin
                                    || is_rematch
                                        == breaches.contains(&Breach::Rematch(board.seats.0))
                            );
                        }
                        warned += breaches.len();
                    })
                }
                5..=9 if table.is_pairing_outdated() => table.pair_again().map(|()| {
                    assert_adjusted(&before, &table);
                    adjusted += 1;
                }),
                _ => {
                    let open = last(&table)
                        .boards
                        .iter()
                        .filter(|board| board.result.is_none());
                    let (seats, result) =
                        (open.choose(&mut dice).unwrap().seats, any_result(&mut dice));
                    forfeits += usize::from(result.unwrap().outcome().is_none());
                    table.set_result(round, seats, result)
                }
            };
            assert!(done.is_ok() || table == before);
            table.check().unwrap();
            assert_points_add_up(&table);
            states.extend((table != before).then(|| table.clone()));
        }
        assert_eq!(
            ron_text::parse::<Crosstable>(&ron_text::write(&table)).unwrap(),
            table
        );
        for earlier in states.iter().rev().skip(1) {
            assert!(table.descends_from(earlier) && !earlier.descends_from(&table));
            table.undo().unwrap();
            assert_eq!(
                (table.rounds(), present(&table), table.standings()),
                (earlier.rounds(), present(earlier), earlier.standings())
            );
        }
        assert_eq!(table.undo(), Err(Refusal::NothingToUndo));
    }
    assert!(
        adjusted > 500 && warned > 100 && forfeits > 500,
        "{adjusted} {warned} {forfeits}"
    );
}

#[track_caller]
fn assert_adjusted(before: &Crosstable, after: &Crosstable) {
    let (old, new, here) = (boards(before), boards(after), present(after));
    let is_whole = |board: &Board| {
        board.result.is_some() || board.seats.0.iter().all(|one| here.contains(one))
    };
    let disturbed = old
        .iter()
        .filter(|(number, board)| is_whole(board) && new.get(number) != Some(board));
    assert!(
        disturbed.count() <= usize::from(!last(before).has_results()),
        "{old:?} {new:?}"
    );
    assert!(
        new.values().all(is_whole) && !after.is_pairing_outdated(),
        "{after:?}"
    );
    let earlier = &after.rounds()[..after.rounds().len() - 1];
    for board in new
        .values()
        .filter(|board| !old.values().any(|other| other.seats == board.seats))
    {
        assert!(!have_played(earlier, board.seats.0));
    }
    for bye in last(after)
        .byes
        .iter()
        .filter(|bye| !last(before).byes.contains(bye))
    {
        assert!(
            after.system() != System::Swiss
                || !earlier.iter().any(|round| round.byes.contains(bye))
        );
    }
}

fn assert_points_add_up(table: &Crosstable) {
    let rounds = table.begun_rounds().iter();
    let given = rounds.map(|round| {
        let decided = round.boards.iter().filter(|board| {
            board
                .result
                .is_some_and(|result| result != BoardResult::Forfeit(None))
        });
        Points::WIN.times(decided.count()) + table.system().bye_points().times(round.byes.len())
    });
    let rows = table.standings();
    assert_eq!(
        rows.iter().map(|row| row.points).sum::<Points>(),
        given.sum()
    );
    assert!(rows[0].games > 0 || rows.iter().all(|row| row.games == 0));
    assert!(rows.is_sorted_by_key(|row| row.rank));
}

#[test]
fn two_whose_game_was_forfeited_may_meet_again_and_its_winner_is_the_last_to_get_a_bye() {
    let mut table = Crosstable::new(System::Swiss, 3, Some(3), 1).unwrap();
    table.pair_next_round().unwrap();
    let seats = last(&table).boards[0].seats;
    table
        .set_result(0, seats, Some(BoardResult::Forfeit(Some(Player::One))))
        .unwrap();
    table.pair_next_round().unwrap();
    assert_eq!(last(&table).byes, [seats[Player::Two]]);
    table.undo().unwrap();
    table.set_attendance(table.rounds()[0].byes[0], Attendance::Left);
    table.pair_next_round().unwrap();
    assert!(
        last(&table)
            .board_of(seats[Player::One])
            .unwrap()
            .1
            .seats
            .0
            .contains(&seats[Player::Two])
    );
}

#[test]
fn classmates_meet_only_where_one_class_is_larger_than_the_rest() {
    for sizes in [
        &[14, 14][..],
        &[15, 14],
        &[17, 12],
        &[9, 10, 11],
        &[128, 128],
    ] {
        let teams = Vec::from_iter(
            sizes
                .iter()
                .enumerate()
                .flat_map(|(team, &size)| vec![Some(Team(team)); size]),
        );
        let least = (2 * sizes.iter().max().unwrap()).saturating_sub(teams.len()) / 2;
        for seed in 0..if teams.len() < 100 { 10 } else { 1 } {
            let mut table = Crosstable::new(System::Swiss, teams.len(), Some(4), seed)
                .unwrap()
                .with_teams(teams.clone());
            while table.pair_next_round().is_ok() {
                let together = last(&table)
                    .boards
                    .iter()
                    .filter(|board| table.team(board.seats.0[0]) == table.team(board.seats.0[1]));
                assert_eq!(together.count(), least, "{sizes:?}");
                play_round(&mut table, &mut Dice::seed_from_u64(seed));
            }
            assert!(table.is_over());
        }
    }
}
