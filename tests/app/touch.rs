//! Several touches at once: palms, pinches and cancelled touches.

use bevy::math::Vec3;
use bevy_egui::egui::TouchPhase::{Cancel, End, Move, Start};
use eyvan::app::board::{BoardProjection, Selection, Viewpoint};
use tempfile::{TempDir, tempdir};

use crate::{
    headless::{Game, launch},
    script::{Pixel, Screen},
};

const PALM: u64 = 7;

/// Each game in each view, with a piece of the mover and a place that it can go to.
fn tables() -> impl Iterator<Item = (Game, Pixel, Pixel, TempDir)> {
    let games = [("eyvan", "e4", "d4"), ("surakarta", "b2", "b3")];
    games.into_iter().flat_map(|(id, from, to)| {
        ["2d", "3d"].into_iter().map(move |view| {
            let home = tempdir().unwrap();
            let mut game = launch(home.path(), &["--game", id, "--view", view]);
            game.screen.is_finger = true;
            let (from, to) = (game.at(from), game.at(to));
            (game, from, to, home)
        })
    })
}

fn beside([x, y]: Pixel, right: i32, down: i32) -> Pixel {
    [x + right, y + down]
}

fn moves_played(game: &mut Game) -> usize {
    game.screen.run(10);
    game.catch_up();
    assert!(!game.targets.contains_key("confirm"), "a move is waiting");
    game.moves_since(0).len()
}

fn viewpoint(game: &Game) -> Viewpoint {
    *game.screen.get()
}

/// In 3D, the way that the eye looks and its distance.
fn eye(game: &Game) -> Option<(Vec3, f32)> {
    match game.screen.get() {
        BoardProjection::Perspective(eye) => Some((eye.forward, eye.at.length())),
        _ => None,
    }
}

#[test]
fn a_resting_palm_blocks_no_tap_and_presses_nothing() {
    for rest_on in ["f5", "resign"] {
        for (mut game, from, to, _home) in tables() {
            let (palm, before) = (game.at(rest_on), viewpoint(&game));
            game.screen.touch(&[(PALM, Start, palm)]);
            game.click_at(from);
            game.screen.touch(&[(PALM, Move, beside(palm, 3, 2))]);
            game.click_at(to);
            assert_eq!(moves_played(&mut game), 1);
            game.press("undo");
            assert_eq!(game.moves(), "");
            game.drag(from, to);
            game.screen.touch(&[(PALM, End, palm)]);
            assert_eq!(moves_played(&mut game), 2);
            assert_eq!((game.current_screen(), viewpoint(&game)), ("game", before));
        }
    }
}

#[test]
fn a_hand_that_is_laid_down_and_lifted_presses_nothing() {
    for (mut game, from, to, _home) in tables() {
        game.click_at(from);
        game.screen.run(10);
        let hand = |phase| [(1, phase, beside(to, 4, 0)), (2, phase, to)];
        game.screen.touch(&hand(Start));
        game.screen.run(20);
        game.screen.touch(&hand(End));
        assert_eq!(moves_played(&mut game), 0);
    }
}

#[test]
fn a_palm_that_lands_during_a_drag_does_not_end_it() {
    for (mut game, from, to, _home) in tables() {
        game.screen.touch(&[(1, Start, from)]);
        game.screen.run(6);
        game.screen.touch(&[(1, Move, beside(from, 15, 15))]);
        game.screen.touch(&[(PALM, Start, game.at("f5"))]);
        game.screen.touch(&[(1, Move, to)]);
        game.screen.touch(&[(1, End, to)]);
        assert_eq!(moves_played(&mut game), 1);
    }
}

#[test]
fn a_pinch_zooms_and_neither_orbits_nor_plays() {
    // In frames between the two fingers' landing, and whether the second one moves too.
    for (gap, both_move) in [(0, true), (2, false), (10, true)] {
        for [carrier, other] in [[1, 2], [2, 1]] {
            for (mut game, from, to, _home) in tables() {
                let before = eye(&game);
                let way = [0, 1].map(|axis| to[axis] - from[axis]);
                let along = |tenths: i32| beside(from, way[0] * tenths / 10, way[1] * tenths / 10);
                let far = |step| along(-20 - if both_move { step } else { 0 });
                let mut fingers = [(carrier, Start, from), (other, Start, far(0))];
                fingers.sort_by_key(|finger| finger.0);
                game.screen.touch(&fingers[..1]);
                game.screen.run(gap);
                game.screen.touch(&fingers[1..]);
                for step in 1..=10 {
                    game.screen
                        .touch(&[(carrier, Move, along(step)), (other, Move, far(step))]);
                }
                game.screen.touch(&[(other, End, far(10))]);
                game.screen.touch(&[(carrier, End, to)]);
                assert_eq!(moves_played(&mut game), 0);
                if let Some((before, after)) = before.zip(eye(&game)) {
                    assert!(after.0.abs_diff_eq(before.0, 1e-5), "{gap} frames apart");
                    assert!(after.1 < before.1, "{gap} frames apart");
                }
            }
        }
    }
}

#[test]
fn a_cancelled_touch_lets_go() {
    for (mut game, from, to, _home) in tables() {
        game.screen.touch(&[(1, Start, from)]);
        game.screen.touch(&[(1, Move, to)]);
        game.screen.touch(&[(1, Cancel, to)]);
        assert_eq!(moves_played(&mut game), 0);
        let selection: &Selection = game.screen.get();
        assert!(selection.held.is_none() && selection.dragged.is_none());
        for phase in [Start, Cancel] {
            game.screen.touch(&[(2, phase, game.at("resign"))]);
        }
        game.drag(from, to);
        assert_eq!(
            (moves_played(&mut game), game.current_screen()),
            (1, "game")
        );
    }
}

#[test]
fn a_tap_within_one_frame_counts_and_so_does_the_mouse_beside_a_palm() {
    for (mut game, from, to, _home) in tables() {
        game.screen.touch(&[(PALM, Start, game.at("f5"))]);
        game.screen.run(10);
        game.screen.touch(&[
            (1, Start, from),
            (1, End, from),
            (2, Start, to),
            (2, End, to),
        ]);
        assert_eq!(moves_played(&mut game), 1);
        game.screen.touch(&[(3, Start, game.at("f5"))]);
        game.screen.is_finger = false;
        game.screen.jump_to(game.at("undo"));
        game.screen.button(true);
        game.screen.button(false);
        game.catch_up();
        assert_eq!(game.moves(), "");
    }
}

#[test]
fn a_button_forgives_a_slip_that_stays_on_it() {
    for is_finger in [false, true] {
        for (slip, screen) in [(9, "resign"), (18, "resign"), (-200, "game")] {
            let home = tempdir().unwrap();
            let mut game = launch(home.path(), &["--game", "eyvan", "--moves", "d4"]);
            game.screen.is_finger = is_finger;
            let button = game.at("resign");
            game.drag(button, beside(button, 0, slip));
            game.catch_up();
            assert_eq!(game.current_screen(), screen, "a slip of {slip}");
        }
    }
}

#[test]
fn scrolling_a_page_by_one_of_its_buttons_does_not_press_it() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.screen.is_finger = true;
    game.resize(640.0, 480.0);
    game.press("settings");
    game.screen.run(10);
    let tile = game.at("theme-night");
    game.drag(tile, beside(tile, 0, -40));
    game.screen.run(20);
    game.catch_up();
    assert_ne!(game.targets.get("theme-night"), Some(&tile));
    assert!(!home.path().join("settings.ron").exists());
}
