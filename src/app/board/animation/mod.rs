//! Each kind of move has a system that gives its piece a [`Motion`]. One more plays them all.

mod circle_tour;
mod jump;
mod motion;
mod playback;
mod ride;
mod step;
mod wall;

use bevy::prelude::*;

pub use motion::{Motion, PieceMoved};

use crate::app::base::AppSystems;

pub(super) fn plugin(app: &mut App) {
    let moves = (
        step::step,
        jump::jump,
        ride::ride_cannon,
        wall::place_wall,
        wall::take_wall,
    );
    let captures = (circle_tour::circle_tour, circle_tour::knock_off);
    let systems = (
        (moves, captures),
        playback::drag_or_glide,
        playback::play_motions,
    );
    app.add_message::<PieceMoved>()
        .add_systems(Update, systems.chain().in_set(AppSystems::Animate));
}
