//! A user's model, as lists of triangles.

use std::fmt;
use std::sync::Arc;

use super::media::Media;
use super::{Material, MediaFault, Picture};

/// Y is up, and the size is the file's own. It is never empty, and never a single point.
#[derive(PartialEq)]
pub struct Model {
    pub parts: Vec<ModelPart>,
}

/// All the triangles of one material. The four lists of vertices are equally long.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ModelPart {
    pub positions: Vec<[f32; 3]>,
    pub normals: Vec<[f32; 3]>,
    pub uvs: Vec<[f32; 2]>,
    /// Linear: the material's base colour times the vertex's own.
    pub colours: Vec<[f32; 4]>,
    /// Three for each triangle, anticlockwise.
    pub indices: Vec<u32>,
    /// The base colour's texture.
    pub picture: Option<Arc<Picture>>,
    pub material: Material,
    pub takes_player_colour: bool,
}

impl Media for Model {
    const EXAMPLE_NAME: &str = "model.glb";

    fn decode(_: Vec<u8>) -> Result<Self, MediaFault> {
        Err(MediaFault::Unreadable)
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Model({} parts)", self.parts.len())
    }
}
