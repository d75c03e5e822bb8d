//! Paints a flat board and all that is on it.

use std::cmp::Ordering;

use bevy::{math::Affine2, prelude::*};
use bevy_egui::egui::{self, Color32, Painter, TextureHandle};

use super::sprite;
use crate::app::{
    art::{self, Prop},
    board::{BoardProjection, EffectShapes, Layout, Mark, Marks, Piece, Pose, shadow},
    table::Rules,
    widgets::Gui,
};
use crate::{players::keepsake::Outfit, rules::ByPlayer};

const GHOST_OPACITY: f32 = 0.72;
/// Below this height, the shadow in a piece's own picture is enough.
const AIRBORNE: f32 = 0.2;

pub struct BoardPainter<'a> {
    /// Keeps its pictures apart from those of other boards.
    pub name: &'a str,
    pub painter: &'a Painter,
    pub gui: &'a Gui,
    pub projection: &'a BoardProjection,
    pub rules: &'a Rules,
    pub outfits: ByPlayer<Outfit>,
    /// Of its pictures, in pixels to a square.
    pub resolution: f32,
}

impl BoardPainter<'_> {
    /// The table, and on it the board and the trays with their shadows.
    pub(super) fn furniture(&self) {
        let layout = Layout::of(self.rules.game());
        let board = Rect::from_center_half_size(Vec2::ZERO, layout.half);
        let table = self.painter.clip_rect();
        for band in self.bands(table, self.on_screen(board.inflate(-art::FRAME))) {
            self.gui.paint_table(&band, table);
        }
        self.slab_shadow(board);
        for tray in layout.trays() {
            self.slab_shadow(tray.area);
        }
        self.board();
        for tray in layout.trays() {
            let (sides, size) = (self.rules.sides(), tray.area.width().to_bits());
            let picture = self.gui.picture(
                (tray.kind, tray.owner),
                (sides, size, self.resolution.to_bits()),
                || tray.picture(&self.gui.theme, sides, self.resolution),
            );
            self.slab(&picture, tray.area.center());
        }
    }

    pub fn board(&self) {
        let (game, sides, flipped) = (self.rules.game(), self.rules.sides(), self.is_flipped());
        let spec = format!("{:?}", game.spec());
        let version = (spec, sides, flipped, self.resolution.to_bits());
        let picture = self.gui.picture(("board", self.name), version, || {
            art::board(game, &self.gui.theme, sides, flipped, self.resolution)
        });
        self.slab(&picture, Vec2::ZERO);
    }

    pub fn contents(&self, marks: &Marks, effects: &EffectShapes, mut pieces: Vec<(Piece, Pose)>) {
        let depth = |(piece, pose): &(Piece, Pose)| {
            let layer = match piece {
                Piece::Wall(_) => 0,
                Piece::Prop(Prop::Gate(_)) => 1,
                _ => 2,
            };
            let at = self.projection.project(pose.at);
            (pose.at.z, layer, at.y, at.x)
        };
        pieces.retain(|(_, pose)| pose.scale > 0.0);
        pieces.sort_by(|one, other| {
            depth(one)
                .partial_cmp(&depth(other))
                .unwrap_or(Ordering::Equal)
        });
        for mark in marks.floor.iter().chain(&effects.floor) {
            self.mark(mark);
        }
        for &(piece, pose) in &marks.ghosts {
            self.piece(piece, pose, GHOST_OPACITY);
        }
        // The shadows of what is in the air fall on what stands.
        let (standing, airborne) =
            pieces.split_at(pieces.partition_point(|piece| piece.1.at.z < AIRBORNE));
        for &(piece, pose) in standing {
            if matches!(piece, Piece::Prop(_)) {
                self.shadow(piece, pose);
            }
            self.piece(piece, pose, 1.0);
        }
        for &(piece, pose) in airborne {
            self.shadow(piece, pose);
        }
        for &(piece, pose) in airborne {
            self.piece(piece, pose, 1.0);
        }
        paint_air(self.painter, self.projection, effects);
    }

    fn is_flipped(&self) -> bool {
        self.projection.board_axis_upwards().y < 0
    }

    fn scale(&self) -> f32 {
        self.projection.scale_at(Vec3::ZERO)
    }

    fn mark(&self, mark: &Mark) {
        let project = |point: Vec2| self.projection.project(point.extend(0.0));
        self.painter.add(mark.shape(project, self.scale()));
    }

    fn shadow(&self, piece: Piece, pose: Pose) {
        let down = if self.is_flipped() {
            Vec2::Y
        } else {
            Vec2::NEG_Y
        };
        let offset = down * (0.04 + 0.7 * sprite::foot(piece)) * pose.scale;
        self.mark(&shadow(piece, &pose, offset));
    }

    fn on_screen(&self, area: Rect) -> egui::Rect {
        let [one, other] =
            [area.min, area.max].map(|corner| self.projection.project(corner.extend(0.0)));
        egui::Rect::from_two_pos(one, other)
    }

    /// Painters for all of `outer` but `hidden`, since filling what is covered later is slow
    /// without a GPU.
    fn bands(&self, outer: egui::Rect, hidden: egui::Rect) -> [Painter; 4] {
        [
            outer.with_max_y(hidden.top()),
            outer.with_min_y(hidden.bottom()),
            hidden.with_min_x(outer.left()).with_max_x(hidden.left()),
            hidden.with_min_x(hidden.right()).with_max_x(outer.right()),
        ]
        .map(|band| self.painter.with_clip_rect(band))
    }

    fn slab_shadow(&self, area: Rect) {
        let rect = self.on_screen(area);
        let blur = (self.scale() * 0.3).min(60.0);
        let shadow = egui::Shadow {
            offset: [2, 4],
            blur: blur as u8,
            spread: 0,
            color: Color32::from_black_alpha(150),
        };
        for band in self.bands(rect.expand(blur), rect.shrink(blur)) {
            band.add(shadow.as_shape(rect, self.scale() * 0.2));
        }
    }

    fn slab(&self, picture: &TextureHandle, centre: Vec2) {
        let rect = self.place(picture, Pose::on_floor(centre));
        self.painter.add(textured(picture, rect, Color32::WHITE));
    }

    fn piece(&self, piece: Piece, pose: Pose, opacity: f32) {
        let (look, sides) = (sprite::Look::of(piece, &pose), self.rules.sides());
        let picture = self.gui.picture(
            (self.name, look),
            (sides, self.outfits, self.resolution.to_bits()),
            || look.paint(&self.gui.theme, sides, self.outfits, self.resolution),
        );
        let rect = self.place(&picture, pose);
        let mut mesh = textured(&picture, rect, Color32::WHITE.gamma_multiply(opacity));
        let unit = rect.width() / picture.size_vec2().x * self.resolution;
        let bend = look.bend(&pose, self.is_flipped());
        if bend != Affine2::IDENTITY {
            for vertex in &mut mesh.vertices {
                let offset = (vertex.pos - rect.center()) / unit;
                let bent = bend.transform_point2(Vec2::new(offset.x, offset.y));
                vertex.pos = rect.center() + egui::vec2(bent.x, bent.y) * unit;
            }
        }
        self.painter.add(mesh);
    }

    /// The corner is on a pixel, which keeps the picture sharp.
    fn place(&self, picture: &TextureHandle, pose: Pose) -> egui::Rect {
        let (centre, scale) = self.projection.appearance(pose.at);
        let size = picture.size_vec2() / self.resolution * scale * pose.scale;
        let pixels = self.gui.ctx.pixels_per_point();
        egui::Rect::from_min_size(((centre - size / 2.0) * pixels).round() / pixels, size)
    }
}

fn paint_air(painter: &Painter, projection: &BoardProjection, effects: &EffectShapes) {
    for (at, mark) in &effects.air {
        let (centre, scale) = projection.appearance(*at);
        painter.add(mark.shape(
            |point| centre + egui::vec2(point.x, -point.y) * scale,
            scale,
        ));
    }
}

fn textured(picture: &TextureHandle, rect: egui::Rect, tint: Color32) -> egui::Mesh {
    let mut mesh = egui::Mesh::with_texture(picture.id());
    mesh.add_rect_with_uv(
        rect,
        egui::Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0)),
        tint,
    );
    mesh
}
