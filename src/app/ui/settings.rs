//! Settings: the theme with its previews, and all the switches.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{
    Desk, Kit, Screen,
    button::clipped,
    controls::{scrolled, share, two_columns},
    menu::sample_game,
    style::{CORNER, strong},
};
use crate::{
    app::{
        art::{self, Icon, Side},
        board::Sound,
        pixels::colour,
        play::Exchange,
        wording::shortened,
    },
    files::{
        Language,
        settings::{Quality, TEXT_SCALES, View},
        theme::{self, Cue, Theme},
    },
    rules::GameKind,
};

pub struct Page {
    /// Each by the name that loads it. A broken one has no preview, and choosing it says why.
    themes: Vec<(String, Option<Theme>)>,
}

pub(super) fn show(ui: &mut Ui, kit: &Kit, desk: &mut Desk, page: &mut Option<Page>) {
    let page = page.get_or_insert_with(|| {
        let load = |name: String| {
            let theme = theme::load(&name, &desk.home).ok();
            (name, theme)
        };
        Page { themes: theme::list(&desk.home).into_iter().map(load).collect() }
    });
    let ui = &mut kit.page(ui, desk, &kit.words.get("settings"), |ui, desk| {
        if kit.button("copy-and-edit").with(Icon::Edit).show(ui) {
            copy_and_edit(kit, desk);
        }
    });
    scrolled(ui, |ui| {
        kit.card(ui, |ui| {
            let width = share(ui, ((ui.available_width() / 140.0) as usize).min(page.themes.len()).max(5));
            ui.horizontal_wrapped(|ui| {
                for (name, theme) in &page.themes {
                    theme_tile(ui, kit, desk, name, theme.as_ref(), width);
                }
            });
        });
        two_columns(ui, |ui, column| {
            kit.card(ui, |ui| if column == 0 { screen_and_sound(ui, kit, desk) } else { playing(ui, kit, desk) })
        });
    });
}

fn copy_and_edit(kit: &Kit, desk: &mut Desk) {
    let copied = theme::copy_for_editing(desk.preferences.theme(), &desk.home, kit.words.language).map(|path| {
        desk.preferences.set_theme(path.file_stem().unwrap_or_default().to_string_lossy().into());
        desk.exchanges.write(Exchange::Reveal(desk.home.themes()));
        desk.notices.tell_path("notice-theme-copied", path);
        desk.go(Screen::Settings);
    });
    desk.notices.report("notice-unwritten", copied);
}

fn theme_tile(ui: &mut Ui, kit: &Kit, desk: &mut Desk, name: &str, loaded: Option<&Theme>, width: f32) {
    let is_chosen = name == desk.preferences.theme();
    let response =
        kit.tile(ui, &format!("theme-{}", name.replace(' ', "-")), vec2(width, 140.0), kit.theme.menu.button);
    let (rect, ink) = (response.rect, kit.colour(|menu| menu.text));
    let table = Rect::from_min_size(rect.min, vec2(width, 110.0)).shrink(6.0);
    // The chosen one follows its file as that is saved.
    let theme = loaded.map(|theme| if is_chosen { &*kit.theme } else { theme });
    if let Some(theme) = theme {
        ui.painter().rect_filled(table, CORNER - 4.0, colour(theme.background));
        kit.paint_square(ui.painter(), table.shrink(4.0), ("theme", name), Color32::WHITE, |side| {
            let game = sample_game(GameKind::Eyvan);
            art::diagram(game.game(), game.position(), theme, Side::USUAL, side)
        });
    } else {
        kit.paint_icon(ui.painter(), Rect::from_center_size(table.center(), Vec2::splat(40.0)), Icon::Warning, ink);
    }
    let shown = match theme {
        _ if theme::BUILT_IN.contains(&name) => kit.words.get(&format!("theme-{name}")),
        Some(theme) if !theme.name.is_empty() => shortened(&theme.name),
        _ => name.into(),
    };
    let caption = ui.painter().layout_job(clipped(&shown, strong(14.0), ink, width - 10.0));
    ui.painter().galley(
        Align2::CENTER_CENTER.anchor_size(rect.center_bottom() - vec2(0.0, 19.0), caption.size()).min,
        caption,
        ink,
    );
    if is_chosen {
        ui.painter().rect_stroke(rect, CORNER, Stroke::new(4.0, kit.colour(|menu| menu.accent)), StrokeKind::Inside);
    }
    if response.clicked() {
        desk.preferences.set_theme(name.into());
    }
}

fn screen_and_sound(ui: &mut Ui, kit: &Kit, desk: &mut Desk) {
    let preferences = &mut *desk.preferences;
    let (mut language, mut view, mut quality) = (preferences.language(), preferences.view(), preferences.quality());
    if kit.choice(ui, &mut language, &[("turkish", Language::Turkish), ("english", Language::English)]) {
        preferences.set_language(language);
    }
    if kit.choice(ui, &mut view, &[("view-2d", View::Flat), ("view-3d", View::Table)]) {
        preferences.set_view(view);
    }
    kit.note(ui, kit.words.get("quality"));
    let presets = [("quality-low", Quality::Low), ("quality-medium", Quality::Medium), ("quality-high", Quality::High)];
    if kit.choice(ui, &mut quality, &presets) {
        preferences.settings.quality = Some(quality);
    }
    let mut fullscreen = preferences.fullscreen();
    if kit.switch(ui, "fullscreen", &mut fullscreen) {
        preferences.set_fullscreen(fullscreen);
    }
    let settings = &mut preferences.settings;
    percentage(ui, kit, "text-size", &mut settings.text_scale, [*TEXT_SCALES.start(), *TEXT_SCALES.end()]);
    if percentage(ui, kit, "volume", &mut settings.volume, [0.0, 1.0]) {
        desk.sounds.write(Sound(Cue::Wall));
    }
    kit.switch(ui, "mute", &mut settings.muted);
}

/// A share that goes up and down in tenths.
fn percentage(ui: &mut Ui, kit: &Kit, key: &str, share: &mut f32, range: [f32; 2]) -> bool {
    let [tenths, least, most] = [*share, range[0], range[1]].map(|share| (share * 10.0).round() as i64);
    let stepped = kit.stepper(ui, key, kit.words.with(key, [("count", (tenths * 10).into())]), tenths, least..=most);
    stepped.map(|tenths| *share = tenths as f32 / 10.0).is_some()
}

fn playing(ui: &mut Ui, kit: &Kit, desk: &mut Desk) {
    let settings = &mut desk.preferences.settings;
    kit.heading(ui, "at-the-board");
    kit.switch(ui, "coordinates", &mut settings.coordinates);
    kit.switch(ui, "confirm-moves", &mut settings.confirm_moves);
    kit.switch(ui, "face-to-face", &mut settings.face_to_face);
    kit.switch(ui, "reduced-motion", &mut settings.reduced_motion);
    ui.add_space(7.0);
    kit.heading(ui, "helpers");
    kit.switch(ui, "show-paths", &mut settings.show_paths);
    kit.switch(ui, "show-threats", &mut settings.show_threats);
}
