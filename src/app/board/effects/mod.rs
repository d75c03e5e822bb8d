//! Dust, smoke, sparks and trails. Each is an entity that lives for a moment and changes nothing.

mod particles;
mod trail;

use bevy::prelude::*;

use super::{Mark, playback::Playback};
use crate::app::table::TableMode;

pub use particles::Burst;
pub use trail::Trail;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        particles::spawn_particles,
        age_effects,
        trail::paint_trails,
        particles::paint_particles,
    );
    app.init_resource::<EffectShapes>()
        .add_message::<Burst>()
        .add_systems(Update, systems.chain().in_set(EffectSystems));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EffectSystems;

/// In seconds. It shows nothing while its age is negative.
#[derive(Component)]
#[require(DespawnOnEnter::<TableMode>(TableMode::Empty))]
pub struct Effect {
    pub age: f32,
    pub lifetime: f32,
}

impl Effect {
    pub fn after(delay: f32, lifetime: f32) -> Self {
        Self {
            age: -delay,
            lifetime,
        }
    }
}

/// What the effects look like in this frame, for either view to draw.
#[derive(Resource, Default)]
pub struct EffectShapes {
    pub floor: Vec<Mark>,
    /// Each is drawn round its point, facing the viewer.
    pub air: Vec<(Vec3, Mark)>,
}

fn age_effects(
    mut commands: Commands,
    mut effects: Query<(Entity, &mut Effect)>,
    mut shapes: ResMut<EffectShapes>,
    mut playback: ResMut<Playback>,
) {
    if !shapes.floor.is_empty() || !shapes.air.is_empty() {
        *shapes = default();
    }
    for (entity, mut effect) in &mut effects {
        effect.age += playback.seconds;
        if effect.age >= effect.lifetime || !playback.shows_effects() {
            commands.entity(entity).despawn();
        } else {
            playback.is_playing = true;
        }
    }
}
