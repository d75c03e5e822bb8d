//! A stone runs round the loops, and knocks the captured one into its dish.

use bevy::prelude::*;

use super::motion::{Motion, PieceMoved, Segment};
use crate::{
    app::{
        board::{
            layout::{Layout, Pose},
            pieces::{RestPose, Spot, Stone},
            track::Track,
        },
        game::Rules,
    },
    files::theme::Cue,
    rules::Move,
};

/// Squares a second.
const SPEED: f32 = 9.0;
/// Between the middles of two stones as they touch.
const TOUCHING_DISTANCE: f32 = 0.6;
const KNOCK_HEIGHT: f32 = 1.8;
const KNOCK_SECONDS: f32 = 0.55;

pub fn circle_tour(
    mut commands: Commands,
    mut moves: MessageReader<PieceMoved>,
    stones: Query<&Spot, With<Stone>>,
    rules: Res<Rules>,
) {
    for PieceMoved { piece, by } in moves.read() {
        if let Move::Capture(..) = by.mv
            && let Ok(Spot::Square(_)) = stones.get(*piece)
        {
            let layout = Layout::of(rules.game());
            let segments = by
                .route
                .iter()
                .map(|leg| Segment::along(Track::of(leg, &layout), SPEED));
            commands
                .entity(*piece)
                .insert(Motion::new(segments).starting_with_sound(Cue::Loop));
        }
    }
}

pub fn knock_off(
    mut commands: Commands,
    mut moves: MessageReader<PieceMoved>,
    stones: Query<(&Spot, &Pose, &RestPose), With<Stone>>,
    rules: Res<Rules>,
) {
    for PieceMoved { piece, by } in moves.read() {
        if let Move::Capture(..) = by.mv
            && let Ok((Spot::Tray(..), pose, rest)) = stones.get(*piece)
        {
            let layout = Layout::of(rules.game());
            let length: f32 = by
                .route
                .iter()
                .map(|leg| Track::of(leg, &layout).length())
                .sum();
            let until_struck = Segment::wait(*pose, (length - TOUCHING_DISTANCE) / SPEED);
            let flight =
                Segment::hop(*pose, rest.0, KNOCK_HEIGHT, KNOCK_SECONDS).with_sound(Cue::Capture);
            commands
                .entity(*piece)
                .insert(Motion::new([until_struck, flight]));
        }
    }
}
