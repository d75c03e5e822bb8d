//! Announces each move, a clock that runs low, and what else changes without a word.

use std::time::Duration;

use bevy::prelude::*;

use super::Words;
use crate::{
    app::{
        base::{Animating, AppSystems, Screen},
        board::Selection,
        table::{GameStarted, PositionChanged, Request, RequestDenied, TABLE_SCREEN, TableMode},
        widgets::Gui,
    },
    rules::{ByPlayer, Move},
};

/// In seconds.
const WARNINGS: [u64; 3] = [10, 30, 60];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            announce_moves,
            announce_low_time,
            announce_turning,
            announce_denials,
        )
            .in_set(AppSystems::Listen),
    );
    app.add_systems(Update, announce_letting_go.in_set(AppSystems::Mark));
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
        Some(PositionChanged::Shifted) => {
            let is_undo = words.game.mode() != TableMode::Study && history.cursor() < before.0;
            if is_undo {
                gui.interject(gui.texts.get("said-undone"));
            }
            match history.cursor() {
                0 => gui.texts.get("start-position"),
                _ => gui
                    .texts
                    .with("said-shifted", [("move", last_move().into())]),
            }
        }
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

/// The arrow keys turn with the board.
fn announce_turning(
    words: Words,
    animating: Res<Animating>,
    mut starts: MessageReader<GameStarted>,
    mut told: Local<Option<IVec2>>,
) {
    if starts.read().count() > 0 {
        *told = None;
    } else if words.gui.describes && words.game.board_is_open() && !animating.0 {
        let up = words.projection.board_axis_upwards();
        if told.replace(up).unwrap_or(IVec2::Y) != up {
            let towards = match up {
                IVec2::Y => "last-rank",
                IVec2::NEG_Y => "first-rank",
                IVec2::X => "last-file",
                _ => "first-file",
            };
            let texts = words.gui.texts;
            words
                .gui
                .interject(texts.with("said-turned", [("towards", towards.into())]));
        }
    }
}

/// A greyed button shows this to everybody else.
fn announce_denials(gui: Res<Gui>, mut denials: MessageReader<RequestDenied>) {
    let has_key =
        |denied: &&RequestDenied| matches!(denied.0, Request::Hint | Request::Undo | Request::Redo);
    if denials.read().filter(has_key).count() > 0 && gui.describes {
        gui.answer(gui.texts.get("said-not-now"));
    }
}

fn announce_letting_go(words: Words, selection: Res<Selection>, mut held_in: Local<Option<u64>>) {
    let revision = words.game.rules.revision();
    let before = std::mem::replace(&mut *held_in, selection.held.map(|_| revision));
    if before == Some(revision) && held_in.is_none() && words.gui.describes {
        words.gui.answer(words.gui.texts.get("said-put-back"));
    }
}
