//! The command line, and what has to be read before a window opens.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;
use clap::{Parser, builder::TypedValueParser};

use super::{
    base::{ActiveTheme, Notices, Overrides, Players, Preferences, ScreenshotMode, ThisMachine},
    restart,
    widgets::Gui,
};
use crate::{
    app::{
        games::exchange::PartlyPlayable,
        platform::{
            Inbox, Incoming, PlatformOptions,
            graphics::{Interface, Trial},
        },
        table::{Request, TABLE_SCREEN},
        table_screen::Fold,
    },
    backup,
    machine::Machine,
    players::{Name, Roster},
    record::Record,
    rules::{History, Player},
    rules_file,
    school::tournaments::{self, Tournament},
    settings::{Quality, View},
    storage::{Fault, FileError, Folders, SharedFile, disk, shared_folder},
    text::Language,
    theme,
};

/// Eyvan and Surakarta, two Turkish mind games.
#[derive(Parser, Debug, Default)]
#[command(name = "eyvan", version)]
pub struct Options {
    /// Open a game record, a tournament, a theme or a backup
    #[arg(conflicts_with = "moves")]
    file: Option<PathBuf>,
    /// Go straight into a two-person game: eyvan, eyvan-small, koridor, surakarta, surakarta-count,
    /// surakarta-last-stone or a rules file
    #[arg(long, value_name = "ID_OR_RON_FILE")]
    game: Option<String>,
    /// Start with these moves played, such as "e5 d6"
    #[arg(long)]
    moves: Option<String>,
    /// The view, for this run only
    #[arg(long, ignore_case = true, value_parser = one_of([("2d", View::Flat), ("3d", View::Table)]))]
    view: Option<View>,
    /// The 3D quality, for this run only
    #[arg(long, ignore_case = true, value_parser = one_of([("low", Quality::Low), ("medium", Quality::Medium), ("high", Quality::High)]))]
    quality: Option<Quality>,
    /// The theme, for this run only: wood, iznik, night, playful, contrast, one of your own, a
    /// file, or a pack in a zip or a folder
    #[arg(long, value_name = "NAME_OR_FILE")]
    theme: Option<String>,
    /// The language, for this run only
    #[arg(long, ignore_case = true, value_parser = one_of(Language::ALL.map(|language| (language.tag(), language))))]
    lang: Option<Language>,
    /// The window's size, such as 1280x800
    #[arg(long, value_parser = read_size)]
    size: Option<UVec2>,
    /// The graphics interface, for this run only
    #[arg(long, ignore_case = true, default_value = "auto", value_parser = graphics_choices())]
    graphics: GraphicsChoice,
    /// Start as this player, who is made if there is none of that name
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Speak lessons, prompts, refusals and results, for this run only
    #[arg(long)]
    read_aloud: bool,
    /// Save the first complete frame and exit
    #[arg(long, value_name = "OUT.png")]
    screenshot: Option<PathBuf>,
    /// Report on standard output what a script needs to play by mouse
    #[arg(long)]
    pub(super) trace: bool,
}

/// `None` leaves it to the game. The alias keeps clap from taking that for a missing option.
type GraphicsChoice = Option<Interface>;

fn graphics_choices() -> impl TypedValueParser<Value = GraphicsChoice> {
    let [a, b, c, d] = Interface::ALL.map(|interface| (interface.name(), Some(interface)));
    one_of([("auto", None), a, b, c, d])
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    clap::builder::PossibleValuesParser::new(choices.map(|(name, _)| name)).map(move |given| {
        let choice = choices
            .into_iter()
            .find(|(name, _)| given.eq_ignore_ascii_case(name));
        choice.expect("clap accepts only these names").1
    })
}

fn read_size(text: &str) -> Result<UVec2, String> {
    let side = |side: &str| {
        side.trim()
            .parse()
            .ok()
            .filter(|pixels| (320..=8192).contains(pixels))
    };
    (text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?))))
    .ok_or_else(|| "expected WIDTHxHEIGHT, each from 320 to 8192, such as 1280x800".into())
}

/// Everything that the game starts from.
pub struct Launch {
    pub(super) options: Options,
    folders: Folders,
    preferences: Preferences,
    trial: Trial,
    machine: Machine,
    players: Players,
    theme: ActiveTheme,
    opening: Option<Request>,
    /// A tournament, a theme or a backup, which is opened as if it had been dropped on the window.
    dropped: Option<PathBuf>,
    /// Why only a part of the game that was named can be opened.
    partly_playable: Option<FileError>,
    /// Trouble with stored files, which must not keep the game from starting.
    warnings: Vec<(&'static str, FileError)>,
}

impl Launch {
    /// Fails, with a message, on anything wrong that the command line itself names.
    pub fn new(mut options: Options, folders: Folders) -> Result<Self, String> {
        if let Some(file) = restart::game_to_resume() {
            options = Options {
                file,
                game: None,
                moves: None,
                player: None,
                ..options
            };
        }
        let backup = options.file.take_if(|file| backup::is_backup(file));
        // It is shown from the first frame, and taken into the themes folder in that frame.
        let pack = options
            .file
            .take_if(|file| file.is_dir() || theme::is_theme_path(file));
        if let Some(pack) = &pack {
            options.theme = Some(Path::new(".").join(pack).to_string_lossy().into());
        }
        let overrides = Overrides {
            language: options.lang,
            view: options.view,
            quality: options.quality,
            theme: options.theme.clone(),
            windowed: options.size.is_some(),
        };
        let (preferences, settings_fault) = Preferences::load(&folders, overrides);
        let describe = |error: FileError| error.describe(preferences.language());
        let named_theme = (options.theme.as_ref()).map(|name| ActiveTheme::load(name, &folders));
        if let Some((_, Some(fault))) = &named_theme {
            return Err(describe(fault.clone()));
        }

        let rules = options
            .game
            .as_deref()
            .map(rules_file::load)
            .transpose()
            .map_err(describe)?;
        if let Some(out) = &options.screenshot {
            let named = [&options.game, &options.theme]
                .into_iter()
                .flatten()
                .map(Path::new);
            disk::check_output(out, named.chain(options.file.as_deref())).map_err(describe)?;
        }
        let mut partly_playable = None;
        let tournament = options
            .file
            .clone()
            .filter(|file| tournaments::is_one(file));
        let mut opening = if let Some(file) = &tournament {
            Tournament::load(file).map_err(describe)?;
            None
        } else if let Some(file) = &options.file {
            match Record::load(file, rules.as_ref()) {
                Ok(record) => Some(Request::Open(Box::new(record), Some(file.clone()))),
                Err(fault) if fault.playable_part().is_some() && options.screenshot.is_none() => {
                    partly_playable = Some(fault);
                    None
                }
                Err(fault) => return Err(describe(fault)),
            }
        } else if rules.is_some() || options.moves.is_some() {
            let rules = rules
                .map_or_else(|| rules_file::load("eyvan"), Ok)
                .map_err(describe)?;
            let moves = Record::parse(options.moves.as_deref().unwrap_or("*"), Some(&rules));
            let history = match options.moves.as_deref().map(str::trim) {
                None | Some("") => History::new(rules),
                Some(_) => {
                    moves
                        .map_err(|error| format!("--moves: {}", describe(error)))?
                        .history
                }
            };
            Some(Request::start(Record::new(history)))
        } else {
            None
        };
        // Last, so that a command line that is refused makes no player.
        let (mut roster, mut players_fault) = Roster::load(&folders);
        if options.screenshot.is_none() {
            roster.upgrade();
        }
        let mut players = Players::new(roster, options.read_aloud);
        if let Some(name) = &options.player {
            let chosen = Name::new(name).and_then(|name| players.choose_or_add(name));
            let texts = preferences.language().texts();
            let fault = chosen.map_err(|fault| format!("--player: {}", fault.describe(texts)))?;
            players_fault = fault.or(players_fault);
            if let Some(Request::Start(record, _)) = &mut opening {
                record.seats[Player::One] = players.seat(players.present_id());
            }
        }
        let (theme, theme_fault) =
            named_theme.unwrap_or_else(|| ActiveTheme::load(players.theme(&preferences), &folders));
        let (machine, machine_fault) = Machine::load(&folders);
        let stores = options.screenshot.is_none();
        let trial = Trial::new(machine.clone(), stores.then(|| folders.clone()));
        // A home that cannot be reached at all has its own notice.
        let sharing_fault = shared_folder::chosen(&folders)
            .err()
            .filter(|fault| fault.lies_with(&folders.sharing_file()));
        let warnings = [
            ("notice-file", machine_fault),
            ("notice-not-shared", sharing_fault),
            ("notice-settings", settings_fault),
            ("notice-theme-missing", theme.missing.first().cloned()),
            ("notice-theme", theme_fault),
            ("notice-player", players_fault),
        ];
        let warnings = warnings
            .into_iter()
            .filter_map(|(key, fault)| Some((key, fault?)))
            .collect();
        Ok(Self {
            options,
            folders,
            preferences,
            trial,
            machine,
            players,
            theme,
            opening,
            dropped: tournament.or(backup.or(pack).filter(|_| stores)),
            partly_playable,
            warnings,
        })
    }

    pub fn platform(&self) -> PlatformOptions {
        PlatformOptions {
            size: self.options.size,
            interface: self.options.graphics,
            screenshot: self.options.screenshot.clone(),
            is_scripted: self.options.trace || self.options.screenshot.is_some(),
            trial: self.trial.clone(),
            language: self.preferences.language(),
            folders: self.folders.clone(),
        }
    }

    pub(super) fn install(self, app: &mut App) {
        for (key, fault) in self.warnings {
            app.world_mut().resource_mut::<Notices>().warn(key, fault);
        }
        if restart::game_to_resume().is_some() {
            app.world_mut()
                .resource_mut::<Notices>()
                .tell("notice-restarted");
        }
        let mut gui = Gui::new(self.preferences.language().texts(), Arc::clone(&self.theme));
        if self.opening.is_none() {
            gui.prepare_scenery();
        }
        app.insert_resource(gui);
        app.insert_resource(ThisMachine(SharedFile::new(
            self.folders.machine_file(),
            self.machine,
        )))
        .insert_resource(self.players)
        .insert_resource(self.preferences)
        .insert_resource(self.theme);
        if self.options.screenshot.is_some() {
            app.insert_resource(ScreenshotMode);
        }
        app.world_mut()
            .write_message_batch(self.partly_playable.map(PartlyPlayable));
        app.insert_resource(Inbox(Vec::from_iter(self.dropped.map(Incoming::File))));
        if self.options.file.is_some() || self.opening.is_some() {
            app.insert_resource(Fold::Full);
        }
        // A launch that goes straight into a game never shows the menu.
        if let Some(opening) = self.opening {
            app.insert_state(TABLE_SCREEN)
                .world_mut()
                .write_message(opening);
        }
    }
}
