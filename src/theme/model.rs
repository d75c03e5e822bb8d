//! Every field of a theme, declared once for the program and for the file.

use std::path::PathBuf;
use std::sync::Arc;

use super::field::{choice, section};
use super::{Model, Music, Picture, Recipe, Rgb, Sound};
use crate::storage::FileError;

section! {
    /// A theme with every field filled in from its file, its bases and the colours that follow from
    /// others.
    pub struct Theme {
        name: String,
        /// What the file names as its base; empty if it names none.
        base: String,
        board: Rgb,
        players: [Rgb; 2],
        walls: Rgb,
        background: Rgb,
        animation_speed: f32 [0.25..=4.0],
        style: Style,
        details: Details,
        marks: Marks,
        effects: Effects,
        menu: Menu,
        light: Light,
        materials: Materials,
        images: Images,
        models: Models,
        sounds: Sounds,
    } and {
        /// Every file that the theme came from: its own, its bases, images and sounds.
        sources: Vec<PathBuf>,
        /// The pictures, models and sounds that were not found. The theme does without them.
        missing: Vec<FileError>,
        /// Whether the menu stands in the theme's place, and not before `menu.backdrop`.
        menu_in_place: bool,
        recipe: Recipe,
    }
}

section! {
    /// Shapes and textures.
    pub struct Style {
        pieces: PieceStyle,
        surface: Surface,
        border: Border,
        table: Table,
        place: Place,
    }
}

choice! {
    /// Where the table stands.
    pub enum Place { Stone, Tiled, Lamplit, Garden, Bare }
}

choice! {
    /// The shape of castles and the finish of stones.
    pub enum PieceStyle { Classic, Domed, Toy, Flat }
}

choice! {
    /// What the board is made of.
    pub enum Surface { Wood, Tile, Stone, Painted, Plain }
}

choice! {
    /// The pattern that runs round the frame.
    pub enum Border { Stars, Tulips, Beads, Plain }
}

choice! {
    /// What the board lies on.
    pub enum Table { Cloth, Wood, Lattice, Sky, Dots, Plain }
}

section! {
    /// The board's lesser colours.
    pub struct Details {
        grooves: Rgb,
        frame: Rgb,
        ornament: Rgb,
        inlay: Rgb,
        figures: Rgb,
        /// Surakarta's small and large circuit.
        circuits: [Rgb; 2],
    }
}

section! {
    /// What the game draws over the board.
    pub struct Marks {
        legal: Rgb,
        last_move: Rgb,
        refusal: Rgb,
        hint: Rgb,
        coordinates: Rgb,
    }
}

section! {
    /// What flies about when a piece moves.
    pub struct Effects {
        /// Scales the particles and a stone's trail. 0 turns them off.
        strength: f32 [0.0..=2.0],
        dust: Rgb,
        smoke: Rgb,
        sparks: Rgb,
    }
}

section! {
    /// The menus' colours.
    pub struct Menu {
        backdrop: Rgb,
        panel: Rgb,
        button: Rgb,
        border: Rgb,
        text: Rgb,
        muted_text: Rgb,
        accent: Rgb,
        on_accent: Rgb,
        warning: Rgb,
    }
}

section! {
    /// The lamp over the 3D table. Strengths are 1 when normal; angles are in degrees.
    pub struct Light {
        colour: Rgb,
        brightness: f32 [0.0..=4.0],
        ambient: f32 [0.0..=4.0],
        /// Where the lamp stands: 0 is behind P1, 90 at P1's right hand.
        azimuth: f32 [-360.0..=360.0],
        elevation: f32 [5.0..=90.0],
    }
}

section! {
    /// How things reflect light in 3D.
    pub struct Materials {
        board: Material,
        pieces: Material,
        walls: Material,
    }
}

section! {
    /// How one thing reflects light.
    pub struct Material {
        roughness: f32 [0.0..=1.0],
        metallic: f32 [0.0..=1.0],
    }
}

section! {
    /// The user's pictures, each in place of a drawn texture.
    pub struct Images {
        board: Option<Arc<Picture>>,
        background: Option<Arc<Picture>>,
        backdrop: Option<Arc<Picture>>,
        /// Covers the table, untiled.
        background_photo: Option<Arc<Picture>>,
        /// Covers the menu's window, untiled.
        backdrop_photo: Option<Arc<Picture>>,
        /// The place, in equirectangular projection.
        panorama: Option<Arc<Picture>>,
        castles: [Option<Arc<Picture>>; 2],
        stones: [Option<Arc<Picture>>; 2],
        symbols: [Option<Arc<Picture>>; 2],
        cannon: Option<Arc<Picture>>,
        horse: Option<Arc<Picture>>,
        goal: Option<Arc<Picture>>,
    }
}

section! {
    /// The user's models, each in place of a built-in shape in 3D.
    pub struct Models {
        castle: Option<Arc<Model>>,
        stone: Option<Arc<Model>>,
        long_wall: Option<Arc<Model>>,
        short_wall: Option<Arc<Model>>,
    }
}

section! {
    /// The user's sounds, each in place of a built-in one.
    pub struct Sounds {
        step: Option<Arc<Sound>>,
        wall: Option<Arc<Sound>>,
        jump: Option<Arc<Sound>>,
        cannon: Option<Arc<Sound>>,
        horse: Option<Arc<Sound>>,
        tour: Option<Arc<Sound>>,
        capture: Option<Arc<Sound>>,
        refusal: Option<Arc<Sound>>,
        win: Option<Arc<Sound>>,
        loss: Option<Arc<Sound>>,
        music: Option<Arc<Music>>,
    }
}

/// An event that has a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Step,
    Wall,
    Jump,
    Cannon,
    Horse,
    Loop,
    Capture,
    Refusal,
    Win,
    Loss,
}

impl Sounds {
    pub fn get(&self, cue: Cue) -> Option<&Arc<Sound>> {
        match cue {
            Cue::Step => &self.step,
            Cue::Wall => &self.wall,
            Cue::Jump => &self.jump,
            Cue::Cannon => &self.cannon,
            Cue::Horse => &self.horse,
            Cue::Loop => &self.tour,
            Cue::Capture => &self.capture,
            Cue::Refusal => &self.refusal,
            Cue::Win => &self.win,
            Cue::Loss => &self.loss,
        }
        .as_ref()
    }
}
