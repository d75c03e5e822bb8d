//! The 2D view: the board's artwork and the pieces' sprites, painted by egui under the menus. What
//! lies over the 3D view is painted here too.

mod painter;
mod sprite;

use bevy::prelude::*;
use bevy_egui::egui::{self, Painter, Pos2};

use super::{
    AnyPiece, BoardArea, BoardProjection, EffectShapes, Layout, Marks, Piece, Pose,
    paint_coordinates, paint_over,
};
use crate::app::{
    art::{Prop, solids::CASTLE_HEIGHT},
    base::{AppSystems, Preferences, Redraw},
    table::Rules,
    widgets::Gui,
};

pub use painter::BoardPainter;

/// In pixels to a square. Larger boards are stretched, which spares a 4K screen some of the
/// painting and the memory.
const HIGHEST_RESOLUTION: f32 = 180.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(AppSystems::Draw));
}

/// The board's area and its pictures' resolution in the frame before.
struct LastFrame {
    rect: egui::Rect,
    resolution: f32,
}

fn draw(
    pieces: Query<(AnyPiece, &Pose)>,
    area: Res<BoardArea>,
    projection: Res<BoardProjection>,
    marks: Res<Marks>,
    effects: Res<EffectShapes>,
    rules: Res<Rules>,
    gui: Res<Gui>,
    preferences: Res<Preferences>,
    mut redraw: ResMut<Redraw>,
    mut last_frame: Local<Option<LastFrame>>,
) {
    let before = last_frame.take();
    let Some(rect) = area.rect else { return };
    let painter = Painter::new(gui.ctx.clone(), egui::LayerId::background(), rect);
    let coordinates = |is_hidden: &dyn Fn(Pos2) -> bool| {
        if preferences.settings.coordinates {
            paint_coordinates(
                &painter,
                &projection,
                &Layout::of(rules.game()),
                &gui,
                is_hidden,
            );
        }
    };
    if let BoardProjection::Flat { scale, .. } = *projection {
        let resolution = match before {
            // While the window is being resized, the pictures are stretched instead of painted
            // again.
            Some(before) if before.rect != rect => {
                redraw.request();
                before.resolution
            }
            _ => (scale * gui.ctx.pixels_per_point())
                .round()
                .min(HIGHEST_RESOLUTION),
        };
        *last_frame = Some(LastFrame { rect, resolution });
        let board = BoardPainter {
            name: "table",
            painter: &painter,
            gui: &gui,
            projection: &projection,
            rules: &rules,
            resolution,
        };
        board.furniture();
        coordinates(&|_| false);
        let pieces = pieces.iter().map(|(kind, pose)| (kind.into(), *pose));
        board.contents(&marks, &effects, pieces.collect());
    } else {
        coordinates(&|point| {
            pieces
                .iter()
                .any(|(kind, pose)| covers(&projection, kind.into(), pose, point))
        });
        painter::paint_air(&painter, &projection, &effects);
    }
    paint_over(&painter, &projection, &marks);
}

/// Whether a tall piece stands in front of this point of the 3D picture, roughly.
fn covers(projection: &BoardProjection, piece: Piece, pose: &Pose, point: Pos2) -> bool {
    let radius = match piece {
        Piece::Prop(Prop::Gate(_)) => 0.7,
        Piece::Castle(_) | Piece::Prop(_) => 0.4,
        Piece::Wall(_) | Piece::Stone(_) => return false,
    };
    let middle = pose.raised(CASTLE_HEIGHT * 0.7 * pose.scale).at;
    projection.project(middle).distance(point) < radius * pose.scale * projection.scale_at(middle)
}
