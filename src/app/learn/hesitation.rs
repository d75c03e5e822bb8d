//! Lights something for a child at the simple table who has not known what to do for a while.

use std::time::Duration;

use bevy::prelude::*;

use super::series::{Order, Series};
use crate::{
    app::{
        base::{AppSystems, Players, Redraw, Waker},
        table::{Coach, CurrentGame, GameStarted, PositionChanged},
        table_screen::{Fold, LitWayOut, TableLayout},
        widgets::Gui,
    },
    engine::Level,
    rules::Player,
};

pub const HESITATION: Duration = Duration::from_secs(12);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, watch.in_set(AppSystems::Follow));
}

#[derive(Default)]
struct Hesitation {
    /// It holds until the position changes, or the button that it has lit would go out under the finger.
    is_long: bool,
    since: Duration,
    /// Those made since the table was reached.
    moves: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Hint,
    Home,
}

/// A game that is not against an animal within the child's reach may have been begun by mistake.
fn way_on(game: &CurrentGame, players: &Players, series: &Series, moves: usize) -> Option<Way> {
    let (rules, record) = (&game.rules, game.rules.record());
    if let Some(practice) = game.practice() {
        return (practice.exercise.puzzle().is_some() && matches!(series.order, Order::Path))
            .then_some(Way::Hint);
    }
    let beaten = players
        .present()
        .progress()
        .career(rules.game().kind())
        .best_beaten();
    let next = beaten.map_or(1, |level| level.number() + 1);
    let is_in_reach = |(seat, level): (Player, Level)| {
        level.number() <= next && record.seats[seat].strength.is_none()
    };
    if !players.is_led() || record.board.is_some() {
        None
    } else if rules.animal().is_some_and(is_in_reach) {
        (next <= 2 && game.is_coached(rules.mover(), players)).then_some(Way::Hint)
    } else {
        (moves < Player::BOTH.len()).then_some(Way::Home)
    }
}

fn watch(
    mut hesitation: Local<Hesitation>,
    mut started: MessageReader<GameStarted>,
    mut changes: MessageReader<PositionChanged>,
    mut coach: ResMut<Coach>,
    mut way_out: ResMut<LitWayOut>,
    mut redraw: ResMut<Redraw>,
    game: CurrentGame,
    players: Res<Players>,
    series: Res<Series>,
    layout: Res<TableLayout>,
    gui: Res<Gui>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
) {
    let has_changed = changes.read().last().is_some();
    hesitation.moves = match started.read().last() {
        Some(_) => 0,
        None => hesitation.moves + usize::from(has_changed),
    };
    let is_waiting =
        layout.fold != Fold::Full && game.board_is_open() && game.awaits_person() && !has_changed;
    let way = is_waiting
        .then(|| way_on(&game, &players, &series, hesitation.moves))
        .flatten();
    if way.is_none() {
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
    let lit = way.filter(|_| hesitation.is_long);
    (coach.offers_hint, way_out.0) = (lit == Some(Way::Hint), lit == Some(Way::Home));
}
