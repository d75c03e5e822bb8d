//! Exports, copies or pictures the game.

use bevy::prelude::*;

use super::exchange::{DesktopRequest, Exchange};
use crate::app::{
    art::Icon,
    base::{AppSystems, Dialog, Navigation},
    widgets::Gui,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_share
            .in_set(AppSystems::Dialogs)
            .run_if(in_state(Dialog::Share)),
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
            desktop.write(DesktopRequest::ExportDialog);
        } else if copy {
            exchanges.write(Exchange::Copy);
        } else if picture {
            desktop.write(DesktopRequest::PictureDialog);
        }
        if export || copy || picture || close {
            navigation.close_dialog();
        }
    });
}
