//! The material of the lowest quality and of the marks. Bevy's own costs many times as much without
//! a GPU.

use bevy::{
    asset::uuid_handle, prelude::*, render::render_resource::AsBindGroup, shader::ShaderRef,
};

const SHADER: Handle<Shader> = uuid_handle!("6f1d0a52-93c4-4b0e-8a57-2e7c1f4d9b36");

pub(super) fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("material.wgsl"), "material.wgsl");
    app.world_mut()
        .resource_mut::<Assets<Shader>>()
        .insert(&SHADER, shader)
        .expect("a fixed id is always valid");
    app.add_plugins(MaterialPlugin::<PlainMaterial>::default());
}

/// Vertex colours are premultiplied.
#[derive(Asset, AsBindGroup, TypePath, Clone)]
pub struct PlainMaterial {
    #[uniform(0)]
    pub towards_lamp: Vec3,
    #[uniform(0)]
    pub lamp: Vec3,
    #[uniform(0)]
    pub ambient: f32,
    #[uniform(0)]
    pub opacity: f32,
    /// The strength of its highlight.
    #[uniform(0)]
    pub gloss: f32,
    #[texture(1)]
    #[sampler(2)]
    pub picture: Option<Handle<Image>>,
    /// It is then drawn under everything else that is see-through.
    pub is_mark: bool,
}

impl PlainMaterial {
    pub const MARK: Self = Self {
        towards_lamp: Vec3::Y,
        lamp: Vec3::ZERO,
        ambient: 1.0,
        opacity: 1.0,
        gloss: 0.0,
        picture: None,
        is_mark: true,
    };
}

impl Material for PlainMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        if self.is_mark || self.opacity < 1.0 {
            AlphaMode::Premultiplied
        } else {
            AlphaMode::Opaque
        }
    }

    fn depth_bias(&self) -> f32 {
        if self.is_mark { -100.0 } else { 0.0 }
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }
}
