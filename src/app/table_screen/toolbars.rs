//! The rows of buttons above and below the panel, which every mode has.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::TableLayout;
use crate::{
    app::{
        art::Icon,
        base::{Navigation, Preferences},
        board::Viewpoint,
        games::SHARE_DIALOG,
        rulebook::RULES_SCREEN,
        settings::SETTINGS_SCREEN,
        table::CurrentGame,
        widgets::{Gui, column_width},
    },
    settings::View,
};

const ZOOM_STEP: f32 = 1.15;

/// Whether the button that leaves the table is the thing to press.
#[derive(Resource, Default)]
pub struct LitWayOut(pub bool);

pub fn show_top_row(
    gui: Res<Gui>,
    layout: Res<TableLayout>,
    game: CurrentGame,
    is_lit: Res<LitWayOut>,
    mut preferences: ResMut<Preferences>,
    mut navigation: Navigation,
) {
    let mut ui = gui.ui_in(layout.top_row, "top-row");
    let columns = match game.rules.record().board {
        _ if !layout.is_simple() => 5,
        // A tournament's game has no stars beside its way out, whose word is longer.
        Some(_) => 1,
        None => 2,
    };
    let width = column_width(&ui, columns);
    ui.horizontal(|ui| {
        let key = game.way_out();
        let (way_out, icon) = (
            gui.button(key).width(width),
            if key == "menu" {
                Icon::Home
            } else {
                Icon::Back
            },
        );
        let way_out = if layout.is_simple() {
            way_out.beside(icon)
        } else {
            way_out.icon_only(icon)
        };
        if way_out.main(is_lit.0).show(ui) {
            navigation.go_back();
        }
        if layout.is_simple() {
            return;
        }
        let mut pressed = |key, icon: Icon| gui.button(key).icon_only(icon).width(width).show(ui);
        if pressed("rules", Icon::Book) {
            navigation.go_for_game(RULES_SCREEN, game.rules.game().kind());
        }
        if pressed("share", Icon::Export) {
            navigation.open_dialog(SHARE_DIALOG);
        }
        let is_muted = preferences.settings.muted;
        let (key, icon) = if is_muted {
            ("unmute", Icon::Mute)
        } else {
            ("mute", Icon::Sound)
        };
        if pressed(key, icon) {
            preferences.settings.muted = !is_muted;
        }
        if pressed("settings", Icon::Gear) {
            navigation.go(SETTINGS_SCREEN);
        }
    });
}

pub fn show_view_row(
    gui: Res<Gui>,
    layout: Res<TableLayout>,
    mut preferences: ResMut<Preferences>,
    mut viewpoint: ResMut<Viewpoint>,
) {
    let Some(row) = layout.view_row else { return };
    let mut ui = gui.ui_in(row, "view-row");
    let is_3d = preferences.view() == View::Table;
    let width = column_width(&ui, if is_3d { 5 } else { 2 });
    ui.horizontal(|ui| {
        let mut pressed = |key, icon: Icon| {
            let button = gui.button(key).width(width);
            if is_3d {
                button.icon_only(icon).show(ui)
            } else {
                button.beside(icon).show(ui)
            }
        };
        let (key, icon) = if is_3d {
            ("view-2d", Icon::Grid)
        } else {
            ("view-3d", Icon::Cube)
        };
        if pressed(key, icon) {
            preferences.switch_view();
        }
        if pressed("flip", Icon::Flip) {
            viewpoint.flipped = !viewpoint.flipped;
        }
        if !is_3d {
            return;
        }
        if pressed("zoom-out", Icon::ZoomOut) {
            viewpoint.zoom_by(1.0 / ZOOM_STEP);
        }
        if pressed("zoom-in", Icon::ZoomIn) {
            viewpoint.zoom_by(ZOOM_STEP);
        }
        if pressed("reset-view", Icon::Reset) {
            viewpoint.reset();
        }
    });
}
/// Shows the way back from what was begun on the study board. Returns whether it was pressed.
pub fn back_to_study_button(ui: &mut Ui, gui: &Gui) -> bool {
    let button = gui.button("back-to-study").beside(Icon::Back);
    button.width(ui.available_width()).show(ui)
}
