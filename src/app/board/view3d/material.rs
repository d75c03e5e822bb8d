//! The one material of the 3D view. Bevy's own costs many times as much without a GPU, and has no
//! masonry, agate or inlay.

use bevy::{
    asset::uuid_handle,
    mesh::MeshVertexBufferLayoutRef,
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{
        AsBindGroup, Face, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
};

use crate::settings::Quality;

const SHADER: Handle<Shader> = uuid_handle!("6f1d0a52-93c4-4b0e-8a57-2e7c1f4d9b36");

const SHADOWS: Handle<Shader> = uuid_handle!("0b7c2e64-58d1-4f3a-9c06-d41e8a7f5b92");

pub(super) fn plugin(app: &mut App) {
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();

    for (handle, source, name) in [
        (SHADER, include_str!("material.wgsl"), "material.wgsl"),
        (SHADOWS, include_str!("shadows.wgsl"), "shadows.wgsl"),
    ] {
        shaders
            .insert(&handle, Shader::from_wgsl(source, name))
            .expect("a fixed id is always valid");
    }
    app.add_plugins(MaterialPlugin::<TableMaterial>::default());
}

/// What is drawn. Each has its own part of the shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Table, board and trays. The picture's alpha is low where there is metal.
    Furniture,
    Piece,
    /// A piece's reflection in the board.
    Mirrored,
    /// The panorama, on the room's shell.
    Place,
    /// Unlit, in premultiplied vertex colours: marks and shadows on the floor.
    Floor,
    /// The same, for particles.
    Air,
}

/// What the shader is compiled for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variant {
    role: Role,
    quality: Quality,
    has_picture: bool,
    has_relief: bool,
}

#[derive(Asset, AsBindGroup, TypePath, Clone)]
#[bind_group_data(Variant)]
pub struct TableMaterial {
    #[uniform(0)]
    pub lamp: Vec3,
    #[uniform(0)]
    pub ambient: f32,
    /// The colour that the board throws back up.
    #[uniform(0)]
    pub bounce: Vec3,
    #[uniform(0)]
    pub opacity: f32,
    /// Half of what the board's frame holds.
    #[uniform(0)]
    pub field: Vec2,
    #[uniform(0)]
    pub roughness: f32,
    #[uniform(0)]
    pub metallic: f32,
    /// -1 when the place is turned half round, else 1.
    #[uniform(0)]
    pub facing: f32,
    #[uniform(0)]
    pub panorama_level: f32,
    /// The width of the gaps between its squares, if it has any.
    #[uniform(0)]
    pub groove: f32,
    #[texture(1)]
    #[sampler(2)]
    pub picture: Option<Handle<Image>>,
    /// As [`crate::app::art::solids::Inlay::relief`] paints it.
    #[texture(3)]
    #[sampler(4)]
    pub relief: Option<Handle<Image>>,
    #[texture(5)]
    #[sampler(6)]
    pub surroundings: Handle<Image>,
    pub role: Role,
    pub quality: Quality,
}

impl From<&TableMaterial> for Variant {
    fn from(material: &TableMaterial) -> Self {
        Self {
            role: material.role,
            quality: material.quality,
            has_picture: material.picture.is_some(),
            has_relief: material.relief.is_some(),
        }
    }
}

impl Material for TableMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        match self.role {
            Role::Furniture | Role::Piece if self.opacity == 1.0 => AlphaMode::Opaque,
            // This is drawn after all that is opaque, so only where it shows.
            Role::Place => AlphaMode::Mask(0.0),
            _ => AlphaMode::Premultiplied,
        }
    }

    /// It only orders what is see-through.
    fn depth_bias(&self) -> f32 {
        match self.role {
            Role::Mirrored => -200.0,
            Role::Floor => -100.0,
            Role::Air => 100.0,
            Role::Furniture | Role::Piece | Role::Place => 0.0,
        }
    }

    fn enable_prepass() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let Variant {
            role,
            quality,
            has_picture,
            has_relief,
        } = key.bind_group_data;
        let names = [
            ("LIT", matches!(role, Role::Furniture | Role::Piece)),
            // The furniture covers most of the window, and its reflections are slow in software.
            ("QUICK", role == Role::Furniture && quality == Quality::Low),
            ("PIECE", matches!(role, Role::Piece | Role::Mirrored)),
            ("MIRRORED", role == Role::Mirrored),
            ("PLACE", role == Role::Place),
            ("PICTURE", has_picture),
            ("RELIEF", has_relief),
            (
                "MEDIUM",
                quality >= Quality::Medium && role != Role::Mirrored,
            ),
            ("HIGH", quality == Quality::High && role != Role::Mirrored),
        ];
        let defined = names
            .into_iter()
            .filter(|name| name.1)
            .map(|name| name.0.into());
        descriptor.vertex.shader_defs.extend(defined.clone());
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.shader_defs.extend(defined);
        }
        if role == Role::Mirrored {
            descriptor.primitive.cull_mode = Some(Face::Front);
        }
        Ok(())
    }
}
