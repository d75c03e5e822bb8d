//! Divides the window among the board, the status bars and the panel.

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::egui::{LayerId, Rect, Sense, Stroke, Ui};

use super::Fold;
use crate::app::{
    base::{Players, Preferences},
    board::{BoardArea, Layout, Viewpoint},
    table::{CurrentGame, TableMode},
    widgets::{GAP, Gui, TOUCH_SIZE},
};

const PANEL_WIDTH: f32 = 292.0;
/// The study board has more to show, and takes what the board can spare: up to the first width for one
/// column, or else within the range for two.
const WIDEST_STUDY_COLUMN: f32 = 400.0;
const TWO_STUDY_COLUMNS: Range<f32> = 510.0..660.0;
/// The width that the board can use, for its height.
const BOARD_SHAPE: f32 = 1.15;
const PANEL_MARGIN: f32 = 12.0;
/// A row of buttons with captions under their symbols is this high.
pub const BUTTON_ROW_HEIGHT: f32 = 56.0;
const STATUS_BAR_HEIGHT: f32 = 72.0;
/// The least of the board's height that an animal takes, at the simple table and at the full one.
const ANIMAL_SHARES: [f32; 2] = [0.22, 0.15];
const TALLEST_ANIMAL: f32 = 190.0;

#[derive(Resource)]
pub struct TableLayout {
    pub near_bar: Rect,
    /// The far player has a bar of their own when two sit face to face.
    pub far_bar: Option<Rect>,
    /// All that is to the right of the board.
    side: Rect,
    pub top_row: Rect,
    /// What the table's mode fills.
    pub panel: Rect,
    pub view_row: Option<Rect>,
    pub fold_row: Option<Rect>,
    pub fold: Fold,
    /// A notice ends here, just above the panel's buttons. Each panel sets it.
    pub notice_bottom: f32,
}

impl TableLayout {
    pub fn is_simple(&self) -> bool {
        self.fold == Fold::Folded
    }

    pub fn has_two_columns(&self) -> bool {
        self.side.width() > WIDEST_STUDY_COLUMN.midpoint(TWO_STUDY_COLUMNS.start)
    }
}

impl Default for TableLayout {
    fn default() -> Self {
        Self {
            near_bar: Rect::ZERO,
            far_bar: None,
            side: Rect::ZERO,
            top_row: Rect::ZERO,
            panel: Rect::ZERO,
            view_row: None,
            fold_row: None,
            fold: Fold::Full,
            notice_bottom: 0.0,
        }
    }
}

pub fn lay_out(
    gui: Res<Gui>,
    game: CurrentGame,
    preferences: Res<Preferences>,
    players: Res<Players>,
    fold: Res<Fold>,
    viewpoint: Res<Viewpoint>,
    mut layout: ResMut<TableLayout>,
    mut board_area: ResMut<BoardArea>,
) {
    let ui = gui.window_ui("table");
    let on_pixel = |points: f32| (points * ui.pixels_per_point()).round() / ui.pixels_per_point();
    let (window, fold) = (ui.max_rect(), fold.at_table(game.mode(), &players));
    let spare = window.width() - BOARD_SHAPE * (window.height() - STATUS_BAR_HEIGHT);
    let panel_width = match game.mode() {
        TableMode::Study if spare >= TWO_STUDY_COLUMNS.start => spare.min(TWO_STUDY_COLUMNS.end),
        TableMode::Study => spare.clamp(PANEL_WIDTH, WIDEST_STUDY_COLUMN),
        _ => PANEL_WIDTH,
    };
    let (table, side) = window.split_left_right_at_x(on_pixel(window.right() - panel_width));
    let (mut board, near_bar) =
        table.split_top_bottom_at_y(on_pixel(table.bottom() - STATUS_BAR_HEIGHT));
    let mut far_bar = None;
    if preferences.settings.face_to_face
        && game.mode() == TableMode::Match
        && game.rules.lone_person().is_none()
    {
        let (bar, rest) = board.split_top_bottom_at_y(on_pixel(STATUS_BAR_HEIGHT));
        far_bar = Some(bar);
        board = rest;
    }
    if board.is_positive() {
        *board_area = claim_board(&ui, board, game.board_is_open());
        let is_opposite = game
            .rules
            .animal()
            .is_some_and(|(seat, _)| seat != viewpoint.near_player());
        if is_opposite && game.mode() == TableMode::Match {
            let least = board.height() * ANIMAL_SHARES[usize::from(fold == Fold::Full)];
            let spare = board.height() - board.width() / Layout::of(game.rules.game()).aspect();
            board_area.headroom = spare.min(TALLEST_ANIMAL).max(least).round();
        }
    }

    let inside = side.shrink(PANEL_MARGIN);
    let (top_row, mut panel) = inside.split_top_bottom_at_y(inside.top() + TOUCH_SIZE + GAP);
    let mut lowest_row = || {
        let row = panel.with_min_y(panel.bottom() - TOUCH_SIZE);
        panel.max.y = row.top() - GAP;
        row
    };

    let fold_row = (fold != Fold::Full).then(&mut lowest_row);
    let view_row = (fold != Fold::Folded).then(lowest_row);
    *layout = TableLayout {
        near_bar,
        far_bar,
        side,
        top_row,
        panel,
        view_row,
        fold_row,
        fold,
        notice_bottom: panel.bottom() + GAP,
    };
}

pub fn paint_side(gui: Res<Gui>, layout: Res<TableLayout>) {
    let (painter, side) = (gui.ctx.layer_painter(LayerId::background()), layout.side);
    painter.rect_filled(side, 0, gui.colour(|menu| menu.panel));
    painter.vline(
        side.left() + 0.5,
        side.y_range(),
        Stroke::new(1.0, gui.colour(|menu| menu.border)),
    );
}

/// The board is a widget like any other, so egui gives it no click that something else has covered.
fn claim_board(ui: &Ui, rect: Rect, is_open: bool) -> BoardArea {
    let response = ui.interact(rect, ui.id().with("board"), Sense::CLICK | Sense::DRAG);
    let (pointer, origin) =
        ui.input(|input| (input.pointer.interact_pos(), input.pointer.press_origin()));
    BoardArea {
        rect: Some(rect),
        headroom: 0.0,
        pointer: pointer
            .filter(|&pointer| is_open && response.contains_pointer() && rect.contains(pointer)),
        is_pressed: is_open
            && response.is_pointer_button_down_on()
            && origin.is_some_and(|origin| rect.contains(origin)),
    }
}
