//! How far the picture lags behind the game, for whatever has to wait for it.

use bevy::prelude::*;

/// Whether a piece is moving. The result, the clocks and the computer wait for it.
#[derive(Resource, Default)]
pub struct Animating(pub bool);

/// What has happened in the game, but not yet in the picture. Words and marks wait for it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Awaited {
    #[default]
    Nothing,
    Move,
    Refusal,
}

impl Awaited {
    pub fn is_something(self) -> bool {
        self != Self::Nothing
    }
}

/// Keeps a value as it was before the wait began.
pub struct Delayed<T>(Option<T>);

impl<T> Default for Delayed<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Delayed<T> {
    pub fn get(&mut self, is_waiting: bool, present: impl FnOnce() -> T) -> &T {
        if !is_waiting {
            self.0 = None;
        }
        self.0.get_or_insert_with(present)
    }
}
