//! The bar beside the board that shows the status line, with the buttons that answer it.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{
    Align, Key, Layout, Rect, Stroke, TextFormat, Ui, UiBuilder, Vec2, epaint::TextShape,
    text::LayoutJob, vec2,
};

use super::{
    TableLayout,
    keys_dialog::KEYS_DIALOG,
    status::{Look, Status, StatusButton, StatusParts},
    typed_move::TypedMove,
};
use crate::{
    app::{
        art::{Icon, pixels::colour},
        base::{Awaited, Delayed, Navigation},
        board::{MarksInWords, Viewpoint},
        table::TableMode,
        widgets::{Gui, plain, strong, with_full_stop},
    },
    rules::Player,
};

const MARGIN: f32 = 14.0;
const EDGE_WIDTH: f32 = 4.0;
const SYMBOL_SIDE: f32 = 40.0;
/// With less room than this, the text needs all of it.
const SYMBOL_SHOWN_FROM: f32 = 260.0;
/// From the start of the bar to the start of the text.
const TEXT_INDENT: f32 = 54.0;
/// The sizes of the headline and the detail. The first pair that fits is used, since the board must
/// not move to make room.
const TEXT_SIZES: [(f32, f32); 3] = [(20.0, 15.0), (17.0, 14.0), (14.0, 12.0)];
const CAPTIONS_SHOWN_FROM: f32 = 640.0;
const MOST_ROWS: usize = 4;

/// What the bars say. It waits for a move to arrive.
pub struct Lines {
    mover: Player,
    is_over: bool,
    for_mover: Status,
    for_other: Status,
    marks: Vec<String>,
}

/// Face to face, each player has a bar of their own, and only the mover's has buttons.
pub fn show_status_bars(
    mut commands: Commands,
    layout: Res<TableLayout>,
    viewpoint: Res<Viewpoint>,
    status: Res<Status>,
    parts: StatusParts,
    awaited: Res<Awaited>,
    marks: Res<MarksInWords>,
    mut typed: TypedMove,
    mut navigation: Navigation,
    mut lines: Local<Delayed<Lines>>,
    mut offers_keys: Local<bool>,
) {
    let (gui, game, rules) = (&*parts.gui, &parts.game, &parts.game.rules);
    // The button stays, or it would go as the pointer came for it.
    *offers_keys |= parts.selection.by_keys || gui.describes;
    // Whoever steps through a game does not wait for each move.
    let is_waiting = awaited.is_something() && game.mode() != TableMode::Study;
    let lines = lines.get(is_waiting, || Lines {
        mover: rules.mover(),
        is_over: rules.verdict().is_some(),
        for_mover: status.clone(),
        marks: marks.0.clone(),
        for_other: Status::new(
            parts.mover_token(),
            parts.about_mover("turn"),
            parts.countdown().unwrap_or_default(),
        ),
    });
    // Where there is no move to make, Enter on the board presses what is lit, which is many Tabs away.
    let way_on = status
        .buttons
        .iter()
        .find(|button| button.is_main && button.is_enabled);
    let way_on = way_on
        .filter(|_| gui.describes && !is_waiting && !game.awaits_person() && game.board_is_open());
    if let Some(button) = way_on
        && !gui.has_focus()
        && gui.take_key(Key::Enter)
    {
        button.action.run(&mut commands);
    }
    // What stays true during a move is not said again after it, but a refusal is.
    if !is_waiting || (gui.describes && *awaited == Awaited::Move) {
        let way_on = way_on.map(|button| {
            gui.texts.with(
                "said-way-on",
                [("button", gui.texts.get(button.key).into())],
            )
        });
        gui.narrate(
            [&lines.for_mover.spoken, &lines.marks]
                .into_iter()
                .flatten()
                .cloned()
                .chain(way_on),
        );
    }
    let near_is_to_move = viewpoint.near_player() == lines.mover;
    let near = (
        layout.near_bar,
        layout.far_bar.is_none() || near_is_to_move,
        false,
    );
    let far = layout.far_bar.map(|rect| (rect, !near_is_to_move, true));
    for (rect, is_for_mover, is_upside_down) in [near].into_iter().chain(far) {
        let mut ui = gui.ui_in(
            rect,
            if is_upside_down {
                "far-bar"
            } else {
                "near-bar"
            },
        );
        let line = if is_for_mover || lines.is_over {
            &lines.for_mover
        } else {
            &lines.for_other
        };
        let answer = typed.answer.0.clone().filter(|_| !is_upside_down);
        let answer = answer.map(|text| Status::new(Icon::Speech, text, String::new()));
        let line = answer.as_ref().unwrap_or(line);
        gui.describe(&ui, rect, || {
            format!("{} {}", with_full_stop(line.headline.clone()), line.detail)
        });
        let edge = if is_for_mover && game.mode() == TableMode::Match && !lines.is_over {
            colour(rules.sides()[lines.mover].colour(&gui.theme))
        } else {
            gui.colour(|menu| menu.border)
        };
        let edge_y = if is_upside_down {
            rect.bottom() - EDGE_WIDTH / 2.0
        } else {
            rect.top() + EDGE_WIDTH / 2.0
        };
        ui.painter()
            .rect_filled(rect, 0, gui.colour(|menu| menu.panel));
        ui.painter()
            .hline(rect.x_range(), edge_y, Stroke::new(EDGE_WIDTH, edge));

        let inside = rect.shrink2(vec2(MARGIN, 0.0));
        let direction = if is_upside_down {
            Layout::left_to_right(Align::Center)
        } else {
            Layout::right_to_left(Align::Center)
        };
        let row = &mut ui.new_child(UiBuilder::new().max_rect(inside).layout(direction));
        if is_for_mover {
            // While the words wait for a move to arrive, a button that it has withdrawn is gone at once.
            for shown in &lines.for_mover.buttons {
                if let Some(offered) = status
                    .buttons
                    .iter()
                    .find(|offered| offered.name == shown.name)
                    && show_button(
                        row,
                        gui,
                        offered,
                        offered.is_main && shown.is_main,
                        is_upside_down,
                    )
                {
                    offered.action.run(&mut commands);
                }
            }
            if !is_upside_down
                && *offers_keys
                && gui.button("keys").icon_only(Icon::Keyboard).show(row)
            {
                navigation.open_dialog(KEYS_DIALOG);
            }
        }
        if !is_upside_down {
            typed.show(row, gui, game, &mut commands);
        }
        paint_line(
            &ui,
            gui,
            line,
            inside,
            row.available_width(),
            is_upside_down,
        );
    }
}

/// Returns whether it was pressed.
fn show_button(
    ui: &mut Ui,
    gui: &Gui,
    offered: &StatusButton,
    is_main: bool,
    is_upside_down: bool,
) -> bool {
    let button = gui.named_button(offered.name, gui.texts.get(offered.key));
    let button = match offered.look {
        Look::Text => button,
        Look::Beside(icon) => button.beside(icon),
        Look::Under(icon) if ui.max_rect().width() >= CAPTIONS_SHOWN_FROM => button.under(icon),
        Look::Under(icon) | Look::IconOnly(icon) => button.icon_only(icon),
    };
    button
        .upside_down(is_upside_down)
        .main(is_main)
        .enabled(offered.is_enabled)
        .show(ui)
}

/// `room` is the width that the buttons have left.
fn paint_line(ui: &Ui, gui: &Gui, line: &Status, rect: Rect, room: f32, is_upside_down: bool) {
    let (sign, start, angle) = if is_upside_down {
        (-1.0, rect.right_center(), PI)
    } else {
        (1.0, rect.left_center(), 0.0)
    };
    let ink = if line.is_warning {
        gui.colour(|menu| menu.warning)
    } else {
        gui.colour(|menu| menu.text)
    };
    let frame = Rect::from_center_size(
        start + vec2(21.0, EDGE_WIDTH / 2.0) * sign,
        Vec2::splat(SYMBOL_SIDE),
    );
    let has_symbol = room >= SYMBOL_SHOWN_FROM;
    if has_symbol {
        gui.paint_symbol(
            ui,
            frame,
            line.symbol,
            if line.is_warning {
                ink
            } else {
                gui.colour(|menu| menu.accent)
            },
        );
    }
    let indent = if has_symbol { TEXT_INDENT } else { 0.0 };

    let width = (room - indent - EDGE_WIDTH).max(SYMBOL_SIDE);
    let lay_out = |(large, small): (f32, f32)| {
        let mut job = LayoutJob::simple(line.headline.clone(), strong(large), ink, width);
        if !line.detail.is_empty() {
            let format = TextFormat::simple(plain(small), gui.colour(|menu| menu.muted_text));
            job.append(&format!("\n{}", line.detail), 0.0, format);
        }
        job.wrap.max_rows = MOST_ROWS;
        ui.painter().layout_job(job)
    };
    let [larger @ .., smallest] = TEXT_SIZES;
    let fitting = larger
        .into_iter()
        .map(lay_out)
        .find(|galley| galley.size().y <= rect.height() - 2.0 * EDGE_WIDTH);
    let galley = fitting.unwrap_or_else(|| lay_out(smallest));
    let corner = start + vec2(indent, (EDGE_WIDTH - galley.size().y) / 2.0) * sign;
    ui.painter()
        .add(TextShape::new(corner, galley, ink).with_angle(angle));
}
