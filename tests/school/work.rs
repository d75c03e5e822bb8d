//! What reaches a pupil's log from the teacher: set work, and games on wood.

use eyvan::learn::exercises;
use eyvan::players::learning_path::{LearningPath, Step};
use eyvan::players::{Assignment, Cost, Event, Stumble};
use eyvan::rules::{GameKind, Outcome, Player};
use eyvan::school::classes::hand_out;
use eyvan::school::pairing::BoardResult;
use eyvan::school::tournaments::Tournament;

use crate::support::Home;

#[test]
fn set_work_is_the_next_step_counts_from_when_it_was_set_and_outlasts_an_addition() {
    let (home, class) = Home::with_class(&["Ece Su"]);
    let (mut roster, id) = (home.roster(), class.pupils[0]);
    let ids = ["surakarta-small-loop", "eyvan-puzzle-3", "eyvan-jump"];
    let [lesson, puzzle, _] = ids.map(|id| exercises().iter().find(|one| one.id == id).unwrap());
    let work = ids.map(|id| Assignment::Exercise(id.into()));
    let steps = [
        (Some(Event::Solved(lesson.into())), 0, "surakarta-step"),
        (None, 2, ids[0]),
        (Some(Event::Solved(lesson.into())), 2, ids[1]),
        (
            Some(Event::Stumbled(puzzle.into(), Stumble::Hint, Cost::Free)),
            2,
            ids[1],
        ),
        (Some(Event::Solved(puzzle.into())), 3, ids[2]),
        (
            Some(Event::Stumbled(puzzle.into(), Stumble::Hint, Cost::Free)),
            3,
            ids[2],
        ),
    ];
    for (event, count, expected) in steps {
        event
            .into_iter()
            .for_each(|event| roster.add_fact(id, event));
        hand_out(&work[..count], &[id], &mut roster);
        let next = LearningPath::followed_by(roster.get(id).unwrap()).next_step();
        assert!(
            matches!(next, Step::Exercise(exercise) if exercise.id == expected),
            "{expected}"
        );
    }
    roster.save().unwrap();
    let roster = home.roster();
    let efforts = roster.get(id).unwrap().progress().work().iter();
    assert_eq!(
        Vec::from_iter(efforts.map(|one| (one.done_at.is_some(), one.hints))),
        [(true, 0), (true, 1), (false, 0)]
    );
}

#[test]
fn a_game_on_wood_counts_once_follows_corrections_and_a_forfeit_counts_for_nobody() {
    let (home, class) = Home::with_class(&["Ece Su", "Can Ak"]);
    let path = home.tournament(&class.pupils);
    let seats = Tournament::load(&path).unwrap().table.rounds()[0].boards[0].seats;
    let starter = class.pupils[seats[Player::One].index()];
    let tally = || {
        let roster = home.roster();
        let career = roster
            .get(starter)
            .unwrap()
            .progress()
            .career(GameKind::Eyvan);
        [
            career.tally.wins,
            career.tally.losses,
            career.skill.has_moved().into(),
        ]
    };
    let elsewhere = home.copy();
    for home in [&home, &elsewhere] {
        home.enter(0, Some(Outcome::Win(Player::One)));
    }
    home.merge(&elsewhere.backup());
    assert_eq!(tally(), [1, 0, 1]);
    home.enter(0, Some(Outcome::Win(Player::Two)));
    assert_eq!(tally(), [0, 1, 1]);

    for (undoes, expected) in [(true, [1, 0, 1]), (false, [0; 3])] {
        let change = |cup: &mut Tournament| match undoes {
            true => cup.undo().map(drop),
            false => cup
                .table
                .set_result(0, seats, Some(BoardResult::Forfeit(Some(Player::One)))),
        };
        let mut roster = home.roster();
        Tournament::update(&path, |cup| cup.change_for(&mut roster, change)).unwrap();
        roster.save().unwrap();
        assert_eq!(tally(), expected);
    }
}
