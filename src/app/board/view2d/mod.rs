//! The 2D view: the board's artwork and the pieces' sprites, painted by egui under the menus. What
//! lies over the 3D view is painted here too.

mod painter;
mod sprite;

use bevy::prelude::*;
use bevy_egui::egui::{self, Painter, Pos2};

use super::{
    AnyPiece, BoardArea, BoardProjection, CameraMoves, EffectShapes, Layout, Marks, Pose,
    fading::hides, paint_coordinates, paint_over,
};
use crate::app::{
    base::{AppSystems, Players, Preferences, Redraw},
    table::CurrentGame,
    widgets::Gui,
};

pub use painter::BoardPainter;

/// In pixels to a square. Larger boards are stretched, which spares a 4K screen some of the
/// painting and the memory.
const HIGHEST_RESOLUTION: f32 = 180.0;
/// From lower than this, the ranks' numbers would lie on one another.
const LEAST_STEEPNESS: f32 = 0.4;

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
    camera: Res<CameraMoves>,
    marks: Res<Marks>,
    effects: Res<EffectShapes>,
    game: CurrentGame,
    players: Res<Players>,
    gui: Res<Gui>,
    preferences: Res<Preferences>,
    mut redraw: ResMut<Redraw>,
    mut last_frame: Local<Option<LastFrame>>,
) {
    let (before, rules) = (last_frame.take(), &*game.rules);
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
            rules,
            outfits: game.outfits(&players),
            resolution,
        };
        board.furniture();
        coordinates(&|_| false);
        let pieces = pieces.iter().map(|(kind, pose)| (kind.into(), *pose));
        board.contents(&marks, &effects, pieces.collect());
    } else if let BoardProjection::Perspective(eye) = *projection
        && !camera.is_roaming()
        && -eye.forward.z > LEAST_STEEPNESS
    {
        coordinates(&|point| {
            let point = projection.unproject(point, 0.0).extend(0.0);
            pieces
                .iter()
                .any(|(kind, pose)| hides(kind.into(), pose, point, eye.at))
        });
    }
    paint_over(&painter, &projection, &marks);
}
