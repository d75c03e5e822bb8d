//! What a user has done survives a second window, a full disk and any way of quitting.

use std::{
    fs::{self, File},
    path::Path,
    time::{Duration, SystemTime},
};

use eyvan::{
    app::table::Request, players::Roster, record::Record, rules::Player, settings::Settings,
    storage::Folders,
};
use tempfile::tempdir;

use crate::{
    headless::{launch, saved_games},
    script::{EYVAN_GAME, new_game},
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
fn a_failed_save_is_tried_again_without_being_asked() {
    let folder = tempdir().unwrap();
    let (obstacle, home) = (folder.path().join("file"), folder.path().join("file/home"));
    fs::write(&obstacle, "").unwrap();
    let mut game = launch(&home, &[]);
    game.press("dismiss dismiss dismiss settings coordinates back learn eyvan-goal");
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
