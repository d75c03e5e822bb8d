//! Each kind of move has a system that gives its pieces a [`Motion`]. One more plays them all.

mod bonus;
mod circle_tour;
mod horse;
mod jump;
mod motion;
mod play;
mod refusal;
mod ride;
mod step;
mod wall;
mod win;

use bevy::prelude::*;

pub use motion::PieceMoved;
pub use play::finish_animations;

use super::{camera::Shot, effects::EffectSystems};
use crate::app::base::{Animating, AppSystems, Awaited};

pub(super) fn plugin(app: &mut App) {
    let moves = (
        step::step,
        jump::jump,
        ride::ride_cannon,
        wall::place_wall,
        horse::fetch_wall,
        circle_tour::circle_tour,
        refusal::bump,
    );
    let systems = (
        moves,
        (win::enter_gate, win::cheer),
        (bonus::present_bonus, bonus::face_the_choice),
        play::drag_or_glide,
        play::play_motions,
    );
    app.init_resource::<Animating>()
        .init_resource::<Awaited>()
        .add_message::<PieceMoved>()
        .add_message::<Shot>()
        .configure_sets(Update, EffectSystems.in_set(AppSystems::Animate))
        .add_systems(Update, finish_animations.in_set(AppSystems::Follow))
        .add_systems(
            Update,
            systems
                .chain()
                .before(EffectSystems)
                .in_set(AppSystems::Animate),
        );
}
