//! The work that is set for a class: who has done what, when, and with how much help.

use bevy::prelude::*;

use super::{
    School,
    choose_work::{WorkDraft, title},
    grid::Grid,
    screens::{CHOOSE_WORK_SCREEN, CLASSES_SCREEN, WORK_SCREEN},
};
use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Navigation, Players, shown_name},
        widgets::Gui,
    },
    players::{Effort, GameResult},
    text::Texts,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_work
            .run_if(in_state(WORK_SCREEN))
            .in_set(AppSystems::Screens),
    );
}

fn show_work(
    gui: Res<Gui>,
    school: Res<School>,
    players: Res<Players>,
    draft: Option<Res<WorkDraft>>,
    mut commands: Commands,
    mut navigation: Navigation,
) {
    let Some(class) = school.chosen_class() else {
        return navigation.go(CLASSES_SCREEN);
    };
    let heading = gui.texts.with(
        "work-of",
        [("class", shown_name(class.name.as_str()).into())],
    );
    let page = &mut gui.titled_page("work", &heading, &mut navigation, |ui, navigation| {
        if gui
            .button("choose-work")
            .beside(Icon::Edit)
            .main(class.work.is_empty())
            .show(ui)
        {
            if !draft.as_ref().is_some_and(|draft| draft.is_for(class)) {
                commands.insert_resource(WorkDraft::of(class));
            }
            navigation.go(CHOOSE_WORK_SCREEN);
        }
    });
    gui.card(page, |ui| {
        if class.work.is_empty() {
            ui.label(gui.texts.get("no-work"));
            return;
        }
        let pupils = class.labelled_pupils(&players);
        let titles = class
            .work
            .iter()
            .map(|assignment| title(assignment, gui.texts));
        let grid = Grid {
            headings: [gui.texts.get("column-name")]
                .into_iter()
                .chain(titles)
                .collect(),
            rows: pupils.len(),
            widths: [220.0, 112.0],
            text_size: 16.0,
        };
        grid.show(ui, &gui, |row, column| {
            let (_, profile, label) = &pupils[row];
            let effort = |index: usize| {
                profile
                    .progress()
                    .work()
                    .iter()
                    .find(|effort| effort.assignment == class.work[index])
            };
            let Some(index) = column.checked_sub(1) else {
                let done = (0..class.work.len())
                    .filter_map(|index| effort(index)?.done_at)
                    .count();
                return [
                    label.clone(),
                    gui.texts.with(
                        "work-done",
                        [("done", done.into()), ("total", class.work.len().into())],
                    ),
                ];
            };
            effort(index).map_or_else(
                || [String::new(), gui.texts.get("work-other-class")],
                |effort| describe(effort, gui.texts),
            )
        });
    });
}

fn describe(effort: &Effort, texts: &Texts) -> [String; 2] {
    let day = effort
        .done_at
        .map(|at| at.format(&texts.get("day-format")).to_string());
    let counted =
        |key, count: usize| (count > 0).then(|| texts.with(key, [("count", count.into())]));
    let result = effort.result.map(|result| match result {
        GameResult::Win => texts.get("work-won"),
        GameResult::Draw => texts.get("work-drawn"),
        GameResult::Loss => texts.get("work-lost"),
    });
    let help = match effort.hints {
        1.. if result.is_some() => Some(texts.get("work-helped")),
        0 if day.is_some() && effort.wrong_moves == 0 => Some(texts.get("work-alone")),
        hints => counted("work-hints", hints),
    };
    let details = [result, help, counted("work-wrong", effort.wrong_moves)];
    [
        day.unwrap_or_else(|| "–".into()),
        Vec::from_iter(details.into_iter().flatten()).join(", "),
    ]
}
