//! What the game has learnt about this computer's screen and graphics, kept in `machine.ron`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use crate::storage::disk::Lock;
use crate::storage::versioned::{Format, Versioned};
use crate::storage::{FileError, Folders, versioned};

/// A failure may have been a power cut, so an adapter is avoided only for a time. Each further
/// failure makes that four times as long.
const FIRST_AVOIDANCE: Duration = Duration::from_secs(24 * 60 * 60);
const MOST_COUNTED_FAILURES: u32 = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Machine {
    format: Format<Self>,
    pub window: Option<WindowPlace>,
    /// By the name of a graphics interface or adapter.
    failed_graphics: BTreeMap<String, Failure>,
    /// The adapters whose usual 3D quality has been lowered.
    pub slow_graphics: BTreeSet<String>,
}

impl Versioned for Machine {
    const FORMAT: u32 = 1;
}

/// Where the window was last left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WindowPlace {
    pub screen: Area,
    pub scale: f32,
    /// When it is not maximised: the corner that the system places it by, and the size inside its frame.
    pub window: Area,
    pub maximised: bool,
}

/// In the desktop's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Failure {
    count: u32,
    /// In seconds since 1970.
    last: u64,
}

impl Machine {
    /// What is stored, or nothing and the reason why. A damaged file is set aside under another
    /// name.
    pub fn load(folders: &Folders) -> (Self, Option<FileError>) {
        versioned::load(&folders.machine_file())
    }

    /// Changes the stored file, keeping whatever another window has put there.
    pub fn update(folders: &Folders, change: impl FnOnce(&mut Self)) -> Result<(), FileError> {
        versioned::update(&folders.machine_file(), |stored: Option<Self>| {
            let mut machine = stored.unwrap_or_default();
            change(&mut machine);
            machine
        })
        .map(drop)
    }

    pub fn note_failure(&mut self, graphics: &str, now: SystemTime) {
        let failure = self.failed_graphics.entry(graphics.into()).or_default();
        failure.count = failure.count.saturating_add(1);
        failure.last = seconds(now);
    }

    /// Returns whether there were any.
    pub fn forget_failures(&mut self, graphics: &str) -> bool {
        self.failed_graphics.remove(graphics).is_some()
    }

    /// Whether everything else should be tried first.
    pub fn avoids(&self, graphics: &str, now: SystemTime) -> bool {
        self.failed_graphics.get(graphics).is_some_and(|failure| {
            let span =
                FIRST_AVOIDANCE * 4_u32.pow(failure.count.clamp(1, MOST_COUNTED_FAILURES) - 1);
            // Either way round, since an old computer's clock may jump back by years.
            seconds(now).abs_diff(failure.last) < span.as_secs()
        })
    }
}

fn seconds(time: SystemTime) -> u64 {
    let since = time.duration_since(SystemTime::UNIX_EPOCH);
    since.unwrap_or_default().as_secs()
}

/// A hidden file that names the graphics being started. It stays behind if a driver kills the
/// program. Dropping this deletes it.
#[derive(Debug)]
pub struct StartMark {
    path: PathBuf,
    _lock: Lock,
}

impl StartMark {
    /// With the name that a dead program has left. `None` while another window is starting, or
    /// where nothing can be written.
    pub fn take(folders: &Folders) -> Option<(Self, Option<String>)> {
        let path = folders.machine_file().with_file_name(".starting");
        let _lock = Lock::take(&path).ok()?;
        let left = fs::read_to_string(&path).ok();
        Some((Self { path, _lock }, left.filter(|name| !name.is_empty())))
    }

    pub fn set(&self, graphics: &str) {
        // Without the mark the game starts all the same.
        fs::write(&self.path, graphics).ok();
    }
}

impl Drop for StartMark {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}
