//! A class through a term, without a window: its pupils, its work, its bin and its finals.

use std::fs;

use eyvan::{
    app::base::{Notices, Players},
    rules::Player,
    school::classes::Classes,
    storage::Folders,
};
use tempfile::tempdir;

use crate::{
    headless::{Game, launch},
    lessons::solve,
    script::new_game,
    teacher::{in_first_round, stored, with_class},
};

impl Game {
    fn wait_for_background(&mut self) {
        self.screen
            .run_until("the work", |screen| screen.get::<Notices>().top().is_none());
        self.catch_up();
    }
}

#[test]
fn a_pupil_is_renamed_moved_and_erased_from_the_table_and_a_class_comes_back_from_the_bin() {
    let home = tempdir().unwrap();
    let classes = || Classes::load(&Folders::at(home.path().into())).0.classes;
    let mut game = in_first_round(home.path(), 4, "swiss");
    game.press("board-1-draw board-2-draw back classes new-class");
    game.paste("Nur Al");
    game.press("add-them back class-1 pupil-2 rename-pupil");
    game.type_text("pupil-name", "oğlu");
    game.press("save");
    game.assert_shows("Mehmet Yılmazoğlu");
    game.press("pupil-2 move-pupil class-2 pupil-2 erase-pupil erase-sure yes");
    game.wait_for_background();
    assert_eq!(
        Vec::from_iter(classes().iter().map(|class| class.pupils.len())),
        [3, 2]
    );
    for file in walkdir::WalkDir::new(home.path()).into_iter().flatten() {
        assert!(
            !fs::read_to_string(file.path())
                .unwrap_or_default()
                .contains("Işıl"),
            "{file:?}"
        );
    }
    game.press("back tournaments open-1 standings");
    game.assert_shows("Mehmet Yılmazoğlu");
    assert!(!game.screen.text.contains("Işıl"));

    let before = classes().remove(1);
    game.press("back back classes class-2 delete-class delete-pupils-too yes keeping");
    game.wait_for_target("put-back-1");
    assert_eq!(
        (classes().len(), game.screen.get::<Players>().sorted().len()),
        (1, 2)
    );
    game.click_for("put-back-1", "notice notice-merged");
    game.press("classes class-2");
    game.assert_shows("Mehmet Yılmazoğlu");
    assert_eq!(classes()[1], before);
}

#[test]
fn a_player_is_chosen_by_class_and_namesakes_are_told_apart() {
    let home = tempdir().unwrap();
    let mut game = with_class(home.path(), 4, &[]);
    game.press("back back players");
    assert!(!game.screen.text.contains("Ayşe"));
    game.press("class-1");
    game.assert_shows("Ayşe Yılmaz (2)");
    game.press("player-2");
    let class = Classes::load(&Folders::at(home.path().into()))
        .0
        .classes
        .remove(0);
    assert_eq!(game.screen.get::<Players>().present_id(), class.pupils[3]);
}

#[test]
fn set_work_leads_from_a_lesson_to_a_puzzle_and_an_animal_and_the_table_shows_the_help() {
    let home = tempdir().unwrap();
    let mut game = with_class(home.path(), 3, &[]);
    game.press("work choose-work surakarta animal-2 back");
    // What was chosen is still there after a step back.
    game.press("choose-work surakarta lesson-2 eyvan");
    game.type_text("puzzle-number", "3");
    game.press("add-puzzle set-work back pupil-2 play-as-pupil");
    game.assert_shows("From your teacher: Surakarta");
    game.click_for("next-step", "screen exercise");
    game.follow_highlights_to("next");
    game.press("next");
    assert_eq!(game.practice().exercise.id, "eyvan-puzzle-3");
    game.press("hint");
    solve(&mut game);
    game.press("next");
    assert_eq!(game.rules().animal().unwrap().1.number(), 2);
    game.press("resign yes see-board menu");
    assert!(!game.screen.text.contains("From your teacher"));
    game.press("teacher class-1 work");
    for text in ["3 of 3 done", "0 of 3 done", "no help", "1 hint", "lost"] {
        game.assert_shows(text);
    }
}

#[test]
fn two_classes_meet_with_a_warned_swap_and_a_board_on_screen_shows_the_countdown_and_no_rating() {
    let home = tempdir().unwrap();
    let mut game = with_class(home.path(), 3, &[]);
    game.press("back new-class");
    game.paste("Ece Su\nCan Ak\nAli Er");
    game.press("add-them new-tournament class-1 swiss start pair-round");
    let table = || stored(home.path()).1.table;
    let boards = table().rounds()[0].boards.clone();
    let [mover, opponent] = boards[0].seats.0;
    let other = boards[1]
        .seats
        .0
        .into_iter()
        .find(|&one| table().team(one) == table().team(opponent))
        .unwrap();
    game.press(&format!("board-1-more swap-1 with-{other}"));
    game.assert_shows("are classmates");
    game.press("yes");
    assert_eq!(table().rounds()[0].board_of(mover).unwrap().0, 2);

    game.press("board-3-more nobody-came board-2-draw start-countdown board-1-screen");
    let with_countdown = game.screen.text.lines().filter(|line| *line == ":").count();
    game.play(&mut new_game("eyvan"), "d4 f6");
    game.press("resign yes");
    game.wait_for_target("back-to-round");
    assert!(
        with_countdown == 1 && !game.screen.text.to_lowercase().contains("rating"),
        "{}",
        game.screen.text
    );
    game.press("back-to-round standings");
    game.assert_shows(". 5-A (points: ");
    game.assert_shows("Level with");
    assert_eq!(
        table().standings()[0].entrant,
        table().rounds()[0].boards[0].seats[Player::Two]
    );
}

#[test]
fn a_knockout_is_seeded_from_ratings_in_both_languages_in_a_small_window() {
    for language in ["tr", "en"] {
        let home = tempdir().unwrap();
        let mut game = with_class(home.path(), 3, &["--lang", language]);
        game.resize(800.0, 600.0);
        game.press("new-tournament start pair-round board-1-win-2");
        let first = stored(home.path()).1;
        drop(game);

        let mut game = launch(home.path(), &["--lang", language]);
        game.resize(800.0, 600.0);
        game.press("teacher class-1 new-tournament knockout best-of-2 start bracket back");
        let [loser, winner] = first.table.rounds()[0].boards[0]
            .seats
            .0
            .map(|one| first.players()[one.index()].clone());
        let seeds = stored(home.path()).1.players().to_vec();
        assert_eq!([&seeds[0], &seeds[2]], [&winner, &loser]);
        for _ in 0..6 {
            game.press("pair-round board-1-draw");
        }
        game.press("bracket");
        assert!(
            game.save_through("print", &home.path().join("out"))
                .starts_with(b"%PDF")
        );
        game.press("back history undo-change back board-1-win-1 podium letterhead");
        game.type_text("school-name", "Çınar İlkokulu");
        game.press("save");
        assert_eq!(
            Classes::load(&Folders::at(home.path().into()))
                .0
                .letterhead
                .unwrap()
                .school,
            "Çınar İlkokulu"
        );
        assert_eq!(
            stored(home.path())
                .1
                .table
                .bracket()
                .unwrap()
                .champion()
                .unwrap()
                .index(),
            1
        );
    }
}
