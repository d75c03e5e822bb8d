//! Adds somebody to a tournament that has begun: one of the players, or just a name.

use bevy::prelude::*;

use crate::{
    app::{
        base::{AppSystems, Dialog, Navigation, Players, shown_name},
        school::{Director, School},
        widgets::{Gui, Symbol},
    },
    files::{
        profiles::{Name, ProfileId},
        search_key,
        tournaments::Competitor,
    },
};

const MOST_OFFERED: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let show = ask_for_latecomer.run_if(in_state(Dialog::Latecomer));
    app.add_systems(Update, show.in_set(AppSystems::Dialogs));
}

fn ask_for_latecomer(
    gui: Res<Gui>,
    dialog: Res<State<Dialog>>,
    players: Res<Players>,
    school: Res<School>,
    mut typed: Local<String>,
    mut director: Director,
    mut navigation: Navigation,
) {
    if dialog.is_changed() {
        typed.clear();
    }
    let (entered, query) = (director.tournament.players(), search_key(typed.trim()));
    let is_new = |id: &ProfileId| entered.iter().all(|one| one.profile != Some(*id));
    let others = players.sorted().into_iter().filter(is_new);
    let matching = others
        .filter_map(|id| Some((id, players.get(id)?)))
        .filter(|(_, profile)| search_key(&profile.name).contains(&query));
    let mut latecomer = None;
    let (cancel, save) = gui.dialog("latecomer", |ui| {
        gui.heading(ui, "add-latecomer");
        gui.field(
            ui,
            "latecomer-name",
            &mut typed,
            gui.texts.get("column-name"),
        );
        for (index, (id, profile)) in matching.take(MOST_OFFERED).enumerate() {
            let mut text = gui.texts.profile(profile);
            if let Some(class) = school.classes.of_pupil(id) {
                text += &format!(" · {}", shown_name(class.name.as_str()));
            }
            let button = gui.named_button(&format!("player-{}", index + 1), text);
            if button
                .beside(Symbol::from(profile))
                .width(ui.available_width())
                .show(ui)
            {
                latecomer = Some(Competitor::of_player(id, &players));
            }
        }
        gui.cancel_or_save(ui, Name::new(&typed).is_ok())
    });
    if save {
        latecomer = Name::new(&typed).ok().map(Competitor::from);
    }
    if cancel || latecomer.is_some() {
        navigation.close_dialog();
    }
    if let Some(latecomer) = latecomer {
        director.change(|tournament| tournament.add_latecomer(latecomer));
    }
}
