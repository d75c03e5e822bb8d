//! Keys that work without a button being in focus.

use bevy::prelude::*;
use bevy_egui::egui::{FocusDirection, Key, Modifiers};

use super::leave::LEAVE_DIALOG;
use crate::app::{
    base::{AppSystems, Dialog, Navigation, Notices, Preferences, Screen},
    board::{Selection, Viewpoint},
    games::exchange::Exchange,
    platform::DesktopRequest,
    table::{CurrentGame, Request, StudyTools, TABLE_SCREEN, TableMode},
    widgets::{Gui, is_not_typing},
};

pub(super) fn plugin(app: &mut App) {
    let keys = (
        window_keys,
        escape,
        (page_keys, table_keys).chain().run_if(is_not_typing),
    );
    app.add_systems(Update, keys.chain().in_set(AppSystems::Shortcuts));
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
    if !gui.take_key(Key::Escape) || (*dialog != LEAVE_DIALOG && notices.dismiss()) {
        return;
    }
    match *screen.get() {
        _ if *dialog != Dialog::NONE => navigation.close_dialog(),
        // egui itself takes the focus away.
        TABLE_SCREEN if gui.has_focus() => {}
        TABLE_SCREEN if game.mode() == TableMode::Study => {
            let is_busy =
                selection.by_keys || selection.held.is_some() || selection.pending.is_some();
            if is_busy {
                (*selection, tools.stroke) = default();
            } else if tools.pen.take().is_none() {
                requests.write(Request::Resume);
            }
        }
        TABLE_SCREEN => selection.let_go(),
        Screen::HOME => {}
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

    mut exchanges: MessageWriter<Exchange>,
) {
    if !game.board_is_open() {
        return;
    }
    if matches!(game.mode(), TableMode::Match | TableMode::Practice) {
        requests.write_batch(gui.take_undo_key([Request::Undo, Request::Redo]));
    }
    if gui.take_shortcut(Modifiers::COMMAND, Key::C) {
        exchanges.write(Exchange::Copy);
    } else if gui.take_key(Key::H) {
        requests.write(Request::Hint);
    } else if gui.take_key(Key::V) {
        preferences.switch_view();
    } else if gui.take_key(Key::F) {
        viewpoint.flipped = !viewpoint.flipped;
    }
}
