//! Keys that work without a button being in focus.

use bevy_egui::egui::{FocusDirection, Key, Modifiers};

use super::{Desk, Kit, Screen};
use crate::app::play::{Exchange, Request};

pub(super) fn follow(kit: &Kit, desk: &mut Desk) {
    let pressed_with = |modifiers, key| kit.ctx.input_mut(|input| input.consume_key(modifiers, key));
    let pressed = |key| pressed_with(Modifiers::NONE, key);
    let on_board = desk.navigation.board_is_open();
    if pressed(Key::F11) {
        let is_full = desk.preferences.fullscreen();
        desk.preferences.set_fullscreen(!is_full);
    }
    if pressed(Key::Escape) {
        escape(kit, desk);
    }
    if kit.ctx.text_edit_focused() {
        return;
    }
    if pressed_with(Modifiers::COMMAND, Key::V) {
        desk.exchanges.write(Exchange::AskClipboard);
    }
    desk.preferences.settings.muted ^= pressed(Key::M);

    let is_free = !kit.menus_have_keyboard();
    if !on_board {
        if is_free && [Key::ArrowDown, Key::ArrowUp, Key::ArrowLeft, Key::ArrowRight].into_iter().any(pressed) {
            kit.ctx.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
        }
        return;
    }
    desk.stage.has_keys = is_free;
    if pressed_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || pressed_with(Modifiers::COMMAND, Key::Y) {
        desk.ask(Request::Redo);
    } else if pressed_with(Modifiers::COMMAND, Key::Z) {
        desk.ask(Request::Undo);
    } else if pressed_with(Modifiers::COMMAND, Key::C) {
        desk.exchanges.write(Exchange::Copy);
    } else if pressed(Key::H) && desk.sitting.awaits_person(&desk.rules) {
        desk.ask_for_hint();
    } else if pressed(Key::V) {
        desk.preferences.switch_view();
    }
    desk.viewpoint.flipped ^= pressed(Key::F);

    let ply = desk.rules.history().cursor();
    let steps =
        [(Key::Home, 0), (Key::End, usize::MAX), (Key::ArrowLeft, ply.saturating_sub(1)), (Key::ArrowRight, ply + 1)];
    if desk.sitting.is_review()
        && is_free
        && let Some((_, goal)) = steps.into_iter().find(|&(key, _)| pressed(key))
    {
        desk.ask(Request::Review(goal));
    }
}

/// Undoes the innermost thing that is open. It never leaves a game, since a child presses it often.
fn escape(kit: &Kit, desk: &mut Desk) {
    if desk.notices.dismiss() || desk.navigation.dialog.take().is_some() {
        return;
    }
    match desk.navigation.screen {
        Screen::Board if kit.menus_have_keyboard() => {}
        Screen::Board if desk.sitting.is_review() => desk.ask(Request::Resume),
        Screen::Board => (desk.grip.held, desk.grip.pending) = (None, None),
        Screen::Menu => {}
        _ => desk.go_back(),
    }
}
