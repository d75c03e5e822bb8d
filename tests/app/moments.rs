//! The animations: what moves, what waits for it, and that nothing is left.

use std::{fs, time::Duration};

use bevy::{prelude::*, time::TimeUpdateStrategy};
use eyvan::{
    app::{
        base::{Animating, Awaited, Dialog, Preferences},
        board::{Castle, Effect, Marks, Pose, Prop, RestPose, Spot, Stone, Wall},
        platform::sound::PlaySound,
        table::Request,
    },
    engine::Level,
    record::Record,
    rules::{Game as _, History, Player},
    rules_file,
    theme::Cue,
};
use tempfile::{TempDir, tempdir};

use crate::{
    headless::{Game, launch},
    script::Screen,
};

/// Each is a game, a position, and moves whose last is the moment.
pub type Moment = (&'static str, &'static str, &'static str);

pub const JUMP: Moment = ("eyvan", "e4 e5 8/3 8/3 d4v,e4v - - 1 -", "e6");
pub const TOUR: Moment = ("surakarta", "o5/6/1x2o1/1x4/6/6 1 0", "b3xe4");
pub const CANNON: Moment = ("eyvan", "g1 e6 9/3 9/3 - - - 1 -", "g2 e2");
pub const HORSE: Moment = ("eyvan", "c1 e6 9/3 8/3 e4h - - 1 -", "c2 xe4h");
const WALL: Moment = ("eyvan", "e4 e6 9/3 9/3 - - - 1 -", "e5h");
const REFUSAL: Moment = ("eyvan", "e4 e6 8/3 9/3 e4h - - 1 -", "e5");
pub const GOAL: Moment = ("eyvan", "b9 e6 9/3 9/3 - - - 1 -", "a9");
const LAST_STONE: Moment = ("surakarta", "6/6/6/6/2o3/1x2x1 1 0", "b1xc2");
const ALL: [Moment; 8] = [JUMP, TOUR, CANNON, HORSE, WALL, REFUSAL, GOAL, LAST_STONE];

#[derive(Resource, Default)]
struct Heard(Vec<Cue>);

pub fn open() -> (TempDir, Game) {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--game", "eyvan"]);
    let listen = |mut sounds: MessageReader<PlaySound>, mut heard: ResMut<Heard>| {
        heard.0.extend(sounds.read().map(|sound| sound.0));
    };
    game.screen
        .app
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
            25,
        )))
        .init_resource::<Heard>()
        .add_systems(Last, listen);
    (home, game)
}

impl Game {
    /// Returns the last move, which it has not asked for.
    pub fn set_up(&mut self, (id, position, moves): Moment) -> Request {
        let rules = rules_file::built_in(id).unwrap();
        let position = rules.parse_position(position).unwrap();
        self.screen
            .send(Request::start(Record::new(History::from_position(
                rules, position,
            ))));
        let (before, last) = moves.rsplit_once(' ').unwrap_or(("", moves));
        for text in before.split_whitespace() {
            self.screen.send(Request::Play(
                self.rules().history().parse_move(text).unwrap(),
            ));
            self.watch(|_| ());
        }
        self.catch_up();
        self.screen.app.insert_resource(Heard::default());
        Request::Play(self.rules().history().parse_move(last).unwrap())
    }

    pub fn begin(&mut self, moment: Moment) {
        let request = self.set_up(moment);
        self.screen.send(request);
    }

    /// Looks at each frame until nothing moves.
    pub fn watch<T>(&mut self, mut look: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let mut seen = Vec::new();
        while !self.is_still() {
            assert!(seen.len() < 400, "it never ends");
            seen.push(look(self));
            self.screen.run(1);
        }
        seen
    }

    fn is_still(&mut self) -> bool {
        !self.screen.get::<Animating>().0 && self.count::<Effect>() == 0
    }

    pub fn count<C: Component>(&mut self) -> usize {
        let world = self.screen.app.world_mut();
        world.query::<&C>().iter(world).count()
    }

    pub fn pose<C: Component>(&mut self, is_it: impl Fn(&C, Spot) -> bool) -> Option<Pose> {
        let world = self.screen.app.world_mut();
        let mut query = world.query::<(&C, &Spot, &Pose)>();
        let found = query.iter(world).find(|piece| is_it(piece.0, *piece.1));
        found.map(|piece| *piece.2)
    }

    pub fn castle(&mut self, player: Player) -> Pose {
        self.pose(|castle: &Castle, _| castle.0 == player).unwrap()
    }

    #[track_caller]
    fn assert_at_rest(&mut self, moment: Moment) {
        assert!(self.is_still(), "{moment:?}");
        let world = self.screen.app.world_mut();
        for (spot, pose, rest) in world.query::<(&Spot, &Pose, &RestPose)>().iter(world) {
            assert!(
                *spot != Spot::Gone && *pose == rest.0,
                "{moment:?} leaves {spot:?} at {pose:?}"
            );
        }
    }
}

#[test]
fn a_jumping_castle_crouches_clears_a_ducking_one_and_lands_in_dust() {
    let (_home, mut game) = open();
    game.begin(JUMP);
    let frames = game.watch(|game| {
        (
            game.castle(Player::One),
            game.castle(Player::Two),
            game.count::<Effect>(),
        )
    });
    let top = (0..frames.len())
        .max_by(|&a, &b| frames[a].0.at.z.total_cmp(&frames[b].0.at.z))
        .unwrap();
    let (jumper, other, _) = frames[top];
    assert!(
        jumper.at.z > 1.5 && jumper.floor().distance(other.floor()) < 0.2 && other.stretch < 0.6
    );
    assert!(
        frames[..top]
            .iter()
            .any(|frame| frame.0.at.z == 0.0 && frame.0.stretch < 0.7)
    );
    assert!(
        frames[top..]
            .iter()
            .any(|frame| frame.0.stretch < 0.8 && frame.2 > 5)
    );
}

#[test]
fn a_touring_stone_gathers_speed_leans_inwards_and_pushes_the_other_off_the_board() {
    let (_home, mut game) = open();
    game.begin(TOUR);
    let frames = game.watch(|game| {
        let runner = game.pose(|_: &Stone, spot| spot == Spot::Square("e4".parse().unwrap()));
        let victim = game.pose(|_: &Stone, spot| matches!(spot, Spot::Tray(..)));
        (runner.unwrap(), victim.unwrap())
    });
    let hit = frames
        .iter()
        .position(|frame| frame.1 != frames[0].1)
        .unwrap();
    assert!(frames[hit].0.floor().distance(frames[0].1.floor()) < 0.7);
    let stride = |frame: usize| frames[frame].0.floor() - frames[frame - 1].0.floor();
    assert!(stride(hit - 1).length() > 2.5 * stride(14).length());
    let in_loops: Vec<_> = (14..hit - 1)
        .filter(|&frame| frames[frame].0.at.abs().max_element() > 3.4)
        .collect();
    assert!(!in_loops.is_empty(), "it never left the grid");
    for frame in in_loops {
        let (lean, inwards) = (frames[frame].0.lean, stride(frame + 1) - stride(frame));
        assert!(
            lean.length() > 0.3 && lean.dot(inwards) > 0.0,
            "{lean} at frame {frame}"
        );
    }
    let pushed = frames[hit + 2].1.floor() - frames[0].1.floor();
    assert!(pushed.normalize().dot(stride(hit - 1).normalize()) > 0.95);
}

#[test]
fn the_cannon_stands_by_until_it_fires_and_the_horse_carries_its_wall() {
    let (_home, mut game) = open();
    let shot = game.set_up(CANNON);
    let cannon = |game: &mut Game| game.pose(|_: &Prop, _| true);
    let waiting = cannon(&mut game).unwrap();
    assert!(
        waiting.scale > 0.5 && waiting.floor().distance(game.castle(Player::One).floor()) < 1.0
    );
    game.screen.send(shot);
    let frames = game.watch(|game| (game.castle(Player::One), cannon(game)));
    let flying = frames.iter().find(|frame| frame.0.at.z > 1.5).unwrap();
    assert!(
        flying.1.unwrap().at.x > frames[0].0.at.x + 0.9,
        "it recoils, away from the flight"
    );

    game.begin(HORSE);
    let is_carried = game.watch(|game| {
        let horse = game.pose(|_: &Prop, _| true)?;
        let wall = game.pose(|_: &Wall, spot| spot == Spot::Tray(Player::One, 9))?;
        (wall.at.z > 0.5 && wall.floor().distance(horse.floor()) < 0.01).then_some(wall.at.x)
    });
    let carried: Vec<_> = is_carried.into_iter().flatten().collect();
    assert!(carried[carried.len() - 1] - carried[0] > 4.0, "{carried:?}");
    assert_eq!(game.count::<Prop>(), 0);
}

#[test]
fn a_refused_castle_bumps_the_wall_which_rocks() {
    let (_home, mut game) = open();
    game.begin(REFUSAL);
    let home = game.castle(Player::One).floor();
    assert!(!game.screen.text.contains("A wall is in the way"));
    let frames = game.watch(|game| {
        let wall = game.pose(|_: &Wall, spot| matches!(spot, Spot::Groove(_)));
        (game.castle(Player::One).at.y - home.y, wall.unwrap().lean.y)
    });
    assert!(frames.iter().any(|frame| frame.0 > 0.15) && frames.iter().any(|frame| frame.1 > 0.2));
    game.assert_shows("A wall is in the way");
}

#[test]
fn each_sound_comes_with_its_picture() {
    let (_home, mut game) = open();
    for (moment, cues) in [
        (JUMP, &[Cue::Jump, Cue::Step][..]),
        (TOUR, &[Cue::Loop, Cue::Loop, Cue::Capture, Cue::Step]),
        (CANNON, &[Cue::Cannon, Cue::Step]),
        (HORSE, &[Cue::Horse, Cue::Horse, Cue::Wall]),
        (WALL, &[Cue::Wall]),
        (REFUSAL, &[Cue::Refusal]),
        (GOAL, &[Cue::Step, Cue::Wall, Cue::Jump, Cue::Win]),
    ] {
        game.begin(moment);
        let frames = game.watch(|game| {
            (
                game.screen.get::<Heard>().0.len(),
                *game.screen.get::<Awaited>(),
            )
        });
        game.catch_up();
        assert_eq!(game.screen.get::<Heard>().0, cues, "{moment:?}");
        if let [_] = cues {
            assert!(
                frames
                    .iter()
                    .all(|&(heard, awaited)| (heard == 0) == awaited.is_something())
            );
        }
    }
}

#[test]
fn words_and_marks_wait_for_the_stone() {
    let (_home, mut game) = open();
    game.press("menu learn surakarta surakarta-small-loop");
    game.screen.send(Request::Play(
        game.rules().history().parse_move("b1xc2").unwrap(),
    ));
    let frames = game.watch(|game| {
        let has_hit = game.screen.get::<Heard>().0.contains(&Cue::Capture);
        let is_marked = !game.screen.get::<Marks>().floor.is_empty();
        (has_hit, is_marked || game.screen.text.contains("Got it!"))
    });
    assert!(frames.len() > 30 && frames.iter().all(|&(has_hit, is_told)| has_hit || !is_told));
    game.assert_shows("Got it!");

    game.begin(TOUR);
    game.screen.run(20);
    game.assert_shows("Player 1 to move");
    assert!(!game.screen.text.contains("Stones: 1"));
    game.watch(|_| ());
    game.assert_shows("Stones: 1");
}

#[test]
fn the_result_waits_for_the_flag_and_for_the_last_stone_even_with_reduced_motion() {
    let (_home, mut game) = open();
    for (is_reduced, least_frames) in [(false, 60), (true, 20)] {
        let world = game.screen.app.world_mut();
        world.resource_mut::<Preferences>().settings.reduced_motion = is_reduced;
        for (moment, props) in [(GOAL, 2), (LAST_STONE, 0)] {
            game.begin(moment);
            let dialogs = game.watch(|game| *game.screen.get::<State<Dialog>>().get());
            let open_frames = dialogs
                .iter()
                .filter(|&&dialog| dialog == Dialog::NONE)
                .count();
            assert!(open_frames > least_frames, "{moment:?}: {open_frames}");
            game.catch_up();
            assert_eq!(
                (game.current_screen(), game.screen.get::<Animating>().0),
                ("result", false)
            );
            assert_eq!(game.count::<Prop>(), props);
            game.press("see-board");
        }
    }
}

#[test]
fn a_click_a_key_or_an_undo_ends_any_moment_at_any_time_and_leaves_nothing() {
    let (_home, mut game) = open();
    for (moment, frames) in ALL
        .into_iter()
        .flat_map(|moment| [(moment, 2), (moment, 22)])
    {
        let ends: [fn(&mut Game); 2] = [
            |game| game.click_at([20, 660]),
            |game| game.screen.key("Escape"),
        ];
        for end in ends {
            game.begin(moment);
            game.screen.run(frames);
            assert!(!game.is_still(), "{moment:?}");
            end(&mut game);
            game.assert_at_rest(moment);
            game.screen.run(8);
        }
        let request = game.set_up(moment);
        let props = game.count::<Prop>();
        game.screen.send(request);
        game.screen.run(frames);
        if moment != REFUSAL {
            game.screen.send(Request::Undo);
            assert_eq!(game.count::<Effect>(), 0);
            game.screen.run(10);
            game.assert_at_rest(moment);
            assert_eq!(game.count::<Prop>(), props);
        }
    }
}

#[test]
fn reduced_motion_moves_nothing_and_a_theme_can_turn_the_effects_off() {
    let (home, mut game) = open();
    fs::create_dir_all(home.path().join("themes")).unwrap();
    fs::write(
        home.path().join("themes/calm.ron"),
        "(effects: (strength: 0))",
    )
    .unwrap();
    let preferences = |game: &mut Game, change: fn(&mut Preferences)| {
        change(&mut game.screen.app.world_mut().resource_mut::<Preferences>());
    };
    preferences(&mut game, |chosen| chosen.settings.reduced_motion = true);
    for moment in [JUMP, TOUR, CANNON, HORSE, WALL, REFUSAL] {
        game.begin(moment);
        game.assert_at_rest(moment);
        assert!(
            !game.screen.get::<Marks>().floor.is_empty()
                && !game.screen.get::<Heard>().0.is_empty()
        );
    }
    preferences(&mut game, |chosen| {
        chosen.settings.reduced_motion = false;
        chosen.set_theme("calm".into());
    });
    game.begin(TOUR);
    let effects = game.watch(Game::count::<Effect>);
    assert!(effects.len() > 30 && effects.iter().all(|&count| count == 0));
}

#[test]
fn a_bonus_is_offered_on_the_board_clear_of_its_choices() {
    let (_home, mut game) = open();
    for (moment, question) in [(CANNON, "Where to?"), (HORSE, "Which wall?")] {
        for _view in 0..2 {
            game.screen.key("V");
            for index in 0.. {
                game.set_up(moment);
                game.assert_shows(question);
                let Some(&choice) = game.rules().history().legal_moves().get(index) else {
                    break;
                };
                game.screen.run(6);
                game.press(&choice.to_string().replace("pass", "decline-bonus"));
                assert_eq!(game.rules().history().last_move(), Some(choice));
            }
        }
    }
}

#[test]
fn losing_to_the_computer_is_met_kindly() {
    let (_home, mut game) = open();
    game.press("menu eyvan computer-2 level-2-5 starts-1 start resign yes");
    assert_eq!(
        game.rules().record().seats[Player::Two].computer,
        Level::new(5)
    );
    game.assert_shows("Wolf won this time.");
    assert_eq!(game.screen.get::<Heard>().0, [Cue::Loss]);
}

#[test]
fn a_theme_is_deleted_after_a_question_that_names_those_built_on_it() {
    let (home, mut game) = open();
    let themes = home.path().join("themes");
    fs::create_dir_all(&themes).unwrap();
    fs::write(themes.join("gece.ron"), "(board: \"#123\")").unwrap();
    fs::write(themes.join("yıldız.ron"), "(base: \"gece\")").unwrap();
    game.press("settings");
    assert!(
        game.targets.contains_key("themes-folder") && !game.targets.contains_key("delete-theme")
    );
    game.press("theme-gece delete-theme");
    game.assert_shows("gece.ron is the base of these themes, which would stop working: yıldız");
    game.press("no");
    assert!(themes.join("gece.ron").exists());
    game.press("delete-theme yes");
    assert!(!themes.join("gece.ron").exists() && !game.targets.contains_key("theme-gece"));
    assert_eq!(game.screen.get::<Preferences>().theme(), "wood");
}

#[test]
fn a_click_that_ends_a_jump_lays_no_wall_and_turning_the_table_ends_nothing() {
    let (_home, mut game) = open();
    game.begin(JUMP);
    game.screen.point(game.at("b2h"));
    game.click("b2h");
    game.screen.run(2);
    game.assert_at_rest(JUMP);
    assert_eq!(game.moves(), "e6");

    game.screen.key("V");
    game.begin(TOUR);
    game.drag([30, 30], [130, 60]);
    assert_eq!(*game.screen.get::<Awaited>(), Awaited::Move);
}
