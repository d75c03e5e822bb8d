//! The stored settings, with what the command line and this machine put in their place.

use bevy::prelude::*;

use super::{AppSystems, Notices};
use crate::{
    files::{
        FileError, Folders, Language, rules_file,
        settings::{Quality, Settings, View},
    },
    rules::{GameKind, Ruleset},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, save_settings.in_set(AppSystems::Listen));
}

#[derive(Resource, Deref)]
pub struct UserFolders(pub Folders);

/// Choices for this run only. Each holds until the user makes that choice again.
#[derive(Default)]
pub struct Overrides {
    pub language: Option<Language>,
    pub view: Option<View>,
    pub theme: Option<String>,
    pub windowed: bool,
}

#[derive(Resource)]
pub struct Preferences {
    pub settings: Settings,
    /// Whether the CPU draws the window, which makes the lightest view and quality the defaults.
    pub software_renderer: bool,
    stored: Settings,
    overrides: Overrides,
    system_language: Language,
}

impl Preferences {
    pub fn load(folders: &Folders, overrides: Overrides) -> (Self, Option<FileError>) {
        let (settings, fault) = Settings::load(folders);
        let locale = sys_locale::get_locale().unwrap_or_default();
        let system_language = Language::from_tag(&locale).unwrap_or(Language::English);
        (Self { stored: settings.clone(), settings, software_renderer: true, overrides, system_language }, fault)
    }

    pub fn language(&self) -> Language {
        self.overrides.language.or(self.settings.language).unwrap_or(self.system_language)
    }

    pub fn set_language(&mut self, language: Language) {
        (self.overrides.language, self.settings.language) = (None, Some(language));
    }

    pub fn view(&self) -> View {
        let flat = self.software_renderer || self.settings.face_to_face;
        self.overrides.view.or(self.settings.view).unwrap_or(if flat { View::Flat } else { View::Table })
    }

    pub fn set_view(&mut self, view: View) {
        (self.overrides.view, self.settings.view) = (None, Some(view));
    }

    pub fn switch_view(&mut self) {
        self.set_view(if self.view() == View::Flat { View::Table } else { View::Flat });
    }

    pub fn quality(&self) -> Quality {
        self.settings.quality.unwrap_or(if self.software_renderer { Quality::Low } else { Quality::High })
    }

    pub fn theme(&self) -> &str {
        self.overrides.theme.as_ref().unwrap_or(&self.settings.theme)
    }

    pub fn set_theme(&mut self, name: String) {
        (self.overrides.theme, self.settings.theme) = (None, name);
    }

    /// The rules that a game of this kind starts with: the user's own default, if that is of this kind and opens.
    pub fn default_rules(&self, kind: GameKind, folders: &Folders) -> Ruleset {
        let chosen = match kind {
            GameKind::Eyvan => &self.settings.default_rules,
            GameKind::Surakarta => &self.settings.default_surakarta_rules,
        };
        let own = chosen.as_deref().and_then(|name| rules_file::find(name, folders).ok());
        let built_in = rules_file::BUILT_IN.into_iter().filter_map(rules_file::built_in);
        own.into_iter().chain(built_in).find(|rules| rules.kind() == kind).expect("each game has built-in rules")
    }

    pub fn set_default_rules(&mut self, kind: GameKind, id_or_file_name: String) {
        match kind {
            GameKind::Eyvan => self.settings.default_rules = Some(id_or_file_name),
            GameKind::Surakarta => self.settings.default_surakarta_rules = Some(id_or_file_name),
        }
    }

    pub fn fullscreen(&self) -> bool {
        self.settings.fullscreen && !self.overrides.windowed
    }

    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        (self.overrides.windowed, self.settings.fullscreen) = (false, fullscreen);
    }
}

fn save_settings(mut preferences: ResMut<Preferences>, folders: Res<UserFolders>, mut notices: ResMut<Notices>) {
    if preferences.settings != preferences.stored {
        preferences.stored = preferences.settings.clone();
        notices.report("notice-settings-unsaved", preferences.settings.save(&folders));
    }
}
