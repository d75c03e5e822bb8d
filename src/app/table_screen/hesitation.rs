//! Notices a child at the simple table who has not known what to do for a while.

use std::time::Duration;

use bevy::prelude::*;

use super::{Fold, TableLayout};
use crate::app::{
    base::{AppSystems, Players, Redraw, Waker},
    table::{CurrentGame, PositionChanged},
    widgets::Gui,
};

pub const HESITATION: Duration = Duration::from_secs(12);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hesitation>()
        .add_systems(Update, watch.in_set(AppSystems::Listen));
}

#[derive(Resource, Default)]
pub struct Hesitation {
    /// It holds until the position changes, or the button that it has lit would go out under the finger.
    pub is_long: bool,
    since: Duration,
}

/// Tests if the table may have been reached by mistake: a game that has hardly begun, for two people or
/// against an animal further along the path.
pub(super) fn may_have_strayed(game: &CurrentGame, players: &Players) -> bool {
    let (rules, record) = (&game.rules, game.rules.record());
    let beaten = players
        .present()
        .progress()
        .career(rules.game().kind())
        .best_beaten();
    let next = beaten.map_or(1, |level| level.number() + 1);
    let is_in_reach = record
        .seats
        .0
        .iter()
        .filter_map(|seat| seat.computer)
        .any(|level| level.number() <= next);
    let is_casual = game.is_unfinished_match() && record.clock.is_none() && record.board.is_none();
    players.is_led() && is_casual && !is_in_reach && rules.history().cursor() < 2
}

fn watch(
    mut hesitation: ResMut<Hesitation>,
    mut changes: MessageReader<PositionChanged>,
    mut redraw: ResMut<Redraw>,
    game: CurrentGame,
    players: Res<Players>,
    layout: Res<TableLayout>,
    gui: Res<Gui>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
) {
    let is_in_puzzle = game
        .practice()
        .is_some_and(|practice| practice.exercise.puzzle().is_some());
    let is_waiting = layout.fold != Fold::Full && game.board_is_open() && game.awaits_person();
    let has_changed = changes.read().last().is_some();
    if has_changed || !is_waiting || !(is_in_puzzle || may_have_strayed(&game, &players)) {
        *hesitation = Hesitation {
            is_long: false,
            since: time.elapsed(),
        };
    } else if gui
        .ctx
        .input(|input| input.pointer.any_down() || !input.keys_down.is_empty())
    {
        hesitation.since = time.elapsed();
    } else if !hesitation.is_long && waker.is_due(hesitation.since + HESITATION, &time) {
        hesitation.is_long = true;
        redraw.request();
    }
}
