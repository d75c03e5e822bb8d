//! The moves of a study, with its comments between them. A side line is indented, under the move that it replaces.

use bevy_egui::egui::{Color32, Id, Rect, Sense, Stroke, Ui, vec2};

use super::context::PanelContext;
use crate::{
    app::{
        table::{Request, Study},
        table_screen::{Cell, List, ROW_HEIGHT},
        widgets::plain,
    },
    record::{MoveMark, NodeId, Part, Tree},
    rules::{ByPlayer, Player},
};

const INDENT: f32 = 12.0;
/// Deeper lines are indented no further, or their moves would not fit.
const MOST_INDENTS: usize = 4;
const COMMENT_SIZE: f32 = 13.0;
const COMMENT_LINES_PER_ROW: usize = 2;
/// To the left of a comment, and to its right, where the scroll bar is.
const COMMENT_MARGINS: [f32; 2] = [10.0, 24.0];

/// They are laid out again only when the tree or the width has changed.
#[derive(Default)]
pub struct Rows {
    rows: Vec<Row>,
    edition: Option<(u64, f32)>,
}

#[derive(Default)]
struct Row {
    depth: usize,
    /// It is the first of its side line.
    opens: bool,
    /// `None` for a bonus.
    number: Option<u32>,
    /// Each with its ply, if it is in the main line.
    moves: ByPlayer<Option<(NodeId, Option<usize>)>>,
    /// A row without moves has some lines of the comment on this one.
    comment: Option<(NodeId, Vec<String>)>,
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
        let edition = (study.edition(), ui.available_width());
        if self.edition.replace(edition) != Some(edition) {
            self.rows = rows(ui, study.tree());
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

fn comment_rows(ui: &Ui, tree: &Tree, id: NodeId, depth: usize) -> Vec<Row> {
    let Some(comment) = tree.notes(id).comment() else {
        return Vec::new();
    };
    let taken = INDENT * depth.min(MOST_INDENTS) as f32 + COMMENT_MARGINS.iter().sum::<f32>();
    let galley = (ui.painter()).layout(
        comment.into(),
        plain(COMMENT_SIZE),
        Color32::PLACEHOLDER,
        ui.available_width() - taken,
    );
    let rows = galley.rows.chunks(COMMENT_LINES_PER_ROW).map(|lines| Row {
        depth,
        comment: Some((id, lines.iter().map(|line| line.text()).collect())),
        ..Row::default()
    });
    rows.collect()
}

fn rows(ui: &Ui, tree: &Tree) -> Vec<Row> {
    let (mut rows, mut depth, mut plies) = (comment_rows(ui, tree, NodeId::ROOT, 0), 0, 0);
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
                let is_after_comment = rows.last().is_some_and(|row| row.comment.is_some());
                if is_after_comment || (before, made.player) != (Some(Player::One), Player::Two) {
                    rows.push(Row {
                        depth,
                        opens: std::mem::take(&mut opens),
                        number: (before != Some(made.player)).then_some(made.number),
                        ..Row::default()
                    });
                }
                plies += usize::from(depth == 0);
                if let Some(row) = rows.last_mut() {
                    row.moves[made.player] = Some((id, (depth == 0).then_some(plies)));
                }
                rows.extend(comment_rows(ui, tree, id, depth));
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
        let rect = whole.with_min_x(whole.left() + INDENT * indents as f32);
        if let Some((id, lines)) = &self.comment {
            return show_comment(ui, context, rect, lines).then_some(*id);
        }
        let cells = ByPlayer(self.moves.0.map(|slot| {
            let (id, ply) = slot?;
            let notes = tree.notes(id);
            let mark = notes.mark.map_or("", MoveMark::text);
            let made = tree.move_to(id)?;
            let mut in_words = vec![
                gui.texts.player(study.record(), made.player) + ":",
                context.words.plain_move(made.mv),
            ];
            in_words.extend(notes.mark.map(|mark| {
                format!(
                    "({})",
                    gui.texts.get(&format!("mark-{}", <&str>::from(mark)))
                )
            }));
            in_words.extend(ply.is_none().then(|| gui.texts.get("said-side-line")));
            Some(Cell {
                in_words: in_words.join(" "),
                name: ply.map_or_else(|| format!("side-{id}"), |ply| format!("move-{ply}")),
                text: gui.texts.notation(made.mv) + mark,
                is_current: id == study.at(),
                is_faint: false,
                is_side_line: ply.is_none(),
                is_mistake: notes.mark.is_some_and(MoveMark::is_bad),
                has_notes: !notes.drawings().is_empty(),
            })
        }));
        let pressed = List::row(ui, gui, rect, self.number, cells)?;
        Some(self.moves[pressed]?.0)
    }
}

/// Returns whether it was pressed.
fn show_comment(ui: &Ui, context: &PanelContext, rect: Rect, lines: &[String]) -> bool {
    let (gui, pitch) = (&context.gui, ROW_HEIGHT / COMMENT_LINES_PER_ROW as f32);
    gui.describe(ui, rect, || lines.concat());
    for (index, line) in lines.iter().enumerate() {
        let at = rect.left_top() + vec2(COMMENT_MARGINS[0], pitch * (index as f32 + 0.5));
        gui.paint_line(
            ui,
            at,
            line.trim_end(),
            plain(COMMENT_SIZE),
            gui.colour(|menu| menu.text),
            rect.width(),
        );
    }
    ui.interact(
        rect,
        Id::new(("comment", rect.top().to_bits())),
        Sense::CLICK,
    )
    .clicked()
}
