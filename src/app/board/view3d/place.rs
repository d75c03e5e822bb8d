//! The place round the table: its panorama, and the small copy of it that things reflect.

use std::{
    f32::consts::{PI, TAU},
    sync::Arc,
};

use bevy::{
    image::{ImageAddressMode, ImageSamplerDescriptor},
    prelude::*,
};
use image::{RgbaImage, imageops};

use super::{
    material::{Role, TableMaterial},
    models::{COLOURS, ModelAssets, image, tiling},
    scene::TableScene,
};
use crate::{
    app::art,
    settings::Quality,
    theme::{Rgb, Theme},
};

/// A wider panorama is halved, to spare the memory of small machines.
const WIDEST_AT_LOW_QUALITY: u32 = 2048;
const MIRROR_BALL_SIDE: u32 = 128;
/// What a piece sees below this height of its reflected ray is the board, not the floor.
const HORIZON: f32 = -0.08;

/// They outlast a scene, since a panorama takes a while to decode.
#[derive(Resource)]
pub struct PlaceTextures {
    theme: Arc<Theme>,
    quality: Quality,
    panorama: Option<Handle<Image>>,
    pub surroundings: Handle<Image>,
}

pub(super) fn load(
    mut commands: Commands,
    loaded: Option<Res<PlaceTextures>>,
    scene: Res<TableScene>,
    mut images: ResMut<Assets<Image>>,
) {
    let theme = &scene.theme;
    if loaded
        .is_some_and(|loaded| Arc::ptr_eq(&loaded.theme, theme) && loaded.quality == scene.quality)
    {
        return;
    }
    let panorama = art::panorama(theme).map(|panorama| {
        if scene.quality == Quality::Low && panorama.width() > WIDEST_AT_LOW_QUALITY {
            imageops::thumbnail(
                &panorama,
                panorama.width() / 2,
                panorama.height().div_ceil(2),
            )
        } else {
            panorama
        }
    });
    let ball = mirror_ball(panorama.as_ref(), theme);
    let sampler = ImageSamplerDescriptor {
        address_mode_v: ImageAddressMode::ClampToEdge,
        ..tiling()
    };
    commands.insert_resource(PlaceTextures {
        theme: theme.clone(),
        quality: scene.quality,
        surroundings: images.add(image(ball, COLOURS, true, ImageSamplerDescriptor::linear())),
        panorama: panorama.map(|panorama| images.add(image(panorama, COLOURS, false, sampler))),
    });
}

pub(super) fn build(mut commands: Commands, mut assets: ModelAssets, textures: Res<PlaceTextures>) {
    if textures.panorama.is_none() {
        return;
    }
    let material = TableMaterial {
        picture: textures.panorama.clone(),
        ..assets.material(Role::Place, &default())
    };
    let mesh = assets.mesh(assets.scene.room().shell(&assets.scene.theme));
    assets.model(mesh, material).spawn(&mut commands, ());
}

/// Every direction has an equal area in it, so its mipmaps blur them all alike.
fn mirror_ball(panorama: Option<&RgbaImage>, theme: &Theme) -> RgbaImage {
    let small = panorama.map(|panorama| {
        imageops::thumbnail(panorama, 3 * MIRROR_BALL_SIDE, 3 * MIRROR_BALL_SIDE / 2)
    });
    RgbaImage::from_fn(MIRROR_BALL_SIDE, MIRROR_BALL_SIDE, |x, y| {
        let disc = (UVec2::new(x, y).as_vec2() + 0.5) * 2.0 / MIRROR_BALL_SIDE as f32 - 1.0;
        let height = 1.0 - 2.0 * disc.length_squared();
        let Rgb([red, green, blue]) = match &small {
            Some(small) if height > HORIZON => {
                let (around, down) = (0.5 + disc.x.atan2(-disc.y) / TAU, height.acos() / PI);
                return imageops::sample_bilinear(small, around.clamp(0.0, 1.0), down)
                    .expect("it is within the picture");
            }
            None if height > HORIZON => Rgb([150; 3]),
            _ => theme.board.darker(0.25),
        };
        [red, green, blue, u8::MAX].into()
    })
}
