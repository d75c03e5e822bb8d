//! The moves of a study. A side line is indented, under the move that it replaces.

use bevy_egui::egui::{Stroke, Ui, vec2};

use super::context::PanelContext;
use crate::{
    app::{
        table::{Request, Study},
        table_screen::{Cell, List, ROW_HEIGHT},
    },
    record::{MoveMark, NodeId, Part, Tree},
    rules::{ByPlayer, Player},
};

const INDENT: f32 = 12.0;
/// Deeper lines are indented no further, or their moves would not fit.
const MOST_INDENTS: usize = 4;

/// They are laid out again only when the tree has changed.
#[derive(Default)]
pub struct Rows {
    rows: Vec<Row>,
    edition: Option<u64>,
}

struct Row {
    depth: usize,
    /// It is the first of its side line.
    opens: bool,
    /// `None` for a bonus.
    number: Option<u32>,
    /// Each with its ply, if it is in the main line.
    moves: ByPlayer<Option<(NodeId, Option<usize>)>>,
}

impl Rows {
    /// It takes the room that is left above `reserved` points, and returns where that ends.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        context: &PanelContext,
        study: &Study,
        reserved: f32,
        requests: &mut Vec<Request>,
    ) -> f32 {
        if self.edition.replace(study.edition()) != Some(study.edition()) {
            self.rows = rows(study.tree());
        }
        let holds_place = |row: &Row| {
            row.moves
                .0
                .iter()
                .flatten()
                .any(|&(id, _)| id == study.at())
        };
        let list = List {
            rows: self.rows.len(),
            current: self.rows.iter().position(holds_place).unwrap_or_default(),
            revision: context.game.rules.revision() + study.edition(),
        };
        list.show(ui, &context.gui, reserved, |ui, index| {
            requests.extend(self.rows[index].show(ui, context, study).map(Request::GoTo));
        })
    }
}

fn rows(tree: &Tree) -> Vec<Row> {
    let (mut rows, mut depth, mut plies) = (Vec::<Row>::new(), 0, 0);
    let (mut last, mut opens) = (None, false);
    for part in tree.parts() {
        match part {
            Part::Open => (depth, last, opens) = (depth + 1, None, true),
            Part::Close => (depth, last) = (depth - 1, None),
            Part::Again(_) => {}
            Part::Move(id) => {
                let Some(made) = tree.move_to(id) else {
                    continue;
                };
                let before = last.replace(made.player);
                if (before, made.player) != (Some(Player::One), Player::Two) {
                    rows.push(Row {
                        depth,
                        opens: std::mem::take(&mut opens),
                        number: (before != Some(made.player)).then_some(made.number),
                        moves: ByPlayer::default(),
                    });
                }
                plies += usize::from(depth == 0);
                if let Some(row) = rows.last_mut() {
                    row.moves[made.player] = Some((id, (depth == 0).then_some(plies)));
                }
            }
        }
    }
    rows
}

impl Row {
    /// Returns the move that was pressed.
    fn show(&self, ui: &mut Ui, context: &PanelContext, study: &Study) -> Option<NodeId> {
        let (gui, tree) = (&context.gui, study.tree());
        let (_, whole) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
        let (indents, guide) = (self.depth.min(MOST_INDENTS), gui.colour(|menu| menu.border));
        for level in 1..=indents {
            let x = whole.left() + INDENT * level as f32 - INDENT / 2.0;
            ui.painter()
                .vline(x, whole.y_range(), Stroke::new(1.5, guide));
            if level == indents && self.opens {
                ui.painter()
                    .hline(x..=x + INDENT, whole.center().y, Stroke::new(1.5, guide));
            }
        }
        let cells = ByPlayer(self.moves.0.map(|slot| {
            let (id, ply) = slot?;
            let notes = tree.notes(id);
            let mark = notes.mark.map_or("", MoveMark::text);
            Some(Cell {
                name: ply.map_or_else(|| format!("side-{id}"), |ply| format!("move-{ply}")),
                text: gui.texts.notation(tree.move_to(id)?.mv) + mark,
                is_current: id == study.at(),
                is_faint: false,
                is_side_line: ply.is_none(),
                is_mistake: matches!(
                    notes.mark,
                    Some(MoveMark::Dubious | MoveMark::Mistake | MoveMark::Blunder)
                ),
                has_notes: notes.comment().is_some() || !notes.drawings().is_empty(),
            })
        }));
        let rect = whole.with_min_x(whole.left() + INDENT * indents as f32);
        let pressed = List::row(ui, gui, rect, self.number, cells)?;
        Some(self.moves[pressed]?.0)
    }
}
