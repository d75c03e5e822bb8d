//! Changes the chosen theme's colours, pictures and place, beside a preview.

mod colours;
mod draft;
mod files;
mod places;
mod preview;

use bevy::prelude::*;
use bevy_egui::egui::UiBuilder;

use super::SETTINGS_SCREEN;
use crate::app::{
    base::{AppSystems, Navigation, Screen},
    platform::DesktopRequest,
    widgets::{GAP, Gui, scrolled},
};
use draft::{ChangeTheme, Draft};

pub const THEME_EDITOR_SCREEN: Screen = Screen::page("theme-editor").under(&SETTINGS_SCREEN);

/// The controls take this share of the page, but never less than that width.
const CONTROLS_SHARE: f32 = 0.44;
const NARROWEST_CONTROLS: f32 = 340.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(draft::plugin).add_systems(
        Update,
        show_editor
            .in_set(AppSystems::Screens)
            .run_if(in_state(THEME_EDITOR_SCREEN)),
    );
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Colours,
    Pictures,
    Place,
}

fn show_editor(
    gui: Res<Gui>,
    draft: Res<Draft>,
    mut tab: Local<Tab>,
    mut chosen_colour: Local<usize>,
    mut navigation: Navigation,
    mut changes: MessageWriter<ChangeTheme>,
    mut desktop: MessageWriter<DesktopRequest>,
) {
    let mut page = gui.page("change-theme", &mut navigation, |_, _| {});
    let room = page.available_rect_before_wrap();
    let width = (CONTROLS_SHARE * room.width()).max(NARROWEST_CONTROLS);
    let (left, right) = room.split_left_right_at_x(room.left() + width);
    preview::paint(&page, &gui, right.with_min_x(right.left() + GAP), &draft);

    let ui = &mut page.new_child(UiBuilder::new().max_rect(left));
    let tabs = [
        ("tab-colours", Tab::Colours),
        ("tab-pictures", Tab::Pictures),
        ("tab-place", Tab::Place),
    ];
    gui.choice(ui, &mut *tab, &tabs);
    let theme = draft.preview().unwrap_or(&gui.theme);
    ui.push_id(*tab as u8, |ui| {
        scrolled(ui, |ui| {
            gui.card(ui, |ui| {
                changes.write_batch(match *tab {
                    Tab::Colours => colours::show(ui, &gui, theme, &mut chosen_colour),
                    Tab::Pictures => files::show(ui, &gui, &mut desktop),
                    Tab::Place => places::show(ui, &gui),
                });
            });
        });
    });
}
