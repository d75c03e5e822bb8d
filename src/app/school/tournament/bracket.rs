//! A knockout's bracket, as large as the screen allows.

use bevy_egui::egui::{Align2, Rect, ScrollArea, Stroke, StrokeKind, Ui, pos2, vec2};

use crate::{
    app::{
        school::{OpenTournament, grid::turn_sideways},
        widgets::{GAP, Gui, SCROLL_BAR, plain, strong, turn_pages},
    },
    players::short_name,
    school::pairing::{Bracket, Tie},
};

const HEADER_HEIGHT: f32 = 28.0;
/// Between two stages, for the lines that join them.
const JOINT: f32 = 24.0;
const STAGE_WIDTHS: [f32; 2] = [190.0, 480.0];
const TIE_HEIGHTS: [f32; 2] = [50.0, 120.0];

pub fn show_bracket(ui: &mut Ui, gui: &Gui, open: &OpenTournament, bracket: &Bracket) {
    let (room, stages, ties) = (
        ui.available_size() - vec2(SCROLL_BAR, SCROLL_BAR + HEADER_HEIGHT),
        bracket.stages.len() as f32,
        bracket.stages[0].len() as f32,
    );
    let width = (room.x / stages).clamp(STAGE_WIDTHS[0], STAGE_WIDTHS[1]);
    let spacing = (room.y / ties).max(TIE_HEIGHTS[0] + GAP);
    let size = vec2(
        width - JOINT,
        (spacing * 0.85).min(TIE_HEIGHTS[1]).min(width / 3.0),
    );
    ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        turn_pages(ui);
        turn_sideways(ui, width);
        let (_, whole) = ui.allocate_space(vec2(
            room.x.max(width * stages),
            HEADER_HEIGHT + spacing * ties,
        ));
        let left = whole.center().x - width * stages / 2.0;
        let place = |stage: usize, index: usize| {
            let y =
                whole.top() + HEADER_HEIGHT + spacing * (1 << stage) as f32 * (index as f32 + 0.5);
            Rect::from_center_size(pos2(left + width * (stage as f32 + 0.5), y), size)
        };
        let muted = gui.colour(|menu| menu.muted_text);
        for (stage, ties) in bracket.stages.iter().enumerate() {
            let at = pos2(place(stage, 0).center().x, whole.top());
            ui.painter().text(
                at,
                Align2::CENTER_TOP,
                gui.texts.stage(stage, bracket),
                strong(16.0),
                muted,
            );
            for (index, tie) in ties.iter().enumerate() {
                let rect = place(stage, index);
                if stage + 1 < bracket.stages.len() {
                    let (from, to) = (
                        rect.right_center(),
                        place(stage + 1, index / 2).left_center(),
                    );
                    let x = from.x + JOINT / 2.0;
                    ui.painter().line(
                        vec![from, pos2(x, from.y), pos2(x, to.y), to],
                        Stroke::new(1.5, muted),
                    );
                }
                gui.describe(ui, rect, || {
                    let seat = |line: usize| {
                        Some(format!(
                            "{} {}",
                            open.label(tie.players[line]?),
                            tie.points[line].with_fraction()
                        ))
                    };
                    Vec::from_iter([0, 1].into_iter().filter_map(seat)).join(", ")
                });
                if ui.is_rect_visible(rect) {
                    paint_tie(ui, gui, open, rect, tie, stage == 0);
                }
            }
        }
    });
}

fn paint_tie(
    ui: &Ui,
    gui: &Gui,
    open: &OpenTournament,
    rect: Rect,
    tie: &Tie,
    is_first_stage: bool,
) {
    let (upper, lower) = rect.split_top_bottom_at_fraction(0.5);
    for (line, row) in [upper, lower].into_iter().enumerate() {
        let (player, size) = (tie.players[line], (row.height() * 0.58).round());
        let (fill, ink) = match tie.winner {
            Some(_) if tie.winner == player => (
                gui.colour(|menu| menu.accent),
                gui.colour(|menu| menu.on_accent),
            ),
            Some(_) => (
                gui.colour(|menu| menu.button),
                gui.colour(|menu| menu.muted_text),
            ),
            None => (gui.colour(|menu| menu.button), gui.colour(|menu| menu.text)),
        };
        ui.painter().rect(
            row,
            5,
            fill,
            Stroke::new(1.0, gui.colour(|menu| menu.border)),
            StrokeKind::Inside,
        );
        let mut end = row.right() - GAP;
        if tie.games > 0 {
            let points = tie.points[line].with_fraction();
            end = ui
                .painter()
                .text(
                    pos2(end, row.center().y),
                    Align2::RIGHT_CENTER,
                    points,
                    strong(size),
                    ink,
                )
                .left()
                - GAP / 2.0;
        }
        let (name, font) = match player {
            Some(player)
                if gui.text_width(open.label(player), strong(13.0)) > end - row.left() - GAP =>
            {
                (short_name(open.label(player)), strong(size))
            }
            Some(player) => (open.label(player).into(), strong(size)),
            None if is_first_stage => (gui.texts.get("turnout-bye"), plain(size * 0.8)),
            None => continue,
        };
        gui.paint_fitted_line(
            ui,
            row.left_center() + vec2(GAP, 0.0),
            &name,
            font,
            ink,
            end - row.left() - GAP,
        );
    }
}
