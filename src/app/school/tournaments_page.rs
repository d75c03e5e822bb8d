//! The list of tournaments.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    ShowTournament, Tournaments,
    controls::{home_page, list_tile},
    screens::{NEW_TOURNAMENT_SCREEN, REMOVE_TOURNAMENT_DIALOG, TOURNAMENTS_SCREEN},
};
use crate::{
    app::{
        art::{Icon, Side},
        base::{AppSystems, HomeReturned, Navigation, Notices, shown_name},
        platform::DesktopRequest,
        widgets::{Answer, GAP, Gui, Symbol, TOUCH_SIZE, scrolled},
    },
    school::tournaments::{Shelf, Shelved},
    storage::file_name,
    text::Texts,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Listing>()
        .add_systems(OnEnter(TOURNAMENTS_SCREEN), list_tournaments);
    app.add_systems(
        Update,
        list_tournaments
            .run_if(on_message::<HomeReturned>.and_then(in_state(TOURNAMENTS_SCREEN)))
            .in_set(AppSystems::Listen),
    );
    let show = show_tournaments.run_if(in_state(TOURNAMENTS_SCREEN));
    let ask = ask_to_remove.run_if(in_state(REMOVE_TOURNAMENT_DIALOG));
    app.add_systems(
        Update,
        (
            show.in_set(AppSystems::Screens),
            ask.in_set(AppSystems::Dialogs),
        ),
    );
}

#[derive(Resource, Default)]
struct Listing {
    entries: Vec<Entry>,
    /// The index of the one that `REMOVE_TOURNAMENT_DIALOG` is about.
    to_remove: usize,
}

struct Entry {
    path: PathBuf,
    symbol: Symbol,
    heading: String,
    details: String,
}

impl Entry {
    fn new(Shelved { path, tournament }: Shelved, shelf: &Shelf, texts: &Texts) -> Self {
        let Ok(tournament) = tournament else {
            return Self {
                symbol: Icon::Warning.into(),
                heading: file_name(&path),
                details: texts.get(if shelf.has_changes_for(&path) {
                    "tournament-waiting"
                } else {
                    "damaged"
                }),
                path,
            };
        };
        let table = &tournament.table;
        let token = Symbol::Token(tournament.rules().kind(), Side::First);
        let (symbol, state) = match table.present_round() {
            _ if table.is_over() => (Icon::Trophy.into(), texts.get("tournament-over")),
            Ok(round) => (token, texts.round_of(round, table)),
            Err(_) => (token, texts.get("tournament-not-begun")),
        };
        let date = tournament.date.format(&texts.get("day-format")).to_string();
        Self {
            path,
            symbol,
            heading: shown_name(tournament.name.as_str()),
            details: [state, texts.tournament_summary(&tournament), date].join(" · "),
        }
    }
}

fn list_tournaments(
    mut listing: ResMut<Listing>,
    gui: Res<Gui>,
    mut shelf: ResMut<Tournaments>,
    mut notices: ResMut<Notices>,
) {
    if let Err(fault) = shelf.reload() {
        notices.warn("notice-file", fault);
    }
    let found = shelf.list();
    let ids = Vec::from_iter(
        found
            .iter()
            .filter_map(|one| Some(one.tournament.as_ref().ok()?.id)),
    );
    let entries = found.into_iter().map(|one| {
        // A copy differs from its original in nothing but its file.
        let has_copy = one
            .tournament
            .as_ref()
            .is_ok_and(|one| ids.iter().filter(|&&id| id == one.id).count() > 1);
        let mut entry = Entry::new(one, &shelf, gui.texts);
        if has_copy {
            let file = if shelf.is_own(&entry.path) {
                entry.path.file_name().unwrap_or_default()
            } else {
                entry.path.as_os_str()
            };
            entry.heading += &format!(" · {}", file.display());
        }
        entry
    });
    listing.entries = entries.collect();
}

fn show_tournaments(
    gui: Res<Gui>,
    mut listing: ResMut<Listing>,
    mut navigation: Navigation,
    mut shown: MessageWriter<ShowTournament>,
    mut desktop: MessageWriter<DesktopRequest>,
) {
    let Listing { entries, to_remove } = &mut *listing;
    let page = &mut home_page(
        &gui,
        TOURNAMENTS_SCREEN,
        &mut navigation,
        |ui, navigation| {
            let new = gui.button("new-tournament").beside(Icon::Plus);
            if new.main(entries.is_empty()).show(ui) {
                navigation.go(NEW_TOURNAMENT_SCREEN);
            }
            if gui
                .button("open-tournament")
                .icon_only(Icon::Import)
                .show(ui)
            {
                desktop.write(DesktopRequest::open_file(None));
            }
        },
    );
    scrolled(page, |ui| {
        if entries.is_empty() {
            gui.card(ui, |ui| _ = ui.label(gui.texts.get("no-tournaments")));
        }
        for (index, entry) in entries.iter().enumerate() {
            ui.horizontal(|ui| {
                let (number, width) = (index + 1, ui.available_width() - TOUCH_SIZE - GAP);
                let lines = [&*entry.heading, &entry.details];
                if list_tile(
                    ui,
                    &gui,
                    &format!("open-{number}"),
                    width,
                    entry.symbol,
                    lines,
                ) {
                    shown.write(ShowTournament(entry.path.clone()));
                }
                let delete = gui.named_button(&format!("delete-{number}"), gui.texts.get("delete"));
                if delete.icon_only(Icon::Trash).about(&entry.heading).show(ui) {
                    *to_remove = index;
                    navigation.open_dialog(REMOVE_TOURNAMENT_DIALOG);
                }
            });
        }
    });
}

fn ask_to_remove(
    gui: Res<Gui>,
    listing: Res<Listing>,
    mut shelf: ResMut<Tournaments>,
    mut notices: ResMut<Notices>,
    mut navigation: Navigation,
) {
    let Some(entry) = listing.entries.get(listing.to_remove) else {
        return navigation.close_dialog();
    };
    let key = if shelf.is_own(&entry.path) {
        "ask-delete"
    } else if shelf.has_changes_for(&entry.path) {
        "ask-drop-changes"
    } else {
        "ask-unlist"
    };
    let (question, note) = (gui.texts.get(key), Some(entry.heading.clone()));
    if gui.question_with_note(
        "remove-tournament",
        question,
        note,
        Answer::No,
        &mut navigation,
    ) {
        notices.report("notice-file", shelf.remove(&entry.path));
        navigation.go(TOURNAMENTS_SCREEN);
    }
}
