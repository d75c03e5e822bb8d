//! The 3D camera's own moves, how it frames the set, and what fades.

use bevy::prelude::*;
use bevy_egui::egui;
use eyvan::{
    app::{
        base::{Awaited, Preferences},
        board::{BoardArea, BoardProjection, CameraMoves, Eye, Faded, Layout, Piece, Prop, Spot},
        table::Request,
    },
    rules::Player,
    settings::{Settings, View},
};
use tempfile::TempDir;

use crate::{
    headless::Game,
    moments::{self, CANNON, GOAL, JUMP, Moment, TOUR},
    script::Screen,
};

fn open(choose: fn(&mut Settings)) -> (TempDir, Game) {
    let (home, mut game) = moments::open();
    let mut preferences = game.screen.app.world_mut().resource_mut::<Preferences>();
    preferences.set_view(View::Table);
    choose(&mut preferences.settings);
    game.screen.run(2);
    (home, game)
}

impl Game {
    fn eye(&self) -> Eye {
        match *self.screen.get() {
            BoardProjection::Perspective(eye) => eye,
            BoardProjection::Flat { .. } => panic!("the view is 2D"),
        }
    }

    /// The eye and what is awaited in each frame, until all has come to rest.
    fn film(&mut self) -> Vec<(Eye, Awaited)> {
        let look = |game: &mut Self| (game.eye(), *game.screen.get::<Awaited>());
        let mut frames = self.watch(look);
        while self.screen.get::<CameraMoves>().is_moving() {
            assert!(frames.len() < 400, "it never rests");
            frames.push(look(self));
            self.screen.run(1);
        }
        frames
    }

    fn settle_on(&mut self, moment: Moment) -> Request {
        let request = self.set_up(moment);
        self.film();
        request
    }

    fn faded(&mut self) -> Vec<Spot> {
        let world = self.screen.app.world_mut();
        world
            .query_filtered::<&Spot, With<Faded>>()
            .iter(world)
            .copied()
            .collect()
    }
}

#[test]
fn a_game_opens_with_a_glide_from_the_hall_that_a_click_ends_without_playing() {
    let (_home, mut game) = open(|_| ());
    game.set_up(JUMP);
    game.film();
    let (rest, groove) = (game.eye(), game.at("b2h"));
    let start = |game: &mut Game| {
        let record = game.rules().record().clone();
        game.screen.send(Request::start(record));
    };
    start(&mut game);
    let frames = game.film();
    assert!(
        frames[0].0.forward.z > -0.2,
        "it looks out through the arch"
    );
    assert!((40..100).contains(&frames.len()));
    assert!(frames.is_sorted_by(|before, after| before.0.forward.z >= after.0.forward.z));
    assert_eq!(game.eye(), rest);

    start(&mut game);
    game.screen.run(70);
    assert_ne!(game.eye(), rest);
    game.screen.point(groove);
    game.click_at(groove);
    assert_eq!((game.eye(), game.moves().as_str()), (rest, ""));
}

#[test]
fn the_camera_is_back_where_the_player_left_it_before_they_have_to_aim() {
    let (_home, mut game) = open(|_| ());
    game.drag([30, 30], [70, 50]);
    for moment in [JUMP, CANNON, TOUR] {
        let request = game.settle_on(moment);
        let rest = game.eye();
        game.screen.send(request);
        let frames = game.film();
        assert!(
            frames.iter().any(|(eye, _)| eye.at.distance(rest.at) > 1.5),
            "{moment:?}"
        );
        for (eye, _) in frames.iter().filter(|frame| frame.1 == Awaited::Nothing) {
            assert!(eye.at.distance(rest.at) < 0.05, "{moment:?}");
        }
        assert_eq!(game.eye(), rest);
        game.screen.key("Escape");
    }
}

#[test]
fn the_camera_comes_down_to_a_gate_that_no_castle_passes_through() {
    let (_home, mut game) = open(|_| ());
    let request = game.settle_on(GOAL);
    let rest = game.eye();
    game.screen.send(request);
    let frames = game.watch(|game| {
        let gate = game.pose(|prop: &Prop, _| !Piece::Prop(prop.0).has_heading());
        (game.eye(), gate.unwrap(), game.castle(Player::One))
    });
    assert!(
        frames
            .iter()
            .any(|(eye, gate, _)| eye.at.z < 3.5 && eye.at.distance(gate.at) < 8.0)
    );
    let standing: Vec<_> = frames.iter().filter(|frame| frame.1.scale > 0.0).collect();
    assert!(standing.len() > 20);
    assert!(
        standing
            .iter()
            .all(|(_, gate, castle)| castle.floor().distance(gate.floor()) < 0.01)
    );
    game.film();
    assert_eq!(game.eye(), rest);
}

#[test]
fn with_reduced_motion_the_camera_stays() {
    let (_home, mut game) = open(|settings| settings.reduced_motion = true);
    for moment in [JUMP, TOUR, GOAL] {
        let request = game.set_up(moment);
        assert!(!game.screen.get::<CameraMoves>().is_moving());
        let rest = game.eye();
        game.screen.send(request);
        assert!(game.film().iter().all(|frame| frame.0 == rest));
        assert_eq!(game.eye(), rest);
    }
}

#[test]
fn for_two_people_it_can_turn_to_the_mover_once_the_move_has_been_shown() {
    let (_home, mut game) = open(|settings| settings.turn_to_mover = true);
    game.begin(JUMP);
    let frames = game.film();
    assert!(
        frames
            .iter()
            .all(|(eye, awaited)| eye.forward.y > 0.0 || *awaited == Awaited::Nothing)
    );
    assert!(
        frames.iter().any(|(eye, _)| eye.forward.y.abs() < 0.1),
        "it goes round"
    );
    assert!(game.eye().forward.y < -0.5);
    game.catch_up();
    game.press("e5 e4");
    game.film();
    assert_eq!(game.moves(), "e6 e4");
    assert!(game.eye().forward.y > 0.5);
    game.screen.key("F");
    game.catch_up();
    assert!(game.eye().forward.y < -0.5, "a flip holds for this move");
    game.press("e6 e7");
    game.film();
    assert!(
        game.eye().forward.y < -0.5,
        "and then the mover's seat does"
    );

    game.press("menu eyvan computer-1 starts-1 start");
    game.film();
    assert_eq!(game.screen.get::<CameraMoves>().seat(), 0.0);
}

#[test]
fn the_set_fills_the_picture_and_stays_within_it() {
    let (_home, mut game) = open(|settings| settings.reduced_motion = true);
    for (moment, [width, height]) in [JUMP, TOUR].into_iter().flat_map(|moment| {
        [[800.0, 600.0], [1920.0, 1080.0], [700.0, 1100.0]].map(|size| (moment, size))
    }) {
        game.resize(width, height);
        game.set_up(moment);
        let (area, projection) = (
            game.screen.get::<BoardArea>().rect.unwrap(),
            game.screen.get::<BoardProjection>(),
        );
        let corners: Vec<_> = Layout::of(game.rules().game())
            .outline()
            .map(|corner| projection.project(corner))
            .collect();
        let set = egui::Rect::from_points(&corners);
        assert!(area.contains_rect(set));
        assert!((set.size() / area.size()).max_elem() > 0.97);
    }
}

#[test]
fn what_hides_the_square_under_the_pointer_or_the_horse_fades() {
    let (_home, mut game) = open(|settings| settings.reduced_motion = true);
    let castle = |name: &str| Spot::Square(name.parse().unwrap());
    game.set_up(("eyvan", "e4 a8 8/3 9/3 b2h - - 1 -", "d4"));
    for (square, faded) in [
        ("e5", vec![castle("e4")]),
        ("e4", vec![]),
        ("e3", vec![]),
        ("h5", vec![]),
    ] {
        game.screen.point(game.at(square));
        game.screen.run(2);
        assert_eq!(game.faded(), faded, "{square}");
    }
    game.set_up(JUMP);
    game.press("e4");
    assert!(
        game.faded().contains(&castle("e5")),
        "it hides where the jump lands"
    );

    // The horse stands by the groove in front of its castle.
    game.set_up(("eyvan", "c3 e6 9/3 7/3 c1h,e4h - - 1 -", "c2 pass"));
    game.screen.point([5, 5]);
    game.screen.run(2);
    assert!(matches!(game.faded()[..], [Spot::Groove(wall)] if wall.to_string() == "c1h"));
}
