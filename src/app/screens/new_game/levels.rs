//! The eight opponents, to be chosen by their portraits.

use bevy_egui::egui::{RichText, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType};

use crate::{
    app::widgets::{Gui, Symbol, TOUCH_SIZE, column_width, strong},
    engine::Level,
    rules::Player,
};

const LARGEST_PORTRAIT: f32 = 72.0;
const RING_WIDTH: f32 = 4.0;
/// Between its place's edge and a portrait that is not chosen.
const INSET: f32 = 3.0;

pub fn level_name(ui: &mut Ui, gui: &Gui, level: Level) {
    ui.add_space(12.0);
    ui.label(RichText::new(caption(gui, level)).font(strong(18.0)));
}

pub fn choose_level(ui: &mut Ui, gui: &Gui, seat: Player, chosen: &mut Level) {
    let levels: Vec<_> = (1..=Level::MAX.number()).filter_map(Level::new).collect();
    let in_one_row = column_width(ui, levels.len());
    let width = if in_one_row >= TOUCH_SIZE {
        in_one_row
    } else {
        column_width(ui, levels.len() / 2)
    };
    let (size, before) = (
        Vec2::new(width, width.min(LARGEST_PORTRAIT)),
        chosen.number(),
    );
    ui.horizontal_wrapped(|ui| {
        for level in levels {
            let (rect, mut response) = ui.allocate_exact_size(size, Sense::click());
            gui.forgive_slip(&mut response);
            let is_chosen = level.number() == before;
            let inset = if is_chosen || response.hovered() {
                0.0
            } else {
                INSET
            };
            gui.paint_symbol(
                ui,
                rect.shrink(inset),
                Symbol::Portrait(level),
                gui.colour(|menu| menu.text),
            );
            if is_chosen {
                let ring = Stroke::new(RING_WIDTH, gui.colour(|menu| menu.accent));
                ui.painter()
                    .circle_stroke(rect.center(), size.y / 2.0, ring);
            }
            gui.mark_focus(ui, &response);
            // Scripts know the chosen one's neighbours as the next level down and up.
            let name = |suffix: &str| format!("level-{}-{suffix}", seat.number());
            for (suffix, number) in [("less", before - 1), ("more", before + 1)] {
                if level.number() == number {
                    gui.register(ui, &name(suffix), &response);
                }
            }
            gui.register(ui, &name(&level.number().to_string()), &response);
            response.widget_info(|| {
                WidgetInfo::selected(
                    WidgetType::RadioButton,
                    true,
                    is_chosen,
                    caption(gui, level),
                )
            });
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
