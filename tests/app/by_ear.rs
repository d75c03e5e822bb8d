//! Play without sight: through the AccessKit tree, and by the game's own voice.

use std::{collections::HashSet, fs, time::Duration};

use bevy_egui::egui::{
    Event,
    accesskit::{Action, ActionData, Role, Toggled},
};
use eyvan::app::widgets::Client;
use tempfile::{TempDir, tempdir};

use crate::{
    headless::{Game, launch},
    listener::name,
    script::Screen,
};

const AGAINST_THE_CHICK: &str = "[Game \"eyvan\"] [P2Level \"1\"] *";

fn start(arguments: &[&str]) -> (Game, TempDir) {
    let home = tempdir().unwrap();
    (launch(home.path(), arguments).with_reader(), home)
}

impl Game {
    fn keys(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.screen.key(key);
            self.catch_up();
        }
    }

    fn ask_by_key(&mut self, key: &str) -> String {
        self.screen.run(30);
        self.heard();
        self.keys(key);
        self.heard()
    }

    fn type_move(&mut self, text: &str) {
        self.screen.frame(vec![Event::Text(text.into())]);
        self.keys("Enter");
    }

    fn square(&self, square: &str) -> String {
        name(&self.screen.listener.find(square))
    }

    /// What the game's own voice has been given since that line of the trace.
    fn spoken_since(&self, line: usize) -> String {
        self.lines_since(line, "say ").join(" | ")
    }
}

/// It knows nothing of the lesson but what it hears.
fn follow_the_arrows(game: &mut Game) {
    loop {
        let heard = game.hear("");
        let page = game.screen.listener.page();
        if page.contains("Button: Next") {
            return;
        }
        let Some((_, words)) = page.split_once("The arrow shows: ") else {
            assert!(!heard.contains("Try again"), "{heard}");
            continue;
        };
        let words = words.lines().next().unwrap();
        match Vec::from_iter(words.split([' ', ',']))[..] {
            ["castle" | "cannon", .., to] => game.activate(to),
            [size, "wall", ..] => {
                game.activate(&format!("Your {size} walls"));
                game.activate(words);
            }
            ["horse", "takes", "the", ..] => game.activate(words),
            ["horse", "takes", "a", size, ..] => {
                game.activate(&format!("Your rival’s {size} walls"))
            }
            [from, "to" | "takes", to, ..] => {
                game.activate(from);
                game.activate(to);
            }
            _ => panic!("{words}"),
        }
        game.screen.run(40);
    }
}

#[test]
fn the_lessons_of_both_games_are_done_by_what_their_arrows_say() {
    for (tab, first, count) in [("Eyvan", "Take a step", 9), ("Surakarta", "", 6)] {
        let (mut game, _home) = start(&[]);
        game.activate("Learn");
        game.activate(tab);
        let nodes = game.screen.listener.nodes();
        let at = nodes
            .iter()
            .position(|node| name(node) == "Lessons")
            .unwrap();
        let lesson = name(&nodes[at + 2]);
        assert!(lesson.starts_with(first));
        game.activate(&lesson);
        assert_eq!(game.focus(), format!("{tab}: {lesson}"));
        assert!(game.heard().contains("The arrow shows: "));
        for _ in 0..count {
            follow_the_arrows(&mut game);
            game.activate("Next");
        }
        game.activate("Back");
        assert_eq!(game.screen.listener.page().matches("(done)").count(), count);
    }
}

#[test]
fn a_game_of_eyvan_is_played_from_the_menu_to_the_result() {
    let (mut game, _home) = start(&[]);
    game.activate("Eyvan");
    for (field, name) in [("Player 1, Name", "Ece"), ("Player 2, Name", "Can")] {
        game.request(
            Action::SetValue,
            field,
            Some(ActionData::Value(name.into())),
        );
    }
    game.activate("Player 1, Person");
    let nodes = game.screen.listener.nodes();
    assert!(
        nodes
            .iter()
            .any(|node| name(node) == "Player 2, Person" && node.toggled() == Some(Toggled::True))
    );
    game.activate("Ece");
    game.activate("Start");
    assert_eq!(game.focus(), "Eyvan: Ece and Can");
    assert_eq!(game.square("e4"), "e4, Ece’s castle");
    assert_eq!(game.square("a9"), "a9, Ece’s goal");

    game.activate("Ece’s long walls: 9");
    game.activate("long wall above e3 and f3");
    let heard = game.hear("Can to move");
    assert_eq!(
        heard.matches("Ece: long wall above e3 and f3.").count(),
        1,
        "{heard}"
    );
    assert_eq!(game.square("e4"), "e4, Ece’s castle, wall below");
    assert_eq!(game.square("f3"), "f3, wall above");

    game.activate("f6");
    game.hear("Ece to move");
    for _ in 0..2 {
        game.activate("e3");
        assert_eq!(
            game.hear("A wall is in the way")
                .matches("in the way")
                .count(),
            1
        );
    }
    let mut heard = String::new();
    for square in "e5 f7 e6 f6 e7 f7 e8 f6 d8 f7 c8".split(' ') {
        game.activate(square);
        game.screen.run(20);
        heard = game.heard();
    }
    assert!(
        heard.starts_with("Ece: castle to c8. Cannon! Ece may ride."),
        "{heard}"
    );
    assert!(
        heard.contains("You can play: ") && heard.contains("a8"),
        "{heard}"
    );
    game.activate("a8");
    game.hear("Ece: cannon ride to a8.");
    assert_eq!(game.square("c8"), "c8, cannon, used up by Ece");
    game.activate("f6");
    game.activate("a9");
    game.wait("screen result");
    game.catch_up();
    assert!(
        game.screen
            .listener
            .page()
            .contains("The castle has reached its goal.")
    );
    assert_eq!(game.focus(), "Ece wins!");
}

#[test]
fn a_game_of_surakarta_is_played_to_its_last_stone() {
    let (mut game, _home) = start(&[]);
    game.paste("[Game \"surakarta\"] [Position \"6/2x3/6/2o3/1o4/1xx3 1 0\"] *");
    assert_eq!(game.square("b1"), "b1, Player 1’s stone, small circuit");
    assert_eq!(game.square("b3"), "b3, empty, both circuits");
    assert_eq!(game.square("a1"), "a1, empty, no circuit");
    game.heard();
    game.activate("b1");
    assert!(game.heard().contains("b1 takes b2"));
    game.activate("b2");
    game.hear("Player 1: b1 takes b2, round the small loop at a1.");
    game.activate("c3");
    game.activate("d4");
    let captures = game.ask_by_key("X");
    assert!(
        captures.contains("c1 takes d4, round 2 large loops at a1 and f1"),
        "{captures}"
    );
    assert!(
        captures.contains("Player 2 can capture: d4 takes c"),
        "{captures}"
    );
    game.activate("c1");
    game.activate("d4");
    game.wait("screen result");
    assert!(game.heard().contains("Player 1: c1 takes d4"));
    assert_eq!(game.focus(), "Player 1 wins!");
}

#[test]
fn the_keys_walk_a_screen_and_come_back_from_a_dialog() {
    let (mut game, _home) = start(&["--game", "eyvan", "--moves", "d4 f6"]);
    game.keys("Tab");
    assert_eq!(game.focus(), "d4, Player 1’s castle");
    assert_eq!(
        game.screen
            .listener
            .focus()
            .parent()
            .unwrap()
            .parent()
            .unwrap()
            .role(),
        Role::Grid
    );
    game.keys("Up Left");
    assert_eq!(game.focus(), "c5, empty");
    game.keys("Tab Enter R");
    assert_eq!(game.focus(), "long wall right of c5 and c6");
    game.keys("F");
    assert_eq!(game.focus(), "long wall left of c5 and c6");
    game.hear("Up goes towards rank 1.");
    game.keys("Escape");

    game.request(Action::Focus, "Resign", None);
    game.keys("Enter");
    assert_eq!(game.focus(), "Player 1, do you give up this game?");
    assert!(!game.screen.listener.page().contains("castle"));
    game.keys("Down");
    assert_eq!(game.focus(), "No");
    game.keys("Tab Tab Enter");
    assert_eq!(
        (game.focus().as_str(), game.moves().as_str()),
        ("Resign", "d4 f6")
    );
    game.keys("Escape");
    assert_eq!(game.focus(), "c5, empty");
}

#[test]
fn keys_ask_about_the_position() {
    let (mut game, _home) = start(&["--game", "eyvan", "--moves", "e3h a5vs d4 f6"]);
    for (key, answer) in [
        (
            "C",
            "Player 1’s castle is on d4. Player 2’s castle is on f6.",
        ),
        (
            "W",
            "Long walls: above e3 and f3. Short walls: right of a5. Player 1 has 8 long and 3 short. Player 2 has 9 long and 2 short.",
        ),
        ("L", "Player 2: castle to f6."),
        ("L", "Player 2: castle to f6."),
        ("A", "You can play: d3, c4, e4 and d5."),
        ("X", "That key is for the other game."),
    ] {
        assert_eq!(game.ask_by_key(key), answer);
        game.assert_shows(answer);
    }
    let ways = game.ask_by_key("D");
    assert!(
        ways.starts_with("Player 1’s shortest way has 8 steps: ") && ways.ends_with("i1."),
        "{ways}"
    );
    game.keys("ctrl+Z");
    assert!(
        game.heard()
            .starts_with("Taken back. Last move. Player 1: castle to d4.")
    );
}

#[test]
fn anyone_can_type_a_move_as_people_do() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--game", "eyvan", "--lang", "tr"]);
    game.keys("T");
    for text in [" D4 ", "İ5 hs", "ve7", "e3 h", "d 5"] {
        game.type_move(text);
    }
    assert_eq!(game.moves(), "d4 i5hs e7v e3h d5");
    game.type_move("at");
    game.assert_shows("“at” bir hamle değil");
    game.type_move("c");
    game.assert_shows("kalesi d5 karesinde");
    game.type_move("pas");
    game.screen.run(20);
    game.assert_shows("pas geçemezsin");
    game.keys("Escape");
    assert!(!game.targets.contains_key("typed-move"));

    let mut game = launch(home.path(), &["--game", "surakarta"]);
    game.keys("F1");
    game.press("type-move");
    for text in ["b2 b3", "E5-E4", "c2c3"] {
        game.type_move(text);
    }
    assert_eq!(game.moves(), "b2-b3 e5-e4 c2-c3");
}

#[test]
fn low_time_is_announced_once() {
    let (mut game, _home) = start(&[]);
    game.paste("[Game \"eyvan\"] [P2Level \"1\"] [TimeControl \"40+0\"] *");
    game.activate("Go on");
    let frames = Duration::from_secs(35).div_duration_f32(Duration::from_millis(100));
    game.screen.run(frames as u32);
    let heard = game.heard();
    assert!(
        heard.ends_with("You have 30 seconds left. You have 10 seconds left."),
        "{heard}"
    );
    assert_eq!(heard.matches("left").count(), 2);
}

#[test]
fn the_games_own_voice_serves_the_keys_but_never_beside_a_screen_reader() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("game.txt"), AGAINST_THE_CHICK).unwrap();
    let path = home.path().join("game.txt");
    let mut game = launch(home.path(), &["--read-aloud", path.to_str().unwrap()]);
    let since = game.log.len();
    game.keys("C Left Enter");
    game.wait("say Your turn");
    let spoken = game.spoken_since(since);
    let start =
        "Your castle is on e4. Chick’s castle is on e6. | d4, empty | You: castle to d4 | Chick: ";
    assert!(spoken.contains(start), "{spoken}");

    game.screen.attach(Some(Client::Reader));
    let since = game.log.len();
    assert!(game.ask_by_key("C").starts_with("Your castle is on d4."));
    assert!(game.square("d4").starts_with("d4, your castle"));
    game.keys("S Tab Left");
    assert_eq!(game.spoken_since(since), "");

    // A touch keyboard asks for the tree too.
    game.screen.attach(Some(Client::Silent));
    assert_eq!(game.ask_by_key("C"), "");
    assert!(game.spoken_since(since).contains("Your castle is on d4."));

    game.screen.attach(None);
    game.keys("F1");
    assert!(
        !game.screen.listener.page().contains("Dialog"),
        "no tree is made for nobody"
    );
}

#[test]
fn no_key_goes_unanswered_and_a_lesson_goes_on_by_enter() {
    let (mut game, _home) = start(&["--game", "surakarta"]);
    game.keys("Tab");
    for (key, answer) in [
        ("Left", "No further."),
        ("Enter", "This piece cannot move."),
        ("Escape", "Put back."),
        ("P", "That key is for the other game."),
        ("ctrl+Z", "That cannot be done now."),
    ] {
        let heard = game.ask_by_key(key);
        assert!(heard.contains(answer), "{key}: {heard}");
    }

    let (mut game, _home) = start(&[]);
    game.activate("Learn");
    game.activate("Reach a goal");
    game.keys("T");
    for square in ["b8", "b9"] {
        game.hear(&format!("The arrow shows: castle to {square}"));
        game.type_move(square);
    }
    game.hear("castle to a9");
    game.keys("Escape");
    assert_eq!(game.focus(), "b9, your castle");
    game.keys("Left Enter");
    game.hear("Press Enter for: Next");
    game.keys("Enter");
    assert!(
        game.screen
            .listener
            .page()
            .starts_with("Heading: Eyvan: The long wall")
    );
}

#[test]
fn a_long_list_is_walked_to_its_end() {
    let (mut game, home) = start(&[]);
    fs::create_dir_all(home.path().join("games")).unwrap();
    for number in 0..40 {
        let record = format!("[Game \"eyvan\"] [P1 \"Pupil {number}\"] d4 1-0");
        fs::write(home.path().join(format!("games/{number}.eyvan")), record).unwrap();
    }
    game.activate("My games");
    game.wait_for_target("open-1");
    for key in ["Tab", "Down"] {
        game.request(Action::Focus, "Back", None);
        let mut met = HashSet::new();
        for _ in 0..90 {
            game.keys(key);
            met.insert(game.focus());
        }
        met.retain(|name| name.starts_with("Pupil"));
        assert_eq!(met.len(), 40, "by {key}");
        game.activate("Back");
        game.activate("My games");
        game.wait_for_target("open-1");
    }
}
