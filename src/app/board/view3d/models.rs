//! Turns the artwork's solids and pictures into Bevy's meshes, textures and materials.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor},
    light::NotShadowCaster,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use image::{RgbaImage, imageops};

use super::{
    material::{Role, TableMaterial},
    place::PlaceTextures,
    scene::{AMBIENT, LAMP, ScenePart, TableScene},
};
use crate::{
    app::art::{self, solids::Solid},
    rules::GameKind,
    settings::Quality,
    theme,
};

/// A mesh with its material.
#[derive(Clone)]
pub struct Model {
    pub mesh: Mesh3d,
    pub material: MeshMaterial3d<TableMaterial>,
    pub casts_shadow: bool,
}

impl Model {
    pub fn spawn(self, commands: &mut Commands, more: impl Bundle) {
        let mut entity = commands.spawn((ScenePart, self.mesh, self.material, more));
        if !self.casts_shadow {
            entity.insert(NotShadowCaster);
        }
    }
}

#[derive(SystemParam)]
pub struct ModelAssets<'w> {
    pub scene: Res<'w, TableScene>,
    place: Res<'w, PlaceTextures>,
    meshes: ResMut<'w, Assets<Mesh>>,
    materials: ResMut<'w, Assets<TableMaterial>>,
    pub images: ResMut<'w, Assets<Image>>,
}

impl ModelAssets<'_> {
    pub fn mesh(&mut self, solid: Solid) -> Mesh3d {
        let substances = solid
            .substances
            .into_iter()
            .map(|substance| [f32::from(substance as u8), 0.0]);
        let mesh = Mesh::new(
            PrimitiveTopology::TriangleList,
            RenderAssetUsages::default(),
        )
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, solid.positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, solid.normals)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, solid.uvs)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_1, substances.collect::<Vec<_>>())
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, solid.colours)
        .with_inserted_indices(Indices::U32(solid.indices));
        Mesh3d(self.meshes.add(mesh))
    }

    /// An opaque material with no pictures, in the scene's light.
    pub fn material(&self, role: Role, finish: &theme::Material) -> TableMaterial {
        let (scene, light) = (&self.scene, &self.scene.theme.light);
        TableMaterial {
            lamp: Vec3::from(light.colour.linear()) * LAMP * light.brightness,
            ambient: AMBIENT * light.ambient,
            bounce: scene.theme.board.linear().into(),
            opacity: 1.0,
            field: scene.layout().half - art::FRAME,
            groove: if scene.rules.kind() == GameKind::Eyvan {
                art::GROOVE
            } else {
                0.0
            },
            roughness: finish.roughness,
            metallic: finish.metallic,
            facing: if scene.flipped { -1.0 } else { 1.0 },
            panorama_level: scene.room().panorama_level(),
            picture: None,
            relief: None,
            surroundings: self.place.surroundings.clone(),
            role,
            quality: scene.quality,
        }
    }

    pub fn model(&mut self, mesh: Mesh3d, material: TableMaterial) -> Model {
        Model {
            mesh,
            casts_shadow: matches!(material.role, Role::Furniture | Role::Piece)
                && material.opacity == 1.0,
            material: MeshMaterial3d(self.materials.add(material)),
        }
    }

    /// Low quality goes without mipmaps, which are slow to sample in software.
    pub fn texture(&mut self, picture: RgbaImage, format: TextureFormat) -> Handle<Image> {
        let quality = self.scene.quality;
        let sampler = ImageSamplerDescriptor {
            anisotropy_clamp: match quality {
                Quality::Low => 1,
                Quality::Medium => 4,
                Quality::High => 16,
            },
            ..tiling()
        };
        self.images
            .add(image(picture, format, quality != Quality::Low, sampler))
    }
}

pub const COLOURS: TextureFormat = TextureFormat::Rgba8UnormSrgb;
pub const NUMBERS: TextureFormat = TextureFormat::Rgba8Unorm;

pub fn tiling() -> ImageSamplerDescriptor {
    ImageSamplerDescriptor {
        address_mode_u: ImageAddressMode::Repeat,
        address_mode_v: ImageAddressMode::Repeat,
        ..ImageSamplerDescriptor::linear()
    }
}

pub fn image(
    picture: RgbaImage,
    format: TextureFormat,
    has_mipmaps: bool,
    sampler: ImageSamplerDescriptor,
) -> Image {
    let size = Extent3d {
        width: picture.width(),
        height: picture.height(),
        depth_or_array_layers: 1,
    };
    let mut image = Image::new_uninit(
        size,
        TextureDimension::D2,
        format,
        RenderAssetUsages::RENDER_WORLD,
    );
    let halved = |level: &RgbaImage| {
        let (width, height) = (level.width() / 2, level.height() / 2);
        (has_mipmaps && width.min(height) >= 4).then(|| imageops::thumbnail(level, width, height))
    };
    let smaller: Vec<RgbaImage> = std::iter::successors(halved(&picture), halved).collect();
    let mut bytes = picture.into_raw();
    for level in smaller {
        bytes.extend_from_slice(&level);
        image.texture_descriptor.mip_level_count += 1;
    }
    image.data = Some(bytes);
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}
