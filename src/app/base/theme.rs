//! The theme in use, read again whenever one of its files is saved.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use bevy::prelude::*;

use super::{
    AppSystems, FolderWatch, HomeReturned, Notices, Players, Preferences, Redraw, UserFolders,
    Waker,
};
use crate::{
    storage::{FileError, Folders, file_name, has_extension},
    theme::{self, Theme},
};

/// Editors save in several steps; this lets them finish.
const SAVE_SETTLES: Duration = Duration::from_millis(150);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ThemeFilesChanged>()
        .add_systems(Update, reload_theme.in_set(AppSystems::Prepare))
        .add_systems(Update, redraw_if_outdated.in_set(AppSystems::RequestRedraw));
}

/// Something has changed in the themes folder, or among the files of the theme in use.
#[derive(Message)]
pub struct ThemeFilesChanged;

#[derive(Resource, Deref)]
pub struct ActiveTheme {
    /// The last theme that could be read.
    #[deref]
    theme: Arc<Theme>,
    /// The name that was asked for, readable or not.
    name: String,
    /// The file that was at fault, which may be none of the last good theme's.
    broken: Option<PathBuf>,
    is_stale: bool,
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
                is_stale: false,
            },
            fault,
        )
    }

    /// Has the files read in the next frame, where the system may not tell of a change to them.
    pub fn read_again(&mut self) {
        self.is_stale = true;
    }

    fn folders_to_watch(&self, home: &Folders) -> BTreeSet<PathBuf> {
        let files = self.theme.sources.iter().chain(&self.broken);
        let parents =
            files.filter_map(|file| Some(std::path::absolute(file).ok()?.parent()?.to_owned()));
        let packs = fs::read_dir(home.themes()).into_iter().flatten().flatten();
        parents
            .chain(packs.map(|entry| entry.path()))
            .chain([home.themes()])
            .filter(|folder| folder.is_dir())
            .collect()
    }
}

/// A theme may lie among other files, such as a log of this very program. In the themes folder,
/// anything that is not hidden may be a pack.
fn may_be_in_theme(path: &Path, themes: &Path) -> bool {
    has_extension(path, &theme::EXTENSIONS)
        || path.parent() == Some(themes) && !file_name(path).starts_with('.')
}

fn redraw_if_outdated(
    active: Res<ActiveTheme>,
    players: Res<Players>,
    preferences: Res<Preferences>,
    mut redraw: ResMut<Redraw>,
) {
    if active.is_stale || active.name != players.theme(&preferences) {
        redraw.request();
    }
}

pub fn reload_theme(
    mut active: ResMut<ActiveTheme>,
    mut watch: Local<Option<FolderWatch>>,
    mut reload_at: Local<Option<Duration>>,
    mut returns: MessageReader<HomeReturned>,
    mut changes: MessageWriter<ThemeFilesChanged>,
    mut notices: ResMut<Notices>,
    players: Res<Players>,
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
    let saved = reload_at.take_if(|due| waker.is_due(*due, &time)).is_some() || active.is_stale;
    if saved {
        changes.write(ThemeFilesChanged);
    }
    let reload = saved || active.name != players.theme(&preferences);
    if reload {
        (active.name, active.is_stale) = (players.theme(&preferences).into(), false);
        let loaded = theme::load(&active.name, &home);
        active.broken = loaded.as_ref().err().and_then(|fault| fault.path.clone());
        match loaded {
            Ok(theme) => {
                // A notice that has been dismissed does not come back with every save.
                if theme.missing != active.missing {
                    let first = theme.missing.first().cloned();
                    notices.report("notice-theme-missing", first.map_or(Ok(()), Err));
                }
                active.theme = Arc::new(theme);
                theme::keep_as_good(&active.name, &home);
                notices.clear("notice-theme");
            }
            Err(fault) => notices.warn("notice-theme", fault),
        }
    }
    if reload || watch.is_none() {
        let themes = home.themes();
        watch.get_or_insert_default().watch(
            active.folders_to_watch(&home),
            move |path| may_be_in_theme(path, &themes),
            &waker,
        );
    }
}
