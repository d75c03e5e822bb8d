//! The standings, with every round and why each is above the next. A knockout's are its bracket.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use super::bracket::show_bracket;
use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Navigation, shown_name},
        platform::DesktopRequest,
        school::{
            OpenTournament, Output,
            controls::export_buttons,
            grid::Grid,
            screens::{FINAL_SCREEN, STANDINGS_SCREEN},
        },
        widgets::{Gui, strong},
    },
    players::short_name,
    text::Texts,
};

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
    let (title, bracket) = (gui.texts.standings_title(&open.table), open.table.bracket());
    let page = &mut gui.titled_page("standings", &title, &mut navigation, |_, _| {});
    page.horizontal_wrapped(|ui| {
        let print = gui.button("print").beside(Icon::Printer).show(ui);
        let print = print.then(|| Output::Standings(open.copy()).save_dialog(gui.texts));
        let export = export_buttons(ui, &gui, "standings", || {
            open.standings_sheet(|id| gui.texts.get(&format!("column-{id}")))
        });
        desktop.write_batch(print.or(export).filter(|_| navigation.passes_lock()));
        if bracket.is_none()
            && !open.table.begun_rounds().is_empty()
            && gui.button("play-final").beside(Icon::Bracket).show(ui)
        {
            navigation.go(FINAL_SCREEN);
        }
    });
    gui.card(page, |ui| match &bracket {
        Some(bracket) => show_bracket(ui, &gui, &open, bracket),
        None => show_table(ui, &gui, &open),
    });
}

/// `None` unless classes play against each other.
pub fn teams_line(open: &OpenTournament, texts: &Texts) -> Option<String> {
    let teams = open.teams.iter().map(|team| {
        let (name, points) = (shown_name(team.name.as_str()), team.points.with_fraction());
        texts.with(
            "team-points",
            [
                ("rank", team.rank.into()),
                ("name", name.into()),
                ("points", points.into()),
            ],
        )
    });
    open.has_teams()
        .then(|| Vec::from_iter(teams).join("     "))
}

fn show_table(ui: &mut Ui, gui: &Gui, open: &OpenTournament) {
    let texts = gui.texts;
    if let Some(line) = teams_line(open, texts) {
        ui.label(RichText::new(line).font(strong(22.0)));
    }
    let rounds = (1..=open.table.begun_rounds().len())
        .map(|number| texts.with("column-round", [("number", number.into())]));
    let grid = Grid {
        headings: [texts.get("column-name"), texts.get("column-points")]
            .into_iter()
            .chain(rounds)
            .collect(),
        rows: open.standings.len(),
        widths: [340.0, 66.0],
        text_size: 21.0,
    };
    let short = |entrant| short_name(open.label(entrant));
    grid.show(ui, gui, |row, column| {
        let standing = &open.standings[row];
        match column {
            0 => {
                let team = open
                    .team_of(standing.entrant)
                    .map(|team| format!(" · {}", team.as_str()));
                let lead = standing
                    .lead
                    .map(|lead| texts.lead(lead, &short(open.standings[row + 1].entrant)));
                [
                    format!(
                        "{}. {}{}",
                        standing.rank,
                        open.label(standing.entrant),
                        team.unwrap_or_default()
                    ),
                    lead.unwrap_or_default(),
                ]
            }
            1 => [standing.points.with_fraction(), String::new()],
            _ => texts.turnout(standing.rounds[column - 2], open.table.system(), short),
        }
    });
}
