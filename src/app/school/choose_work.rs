//! Picks the lessons, the puzzles and the animals that a class is to do next.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use rand::seq::IteratorRandom;

use super::{
    School,
    screens::{CHOOSE_WORK_SCREEN, WORK_SCREEN},
};
use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Navigation, Players},
        widgets::{Gui, Symbol, column_width, scrolled, two_columns},
    },
    engine::Level,
    learn::{Difficulty, Exercise, Kind, Selection, exercises, lessons, puzzles},
    players::{Assignment, learning_path::Step},
    rules::GameKind,
    school::classes::{Class, ClassId, hand_out},
    text::Texts,
};

const MOST_ASSIGNMENTS: usize = 30;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        choose_work
            .run_if(in_state(CHOOSE_WORK_SCREEN))
            .in_set(AppSystems::Screens),
    );
}

/// Set by whoever opens `CHOOSE_WORK_SCREEN`.
#[derive(Resource)]
pub struct WorkDraft {
    /// The class, and the work that it had when the draft was begun.
    origin: (ClassId, Vec<Assignment>),
    work: Vec<Assignment>,
    /// What has been typed as a puzzle's number.
    number: String,
    /// No puzzle of the grade that was pressed suits the lessons.
    has_found_none: bool,
}

impl WorkDraft {
    pub fn of(class: &Class) -> Self {
        Self {
            origin: (class.id, class.work.clone()),
            work: class.work.clone(),
            number: String::new(),
            has_found_none: false,
        }
    }

    /// Whether to go on with this draft, which was left without being set.
    pub fn is_for(&self, class: &Class) -> bool {
        self.origin.0 == class.id && self.origin.1 == class.work
    }

    fn has_room(&self) -> bool {
        self.work.len() < MOST_ASSIGNMENTS
    }

    fn has(&self, exercise: &Exercise) -> bool {
        self.work.contains(&assignment_of(exercise))
    }

    /// Lessons come first, in their order, then puzzles from the easiest, and then games.
    fn toggle(&mut self, assignment: Assignment) {
        self.has_found_none = false;
        if self.work.contains(&assignment) {
            self.work.retain(|other| *other != assignment);
        } else if self.has_room() {
            self.work.push(assignment);
        }
        self.work
            .sort_by_cached_key(|assignment| match assignment.step() {
                Some((_, Step::Exercise(exercise))) => {
                    let place = exercises().iter().position(|other| other.id == exercise.id);
                    (None, exercise.puzzle().map(|puzzle| puzzle.grade), place)
                }
                Some((_, Step::Game(challenge))) => (challenge.level(), None, None),
                None => default(),
            });
    }
}

fn assignment_of(exercise: &Exercise) -> Assignment {
    Assignment::Exercise(exercise.id.clone())
}

pub fn title(assignment: &Assignment, texts: &Texts) -> String {
    match (assignment, assignment.step()) {
        (Assignment::Animal(_, level), _) => {
            texts.with("work-game", [("name", texts.level(*level).into())])
        }
        (_, Some((_, Step::Exercise(one)))) if one.kind == Kind::Lesson => {
            one.title.get(texts.language()).into()
        }
        (_, Some((_, Step::Exercise(one)))) => {
            texts.with("puzzle-number", [("number", one.number().into())])
        }
        (Assignment::Exercise(id), _) => id.clone(),
    }
}

fn choose_work(
    gui: Res<Gui>,
    mut draft: ResMut<WorkDraft>,
    mut school: ResMut<School>,
    mut players: ResMut<Players>,
    mut navigation: Navigation,
) {
    let Some(class) = school.chosen_class().cloned() else {
        return navigation.go(WORK_SCREEN);
    };
    let (kind, mut is_set) = (navigation.chosen_game(), false);
    let page = &mut gui.page("choose-work", &mut navigation, |ui, navigation| {
        let text = gui
            .texts
            .with("set-work", [("count", draft.work.len().into())]);
        is_set = gui
            .named_button("set-work", text)
            .beside(Icon::Check)
            .main(true)
            .show(ui);
        gui.game_tabs(ui, navigation, CHOOSE_WORK_SCREEN);
    });
    scrolled(page, |ui| {
        two_columns(ui, |ui, column| {
            if column == 0 {
                gui.card(ui, |ui| lessons_card(ui, &gui, &mut draft, kind));
                gui.card(ui, |ui| animals_card(ui, &gui, &mut draft, kind));
            } else {
                gui.card(ui, |ui| puzzles_card(ui, &gui, &mut draft, kind));
                gui.card(ui, |ui| chosen_card(ui, &gui, &mut draft));
            }
        });
    });
    if is_set {
        let work = draft.work.clone();
        hand_out(&work, &class.pupils, &mut players);
        school.change_class(class.id, move |class| class.set_work(work.clone()));
        navigation.go(WORK_SCREEN);
    }
}

fn lessons_card(ui: &mut Ui, gui: &Gui, draft: &mut WorkDraft, kind: GameKind) {
    gui.heading(ui, "lessons");
    ui.horizontal_wrapped(|ui| {
        for (number, lesson) in (1..).zip(lessons(kind)) {
            let button = gui.named_button(
                &format!("lesson-{number}"),
                lesson.title.get(gui.texts.language()).into(),
            );
            if button.lit(draft.has(lesson)).show(ui) {
                draft.toggle(assignment_of(lesson));
                gui.ignore_double_click();
            }
        }
    });
}

fn animals_card(ui: &mut Ui, gui: &Gui, draft: &mut WorkDraft, kind: GameKind) {
    gui.heading(ui, "work-animal");
    let width = column_width(ui, 4);
    ui.horizontal_wrapped(|ui| {
        for level in Level::ALL {
            let assignment = Assignment::Animal(kind, level);
            let button = gui.named_button(
                &format!("animal-{}", level.number()),
                gui.texts.level(level),
            );
            if button
                .under(Symbol::Portrait(level))
                .width(width)
                .lit(draft.work.contains(&assignment))
                .show(ui)
            {
                draft.toggle(assignment);
                gui.ignore_double_click();
            }
        }
    });
}

fn puzzles_card(ui: &mut Ui, gui: &Gui, draft: &mut WorkDraft, kind: GameKind) {
    gui.heading(ui, "puzzles");
    gui.note(ui, gui.texts.get("work-puzzles-how"));
    let taught = (1..)
        .zip(lessons(kind))
        .filter(|(_, lesson)| draft.has(lesson))
        .last()
        .map(|(count, _)| count);
    let width = column_width(ui, Difficulty::ALL.len());
    ui.horizontal(|ui| {
        for band in Difficulty::ALL {
            if gui
                .button(band.key())
                .beside(Icon::Plus)
                .width(width)
                .enabled(draft.has_room())
                .show(ui)
            {
                let selection = Selection {
                    difficulty: Some(band),
                    lessons: taught,
                    ..Selection::any(kind)
                };
                let unchosen = selection
                    .for_paper()
                    .matching()
                    .filter(|puzzle| !draft.has(puzzle));
                match unchosen.choose(&mut rand::rng()) {
                    Some(puzzle) => draft.toggle(assignment_of(puzzle)),
                    None => draft.has_found_none = true,
                }
            }
        }
    });
    ui.columns(2, |columns| {
        gui.field(
            &mut columns[0],
            "puzzle-number",
            &mut draft.number,
            gui.texts.get("work-puzzle-number"),
        );
        let typed = puzzles(kind)
            .map(|(puzzle, _)| puzzle)
            .find(|puzzle| puzzle.number() == draft.number.trim() && !draft.has(puzzle));
        let add = gui
            .button("add-puzzle")
            .beside(Icon::Plus)
            .width(columns[1].available_width());
        if add
            .enabled(typed.is_some() && draft.has_room())
            .show(&mut columns[1])
            && let Some(puzzle) = typed
        {
            draft.toggle(assignment_of(puzzle));
            draft.number.clear();
        }
    });
    if draft.has_found_none {
        ui.colored_label(
            gui.colour(|menu| menu.warning),
            gui.texts.get("work-no-puzzle"),
        );
    }
}

fn chosen_card(ui: &mut Ui, gui: &Gui, draft: &mut WorkDraft) {
    gui.heading(ui, "work-chosen");
    gui.note(
        ui,
        gui.texts
            .with("work-chosen-how", [("most", MOST_ASSIGNMENTS.into())]),
    );
    ui.horizontal_wrapped(|ui| {
        for (number, assignment) in (1..).zip(draft.work.clone()) {
            if gui
                .named_button(&format!("remove-{number}"), title(&assignment, gui.texts))
                .beside(Icon::Cross)
                .show(ui)
            {
                draft.toggle(assignment);
                gui.ignore_double_click();
            }
        }
        if draft.work.len() > 1 && gui.button("clear-work").beside(Icon::Trash).show(ui) {
            draft.work.clear();
        }
    });
}
