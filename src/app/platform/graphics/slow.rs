//! Lowers the usual 3D quality by one step if its frames are slow, once for each adapter.

use std::time::Duration;

use bevy::prelude::*;

use super::Shows3d;
use crate::app::base::{Animating, AppSystems, Notices, Preferences, RendererLoading, ThisMachine};

/// Under 25 frames a second.
const SLOW_FRAME: Duration = Duration::from_millis(40);
/// Frames are judged by the median of so many, so that a hiccup does not count.
const SAMPLE: usize = 15;
/// Very slow frames are judged sooner: after so long, if there are at least so many.
const LONGEST_SAMPLE: Duration = Duration::from_secs(3);
const SMALLEST_SAMPLE: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        step_down_if_slow
            .run_if(resource_exists::<MayStepDown>)
            .in_set(AppSystems::Prepare),
    );
}

/// Holds the adapter's name, until its quality has been lowered.
#[derive(Resource)]
pub struct MayStepDown(pub String);

fn step_down_if_slow(
    mut commands: Commands,
    adapter: Res<MayStepDown>,
    mut frames: Local<Vec<Duration>>,
    time: Res<Time<Real>>,
    animating: Res<Animating>,
    loading: Res<RendererLoading>,
    shows_3d: Res<Shows3d>,
    mut machine: ResMut<ThisMachine>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
) {
    // Only a frame that the one before has asked for says anything about speed.
    let is_measure = animating.0 && !loading.is_under_way() && shows_3d.0;
    if !is_measure || preferences.chosen_quality().is_some() {
        return;
    }
    frames.push(time.delta());
    let (count, total): (_, Duration) = (frames.len(), frames.iter().sum());
    if count < SAMPLE && (count < SMALLEST_SAMPLE || total < LONGEST_SAMPLE) {
        return;
    }
    let slow = frames.drain(..).filter(|&frame| frame > SLOW_FRAME).count();
    if slow > count / 2
        && let Some(lower) = preferences.quality().lower()
    {
        preferences.graphics.usual_quality = lower;
        notices.tell("notice-3d-slow");
        commands.remove_resource::<MayStepDown>();
        let name = adapter.0.clone();
        machine.change(move |machine| _ = machine.slow_graphics.insert(name.clone()));
    }
}
