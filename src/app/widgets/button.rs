//! The one button of all the menus.

use std::f32::consts::PI;

use bevy_egui::egui::{
    Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, epaint::TextShape,
    vec2,
};

use super::{CORNER, GAP, Gui, Symbol, TOUCH_SIZE, centred, strong};
use crate::{app::art::pixels::colour, theme::Rgb};

/// How much of the accent colour is mixed in.
const PRESSED_TINT: f32 = 0.18;
const HOVERED_TINT: f32 = 0.08;
/// A fill that stands out from the panel by more than this needs no border.
const CLEAR_CONTRAST: f32 = 2.0;
const FOCUS_RING_WIDTH: f32 = 3.0;

const TILE_CAPTION_HEIGHT: f32 = 30.0;
const ICON_SIDE: f32 = 22.0;
const PICTURE_SIDE: f32 = 28.0;
/// A stack of this height has a large symbol.
const LARGE_FROM: f32 = 68.0;
const LARGE_SYMBOL_SIDE: f32 = 36.0;

const ROW_TEXT_SIZE: f32 = 16.0;
const ROW_PADDING: Vec2 = vec2(14.0, 6.0);
/// In a button of a given width, the text may come this near to the sides.
const LEAST_PADDING: f32 = 6.0;

const CAPTION_SIZE: f32 = 13.0;
const CAPTION_PADDING: f32 = 3.0;
/// What a stack adds to the size of its caption, and its least width.
const STACK_MARGIN: Vec2 = vec2(20.0, 40.0);
const NARROWEST_STACK: f32 = 64.0;
/// From the top of a stack to the middle of its symbol, and to the top of its caption.
const STACK_SYMBOL_Y: f32 = 19.0;
const STACK_CAPTION_Y: f32 = 34.0;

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
    gui: &'a Gui,
    name: String,
    text: String,
    symbol: Option<Symbol>,
    form: Form,
    width: Option<f32>,
    height: Option<f32>,
    is_lit: bool,
    /// For a button that is one of several, or a switch.
    is_chosen: Option<bool>,
    spoken: Option<String>,
    is_enabled: bool,
    is_upside_down: bool,
}

impl Gui {
    /// Its text's key is also its name in the trace.
    pub fn button(&self, key: &str) -> Button<'_> {
        self.named_button(key, self.texts.get(key))
    }

    pub fn named_button(&self, name: &str, text: String) -> Button<'_> {
        Button {
            gui: self,
            name: name.into(),
            text,
            symbol: None,
            form: Form::Row,
            width: None,
            height: None,
            is_lit: false,
            is_chosen: None,
            spoken: None,
            is_enabled: true,
            is_upside_down: false,
        }
    }

    /// The width at which a caption under a symbol stays on one line.
    pub fn caption_width(&self, key: &str) -> f32 {
        self.text_width(&self.texts.get(key), strong(CAPTION_SIZE)) + 2.0 * LEAST_PADDING
    }

    /// The face of anything that can be pressed. The caller paints on it.
    pub fn tile(&self, ui: &mut Ui, name: &str, size: Vec2, fill: Rgb) -> Response {
        let (rect, mut response) = ui.allocate_exact_size(size, Sense::click());
        self.forgive_slip(&mut response);
        let menu = &self.theme.menu;
        let touch = if fill == menu.accent {
            menu.on_accent
        } else {
            menu.accent
        };
        let fill = match (
            response.is_pointer_button_down_on(),
            response.hovered() && response.enabled(),
        ) {
            (true, _) => fill.mix(touch, PRESSED_TINT),
            (_, true) => fill.mix(touch, HOVERED_TINT),
            _ => fill,
        };
        let edge = if fill.contrast(menu.panel) > CLEAR_CONTRAST {
            fill
        } else {
            menu.border
        };
        ui.painter().rect(
            rect,
            CORNER,
            colour(fill),
            Stroke::new(1.0, colour(edge)),
            StrokeKind::Inside,
        );
        self.mark_focus(ui, &response);
        self.register(ui, name, &response);
        response
    }

    /// One of several to choose from. Returns it, and the room above its caption.
    pub fn captioned_tile(
        &self,
        ui: &mut Ui,
        name: &str,
        caption: &str,
        size: Vec2,
        is_chosen: bool,
    ) -> (Response, Rect) {
        let response = self.tile(ui, name, size, self.theme.menu.button);
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, caption)
        });
        let (rect, ink) = (response.rect, self.colour(|menu| menu.text));
        let (above, below) = rect.split_top_bottom_at_y(rect.bottom() - TILE_CAPTION_HEIGHT);
        let width = self.text_width(caption, strong(14.0)).min(size.x - 12.0);
        let start = below.center() - vec2(width / 2.0, 4.0);
        self.paint_fitted_line(ui, start, caption, strong(14.0), ink, width + 1.0);
        if is_chosen {
            let ring = Stroke::new(4.0, self.colour(|menu| menu.accent));
            ui.painter()
                .rect_stroke(rect, CORNER, ring, StrokeKind::Inside);
        }
        (response, above.shrink(6.0))
    }

    pub fn mark_focus(&self, ui: &Ui, response: &Response) {
        if response.has_focus() {
            ui.painter().rect_stroke(
                response.rect,
                CORNER,
                Stroke::new(FOCUS_RING_WIDTH, self.colour(|menu| menu.text)),
                StrokeKind::Outside,
            );
        }
    }
}

impl Button<'_> {
    pub fn beside(self, symbol: impl Into<Symbol>) -> Self {
        Self {
            symbol: Some(symbol.into()),
            ..self
        }
    }

    pub fn under(self, symbol: impl Into<Symbol>) -> Self {
        Self {
            form: Form::Stack,
            ..self.beside(symbol)
        }
    }

    pub fn icon_only(self, symbol: impl Into<Symbol>) -> Self {
        Self {
            form: Form::Bare,
            ..self.beside(symbol)
        }
    }

    pub fn width(self, width: f32) -> Self {
        Self {
            width: Some(width),
            ..self
        }
    }

    pub fn height(self, height: f32) -> Self {
        Self {
            height: Some(height),
            ..self
        }
    }

    /// Lit, as the thing to press next.
    pub fn main(self, is_main: bool) -> Self {
        if is_main {
            self.gui.highlight(&self.name);
        }
        Self {
            is_lit: is_main,
            ..self
        }
    }

    /// Lit for a child, if nothing else on the screen is.
    pub fn way_back(self) -> Self {
        let is_lit = self.gui.offer_way_back(&self.name);
        Self { is_lit, ..self }
    }

    /// In the accent colour, as the chosen one of several.
    pub fn lit(self, is_lit: bool) -> Self {
        Self {
            is_lit,
            is_chosen: Some(is_lit),
            ..self
        }
    }

    /// Tells a screen reader what it acts on, where only its place on the screen shows that.
    pub fn about(self, subject: &str) -> Self {
        let spoken = format!("{subject}, {}", self.text);
        self.spoken(spoken)
    }

    /// For a screen reader, in place of a text that is only a sign.
    pub fn spoken(self, spoken: String) -> Self {
        Self {
            spoken: Some(spoken),
            ..self
        }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn upside_down(self, is_upside_down: bool) -> Self {
        Self {
            is_upside_down,
            ..self
        }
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
        let menu = &self.gui.theme.menu;
        let (fill, ink) = if self.is_lit {
            (menu.accent, colour(menu.on_accent))
        } else {
            (menu.button, colour(menu.text))
        };
        let is_large = self.form == Form::Stack && self.height >= Some(LARGE_FROM);
        let symbol_side = match self.symbol {
            None => 0.0,
            _ if is_large => LARGE_SYMBOL_SIDE,
            Some(Symbol::Icon(_)) => ICON_SIDE,
            Some(_) => PICTURE_SIDE,
        };
        // `lead` is the room that the symbol takes before the text.
        let (font, padding, lead) = match self.form {
            Form::Row if self.symbol.is_some() => {
                (strong(ROW_TEXT_SIZE), ROW_PADDING.x, symbol_side + GAP)
            }
            Form::Row => (strong(ROW_TEXT_SIZE), ROW_PADDING.x, 0.0),
            Form::Stack | Form::Bare => (strong(CAPTION_SIZE), CAPTION_PADDING, 0.0),
        };
        let room = match self.width {
            Some(width) => width - 2.0 * padding.min(LEAST_PADDING) - lead,
            None => ui.max_rect().width() - 2.0 * padding - lead,
        };
        let galley = ui
            .painter()
            .layout_job(centred(&self.text, font, ink, room));
        let text = galley.size();
        let natural = match self.form {
            Form::Row => vec2(
                lead + text.x + 2.0 * padding,
                (text.y + 2.0 * ROW_PADDING.y).max(TOUCH_SIZE),
            ),
            Form::Stack => (text + STACK_MARGIN).max(Vec2::X * NARROWEST_STACK),
            Form::Bare => Vec2::splat(TOUCH_SIZE),
        };
        let response = self.gui.tile(
            ui,
            &self.name,
            vec2(
                self.width.unwrap_or(natural.x),
                self.height.unwrap_or(natural.y),
            ),
            fill,
        );
        response.widget_info(|| WidgetInfo {
            selected: self.is_chosen,
            ..WidgetInfo::labeled(WidgetType::Button, self.is_enabled, &self.text)
        });
        if let Some(spoken) = self.spoken {
            self.gui.name(&response, || spoken);
        }

        let growth = f32::from(is_large) * (LARGE_SYMBOL_SIDE - ICON_SIDE) / 2.0;
        let (symbol_offset, text_offset) = match self.form {
            Form::Row => (
                vec2((symbol_side - lead - text.x) / 2.0, 0.0),
                vec2(lead / 2.0, -text.y / 2.0),
            ),
            Form::Stack => (
                vec2(0.0, STACK_SYMBOL_Y - natural.y / 2.0),
                vec2(0.0, STACK_CAPTION_Y + growth - natural.y / 2.0),
            ),
            Form::Bare => (Vec2::ZERO, Vec2::ZERO),
        };
        let centre = response.rect.center();
        let (sign, angle) = if self.is_upside_down {
            (-1.0, PI)
        } else {
            (1.0, 0.0)
        };
        if let Some(symbol) = self.symbol {
            self.gui.paint_symbol(
                ui,
                Rect::from_center_size(centre + symbol_offset * sign, Vec2::splat(symbol_side)),
                symbol,
                ink,
            );
        }
        if self.form == Form::Bare {
            return response.on_hover_text(self.text);
        }
        ui.painter()
            .add(TextShape::new(centre + text_offset * sign, galley, ink).with_angle(angle));
        response
    }
}
