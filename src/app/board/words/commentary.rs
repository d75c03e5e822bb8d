//! Announces each move, and a clock that runs low.

use std::time::Duration;

use bevy::prelude::*;

use super::Words;
use crate::{
    app::{
        base::{AppSystems, Screen},
        board::Selection,
        table::{GameStarted, PositionChanged, TABLE_SCREEN, TableMode},
    },
    rules::{ByPlayer, Move},
};

/// In seconds.
const WARNINGS: [u64; 3] = [10, 30, 60];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (announce_moves, announce_low_time).in_set(AppSystems::Listen),
    );
}

fn announce_moves(
    words: Words,
    selection: Res<Selection>,
    screen: Res<State<Screen>>,
    mut changes: MessageReader<PositionChanged>,
    mut shown: Local<(usize, Option<Move>)>,
) {
    let (gui, history) = (&words.gui, words.game.rules.history());
    if selection.by_keys && *screen == TABLE_SCREEN {
        gui.note_play_by_keys();
    }
    let before = std::mem::replace(&mut *shown, (history.cursor(), history.last_move()));
    let last_move = || words.played(history.cursor() - 1);
    let news = match changes.read().last().filter(|_| gui.describes) {
        Some(PositionChanged::Moved(_)) => last_move(),
        Some(PositionChanged::Shifted) if before == *shown => return,
        Some(PositionChanged::Shifted) if history.cursor() == 0 => gui.texts.get("start-position"),
        Some(PositionChanged::Shifted) => gui
            .texts
            .with("said-shifted", [("move", last_move().into())]),
        Some(PositionChanged::Replaced) | None => return,
    };
    // Whoever steps through a study wants the present move, and not those that they have passed.
    match words.game.mode() {
        TableMode::Study => gui.answer(news),
        _ => gui.interject(news),
    }
}

/// Each warning comes once in a game, though an increment may lift the clock above it again.
fn announce_low_time(
    words: Words,
    mut starts: MessageReader<GameStarted>,
    mut lowest: Local<ByPlayer<Duration>>,
) {
    let (rules, has_started) = (&words.game.rules, starts.read().count() > 0);
    let Some(clock) = rules.record().clock else {
        return;
    };
    if has_started {
        *lowest = clock.left;
    }
    let (mover, left) = (rules.mover(), clock.left[rules.mover()]);
    let is_passed = |&seconds: &u64| (left..lowest[mover]).contains(&Duration::from_secs(seconds));
    if let Some(seconds) = WARNINGS.into_iter().find(is_passed)
        && words.gui.describes
        && words.game.is_unfinished_match()
        && !rules.is_computer(mover)
    {
        let warning = words.of(mover, "said-low-time", [("count", seconds.into())]);
        words.gui.interject(warning);
    }
    lowest[mover] = left.min(lowest[mover]);
}
