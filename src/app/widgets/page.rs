//! Pages, cards and columns.

use bevy_egui::egui::{
    Align, Frame, Key, Layout, Rect, ScrollArea, Stroke, Ui, UiBuilder, Vec2, vec2,
};

use super::{GAP, Gui, Symbol, title};
use crate::app::{
    art::{Icon, Side},
    base::{GAMES, GameInfo, Navigation, Screen},
};

const WIDEST_PAGE: f32 = 1040.0;
/// However long a notice is, it leaves this much height.
const LEAST_ROOM: f32 = 80.0;
const PAGE_MARGIN: f32 = 14.0;
const TWO_COLUMNS_FROM: f32 = 780.0;
/// How much of the visible height Page Up and Page Down scroll.
const PAGE_TURN: f32 = 0.8;

/// The width of each of `count` things that fill a row.
pub fn column_width(ui: &Ui, count: usize) -> f32 {
    // A hair less, or rounding would wrap the last one.
    ((ui.available_width() + GAP) / count as f32 - GAP - 0.01).max(1.0)
}

/// Two columns, or one below the other where there is no room. `column` is given 0, then 1.
pub fn two_columns(ui: &mut Ui, mut column: impl FnMut(&mut Ui, usize)) {
    if ui.available_width() < TWO_COLUMNS_FROM {
        column(ui, 0);
        column(ui, 1);
        return;
    }
    ui.columns(2, |columns| {
        for (index, ui) in columns.iter_mut().enumerate() {
            ui.vertical(|ui| column(ui, index));
        }
    });
}

pub fn scrolled(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        turn_pages(ui);
        contents(ui);
    });
}

/// Inside a scroll area, follows Page Up and Page Down.
pub fn turn_pages(ui: &Ui) {
    for (key, share) in [(Key::PageUp, PAGE_TURN), (Key::PageDown, -PAGE_TURN)] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(Vec2::Y * share * ui.clip_rect().height());
        }
    }
}

impl Gui {
    /// Paints a backdrop that can carry text, and returns a `Ui` over the whole window.
    pub fn backdrop(&self, name: &str) -> Ui {
        let ui = self.window_ui(name);
        self.paint_veiled_scenery(ui.painter(), ui.max_rect());
        ui
    }

    /// What a notice leaves of a rectangle, at whose foot it lies.
    pub fn above_notice(&self, rect: Rect) -> Rect {
        rect.with_max_y(
            (rect.bottom() - self.notice_height).max(rect.bottom().min(rect.top() + LEAST_ROOM)),
        )
    }

    /// Draws a page's backdrop and header, whose `actions` run from the right. Returns the room
    /// below.
    pub fn page(
        &self,
        heading_key: &str,
        navigation: &mut Navigation,
        actions: impl FnOnce(&mut Ui, &mut Navigation),
    ) -> Ui {
        self.titled_page(
            heading_key,
            &self.texts.get(heading_key),
            navigation,
            actions,
        )
    }

    /// The heading is set smaller, or cut, where the actions leave it too little room.
    pub fn titled_page(
        &self,
        name: &str,
        heading: &str,
        navigation: &mut Navigation,
        actions: impl FnOnce(&mut Ui, &mut Navigation),
    ) -> Ui {
        let mut ui = self.backdrop(name);
        self.narrate([heading.into()]);
        let window = self.above_notice(ui.max_rect()).shrink(PAGE_MARGIN);
        let column = Rect::from_center_size(
            window.center(),
            vec2(window.width().min(WIDEST_PAGE), window.height()),
        );
        let mut page = ui.new_child(UiBuilder::new().max_rect(column));
        page.horizontal(|ui| {
            if self.button("back").beside(Icon::Back).way_back().show(ui) {
                navigation.go_back();
            }
            ui.add_space(GAP / 2.0);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                actions(ui, navigation);
                let (room, ink) = (
                    ui.available_rect_before_wrap(),
                    self.colour(|menu| menu.text),
                );
                self.describe_heading(ui, room, heading);
                self.paint_fitted_line(
                    ui,
                    room.left_center(),
                    heading,
                    title(30.0),
                    ink,
                    room.width(),
                );
            });
        });
        page.add_space(GAP / 2.0);
        page
    }

    /// For the header of a `screen` that is about one game.
    pub fn game_tabs(&self, ui: &mut Ui, navigation: &mut Navigation, screen: Screen) {
        let chosen = navigation.chosen_game();
        for kind in GAMES.into_iter().rev() {
            let tab = self
                .button(GameInfo::of(kind).id)
                .beside(Symbol::Token(kind, Side::Second));
            if tab.lit(kind == chosen).show(ui) {
                navigation.go_for_game(screen, kind);
            }
        }
    }

    pub fn card_frame(&self) -> Frame {
        let edge = Stroke::new(1.0, self.colour(|menu| menu.border));
        Frame::new()
            .fill(self.colour(|menu| menu.panel))
            .stroke(edge)
            .corner_radius(14)
            .inner_margin(14)
    }

    pub fn card(&self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
        self.card_frame().show(ui, |ui| {
            ui.set_width(ui.available_width());
            contents(ui);
        });
    }
}
