//! Settings: the themes, and all the switches.

mod shared_folder;
mod sharing;
mod theme_editor;
mod themes;

use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, RichText, Ui, vec2};

use crate::{
    app::{
        base::{AppSystems, Navigation, Players, Preferences, Screen},
        platform::{
            sound::PlaySound,
            speech::{LookForVoice, MissingVoices, NO_VOICE_KEY},
        },
        widgets::{Gui, TOUCH_SIZE, scrolled, strong, two_columns},
    },
    players::Helper,
    settings::{Quality, Settings, TEXT_SCALES, View},
    text::Language,
    theme::Cue,
};
use shared_folder::SharedFolderCard;
pub use sharing::ShareTheme;
use themes::{ThemeAction, ThemeList};

pub const SETTINGS_SCREEN: Screen = Screen::page("settings");

const TEXT_SIZE_WIDTH: f32 = 250.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        shared_folder::plugin,
        sharing::plugin,
        theme_editor::plugin,
        themes::plugin,
    ));
    app.add_systems(
        Update,
        show_settings
            .in_set(AppSystems::Screens)
            .run_if(in_state(SETTINGS_SCREEN)),
    );
    app.add_systems(Update, look_for_voice.in_set(AppSystems::Listen));
}

fn show_settings(
    gui: Res<Gui>,
    themes: Res<ThemeList>,
    missing_voices: Res<MissingVoices>,
    mut players: ResMut<Players>,
    mut preferences: ResMut<Preferences>,
    mut navigation: Navigation,
    mut shared_folder: SharedFolderCard,
    mut actions: MessageWriter<ThemeAction>,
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
    scrolled(ui, |ui| {
        gui.card(ui, |ui| {
            let chosen = players.theme(&preferences);
            actions.write_batch(themes::show_themes(ui, &gui, &themes, chosen));
        });
        two_columns(ui, |ui, column| {
            if column == 0 {
                gui.card(ui, |ui| {
                    screen_and_sound(ui, &gui, &mut preferences, &mut sounds)
                });
                return;
            }
            gui.card(ui, |ui| {
                playing(ui, &gui, &mut preferences.settings);
                ui.add_space(7.0);
                helpers(
                    ui,
                    &gui,
                    &mut players,
                    missing_voices.contains(preferences.language()),
                );
            });
        });
        gui.card(ui, |ui| shared_folder.show(ui, &gui, &mut navigation));
    });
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
        preferences.set_quality(quality);
    }
    gui.switch(ui, "turn-to-mover", &mut preferences.settings.turn_to_mover);
    let mut fullscreen = preferences.fullscreen();
    if gui.switch(ui, "fullscreen", &mut fullscreen) {
        preferences.set_fullscreen(fullscreen);
    }
    let settings = &mut preferences.settings;
    if percentage(ui, gui, "volume", &mut settings.volume, [0.0, 1.0]) {
        sounds.write(PlaySound(Cue::Wall));
    }
    gui.switch(ui, "mute", &mut settings.muted);
    percentage(
        ui,
        gui,
        "music-volume",
        &mut settings.music_volume,
        [0.0, 1.0],
    );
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
}

fn helpers(ui: &mut Ui, gui: &Gui, players: &mut Players, lacks_voice: bool) {
    let name = gui.texts.profile(players.present());
    let heading = gui.texts.with("helpers", [("name", name.into())]);
    ui.label(RichText::new(heading).font(strong(17.0)));
    let mut helpers = players.helpers(players.present_id());
    for (key, helper) in [
        ("show-paths", Helper::Paths),
        ("show-threats", Helper::Threats),
        ("coach", Helper::Coach),
        ("read-aloud", Helper::ReadAloud),
        ("full-table", Helper::FullTable),
    ] {
        let is_on = helpers.get_mut(helper);
        if gui.switch(ui, key, is_on) {
            players.switch(helper, *is_on);
        }
        if helper == Helper::ReadAloud && lacks_voice {
            gui.note(ui, gui.texts.get(NO_VOICE_KEY));
        }
    }
}

/// Asks once for each visit to the page, and again when the language changes.
fn look_for_voice(
    screen: Res<State<Screen>>,
    preferences: Res<Preferences>,
    mut asked_for: Local<Option<Language>>,
    mut look_ups: MessageWriter<LookForVoice>,
) {
    let wanted = (*screen == SETTINGS_SCREEN).then(|| preferences.language());
    if std::mem::replace(&mut *asked_for, wanted) != wanted {
        look_ups.write_batch(wanted.map(LookForVoice));
    }
}
