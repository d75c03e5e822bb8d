//! The small pictures on buttons and beside texts.

use bevy_egui::egui::{Color32, Rect, Sense, Stroke, Ui, Vec2};

use super::gui::Gui;
use crate::{
    app::art::{self, Emblem, Icon, Side, pixels::colour},
    engine::Level,
    rules::{Direction, GameKind, WallSize},
};

const RING_WIDTH: f32 = 3.5;
const RING_INSET: f32 = 3.0;

#[derive(Clone, Copy)]
pub enum Symbol {
    Icon(Icon),
    Emblem(Emblem),
    /// An emblem in a ring of its owner's colour.
    Owned(Emblem, Side),
    Token(GameKind, Side),
    Wall(WallSize),
    Portrait(Level),
}

impl From<Icon> for Symbol {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon)
    }
}

impl Gui {
    pub(in crate::app) fn symbol(&self, ui: &mut Ui, symbol: impl Into<Symbol>, side: f32) {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        self.paint_symbol(ui, rect, symbol.into(), self.colour(|menu| menu.accent));
    }

    /// Only an icon takes the colour `ink`.
    pub(in crate::app) fn paint_symbol(&self, ui: &Ui, rect: Rect, symbol: Symbol, ink: Color32) {
        match symbol {
            Symbol::Icon(icon) => self.paint_icon(ui.painter(), rect, icon, ink),
            Symbol::Emblem(emblem) => self.paint_emblem(ui.painter(), rect, emblem),
            Symbol::Owned(emblem, side) => {
                self.paint_emblem(ui.painter(), rect, emblem);
                let ring = Stroke::new(RING_WIDTH, colour(side.colour(&self.theme)));
                ui.painter()
                    .circle_stroke(rect.center(), rect.width() / 2.0 - RING_INSET, ring);
            }
            Symbol::Wall(size) => {
                self.paint_square(ui.painter(), rect, size, Color32::WHITE, |side| {
                    art::wall(&self.theme, size, Direction::Horizontal, side as f32).pixmap
                })
            }
            Symbol::Portrait(level) => {
                let slot = ("portrait", level.number());
                self.paint_square(ui.painter(), rect, slot, Color32::WHITE, |side| {
                    art::portrait(level, side)
                })
            }
            Symbol::Token(kind, side) => self.paint_token(ui.painter(), rect, kind, side),
        }
    }
}
