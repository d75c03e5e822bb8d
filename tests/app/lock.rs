//! The PIN, against a child who presses everything.

use std::{fs, time::Duration};

use bevy::time::TimeUpdateStrategy;
use bevy_egui::egui::Event;
use eyvan::app::{base::Players, lock::OPEN_FOR};
use tempfile::tempdir;

use crate::{
    headless::{Game, launch},
    script::Screen,
    teacher::{in_first_round, results, stored},
};

impl Game {
    fn enter_pin(&mut self, digits: &str) {
        digits
            .chars()
            .for_each(|digit| self.press(&format!("digit-{digit}")));
        self.press("enter-pin");
    }

    pub fn set_pin(&mut self) {
        self.press("set-pin");
        self.enter_pin("2304");
        self.enter_pin("2304");
    }

    fn wait_for(&mut self, time: Duration) {
        let usual = self
            .screen
            .app
            .world_mut()
            .remove_resource::<TimeUpdateStrategy>()
            .unwrap();
        self.screen
            .app
            .insert_resource(TimeUpdateStrategy::ManualDuration(time));
        self.screen.run(1);
        self.screen.app.insert_resource(usual);
        self.catch_up();
    }
}

#[test]
fn no_button_of_a_locked_round_changes_it_and_the_room_can_still_read_it() {
    let home = tempdir().unwrap();
    let mut game = in_first_round(home.path(), 7, "swiss");
    game.screen.is_finger = true;
    game.press("board-1-win-1 back keeping");
    game.set_pin();
    game.press("tournaments open-1 lock");
    let before = stored(home.path()).1;
    let mut names = Vec::from_iter(game.targets.keys().cloned());
    names.retain(|name| !["back", "standings"].contains(&name.as_str()));
    assert!(names.len() > 18, "{names:?}");
    for name in names {
        game.press(&name);
        assert_eq!(game.current_screen(), "pin", "{name}");
        game.press("cancel");
    }
    game.assert_shows("Ayşe Yılmaz");
    game.press("standings play-final cancel back");
    assert_eq!(
        (game.current_screen(), stored(home.path()).1),
        ("round", before)
    );

    // The tap that asked for the PIN may have been a child's, so it is not made.
    game.press("board-2-draw");
    game.enter_pin("2304");
    game.press("board-3-draw");
    assert_eq!(
        Vec::from_iter(results(home.path(), 0).iter().map(Option::is_some)),
        [true, false, true]
    );
    game.press("board-2-screen e4 d4 back-to-round board-2-draw cancel back");
    assert_eq!(
        (game.current_screen(), results(home.path(), 0)[1]),
        ("menu", None)
    );
    let tournament = stored(home.path()).1;
    let pupil = &tournament.players()[tournament.table.rounds()[0].boards[1].seats.0[0].index()];
    let world = game.screen.app.world_mut();
    world
        .resource_mut::<Players>()
        .choose(pupil.profile.unwrap());
    game.press("settings back continue");
    assert_eq!(game.current_screen(), "pin");
    game.enter_pin("2304");
    game.press("continue");
    assert_eq!(
        (game.current_screen(), game.rules().history().cursor()),
        ("game", 1)
    );
}

#[test]
fn a_parents_pin_guards_deleting_and_renaming_shuts_by_itself_and_is_reset_by_deleting_its_file() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--player", "Ece"]);
    game.press("keeping set-pin");
    game.enter_pin("1111");
    game.enter_pin("1112");
    game.assert_shows("not the same");
    game.press("cancel");
    game.set_pin();
    game.wait_for(OPEN_FOR);
    assert_eq!(game.current_screen(), "menu");
    drop(game);

    let mut game = launch(home.path(), &[]);
    for way in [
        "teacher",
        "keeping",
        "player-page edit-player",
        "delete-player",
    ] {
        game.press(way);
        assert_eq!(game.current_screen(), "pin", "{way}");
        game.press("cancel");
    }
    game.press("delete-player");
    (0..5).for_each(|_| game.enter_pin("0000"));
    game.screen.frame(vec![Event::Text("2304".into())]);
    game.screen.key("Enter");
    game.catch_up();
    game.assert_shows("Wait half a minute");
    game.wait_for(Duration::from_secs(30));
    game.screen.key("Enter");
    game.catch_up();
    game.press("no back teacher cancel");
    assert_eq!(game.screen.get::<Players>().present().name, "Ece");

    fs::remove_file(home.path().join("pin.ron")).unwrap();
    game.press("settings back teacher");
    assert_eq!(game.current_screen(), "classes");
}
