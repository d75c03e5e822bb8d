//! Keeps a resource written to disk, and tries again after a failure. Everything stored goes this way.

use std::{any::TypeId, collections::HashMap, time::Duration};

use bevy::{ecs::component::Mutable, prelude::*};

use super::{AppSystems, Notices, Redraw, Waker};
use crate::storage::FileError;

/// A window that is awake tries again after this long.
const FIRST_RETRY: Duration = Duration::from_secs(2);
/// One that sleeps waits twice as long after each failure, up to this.
const SLOWEST_RETRY: Duration = Duration::from_secs(60);

/// Each also calls [`Stored::save_last`] when it is dropped. That covers every way of quitting: ⌘Q
/// on macOS runs no further frame, and only clears the world.
pub trait Stored: Resource<Mutability = Mutable> {
    /// The key of the notice that says that it could not be saved. With `None` the user is neither
    /// told nor asked, which suits only what the game can find out again.
    const FAILURE_KEY: Option<&'static str>;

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
    let mut saves = app.world_mut().get_resource_or_init::<Saves>();
    saves
        .closers
        .push(|world| drop(world.remove_resource::<T>()));
    app.add_systems(Update, save_changes::<T>.in_set(AppSystems::Save));
}

/// How the saving of all the stored resources stands.
#[derive(Resource, Default)]
pub struct Saves {
    failures: HashMap<TypeId, Failure>,
    closers: Vec<fn(&mut World)>,
}

struct Failure {
    fault: FileError,
    is_told: bool,
    /// When the next try may be made, and when the window is woken for it.
    due: Duration,
    alarm: Duration,
    wait: Duration,
}

impl Saves {
    /// Returns why something of the user's has not reached the disk.
    pub fn fault(&self) -> Option<&FileError> {
        let told = self.failures.values().filter(|failure| failure.is_told);
        told.map(|failure| &failure.fault)
            .min_by_key(|fault| &fault.path)
    }

    /// Has every failed save tried again in this frame.
    pub fn retry_now(&mut self) {
        for failure in self.failures.values_mut() {
            failure.due = Duration::ZERO;
        }
    }

    /// Saves everything and frees its locks, for a program that ends without clearing its world.
    pub fn close_all(world: &mut World) {
        for close in std::mem::take(&mut world.resource_mut::<Self>().closers) {
            close(world);
        }
    }
}

fn save_changes<T: Stored>(
    mut stored: ResMut<T>,
    mut saves: ResMut<Saves>,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
) {
    let (id, now) = (TypeId::of::<T>(), time.elapsed());
    let earlier = saves.failures.get(&id);
    if stored.has_unsaved_changes() {
        if let Some(failure) = earlier.filter(|failure| now < failure.due) {
            return waker.wake_in(failure.alarm.saturating_sub(now));
        }
        if let Err(fault) = stored.save() {
            // A failure is told once, not again at each try.
            if let Some(key) = T::FAILURE_KEY
                && earlier.is_none_or(|failure| failure.fault.cause != fault.cause)
            {
                notices.warn(key, fault.clone());
            }
            let wait = earlier.map_or(FIRST_RETRY, |failure| SLOWEST_RETRY.min(2 * failure.wait));
            let failure = Failure {
                fault,
                is_told: T::FAILURE_KEY.is_some(),
                due: now + FIRST_RETRY,
                alarm: now + wait,
                wait,
            };
            saves.failures.insert(id, failure);
            return waker.wake_in(wait);
        }
        // A resource may save a part at a time.
        if stored.has_unsaved_changes() {
            redraw.request();
        }
    }
    if let Some(failure) = saves.failures.remove(&id) {
        notices.clear_where(|fault| *fault == failure.fault);
        T::FAILURE_KEY
            .into_iter()
            .for_each(|key| notices.clear(key));
        redraw.request();
    }
}
