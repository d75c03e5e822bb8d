//! All the artwork: boards, pieces, props, portraits, drawings, backgrounds, icons and the 3D meshes.
//!
//! Board space has its origin at the board's centre, one square's pitch as its unit, x to the right
//! and y towards P2. Pixmaps are premultiplied, with y down and the light at the top left.

mod app_icon;
mod board;
mod border;
mod canvas;
mod captioned;
mod castle;
mod circuits;
mod diagram;
mod drawings;
mod emblem;
mod icons;
mod keepsakes;
mod material;
mod own_pictures;
mod pebble;
pub mod pixels;
mod place;
mod portraits;
mod props;
mod shapes;
mod slab;
pub mod solids;
mod squares;
mod stone;
#[cfg(test)]
mod tests;
mod tiles;
mod veil;
mod wall;

use tiny_skia::Pixmap;

use crate::{
    record::Record,
    rules::{ByPlayer, Direction, GameKind, Ruleset, Square, Wall, WallSize},
    theme::{Rgb, Theme},
};

pub use app_icon::app_icon;
pub use board::board;
pub use captioned::{Caption, captioned};
pub use castle::castle;
pub use diagram::{Diagrams, diagram};
pub use drawings::{ANIMAL_SIZE, Mood, animal, map, map_size, map_stop};
pub use emblem::{Emblem, figure};
pub use icons::{Icon, icon};
pub use keepsakes::{dressed_token, theme_under};
pub use own_pictures::thumbnail;
pub use place::{Scenery, panorama};
pub use portraits::{player_picture, portrait};
pub use props::{Prop, Stride, prop};
pub use slab::{plate, tray};
pub use stone::stone;
pub use tiles::{backdrop, table};
pub use veil::{frosted, veiled};
pub use wall::wall;

/// The width of the gap between two squares.
pub const GROOVE: f32 = 0.2;
pub const WALL_THICKNESS: f32 = 0.19;
/// How far inside the board's edge the middle of a coordinate goes. The frame is plain for 0.15
/// either side.
pub const COORDINATE_INSET: f32 = 0.45;

pub const FRAME: f32 = 0.6;
/// Surakarta's large loops reach 4.5 from the centre; the rest is their margin.
const LOOPS_REACH: f32 = 4.85;
const FRAME_CORNER: f32 = 0.2;
const HALF_SQUARE: f32 = (1.0 - GROOVE) / 2.0;
/// The gap between the frame and what it holds.
const MOAT: f32 = GROOVE / 2.0;

/// One of the theme's two colours. The first is round and bears a star; the second is square and
/// bears a crescent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const USUAL: ByPlayer<Self> = ByPlayer([Self::First, Self::Second]);

    /// Which side each player has in a game.
    pub fn of_players(record: &Record) -> ByPlayer<Self> {
        if record.colours_swapped {
            ByPlayer([Self::Second, Self::First])
        } else {
            Self::USUAL
        }
    }

    pub fn colour(self, theme: &Theme) -> Rgb {
        theme.players[self as usize]
    }

    /// The colour of whatever is drawn on the side's own.
    fn ink(self, theme: &Theme) -> Rgb {
        let colour = self.colour(theme);
        if colour.contrast(Rgb::WHITE) > 2.4 {
            Rgb([255, 250, 235])
        } else {
            colour.darker(0.82)
        }
    }
}

pub struct Sprite {
    pub pixmap: Pixmap,
    /// In board units, centred on the piece, its shadow included.
    pub size: [f32; 2],
}

/// The piece that stands for a side in a game: its castle or its stone.
pub fn token(kind: GameKind, theme: &Theme, side: Side, pixels_per_unit: f32) -> Sprite {
    match kind {
        GameKind::Eyvan => castle(theme, side, pixels_per_unit),
        GameKind::Surakarta => stone(theme, side, pixels_per_unit),
    }
}

pub fn wall_length(size: WallSize) -> f32 {
    match size {
        WallSize::Long => 2.0 - GROOVE,
        WallSize::Short => 1.0 - GROOVE,
    }
}

/// From the square that names a wall to the wall's middle, in board space.
pub fn wall_offset(wall: Wall) -> [f32; 2] {
    match (wall.size, wall.direction) {
        (WallSize::Long, _) => [0.5, 0.5],
        (WallSize::Short, Direction::Horizontal) => [0.0, 0.5],
        (WallSize::Short, Direction::Vertical) => [0.5, 0.0],
    }
}

/// Half the board's width and height, frame included.
pub fn half_size(rules: &Ruleset) -> [f32; 2] {
    match rules {
        Ruleset::Eyvan(_) => {
            [rules.columns(), rules.rows()].map(|count| f32::from(count) / 2.0 + FRAME)
        }
        Ruleset::Surakarta(_) => [LOOPS_REACH + FRAME; 2],
    }
}

fn squares(rules: &Ruleset) -> impl Iterator<Item = Square> {
    (0..rules.rows())
        .flat_map(|rank| (0..rules.columns()).filter_map(move |file| Square::new(file, rank)))
}

/// Where a square lies on the board's picture as P1 sees it: x to the right, y down. It is Bevy's x
/// and z too.
fn spot(rules: &Ruleset, square: Square) -> [f32; 2] {
    let from_middle = |index: u8, count: u8| f32::from(index) - f32::from(count - 1) / 2.0;
    [
        from_middle(square.file(), rules.columns()),
        -from_middle(square.rank(), rules.rows()),
    ]
}
