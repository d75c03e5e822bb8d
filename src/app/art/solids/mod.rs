//! The 3D view's meshes, as plain vertex data, and the pictures on them.
//!
//! The axes are Bevy's: y is up, and board (x, y) is (x, _, -y). The squares' tops and the trays'
//! floors lie at y = 0, and pieces stand there. Triangles run anticlockwise as seen from outside.
//! Only the props, which leave the ground, have undersides.

mod builder;
mod castle;
mod decoration;
mod furniture;
mod inlay;
mod keepsakes;
mod pictures;
mod props;
mod room;
mod stone;
mod wall;

pub use castle::castle;
pub use decoration::symbol_picture;
pub use furniture::{board, tray};
pub use inlay::Inlay;
pub use keepsakes::keepsakes;
pub use pictures::{lined_plate, lined_tray, tabletop};
pub use props::prop;
pub use room::Room;
pub use stone::stone;
pub use wall::wall;

pub const TABLE_LEVEL: f32 = -0.4;
pub const GROOVE_DEPTH: f32 = 0.11;
/// To the top of the battlements. A dome rises a little higher.
pub const CASTLE_HEIGHT: f32 = 0.98;
pub const STONE_HEIGHT: f32 = 0.32;
pub const WALL_HEIGHT: f32 = 0.48;

/// Coarse meshes are for drawing without a GPU, where every triangle counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Coarse,
    Fine,
}

impl Detail {
    fn choose<T>(self, coarse: T, fine: T) -> T {
        match self {
            Self::Coarse => coarse,
            Self::Fine => fine,
        }
    }
}

/// What a face is made of. The 3D view's shader knows these by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Substance {
    /// As glossy as the theme says.
    Glaze,
    Metal,
    Cloth,
    /// Its texture coordinates count stones and courses.
    Masonry,
    /// Its texture coordinates are its own x and z.
    Agate,
    /// The only one that shows a piece's picture.
    Pictured,
}

#[derive(Clone, Debug, Default)]
pub struct Solid {
    pub positions: Vec<[f32; 3]>,
    pub normals: Vec<[f32; 3]>,
    /// For the furniture, over its picture as seen from above.
    pub uvs: Vec<[f32; 2]>,
    /// Linear RGBA, for a white material. Pieces carry all their colour here; the furniture carries
    /// only shade.
    pub colours: Vec<[f32; 4]>,
    pub substances: Vec<Substance>,
    pub indices: Vec<u32>,
}

impl Solid {
    fn joined(mut self, other: Self) -> Self {
        let first = self.positions.len() as u32;
        self.positions.extend(other.positions);
        self.normals.extend(other.normals);
        self.uvs.extend(other.uvs);
        self.colours.extend(other.colours);
        self.substances.extend(other.substances);
        self.indices
            .extend(other.indices.iter().map(|index| first + index));
        self
    }

    /// Multiplies each vertex's colour by the share of the light that reaches its place.
    fn shaded(mut self, light_at: impl Fn([f32; 3]) -> f32) -> Self {
        for (colour, &position) in self.colours.iter_mut().zip(&self.positions) {
            let light = light_at(position);
            colour[..3].iter_mut().for_each(|channel| *channel *= light);
        }
        self
    }
}
