//! Makes a knockout of the open tournament's best.

use bevy::prelude::*;
use bevy_egui::egui::RichText;

use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Navigation, shown_name},
        school::{
            OpenTournament, ShowTournament, Tournaments, controls::tie_length_choice,
            screens::FINAL_SCREEN,
        },
        widgets::{Gui, scrolled, two_columns},
    },
    school::{
        pairing::{Crosstable, System},
        tournaments::{Competitor, Tournament},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(FINAL_SCREEN), begin_form);
    app.add_systems(
        Update,
        show_form
            .run_if(in_state(FINAL_SCREEN))
            .in_set(AppSystems::Screens),
    );
}

#[derive(Resource)]
struct Form {
    seeds: Vec<Competitor>,
    count: i64,
    tie_length: usize,
    /// It takes the standings, which are too slow to work out in every frame.
    warning: Option<String>,
}

fn begin_form(mut commands: Commands, open: Res<OpenTournament>, gui: Res<Gui>) {
    let seeds = open.seeds();
    let count = if seeds.len() < 8 { 2 } else { 4 };
    commands.insert_resource(Form {
        seeds,
        count,
        tie_length: 1,
        warning: open.level_with_finalists(count as usize, gui.texts),
    });
}

fn show_form(
    gui: Res<Gui>,
    open: Res<OpenTournament>,
    mut form: ResMut<Form>,
    mut shelf: ResMut<Tournaments>,
    mut navigation: Navigation,
    mut shown: MessageWriter<ShowTournament>,
) {
    let Form {
        seeds,
        count,
        tie_length,
        warning,
    } = &mut *form;
    let entered = &seeds[..seeds.len().min(*count as usize)];
    let table = Crosstable::new(System::Knockout, entered.len(), None, rand::random())
        .and_then(|table| table.with_tie_length(*tie_length));
    let mut is_started = false;
    let page = &mut gui.page("play-final", &mut navigation, |ui, _| {
        is_started = gui
            .button("start")
            .beside(Icon::Play)
            .main(table.is_ok())
            .enabled(table.is_ok())
            .show(ui);
    });
    scrolled(page, |ui| {
        two_columns(ui, |ui, column| {
            gui.card(ui, |ui| {
                if column == 0 {
                    if gui.counter(ui, "finalists", count, 2..=seeds.len() as i64) {
                        *warning = open.level_with_finalists(*count as usize, gui.texts);
                    }
                    return tie_length_choice(ui, &gui, tie_length);
                }
                gui.heading(ui, "entrants");
                if !open.table.is_over() {
                    gui.note(ui, gui.texts.get("final-too-early"));
                }
                for (number, seed) in (1..).zip(entered) {
                    ui.label(format!("{number}. {}", shown_name(&seed.label())));
                }
                if let Some(warning) = warning.as_deref() {
                    ui.label(RichText::new(warning).color(gui.colour(|menu| menu.warning)));
                }
            });
        });
    });
    if let (true, Ok(table)) = (is_started, table) {
        let mut tournament = Tournament::new(
            open.name_of_final(gui.texts),
            &open.rules(),
            entered.into(),
            table,
        );
        tournament.countdown.set_minutes(open.countdown.minutes());
        shown.write(ShowTournament(shelf.add(tournament)));
    }
}
