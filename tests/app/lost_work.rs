//! What a user has done survives a second window, a full disk and any way of quitting.

use std::{
    fs::{self, File},
    path::Path,
    time::{Duration, SystemTime},
};

use bevy::{ecs::entity::Entity, window::WindowCloseRequested};
use eyvan::{
    app::{
        base::{ActiveTheme, Notices, Saves},
        table::Request,
        widgets::Gui,
    },
    players::Roster,
    record::Record,
    rules::Player,
    school::classes::Classes,
    settings::Settings,
    storage::{Folders, disk},
};
use tempfile::tempdir;

use crate::{
    headless::{launch, saved_games},
    script::{EYVAN_GAME, new_game},
    teacher::{in_first_round, stored, with_class},
};

fn folders(home: &Path) -> Folders {
    Folders::at(home.into())
}

#[test]
fn two_windows_keep_each_others_settings() {
    let home = tempdir().unwrap();
    let (mut first, mut second) = (launch(home.path(), &[]), launch(home.path(), &[]));
    first.press("settings theme-night reduced-motion");
    second.press("settings face-to-face");
    first.press("confirm-moves");
    let settings = Settings::load(&folders(home.path())).0;
    assert!(
        settings.reduced_motion
            && settings.face_to_face
            && settings.confirm_moves
            && settings.theme == "night"
    );
}

#[test]
fn every_way_of_leaving_unsaved_moves_asks_first() {
    let home = tempdir().unwrap();
    // A file where the folder should be makes every save fail.
    fs::write(home.path().join("games"), "").unwrap();
    let mut game = launch(home.path(), &["--game", "eyvan"]);
    game.play(&mut new_game("eyvan"), "d4 f6");
    for request in [
        Request::Leave,
        Request::Quit,
        Request::Rematch,
        Request::start(Record::new(new_game("koridor"))),
    ] {
        game.screen.send(request);
        game.catch_up();
        assert_eq!(game.current_screen(), "leave");
        game.press("no");
        assert_eq!(
            (game.current_screen(), game.moves().as_str()),
            ("game", "d4 f6")
        );
    }
    game.press("menu yes");
    assert_eq!(game.current_screen(), "menu");
}

#[test]
fn the_notice_of_a_failed_save_gives_way_to_the_question_on_closing() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("games"), "").unwrap();
    let mut game = launch(home.path(), &["--game", "eyvan"]);
    game.play(&mut new_game("eyvan"), "d4");
    let has_notice = |gui: &Gui| gui.targets().iter().any(|(name, _)| name == "dismiss");
    game.screen.send(Request::Quit);
    game.catch_up();
    assert!(!has_notice(game.screen.get()));
    game.press("no");
    assert!(has_notice(game.screen.get()));
}

#[test]
fn a_failed_save_is_tried_again_without_being_asked() {
    let folder = tempdir().unwrap();
    let (obstacle, home) = (folder.path().join("file"), folder.path().join("file/home"));
    fs::write(&obstacle, "").unwrap();
    let mut game = launch(&home, &[]);
    // Windows takes what lies under a file for missing, which is nothing to warn of.
    while game.targets.contains_key("dismiss") {
        game.press("dismiss");
    }
    game.press("settings coordinates back learn eyvan-goal");
    while let Some(arrow) = game.practice().attempt.arrow() {
        game.screen.send(Request::Play(arrow.mv));
        game.screen.run(30);
    }
    game.paste("d4 f6");
    game.assert_shows("could not be saved");

    fs::remove_file(obstacle).unwrap();
    game.screen.run(700);
    assert!(!Settings::load(&folders(&home)).0.coordinates);
    assert!(
        Roster::load(&folders(&home))
            .0
            .present()
            .progress()
            .is_done("eyvan-goal")
    );
    assert_eq!(saved_games(&home).len(), 1);
    assert!(
        !game.screen.text.contains("could not"),
        "{}",
        game.screen.text
    );
}

/// That is all that Bevy does on macOS for ⌘Q.
#[test]
fn clearing_the_world_without_another_frame_saves_everything() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.paste(r#"[Game "eyvan"] [TimeControl "600+0"] d4 f6 *"#);
    game.press("go-on");
    fs::create_dir(home.path().join("settings.ron")).unwrap();
    game.press("mute");
    fs::remove_dir(home.path().join("settings.ron")).unwrap();
    let left = game.rules().record().clock.unwrap().left;
    assert!(left[Player::One] < Duration::from_secs(600));

    game.screen.app.world_mut().clear_all();
    assert_eq!(
        Record::load(&saved_games(home.path())[0], None)
            .unwrap()
            .clock
            .unwrap()
            .left,
        left
    );
    assert!(Settings::load(&folders(home.path())).0.muted);
}

#[test]
fn a_start_clears_what_a_kill_left_behind() {
    let home = tempdir().unwrap();
    let leftover = home.path().join("games/.a.eyvan.x7Kq2Z");
    fs::create_dir(home.path().join("games")).unwrap();
    File::create(&leftover)
        .unwrap()
        .set_modified(SystemTime::now() - Duration::from_secs(3600))
        .unwrap();
    launch(home.path(), &[])
        .screen
        .run_until("the tidying", |_| !leftover.exists());
}

#[test]
fn each_game_is_offered_as_it_was_last_set_up() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("eyvan computer-2 level-2-2 rules-koridor clocks minutes-less starts-1 start");
    game.press("menu surakarta starts-1 start");

    let mut game = launch(home.path(), &[]);
    game.press("eyvan start");
    let record = game.rules().record();
    assert_eq!(
        record.seats[Player::Two]
            .computer
            .map(|level| level.number()),
        Some(2)
    );
    assert_eq!(
        (
            record.history.game().name(),
            record.clock.unwrap().base.as_secs()
        ),
        ("Koridor", 540)
    );
    game.press("menu surakarta start");
    assert!(game.rules().record().clock.is_none() && game.rules().lone_person().is_none());

    game.press("menu editor rows-less save-rules make-default save menu eyvan");
    game.assert_shows("9×8");
}

#[test]
fn a_new_board_does_not_take_the_place_of_a_deleted_default() {
    for is_deleted_in_the_game in [true, false] {
        let home = tempdir().unwrap();
        let mut game = launch(home.path(), &[]);
        game.press("editor rows-less save-rules make-default save dismiss menu");
        if is_deleted_in_the_game {
            game.press("eyvan delete yes back");
        } else {
            fs::remove_dir_all(home.path().join("rules")).unwrap();
        }
        game.press("editor columns-less save-rules save menu eyvan");
        game.assert_shows("9×9");
        assert_eq!(Settings::load(&folders(home.path())).0.default_rules, None);
    }
}

#[test]
fn a_finished_game_that_could_not_be_saved_survives_an_undo() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("games"), "").unwrap();
    let mut game = launch(home.path(), &["--game", "eyvan"]);
    game.play(&mut new_game("eyvan"), EYVAN_GAME);
    game.press("see-board undo");
    fs::remove_file(home.path().join("games")).unwrap();
    game.press("menu");
    let [path] = &saved_games(home.path())[..] else {
        panic!("there is not one game")
    };
    assert!(Record::load(path, None).unwrap().verdict().is_some());
}

#[test]
fn deleting_rules_leaves_the_other_choices_as_they_are() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("editor rows-less save-rules make-default save menu eyvan computer-2 starts-1 delete yes start");
    assert_eq!(game.rules().lone_person(), Some(Player::One));
}

#[test]
fn the_last_set_up_forgets_rules_whose_file_is_deleted() {
    let home = tempdir().unwrap();
    let rules = home.path().join("rules/kutum.ron");
    fs::create_dir(rules.parent().unwrap()).unwrap();
    fs::write(&rules, "Eyvan()").unwrap();
    fs::write(
        home.path().join("setups.ron"),
        include_str!("../files/samples/setups.ron"),
    )
    .unwrap();
    let last_rules = || {
        drop(launch(home.path(), &[]));
        Roster::load(&folders(home.path()))
            .0
            .present()
            .setups
            .get(eyvan::rules::GameKind::Eyvan)
            .rules
    };
    assert_eq!(last_rules().as_deref(), Some("kutum.ron"));
    fs::remove_file(rules).unwrap();
    assert_eq!(last_rules(), None);
}

#[test]
fn the_editors_work_outlasts_a_quit_that_asks_nothing_and_goes_when_it_is_given_up() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("editor rows-less surakarta tab-position clear-stones c3");
    let position = *game.rules().position();
    game.screen.app.world_mut().clear_all();

    let mut game = launch(home.path(), &[]);
    game.press("editor");
    assert_eq!(*game.rules().position(), position);
    let mut second = launch(home.path(), &[]);
    second.press("editor");
    assert_eq!(
        second.rules().game().rows(),
        9,
        "the first window holds the drafts"
    );
    game.press("undo");
    assert_eq!(game.rules().game().rows(), 8);
    game.screen.send(Request::Quit);
    game.catch_up();
    game.click("yes");
    drop(game);
    assert_eq!(fs::read_dir(home.path().join("drafts")).unwrap().count(), 0);
}

#[test]
fn a_stick_that_leaves_an_empty_folder_is_waited_for_and_nothing_is_written_there() {
    let root = tempdir().unwrap();
    let (home, away) = (root.path().join("stick"), root.path().join("away"));
    let mut game = launch(&home, &["--player", "Ece"]);
    game.press("editor rows-less save-rules make-default save dismiss menu");
    fs::rename(&home, &away).unwrap();
    fs::create_dir(&home).unwrap();
    game.press("read-aloud eyvan starts-1 start");
    game.screen
        .send(Request::Play(game.rules().history().legal_moves()[0]));
    game.catch_up();
    game.assert_shows("this folder has gone");
    game.press("menu yes");
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);

    fs::remove_dir(&home).unwrap();
    fs::rename(&away, &home).unwrap();
    game.screen.run_until("the notices to go", |screen| {
        screen.get::<Notices>().top().is_none()
    });
    game.screen.run(25);
    game.catch_up();
    assert!(Roster::load(&folders(&home)).0.present().helpers.read_aloud);
    assert!(Settings::load(&folders(&home)).0.default_rules.is_some());
    assert_eq!(saved_games(&home).len(), 1);
    assert!(game.targets.contains_key("continue"));
}

#[test]
fn damaged_classes_and_a_damaged_tournament_go_on_from_their_last_good_versions() {
    let home = tempdir().unwrap();
    let mut game = in_first_round(home.path(), 4, "swiss");
    let (tournament, classes) = (stored(home.path()).0, home.path().join("classes.ron"));
    fs::write(&tournament, "").unwrap();
    game.press("board-1-draw");
    game.assert_shows("its last good version has taken its place");
    assert!(stored(home.path()).1.table.rounds()[0].has_results());

    game.press("dismiss back classes class-1 rename-class");
    let damaged = fs::read_to_string(&classes)
        .unwrap()
        .replace("pupils", "pupls");
    fs::write(&classes, &damaged).unwrap();
    game.type_text("class-name", "!");
    game.press("save");
    game.assert_shows("classes.damaged-1.ron");
    let class = Classes::load(&folders(home.path())).0.classes.remove(0);
    assert_eq!((class.name.as_str(), class.pupils.len()), ("5-A!", 4));
    assert_eq!(
        fs::read_to_string(home.path().join("classes.damaged-1.ron")).unwrap(),
        damaged
    );
}

#[test]
fn a_theme_and_default_rules_that_are_damaged_keep_their_last_good_look() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("editor rows-less save-rules make-default save dismiss menu settings theme-night copy-and-edit");
    let board = game.screen.get::<ActiveTheme>().board;
    drop(game);
    for folder in ["rules", "themes"] {
        fs::write(
            &disk::files_in(&home.path().join(folder), &["ron"])[0],
            "(oops",
        )
        .unwrap();
    }
    let mut game = launch(home.path(), &[]);
    game.assert_shows("the last good one stays");
    assert_eq!(game.screen.get::<ActiveTheme>().board, board);
    game.press("dismiss eyvan");
    game.assert_shows("its last good version is used");
    game.press("starts-1 start");
    assert_eq!(game.rules().game().rows(), 8);
}

#[test]
fn each_way_of_ending_is_logged() {
    let home = tempdir().unwrap();
    launch(home.path(), &[]).press("quit");
    launch(home.path(), &[]).screen.send(WindowCloseRequested {
        window: Entity::PLACEHOLDER,
    });
    let mut game = launch(home.path(), &[]);
    game.press("editor rows-less");
    game.screen.send(WindowCloseRequested {
        window: Entity::PLACEHOLDER,
    });
    game.catch_up();
    game.press("no");
    game.screen.app.world_mut().clear_all();
    let log = fs::read_to_string(home.path().join("logs/exits.log")).unwrap();
    let causes = Vec::from_iter(log.lines().map(|line| line.splitn(3, ' ').last().unwrap()));
    assert_eq!(
        causes,
        [
            "the Quit button was pressed",
            "the window was closed",
            "the system ended the program"
        ]
    );
}

#[test]
fn pupils_who_are_deleted_while_the_home_is_away_go_when_it_is_back() {
    let root = tempdir().unwrap();
    let (home, away) = (root.path().join("stick"), root.path().join("away"));
    let mut game = with_class(&home, 20, &[]);
    let pupils = || {
        disk::files_in(&home.join("players"), &["ron"])
            .iter()
            .filter(|file| !file.ends_with("guest.ron"))
            .count()
    };
    assert_eq!(pupils(), 20);
    fs::rename(&home, &away).unwrap();
    game.press("delete-class delete-pupils-too yes");
    game.screen.run_until("the failure", |screen| {
        screen.get::<Saves>().fault().is_some()
            && screen.text.contains("Your files cannot be reached")
    });
    fs::rename(&away, &home).unwrap();
    game.screen.run_until("the deleting", |screen| {
        pupils() == 0 && screen.get::<Notices>().top().is_none()
    });
}
