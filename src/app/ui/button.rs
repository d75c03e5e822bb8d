//! The one button of all the menus.

use std::f32::consts::PI;

use bevy_egui::egui::{
    Align, Color32, FontId, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType,
    epaint::TextShape, text::LayoutJob, vec2,
};

use super::{
    Kit,
    style::{CORNER, TARGET, strong},
};
use crate::{
    app::{
        art::{self, Emblem, Icon, Side},
        pixels::colour,
    },
    files::theme::Rgb,
    rules::{Direction, GameKind, WallSize},
};

#[derive(Clone, Copy)]
pub enum Symbol {
    Icon(Icon),
    Emblem(Emblem),
    /// An emblem in a ring of its owner's colour.
    Owned(Emblem, Side),
    Token(GameKind, Side),
    Wall(WallSize),
}

impl From<Icon> for Symbol {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// Symbol and text side by side.
    Row,
    /// A small caption under the symbol.
    Stack,
    /// The text is only a tooltip.
    Bare,
}

#[must_use]
pub struct Button<'a> {
    kit: &'a Kit,
    name: String,
    text: String,
    symbol: Option<Symbol>,
    form: Form,
    width: Option<f32>,
    is_lit: bool,
    is_enabled: bool,
    is_upside_down: bool,
}

impl Kit {
    /// Its text's key is also its name in the trace.
    pub(super) fn button(&self, key: &str) -> Button<'_> {
        self.named_button(key, self.words.get(key))
    }

    pub(super) fn named_button(&self, name: &str, text: String) -> Button<'_> {
        let (name, form) = (name.into(), Form::Row);
        Button {
            kit: self,
            name,
            text,
            symbol: None,
            form,
            width: None,
            is_lit: false,
            is_enabled: true,
            is_upside_down: false,
        }
    }

    /// The face of anything that can be pressed. The caller paints on it.
    pub(super) fn tile(&self, ui: &mut Ui, name: &str, size: Vec2, fill: Rgb) -> Response {
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        let menu = &self.theme.menu;
        let touch = if fill == menu.accent { menu.on_accent } else { menu.accent };
        let fill = match (response.is_pointer_button_down_on(), response.hovered() && response.enabled()) {
            (true, _) => fill.mix(touch, 0.18),
            (_, true) => fill.mix(touch, 0.08),
            _ => fill,
        };
        let edge = if fill.contrast(menu.panel) > 2.0 { fill } else { menu.border };
        ui.painter().rect(rect, CORNER, colour(fill), Stroke::new(1.0, colour(edge)), StrokeKind::Inside);
        self.mark_focus(ui, &response);
        self.register(ui, name, &response);
        response
    }

    pub(super) fn mark_focus(&self, ui: &Ui, response: &Response) {
        if response.has_focus() {
            ui.painter().rect_stroke(
                response.rect,
                CORNER,
                Stroke::new(3.0, self.colour(|menu| menu.text)),
                StrokeKind::Outside,
            );
        }
    }

    pub(super) fn paint_symbol(&self, ui: &Ui, rect: Rect, symbol: Symbol, ink: Color32) {
        match symbol {
            Symbol::Icon(icon) => self.paint_icon(ui.painter(), rect, icon, ink),
            Symbol::Emblem(emblem) => self.paint_emblem(ui.painter(), rect, emblem),
            Symbol::Owned(emblem, side) => {
                self.paint_emblem(ui.painter(), rect, emblem);
                let ring = Stroke::new(3.5, colour(side.colour(&self.theme)));
                ui.painter().circle_stroke(rect.center(), rect.width() / 2.0 - 3.0, ring);
            }
            Symbol::Wall(size) => self.paint_square(ui.painter(), rect, size, Color32::WHITE, |side| {
                art::wall(&self.theme, size, Direction::Horizontal, side as f32).pixmap
            }),
            Symbol::Token(kind, side) => self.paint_token(ui.painter(), rect, kind, side),
        }
    }
}

impl Button<'_> {
    pub fn with(self, symbol: impl Into<Symbol>) -> Self {
        Self { symbol: Some(symbol.into()), ..self }
    }

    pub fn under(self, symbol: impl Into<Symbol>) -> Self {
        Self { form: Form::Stack, ..self.with(symbol) }
    }

    pub fn only(self, symbol: impl Into<Symbol>) -> Self {
        Self { form: Form::Bare, ..self.with(symbol) }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// In the accent colour: the main action of a screen, or the chosen one of several.
    pub fn lit(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn upside_down(self, is_upside_down: bool) -> Self {
        Self { is_upside_down, ..self }
    }

    /// Whether it was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        if self.is_enabled {
            self.draw(ui).clicked()
        } else {
            ui.add_enabled(false, |ui: &mut Ui| self.draw(ui)).clicked()
        }
    }

    fn draw(self, ui: &mut Ui) -> Response {
        let menu = &self.kit.theme.menu;
        let (fill, ink) =
            if self.is_lit { (menu.accent, colour(menu.on_accent)) } else { (menu.button, colour(menu.text)) };
        let symbol_side = self.symbol.map_or(0.0, |symbol| if matches!(symbol, Symbol::Icon(_)) { 22.0 } else { 28.0 });
        let (font, padding, lead) = match self.form {
            Form::Row => (strong(16.0), 14.0, if self.symbol.is_some() { symbol_side + 8.0 } else { 0.0 }),
            Form::Stack | Form::Bare => (strong(13.0), 3.0, 0.0),
        };
        let room =
            self.width.map_or(ui.max_rect().width() - 2.0 * padding, |width| width - 2.0 * padding.min(6.0)) - lead;
        let galley = ui.painter().layout_job(centred(&self.text, font, ink, room));
        let text = galley.size();
        let natural = match self.form {
            Form::Row => vec2(lead + text.x + 2.0 * padding, (text.y + 12.0).max(TARGET)),
            Form::Stack => vec2((text.x + 20.0).max(64.0), 40.0 + text.y),
            Form::Bare => Vec2::splat(TARGET),
        };
        let response = self.kit.tile(ui, &self.name, vec2(self.width.unwrap_or(natural.x), natural.y), fill);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, self.is_enabled, &self.text));

        let (symbol_offset, text_offset) = match self.form {
            Form::Row => (vec2((symbol_side - lead - text.x) / 2.0, 0.0), vec2(lead / 2.0, -text.y / 2.0)),
            Form::Stack => (vec2(0.0, 19.0 - natural.y / 2.0), vec2(0.0, 34.0 - natural.y / 2.0)),
            Form::Bare => (Vec2::ZERO, Vec2::ZERO),
        };
        let (centre, sign, angle) =
            if self.is_upside_down { (response.rect.center(), -1.0, PI) } else { (response.rect.center(), 1.0, 0.0) };
        if let Some(symbol) = self.symbol {
            self.kit.paint_symbol(
                ui,
                Rect::from_center_size(centre + symbol_offset * sign, Vec2::splat(symbol_side)),
                symbol,
                ink,
            );
        }
        if self.form == Form::Bare {
            return response.on_hover_text(self.text);
        }
        ui.painter().add(TextShape::new(centre + text_offset * sign, galley, ink).with_angle(angle));
        response
    }
}

/// Its position is the middle of its top edge.
pub fn centred(text: &str, font: FontId, ink: Color32, width: f32) -> LayoutJob {
    LayoutJob { halign: Align::Center, ..LayoutJob::simple(text.into(), font, ink, width) }
}

/// One line, cut short with an ellipsis.
pub fn clipped(text: &str, font: FontId, ink: Color32, width: f32) -> LayoutJob {
    let mut job = LayoutJob::simple(text.into(), font, ink, width);
    (job.wrap.max_rows, job.wrap.break_anywhere) = (1, true);
    job
}
