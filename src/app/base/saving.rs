//! Keeps a resource written to disk, and tries again after a failure.

use std::time::Duration;

use bevy::{ecs::component::Mutable, prelude::*};

use super::{AppSystems, Notices, Redraw, Waker};
use crate::storage::FileError;

/// The wait doubles after each failure, so that a disk that stays full lets the window sleep.
const FIRST_RETRY: Duration = Duration::from_secs(2);
const SLOWEST_RETRY: Duration = Duration::from_secs(60);

/// Each also calls [`Stored::save_last`] when it is dropped. That covers every way of quitting: ⌘Q
/// on macOS runs no further frame, and only clears the world.
pub trait Stored: Resource<Mutability = Mutable> {
    /// The key of the notice that says that it could not be saved.
    const FAILURE_KEY: &'static str;

    fn has_unsaved_changes(&self) -> bool;

    fn save(&mut self) -> Result<(), FileError>;

    /// Saves once more as the program ends, when nobody is left to tell of a failure.
    fn save_last(&mut self) {
        if self.has_unsaved_changes() {
            self.save().ok();
        }
    }
}

pub fn keep_saved<T: Stored>(app: &mut App) {
    app.add_systems(Update, save_changes::<T>.in_set(AppSystems::Save));
}

struct Retry {
    due: Duration,
    wait: Duration,
}

fn save_changes<T: Stored>(
    mut stored: ResMut<T>,
    mut retry: Local<Option<Retry>>,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
) {
    if stored.has_unsaved_changes() {
        if retry
            .as_ref()
            .is_some_and(|retry| !waker.is_due(retry.due, &time))
        {
            return;
        }
        if let Err(fault) = stored.save() {
            // The failure is told once, not again at each try.
            if retry.is_none() {
                notices.warn(T::FAILURE_KEY, fault);
            }
            let wait = retry
                .as_ref()
                .map_or(FIRST_RETRY, |retry| SLOWEST_RETRY.min(2 * retry.wait));
            *retry = Some(Retry {
                due: time.elapsed() + wait,
                wait,
            });
            waker.wake_in(wait);
            return;
        }
    }
    if retry.take().is_some() {
        notices.clear(T::FAILURE_KEY);
        redraw.request();
    }
}
