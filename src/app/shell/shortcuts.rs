//! Keys that work without a button being in focus.

use bevy::prelude::*;
use bevy_egui::egui::{FocusDirection, Key, Modifiers};

use crate::app::{
    base::{AppSystems, Dialog, Navigation, Notices, Preferences, Screen, TableMode},
    board::{Selection, Viewpoint},
    editor::Edit,
    games::exchange::{DesktopRequest, Exchange},
    study::StudyTab,
    table::{CurrentGame, Request, StudyEdit, StudyTools},
    widgets::Gui,
};

pub(super) fn plugin(app: &mut App) {
    let keys = (
        window_keys,
        escape,
        (page_keys, table_keys, study_keys)
            .chain()
            .run_if(is_not_typing),
    );
    app.add_systems(Update, keys.chain().in_set(AppSystems::Shortcuts));
}

fn is_not_typing(gui: Res<Gui>) -> bool {
    !gui.ctx.text_edit_focused()
}

fn window_keys(gui: Res<Gui>, mut preferences: ResMut<Preferences>) {
    if gui.take_key(Key::F11) {
        let is_full = preferences.fullscreen();
        preferences.set_fullscreen(!is_full);
    }
}

/// Closes the innermost thing that is open. It never leaves a game, since a child presses it often.
fn escape(
    gui: Res<Gui>,
    game: CurrentGame,
    screen: Res<State<Screen>>,
    dialog: Res<State<Dialog>>,
    mut navigation: Navigation,
    mut notices: ResMut<Notices>,
    mut selection: ResMut<Selection>,
    mut tools: ResMut<StudyTools>,
    mut requests: MessageWriter<Request>,
) {
    if !gui.take_key(Key::Escape) || notices.dismiss() {
        return;
    }
    match screen.get() {
        _ if *dialog != Dialog::None => navigation.close_dialog(),
        // egui itself takes the focus away.
        Screen::Table if gui.has_focus() => {}
        Screen::Table if game.mode() == TableMode::Review => {
            let is_busy =
                selection.by_keys || selection.held.is_some() || selection.pending.is_some();
            if is_busy {
                (*selection, tools.stroke) = default();
            } else if tools.pen.take().is_none() {
                requests.write(Request::Resume);
            }
        }
        Screen::Table => selection.let_go(),
        Screen::Menu => {}
        _ => navigation.go_back(),
    }
}

fn page_keys(
    gui: Res<Gui>,
    game: CurrentGame,
    mut preferences: ResMut<Preferences>,
    mut desktop: MessageWriter<DesktopRequest>,
) {
    if gui.take_shortcut(Modifiers::COMMAND, Key::V) {
        desktop.write(DesktopRequest::ReadClipboard);
    }
    if gui.take_key(Key::M) {
        preferences.settings.muted = !preferences.settings.muted;
    }
    if gui.take_key(Key::S) {
        gui.say_again();
    }
    let arrows = [
        Key::ArrowDown,
        Key::ArrowUp,
        Key::ArrowLeft,
        Key::ArrowRight,
    ];
    if !game.board_is_open() && !gui.has_focus() && arrows.into_iter().any(|key| gui.take_key(key))
    {
        gui.ctx
            .memory_mut(|memory| memory.move_focus(FocusDirection::Next));
    }
}

fn table_keys(
    gui: Res<Gui>,
    game: CurrentGame,
    mut preferences: ResMut<Preferences>,
    mut viewpoint: ResMut<Viewpoint>,
    mut requests: MessageWriter<Request>,
    mut edits: MessageWriter<Edit>,
    mut exchanges: MessageWriter<Exchange>,
) {
    if !game.board_is_open() {
        return;
    }
    let command = |key| gui.take_shortcut(Modifiers::COMMAND, key);
    let is_redo =
        gui.take_shortcut(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || command(Key::Y);
    if is_redo || command(Key::Z) {
        if game.mode() == TableMode::Editor {
            edits.write(if is_redo { Edit::Redo } else { Edit::Undo });
        } else if game.mode() == TableMode::Review {
            let edit = if is_redo {
                StudyEdit::Redo
            } else {
                StudyEdit::Undo
            };
            requests.write(Request::EditStudy(edit));
        } else {
            requests.write(if is_redo {
                Request::Redo
            } else {
                Request::Undo
            });
        }
    } else if command(Key::C) {
        exchanges.write(Exchange::Copy);
    } else if gui.take_key(Key::H) {
        requests.write(Request::Hint);
    } else if gui.take_key(Key::V) {
        preferences.switch_view();
    } else if gui.take_key(Key::F) {
        viewpoint.flipped = !viewpoint.flipped;
    }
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
    if gui.take_key(Key::E) {
        *tab = StudyTab::Engine;
        requests.write(Request::Engine(!game.session.engine_is_on));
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
