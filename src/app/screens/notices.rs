//! Shows the newest notice.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Area, Id, Order, RichText, Stroke, vec2};

use crate::app::{
    art::Icon,
    base::{AppSystems, Notices},
    board::BoardArea,
    widgets::{GAP, Gui, TOUCH_SIZE, plain, strong},
};

const WIDTH_ON_A_PAGE: f32 = 520.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_notice.in_set(AppSystems::Notices));
}

fn show_notice(gui: Res<Gui>, mut notices: ResMut<Notices>, board: Res<BoardArea>) {
    let Some(notice) = notices.top() else { return };
    let is_good = notice.until.is_some() || notice.path.is_some();
    let detail = notice.fault.as_ref().map(|fault| fault.describe(gui.texts.language()));
    let detail = detail.or(notice.path.as_ref().map(|path| path.display().to_string()));
    let tone = if is_good { gui.colour(|menu| menu.accent) } else { gui.colour(|menu| menu.warning) };
    // Beside a board it lies over the move list, so that no square is covered.
    let (width, corner, offset) = match board.rect {
        Some(board) => (gui.ctx.content_rect().right() - board.right() - 54.0, Align2::RIGHT_TOP, vec2(-12.0, 192.0)),
        None => (WIDTH_ON_A_PAGE, Align2::CENTER_BOTTOM, vec2(0.0, -GAP)),
    };
    let area =
        Area::new(Id::new(("notice", notice.key, board.rect.is_some()))).order(Order::Tooltip).anchor(corner, offset);
    let mut is_dismissed = false;
    area.fade_in(false).show(&gui.ctx, |ui| {
        gui.card_frame().stroke(Stroke::new(2.0, tone)).inner_margin(10).show(ui, |ui| {
            ui.set_width(width + GAP);
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(width - TOUCH_SIZE);
                    ui.add_space(if notice.until.is_some() { 12.0 } else { 0.0 });
                    ui.label(RichText::new(gui.texts.get(notice.key)).font(strong(16.0)).color(tone));
                });
                is_dismissed = gui.button("dismiss").icon_only(Icon::Cross).show(ui);
            });
            if let Some(detail) = detail {
                ui.label(RichText::new(detail).font(plain(14.0)));
            }
        });
    });
    if is_dismissed {
        notices.dismiss();
    }
}
