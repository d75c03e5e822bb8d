//! The study board's keys.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::StudyTab;
use crate::app::{
    base::AppSystems,
    board::Selection,
    table::{CurrentGame, Request, StudyEdit},
    widgets::{Gui, is_not_typing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        study_keys
            .in_set(AppSystems::Shortcuts)
            .run_if(is_not_typing),
    );
}

/// The arrows step through the moves, unless Enter has given them to the cursor on the board.
fn study_keys(
    gui: Res<Gui>,
    game: CurrentGame,
    selection: Res<Selection>,
    mut tab: ResMut<StudyTab>,
    mut requests: MessageWriter<Request>,
) {
    let Some(study) = game.study().filter(|_| game.board_is_open()) else {
        return;
    };
    requests.write_batch(
        gui.take_undo_key([StudyEdit::Undo, StudyEdit::Redo])
            .map(Request::EditStudy),
    );
    if gui.take_key(Key::E) {
        *tab = StudyTab::Engine;
        requests.write(Request::Engine(!game.table.engine_is_on()));
    }
    if gui.has_focus() {
        return;
    }
    let ply = game.rules.history().cursor();
    let mut keys = vec![
        (Key::Home, Some(Request::Review(0))),
        (Key::End, Some(Request::Review(usize::MAX))),
    ];
    if !selection.by_keys {
        keys.extend([
            (Key::ArrowLeft, Some(Request::Review(ply.saturating_sub(1)))),
            (Key::ArrowRight, Some(Request::Review(ply + 1))),
            (Key::ArrowUp, study.sibling(-1).map(Request::GoTo)),
            (Key::ArrowDown, study.sibling(1).map(Request::GoTo)),
        ]);
    }
    if let Some((_, request)) = keys.into_iter().find(|&(key, _)| gui.take_key(key)) {
        requests.write_batch(request);
    }
}
