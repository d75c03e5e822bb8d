//! Adds somebody to a tournament that has begun: one of the players, or just a name.

use bevy::prelude::*;

use crate::{
    app::{
        base::{AppSystems, Dialog, Navigation, Players, shown_name},
        school::{Director, School, screens::LATECOMER_DIALOG},
        widgets::{Gui, Symbol},
    },
    players::{Name, Profile},
    record::ProfileId,
    school::tournaments::Competitor,
    text::{Texts, search_key},
};

const MOST_OFFERED: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let show = ask_for_latecomer.run_if(in_state(LATECOMER_DIALOG));
    app.add_systems(Update, show.in_set(AppSystems::Dialogs));
}

fn ask_for_latecomer(
    gui: Res<Gui>,
    dialog: Res<State<Dialog>>,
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
    let mut matching = candidates(&director.players, &school, gui.texts);
    matching.retain(|(id, profile, _)| is_new(id) && search_key(&profile.name).contains(&query));
    let (mut latecomer, more) = (None, matching.len().saturating_sub(MOST_OFFERED));
    let (cancel, save) = gui.dialog("latecomer", |ui| {
        gui.heading(ui, "add-latecomer");
        gui.field(
            ui,
            "latecomer-name",
            &mut typed,
            gui.texts.get("column-name"),
        );
        for (index, (id, profile, text)) in matching.into_iter().take(MOST_OFFERED).enumerate() {
            let button = gui.named_button(&format!("player-{}", index + 1), text);
            if button
                .beside(Symbol::from(profile))
                .width(ui.available_width())
                .show(ui)
            {
                latecomer = Some(Competitor::of_player(id, &director.players));
            }
        }
        if more > 0 {
            gui.note(
                ui,
                gui.texts.with("latecomers-more", [("count", more.into())]),
            );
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
        let class = latecomer
            .profile
            .and_then(|id| Some(school.classes.of_pupil(id)?.name.clone()));
        director
            .change(move |tournament| tournament.add_latecomer(latecomer.clone(), class.as_ref()));
    }
}

/// Every player, in order. A pupil is named as in their class's table, and with the class.
fn candidates<'a>(
    players: &'a Players,
    school: &School,
    texts: &Texts,
) -> Vec<(ProfileId, &'a Profile, String)> {
    let ids = players.sorted().into_iter();
    let others = ids.filter(|&id| school.classes.of_pupil(id).is_none());
    let mut all = Vec::from_iter(others.filter_map(|id| {
        let profile = players.get(id)?;
        Some((id, profile, texts.profile(profile)))
    }));
    for class in &school.classes.classes {
        for (id, profile, label) in class.labelled_pupils(players) {
            let [pupil, class] = [label.as_str(), class.name.as_str()].map(shown_name);
            all.push((id, profile, format!("{pupil} · {class}")));
        }
    }
    all.sort_by_cached_key(|(_, profile, _)| search_key(&profile.name));
    all
}
