//! The lot (kura) being drawn: a coin with one side's piece on each face.

use std::{f32::consts::PI, time::Duration};

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Rect, Shape, Stroke, Vec2, pos2, vec2};

use crate::{
    app::{
        art::{self, Side, pixels::colour},
        base::{AppSystems, Preferences, Redraw, Screen},
        platform::sound::expect_sounds,
        table::Request,
        widgets::{Gui, centred, strong, title},
    },
    record::Record,
};

pub const LOT_SCREEN: Screen = Screen::fitted("lot");

const SPIN_SECONDS: f32 = 1.5;
const REST_SECONDS: f32 = 1.2;
const HALF_TURNS: f32 = 8.0;
const RADIUS: f32 = 96.0;
const TOSS_HEIGHT: f32 = 50.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_lot
            .in_set(AppSystems::Screens)
            .run_if(in_state(LOT_SCREEN)),
    );
    app.add_systems(
        Update,
        expect_sounds
            .in_set(AppSystems::Listen)
            .run_if(in_state(LOT_SCREEN)),
    );
}

/// Inserted by whoever goes to `LOT_SCREEN`. The game has been made already, and its first mover
/// is the lot's winner.
#[derive(Resource)]
pub struct Lot {
    pub record: Record,
    pub since: Duration,
}

fn show_lot(
    gui: Res<Gui>,
    lot: Res<Lot>,
    time: Res<Time<Real>>,
    preferences: Res<Preferences>,
    mut redraw: ResMut<Redraw>,
    mut requests: MessageWriter<Request>,
) {
    redraw.request();
    let (ui, record) = (gui.backdrop("lot"), &lot.record);
    let spin = if preferences.settings.reduced_motion {
        0.0
    } else {
        SPIN_SECONDS / gui.theme.animation_speed
    };
    let seconds = (time.elapsed() - lot.since).as_secs_f32();
    let progress = if seconds < spin { seconds / spin } else { 1.0 };
    let facing =
        (PI * HALF_TURNS * (1.0 - EaseFunction::QuadraticOut.sample_clamped(progress))).cos();
    let winner = record.history.mover();
    let side = Side::of_players(record)[if facing > 0.0 {
        winner
    } else {
        winner.opponent()
    }];

    let middle = ui.max_rect().center();
    let (centre, squash) = (
        middle - vec2(0.0, 4.0 * TOSS_HEIGHT * progress * (1.0 - progress)),
        vec2(facing.abs().max(0.04), 1.0),
    );
    for (radius, fill) in [
        (RADIUS, side.colour(&gui.theme)),
        (RADIUS - 9.0, gui.theme.menu.panel),
    ] {
        let rim = (0..96_u8)
            .map(|step| centre + Vec2::angled(f32::from(step) * PI / 48.0) * squash * radius);
        ui.painter().add(Shape::convex_polygon(
            rim.collect(),
            colour(fill),
            Stroke::NONE,
        ));
    }
    let (kind, resolution) = (
        record.history.game().kind(),
        RADIUS * 1.25 * gui.ctx.pixels_per_point(),
    );
    let face = gui.picture(("lot", side, kind), resolution.to_bits(), || {
        art::token(kind, &gui.theme, side, resolution).pixmap
    });
    let frame = Rect::from_center_size(
        centre,
        face.size_vec2() / gui.ctx.pixels_per_point() * squash,
    );
    ui.painter().image(
        face.id(),
        frame,
        Rect::from_min_size(pos2(0.0, 0.0), Vec2::splat(1.0)),
        Color32::WHITE,
    );

    let ink = gui.colour(|menu| menu.text);
    ui.painter().text(
        middle - vec2(0.0, 190.0),
        Align2::CENTER_CENTER,
        gui.texts.get("lot-title"),
        title(40.0),
        ink,
    );
    if progress >= 1.0 {
        let text = gui.texts.about("lot-winner", record, winner);
        let galley = ui.painter().layout_job(centred(
            &text,
            strong(28.0),
            ink,
            ui.max_rect().width() - 40.0,
        ));
        ui.painter()
            .galley(middle + vec2(0.0, RADIUS + 30.0), galley, ink);
    }
    if seconds > spin + REST_SECONDS {
        requests.write(Request::start(record.clone()).discarding_work());
    }
}
