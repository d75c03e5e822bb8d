//! The screen with the board: a panel at the right, a line of talk below, and the rest for the board.

mod editor_panel;
mod match_panel;
mod move_list;
mod practice_panel;
mod prompt;
mod review_panel;
mod seats;
mod talk;

use bevy_egui::egui::{Rect, Sense, Stroke, Ui, UiBuilder};

use super::{
    Desk, Dialog, Kit, Screen,
    controls::share,
    style::{GAP, TARGET},
};
use crate::{
    app::{art::Icon, play::Mode},
    files::settings::View,
    rules::Player,
};

const PANEL_WIDTH: f32 = 292.0;
const PROMPT_HEIGHT: f32 = 72.0;

pub(super) fn show(ui: &mut Ui, kit: &Kit, desk: &mut Desk) {
    if desk.sitting.is_idle() {
        return;
    }
    let window = ui.max_rect();
    let (table, panel) = window.split_left_right_at_x(on_pixel(ui, window.right() - PANEL_WIDTH));
    let (mut stage, near) = table.split_top_bottom_at_y(on_pixel(ui, table.bottom() - PROMPT_HEIGHT));
    let is_face_to_face =
        desk.preferences.settings.face_to_face && desk.sitting.is_match() && desk.rules.lone_person().is_none();
    let far = is_face_to_face.then(|| {
        let far;
        (far, stage) = stage.split_top_bottom_at_y(on_pixel(ui, PROMPT_HEIGHT));
        far
    });
    claim_stage(ui, desk, stage);

    let near_player = if desk.viewpoint.flipped { Player::Two } else { Player::One };
    prompt::show(ui, kit, desk, near, far.map(|_| near_player), false);
    far.into_iter().for_each(|far| prompt::show(ui, kit, desk, far, Some(near_player.opponent()), true));

    ui.painter().rect_filled(panel, 0, kit.colour(|menu| menu.panel));
    ui.painter().vline(panel.left() + 0.5, panel.y_range(), Stroke::new(1.0, kit.colour(|menu| menu.border)));
    let inside = panel.shrink(12.0);
    let (top, rest) = inside.split_top_bottom_at_y(inside.top() + TARGET + GAP);
    let (middle, bottom) = rest.split_top_bottom_at_y(rest.bottom() - TARGET);
    top_row(&mut child(ui, top), kit, desk);
    let body = &mut child(ui, middle.with_max_y(middle.bottom() - GAP));
    match desk.sitting.mode {
        Mode::Match | Mode::Idle => match_panel::show(body, kit, desk),
        Mode::Review { .. } => review_panel::show(body, kit, desk),
        Mode::Practice(_) => practice_panel::show(body, kit, desk),
        Mode::Editor => editor_panel::show(body, kit, desk),
    }
    view_row(&mut child(ui, bottom), kit, desk);
}

fn child(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect))
}

fn on_pixel(ui: &Ui, points: f32) -> f32 {
    (points * ui.pixels_per_point()).round() / ui.pixels_per_point()
}

/// The board is a widget like any other, so egui gives it no click that a panel, dialog or notice has covered.
fn claim_stage(ui: &mut Ui, desk: &mut Desk, rect: Rect) {
    if !rect.is_positive() {
        return;
    }
    let response = ui.interact(rect, ui.id().with("stage"), Sense::CLICK | Sense::DRAG);
    let (pointer, origin) = ui.input(|input| (input.pointer.interact_pos(), input.pointer.press_origin()));
    let is_open = desk.navigation.dialog.is_none();
    desk.stage.rect = Some(rect);
    desk.stage.pointer = pointer.filter(|&pointer| is_open && response.contains_pointer() && rect.contains(pointer));
    desk.stage.is_pressed =
        is_open && response.is_pointer_button_down_on() && origin.is_some_and(|origin| rect.contains(origin));
}

fn top_row(ui: &mut Ui, kit: &Kit, desk: &mut Desk) {
    let width = share(ui, 5);
    ui.horizontal(|ui| {
        let mut pressed = |key, icon: Icon| kit.button(key).only(icon).width(width).show(ui);
        let (key, icon) = if desk.sitting.practice().is_some() { ("back", Icon::Back) } else { ("menu", Icon::Home) };
        if pressed(key, icon) {
            desk.go_back();
        }
        if pressed("rules", Icon::Book) {
            desk.go(Screen::Rules(desk.rules.game().kind()));
        }
        if pressed("share", Icon::Export) {
            desk.navigation.dialog = Some(Dialog::Share);
        }
        let is_muted = desk.preferences.settings.muted;
        desk.preferences.settings.muted ^=
            if is_muted { pressed("unmute", Icon::Mute) } else { pressed("mute", Icon::Sound) };
        if pressed("settings", Icon::Gear) {
            desk.go(Screen::Settings);
        }
    });
}

fn view_row(ui: &mut Ui, kit: &Kit, desk: &mut Desk) {
    const ZOOM_STEP: f32 = 1.15;
    let is_table = desk.preferences.view() == View::Table;
    let width = share(ui, if is_table { 5 } else { 2 });
    ui.horizontal(|ui| {
        let mut pressed = |key, icon: Icon| {
            let button = kit.button(key).width(width);
            if is_table { button.only(icon) } else { button.with(icon) }.show(ui)
        };
        let (key, icon) = if is_table { ("view-2d", Icon::Grid) } else { ("view-3d", Icon::Cube) };
        if pressed(key, icon) {
            desk.preferences.switch_view();
        }
        desk.viewpoint.flipped ^= pressed("flip", Icon::Flip);
        for (key, icon, factor) in [("zoom-out", Icon::ZoomOut, 1.0 / ZOOM_STEP), ("zoom-in", Icon::ZoomIn, ZOOM_STEP)]
        {
            if is_table && pressed(key, icon) {
                desk.viewpoint.zoom_by(factor);
            }
        }
        if is_table && pressed("reset-view", Icon::Reset) {
            desk.viewpoint.reset();
        }
    });
}
