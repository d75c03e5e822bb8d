//! Pages to print: worksheets, the teacher's own positions, a board and the rules.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{Output, controls::home_page, screens::PAPER_SCREEN};
use crate::{
    app::{
        art::Icon,
        base::{AppSystems, ChosenGame, Navigation, Notices, Preferences, UserFolders},
        platform::DesktopRequest,
        rulebook::RulesChoice,
        widgets::{Gui, column_width, scrolled, two_columns},
    },
    learn::{Difficulty, Selection, lessons},
    paper::puzzles_per_page,
    saved_games::{self, Summary},
};

const MOST_PAGES: usize = 10;
/// The latest; a longer list would stall the page.
const MOST_STUDIES: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAPER_SCREEN), begin_form);
    let show = show_paper.run_if(in_state(PAPER_SCREEN));
    app.add_systems(Update, show.in_set(AppSystems::Screens));
}

#[derive(Resource)]
struct Form {
    selection: Selection,
    pages: i64,
    rules: RulesChoice,
    studies: Vec<Summary>,
    /// Indices into `studies`, in the order in which they were ticked.
    ticked: Vec<usize>,
}

fn begin_form(
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    game: Res<ChosenGame>,
    preferences: Res<Preferences>,
    folders: Res<UserFolders>,
) {
    let mut studies = saved_games::list_studies(&folders);
    studies.retain(|study| study.fault.is_none());
    studies.truncate(MOST_STUDIES);
    let usual = preferences.default_rules(**game);
    commands.insert_resource(Form {
        selection: Selection {
            difficulty: Some(Difficulty::Easy),
            ..Selection::any(**game)
        },
        pages: 1,
        rules: RulesChoice::list(Some(**game), &usual, &folders, &mut notices),
        studies,
        ticked: Vec::new(),
    });
}

fn show_paper(
    gui: Res<Gui>,
    mut form: ResMut<Form>,
    mut navigation: Navigation,
    mut desktop: MessageWriter<DesktopRequest>,
) {
    let page = &mut home_page(&gui, PAPER_SCREEN, &mut navigation, |ui, navigation| {
        gui.game_tabs(ui, navigation, PAPER_SCREEN);
    });
    scrolled(page, |ui| {
        two_columns(ui, |ui, column| {
            let cards: &[fn(&mut Ui, &Gui, &mut Form) -> Option<Output>] = match column {
                0 => &[worksheet_card],
                _ => &[board_card, positions_card],
            };
            for card in cards {
                gui.card(ui, |ui| {
                    desktop.write_batch(
                        card(ui, &gui, &mut form).map(|output| output.save_dialog(gui.texts)),
                    );
                });
            }
        });
    });
}

fn worksheet_card(ui: &mut Ui, gui: &Gui, form: &mut Form) -> Option<Output> {
    let selection = &mut form.selection;
    gui.heading(ui, "worksheet");
    let bands = Difficulty::ALL.map(|band| (band.key(), Some(band)));
    let options = Vec::from_iter(bands.into_iter().chain([("grade-any", None)]));
    gui.choice(ui, &mut selection.difficulty, &options);

    *selection = selection.for_paper();
    let all = Vec::from_iter(lessons(selection.game));
    let taught = selection.lessons.unwrap_or(all.len());
    let text = match all[taught - 1].title.get(gui.texts.language()) {
        _ if taught == all.len() => gui.texts.get("taught-all"),
        title => gui.texts.with(
            "taught-up-to",
            [("count", taught.into()), ("title", title.into())],
        ),
    };
    if let Some(count) = gui.stepper(ui, "taught", text, taught as i64, 1..=all.len() as i64) {
        selection.lessons = Some(count as usize);
    }

    let motifs = selection.motifs();
    selection
        .motif
        .take_if(|chosen| motifs.iter().all(|(motif, _)| motif != chosen));
    let available = selection.matching().count();
    let most = available
        .div_ceil(puzzles_per_page(*selection))
        .min(MOST_PAGES) as i64;
    form.pages = form.pages.min(most).max(1);
    let count = available.min(form.pages as usize * puzzles_per_page(*selection));
    let arguments = [("count", count.into()), ("available", available.into())];
    let text = gui.texts.with("worksheet-count", arguments);
    form.pages = gui
        .stepper(ui, "pages", text, form.pages, 1..=most)
        .unwrap_or(form.pages);
    let print = gui.button("print-worksheet").beside(Icon::Printer);
    let is_pressed = print
        .main(count > 0)
        .enabled(count > 0)
        .width(ui.available_width())
        .show(ui);
    // The kinds come last, since in a small window they fill the card.
    ui.horizontal_wrapped(|ui| {
        if gui
            .button("kind-any")
            .lit(selection.motif.is_none())
            .show(ui)
        {
            selection.motif = None;
        }
        for (motif, example) in motifs {
            let title = example.title.get(gui.texts.language());
            let button = gui.named_button(&format!("kind-{}", motif.id()), title.into());
            if button.lit(selection.motif == Some(motif)).show(ui) {
                selection.motif = Some(motif);
            }
        }
    });
    if !is_pressed {
        return None;
    }
    Some(Output::Puzzles(
        *selection,
        selection.draw(count, rand::random()).ok()?,
    ))
}

fn board_card(ui: &mut Ui, gui: &Gui, form: &mut Form) -> Option<Output> {
    gui.heading(ui, "board-and-rules");
    form.rules.show(ui, gui);
    let (width, rules) = (column_width(ui, 2), || Box::new(form.rules.rules().clone()));
    let row = ui.horizontal_top(|ui| {
        ["print-board", "print-rules"]
            .map(|key| gui.button(key).under(Icon::Printer).width(width).show(ui))
    });
    match row.inner {
        [true, _] => Some(Output::CutOut(rules())),
        [_, true] => Some(Output::Rules(rules())),
        _ => None,
    }
}

fn positions_card(ui: &mut Ui, gui: &Gui, form: &mut Form) -> Option<Output> {
    gui.heading(ui, "own-positions");
    gui.note(ui, gui.texts.get("own-positions-how"));
    if form.studies.is_empty() {
        return None;
    }
    let text = gui
        .texts
        .with("print-positions", [("count", form.ticked.len().into())]);
    let print = gui
        .named_button("print-positions", text)
        .beside(Icon::Printer);
    let is_pressed = print
        .width(ui.available_width())
        .enabled(!form.ticked.is_empty())
        .show(ui);
    for (index, study) in form.studies.iter().enumerate() {
        let name = gui
            .texts
            .study_name(study.study_name.as_deref().unwrap_or_default());
        let text = format!("{name} · {}", gui.texts.rules_name(&study.rules_name));
        let mut is_ticked = form.ticked.contains(&index);
        if gui.named_switch(ui, &format!("position-{}", index + 1), text, &mut is_ticked) {
            form.ticked.retain(|&other| other != index);
            form.ticked.extend(is_ticked.then_some(index));
        }
    }
    let files = form
        .ticked
        .iter()
        .map(|&index| form.studies[index].path.clone());
    is_pressed.then(|| Output::Positions(files.collect()))
}
