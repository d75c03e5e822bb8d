//! The moves of a match or a puzzle. A click on one shows its position.

use bevy::prelude::MessageWriter;
use bevy_egui::egui::{Ui, vec2};

use super::{Cell, List, ROW_HEIGHT};
use crate::{
    app::{board::Words, table::Request},
    rules::{ByPlayer, Game, History, Player},
};

/// The turn's number, on its first row only, and each player's move by its index. A bonus starts
/// another row.
type Row = (Option<u32>, ByPlayer<Option<usize>>);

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
    words: &Words,
    reserved: f32,
    requests: &mut MessageWriter<Request>,
) -> f32 {
    let (gui, rules) = (&*words.gui, &words.game.rules);
    let history = rules.history();
    let (rows, cursor) = (rows(history), history.cursor());
    let last_move = Some(cursor.saturating_sub(1));
    let current = rows
        .iter()
        .position(|(_, plies)| plies.0.contains(&last_move));
    let list = List {
        rows: rows.len(),
        current: current.unwrap_or_default(),
        revision: rules.revision(),
    };
    list.show(ui, gui, reserved, |ui, index| {
        let (turn, plies) = rows[index];
        let cell = |ply: usize| Cell {
            name: format!("move-{}", ply + 1),
            text: gui.texts.notation(history.moves()[ply]),
            in_words: words.played(ply),
            is_current: ply + 1 == cursor,
            is_faint: ply >= cursor,
            ..Cell::default()
        };
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
        let cells = ByPlayer(plies.0.map(|ply| ply.map(cell)));
        if let Some(ply) = List::row(ui, gui, rect, turn, cells).and_then(|player| plies[player]) {
            requests.write(Request::Review(ply + 1));
        }
    })
}
