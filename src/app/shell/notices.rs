//! Shows the newest notice.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Area, Id, Order, Pos2, ProgressBar, RichText, Stroke, pos2, vec2};

use super::leave::LEAVE_DIALOG;
use crate::app::{
    art::Icon,
    base::{AppSystems, Notices, Redraw},
    board::BoardArea,
    table_screen::TableLayout,
    widgets::{GAP, Gui, TOUCH_SIZE, plain, strong},
};

const WIDTH_ON_A_PAGE: f32 = 532.0;
const MARGIN: f32 = 10.0;
const EDGE_WIDTH: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    // That question names the fault itself, and in a small window the notice would cover its answers.
    let show = show_notice.run_if(not(in_state(LEAVE_DIALOG)));
    app.add_systems(Update, show.in_set(AppSystems::Notices));
}

/// Pages and panels make room for it, by its height in the frame before.
fn show_notice(
    mut gui: ResMut<Gui>,
    mut notices: ResMut<Notices>,
    board: Res<BoardArea>,
    table: Res<TableLayout>,
    mut redraw: ResMut<Redraw>,
) {
    let window = gui.ctx.content_rect();
    // Beside a board it lies in the panel, so that no square is covered.
    let (foot, width) = match board.rect {
        Some(_) => (
            pos2(table.panel.center().x, table.notice_bottom),
            table.panel.width(),
        ),
        None => (window.center_bottom() - vec2(0.0, GAP), WIDTH_ON_A_PAGE),
    };
    let height = paint_notice(&gui, &mut notices, foot, width).map_or(0.0, |height| height + GAP);
    if gui.notice_height != height {
        gui.notice_height = height;
        redraw.request();
    }
}

/// `foot` is the middle of its lower edge. Returns its height.
fn paint_notice(gui: &Gui, notices: &mut Notices, foot: Pos2, outer_width: f32) -> Option<f32> {
    let notice = notices.top()?;
    let is_good = notice.until.is_some() || notice.path.is_some() || notice.progress.is_some();
    let detail = notice
        .fault
        .as_ref()
        .map(|fault| fault.describe(gui.texts.language()));
    let detail = detail.or(notice.path.as_ref().map(|path| path.display().to_string()));
    let tone = if is_good {
        gui.colour(|menu| menu.accent)
    } else {
        gui.colour(|menu| menu.warning)
    };
    let width = outer_width - 2.0 * (MARGIN + EDGE_WIDTH);
    let area = Area::new(Id::new(("notice", notice.key, width.to_bits()))).order(Order::Tooltip);
    let area = area.pivot(Align2::CENTER_BOTTOM).fixed_pos(foot);
    let mut is_dismissed = false;
    let shown = area.fade_in(false).show(&gui.ctx, |ui| {
        gui.note_notice(ui);
        gui.card_frame()
            .stroke(Stroke::new(EDGE_WIDTH, tone))
            .inner_margin(MARGIN)
            .show(ui, |ui| {
                ui.set_width(width);
                ui.horizontal_top(|ui| {
                    ui.vertical(|ui| {
                        ui.set_width(width - TOUCH_SIZE - GAP);
                        ui.add_space(if notice.until.is_some() { 12.0 } else { 0.0 });
                        ui.label(
                            RichText::new(gui.texts.get(notice.key))
                                .font(strong(16.0))
                                .color(tone),
                        );
                    });
                    is_dismissed = notice.progress.is_none()
                        && gui.button("dismiss").icon_only(Icon::Cross).show(ui);
                });
                if let Some(share) = notice.progress {
                    ui.add(ProgressBar::new(share).fill(tone).desired_height(10.0));
                }
                if let Some(detail) = detail {
                    ui.label(RichText::new(detail).font(plain(14.0)));
                }
            });
    });
    if is_dismissed {
        notices.dismiss();
    }
    Some(shown.response.rect.height())
}
