//! A castle rides the cannon: one or two steps or jumps in a row.

use bevy::prelude::*;

use super::{
    jump,
    motion::{Motion, PieceMoved},
    step,
};
use crate::{
    app::{
        board::{
            layout::{Layout, Pose},
            pieces::Castle,
        },
        game::Rules,
    },
    files::theme::Cue,
    rules::{Figure, Travel},
};

pub fn ride_cannon(
    mut commands: Commands,
    mut moves: MessageReader<PieceMoved>,
    castles: Query<&Pose, With<Castle>>,
    rules: Res<Rules>,
) {
    for PieceMoved { piece, by } in moves.read() {
        if by.bonus == Some(Figure::Cannon)
            && let Ok(pose) = castles.get(*piece)
        {
            let layout = Layout::of(rules.game());
            let (mut from, mut segments) = (*pose, Vec::new());
            for leg in &by.route {
                let to = Pose::on_floor(layout.square(leg.to));
                segments.push(if leg.travel == Travel::Jump {
                    jump::segment(from, to)
                } else {
                    step::segment(from, to)
                });
                from = to;
            }
            commands
                .entity(*piece)
                .insert(Motion::new(segments).starting_with_sound(Cue::Cannon));
        }
    }
}
