//! The eight opponents, to be chosen by their portraits.

use bevy_egui::egui::{RichText, Ui};

use crate::{
    app::widgets::{Gui, Symbol, TOUCH_SIZE, column_width, strong},
    engine::Level,
    rules::{GameKind, Player},
};

const LARGEST_PORTRAIT: f32 = 72.0;

pub fn level_name(ui: &mut Ui, gui: &Gui, kind: GameKind, level: Level) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.label(RichText::new(caption(gui, level)).font(strong(18.0)));
    gui.note(ui, gui.texts.taste(kind, level));
}

pub fn choose_level(ui: &mut Ui, gui: &Gui, seat: Player, chosen: &mut Level) {
    let levels: Vec<_> = (1..=Level::MAX.number()).filter_map(Level::new).collect();
    let in_one_row = column_width(ui, levels.len()).floor();
    let width = if in_one_row >= TOUCH_SIZE {
        in_one_row
    } else {
        column_width(ui, levels.len() / 2).floor()
    };
    let (size, before) = ([width, width.min(LARGEST_PORTRAIT)], chosen.number());
    ui.horizontal_wrapped(|ui| {
        for level in levels {
            let is_chosen = level.number() == before;
            let response = gui.medallion(
                ui,
                Symbol::Portrait(level),
                size,
                is_chosen,
                caption(gui, level),
            );
            let name = format!("level-{}-{}", seat.number(), level.number());
            gui.register(ui, &name, &response);
            if response.clicked() {
                *chosen = level;
            }
        }
    });
}

fn caption(gui: &Gui, level: Level) -> String {
    let (number, name) = (level.number().into(), gui.texts.level(level).into());
    gui.texts
        .with("level", [("number", number), ("name", name)])
}
