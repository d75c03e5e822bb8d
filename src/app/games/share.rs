//! Exports, copies or pictures the game.

use std::path::PathBuf;

use bevy::prelude::*;

use super::exchange::{Exchange, record_filter};
use crate::app::{
    art::Icon,
    base::{AppSystems, Dialog, Navigation},
    platform::DesktopRequest,
    table::CurrentGame,
    widgets::Gui,
};

pub const SHARE_DIALOG: Dialog = Dialog("share");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_share
            .in_set(AppSystems::Dialogs)
            .run_if(in_state(SHARE_DIALOG)),
    );
}

fn show_share(
    gui: Res<Gui>,
    game: CurrentGame,
    mut navigation: Navigation,
    mut exchanges: MessageWriter<Exchange>,
    mut desktop: MessageWriter<DesktopRequest>,
) {
    gui.dialog("share", |ui| {
        gui.describe_heading(ui, ui.min_rect(), &gui.texts.get("share"));
        let width = ui.available_width();
        let mut is_done = false;
        let mut pressed = |key, icon: Icon| {
            let is_pressed = gui.button(key).beside(icon).width(width).show(ui);
            is_done |= is_pressed;
            is_pressed
        };
        let save = |filter, exchange: fn(PathBuf) -> Exchange| {
            DesktopRequest::save_file("eyvan", filter, exchange)
        };
        if pressed("export", Icon::Export) {
            desktop.write(save(record_filter(gui.texts), Exchange::Export));
        }
        if pressed("copy", Icon::Copy) {
            exchanges.write(Exchange::Copy);
        }
        if pressed("copy-position", Icon::Grid) {
            exchanges.write(Exchange::CopyPosition);
        }
        if game.study().is_some() && pressed("paste-any", Icon::Paste) {
            desktop.write(DesktopRequest::ReadClipboard);
        }
        if pressed("save-picture", Icon::Picture) {
            desktop.write(save(("PNG".into(), vec!["png"]), Exchange::Picture));
        }
        if !game.rules.history().moves().is_empty() && pressed("save-animation", Icon::Play) {
            desktop.write(save(("GIF".into(), vec!["gif"]), Exchange::Animation));
        }
        if gui.button("close").main(true).width(width).show(ui) || is_done {
            navigation.close_dialog();
        }
    });
}
