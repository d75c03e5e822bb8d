//! A table over as many pages as it needs, with its title and headings on each.

use kurbo::Rect;

use super::document::{AREA, Document, Grey};
use super::style::{Align, Style};

const ROW_HEIGHT: f64 = 8.6;
const HEADER_HEIGHT: f64 = 9.0;
const PADDING: f64 = 1.5;

pub struct Column {
    pub heading: String,
    /// A share of the page's width, against the other columns'.
    pub share: f64,
    pub style: Style,
}

impl Document {
    /// A cell's second line is set small.
    pub(super) fn table(&mut self, subtitle: &str, columns: &[Column], rows: &[Vec<String>]) {
        let title = self.title.clone();
        let mut y = f64::INFINITY;
        for (index, row) in rows.iter().enumerate() {
            if y + ROW_HEIGHT > AREA.y1 {
                y = self.headed_page(&title, subtitle) - 2.0;
                for (column, x, width) in places(columns) {
                    let style = Style::strong(8.5).aligned(column.style.align).within(width);
                    let lines = self.height(&column.heading, style);
                    self.paragraph(
                        (x, y + (HEADER_HEIGHT - lines) / 2.0),
                        &column.heading,
                        style,
                    );
                }
                y += HEADER_HEIGHT;
                self.rule(AREA.x0..AREA.x1, y, Grey::BLACK);
            }
            if index % 2 == 1 {
                self.fill(
                    &Rect::new(AREA.x0, y + 0.1, AREA.x1, y + ROW_HEIGHT),
                    Grey(240),
                );
            }
            for ((column, x, width), cell) in places(columns).zip(row) {
                let style = column.style.within(width);
                match cell.split_once('\n') {
                    Some((main, detail)) => {
                        self.text((x, y + ROW_HEIGHT * 0.33), main, style.scaled(0.92));
                        self.text((x, y + ROW_HEIGHT * 0.78), detail, style.scaled(0.62));
                    }
                    None => _ = self.text((x, y + ROW_HEIGHT / 2.0), cell, style),
                }
            }
            y += ROW_HEIGHT;
            self.rule(AREA.x0..AREA.x1, y, Grey::MIDDLE);
        }
    }
}

/// Each column with the place that its text is aligned to, and its text's width.
fn places(columns: &[Column]) -> impl Iterator<Item = (&Column, f64, f64)> {
    let unit = AREA.width() / columns.iter().map(|column| column.share).sum::<f64>();
    columns.iter().scan(AREA.x0, move |edge, column| {
        let (left, width) = (*edge + PADDING, column.share * unit - 2.0 * PADDING);
        *edge += column.share * unit;
        let x = match column.style.align {
            Align::Left => left,
            Align::Centre => left + width / 2.0,
            Align::Right => left + width,
        };
        Some((column, x, width))
    })
}
