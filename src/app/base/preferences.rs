//! The stored settings, with what the command line and this machine put in their place.

use bevy::prelude::*;

use super::{Players, ScreenshotMode, Stored, keep_saved};
use crate::storage::BinEntry;
use crate::{
    machine::Machine,
    record,
    rules::{GameKind, Ruleset},
    rules_file,
    settings::{Quality, Settings, View},
    storage::{FileError, Folders, SharedFile, clear_temporary_files},
    text::Language,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((keep_saved::<Preferences>, keep_saved::<ThisMachine>));
    app.add_systems(
        Startup,
        tidy_up.run_if(not(resource_exists::<ScreenshotMode>)),
    );
}

#[derive(Resource, Deref)]
pub struct UserFolders(pub Folders);

#[derive(Resource, Deref, DerefMut)]
pub struct ThisMachine(pub SharedFile<Machine>);

impl Stored for ThisMachine {
    const FAILURE_KEY: Option<&'static str> = None;

    fn has_unsaved_changes(&self) -> bool {
        self.0.has_unsaved_changes()
    }

    fn save(&mut self) -> Result<(), FileError> {
        self.0.save()
    }
}

impl Drop for ThisMachine {
    fn drop(&mut self) {
        self.save_last();
    }
}

/// What the graphics adapter can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GraphicsPower {
    /// Whether the CPU draws the window, which makes 2D the usual view.
    pub is_software: bool,
    /// Until the user chooses one.
    pub usual_quality: Quality,
    /// The highest that it draws correctly.
    pub best_quality: Quality,
}

/// Choices for this run only. Each holds until the user makes that choice again.
#[derive(Default)]
pub struct Overrides {
    pub language: Option<Language>,
    pub view: Option<View>,
    pub quality: Option<Quality>,
    pub theme: Option<String>,
    pub windowed: bool,
}

#[derive(Resource)]
pub struct Preferences {
    pub settings: Settings,
    pub graphics: GraphicsPower,
    /// The settings as this window last read or wrote them.
    stored: Settings,

    folders: Folders,
    overrides: Overrides,
    system_language: Language,
}

impl Preferences {
    pub fn load(folders: &Folders, overrides: Overrides) -> (Self, Option<FileError>) {
        let (settings, fault) = Settings::load(folders);
        let locale = sys_locale::get_locale().unwrap_or_default();
        let system_language = Language::from_tag(&locale).unwrap_or(Language::English);

        let (stored, folders) = (settings.clone(), folders.clone());
        let preferences = Self {
            settings,
            graphics: GraphicsPower {
                is_software: true,
                usual_quality: Quality::Low,
                best_quality: Quality::High,
            },
            stored,
            folders,
            overrides,
            system_language,
        };
        (preferences, fault)
    }

    pub fn language(&self) -> Language {
        self.overrides
            .language
            .or(self.settings.language)
            .unwrap_or(self.system_language)
    }

    pub fn set_language(&mut self, language: Language) {
        self.overrides.language = None;
        self.settings.language = Some(language);
    }

    pub fn view(&self) -> View {
        let flat = self.graphics.is_software || self.settings.face_to_face;
        self.overrides
            .view
            .or(self.settings.view)
            .unwrap_or(if flat { View::Flat } else { View::Table })
    }

    pub fn set_view(&mut self, view: View) {
        self.overrides.view = None;
        self.settings.view = Some(view);
    }

    /// Switches to 2D without changing the stored choice.
    pub fn use_flat_view_for_now(&mut self) {
        self.overrides.view = Some(View::Flat);
    }

    pub fn switch_view(&mut self) {
        self.set_view(if self.view() == View::Flat {
            View::Table
        } else {
            View::Flat
        });
    }

    pub fn quality(&self) -> Quality {
        let wanted = self.chosen_quality().unwrap_or(self.graphics.usual_quality);
        wanted.min(self.graphics.best_quality)
    }

    pub fn chosen_quality(&self) -> Option<Quality> {
        self.overrides.quality.or(self.settings.quality)
    }

    pub fn set_quality(&mut self, quality: Quality) {
        self.overrides.quality = None;
        self.settings.quality = Some(quality);
    }

    /// The guest's theme, which is also that of any player who has chosen none.
    pub fn theme(&self) -> &str {
        self.theme_for_now().unwrap_or(&self.settings.theme)
    }

    pub(super) fn theme_for_now(&self) -> Option<&str> {
        self.overrides.theme.as_deref()
    }

    pub(super) fn forget_theme_for_now(&mut self) {
        self.overrides.theme = None;
    }

    pub fn set_theme(&mut self, name: String) {
        self.forget_theme_for_now();
        self.settings.theme = name;
    }

    /// The rules that a game of this kind starts with: the user's own default, if that is of this
    /// kind and opens.
    pub fn default_rules(&self, kind: GameKind) -> Ruleset {
        let chosen = match kind {
            GameKind::Eyvan => &self.settings.default_rules,
            GameKind::Surakarta => &self.settings.default_surakarta_rules,
        };
        let own = chosen
            .as_deref()
            .and_then(|name| rules_file::find(name, &self.folders).ok());
        let built_in = rules_file::BUILT_IN
            .into_iter()
            .filter_map(rules_file::built_in);
        own.into_iter()
            .chain(built_in)
            .find(|rules| rules.kind() == kind)
            .expect("each game has built-in rules")
    }

    pub(super) fn set_default_rules(&mut self, kind: GameKind, id_or_file_name: String) {
        match kind {
            GameKind::Eyvan => self.settings.default_rules = Some(id_or_file_name),
            GameKind::Surakarta => self.settings.default_surakarta_rules = Some(id_or_file_name),
        }
    }

    pub fn fullscreen(&self) -> bool {
        self.settings.fullscreen && !self.overrides.windowed
    }

    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        self.overrides.windowed = false;
        self.settings.fullscreen = fullscreen;
    }
}

impl Stored for Preferences {
    const FAILURE_KEY: Option<&'static str> = Some("notice-settings-unsaved");

    fn has_unsaved_changes(&self) -> bool {
        self.settings != self.stored
    }

    fn save(&mut self) -> Result<(), FileError> {
        self.settings.save_changes(&self.stored, &self.folders)?;
        self.stored = self.settings.clone();
        Ok(())
    }
}

impl Drop for Preferences {
    fn drop(&mut self) {
        self.save_last();
    }
}

fn tidy_up(mut preferences: ResMut<Preferences>, mut players: ResMut<Players>) {
    players.forget_missing_rules(&mut preferences);
    let folders = preferences.folders.clone();
    std::thread::spawn(move || {
        clear_temporary_files(&folders, &record::EXTENSIONS);
        BinEntry::destroy_old(&folders);
    });
}
