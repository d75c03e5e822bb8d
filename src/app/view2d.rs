//! The 2D view: the board's artwork and the pieces' sprites, painted by egui under the menus.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, emath::Rot2};

use super::{
    Step, art,
    board::{Kinds, Layout, Lens, Marks, Piece, Pose, Stage, paint_labels},
    play::Rules,
    preferences::Preferences,
    ui::Kit,
};
use crate::rules::Direction;

/// Larger boards are stretched, which spares a 4K screen some of the painting and the memory.
const MOST_PIXELS_TO_A_UNIT: f32 = 180.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::Draw));
}

fn draw(
    pieces: Query<(Kinds, &Pose)>,
    (stage, lens, marks, rules): (Res<Stage>, Res<Lens>, Res<Marks>, Res<Rules>),
    (kit, preferences): (Res<Kit>, Res<Preferences>),
    mut last_frame: Local<Option<(egui::Rect, f32)>>,
) {
    let before = last_frame.take();
    let Some(rect) = stage.rect else { return };
    let painter = Painter::new(kit.ctx.clone(), egui::LayerId::background(), rect);
    let labels = || paint_labels(&painter, &lens, &rules, &kit, preferences.settings.coordinates);
    let Lens::Flat { scale, flipped, .. } = *lens else { return labels() };
    // While the window is being resized, the pictures are stretched instead of painted again.
    let stretched =
        before.filter(|before| before.0 != rect).map(|before| before.1).inspect(|_| kit.ctx.request_repaint());
    let pixels_to_a_unit = stretched.unwrap_or((scale * kit.ctx.pixels_per_point()).round().min(MOST_PIXELS_TO_A_UNIT));
    *last_frame = Some((rect, pixels_to_a_unit));
    let easel = Easel { painter: &painter, kit: &kit, lens: &lens, rules: &rules, scale, pixels_to_a_unit };

    kit.paint_tiles(&painter, rect, "table", art::table);
    easel.furniture(flipped);
    labels();
    painter.extend(marks.floor.iter().map(|mark| mark.shape(|point| lens.project(point.extend(0.0)), scale)));
    let mut standing: Vec<(Piece, Pose)> = pieces.iter().map(|(kinds, pose)| (kinds.into(), *pose)).collect();
    let depth = |(piece, pose): &(Piece, Pose)| {
        (pose.at.z, !matches!(piece, Piece::Wall(_)), lens.project(pose.at).y, lens.project(pose.at).x)
    };
    standing.sort_by(|one, other| depth(one).partial_cmp(&depth(other)).unwrap_or(std::cmp::Ordering::Equal));
    marks.ghosts.iter().for_each(|&(piece, pose)| easel.piece(piece, pose, 0.72));
    standing.into_iter().for_each(|(piece, pose)| easel.piece(piece, pose, 1.0));
}

struct Easel<'a> {
    painter: &'a Painter,
    kit: &'a Kit,
    lens: &'a Lens,
    rules: &'a Rules,
    scale: f32,
    pixels_to_a_unit: f32,
}

impl Easel<'_> {
    fn furniture(&self, flipped: bool) {
        let (game, sides, layout) = (self.rules.game(), self.rules.sides(), Layout::of(self.rules.game()));
        let (theme, fineness) = (&*self.kit.theme, self.pixels_to_a_unit);
        let version = (format!("{:?}", game.spec()), sides, flipped, fineness.to_bits());
        let board = self.kit.picture("board", version, || art::board(game, theme, sides, flipped, fineness));
        self.slab(&board, Vec2::ZERO);
        for tray in layout.trays() {
            let paint = || art::tray(theme, tray.area.size().into(), fineness).pixmap;
            self.slab(&self.kit.picture(("tray", tray.walls), fineness.to_bits(), paint), tray.area.center());
        }
    }

    fn slab(&self, picture: &egui::TextureHandle, centre: Vec2) {
        let rect = self.place(picture, Pose::on_floor(centre));
        let blur = (self.scale * 0.3).min(60.0);
        let shadow =
            egui::Shadow { offset: [2, 4], blur: blur as u8, spread: 0, color: Color32::from_black_alpha(150) };
        // Only the edges of the shadow show, and filling its middle is slow without a GPU.
        let (outer, inner) = (rect.expand(blur), rect.shrink(blur));
        let bands = [
            outer.with_max_y(inner.top()),
            outer.with_min_y(inner.bottom()),
            inner.with_min_x(outer.left()).with_max_x(inner.left()),
            inner.with_min_x(inner.right()).with_max_x(outer.right()),
        ];
        for band in bands {
            self.painter.with_clip_rect(band).add(shadow.as_shape(rect, self.scale * 0.2));
        }
        self.painter.add(textured(picture, rect, Color32::WHITE));
    }

    fn piece(&self, piece: Piece, pose: Pose, opacity: f32) {
        let (theme, sides, fineness) = (&*self.kit.theme, self.rules.sides(), self.pixels_to_a_unit);
        let direction = if pose.turn > FRAC_PI_2 / 2.0 { Direction::Vertical } else { Direction::Horizontal };
        let picture = self.kit.picture((piece, direction), (sides, fineness.to_bits()), || match piece {
            Piece::Castle(player) => art::castle(theme, sides[player], fineness).pixmap,
            Piece::Stone(player) => art::stone(theme, sides[player], fineness).pixmap,
            Piece::Wall(size) => art::wall(theme, size, direction, fineness).pixmap,
        });
        let rect = self.place(&picture, pose);
        let mut mesh = textured(&picture, rect, Color32::WHITE.gamma_multiply(opacity));
        let painted_turn = if direction == Direction::Vertical { FRAC_PI_2 } else { 0.0 };
        mesh.rotate(Rot2::from_angle(painted_turn - pose.turn), rect.center());
        self.painter.add(mesh);
    }

    /// Height shows as size and as a rise up the screen. The corner is on a pixel, which keeps the picture sharp.
    fn place(&self, picture: &egui::TextureHandle, pose: Pose) -> egui::Rect {
        let size = picture.size_vec2() / self.pixels_to_a_unit * self.scale * pose.scale * (1.0 + 0.2 * pose.at.z);
        let centre = self.lens.project(pose.at) - egui::Vec2::Y * 0.3 * pose.at.z * self.scale;
        let pixels = self.kit.ctx.pixels_per_point();
        egui::Rect::from_min_size(((centre - size / 2.0) * pixels).round() / pixels, size)
    }
}

fn textured(picture: &egui::TextureHandle, rect: egui::Rect, tint: Color32) -> egui::Mesh {
    let mut mesh = egui::Mesh::with_texture(picture.id());
    mesh.add_rect_with_uv(rect, egui::Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0)), tint);
    mesh
}
