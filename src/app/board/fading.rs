//! In 3D, a piece fades while it hides what the player is looking for.

use bevy::prelude::*;

use super::{
    AnyPiece, BoardArea, BoardProjection, Held, Layout, Piece, Pose, Selection, Spot, Target,
};
use crate::{
    app::{art::Prop, base::AppSystems, table::Rules},
    rules::{Figure, Move},
};

/// A line of sight is tried at so many heights.
const STEPS: u8 = 12;
/// The height of what must show of a horse or a cannon.
const PROP_MIDDLE: f32 = 0.3;
/// So much of the dot on a square that can be chosen must show.
const DOT_RADIUS: f32 = 0.14;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fade.in_set(AppSystems::Mark));
}

#[derive(Component)]
pub struct Faded;

fn fade(
    mut commands: Commands,
    pieces: Query<(Entity, AnyPiece, &Spot, &Pose, Has<Faded>)>,
    projection: Res<BoardProjection>,
    area: Res<BoardArea>,
    selection: Res<Selection>,
    rules: Res<Rules>,
) {
    let BoardProjection::Perspective(eye) = *projection else {
        return;
    };
    let layout = Layout::of(rules.game());
    // Each is a point that must be seen, and the spot whose piece may hide it.
    let mut sights = Vec::new();
    match selection.pointed {
        Some(Target::Square(square)) => {
            let middle = layout.square(square);
            let under_pointer = area
                .pointer
                .map(|pointer| projection.unproject(pointer, 0.0));
            let within = under_pointer
                .filter(|&point| !selection.by_keys && layout.square_at(point) == Some(square));
            let points = within.into_iter().chain([middle]);
            sights.extend(points.map(|point| (point.extend(0.0), Some(Spot::Square(square)))));
        }
        Some(Target::Groove(wall) | Target::LaidWall(wall)) => {
            sights.push((layout.click_place(wall), Some(Spot::Groove(wall))));
        }
        Some(Target::Rack(..)) | None => {}
    }
    if matches!(selection.held, Some(Held::Piece(_))) || rules.bonus() == Some(Figure::Cannon) {
        for mv in rules.history().legal_moves() {
            if let Move::Castle(to) = mv {
                let near_edge = layout
                    .square(to)
                    .move_towards(eye.at.truncate(), DOT_RADIUS);
                sights.push((near_edge.extend(0.0), Some(Spot::Square(to))));
            }
        }
    }
    let is_bonus = |piece| matches!(piece, Piece::Prop(Prop::Horse(..) | Prop::Cannon(_)));
    for (_, kind, _, pose, _) in &pieces {
        if is_bonus(kind.into()) && pose.scale > 0.0 {
            sights.push((pose.raised(PROP_MIDDLE * pose.scale).at, None));
        }
    }
    for (entity, kind, spot, pose, is_faded) in &pieces {
        let stands = matches!(spot, Spot::Square(_) | Spot::Groove(_)) && pose.at.z == 0.0;
        let is_in_the_way = |&(point, own): &(Vec3, Option<Spot>)| {
            let may_hide = own.map_or(!is_bonus(kind.into()), |own| own != *spot);
            may_hide && hides(kind.into(), pose, point, eye.at)
        };
        match (stands && sights.iter().any(is_in_the_way), is_faded) {
            (true, false) => _ = commands.entity(entity).insert(Faded),
            (false, true) => _ = commands.entity(entity).remove::<Faded>(),
            _ => {}
        }
    }
}

/// Tests if the line from a point to the eye passes through a piece.
pub fn hides(piece: Piece, pose: &Pose, point: Vec3, eye: Vec3) -> bool {
    let (bulk, along) = (piece.bulk(), Vec2::from_angle(pose.turn));
    (1..=STEPS).any(|step| {
        let height = pose.at.z + bulk.height * pose.scale * f32::from(step) / f32::from(STEPS);
        let passing = point
            .lerp(eye, (height - point.z) / (eye.z - point.z))
            .truncate()
            - pose.floor();
        let reach = bulk.half_length * pose.scale;
        let spine = along * passing.dot(along).clamp(-reach, reach);
        height > point.z && passing.distance(spine) < bulk.radius * pose.scale
    })
}
