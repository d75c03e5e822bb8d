//! The cannon or the horse appears beside its castle, and faces what is pointed at.

use bevy::prelude::*;

use super::{PieceMoved, motion::Motion};
use crate::{
    app::{
        art,
        base::Animating,
        board::{Layout, Pose, Prop, RestPose, Selection, Spot, effects::Burst},
        table::Rules,
    },
    rules::Move,
};

const APPEARING_SECONDS: f32 = 0.3;
const VANISHING_SECONDS: f32 = 0.18;
const PUFF_HEIGHT: f32 = 0.2;

pub fn present_bonus(
    mut commands: Commands,
    mut moves: MessageReader<PieceMoved>,
    props: Query<(&Prop, &Spot, &Pose, &RestPose)>,
) {
    for PieceMoved { piece, .. } in moves.read() {
        if let Ok((prop, Spot::Square(_), pose, rest)) = props.get(*piece)
            && matches!(prop.0, art::Prop::Cannon(_) | art::Prop::Horse(..))
        {
            let motion = Motion::new(*pose)
                .await_arrival()
                .burst(Burst::Puff(pose.raised(PUFF_HEIGHT).at))
                .to(rest.0, APPEARING_SECONDS, EaseFunction::BackOut);
            commands.entity(*piece).insert(motion);
        }
    }
}

pub fn vanish(motion: Motion) -> Motion {
    let pose = motion.end();
    motion.burst(Burst::Puff(pose.raised(PUFF_HEIGHT).at)).to(
        pose.scaled(0.0),
        VANISHING_SECONDS,
        EaseFunction::BackIn,
    )
}

pub fn face_the_choice(
    mut props: Query<(&Spot, &mut RestPose), With<Prop>>,
    selection: Res<Selection>,
    animating: Res<Animating>,
    rules: Res<Rules>,
) {
    // The clock starts in the first still frame, so pointing must not put that off.
    let Some(mv) = selection.pending.or(selection.pointed_move) else {
        return;
    };
    if animating.0 || rules.bonus().is_none() || rules.history().check(mv).is_err() {
        return;
    }
    let layout = Layout::of(rules.game());
    let goal = match mv {
        Move::Castle(to) => layout.square(to),
        Move::TakeWall(wall) => layout.wall(wall).floor(),
        Move::TakeFromHand(size) => layout.rack(rules.mover().opponent(), size).center(),
        _ => return,
    };
    for (spot, mut rest) in &mut props {
        if let Spot::Square(castle) = *spot {
            rest.0.turn = (goal - layout.square(castle)).to_angle();
        }
    }
}
