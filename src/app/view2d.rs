//! The 2D view: the board's artwork and the pieces' sprites, painted by egui under the menus.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, emath::Rot2};

use super::{
    art,
    base::{AppSystems, Preferences, Redraw},
    board::{AnyPiece, BoardArea, BoardProjection, Layout, Marks, Piece, Pose, paint_labels},
    game::Rules,
    widgets::Gui,
};
use crate::rules::Direction;

/// In pixels to a square. Larger boards are stretched, which spares a 4K screen some of the
/// painting and the memory.
const HIGHEST_RESOLUTION: f32 = 180.0;
const GHOST_OPACITY: f32 = 0.72;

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
    rules: Res<Rules>,
    gui: Res<Gui>,
    preferences: Res<Preferences>,
    mut redraw: ResMut<Redraw>,
    mut last_frame: Local<Option<LastFrame>>,
) {
    let before = last_frame.take();
    let Some(rect) = area.rect else { return };
    let painter = Painter::new(gui.ctx.clone(), egui::LayerId::background(), rect);
    let labels = || {
        paint_labels(
            &painter,
            &projection,
            &rules,
            &gui,
            preferences.settings.coordinates,
        )
    };
    let BoardProjection::Flat { scale, flipped, .. } = *projection else {
        labels();
        return;
    };
    let resolution = match before {
        // While the window is being resized, the pictures are stretched instead of painted again.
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
        painter: &painter,
        gui: &gui,
        projection: &projection,
        rules: &rules,
        scale,
        resolution,
    };

    gui.paint_tiles(&painter, rect, "table", art::table);
    board.furniture(flipped);
    labels();
    painter.extend(
        marks
            .floor
            .iter()
            .map(|mark| mark.shape(|point| projection.project(point.extend(0.0)), scale)),
    );
    let mut standing: Vec<(Piece, Pose)> = pieces
        .iter()
        .map(|(kind, pose)| (kind.into(), *pose))
        .collect();
    let depth = |(piece, pose): &(Piece, Pose)| {
        (
            pose.at.z,
            !matches!(piece, Piece::Wall(_)),
            projection.project(pose.at).y,
            projection.project(pose.at).x,
        )
    };
    standing.sort_by(|one, other| {
        depth(one)
            .partial_cmp(&depth(other))
            .unwrap_or(std::cmp::Ordering::Equal)
    });
    for &(piece, pose) in &marks.ghosts {
        board.piece(piece, pose, GHOST_OPACITY);
    }
    for (piece, pose) in standing {
        board.piece(piece, pose, 1.0);
    }
}

struct BoardPainter<'a> {
    painter: &'a Painter,
    gui: &'a Gui,
    projection: &'a BoardProjection,
    rules: &'a Rules,
    scale: f32,
    resolution: f32,
}

impl BoardPainter<'_> {
    fn furniture(&self, flipped: bool) {
        let (game, sides, layout) = (
            self.rules.game(),
            self.rules.sides(),
            Layout::of(self.rules.game()),
        );
        let (theme, resolution) = (&*self.gui.theme, self.resolution);
        let version = (
            format!("{:?}", game.spec()),
            sides,
            flipped,
            resolution.to_bits(),
        );
        let board = self.gui.picture("board", version, || {
            art::board(game, theme, sides, flipped, resolution)
        });
        self.slab(&board, Vec2::ZERO);
        for tray in layout.trays() {
            let paint = || art::tray(theme, tray.area.size().into(), resolution).pixmap;
            self.slab(
                &self
                    .gui
                    .picture(("tray", tray.kind), resolution.to_bits(), paint),
                tray.area.center(),
            );
        }
    }

    fn slab(&self, picture: &egui::TextureHandle, centre: Vec2) {
        let rect = self.place(picture, Pose::on_floor(centre));
        let blur = (self.scale * 0.3).min(60.0);
        let shadow = egui::Shadow {
            offset: [2, 4],
            blur: blur as u8,
            spread: 0,
            color: Color32::from_black_alpha(150),
        };
        // Only the edges of the shadow show, and filling its middle is slow without a GPU.
        let (outer, inner) = (rect.expand(blur), rect.shrink(blur));
        let bands = [
            outer.with_max_y(inner.top()),
            outer.with_min_y(inner.bottom()),
            inner.with_min_x(outer.left()).with_max_x(inner.left()),
            inner.with_min_x(inner.right()).with_max_x(outer.right()),
        ];
        for band in bands {
            self.painter
                .with_clip_rect(band)
                .add(shadow.as_shape(rect, self.scale * 0.2));
        }
        self.painter.add(textured(picture, rect, Color32::WHITE));
    }

    fn piece(&self, piece: Piece, pose: Pose, opacity: f32) {
        let (theme, sides, resolution) = (&*self.gui.theme, self.rules.sides(), self.resolution);
        let direction = if pose.turn > FRAC_PI_2 / 2.0 {
            Direction::Vertical
        } else {
            Direction::Horizontal
        };
        let picture =
            self.gui.picture(
                (piece, direction),
                (sides, resolution.to_bits()),
                || match piece {
                    Piece::Castle(player) => art::castle(theme, sides[player], resolution).pixmap,
                    Piece::Stone(player) => art::stone(theme, sides[player], resolution).pixmap,
                    Piece::Wall(size) => art::wall(theme, size, direction, resolution).pixmap,
                },
            );
        let rect = self.place(&picture, pose);
        let mut mesh = textured(&picture, rect, Color32::WHITE.gamma_multiply(opacity));
        let painted_turn = if direction == Direction::Vertical {
            FRAC_PI_2
        } else {
            0.0
        };
        mesh.rotate(Rot2::from_angle(painted_turn - pose.turn), rect.center());
        self.painter.add(mesh);
    }

    /// Height shows as size and as a rise up the screen. The corner is on a pixel, which keeps the
    /// picture sharp.
    fn place(&self, picture: &egui::TextureHandle, pose: Pose) -> egui::Rect {
        let size = picture.size_vec2() / self.resolution
            * self.scale
            * pose.scale
            * (1.0 + 0.2 * pose.at.z);
        let centre =
            self.projection.project(pose.at) - egui::Vec2::Y * 0.3 * pose.at.z * self.scale;
        let pixels = self.gui.ctx.pixels_per_point();
        egui::Rect::from_min_size(((centre - size / 2.0) * pixels).round() / pixels, size)
    }
}

fn textured(picture: &egui::TextureHandle, rect: egui::Rect, tint: Color32) -> egui::Mesh {
    let mut mesh = egui::Mesh::with_texture(picture.id());
    mesh.add_rect_with_uv(
        rect,
        egui::Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0)),
        tint,
    );
    mesh
}
