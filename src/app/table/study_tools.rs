//! What the study board shows and draws with. It changes nothing in the study.

use bevy::prelude::*;

use crate::{
    record::{Drawing, Ink},
    rules::WallSize,
};

#[derive(Resource)]
pub struct StudyTools {
    /// With it, the pointer and the keys draw, and play no move.
    pub pen: Option<Ink>,
    /// The drawing that is being made.
    pub stroke: Option<Drawing>,
    /// The shortest ways, or the captures and threats.
    pub shows_facts: bool,
    /// Each place for such a wall shows what it would do to the race.
    pub wall_map: Option<WallSize>,
    /// Which of the engine's lines is drawn in full.
    pub pointed_line: Option<usize>,
}

impl Default for StudyTools {
    fn default() -> Self {
        Self {
            pen: None,
            stroke: None,
            shows_facts: true,
            wall_map: None,
            pointed_line: None,
        }
    }
}
