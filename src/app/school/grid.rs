//! A table that scrolls both ways under its headings and behind its names. Each cell has two lines.

use bevy_egui::egui::{Key, Rect, ScrollArea, Ui, Vec2, pos2, vec2};

use crate::app::widgets::{GAP, Gui, SCROLL_BAR, centred, plain, strong, turn_pages};

const ROW_HEIGHT: f32 = 48.0;
const HEADER_HEIGHT: f32 = 38.0;

pub struct Grid {
    /// The first column holds the names.
    pub headings: Vec<String>,
    pub rows: usize,
    /// The least widths of the first column and of each other one.
    pub widths: [f32; 2],
    pub text_size: f32,
}

/// Scrolls sideways by the arrow keys.
pub fn turn_sideways(ui: &Ui, step: f32) {
    for (key, sign) in [(Key::ArrowLeft, 1.0), (Key::ArrowRight, -1.0)] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(Vec2::X * sign * step);
        }
    }
}

impl Grid {
    /// `cell` is given the indices of a row and a column.
    pub fn show(&self, ui: &mut Ui, gui: &Gui, cell: impl Fn(usize, usize) -> [String; 2]) {
        let (room, others) = (
            ui.available_width() - SCROLL_BAR - 1.0,
            (self.headings.len() - 1) as f32,
        );
        let least = self.widths[0].min(room * 0.55);
        let width = ((room - least) / others).clamp(self.widths[1], 1.5 * self.widths[1]);
        let first = (room - width * others).max(least);
        let size = vec2(
            first + width * others,
            HEADER_HEIGHT + ROW_HEIGHT * self.rows as f32,
        );
        ScrollArea::both()
            .auto_shrink(false)
            .show_viewport(ui, |ui, seen| {
                turn_pages(ui);
                turn_sideways(ui, width);
                let (_, whole) = ui.allocate_space(size);
                let seen = seen.translate(whole.min.to_vec2());
                // The names and the headings come last, and cover what has scrolled behind them.
                for row in (0..self.rows).map(Some).chain([None]) {
                    let (top, height) = row.map_or((seen.top(), HEADER_HEIGHT), |row| {
                        (
                            whole.top() + HEADER_HEIGHT + ROW_HEIGHT * row as f32,
                            ROW_HEIGHT,
                        )
                    });
                    let line = Rect::from_x_y_ranges(seen.x_range(), top..=top + height);
                    gui.describe(ui, line, || self.row_in_words(row, &cell));
                    for column in (0..self.headings.len()).rev() {
                        let (left, width) = match column {
                            0 => (seen.left(), first),
                            _ => (whole.left() + first + width * (column - 1) as f32, width),
                        };
                        let rect = Rect::from_min_size(pos2(left, top), vec2(width, height));
                        if !seen.intersects(rect) {
                            continue;
                        }
                        let is_striped = row.is_some_and(|row| row % 2 == 0);
                        let fill = gui.colour(if is_striped {
                            |menu| menu.button
                        } else {
                            |menu| menu.panel
                        });
                        ui.painter()
                            .rect_filled(rect.expand2(Vec2::X * 0.5), 0, fill);
                        match row {
                            Some(row) => self.paint_cell(ui, gui, rect, cell(row, column), column),
                            None => self.paint_heading(ui, gui, rect, column),
                        }
                    }
                }
            });
    }

    /// Each cell comes with its heading, so the row of headings has nothing to say.
    fn row_in_words(
        &self,
        row: Option<usize>,
        cell: impl Fn(usize, usize) -> [String; 2],
    ) -> String {
        let cells = self
            .headings
            .iter()
            .enumerate()
            .filter_map(|(column, heading)| {
                let lines = cell(row?, column)
                    .into_iter()
                    .filter(|line| !line.is_empty());
                let words = Vec::from_iter(lines).join(", ");
                Some(if column == 0 {
                    words
                } else {
                    format!("{heading}: {words}")
                })
            });
        Vec::from_iter(cells).join("; ")
    }

    fn paint_heading(&self, ui: &Ui, gui: &Gui, rect: Rect, column: usize) {
        let ink = gui.colour(|menu| menu.muted_text);
        let mut job = centred(
            &self.headings[column],
            strong(13.0),
            ink,
            rect.width() - GAP,
        );
        job.wrap.max_rows = 2;
        let galley = ui.painter().layout_job(job);
        let x = if column == 0 {
            rect.left() + GAP + galley.size().x / 2.0
        } else {
            rect.center().x
        };
        ui.painter().galley(
            pos2(x, rect.center().y - galley.size().y / 2.0),
            galley,
            ink,
        );
    }

    fn paint_cell(
        &self,
        ui: &Ui,
        gui: &Gui,
        rect: Rect,
        [main, detail]: [String; 2],
        column: usize,
    ) {
        let lines = [
            (
                strong(self.text_size),
                gui.colour(|menu| menu.text),
                if detail.is_empty() { 0.0 } else { -8.0 },
                main,
            ),
            (
                plain(if column == 0 { 13.5 } else { 12.0 }),
                gui.colour(|menu| menu.muted_text),
                13.0,
                detail,
            ),
        ];
        for (font, ink, drop, text) in lines {
            let room = rect.width() - if column == 0 { 2.0 * GAP } else { 4.0 };
            let width = if column == 0 {
                room
            } else {
                gui.text_width(&text, font.clone()).min(room)
            };
            gui.paint_fitted_line(
                ui,
                rect.center() + vec2(-width / 2.0, drop),
                &text,
                font,
                ink,
                width + 1.0,
            );
        }
    }
}
