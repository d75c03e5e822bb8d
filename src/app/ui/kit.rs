//! What every screen draws with: egui's context, the words and the theme.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering},
};

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, Response, Ui};

use super::{pictures::Pictures, style};
use crate::{
    app::{
        Step,
        locale::Words,
        look::{Look, follow_theme},
        pixels::colour,
        preferences::Preferences,
    },
    files::{
        Language,
        theme::{Menu, Rgb, Theme},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_preferences.after(follow_theme).in_set(Step::Prepare));
}

#[derive(Resource)]
pub struct Kit {
    pub ctx: egui::Context,
    pub(in crate::app) words: Words,
    pub theme: Arc<Theme>,
    /// False until egui has the window's size and zoom. Pictures painted before then would be thrown away.
    pub(in crate::app) is_ready: bool,
    pub(super) pictures: Mutex<Pictures>,
    targets: Mutex<Vec<(String, Pos2)>>,
    menus_have_keyboard: AtomicBool,
}

impl Kit {
    pub(in crate::app) fn new(language: Language, theme: Arc<Theme>) -> Self {
        let ctx = egui::Context::default();
        style::install(&ctx);
        style::apply(&ctx, &theme.menu);
        let (pictures, targets, menus_have_keyboard) = Default::default();
        Self { ctx, words: Words::new(language), theme, is_ready: false, pictures, targets, menus_have_keyboard }
    }

    pub(super) fn colour(&self, pick: fn(&Menu) -> Rgb) -> Color32 {
        colour(pick(&self.theme.menu))
    }

    /// Names a widget for the trace, and scrolls it into view when the keys reach it.
    pub(super) fn register(&self, ui: &Ui, name: &str, response: &Response) {
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.enabled() && ui.is_visible() && ui.clip_rect().contains(response.rect.center()) {
            self.targets.lock().expect("one thread draws").push((name.into(), response.rect.center()));
        }
    }

    /// The widgets drawn since the last call.
    pub(in crate::app) fn take_targets(&self) -> Vec<(String, Pos2)> {
        std::mem::take(&mut self.targets.lock().expect("one thread draws"))
    }

    pub(super) fn keep_keyboard(&self, is_kept: bool) {
        self.menus_have_keyboard.store(is_kept, Ordering::Relaxed);
    }

    /// As the last frame ended: by now Escape may already have taken the focus away.
    pub(super) fn menus_have_keyboard(&self) -> bool {
        self.menus_have_keyboard.load(Ordering::Relaxed)
    }
}

fn follow_preferences(mut kit: ResMut<Kit>, preferences: Res<Preferences>, look: Res<Look>) {
    if kit.words.language != preferences.language() {
        kit.words = Words::new(preferences.language());
    }
    if !Arc::ptr_eq(&kit.theme, &look.theme) {
        (kit.theme, kit.pictures) = (look.theme.clone(), default());
        style::apply(&kit.ctx, &kit.theme.menu);
    }
    let frame = kit.ctx.cumulative_pass_nr();
    kit.pictures.get_mut().expect("one thread draws").forget_unused(frame);

    let zoom = style::zoom(kit.ctx.content_rect().size() * kit.ctx.zoom_factor(), preferences.settings.text_scale);
    let is_zoomed = (zoom - kit.ctx.zoom_factor()).abs() < 0.015;
    if !is_zoomed {
        kit.ctx.set_zoom_factor(zoom);
    }
    kit.is_ready |= is_zoomed && frame > 0;
}
