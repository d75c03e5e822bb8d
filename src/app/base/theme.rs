//! The theme in use, read again whenever one of its files is saved.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use bevy::prelude::*;

use super::{AppSystems, FolderWatch, HomeReturned, Notices, Preferences, UserFolders, Waker};
use crate::{
    storage::{FileError, Folders},
    theme::{self, Theme},
};

/// Editors save in several steps; this lets them finish.
const SAVE_SETTLES: Duration = Duration::from_millis(150);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, reload_theme.in_set(AppSystems::Prepare));
}

#[derive(Resource, Deref)]
pub struct ActiveTheme {
    /// The last theme that could be read.
    #[deref]
    theme: Arc<Theme>,
    /// The name that was asked for, readable or not.
    name: String,
    /// The file that was at fault, which may be none of the last good theme's.
    broken: Option<PathBuf>,
}

impl ActiveTheme {
    /// Falls back on the last good version of the theme, or else on the default one.
    pub fn load(name: &str, folders: &Folders) -> (Self, Option<FileError>) {
        let (theme, fault) = match theme::load(name, folders) {
            Ok(theme) => {
                theme::keep_as_good(name, folders);
                (theme, None)
            }
            Err(fault) => (
                theme::load_last_good(name, folders).unwrap_or_else(theme::standard),
                Some(fault),
            ),
        };
        let broken = fault.as_ref().and_then(|fault| fault.path.clone());
        (
            Self {
                theme: Arc::new(theme),
                name: name.into(),
                broken,
            },
            fault,
        )
    }

    fn folders_to_watch(&self, home: &Folders) -> BTreeSet<PathBuf> {
        let files = self.theme.sources.iter().chain(&self.broken);
        let parents =
            files.filter_map(|file| Some(std::path::absolute(file).ok()?.parent()?.to_owned()));
        parents
            .chain([home.themes()])
            .filter(|folder| folder.is_dir())
            .collect()
    }
}

/// A theme may lie among other files, such as a log of this very program.
fn may_be_in_theme(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["ron", "png", "jpg", "jpeg", "wav", "ogg"]
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

pub fn reload_theme(
    mut active: ResMut<ActiveTheme>,
    mut watch: Local<Option<FolderWatch>>,
    mut reload_at: Local<Option<Duration>>,
    mut returns: MessageReader<HomeReturned>,
    mut notices: ResMut<Notices>,
    preferences: Res<Preferences>,
    home: Res<UserFolders>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
) {
    let has_returned = returns.read().last().is_some();
    if has_returned {
        *watch = None;
    }
    if has_returned || watch.as_ref().is_some_and(FolderWatch::take_touched) {
        reload_at.get_or_insert(time.elapsed() + SAVE_SETTLES);
    }
    let saved = reload_at.take_if(|due| waker.is_due(*due, &time)).is_some();
    let reload = saved || active.name != preferences.theme();
    if reload {
        active.name = preferences.theme().into();
        let loaded = theme::load(&active.name, &home);
        active.broken = loaded.as_ref().err().and_then(|fault| fault.path.clone());
        match loaded {
            Ok(theme) => {
                active.theme = Arc::new(theme);
                theme::keep_as_good(&active.name, &home);
                notices.clear("notice-theme");
            }
            Err(fault) => notices.warn("notice-theme", fault),
        }
    }
    if reload || watch.is_none() {
        watch.get_or_insert_default().watch(
            active.folders_to_watch(&home),
            may_be_in_theme,
            &waker,
        );
    }
}
