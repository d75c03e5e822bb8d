//! Draws the animal behind the board's far edge, with what it says.

use std::{f32::consts::PI, time::Duration};

use bevy::prelude::*;
use bevy_egui::egui::{Align2, LayerId, Painter, Rect, Shape, Stroke, Vec2, pos2, vec2};

use crate::{
    app::{
        art::Mood,
        base::{AppSystems, Awaited, Preferences},
        board::{BoardArea, BoardProjection, CameraMoves, Layout},
        table::{Animal, CurrentGame},
        widgets::{GAP, Gui, centred, strong},
    },
    learn::Translated,
};

/// Its paws touch the board's frame.
const OVERLAP: f32 = 2.0;
const HOP: Duration = Duration::from_millis(320);
const HOP_HEIGHT: f32 = 9.0;
const WIDEST_BUBBLE: f32 = 290.0;
const BUBBLE_PADDING: Vec2 = vec2(14.0, 10.0);
const TAIL: f32 = 11.0;

pub(super) fn plugin(app: &mut App) {
    // The board is drawn by then.
    app.add_systems(
        Update,
        show_animal.after(AppSystems::Draw).before(AppSystems::Save),
    );
}

/// It waits for a move to arrive.
#[derive(Default)]
struct Shown {
    mood: Mood,
    line: Option<&'static Translated>,
    since: Duration,
}

fn show_animal(
    gui: Res<Gui>,
    game: CurrentGame,
    animal: Res<Animal>,
    area: Res<BoardArea>,
    projection: Res<BoardProjection>,
    camera: Res<CameraMoves>,
    awaited: Res<Awaited>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
    mut shown: Local<Shown>,
) {
    let (Some(rect), Some((_, level)), true) =
        (area.rect, game.rules.animal(), area.headroom > 0.0)
    else {
        return;
    };
    // The result shows the animal itself.
    if camera.is_roaming() || (game.rules.verdict().is_some() && !game.board_is_open()) {
        return;
    }
    let language = gui.texts.language();
    if *awaited != Awaited::Move && (shown.mood, shown.line) != (animal.mood, animal.line) {
        // The result reads the last line itself.
        if let Some(line) = animal
            .line
            .filter(|_| shown.line != animal.line && game.is_unfinished_match())
        {
            let (line, name) = (
                line.get(language),
                game.rules.animal().map(|(_, level)| gui.texts.level(level)),
            );
            gui.interject(match name.filter(|_| gui.describes) {
                Some(name) => gui
                    .texts
                    .with("said-says", [("name", name.into()), ("line", line.into())]),
                None => line.into(),
            });
        }
        *shown = Shown {
            mood: animal.mood,
            line: animal.line,
            since: time.elapsed(),
        };
    }
    let is_lively = matches!(shown.mood, Mood::Greeting | Mood::Startled | Mood::Glad);
    let share = (time.elapsed() - shown.since).div_duration_f32(HOP);
    let mut lift = 0.0;
    if is_lively && share < 1.0 && !preferences.settings.reduced_motion {
        lift = HOP_HEIGHT * (PI * share).sin();
        gui.ctx.request_repaint();
    }

    let far_edge = Layout::of(game.rules.game())
        .board_outline()
        .map(|corner| projection.project(corner).y);
    let foot = pos2(
        projection.project(Vec3::ZERO).x,
        far_edge.fold(f32::MAX, f32::min) + OVERLAP,
    );
    let painter = Painter::new(gui.ctx.clone(), LayerId::background(), rect);
    let frame = gui.paint_animal(
        &painter,
        foot - Vec2::Y * lift,
        area.headroom,
        level,
        shown.mood,
    );
    if let Some(line) = shown.line.filter(|_| game.board_is_open()) {
        let room = Rect::from_min_max(
            frame.right_top() + Vec2::Y * lift,
            pos2(rect.right() - GAP, foot.y),
        );
        paint_bubble(&painter, &gui, room, line.get(language));
    }
}

/// Its tail points to the left edge of the `room`.
fn paint_bubble(painter: &Painter, gui: &Gui, room: Rect, text: &str) {
    let (ink, fill) = (gui.colour(|menu| menu.text), gui.colour(|menu| menu.panel));
    let edge = Stroke::new(2.0, gui.colour(|menu| menu.border));
    let width = (room.width() - TAIL).min(WIDEST_BUBBLE) - 2.0 * BUBBLE_PADDING.x;
    let size = (room.height() / 7.0).clamp(13.0, 19.0).round();
    let galley = painter.layout_job(centred(text, strong(size), ink, width));
    let root = room.left_center() + Vec2::X * TAIL;
    let bubble = Align2::LEFT_CENTER.anchor_size(root, galley.size() + 2.0 * BUBBLE_PADDING);
    painter.add(
        gui.card_frame()
            .stroke(edge)
            .inner_margin(0)
            .paint(bubble.shrink(edge.width)),
    );
    let tail = vec![
        root + vec2(3.0, 8.0),
        room.left_center() + Vec2::Y * 6.0,
        root + vec2(3.0, -8.0),
    ];
    painter.add(Shape::convex_polygon(tail, fill, Stroke::NONE));
    painter.galley(
        bubble.center_top() + Vec2::Y * BUBBLE_PADDING.y,
        galley,
        ink,
    );
}
