//! Exports, copies or pictures the game.

use bevy::prelude::*;

use super::exchange::{Exchange, record_filter};
use crate::app::{
    art::Icon,
    base::{AppSystems, Dialog, Navigation},
    platform::DesktopRequest,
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
    mut navigation: Navigation,
    mut exchanges: MessageWriter<Exchange>,
    mut desktop: MessageWriter<DesktopRequest>,
) {
    gui.dialog("share", |ui| {
        let width = ui.available_width();
        let [export, copy, picture] = [
            ("export", Icon::Export),
            ("copy", Icon::Copy),
            ("save-picture", Icon::Picture),
        ]
        .map(|(key, icon)| gui.button(key).beside(icon).width(width).show(ui));
        let close = gui.button("close").lit(true).width(width).show(ui);
        if export {
            desktop.write(DesktopRequest::save_file(
                "eyvan",
                record_filter(gui.texts),
                Exchange::Export,
            ));
        } else if copy {
            exchanges.write(Exchange::Copy);
        } else if picture {
            desktop.write(DesktopRequest::save_file(
                "eyvan",
                ("PNG".into(), vec!["png"]),
                Exchange::Picture,
            ));
        }
        if export || copy || picture || close {
            navigation.close_dialog();
        }
    });
}
