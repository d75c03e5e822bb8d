//! The places that a theme can choose from.

use bevy_egui::egui::{Ui, vec2};

use super::ChangeTheme;
use crate::{
    app::{
        art::{self, pixels::colour},
        widgets::{CORNER, Gui, column_width, cover},
    },
    theme::{Edit, Place},
};

const PLACES: [(&str, Place); 5] = [
    ("place-stone", Place::Stone),
    ("place-tiled", Place::Tiled),
    ("place-lamplit", Place::Lamplit),
    ("place-garden", Place::Garden),
    ("place-bare", Place::Bare),
];
const TILE_HEIGHT: f32 = 128.0;

pub fn show(ui: &mut Ui, gui: &Gui) -> Option<ChangeTheme> {
    let (theme, size) = (&gui.theme, vec2(column_width(ui, 2), TILE_HEIGHT));
    if theme.images.panorama.is_some() {
        gui.note(ui, gui.texts.get("place-is-own"));
    }
    let mut change = None;
    ui.horizontal_wrapped(|ui| {
        for (key, place) in PLACES {
            let (name, is_chosen) = (gui.texts.get(key), place == theme.style.place);
            let (tile, frame) = gui.captioned_tile(ui, key, &name, size, is_chosen);
            if let Some(still) = art::Scenery::of_place(place) {
                let picture = gui.picture(key, (), || art::pixels::shrunk(still.paint(theme)));
                cover(ui.painter(), frame, &picture);
            } else {
                (ui.painter()).rect_filled(frame, CORNER - 4.0, colour(theme.menu.backdrop));
            }
            if tile.clicked() {
                change = Some(ChangeTheme(
                    "style.place",
                    Edit::Value(format!("{place:?}")),
                ));
            }
        }
    });
    change
}
