//! The clock that motions and effects run by.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Event, Key};

use super::Selection;
use crate::{
    app::{
        base::{ActiveTheme, AppSystems, Preferences, Redraw},
        widgets::Gui,
    },
    theme::Theme,
};

/// In seconds. The first frame after a sleep is long, and would swallow the start of a motion.
const FIRST_FRAME: f32 = 1.0 / 60.0;
const LONGEST_FRAME: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            follow_the_window.in_set(AppSystems::Input),
            keep_frames_coming.in_set(AppSystems::Mark),
        ),
    );
}

#[derive(Resource, Default)]
pub struct Playback {
    /// How far this frame moves things on.
    pub seconds: f32,
    pub is_reduced: bool,
    /// Whatever was playing before this frame is to end now.
    pub is_skipping: bool,
    /// Set by whatever moves in this frame.
    pub is_playing: bool,
    pub theme: Arc<Theme>,
}

impl Playback {
    /// Begins a frame, `elapsed` seconds after the last one.
    pub fn tick(&mut self, elapsed: f32, theme: &Arc<Theme>, is_reduced: bool) {
        let seconds = if self.is_playing {
            elapsed.min(LONGEST_FRAME)
        } else {
            FIRST_FRAME
        };
        *self = Self {
            seconds: seconds * theme.animation_speed,
            is_reduced,
            is_skipping: false,
            is_playing: false,
            theme: theme.clone(),
        };
    }

    pub fn shows_effects(&self) -> bool {
        !self.is_reduced && self.theme.effects.strength > 0.0
    }
}

fn follow_the_window(
    mut playback: ResMut<Playback>,
    time: Res<Time<Real>>,
    theme: Res<ActiveTheme>,
    preferences: Res<Preferences>,
    selection: Res<Selection>,
    gui: Res<Gui>,
) {
    playback.tick(
        time.delta_secs(),
        &theme,
        preferences.settings.reduced_motion,
    );
    // A click counts at its release. The guard against double clicks then sees what it uncovers.
    // Turning the table is no click.
    let skips = |event: &Event| {
        matches!(
            event,
            Event::Key {
                key: Key::Enter | Key::Space | Key::Escape,
                pressed: true,
                ..
            }
        )
    };
    playback.is_skipping = selection.dragged.is_some()
        || gui
            .ctx
            .input(|input| input.pointer.any_click() || input.raw.events.iter().any(skips));
}

fn keep_frames_coming(playback: Res<Playback>, mut redraw: ResMut<Redraw>) {
    if playback.is_playing {
        redraw.request();
    }
}
