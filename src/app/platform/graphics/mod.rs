//! Chooses a graphics adapter, starts Bevy's renderer on it, and keeps that running.

mod adapter;
mod choice;
mod frames;
mod interface;
mod recovery;
pub mod slow;
mod trial;

use std::panic::panic_any;

use bevy::{
    light::cluster::GlobalClusterSettings, prelude::*, render::RenderPlugin,
    winit::DisplayHandleWrapper,
};

use crate::app::base::{AppSystems, GraphicsPower, Notices, Preferences, Redraw, ThisMachine};
use adapter::Adapter;
use choice::{Candidate, first_that_starts};
pub use frames::LastFrame;

pub use interface::Interface;
pub use recovery::{NeedsNewProcess, RendererRestarting};
pub use slow::MayStepDown;
pub use trial::Trial;

/// Whether the 3D view is on the screen.
#[derive(Resource, Default)]
pub struct Shows3d(pub bool);

/// What the game panics with when it cannot draw.
pub enum GraphicsFault {
    /// With the interface that the command line named.
    NoAdapter(Option<Interface>),
    Failed(String),
}

/// Takes `RenderPlugin`'s place, after `WinitPlugin`.
pub struct RendererPlugin {
    pub interface: Option<Interface>,
    pub trial: Trial,
}

#[derive(Resource)]
pub struct ActiveAdapter {
    pub interface: Interface,
    /// As the driver calls it.
    pub model: String,
    name: String,
    power: GraphicsPower,
}

/// Present until the first frames have been shown. Quitting before then is nobody's fault.
#[derive(Resource)]
struct OnTrial(Trial);

impl Drop for OnTrial {
    fn drop(&mut self) {
        self.0.end();
    }
}

impl Plugin for RendererPlugin {
    fn build(&self, app: &mut App) {
        let (trial, display) = (&self.trial, app.world().resource::<DisplayHandleWrapper>());
        let interfaces = Interface::to_try(self.interface);
        let list = |interface: Interface| {
            trial.turn_to(interface.name());
            Adapter::list(interface, display)
        };
        let start = |adapter: Adapter| {
            trial.turn_to(&adapter.name());
            Some((adapter.open()?, adapter))
        };
        trial.begin();
        let has_failed = Trial::has_failed_in_this_run;
        let is_avoided = |name: &str| has_failed(name) || trial.avoids(name);
        let Some((device, adapter)) = first_that_starts(&interfaces, is_avoided, list, start)
            .or_else(|| first_that_starts(&interfaces, has_failed, list, start))
        else {
            panic_any(GraphicsFault::NoAdapter(self.interface));
        };
        app.insert_resource(OnTrial(trial.clone()));
        app.insert_resource(ActiveAdapter {
            interface: adapter.interface,
            model: adapter.info.name.clone(),
            name: adapter.name(),
            power: adapter.power(),
        });
        app.add_plugins(RenderPlugin {
            render_creation: device.into(),
            // wgpu panics there if the window's thread has to wait a second for a compiler.
            synchronous_pipeline_compilation: cfg!(windows) && adapter.interface == Interface::Gl,
            ..default()
        });
    }
}

/// For an app that has a [`RendererPlugin`].
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((frames::plugin, recovery::plugin));
    app.add_systems(Startup, (note_power, cluster_lights_on_the_cpu));
    app.add_systems(
        Update,
        end_trial
            .run_if(resource_exists::<OnTrial>)
            .in_set(AppSystems::Prepare),
    );
}

fn note_power(
    mut commands: Commands,
    adapter: Res<ActiveAdapter>,
    machine: Res<ThisMachine>,
    mut preferences: ResMut<Preferences>,
) {
    preferences.graphics = adapter.power;
    if !machine.slow_graphics.contains(&adapter.name) {
        commands.insert_resource(MayStepDown(adapter.name.clone()));
    } else if let Some(lower) = adapter.power.usual_quality.lower() {
        preferences.graphics.usual_quality = lower;
    }
}

/// The game has one lamp, and clustering on the GPU has been blamed for lost devices on Intel's.
fn cluster_lights_on_the_cpu(mut settings: ResMut<GlobalClusterSettings>) {
    settings.gpu_clustering = None;
}

fn end_trial(
    mut commands: Commands,
    trial: Res<OnTrial>,
    adapter: Res<ActiveAdapter>,
    last: Res<LastFrame>,
    mut complete_frames: Local<u8>,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
) {
    // An error is noticed a frame after it has happened.
    *complete_frames += u8::from(*last == LastFrame::Complete);
    if *complete_frames < 2 {
        redraw.request();
        return;
    }
    if trial.0.pass([adapter.interface.name(), &adapter.name]) {
        notices.tell("notice-other-graphics");
    }
    commands.remove_resource::<OnTrial>();
}
