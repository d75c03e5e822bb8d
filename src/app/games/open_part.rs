//! Offers a record whose moves go on after the game's end, up to that end.

use bevy::prelude::*;

use super::exchange::{Exchange, PartlyPlayable};
use crate::{
    app::{
        base::{AppSystems, Dialog, Navigation},
        widgets::{Answer, Gui},
    },
    record::Record,
    storage::FileError,
};

pub const OPEN_PART_DIALOG: Dialog = Dialog("open-part");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_dialog.in_set(AppSystems::Navigate));
    app.add_systems(
        Update,
        offer_part
            .in_set(AppSystems::Dialogs)
            .run_if(in_state(OPEN_PART_DIALOG)),
    );
}

#[derive(Resource)]
struct Offer {
    record: Record,
    fault: FileError,
}

fn open_dialog(
    mut commands: Commands,
    mut found: MessageReader<PartlyPlayable>,
    mut navigation: Navigation,
) {
    for PartlyPlayable(fault) in found.read() {
        if let Some(record) = fault.playable_part() {
            commands.insert_resource(Offer {
                record: record.clone(),
                fault: fault.clone(),
            });
            navigation.open_dialog(OPEN_PART_DIALOG);
        }
    }
}

fn offer_part(
    gui: Res<Gui>,
    offer: Res<Offer>,
    mut navigation: Navigation,
    mut exchanges: MessageWriter<Exchange>,
) {
    let (text, cause) = (
        gui.texts.get("ask-open-part"),
        offer.fault.describe(gui.texts.language()),
    );
    if gui.question_with_note("open-part", text, Some(cause), Answer::Yes, &mut navigation) {
        exchanges.write(Exchange::Open(Box::new(offer.record.clone())));
    }
}
