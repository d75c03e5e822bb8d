//! Wakes the window when another program changes a file.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use notify::{RecursiveMode, Watcher};

use super::Waker;

/// Folders are watched, not files: a program that saves by renaming replaces the file.
#[derive(Default)]
pub struct FolderWatch {
    watcher: Option<notify::RecommendedWatcher>,
    folders: BTreeSet<PathBuf>,
    touched: Arc<AtomicBool>,
}

impl FolderWatch {
    /// Watches these folders in place of any others, for the files that `is_wanted` picks. Where the
    /// system cannot watch, nothing is ever touched.
    pub fn watch(
        &mut self,
        folders: BTreeSet<PathBuf>,
        is_wanted: impl Fn(&Path) -> bool + Send + 'static,
        waker: &Waker,
    ) {
        if self.folders == folders {
            return;
        }
        let (touched, waker) = (self.touched.clone(), waker.clone());
        let on_event = move |event: notify::Result<notify::Event>| {
            if event.is_ok_and(|event| {
                !event.kind.is_access() && event.paths.iter().any(|path| is_wanted(path))
            }) {
                touched.store(true, Ordering::Relaxed);
                waker.wake();
            }
        };
        self.watcher = notify::recommended_watcher(on_event).ok();
        if let Some(watcher) = &mut self.watcher {
            for folder in &folders {
                watcher.watch(folder, RecursiveMode::NonRecursive).ok();
            }
        }
        self.folders = folders;
    }

    /// Tests if a file has changed since the last call.
    pub fn take_touched(&self) -> bool {
        self.touched.swap(false, Ordering::Relaxed)
    }
}
