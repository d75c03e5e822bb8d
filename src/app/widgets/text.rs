//! Headings, notes and single lines of text.

use bevy_egui::egui::{Align, Color32, FontId, Pos2, Rect, RichText, Ui, text::LayoutJob, vec2};

use super::{Gui, outline::make_heading, plain, strong};

const SMALLEST_FITTED: f32 = 12.0;

/// Its position is the middle of its top edge.
pub fn centred(text: &str, font: FontId, ink: Color32, width: f32) -> LayoutJob {
    LayoutJob {
        halign: Align::Center,
        ..LayoutJob::simple(text.into(), font, ink, width)
    }
}

/// One line, cut short with an ellipsis.
fn clipped(text: &str, font: FontId, ink: Color32, width: f32) -> LayoutJob {
    let mut job = LayoutJob::simple(text.into(), font, ink, width);
    job.wrap.max_rows = 1;
    job.wrap.break_anywhere = true;
    job
}

impl Gui {
    pub fn heading(&self, ui: &mut Ui, key: &str) {
        let label = ui.label(RichText::new(self.texts.get(key)).font(strong(17.0)));
        self.edit_node(label.id, |node| make_heading(node, 2));
    }

    pub fn note(&self, ui: &mut Ui, text: String) {
        ui.label(
            RichText::new(text)
                .font(plain(14.0))
                .color(self.colour(|menu| menu.muted_text)),
        );
    }

    /// As [`Self::paint_line`], but in a smaller size where that saves cutting it.
    pub fn paint_fitted_line(
        &self,
        ui: &Ui,
        at: Pos2,
        text: &str,
        mut font: FontId,
        ink: Color32,
        width: f32,
    ) {
        while font.size > SMALLEST_FITTED && self.text_width(text, font.clone()) > width {
            font.size -= 1.0;
        }
        self.paint_line(ui, at, text, font, ink, width);
    }

    /// A heading and its details, in a list's `row` and to the right of its `picture`.
    pub fn paint_two_lines(
        &self,
        ui: &Ui,
        picture: Rect,
        row: Rect,
        [heading, details]: [&str; 2],
    ) {
        let (at, half) = (picture.right_center() + vec2(14.0, 0.0), vec2(0.0, 13.0));
        let width = row.right() - at.x - 16.0;
        let (ink, muted) = (
            self.colour(|menu| menu.text),
            self.colour(|menu| menu.muted_text),
        );
        self.paint_line(ui, at - half, heading, strong(18.0), ink, width);
        self.paint_line(ui, at + half, details, plain(15.0), muted, width);
    }

    pub fn text_width(&self, text: &str, font: FontId) -> f32 {
        self.ctx.fonts_mut(|fonts| {
            fonts
                .layout_no_wrap(text.into(), font, Color32::PLACEHOLDER)
                .size()
                .x
        })
    }

    /// One line whose left end has its middle at `at`, cut to `width`.
    pub fn paint_line(
        &self,
        ui: &Ui,
        at: Pos2,
        text: &str,
        font: FontId,
        ink: Color32,
        width: f32,
    ) {
        let galley = ui.painter().layout_job(clipped(text, font, ink, width));
        ui.painter()
            .galley(at - vec2(0.0, galley.size().y / 2.0), galley, ink);
    }
}
