//! The user's choices, kept in `settings.ron`.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::rules_file;
use crate::storage::versioned::{Format, Versioned};
use crate::storage::{FileError, Folders, versioned};
use crate::text::Language;

pub const TEXT_SCALES: RangeInclusive<f32> = 0.8..=1.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum View {
    Flat,
    Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Quality {
    Low,
    Medium,
    High,
}

impl Quality {
    pub fn lower(self) -> Option<Self> {
        match self {
            Self::Low => None,
            Self::Medium => Some(Self::Low),
            Self::High => Some(Self::Medium),
        }
    }
}

/// Where a field is `None`, the program chooses to suit the machine.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub format: Format<Self>,
    pub language: Option<Language>,
    pub view: Option<View>,
    pub quality: Option<Quality>,
    pub theme: String,
    /// From 0 to 1.
    pub volume: f32,
    /// The same for a theme's music.
    pub music_volume: f32,
    pub muted: bool,
    pub coordinates: bool,
    pub confirm_moves: bool,
    pub face_to_face: bool,
    /// Whether the 3D board turns to whoever is to move.
    pub turn_to_mover: bool,
    pub reduced_motion: bool,
    pub fullscreen: bool,
    /// The guest's helpers were kept here once. They are only read, into the guest's profile.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub show_paths: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub show_threats: bool,
    /// Within [`TEXT_SCALES`].
    pub text_scale: f32,
    /// For Eyvan: a built-in id, or the name of a file in the user's rules folder.
    pub default_rules: Option<String>,
    /// The same for Surakarta.
    pub default_surakarta_rules: Option<String>,
    pub names: [String; 2],
    /// Whether the owner has been asked if their box looks like our board.
    pub asked_about_box: bool,
}

impl Versioned for Settings {
    const FORMAT: u32 = 3;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: Format::default(),
            language: None,
            view: None,
            quality: None,
            theme: "wood".into(),
            volume: 0.7,
            music_volume: 0.5,
            muted: false,
            coordinates: true,
            confirm_moves: false,
            face_to_face: false,
            turn_to_mover: false,
            reduced_motion: false,
            fullscreen: false,
            show_paths: false,
            show_threats: false,
            text_scale: 1.0,
            default_rules: None,
            default_surakarta_rules: None,
            names: Default::default(),
            asked_about_box: false,
        }
    }
}

impl Settings {
    /// The stored settings, or the defaults and the reason why. A damaged file is set aside under
    /// another name.
    pub fn load(folders: &Folders) -> (Self, Option<FileError>) {
        let (stored, fault) = versioned::load::<Self>(&folders.settings_file());
        (stored.within_ranges(), fault)
    }

    /// Writes every field, whatever another window has stored. Fails, and changes nothing, if a
    /// newer Eyvan wrote the file.
    pub fn save(&self, folders: &Folders) -> Result<(), FileError> {
        versioned::update(&folders.settings_file(), |_| self.clone()).map(drop)
    }

    /// Writes only the fields that differ from `since`, so that what another window has changed is
    /// kept.
    pub fn save_changes(&self, since: &Self, folders: &Folders) -> Result<(), FileError> {
        versioned::update(&folders.settings_file(), |stored| match stored {
            Some(stored) => self.changes_over(since, stored),
            None => self.clone(),
        })
        .map(drop)
    }

    /// Forgets default rules whose file is gone, or else the next file of that name would become
    /// the default.
    pub fn forget_missing_rules(&mut self, folders: &Folders) {
        for choice in [&mut self.default_rules, &mut self.default_surakarta_rules] {
            choice.take_if(|name| rules_file::is_gone(name, folders));
        }
    }

    fn changes_over(&self, since: &Self, stored: Self) -> Self {
        macro_rules! newest {
            ($($field:tt)+) => {
                if self.$($field)+ == since.$($field)+ { stored.$($field)+.clone() } else { self.$($field)+.clone() }
            };
        }
        // With no `..` here, a new field does not compile until it is listed.
        Self {
            format: Format::default(),
            language: newest!(language),
            view: newest!(view),
            quality: newest!(quality),
            theme: newest!(theme),
            volume: newest!(volume),
            music_volume: newest!(music_volume),
            muted: newest!(muted),
            coordinates: newest!(coordinates),
            confirm_moves: newest!(confirm_moves),
            face_to_face: newest!(face_to_face),
            turn_to_mover: newest!(turn_to_mover),
            reduced_motion: newest!(reduced_motion),
            fullscreen: newest!(fullscreen),
            show_paths: newest!(show_paths),
            show_threats: newest!(show_threats),
            text_scale: newest!(text_scale),
            default_rules: newest!(default_rules),
            default_surakarta_rules: newest!(default_surakarta_rules),
            names: [newest!(names[0]), newest!(names[1])],
            asked_about_box: newest!(asked_about_box),
        }
    }

    fn within_ranges(self) -> Self {
        let usual = Self::default();
        Self {
            volume: nearest_in(0.0..=1.0, self.volume).unwrap_or(usual.volume),
            music_volume: nearest_in(0.0..=1.0, self.music_volume).unwrap_or(usual.music_volume),
            text_scale: nearest_in(TEXT_SCALES, self.text_scale).unwrap_or(usual.text_scale),
            ..self
        }
    }
}

fn nearest_in(range: RangeInclusive<f32>, value: f32) -> Option<f32> {
    (!value.is_nan()).then(|| value.clamp(*range.start(), *range.end()))
}
