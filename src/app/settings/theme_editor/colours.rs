//! The theme's main colours.

use bevy_egui::egui::{Stroke, StrokeKind, Ui, vec2};

use super::ChangeTheme;
use crate::{
    app::{
        art::pixels::colour,
        widgets::{CORNER, Gui, column_width},
    },
    theme::{Edit, Rgb, Theme},
};

const COLUMNS: usize = 4;
const SWATCH_HEIGHT: f32 = 70.0;

/// Each with the key of its name, and its path in the file.
const COLOURS: [(&str, &str, fn(&Theme) -> Rgb); 8] = [
    ("colour-board", "board", |theme| theme.board),
    ("colour-frame", "details.frame", |theme| theme.details.frame),
    ("colour-first", "players.0", |theme| theme.players[0]),
    ("colour-second", "players.1", |theme| theme.players[1]),
    ("colour-walls", "walls", |theme| theme.walls),
    ("colour-table", "background", |theme| theme.background),
    ("colour-menu", "menu.panel", |theme| theme.menu.panel),
    ("colour-accent", "menu.accent", |theme| theme.menu.accent),
];

pub fn show(ui: &mut Ui, gui: &Gui, theme: &Theme, chosen: &mut usize) -> Option<ChangeTheme> {
    let size = vec2(column_width(ui, COLUMNS), SWATCH_HEIGHT);
    ui.horizontal_wrapped(|ui| {
        for (index, (key, _, colour_in)) in COLOURS.into_iter().enumerate() {
            let name = gui.texts.get(key);
            let (tile, swatch) = gui.captioned_tile(ui, key, &name, size, index == *chosen);
            let edge = Stroke::new(1.0, gui.colour(|menu| menu.border));
            let fill = colour(colour_in(theme));
            (ui.painter()).rect(swatch, CORNER - 4.0, fill, edge, StrokeKind::Inside);
            if tile.clicked() {
                *chosen = index;
            }
        }
    });
    let (key, path, colour_in) = COLOURS[*chosen];
    let picked = gui.colour_picker(ui, key, colour_in(theme))?;
    Some(ChangeTheme(path, Edit::Value(format!("\"{picked}\""))))
}
