//! Where the user's own files live.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, path};

use etcetera::app_strategy::{AppStrategy, AppStrategyArgs, choose_native_strategy};

use super::home::Home;
use super::{FileError, shared_folder};

/// Only names: a folder is made when something is first written to it.
#[derive(Clone, Debug)]
pub struct Folders {
    config: Arc<Home>,
    data: Arc<Home>,
    /// It holds the players and all that is theirs. It is `data`, unless a lab shares a folder.
    shared: Arc<Home>,
}

impl Folders {
    /// `EYVAN_HOME` if it is set, else the system's usual places, else a temporary folder.
    pub fn locate() -> Self {
        match env::var_os("EYVAN_HOME").filter(|home| !home.is_empty()) {
            Some(home) => Self::at(path::absolute(&home).unwrap_or_else(|_| home.into())),
            None => Self::native().unwrap_or_else(|| Self::at(env::temp_dir().join("eyvan"))),
        }
    }

    /// Everything under one folder.
    pub fn at(home: PathBuf) -> Self {
        let home = Home::at(home);
        Self::of(home.clone(), home)
    }

    fn of(config: Arc<Home>, data: Arc<Home>) -> Self {
        let own = Self {
            config,
            shared: data.clone(),
            data,
        };
        // The launch tells of a choice that cannot be read.
        let chosen = shared_folder::chosen(&own).ok().flatten();
        own.sharing(chosen)
    }

    /// With the players in that folder, or else on this computer.
    pub fn sharing(&self, folder: Option<PathBuf>) -> Self {
        Self {
            shared: folder.map_or_else(|| self.data.clone(), Home::known_at),
            ..self.clone()
        }
    }

    /// `None` unless a lab shares one.
    pub fn shared_folder(&self) -> Option<&Path> {
        Some(self.shared.path.as_path()).filter(|&path| path != self.data.path)
    }

    /// The folders that everything lies in, each once.
    pub fn roots(&self) -> Vec<&Path> {
        let mut roots = Vec::from(self.homes().map(|home| home.path.as_path()));
        roots.sort();
        roots.dedup();
        roots
    }

    fn homes(&self) -> [&Home; 3] {
        [&self.config, &self.data, &self.shared]
    }

    fn native() -> Option<Self> {
        let system = choose_native_strategy(AppStrategyArgs {
            app_name: "Eyvan".into(),
            ..Default::default()
        })
        .ok()?;
        // macOS reserves its Preferences folder for its own property lists.
        let config = if cfg!(target_os = "macos") {
            system.data_dir()
        } else {
            system.config_dir()
        };
        Some(Self::of(Home::at(config), Home::at(system.data_dir())))
    }

    /// Fails while the home is on a disk that is away.
    pub fn check(&self) -> Result<(), FileError> {
        self.homes()
            .map(Home::check)
            .into_iter()
            .fold(Ok(()), Result::and)
    }

    /// Tests if the last read or write that failed found the home away. It touches no disk.
    pub fn were_away(&self) -> bool {
        self.homes().into_iter().any(Home::was_away)
    }

    /// Returns the faults of the files that have given way to their last good versions since the last call.
    pub fn take_restored(&self) -> Vec<FileError> {
        let mut faults = self.homes().map(Home::take_restored).concat();
        faults.dedup();
        faults
    }

    pub fn themes(&self) -> PathBuf {
        self.config.path.join("themes")
    }

    pub fn rules(&self) -> PathBuf {
        self.config.path.join("rules")
    }

    pub fn games(&self) -> PathBuf {
        self.shared.path.join("games")
    }

    pub fn studies(&self) -> PathBuf {
        self.shared.path.join("studies")
    }

    /// It holds the editor's boards that have been neither saved nor played from.
    pub fn drafts(&self) -> PathBuf {
        self.data.path.join("drafts")
    }

    pub fn players(&self) -> PathBuf {
        self.shared.path.join("players")
    }

    pub fn player_file(&self, id: impl Display) -> PathBuf {
        self.players().join(format!("{id}.ron"))
    }

    pub fn player_log(&self, id: impl Display) -> PathBuf {
        self.players().join(format!("{id}.log"))
    }

    /// It says who played last.
    pub fn players_file(&self) -> PathBuf {
        self.data.path.join("players.ron")
    }

    pub fn classes_file(&self) -> PathBuf {
        self.shared.path.join("classes.ron")
    }

    pub fn tournaments(&self) -> PathBuf {
        self.shared.path.join("tournaments")
    }

    /// It lists the tournaments that are kept in other folders.
    pub fn tournaments_file(&self) -> PathBuf {
        self.shared.path.join("tournaments.ron")
    }

    /// It lists the players who have been erased.
    pub fn erased_file(&self) -> PathBuf {
        self.shared.path.join("erased.ron")
    }

    /// It holds the hash of the PIN.
    pub fn pin_file(&self) -> PathBuf {
        self.shared.path.join("pin.ron")
    }

    /// It names the folder that a lab shares.
    pub fn sharing_file(&self) -> PathBuf {
        self.config.path.join("sharing.ron")
    }

    pub fn logs(&self) -> PathBuf {
        self.data.path.join("logs")
    }

    pub fn settings_file(&self) -> PathBuf {
        self.config.path.join("settings.ron")
    }

    pub fn setups_file(&self) -> PathBuf {
        self.config.path.join("setups.ron")
    }

    pub fn machine_file(&self) -> PathBuf {
        self.data.path.join("machine.ron")
    }

    pub fn progress_file(&self) -> PathBuf {
        self.shared.path.join("progress.ron")
    }
}
