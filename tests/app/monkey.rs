//! Seeded random clicks, drags and keys. `EYVAN_MONKEY` multiplies the length of a run.

use std::collections::HashSet;

use eyvan::storage::Folders;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use tempfile::tempdir;

use crate::{
    headless::launch,
    script::{Pixel, Screen, Script},
    teacher::{class_list, shelved},
};

const KEYS: [&str; 19] = [
    "Left", "Right", "Up", "Down", "Enter", "Space", "Escape", "Tab", "1", "2", "R", "P", "H", "F",
    "V", "E", "Home", "ctrl+Z", "ctrl+Y",
];

/// From the menu, the monkey is put through each of these in turn, since chance may miss one.
const DOORS: [&str; 12] = [
    "eyvan",
    "games",
    "learn",
    "puzzles",
    "editor",
    "settings",
    "rules",
    "surakarta start",
    "editor analyse",
    "next-step",
    "map even-game",
    "map chest",
];

pub fn steps(usual: usize) -> usize {
    usual * std::env::var("EYVAN_MONKEY").map_or(1, |factor| factor.parse().unwrap())
}

pub struct Monkey {
    dice: Xoshiro256PlusPlus,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self {
            dice: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    pub fn act<S: Screen>(&mut self, script: &mut Script<S>, window: Pixel) {
        let mut names: Vec<_> = script.targets.keys().cloned().collect();
        names.sort();
        // The board has hundreds of targets, which would crowd out the buttons.
        let (board, buttons): (Vec<_>, Vec<_>) = names.iter().partition(|name| {
            name.chars()
                .nth(1)
                .is_some_and(|second| second.is_ascii_digit())
        });
        let squares: Vec<_> = board
            .iter()
            .copied()
            .filter(|name| name.ends_with(|last: char| last.is_ascii_digit()))
            .collect();
        let [from, to] = [(); 2].map(|()| {
            let among = [&buttons, &buttons, &squares, &squares, &board]
                .choose(&mut self.dice)
                .unwrap()
                .choose(&mut self.dice);
            let anywhere = window.map(|side| self.dice.random_range(0..side));
            among
                .filter(|_| self.dice.random_bool(0.85))
                .map_or(anywhere, |name| script.at(name))
        });
        match self.dice.random_range(0..10) {
            0..6 => script.click_at(from),
            6 => script.drag(from, to),
            _ => script.screen.key(KEYS.choose(&mut self.dice).unwrap()),
        }
    }
}

/// From any screen, Escape and the panel's first button lead to the menu.
fn go_home(game: &mut crate::headless::Game) {
    for _ in 0..20 {
        game.screen.run(30);
        game.catch_up();
        game.screen.key("Escape");
        game.catch_up();
        match game.current_screen() {
            "menu" => return,
            "game" | "review" if game.targets.contains_key("back-to-round") => {
                game.press("back-to-round")
            }
            "game" | "review" | "editor" => {
                game.press("menu");
                if game.current_screen() == "leave" {
                    game.press("yes");
                }
            }
            "exercise" => game.press("back"),
            _ => {}
        }
    }
    panic!("stuck on {}", game.current_screen());
}

#[test]
fn a_monkey_breaks_nothing_and_never_gets_stuck() {
    let home = tempdir().unwrap();
    let (mut game, mut monkey) = (launch(home.path(), &[]), Monkey::new(6));
    for step in 1..=steps(2000) {
        let size = game.screen.size;
        monkey.act(&mut game, [size.x as i32, size.y as i32]);
        game.catch_up();
        if step % 150 == 0 {
            go_home(&mut game);
            game.press(DOORS[step / 150 % DOORS.len()]);
            // Of the simple table's few buttons, Menu would be hit before any move.
            if game.current_screen() == "game" {
                game.unfold_for("resign");
            }
            game.screen.is_finger ^= true;
            game.screen.size =
                [[800.0, 600.0], [1100.0, 700.0], [640.0, 480.0]][step / 150 % 3].into();
        }
    }
    let visited: HashSet<_> = game
        .log
        .iter()
        .filter_map(|line| line.strip_prefix("screen "))
        .collect();
    for screen in [
        "menu", "new-game", "game", "games", "learn", "exercise", "editor", "settings", "rules",
        "review",
    ] {
        assert!(
            visited.contains(screen),
            "{screen} is not among {visited:?}"
        );
    }
    let played = game.lines_since(0, "played").len();
    println!("{played} moves");
    assert!(played > 0);
}

#[test]
fn a_monkey_among_the_teachers_screens_leaves_every_file_sound() {
    let home = tempdir().unwrap();
    let (mut game, mut monkey) = (launch(home.path(), &[]), Monkey::new(8));
    for step in 0..steps(800) {
        if step % 200 == 0 {
            go_home(&mut game);
            game.press("teacher new-class");
            game.paste(&class_list(7 + step / 200 % 4));
            game.press("add-them");
            if step % 800 > 0 {
                game.press("new-tournament start pair-round");
            }
            game.screen.is_finger ^= true;
        }
        monkey.act(&mut game, [1100, 700]);
        game.catch_up();
    }
    assert!(!shelved(&Folders::at(home.path().into())).is_empty());
    assert!(
        !game.log.iter().any(|line| line.contains("unsaved")),
        "{:?}",
        game.log
    );
}
