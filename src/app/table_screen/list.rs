//! A scrolling list of moves, a turn to a row.

use bevy_egui::egui::{
    Align2, Id, Rect, ScrollArea, Sense, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use crate::{
    app::{
        art::Icon,
        widgets::{CORNER, GAP, Gui, plain, strong},
    },
    rules::{ByPlayer, Player},
};

pub const ROW_HEIGHT: f32 = 30.0;
const NUMBER_WIDTH: f32 = 40.0;
const NOTE_SIDE: f32 = 14.0;

pub struct List {
    pub rows: usize,
    /// It is scrolled into view whenever `revision` changes.
    pub current: usize,
    pub revision: u64,
}

#[derive(Default)]
pub struct Cell {
    /// The trace reports the cell by this.
    pub name: String,
    pub text: String,
    /// For a screen reader.
    pub in_words: String,
    pub is_current: bool,
    pub is_faint: bool,
    pub is_side_line: bool,
    pub is_mistake: bool,
    pub has_notes: bool,
}

impl List {
    /// It takes the room that is left above `reserved` points, and returns where that ends.
    pub fn show(
        &self,
        ui: &mut Ui,
        gui: &Gui,
        reserved: f32,
        show_row: impl FnMut(&mut Ui, usize),
    ) -> f32 {
        let height = ui.available_height() - reserved - GAP;
        if height >= ROW_HEIGHT {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
            self.show_in(ui, gui, gui.above_notice(rect), show_row);
        }
        ui.cursor().top() - GAP
    }

    fn show_in(
        &self,
        ui: &mut Ui,
        gui: &Gui,
        rect: Rect,
        mut show_row: impl FnMut(&mut Ui, usize),
    ) {
        let height = rect.height();
        ui.painter()
            .rect_filled(rect, CORNER, ui.visuals().extreme_bg_color);
        if self.rows == 0 {
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                gui.texts.get("no-moves"),
                plain(14.0),
                gui.colour(|menu| menu.muted_text),
            );
            return;
        }
        let mut area = ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        let shown = (self.revision, height.to_bits());
        let shown_before = ui.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or_default(Id::new("listed")), shown)
        });
        if shown != shown_before {
            let last_offset = self.rows as f32 * ROW_HEIGHT - (height - 8.0);
            area = area.vertical_scroll_offset(
                ((self.current as f32 + 0.5) * ROW_HEIGHT - height / 2.0)
                    .min(last_offset)
                    .max(0.0),
            );
        }
        let list = &mut ui.new_child(UiBuilder::new().max_rect(rect.shrink(4.0)));
        list.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(list, ROW_HEIGHT, self.rows, |ui, shown| {
            shown.for_each(|index| show_row(ui, index))
        });
    }

    /// A row without a number holds a bonus. Returns whose move was pressed.
    pub fn row(
        ui: &Ui,
        gui: &Gui,
        rect: Rect,
        number: Option<u32>,
        cells: ByPlayer<Option<Cell>>,
    ) -> Option<Player> {
        let is_numbered = number.is_some();
        let number = number.map_or("+".into(), |number| format!("{number}."));
        let number_width = NUMBER_WIDTH.max(gui.text_width(&number, plain(14.0)) + 8.0);
        ui.painter().text(
            rect.left_center() + vec2(number_width - 6.0, 0.0),
            Align2::RIGHT_CENTER,
            number,
            plain(14.0),
            gui.colour(|menu| menu.muted_text),
        );
        let (width, mut pressed) = ((rect.width() - number_width) / 2.0, None);
        for (column, player) in [0.0, 1.0].into_iter().zip(Player::BOTH) {
            let corner = pos2(rect.left() + number_width + column * width, rect.top());
            if let Some(cell) = &cells[player]
                && cell.show(
                    ui,
                    gui,
                    Rect::from_min_size(corner, vec2(width, ROW_HEIGHT)),
                )
            {
                pressed = Some(player);
            }
            if player == Player::One && cells[player].is_none() && is_numbered {
                let at = corner + vec2(10.0, ROW_HEIGHT / 2.0);
                gui.paint_line(
                    ui,
                    at,
                    "…",
                    plain(15.0),
                    gui.colour(|menu| menu.muted_text),
                    width,
                );
            }
        }
        pressed
    }
}

impl Cell {
    fn show(&self, ui: &Ui, gui: &Gui, rect: Rect) -> bool {
        // The arrow keys step through the list, so its cells stay out of the Tab order.
        let response = ui.interact(rect, Id::new(("ply", &self.name)), Sense::CLICK);
        let (fill, ink) = if self.is_current {
            (
                Some(gui.colour(|menu| menu.accent)),
                gui.colour(|menu| menu.on_accent),
            )
        } else if response.hovered() {
            (
                Some(gui.colour(|menu| menu.button)),
                gui.colour(|menu| menu.text),
            )
        } else if self.is_mistake {
            (None, gui.colour(|menu| menu.warning))
        } else if self.is_faint {
            (None, gui.colour(|menu| menu.muted_text))
        } else {
            (None, gui.colour(|menu| menu.text))
        };
        if let Some(fill) = fill {
            ui.painter().rect_filled(rect.shrink(1.0), 6, fill);
        }
        let mut room = rect.width() - 12.0;
        if self.has_notes {
            room -= NOTE_SIDE + 2.0;
            let middle = rect.right_center() - vec2(NOTE_SIDE / 2.0 + 4.0, 0.0);
            let frame = Rect::from_center_size(middle, Vec2::splat(NOTE_SIDE));
            gui.paint_icon(ui.painter(), frame, Icon::Note, ink);
        }
        let font = if self.is_side_line {
            plain(15.0)
        } else {
            strong(15.0)
        };
        let at = rect.left_center() + vec2(10.0, 0.0);
        gui.paint_fitted_line(ui, at, &self.text, font, ink, room);
        gui.register(ui, &self.name, &response);
        response
            .widget_info(|| WidgetInfo::selected(WidgetType::Button, true, self.is_current, ""));
        gui.name(&response, || self.in_words.clone());
        response.clicked()
    }
}
