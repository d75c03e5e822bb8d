//! Who comes and goes, and how long the tournament lasts.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::roll_call::roll_call;
use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Navigation},
        school::{
            Director,
            screens::{
                END_TOURNAMENT_DIALOG, ENTRANTS_SCREEN, LATECOMER_DIALOG, PAIR_AGAIN_DIALOG,
                PODIUM_SCREEN,
            },
        },
        widgets::{Answer, Gui, TOUCH_SIZE},
    },
    school::pairing::{Crosstable, System},
};

const COUNTER_WIDTH: f32 = 210.0;

pub(super) fn plugin(app: &mut App) {
    let show = show_entrants.run_if(in_state(ENTRANTS_SCREEN));
    app.add_systems(Update, show.in_set(AppSystems::Screens));
    let questions = (
        ask_to_end.run_if(in_state(END_TOURNAMENT_DIALOG)),
        ask_to_pair_again.run_if(in_state(PAIR_AGAIN_DIALOG)),
    );
    app.add_systems(Update, questions.in_set(AppSystems::Dialogs));
}

fn show_entrants(gui: Res<Gui>, mut director: Director, mut navigation: Navigation) {
    let page = &mut gui.page("entrants", &mut navigation, |ui, navigation| {
        if gui.button("add-latecomer").beside(Icon::Plus).show(ui) {
            navigation.open_dialog(LATECOMER_DIALOG);
        }
    });
    page.horizontal_top(|ui| {
        let table = &director.tournament.table;
        let (is_ended, can_end) = (
            table.is_ended_early(),
            !table.is_over() && !table.begun_rounds().is_empty(),
        );
        let (is_swiss, range) = (table.system() == System::Swiss, table.possible_rounds());
        let mut rounds = table.total_rounds() as i64;
        if is_ended {
            if gui.button("reopen-tournament").beside(Icon::Play).show(ui) {
                director.set(move |tournament| tournament.table.reopen());
            }
            return;
        }
        if is_swiss {
            ui.allocate_ui(vec2(COUNTER_WIDTH, TOUCH_SIZE), |ui| {
                let range = *range.start() as i64..=*range.end() as i64;
                if gui.counter(ui, "rounds", &mut rounds, range) {
                    director
                        .change(move |tournament| tournament.table.plan_rounds(rounds as usize));
                }
            });
        }
        if gui
            .button("end-tournament")
            .beside(Icon::Flag)
            .enabled(can_end)
            .show(ui)
        {
            navigation.open_dialog(END_TOURNAMENT_DIALOG);
        }
    });
    gui.note(
        page,
        gui.texts
            .get(if director.tournament.table.system() == System::Knockout {
                "entrants-how-knockout"
            } else {
                "entrants-how"
            }),
    );
    roll_call(page, &gui, &mut director);
}

fn ask_to_end(gui: Res<Gui>, mut director: Director, mut navigation: Navigation) {
    let question = gui.texts.get("ask-end-tournament");
    if gui.question("end-tournament", question, Answer::No, &mut navigation)
        && director.change(move |tournament| tournament.table.end_early())
    {
        navigation.go(PODIUM_SCREEN);
    }
}

fn ask_to_pair_again(gui: Res<Gui>, mut director: Director, mut navigation: Navigation) {
    let question = gui.texts.get("ask-pair-again");
    if gui.question("pair-again", question, Answer::No, &mut navigation) {
        director.change_round(Crosstable::pair_again);
    }
}
