//! Notices a child at the simple table who has not known what to do for a while.

use std::time::Duration;

use bevy::prelude::*;

use super::{Fold, TableLayout};
use crate::app::{
    base::{AppSystems, Players, Redraw, Waker},
    table::{CurrentGame, GameStarted, PositionChanged},
    widgets::Gui,
};
use crate::{engine::Level, rules::Player};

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
    /// Those made since the table was reached.
    moves: usize,
}

/// Tests if a child may have come to this game by mistake, since it is not against an animal within their reach.
fn is_off_the_path(game: &CurrentGame, players: &Players) -> bool {
    let (rules, record) = (&game.rules, game.rules.record());
    let beaten = players
        .present()
        .progress()
        .career(rules.game().kind())
        .best_beaten();
    let next = beaten.map_or(1, |level| level.number() + 1);
    let is_in_reach = |(seat, level): (Player, Level)| {
        level.number() <= next && record.seats[seat].strength.is_none()
    };
    players.is_led()
        && game.is_unfinished_match()
        && record.board.is_none()
        && !rules.animal().is_some_and(is_in_reach)
}

fn watch(
    mut hesitation: ResMut<Hesitation>,
    mut changes: MessageReader<PositionChanged>,
    mut started: MessageReader<GameStarted>,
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
    hesitation.moves = match started.read().last() {
        Some(_) => 0,
        None => hesitation.moves + usize::from(has_changed),
    };
    let has_strayed = hesitation.moves < Player::BOTH.len() && is_off_the_path(&game, &players);
    if has_changed || !is_waiting || !(is_in_puzzle || has_strayed) {
        (hesitation.is_long, hesitation.since) = (false, time.elapsed());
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
