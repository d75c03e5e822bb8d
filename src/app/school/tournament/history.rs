//! Every change to the tournament, the latest first, to be undone one at a time.

use bevy::prelude::*;
use bevy_egui::egui::{ScrollArea, vec2};

use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Navigation},
        school::{Director, screens::HISTORY_SCREEN},
        widgets::{Gui, plain, strong, turn_pages},
    },
    school::pairing::Refusal,
};

const ROW_HEIGHT: f32 = 26.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_history
            .run_if(in_state(HISTORY_SCREEN))
            .in_set(AppSystems::Screens),
    );
}

fn show_history(gui: Res<Gui>, mut director: Director, mut navigation: Navigation) {
    let open = &director.tournament;
    let (changes, mut undoes) = (open.table.changes(), false);
    let page = &mut gui.page("history", &mut navigation, |ui, _| {
        undoes = gui
            .button("undo-change")
            .beside(Icon::Undo)
            .enabled(!changes.is_empty())
            .show(ui);
    });
    gui.card(page, |ui| {
        gui.note(
            ui,
            gui.texts.get(if changes.is_empty() {
                "history-empty"
            } else {
                "history-how"
            }),
        );
        ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            ROW_HEIGHT,
            changes.len(),
            |ui, rows| {
                turn_pages(ui);
                for index in rows {
                    let (_, row) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
                    let text = gui
                        .texts
                        .change(changes[changes.len() - 1 - index], &open.labels);
                    gui.describe(ui, row, || text.clone());
                    let font = if index == 0 {
                        strong(19.0)
                    } else {
                        plain(17.0)
                    };
                    gui.paint_fitted_line(
                        ui,
                        row.left_center(),
                        &text,
                        font,
                        gui.colour(|menu| menu.text),
                        row.width(),
                    );
                }
            },
        );
    });
    if let Some(last) = changes
        .last()
        .filter(|_| undoes)
        .map(|&change| change.clone())
    {
        // Another program may have made a later change by the time that this one is saved.
        director.change(move |tournament| match tournament.table.changes().last() {
            Some(&change) if *change == last => tournament.undo().map(drop),
            _ => Err(Refusal::OtherTournament),
        });
        gui.ignore_double_click();
    }
}
