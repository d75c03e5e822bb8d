//! Lists the keys of the board. Each question is a button too.

use bevy::prelude::*;
use bevy_egui::egui::{Key, ScrollArea};

use super::typed_move::{self, MoveField, takes_moves};
use crate::app::{
    base::{AppSystems, Dialog, Navigation},
    board::Question,
    table::CurrentGame,
    widgets::{Gui, TOUCH_SIZE, column_width, turn_pages},
};

pub const KEYS_DIALOG: Dialog = Dialog("keys");
/// What the heading, the last button and the margins take of the window's height.
const FRAME_HEIGHT: f32 = 160.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            open_by_key.in_set(AppSystems::Shortcuts),
            show_keys
                .in_set(AppSystems::Dialogs)
                .run_if(in_state(KEYS_DIALOG)),
        ),
    );
}

fn open_by_key(gui: Res<Gui>, game: CurrentGame, mut navigation: Navigation) {
    if game.board_is_open() && gui.take_key(Key::F1) {
        navigation.open_dialog(KEYS_DIALOG);
    }
}

fn show_keys(
    gui: Res<Gui>,
    game: CurrentGame,
    mut field: ResMut<MoveField>,
    mut questions: MessageWriter<Question>,
    mut navigation: Navigation,
) {
    let (texts, info) = (gui.texts, game.rules.info());
    let is_done = gui.dialog("keys", |ui| {
        gui.heading(ui, "keys");
        let (mut spoken, mut is_done) = (vec![texts.get("keys")], false);
        let height = gui.ctx.content_rect().height() - FRAME_HEIGHT;
        let list = ScrollArea::vertical()
            .min_scrolled_height(height)
            .max_height(height);
        list.show(ui, |ui| {
            turn_pages(ui);
            let width = column_width(ui, 2);
            ui.horizontal_wrapped(|ui| {
                let mut is_pressed = |key: Key, name: &str| {
                    let text = format!("{}: {}", key.name(), texts.get(name));
                    spoken.push(text.clone());
                    let button = gui.named_button(name, text).width(width).height(TOUCH_SIZE);
                    let is_pressed = button.show(ui) || gui.take_key(key);
                    is_done |= is_pressed;
                    is_pressed
                };
                for question in Question::all_for(game.rules.game().kind()) {
                    if is_pressed(question.key(), question.into()) {
                        questions.write(question);
                    }
                }
                if takes_moves(&game) && is_pressed(typed_move::KEY, "type-move") {
                    field.open();
                }
            });
            let typing = format!("keys-typing-{}", info.id);
            let notes = ["keys-board"]
                .into_iter()
                .chain(info.has_racks().then_some("keys-walls"));
            for key in notes.chain([&*typing, "keys-others"]) {
                spoken.push(texts.get(key));
                gui.note(ui, texts.get(key));
            }
        });
        // A screen reader's user walks through the list.
        if gui.reads_aloud {
            gui.narrate(spoken);
        }
        gui.button("close")
            .main(true)
            .width(ui.available_width())
            .show(ui)
            || is_done
    });
    if is_done {
        navigation.close_dialog();
    }
}
