//! Both games on the theme's table, before its place.

use bevy_egui::egui::{Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::Draft;
use crate::app::{
    art::{self, Side, pixels::colour},
    base::{GAMES, GameInfo},
    widgets::{Gui, cover},
};

const MARGIN: f32 = 10.0;
/// The table takes at most this share of the height.
const TABLE_SHARE: f32 = 0.7;

pub fn paint(ui: &Ui, gui: &Gui, rect: Rect, draft: &Draft) {
    let (painter, theme) = (ui.painter(), draft.preview().unwrap_or(&gui.theme));
    let pitch = (rect.width() - MARGIN) / GAMES.len() as f32;
    let height = (pitch + 3.0 * MARGIN).min(TABLE_SHARE * rect.height());
    let (place, table) = rect.split_top_bottom_at_y(rect.bottom() - height);
    gui.paint_scenery(painter, place);
    if theme.background == gui.theme.background {
        gui.paint_table(painter, table);
    } else {
        painter.rect_filled(table, 0, colour(theme.background));
    }
    let side = pitch.min(height) - MARGIN;
    let pixels = (side * gui.ctx.pixels_per_point()).round().max(4.0) as u32;
    for (index, kind) in GAMES.into_iter().enumerate() {
        let board = gui.picture(("preview", kind), (draft.version, pixels), || {
            let game = GameInfo::of(kind).sample();
            art::diagram(game.game(), game.position(), theme, Side::USUAL, pixels)
        });
        let centre = table.left_center() + vec2(MARGIN / 2.0 + pitch * (index as f32 + 0.5), 0.0);
        cover(
            painter,
            Rect::from_center_size(centre, Vec2::splat(side)),
            &board,
        );
    }
    let edge = Stroke::new(4.0, colour(theme.menu.border));
    painter.rect_stroke(rect, 4, edge, StrokeKind::Middle);
}
