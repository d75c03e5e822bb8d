//! Settings: the theme with its previews, and all the switches.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Color32, Layout, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::{
    app::{
        art::{self, Icon, Side, pixels::colour},
        base::{
            AppSystems, GAMES, GameInfo, Navigation, Notices, Preferences, Screen, UserFolders,
            shown_name,
        },
        exchange::DesktopRequest,
        sound::PlaySound,
        widgets::{CORNER, Gui, TOUCH_SIZE, clipped, column_width, scrolled, strong, two_columns},
    },
    files::{
        Language,
        settings::{Quality, Settings, TEXT_SCALES, View},
        theme::{self, Cue, Theme},
    },
};

const NARROWEST_THEME: f32 = 140.0;
const TEXT_SIZE_WIDTH: f32 = 250.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Settings), list_themes)
        .add_systems(OnExit(Screen::Settings), forget_themes);
    app.add_systems(
        Update,
        show_settings
            .in_set(AppSystems::Screens)
            .run_if(in_state(Screen::Settings)),
    );
}

/// Each by the name that loads it. A broken one has no preview, and choosing it says why.
#[derive(Resource)]
struct ThemeList(Vec<(String, Option<Theme>)>);

fn list_themes(mut commands: Commands, folders: Res<UserFolders>) {
    let load = |name: String| {
        let theme = theme::load(&name, &folders).ok();
        (name, theme)
    };
    commands.insert_resource(ThemeList(
        theme::list(&folders).into_iter().map(load).collect(),
    ));
}

fn forget_themes(mut commands: Commands) {
    commands.remove_resource::<ThemeList>();
}

fn show_settings(
    gui: Res<Gui>,
    themes: Res<ThemeList>,
    folders: Res<UserFolders>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
    mut navigation: Navigation,
    mut desktop: MessageWriter<DesktopRequest>,
    mut sounds: MessageWriter<PlaySound>,
) {
    // The text size is in the header, which stays where it is while the page below it reflows.
    let ui = &mut gui.page("settings", &mut navigation, |ui, _| {
        let range = [*TEXT_SCALES.start(), *TEXT_SCALES.end()];
        ui.allocate_ui_with_layout(
            vec2(TEXT_SIZE_WIDTH, TOUCH_SIZE),
            Layout::top_down(Align::Min),
            |ui| {
                percentage(
                    ui,
                    &gui,
                    "text-size",
                    &mut preferences.settings.text_scale,
                    range,
                );
            },
        );
    });
    let mut is_copying = false;
    scrolled(ui, |ui| {
        gui.card(ui, |ui| {
            let fitting = (ui.available_width() / NARROWEST_THEME) as usize;
            let width = column_width(ui, fitting.min(themes.0.len()).max(1));
            ui.horizontal_wrapped(|ui| {
                for (name, theme) in &themes.0 {
                    if theme_tile(
                        ui,
                        &gui,
                        name,
                        theme.as_ref(),
                        name == preferences.theme(),
                        width,
                    ) {
                        preferences.set_theme(name.clone());
                    }
                }
            });
            is_copying = gui.button("copy-and-edit").beside(Icon::Edit).show(ui);
        });
        two_columns(ui, |ui, column| {
            gui.card(ui, |ui| match column {
                0 => screen_and_sound(ui, &gui, &mut preferences, &mut sounds),
                _ => playing(ui, &gui, &mut preferences.settings),
            });
        });
    });
    if is_copying {
        match theme::copy_for_editing(preferences.theme(), &folders, gui.texts.language()) {
            Ok(path) => {
                preferences.set_theme(
                    path.file_stem()
                        .unwrap_or_default()
                        .to_string_lossy()
                        .into(),
                );
                desktop.write(DesktopRequest::Reveal(folders.themes()));
                notices.clear("notice-unwritten");
                notices.tell_path("notice-theme-copied", path);
                navigation.go(Screen::Settings);
            }
            Err(fault) => notices.warn("notice-unwritten", fault),
        }
    }
}

/// Returns whether it was pressed.
fn theme_tile(
    ui: &mut Ui,
    gui: &Gui,
    name: &str,
    loaded: Option<&Theme>,
    is_chosen: bool,
    width: f32,
) -> bool {
    let response = gui.tile(
        ui,
        &format!("theme-{}", name.replace(' ', "-")),
        vec2(width, 140.0),
        gui.theme.menu.button,
    );
    let (rect, ink) = (response.rect, gui.colour(|menu| menu.text));
    let table = Rect::from_min_size(rect.min, vec2(width, 110.0)).shrink(6.0);
    // The chosen one follows its file as that is saved.
    let theme = loaded.map(|theme| if is_chosen { &*gui.theme } else { theme });
    if let Some(theme) = theme {
        ui.painter()
            .rect_filled(table, CORNER - 4.0, colour(theme.background));
        gui.paint_square(
            ui.painter(),
            table.shrink(4.0),
            ("theme", name),
            Color32::WHITE,
            |side| {
                let game = GameInfo::of(GAMES[0]).sample();
                art::diagram(game.game(), game.position(), theme, Side::USUAL, side)
            },
        );
    } else {
        gui.paint_icon(
            ui.painter(),
            Rect::from_center_size(table.center(), Vec2::splat(40.0)),
            Icon::Warning,
            ink,
        );
    }
    let shown = match theme {
        _ if theme::BUILT_IN.contains(&name) => gui.texts.get(&format!("theme-{name}")),
        Some(theme) if !theme.name.is_empty() => shown_name(&theme.name),
        _ => name.into(),
    };
    let caption = ui
        .painter()
        .layout_job(clipped(&shown, strong(14.0), ink, width - 10.0));
    ui.painter().galley(
        Align2::CENTER_CENTER
            .anchor_size(rect.center_bottom() - vec2(0.0, 19.0), caption.size())
            .min,
        caption,
        ink,
    );
    if is_chosen {
        ui.painter().rect_stroke(
            rect,
            CORNER,
            Stroke::new(4.0, gui.colour(|menu| menu.accent)),
            StrokeKind::Inside,
        );
    }
    response.clicked()
}

fn screen_and_sound(
    ui: &mut Ui,
    gui: &Gui,
    preferences: &mut Preferences,
    sounds: &mut MessageWriter<PlaySound>,
) {
    let (mut language, mut view, mut quality) = (
        preferences.language(),
        preferences.view(),
        preferences.quality(),
    );
    let languages = Language::ALL.map(|language| {
        (
            language.texts().get("language-id"),
            language.texts().get("language-name"),
            language,
        )
    });
    if gui.choice_with_texts(ui, &mut language, &languages) {
        preferences.set_language(language);
    }
    if gui.choice(
        ui,
        &mut view,
        &[("view-2d", View::Flat), ("view-3d", View::Table)],
    ) {
        preferences.set_view(view);
    }
    gui.note(ui, gui.texts.get("quality"));
    let mut presets = vec![
        ("quality-low", Quality::Low),
        ("quality-medium", Quality::Medium),
        ("quality-high", Quality::High),
    ];
    presets.retain(|&(_, preset)| preset <= preferences.graphics.best_quality);
    if gui.choice(ui, &mut quality, &presets) {
        preferences.settings.quality = Some(quality);
    }
    let mut fullscreen = preferences.fullscreen();
    if gui.switch(ui, "fullscreen", &mut fullscreen) {
        preferences.set_fullscreen(fullscreen);
    }
    let settings = &mut preferences.settings;
    if percentage(ui, gui, "volume", &mut settings.volume, [0.0, 1.0]) {
        sounds.write(PlaySound(Cue::Wall));
    }
    gui.switch(ui, "mute", &mut settings.muted);
}

/// A share that goes up and down in tenths.
fn percentage(ui: &mut Ui, gui: &Gui, key: &str, share: &mut f32, range: [f32; 2]) -> bool {
    let [tenths, least, most] =
        [*share, range[0], range[1]].map(|share| (share * 10.0).round() as i64);
    let stepped = gui.stepper(
        ui,
        key,
        gui.texts.with(key, [("count", (tenths * 10).into())]),
        tenths,
        least..=most,
    );
    if let Some(tenths) = stepped {
        *share = tenths as f32 / 10.0;
    }
    stepped.is_some()
}

fn playing(ui: &mut Ui, gui: &Gui, settings: &mut Settings) {
    gui.heading(ui, "at-the-board");
    gui.switch(ui, "coordinates", &mut settings.coordinates);
    gui.switch(ui, "confirm-moves", &mut settings.confirm_moves);
    gui.switch(ui, "face-to-face", &mut settings.face_to_face);
    gui.switch(ui, "reduced-motion", &mut settings.reduced_motion);
    ui.add_space(7.0);
    gui.heading(ui, "helpers");
    gui.switch(ui, "show-paths", &mut settings.show_paths);
    gui.switch(ui, "show-threats", &mut settings.show_threats);
}
