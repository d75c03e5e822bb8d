//! Knockouts of every size and length of tie.

use std::collections::HashMap;

use eyvan::players::Name;
use eyvan::rules::{Outcome, Player};
use eyvan::rules_file;
use eyvan::school::pairing::{
    Attendance, BoardResult, Crosstable, Entrant, Points, Refusal, System, TIE_LENGTHS,
};
use eyvan::school::tournaments::Tournament;
use eyvan::text::Language;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Dice;

use crate::adjusting::any_result;

fn knockout(players: usize, games: usize) -> Crosstable {
    Crosstable::new(System::Knockout, players, None, 1)
        .unwrap()
        .with_tie_length(games)
        .unwrap()
}

/// Enters one result at every board of the next round. Returns who started at the first.
fn play(
    table: &mut Crosstable,
    mut result: impl FnMut([Entrant; 2]) -> Option<BoardResult>,
) -> Entrant {
    table.pair_next_round().unwrap();
    let round = table.present_round().unwrap();
    let boards = table.rounds()[round].boards.clone();
    for board in &boards {
        table
            .set_result(round, board.seats, result(board.seats.0))
            .unwrap();
    }
    table.check().unwrap();
    boards[0].seats[Player::One]
}

#[test]
fn everybody_but_the_champion_loses_one_tie_and_no_game_is_played_in_vain() {
    let mut deciders = 0;
    for (players, length) in (2..=40)
        .chain([256])
        .flat_map(|players| TIE_LENGTHS.map(|length| (players, length)))
    {
        let (mut table, mut dice) = (
            knockout(players, length),
            Dice::seed_from_u64(players as u64),
        );
        // By the better seed and the other: the first one's lead in half points, and the games.
        let (mut ties, mut out) = (HashMap::<[Entrant; 2], (i32, usize)>::new(), Vec::new());
        while !table.is_over() {
            play(&mut table, |seats| {
                assert!(!seats.iter().any(|one| out.contains(one)));
                let (result, pair) = (
                    any_result(&mut dice),
                    [seats[0].min(seats[1]), seats[0].max(seats[1])],
                );
                let [one, two] =
                    Player::BOTH.map(|seat| (2.0 * result.unwrap().points(seat).as_f64()) as i32);
                let (lead, games) = ties.entry(pair).or_default();
                assert_eq!(
                    seats[0],
                    pair[usize::from(*games % 2 == 1 || *games == length)]
                );
                *lead += if seats == pair { one - two } else { two - one };
                *games += 1;
                if *games > length {
                    out.push(seats[usize::from(one == 2)]);
                    deciders += 1;
                } else if lead.unsigned_abs() as usize > 2 * (length - *games) {
                    out.push(pair[usize::from(*lead > 0)]);
                }
                result
            });
        }
        let (champion, standings) = (
            table.bracket().unwrap().champion().unwrap(),
            table.standings(),
        );
        assert!(out.len() == players - 1 && !out.contains(&champion));
        assert_eq!(
            (
                standings[0].entrant,
                standings[1].entrant,
                standings[1].rank
            ),
            (champion, out[players - 2], 2)
        );
        assert_eq!(table.pair_next_round(), Err(Refusal::IsOver));
    }
    assert!(deciders > 300);
}

#[test]
fn the_best_seeds_have_the_byes_and_meet_last() {
    for players in 2..=40 {
        let mut table = knockout(players, 1);
        while !table.is_over() {
            play(&mut table, |_| Some(Outcome::Win(Player::One).into()));
        }
        let mut byes = Vec::from_iter(table.rounds()[0].byes.iter().map(|bye| bye.index()));
        byes.sort();
        assert_eq!(
            byes,
            Vec::from_iter(0..players.next_power_of_two() - players)
        );
        for row in table.standings() {
            assert_eq!(
                row.rank,
                row.entrant
                    .index()
                    .checked_ilog2()
                    .map_or(1, |stage| (1 << stage) + 1)
            );
        }
    }
}

#[test]
fn a_match_of_draws_ends_with_a_decider_that_the_starter_has_to_win() {
    let mut table = knockout(2, 2);
    let starters = [(); 3].map(|()| play(&mut table, |_| Some(Outcome::Draw.into())).index());
    let tie = table.bracket().unwrap().stages[0][0].clone();
    assert_eq!(
        (starters, tie.winner, tie.points),
        ([0, 1, 1], Some(Entrant::at(0)), [Points::DRAW.times(3); 2])
    );
}

#[test]
fn a_result_that_later_games_follow_from_changes_only_after_an_undo() {
    let mut table = knockout(5, 1);
    table.set_attendance(Entrant::at(1), Attendance::Away);
    table.pair_next_round().unwrap();
    table.swap(Entrant::at(0), Entrant::at(3)).unwrap();
    let seats = Vec::from_iter(table.rounds()[0].boards.iter().map(|board| board.seats));
    assert_eq!(
        Vec::from_iter(seats.iter().map(|seats| seats.0.map(Entrant::index))),
        [[3, 4], [0, 2]]
    );
    let [won, lost] = Player::BOTH.map(|seat| Some(Outcome::Win(seat).into()));
    seats
        .iter()
        .for_each(|&seats| table.set_result(0, seats, won).unwrap());
    table.pair_next_round().unwrap();
    assert_eq!(
        table.set_result(0, seats[0], lost),
        Err(Refusal::BracketIsSet)
    );
    assert_eq!(table.add_entrant(None), Err(Refusal::BracketIsSet));
    table.undo().unwrap();
    table.set_result(0, seats[0], lost).unwrap();
    assert_eq!(play(&mut table, |_| lost), Entrant::at(0));
    assert_eq!(table.bracket().unwrap().champion(), Some(Entrant::at(4)));
}

#[test]
fn whoever_has_left_forfeits_and_an_early_end_has_no_first_place() {
    let mut table = knockout(4, 1);
    play(&mut table, |_| Some(Outcome::Win(Player::One).into()));
    table.end_early().unwrap();
    assert_eq!(
        Vec::from_iter(table.standings().iter().map(|row| row.rank)),
        [2, 2, 3, 3]
    );
    table.reopen();
    table.set_attendance(Entrant::at(0), Attendance::Left);
    table.pair_next_round().unwrap();
    assert!(table.is_over() && table.standings()[0].entrant == Entrant::at(1));
}

#[test]
fn a_finalist_keeps_her_number_among_namesakes_and_a_cut_through_a_shared_place_is_named() {
    let (name, rules) = (
        |text| Name::new(text).unwrap(),
        rules_file::load("eyvan").unwrap(),
    );
    let players = ["Ayşe", "Can", "Efe", "Ayşe"].map(|text| name(text).into());
    let mut first = Tournament::new(name("Cup"), &rules, players.into(), knockout(4, 1));
    play(&mut first.table, |_| Some(Outcome::Win(Player::Two).into()));
    let texts = Language::English.texts();
    assert_eq!(first.level_with_finalists(2, texts), None);
    assert!(
        first
            .level_with_finalists(3, texts)
            .unwrap()
            .contains("stay out: Can.")
    );
    let second = Tournament::new(name("Final"), &rules, first.seeds(), knockout(4, 1));
    assert_eq!(second.labels(), ["Efe", "Ayşe (2)", "Ayşe", "Can"]);
}
