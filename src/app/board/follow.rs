//! Keeps the entities in step with the position. Their spots change at once; animation catches up.

use bevy::prelude::*;

use super::{
    AnyPiece, Castle, Layout, Piece, Pose, Prop, RestPose, Spot, Stone, Wall,
    animation::{PieceMoved, finish_animations},
    game_board,
    pieces::Placement,
};
use crate::app::{
    base::AppSystems,
    table::{PositionChanged, Rules, TableMode},
};

/// How high a piece has risen when it vanishes from the game.
const VANISHING_HEIGHT: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_position
            .after(finish_animations)
            .in_set(AppSystems::Follow),
    );
}

fn follow_position(
    mut commands: Commands,
    mut changes: MessageReader<PositionChanged>,
    mut moved: MessageWriter<PieceMoved>,
    mut pieces: Query<(Entity, AnyPiece, &mut Spot, &mut RestPose, &Pose)>,
    rules: Res<Rules>,
) {
    let Some(change) = changes.read().last() else {
        return;
    };
    let mut unfilled = game_board(&rules).placements(&Layout::of(rules.game()));

    let mut announce = |piece| {
        if let PositionChanged::Moved(by) = change {
            let by = by.clone();
            moved.write(PieceMoved { piece, by });
        }
    };

    // A piece that is still where the position has one of its kind stays there.
    let mut displaced = Vec::new();
    for (entity, kind, spot, mut rest, _) in &mut pieces {
        if matches!(change, PositionChanged::Replaced) || *spot == Spot::Gone {
            commands.entity(entity).despawn();
            continue;
        }
        match unfilled
            .iter()
            .position(|place| place.piece == kind.into() && place.spot == *spot)
        {
            Some(index) => rest.0 = unfilled.swap_remove(index).pose,
            None => displaced.push(entity),
        }
    }

    // Any other goes to the nearest place that wants its kind, or out of the game.
    let mut displaced = pieces.iter_many_mut(displaced);
    while let Some((entity, kind, mut spot, mut rest, pose)) = displaced.fetch_next() {
        if matches!(kind.into(), Piece::Prop(_)) {
            *spot = Spot::Gone;
            rest.0 = pose.scaled(0.0);
        } else if let Some(place) = take_nearest(&mut unfilled, kind.into(), rest.0.at) {
            *spot = place.spot;
            rest.0 = place.pose;
        } else {
            *spot = Spot::Gone;
            rest.0 = pose.raised(VANISHING_HEIGHT).scaled(0.0);
        }
        announce(entity);
    }

    for Placement { piece, spot, pose } in unfilled {
        let first_pose = match change {
            PositionChanged::Replaced => pose,
            PositionChanged::Moved(_) | PositionChanged::Shifted => pose.scaled(0.0),
        };
        let mut entity = commands.spawn((
            spot,
            RestPose(pose),
            first_pose,
            DespawnOnEnter(TableMode::Empty),
        ));
        match piece {
            Piece::Castle(player) => entity.insert(Castle(player)),
            Piece::Wall(size) => entity.insert(Wall(size)),
            Piece::Stone(player) => entity.insert(Stone(player)),
            Piece::Prop(prop) => entity.insert(Prop(prop)),
        };
        announce(entity.id());
    }
}

fn take_nearest(places: &mut Vec<Placement>, piece: Piece, to: Vec3) -> Option<Placement> {
    let distance = |&index: &usize| places[index].pose.at.distance(to);
    let fitting = (0..places.len()).filter(|&index| places[index].piece == piece);
    let nearest = fitting.min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
    Some(places.swap_remove(nearest))
}
