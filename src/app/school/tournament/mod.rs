//! The screens of the open tournament.

mod board_dialog;
mod boards;
mod bracket;
mod certificates;
mod countdown;
mod entrants;
mod final_page;
mod history;
mod latecomer;
mod podium;
mod roll_call;
mod round;
mod standings;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        board_dialog::plugin,
        certificates::plugin,
        final_page::plugin,
        history::plugin,
        countdown::plugin,
        entrants::plugin,
        latecomer::plugin,
        podium::plugin,
        round::plugin,
        standings::plugin,
    ));
}
