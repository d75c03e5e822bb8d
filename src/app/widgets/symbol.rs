//! The small pictures on buttons and beside texts.

use bevy_egui::egui::{
    Color32, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::Gui;
use crate::{
    app::art::{self, Emblem, Icon, Side, pixels::colour},
    engine::Level,
    players::{
        Badge, Picture, Profile,
        keepsake::{Keepsake, Outfit},
    },
    rules::{Direction, GameKind, WallSize},
};

const RING_WIDTH: f32 = 3.5;
const RING_INSET: f32 = 3.0;
const CHOSEN_RING_WIDTH: f32 = 4.0;
const HAND_SIDE: f32 = 72.0;
/// From the hand's top left corner, as a share of its side.
const FINGERTIP: Vec2 = vec2(0.43, 0.1);
/// A hand that does not press hovers this far from its point.
const HOVER: Vec2 = vec2(6.0, 12.0);

#[derive(Clone, Copy)]
pub enum Symbol {
    Icon(Icon),
    Emblem(Emblem),
    /// An emblem in a ring of its owner's colour.
    Owned(Emblem, Side),
    Token(GameKind, Side),
    Wall(WallSize),
    Portrait(Level),
    Picture(Picture),
    /// A castle or a stone with keepsakes.
    Dressed(GameKind, Outfit),
}

impl From<Icon> for Symbol {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon)
    }
}

impl From<&Profile> for Symbol {
    fn from(profile: &Profile) -> Self {
        if profile.name.is_empty() {
            Icon::Person.into()
        } else {
            Self::Picture(profile.picture)
        }
    }
}

impl From<&Keepsake> for Symbol {
    fn from(keepsake: &Keepsake) -> Self {
        Self::Dressed(keepsake.kind().game(), Outfit::default().with(keepsake))
    }
}

impl From<Badge> for Symbol {
    fn from(badge: Badge) -> Self {
        match badge {
            Badge::Jump => Icon::Jump.into(),
            Badge::Cannon => Self::Emblem(Emblem::Cannon),
            Badge::Horse => Self::Emblem(Emblem::Horse),
            Badge::Capture => Self::Token(GameKind::Surakarta, Side::Second),
            Badge::Builder => Self::Wall(WallSize::Short),
            Badge::Streak => Icon::Last.into(),
            Badge::Keeper => Icon::Shield.into(),
            Badge::Solver => Icon::Puzzle.into(),
            Badge::Scholar => Icon::Learn.into(),
            Badge::Runner => Icon::Flag.into(),
            Badge::Tour => Icon::Loops.into(),
            Badge::Unaided => Icon::Trophy.into(),
            Badge::Champion => Self::Portrait(Level::MAX),
        }
    }
}

impl Gui {
    pub fn symbol(&self, ui: &mut Ui, symbol: impl Into<Symbol>, side: f32) {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        self.paint_symbol(ui, rect, symbol.into(), self.colour(|menu| menu.accent));
    }

    /// A round picture among several, one of which is chosen. The caller registers it.
    pub fn medallion(
        &self,
        ui: &mut Ui,
        symbol: Symbol,
        size: [f32; 2],
        is_chosen: bool,
        caption: String,
    ) -> Response {
        let (rect, mut response) = ui.allocate_exact_size(size.into(), Sense::click());
        self.forgive_slip(&mut response);
        let inset = if is_chosen || response.hovered() {
            0.0
        } else {
            RING_INSET
        };
        self.paint_symbol(
            ui,
            rect.shrink(inset),
            symbol,
            self.colour(|menu| menu.text),
        );
        if is_chosen {
            let ring = Stroke::new(CHOSEN_RING_WIDTH, self.colour(|menu| menu.accent));
            ui.painter()
                .circle_stroke(rect.center(), rect.height() / 2.0, ring);
        }
        self.mark_focus(ui, &response);
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, &caption)
        });
        response
    }

    /// A guest has no picture, and gets a plain figure in their side's colour.
    pub fn paint_face(&self, ui: &Ui, rect: Rect, face: Option<Symbol>, side: Side) {
        match face {
            Some(Symbol::Icon(_)) | None => {
                let fill = self.theme.menu.panel.mix(side.colour(&self.theme), 0.2);
                let ink = colour(side.colour(&self.theme).legible_on(fill, 3.0));
                ui.painter().circle(
                    rect.center(),
                    rect.width() / 2.0 - RING_INSET,
                    colour(fill),
                    Stroke::new(RING_WIDTH, ink),
                );
                self.paint_icon(
                    ui.painter(),
                    rect.shrink(0.2 * rect.width()),
                    Icon::Person,
                    ink,
                );
            }
            Some(picture) => self.paint_symbol(ui, rect, picture, Color32::WHITE),
        }
    }

    /// It points at `tip`, and touches it as `press` reaches 1.
    pub fn paint_hand(&self, ui: &Ui, tip: Pos2, press: f32) {
        let corner = tip - FINGERTIP * HAND_SIDE + HOVER * (1.0 - press);
        let frame = Rect::from_min_size(corner, Vec2::splat(HAND_SIDE));
        self.paint_icon(ui.painter(), frame, Icon::HandFilled, Color32::WHITE);
        self.paint_icon(ui.painter(), frame, Icon::Hand, Color32::from_gray(40));
    }

    /// Only an icon takes the colour `ink`.
    pub fn paint_symbol(&self, ui: &Ui, rect: Rect, symbol: Symbol, ink: Color32) {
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
            Symbol::Picture(picture) => {
                self.paint_square(ui.painter(), rect, picture, Color32::WHITE, |side| {
                    art::player_picture(picture, side)
                })
            }
            Symbol::Dressed(kind, outfit) => {
                // A castle shrinks and steps down, to leave room for what it carries.
                let (scale, drop) = if kind == GameKind::Eyvan {
                    (0.74, 0.16)
                } else {
                    (1.1, 0.0)
                };
                let frame = rect.translate(Vec2::Y * drop * rect.height());
                self.paint_square(
                    ui.painter(),
                    frame,
                    (kind, outfit),
                    Color32::WHITE,
                    |side| {
                        art::dressed_token(
                            kind,
                            &self.theme,
                            Side::First,
                            outfit,
                            side as f32 * scale,
                        )
                        .pixmap
                    },
                )
            }
            Symbol::Token(kind, side) => self.paint_token(ui.painter(), rect, kind, side),
        }
    }
}
