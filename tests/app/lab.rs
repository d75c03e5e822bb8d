//! Many computers on one shared folder.

use std::{sync::Barrier, thread};

use eyvan::{
    app::school::OpenTournament,
    players::Roster,
    rules::{GameKind, Outcome},
    storage::{Folders, shared_folder},
};
use tempfile::tempdir;

use crate::{
    headless::launch,
    teacher::{in_first_round, results},
};

const COMPUTERS: usize = 15;

#[test]
fn fifteen_programs_at_once_lose_no_result_and_no_lesson() {
    let (teacher, network) = (tempdir().unwrap(), tempdir().unwrap());
    let mut game = in_first_round(teacher.path(), 2 * COMPUTERS, "swiss");
    game.resize(1280.0, 1200.0);
    game.press("back back settings");
    game.answer_save("choose-shared-folder", network.path());
    game.wait_for_target("yes");
    game.click_for("yes", "notice notice-start-again");
    drop(game);

    let (folder, start) = (network.path().join("Eyvan"), Barrier::new(COMPUTERS));
    let work = |number: usize| {
        let home = tempdir().unwrap();
        shared_folder::choose(Some(&folder), &Folders::at(home.path().into())).unwrap();
        let mut game = launch(home.path(), &[]);
        game.resize(1920.0, 1200.0);
        start.wait();
        game.press(&format!("players class-1 player-{number}"));
        game.do_lesson("eyvan-step");
        game.press("teacher tournaments open-1");
        // Targets are told only of a still picture, and the others keep changing this one.
        let tap = format!("board-{number}-draw");
        game.wait_for_target(&tap);
        // A tap that comes just after another program's change is not taken.
        while game.screen.get::<OpenTournament>().table.rounds()[0].boards[number - 1]
            .result
            .is_none()
        {
            game.press(&tap);
        }
    };
    thread::scope(|scope| (1..=COMPUTERS).for_each(|number| _ = scope.spawn(move || work(number))));

    assert_eq!(results(teacher.path(), 0), [Some(Outcome::Draw); COMPUTERS]);
    let mut roster = Roster::unread(&Folders::at(teacher.path().into()));
    assert_eq!(roster.reload_all(), []);
    let pupils = Vec::from_iter(
        roster
            .sorted()
            .into_iter()
            .map(|id| roster.get(id).unwrap().progress()),
    );
    assert_eq!(
        pupils
            .iter()
            .filter(|pupil| pupil.is_done("eyvan-step"))
            .count(),
        COMPUTERS
    );
    assert_eq!(
        Vec::from_iter(
            pupils
                .iter()
                .map(|pupil| pupil.career(GameKind::Eyvan).tally.draws)
        ),
        [1; 2 * COMPUTERS]
    );
}
