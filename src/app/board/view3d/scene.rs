//! What the 3D view is built from, and its axes.

use std::{f32::consts::PI, sync::Arc};

use bevy::prelude::*;

use crate::{
    app::{
        art::{
            Side,
            solids::{Detail, Room},
        },
        board::Layout,
    },
    players::keepsake::Outfit,
    rules::{ByPlayer, Ruleset},
    settings::Quality,
    theme::Theme,
};

/// As shares of white. Together they show a level surface in about its own colour, so that 3D
/// matches 2D.
pub const LAMP: f32 = 0.8;
pub const AMBIENT: f32 = 0.4;

/// All that the furniture and the pieces' looks depend on.
#[derive(Resource, Clone)]
pub struct TableScene {
    pub rules: Ruleset,
    pub theme: Arc<Theme>,
    pub sides: ByPlayer<Side>,
    pub outfits: ByPlayer<Outfit>,
    pub flipped: bool,
    pub quality: Quality,
}

impl TableScene {
    /// Half a turn when the board is seen from P2's seat, so that the figures and the courtyard
    /// face the viewer.
    pub fn facing(&self) -> Quat {
        Quat::from_rotation_y(if self.flipped { PI } else { 0.0 })
    }

    pub fn layout(&self) -> Layout {
        Layout::of(&self.rules)
    }

    pub fn room(&self) -> Room {
        Room::round(self.layout().extent().into())
    }

    pub fn detail(&self) -> Detail {
        match self.quality {
            Quality::Low => Detail::Coarse,
            Quality::Medium | Quality::High => Detail::Fine,
        }
    }

    pub fn lamp_aim(&self, seat: f32) -> Quat {
        let light = &self.theme.light;
        Quat::from_euler(
            EulerRot::YXZ,
            seat + light.azimuth.to_radians(),
            -light.elevation.to_radians(),
            0.0,
        )
    }
}

impl PartialEq for TableScene {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.theme, &other.theme)
            && (
                &self.rules,
                self.sides,
                self.outfits,
                self.flipped,
                self.quality,
            ) == (
                &other.rules,
                other.sides,
                other.outfits,
                other.flipped,
                other.quality,
            )
    }
}

/// Despawned with its scene.
#[derive(Component)]
pub struct ScenePart;

/// Bevy's y is up.
pub fn to_world(board: Vec3) -> Vec3 {
    Vec3::new(board.x, board.z, -board.y)
}
