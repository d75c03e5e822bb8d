//! The 3D quality follows the adapter. Every frame here takes 100 ms, which is slow.

use std::{fs, path::Path};

use eyvan::{
    app::{
        base::{GraphicsPower, Preferences},
        platform::graphics::MayStepDown,
    },
    machine::Machine,
    settings::Quality,
    storage::Folders,
};
use tempfile::tempdir;

use crate::{
    headless::{Game, launch},
    script::new_game,
};

fn on_a_gpu(home: &Path, view: &str, best_quality: Quality) -> Game {
    let mut game = launch(home, &["--game", "eyvan", "--view", view]);
    let world = game.screen.app.world_mut();
    world.insert_resource(MayStepDown("a GPU".into()));
    world.resource_mut::<Preferences>().graphics = GraphicsPower {
        is_software: false,
        usual_quality: best_quality,
        best_quality,
    };
    game
}

fn quality_after_some_moves(game: &mut Game) -> Quality {
    let moves = "d4v e5 e4vs a5hs e6 e4 e7 e3 e8 e2 d8 d2";
    game.play(&mut new_game("eyvan"), moves);
    game.screen.get::<Preferences>().quality()
}

#[test]
fn slow_frames_lower_the_usual_quality_once() {
    let home = tempdir().unwrap();
    let mut game = on_a_gpu(home.path(), "3d", Quality::High);
    assert_eq!(quality_after_some_moves(&mut game), Quality::Medium);
    assert!(game.log.contains(&"notice notice-3d-slow".into()));
    let (machine, _) = Machine::load(&Folders::at(home.path().into()));
    assert!(machine.slow_graphics.contains("a GPU"));
}

#[test]
fn neither_the_2d_view_nor_a_chosen_quality_is_stepped_down() {
    for (view, settings) in [("2d", "()"), ("3d", "(quality: High)")] {
        let home = tempdir().unwrap();
        fs::write(home.path().join("settings.ron"), settings).unwrap();
        let mut game = on_a_gpu(home.path(), view, Quality::High);
        assert_eq!(quality_after_some_moves(&mut game), Quality::High);
        assert!(!home.path().join("machine.ron").exists());
    }
}

#[test]
fn a_quality_that_would_draw_wrongly_is_neither_offered_nor_used() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.ron"), "(quality: High)").unwrap();
    let mut game = on_a_gpu(home.path(), "3d", Quality::Low);
    game.press("settings");
    let offered = ["quality-low", "quality-medium", "quality-high"];
    assert_eq!(
        offered.map(|name| game.targets.contains_key(name)),
        [true, false, false]
    );
    let preferences: &Preferences = game.screen.get();
    assert_eq!(preferences.quality(), Quality::Low);
    assert_eq!(preferences.settings.quality, Some(Quality::High));
}
