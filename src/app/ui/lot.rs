//! The lot (kura) being drawn: a coin with one side's piece on each face.

use std::{f32::consts::PI, time::Duration};

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::{Align2, Color32, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use super::{
    Desk, Kit,
    button::centred,
    style::{strong, title},
};
use crate::{
    app::{
        art,
        pixels::colour,
        play::{Request, sides},
    },
    files::record::Record,
    rules::GameKind,
};

const SPIN_SECONDS: f32 = 1.5;
const REST_SECONDS: f32 = 1.2;
const HALF_TURNS: f32 = 8.0;
const RADIUS: f32 = 96.0;

/// The game has been made already, and its first mover is the lot's winner.
pub struct Lot {
    pub record: Box<Record>,
    pub since: Duration,
}

pub(super) fn show(ui: &mut Ui, kit: &Kit, desk: &mut Desk) {
    kit.paint_backdrop(ui);
    let Some(Lot { record, since }) = &desk.navigation.lot else { return };
    let spin = if desk.preferences.settings.reduced_motion { 0.0 } else { SPIN_SECONDS / kit.theme.animation_speed };
    let seconds = (desk.time.elapsed() - *since).as_secs_f32();
    let share = if seconds < spin { seconds / spin } else { 1.0 };
    let facing = (PI * HALF_TURNS * (1.0 - EaseFunction::QuadraticOut.sample_clamped(share))).cos();
    let winner = record.history.mover();
    let side = sides(record)[if facing > 0.0 { winner } else { winner.opponent() }];

    let middle = ui.max_rect().center();
    let (centre, squash) = (middle - vec2(0.0, 200.0 * share * (1.0 - share)), vec2(facing.abs().max(0.04), 1.0));
    for (radius, fill) in [(RADIUS, side.colour(&kit.theme)), (RADIUS - 9.0, kit.theme.menu.panel)] {
        let rim = (0..96_u8).map(|step| centre + Vec2::angled(f32::from(step) * PI / 48.0) * squash * radius);
        ui.painter().add(Shape::convex_polygon(rim.collect(), colour(fill), Stroke::NONE));
    }
    let (kind, fineness) = (record.history.game().kind(), RADIUS * 1.25 * kit.ctx.pixels_per_point());
    let face = kit.picture(("lot", side, kind), fineness.to_bits(), || match kind {
        GameKind::Eyvan => art::castle(&kit.theme, side, fineness).pixmap,
        GameKind::Surakarta => art::stone(&kit.theme, side, fineness).pixmap,
    });
    let frame = Rect::from_center_size(centre, face.size_vec2() / kit.ctx.pixels_per_point() * squash);
    ui.painter().image(face.id(), frame, Rect::from_min_size(pos2(0.0, 0.0), Vec2::splat(1.0)), Color32::WHITE);

    let ink = kit.colour(|menu| menu.text);
    ui.painter().text(middle - vec2(0.0, 190.0), Align2::CENTER_CENTER, kit.words.get("lot-title"), title(40.0), ink);
    if share >= 1.0 {
        let text = kit.words.with("lot-winner", [("name", kit.words.player(record, winner).into())]);
        let galley = ui.painter().layout_job(centred(&text, strong(28.0), ink, ui.max_rect().width() - 40.0));
        ui.painter().galley(middle + vec2(0.0, RADIUS + 30.0), galley, ink);
    }
    if seconds > spin + REST_SECONDS {
        desk.ask(Request::Start(record.clone()));
    }
}
