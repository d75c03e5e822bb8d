//! Turns the artwork's solids and pixmaps into Bevy's meshes, textures and materials.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor},
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use image::imageops;
use tiny_skia::Pixmap;

use super::{
    material::PlainMaterial,
    scene::{AMBIENT, LAMP, ScenePart, TableScene},
};
use crate::{
    app::art::{pixels, solids::Solid},
    settings::Quality,
    theme,
};

/// A mesh with its material.
#[derive(Clone)]
pub struct Model(pub Mesh3d, pub ModelMaterial);

#[derive(Clone)]
pub enum ModelMaterial {
    Lit(Handle<StandardMaterial>),
    Plain(Handle<PlainMaterial>),
}

impl Model {
    pub fn spawn(self, commands: &mut Commands, more: impl Bundle) {
        let mut entity = commands.spawn((ScenePart, self.0, more));
        match self.1 {
            ModelMaterial::Lit(material) => entity.insert(MeshMaterial3d(material)),
            ModelMaterial::Plain(material) => entity.insert(MeshMaterial3d(material)),
        };
    }
}

#[derive(SystemParam)]
pub struct ModelAssets<'w> {
    meshes: ResMut<'w, Assets<Mesh>>,
    materials: ResMut<'w, Assets<StandardMaterial>>,
    pub plain: ResMut<'w, Assets<PlainMaterial>>,
    images: ResMut<'w, Assets<Image>>,
}

impl ModelAssets<'_> {
    pub fn mesh(&mut self, solid: Solid) -> Mesh3d {
        let mesh = Mesh::new(
            PrimitiveTopology::TriangleList,
            RenderAssetUsages::default(),
        )
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, solid.positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, solid.normals)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, solid.uvs)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, solid.colours)
        .with_inserted_indices(Indices::U32(solid.indices));
        Mesh3d(self.meshes.add(mesh))
    }

    pub fn material(
        &mut self,
        scene: &TableScene,
        finish: &theme::Material,
        picture: Option<Handle<Image>>,
        opacity: f32,
    ) -> ModelMaterial {
        if scene.quality == Quality::Low {
            let light = &scene.theme.light;
            let lamp = Vec3::from(light.colour.linear()) * LAMP * light.brightness;
            let (towards_lamp, ambient) = (scene.lamp_aim() * Vec3::Z, AMBIENT * light.ambient);
            // What has a picture is flat, and would light up all at once.
            let gloss = if picture.is_some() {
                0.0
            } else {
                1.0 - finish.roughness
            };
            return ModelMaterial::Plain(self.plain.add(PlainMaterial {
                towards_lamp,
                lamp,
                ambient,
                opacity,
                gloss,
                picture,
                is_mark: false,
            }));
        }
        ModelMaterial::Lit(self.materials.add(StandardMaterial {
            base_color: Color::WHITE.with_alpha(opacity),
            base_color_texture: picture,
            alpha_mode: if opacity < 1.0 {
                AlphaMode::Blend
            } else {
                AlphaMode::Opaque
            },
            perceptual_roughness: finish.roughness,
            metallic: finish.metallic,
            reflectance: 0.4,
            ..default()
        }))
    }

    /// Low quality goes without mipmaps, which are slow to sample in software.
    pub fn texture(
        &mut self,
        pixmap: &Pixmap,
        quality: Quality,
        edges: ImageAddressMode,
    ) -> Handle<Image> {
        let size = Extent3d {
            width: pixmap.width(),
            height: pixmap.height(),
            depth_or_array_layers: 1,
        };
        let mut image = Image::new_uninit(
            size,
            TextureDimension::D2,
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::RENDER_WORLD,
        );
        let mut level = pixels::straight(pixmap);
        let mut bytes = level.to_vec();
        while quality != Quality::Low && level.width().min(level.height()) >= 16 {
            level = imageops::thumbnail(&level, level.width() / 2, level.height() / 2);
            bytes.extend_from_slice(&level);
            image.texture_descriptor.mip_level_count += 1;
        }
        image.data = Some(bytes);
        image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
            address_mode_u: edges,
            address_mode_v: edges,
            anisotropy_clamp: if quality == Quality::High { 8 } else { 1 },
            ..ImageSamplerDescriptor::linear()
        });
        self.images.add(image)
    }
}
