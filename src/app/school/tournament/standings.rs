//! The standings, with their tie-breaks.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, ScrollArea, Ui, vec2};

use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Navigation},
        platform::DesktopRequest,
        school::{OpenTournament, Output, controls::export_buttons, screens::STANDINGS_SCREEN},
        widgets::{GAP, Gui, SCROLL_BAR, centred, plain, strong, turn_pages},
    },
    school::pairing::{Standing, TieBreak},
};

const ROW_HEIGHT: f32 = 30.0;
const HEADER_HEIGHT: f32 = 32.0;
/// As shares of the width. The name has what is left.
const RANK_WIDTH: f32 = 0.08;
const FIGURE_WIDTH: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    let show = show_standings.run_if(in_state(STANDINGS_SCREEN));
    app.add_systems(Update, show.in_set(AppSystems::Screens));
}

fn show_standings(
    gui: Res<Gui>,
    open: Res<OpenTournament>,
    mut navigation: Navigation,
    mut desktop: MessageWriter<DesktopRequest>,
) {
    let title = gui.texts.standings_title(&open.table);
    let page = &mut gui.titled_page("standings", &title, &mut navigation, |_, _| {});
    let heading = |id: &str| gui.texts.get(&format!("column-{id}"));
    page.horizontal_wrapped(|ui| {
        if gui.button("print").beside(Icon::Printer).show(ui) {
            desktop.write(Output::Standings(open.copy()).save_dialog(gui.texts));
        }
        desktop.write_batch(export_buttons(ui, &gui, "standings", || {
            open.standings_sheet(heading)
        }));
    });
    gui.card(page, |ui| {
        let width = ui.available_width() - SCROLL_BAR;
        let tie_breaks = TieBreak::of(open.table.system()).iter().map(|one| one.id());
        let ids = Vec::from_iter(["rank", "name", "points"].into_iter().chain(tie_breaks));
        let (_, header) = ui.allocate_space(vec2(width, HEADER_HEIGHT));
        let muted = gui.colour(|menu| menu.muted_text);
        for (id, cell) in ids.iter().zip(cells(header, ids.len())) {
            let font = strong((width / 52.0).clamp(10.0, 13.0));
            let galley = ui
                .painter()
                .layout_job(centred(&heading(id), font, muted, cell.width()));
            let x = if *id == "name" {
                cell.left() + galley.size().x / 2.0
            } else {
                cell.center().x
            };
            ui.painter().galley([x, cell.top()].into(), galley, muted);
        }
        let area = ScrollArea::vertical().auto_shrink(false);
        area.show_rows(ui, ROW_HEIGHT, open.standings.len(), |ui, rows| {
            turn_pages(ui);
            for index in rows {
                let (_, row) = ui.allocate_space(vec2(width, ROW_HEIGHT));
                if index % 2 == 0 {
                    let stripe = row.expand2(vec2(0.0, GAP / 2.0));
                    ui.painter()
                        .rect_filled(stripe, 6.0, gui.colour(|menu| menu.button));
                }
                paint_row(
                    ui,
                    &gui,
                    &cells(row, ids.len()),
                    &open,
                    &open.standings[index],
                );
            }
        });
    });
}

/// The rank, the name, and then the figures.
fn cells(row: Rect, count: usize) -> Vec<Rect> {
    let figures = count - 2;
    let name = 1.0 - RANK_WIDTH - FIGURE_WIDTH * figures as f32;
    let shares = [RANK_WIDTH, name]
        .into_iter()
        .chain(vec![FIGURE_WIDTH; figures]);
    let cells = shares.scan(row.left(), |edge, share| {
        let left = std::mem::replace(edge, *edge + share * row.width());
        Some(Rect::from_x_y_ranges(left..=*edge, row.y_range()))
    });
    cells.collect()
}

fn paint_row(ui: &Ui, gui: &Gui, cells: &[Rect], open: &OpenTournament, standing: &Standing) {
    let (ink, muted) = (
        gui.colour(|menu| menu.text),
        gui.colour(|menu| menu.muted_text),
    );
    let figure = |cell: &Rect, text: String, font, ink| {
        ui.painter()
            .text(cell.center(), Align2::CENTER_CENTER, text, font, ink);
    };
    figure(&cells[0], standing.rank.to_string(), strong(22.0), ink);
    let name = open.label(standing.entrant);
    gui.paint_fitted_line(
        ui,
        cells[1].left_center(),
        name,
        strong(24.0),
        ink,
        cells[1].width(),
    );
    figure(
        &cells[2],
        standing.points.with_fraction(),
        strong(24.0),
        ink,
    );
    for (cell, points) in cells[3..].iter().zip(&standing.tie_breaks) {
        figure(cell, points.with_fraction(), plain(18.0), muted);
    }
}
