//! The screens of the open tournament.

mod boards;
mod countdown;
mod entrants;
mod latecomer;
mod podium;
mod roll_call;
mod round;
mod standings;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        countdown::plugin,
        entrants::plugin,
        latecomer::plugin,
        podium::plugin,
        round::plugin,
        standings::plugin,
    ));
}
