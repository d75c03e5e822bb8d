//! The moves of the game, a turn to a row. A click on one shows its position.

use bevy::prelude::MessageWriter;
use bevy_egui::egui::{Align2, Id, Rect, ScrollArea, Sense, Ui, UiBuilder, pos2, vec2};

use crate::{
    app::{
        game::{Coach, Request, Rules},
        widgets::{CORNER, GAP, Gui, plain, strong},
    },
    rules::{ByPlayer, Game, History, Player},
};

const ROW_HEIGHT: f32 = 30.0;
const NUMBER_WIDTH: f32 = 40.0;

/// The turn's number, on its first row only, and each player's move by its index. A bonus starts
/// another row.
type Row = (Option<usize>, ByPlayer<Option<usize>>);

fn rows(history: &History) -> Vec<Row> {
    let (mut rows, mut turn, mut last_mover) = (Vec::<Row>::new(), 0, None);
    for (ply, position) in history.positions()[..history.moves().len()]
        .iter()
        .enumerate()
    {
        let mover = history.game().mover(position);
        match (last_mover.replace(mover), mover) {
            (Some(Player::One), Player::Two) => {}
            (Some(last), _) if last == mover => rows.push((None, ByPlayer::default())),
            _ => {
                turn += 1;
                rows.push((Some(turn), ByPlayer::default()));
            }
        }
        if let Some((_, plies)) = rows.last_mut() {
            plies[mover] = Some(ply);
        }
    }
    rows
}

/// It takes the room that is left above `reserved` points, and returns where that ends.
pub fn move_list(
    ui: &mut Ui,
    gui: &Gui,
    rules: &Rules,
    coach: &Coach,
    reserved: f32,
    requests: &mut MessageWriter<Request>,
) -> f32 {
    let height = ui.available_height() - reserved - GAP;
    if height >= ROW_HEIGHT {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        show_list(ui, gui, rules, coach, gui.above_notice(rect), requests);
    }
    ui.cursor().top() - GAP
}

fn show_list(
    ui: &mut Ui,
    gui: &Gui,
    rules: &Rules,
    coach: &Coach,
    rect: Rect,
    requests: &mut MessageWriter<Request>,
) {
    let height = rect.height();
    ui.painter()
        .rect_filled(rect, CORNER, ui.visuals().extreme_bg_color);
    let (rows, cursor) = (rows(rules.history()), rules.history().cursor());
    if rows.is_empty() {
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            gui.texts.get("no-moves"),
            plain(14.0),
            gui.colour(|menu| menu.muted_text),
        );
        return;
    }
    let mut area = ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    let shown = (rules.revision(), height.to_bits());
    let shown_before = ui
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(Id::new("listed")), shown));
    // The list scrolls to the present move when that changes, and is otherwise left where it was
    // put.
    if shown != shown_before {
        let last_move = Some(cursor.saturating_sub(1));
        let current = rows
            .iter()
            .position(|(_, plies)| plies.0.contains(&last_move))
            .unwrap_or_default();
        let last_offset = rows.len() as f32 * ROW_HEIGHT - (height - 8.0);
        area = area.vertical_scroll_offset(
            ((current as f32 + 0.5) * ROW_HEIGHT - height / 2.0)
                .min(last_offset)
                .max(0.0),
        );
    }
    let list = &mut ui.new_child(UiBuilder::new().max_rect(rect.shrink(4.0)));
    list.spacing_mut().item_spacing.y = 0.0;
    area.show_rows(list, ROW_HEIGHT, rows.len(), |ui, shown| {
        for row in &rows[shown] {
            show_row(ui, gui, rules, coach, row, requests);
        }
    });
}

fn show_row(
    ui: &mut Ui,
    gui: &Gui,
    rules: &Rules,
    coach: &Coach,
    (turn, plies): &Row,
    requests: &mut MessageWriter<Request>,
) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let muted = gui.colour(|menu| menu.muted_text);
    let number = turn.map_or("+".into(), |turn| format!("{turn}."));
    ui.painter().text(
        rect.left_center() + vec2(NUMBER_WIDTH - 6.0, 0.0),
        Align2::RIGHT_CENTER,
        number,
        plain(14.0),
        muted,
    );
    let width = (rect.width() - NUMBER_WIDTH) / 2.0;
    for (column, ply) in [0.0, 1.0]
        .into_iter()
        .zip(plies.0)
        .filter_map(|(column, ply)| Some((column, ply?)))
    {
        let cell = Rect::from_min_size(
            pos2(rect.left() + NUMBER_WIDTH + column * width, rect.top()),
            vec2(width, ROW_HEIGHT),
        );
        // The arrow keys step through the list, so its cells stay out of the Tab order.
        let response = ui.interact(cell, Id::new(("ply", ply)), Sense::CLICK);
        let (history, is_mistake) = (rules.history(), coach.mistake_at(ply).is_some());
        let (fill, ink) = match ply + 1 {
            after if after == history.cursor() => (
                Some(gui.colour(|menu| menu.accent)),
                gui.colour(|menu| menu.on_accent),
            ),
            _ if response.hovered() => (
                Some(gui.colour(|menu| menu.button)),
                gui.colour(|menu| menu.text),
            ),
            _ if is_mistake => (None, gui.colour(|menu| menu.warning)),
            after if after > history.cursor() => (None, muted),
            _ => (None, gui.colour(|menu| menu.text)),
        };
        if let Some(fill) = fill {
            ui.painter().rect_filled(cell.shrink(1.0), 6, fill);
        }
        let text = gui.texts.notation(history.moves()[ply]) + if is_mistake { " ?" } else { "" };
        gui.paint_line(
            ui,
            cell.left_center() + vec2(10.0, 0.0),
            &text,
            strong(15.0),
            ink,
            width - 12.0,
        );
        gui.register(ui, &format!("move-{}", ply + 1), &response);
        if response.clicked() {
            requests.write(Request::Review(if is_mistake { ply } else { ply + 1 }));
        }
    }
}
