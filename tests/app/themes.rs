//! Changing and sharing themes in the window, and whose theme is shown.

use std::{fs, path::Path};

use bevy::prelude::Messages;
use bevy_egui::egui::Event;
use clap::Parser;
use eyvan::{
    app::{
        base::Preferences,
        launch::{Launch, Options},
        platform::{DesktopRequest, Incoming},
        widgets::Gui,
    },
    settings::Quality,
    storage::{Folders, disk},
    theme::{Place, Rgb, Theme},
};
use tempfile::tempdir;

use crate::{
    headless::{Game, launch},
    script::Screen,
};

const RED: Rgb = Rgb([255, 0, 0]);

fn theme(game: &Game) -> &Theme {
    &game.screen.get::<Gui>().theme
}

fn write_picture(path: &Path) {
    let picture = image::RgbImage::from_pixel(6, 4, image::Rgb([0, 200, 0]));
    picture.save(path).unwrap();
}

/// A red board with a picture of a horse.
fn write_pack(folder: &Path) {
    fs::create_dir_all(folder).unwrap();
    let text = r##"Theme(board: "#f00", images: (horse: "at.png"))"##;
    fs::write(folder.join("theme.ron"), text).unwrap();
    write_picture(&folder.join("at.png"));
}

#[track_caller]
fn assert_shows_the_pack(game: &Game) {
    let theme = theme(game);
    assert_eq!((theme.board, theme.images.horse.is_some()), (RED, true));
}

/// Presses a button that opens a file dialog, and answers that.
fn choose_file(game: &mut Game, button: &str, file: &Path) {
    game.click(button);
    let world = game.screen.app.world_mut();
    let request = world
        .resource_mut::<Messages<DesktopRequest>>()
        .drain()
        .last();
    let Some(DesktopRequest::ChooseFile(dialog)) = request else {
        panic!("{button} opens no dialog")
    };
    (dialog.answer)(world, file.into());
    game.screen.run(10);
    game.catch_up();
}

fn type_code(game: &mut Game, code: &str) {
    game.press("colour-code");
    game.screen.key("ctrl+A");
    game.screen.frame(vec![Event::Text(code.into())]);
    game.catch_up();
}

#[test]
fn a_drag_is_written_when_it_ends_to_one_copy_of_a_built_in_theme() {
    for (is_finger, language) in [(false, "en"), (true, "tr")] {
        let home = tempdir().unwrap();
        let files = || disk::files_in(&home.path().join("themes"), &["ron"]);
        let mut game = launch(home.path(), &["--lang", language]);
        game.screen.is_finger = is_finger;
        game.resize(800.0, 600.0);
        game.press("settings change-theme tab-pictures tab-place tab-colours colour-second");
        let (before, [x, y]) = (theme(&game).players, game.at("lightness"));
        game.screen.point([x, y]);
        game.screen.button(true);
        for step in 1..=10 {
            game.screen.point([x + 30 * step, y]);
        }
        game.assert_shows("#ffffff");
        assert!(files().is_empty());
        game.screen.button(false);
        game.catch_up();
        assert_eq!(theme(&game).players, [before[0], Rgb::WHITE]);

        game.press("tab-place place-lamplit");
        assert_eq!(files().len(), 1);
        let again = launch(home.path(), &[]);
        assert_eq!(theme(&again).players[1], Rgb::WHITE);
        assert_eq!(theme(&again).style.place, Place::Lamplit);
    }
}

#[test]
fn keys_change_a_colour_and_what_was_typed_into_the_file_is_kept() {
    let home = tempdir().unwrap();
    let file = home.path().join("themes/mine.ron");
    fs::create_dir(home.path().join("themes")).unwrap();
    let text = |board| format!("Theme(\n    // Mine!\n    board: \"{board}\",\n)");
    fs::write(&file, text("#123456")).unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("settings theme-mine change-theme");
    type_code(&mut game, "f00");
    assert_eq!(fs::read_to_string(&file).unwrap(), text("#123456"));
    type_code(&mut game, "FF0000");
    assert_eq!(fs::read_to_string(&file).unwrap(), text("#ff0000"));

    // Back, three tabs, eight colours and two sliders come before the lightness.
    game.screen.key("Enter");
    for key in ["Tab"; 15].into_iter().chain(["Left", "Left", "Right"]) {
        game.screen.key(key);
    }
    game.catch_up();
    assert_eq!(theme(&game).board, Rgb([242, 0, 0]));
}

#[test]
fn a_picture_is_chosen_and_removed_and_a_file_that_is_none_changes_nothing() {
    let (home, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    let file = elsewhere.path().join("kedi.png");
    let mut game = launch(home.path(), &[]);
    game.press("settings change-theme tab-pictures");
    fs::write(&file, "no picture").unwrap();
    choose_file(&mut game, "image-second-castle", &file);
    game.assert_shows("kedi.png");
    assert!(!home.path().join("themes").exists());

    write_picture(&file);
    choose_file(&mut game, "image-second-castle", &file);
    assert!(!game.targets.contains_key("dismiss"));
    drop((game, elsewhere));
    let mut game = launch(home.path(), &[]);
    let castles = |game: &Game| theme(game).images.castles.each_ref().map(Option::is_some);
    assert_eq!(castles(&game), [false, true]);
    game.press("settings change-theme tab-pictures image-second-castle-remove");
    assert_eq!(castles(&game), [false; 2]);
}

#[test]
fn an_exported_theme_is_opened_dropped_or_named_in_another_home() {
    let (home, stick) = (tempdir().unwrap(), tempdir().unwrap());
    let (folder, zip) = (home.path().join("themes/red"), stick.path().join("red.zip"));
    write_pack(&folder);
    let mut game = launch(home.path(), &[]);
    game.press("settings theme-red");
    choose_file(&mut game, "export-theme", &zip.with_extension(""));

    let ways: [&dyn Fn(&Path) -> Game; 4] = [
        &|friend| launch(friend, &[zip.to_str().unwrap()]),
        &|friend| launch(friend, &[folder.to_str().unwrap()]),
        &|friend| {
            let mut game = launch(friend, &[]);
            game.press("settings");
            choose_file(&mut game, "open-theme", &zip);
            assert!(game.targets.contains_key("theme-red"));
            game.press("delete-theme");
            assert!(!game.screen.text.contains("is the base"));
            game.press("no");
            game
        },
        &|friend| {
            let mut game = launch(friend, &["--game", "eyvan"]);
            game.receive(Incoming::File(folder.join("theme.ron")));
            game
        },
    ];
    let friends = ways.map(|take| {
        let friend = tempdir().unwrap();
        assert_shows_the_pack(&take(friend.path()));
        friend
    });
    drop((game, home, stick));
    for friend in friends {
        assert_shows_the_pack(&launch(friend.path(), &[]));
    }
}

#[test]
fn what_is_no_pack_is_explained_and_not_kept() {
    let (home, stick) = (tempdir().unwrap(), tempdir().unwrap());
    let zip = stick.path().join("bad.zip");
    fs::write(&zip, "no zip").unwrap();
    let mut game = launch(home.path(), &[]);
    for (path, cause) in [(&*zip, "not a zip"), (stick.path(), "no theme.ron")] {
        game.receive(Incoming::File(path.into()));
        game.assert_shows(cause);
    }
    assert!(!home.path().join("themes").exists());

    let options = Options::parse_from(["eyvan", "--lang", "en", zip.to_str().unwrap()]);
    let refusal = Launch::new(options, Folders::at(home.path().into())).err();
    assert!(refusal.unwrap().contains("not a zip"));
}

#[test]
fn a_pack_in_the_themes_folder_is_listed_followed_and_deleted() {
    let home = tempdir().unwrap();
    let folder = home.path().join("themes/red");
    fs::create_dir(home.path().join("themes")).unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("settings");
    write_pack(&folder);
    game.wait("at theme-red");
    game.press("theme-red");
    assert_shows_the_pack(&game);

    fs::remove_file(folder.join("at.png")).unwrap();
    game.wait("notice notice-theme-missing");
    game.catch_up();
    game.assert_shows("at.png");
    assert_eq!(theme(&game).board, RED);
    launch(home.path(), &[]).assert_shows("at.png");
    write_picture(&folder.join("at.png"));
    game.wait("gone dismiss");
    assert_shows_the_pack(&game);

    game.catch_up();
    game.press("delete-theme yes");
    assert!(!folder.exists());
    assert_eq!(theme(&game).name, "Wood");
}

#[test]
fn the_theme_changes_with_the_player_unless_the_command_line_names_one() {
    let home = tempdir().unwrap();
    let place = |game: &Game| theme(game).style.place;
    launch(home.path(), &[]).press("settings theme-iznik");
    let mut game = launch(home.path(), &["--player", "Ayşe"]);
    assert_eq!(place(&game), Place::Tiled);
    game.press("settings theme-night back players guest");
    assert_eq!(place(&game), Place::Tiled);
    game.press("players player-1");
    assert_eq!(place(&game), Place::Lamplit);
    drop(game);

    let mut game = launch(home.path(), &["--theme", "contrast"]);
    game.press("players guest players player-1");
    assert_eq!(place(&game), Place::Bare);
    drop(game);
    assert_eq!(place(&launch(home.path(), &[])), Place::Lamplit);
}

#[test]
fn a_quality_on_the_command_line_holds_until_another_is_chosen() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--quality", "high"]);
    let qualities = |game: &Game| {
        let preferences: &Preferences = game.screen.get();
        (preferences.quality(), preferences.settings.quality)
    };
    assert_eq!(qualities(&game), (Quality::High, None));
    game.press("settings quality-medium");
    assert_eq!(qualities(&game), (Quality::Medium, Some(Quality::Medium)));
}

#[test]
fn darkening_the_menus_keeps_the_hall_and_a_legible_accent() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("settings change-theme colour-menu");
    type_code(&mut game, "281d05");
    let (menu, is_in_place) = (&theme(&game).menu, theme(&game).menu_in_place);
    assert_eq!((menu.panel, is_in_place), (Rgb([0x28, 0x1d, 0x05]), true));
    assert!(menu.accent.contrast(menu.panel) >= 4.5);
}
