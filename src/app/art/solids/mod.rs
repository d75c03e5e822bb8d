//! The 3D view's meshes, as plain vertex data.
//!
//! The axes are Bevy's: y is up, and board (x, y) is (x, _, -y). The squares' tops and the trays'
//! floors lie at y = 0, and pieces stand there. Triangles run anticlockwise as seen from outside.
//! Only the props, which leave the ground, have undersides.

mod builder;
mod furniture;
mod pieces;
mod props;
mod wall;

pub use furniture::{board, tray};
pub use pieces::{castle, stone};
pub use props::prop;
pub use wall::wall;

pub const TABLE_LEVEL: f32 = -0.3;
pub const GROOVE_DEPTH: f32 = 0.11;
/// To the top of the battlements. A dome rises a little higher.
pub const CASTLE_HEIGHT: f32 = 0.98;
pub const WALL_HEIGHT: f32 = 0.48;

#[derive(Clone, Debug, Default)]
pub struct Solid {
    pub positions: Vec<[f32; 3]>,
    pub normals: Vec<[f32; 3]>,
    /// Board and tray: over their 2D picture, as seen from above.
    pub uvs: Vec<[f32; 2]>,
    /// Linear RGBA, for a white material. Pieces carry all their colour here; board and tray carry
    /// only shade.
    pub colours: Vec<[f32; 4]>,
    pub indices: Vec<u32>,
}
