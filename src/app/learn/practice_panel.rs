//! The panel during a lesson or a puzzle.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, RichText, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{
    read_aloud::{ReadAloud, is_first_lesson},
    series::{Order, Series},
};
use crate::app::board::Words;
use crate::{
    app::{
        art::Icon,
        base::{Awaited, Delayed, Players, Preferences},
        table::{Coach, CurrentGame, Practice, Request},
        table_screen::{TableLayout, move_list},
        widgets::{CORNER, GAP, Gui, Symbol, TOUCH_SIZE, centred, plain, strong, title},
    },
    engine::puzzle::{Goal, GradedPuzzle},
    learn::{Kind, Run, Translated, exercises},
    players::{Cost, Event, PuzzleRecord, Stumble},
    rules::GameKind,
    text::Texts,
};

/// The first of these that fits is used.
const INSTRUCTION_SIZES: [f32; 4] = [24.0, 20.0, 17.0, 14.0];
const INSTRUCTION_MARGIN: f32 = 12.0;
const MISS_SIDE: f32 = 26.0;

pub fn show_practice_panel(
    gui: Res<Gui>,
    mut layout: ResMut<TableLayout>,
    game: CurrentGame,
    series: Res<Series>,
    coach: Res<Coach>,

    mut players: ResMut<Players>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
    awaited: Res<Awaited>,
    mut prompt: Local<Delayed<&'static Translated>>,
    mut requests: MessageWriter<Request>,
    mut read_aloud: ReadAloud,
    words: Words,
) {
    let Some(practice) = game.practice() else {
        return;
    };
    let ui = &mut gui.ui_in(layout.panel, "practice-panel");
    if !preferences.settings.reduced_motion
        && let Some(finished) = practice.finished
    {
        gui.confetti(time.elapsed() - finished);
    }
    let (exercise, texts) = (practice.exercise, gui.texts);
    let is_bare = layout.is_simple() && matches!(series.order, Order::Path);
    let record = &players.present().progress().career(exercise.game).puzzles;
    ui.vertical_centered(|ui| {
        gui.note(ui, place_text(practice, &series, record, texts));
        if let Some(run) = series.run().filter(|_| practice.is_unaided) {
            misses(ui, &gui, run);
        }
        let heading = if practice.attempt.is_done() {
            &exercise.title
        } else {
            exercise.heading()
        };
        ui.label(RichText::new(heading.get(texts.language())).font(title(26.0)));
        let side = game.rules.sides()[practice.attempt.learner()];
        gui.symbol(ui, Symbol::Token(exercise.game, side), 56.0);
        gui.note(ui, texts.get("you-play"));
        if let Some(graded) = exercise.puzzle() {
            about_puzzle(ui, &gui, practice, graded);
            if !is_bare {
                grade_note(ui, &gui, graded, record);
            }
        } else if let Some(retry) = practice.attempt.retry() {
            let played = texts.notation(retry.played);
            gui.note(ui, texts.with("played-in-game", [("move", played.into())]));
        }
    });
    let (width, has_hint) = (ui.available_width(), exercise.kind == Kind::Puzzle);
    let has_two_buttons = (has_hint && !practice.is_unaided) || is_first_lesson(exercise);
    let reserved = if has_two_buttons {
        2.0 * TOUCH_SIZE + GAP
    } else {
        TOUCH_SIZE
    };
    layout.notice_bottom = match exercise.kind {
        Kind::Puzzle if !is_bare => move_list(ui, &words, reserved, &mut requests),
        _ => {
            // The next instruction is for the position after the reply.
            let is_waiting = awaited.is_something() || practice.is_replying();
            let prompt = prompt.get(is_waiting, || practice.attempt.prompt());
            instruction(ui, &gui, prompt.get(texts.language()), reserved)
        }
    };
    let button = |key, icon: Icon| gui.button(key).beside(icon).width(width);
    if (practice.is_puzzle_over() && !is_bare) || practice.is_unaided {
        if button("study-puzzle", Icon::Branch)
            .enabled(practice.is_puzzle_over())
            .show(ui)
        {
            // The study board shows the answer.
            if practice.is_refuted() {
                let id = players.present_id();
                players.add_fact(
                    id,
                    Event::Stumbled(exercise.into(), Stumble::Hint, Cost::Free),
                );
            }
            let name = texts.with("puzzle-solution", [("number", exercise.number().into())]);
            requests.write(Request::StudyPuzzle(name));
        }
    } else if has_hint {
        let is_next = coach.is_hint_next(&game, &players);
        let hint = button("hint", Icon::Hint).main(is_next && !awaited.is_something());
        if hint.enabled(game.allows(&Request::Hint)).show(ui) {
            requests.write(Request::Hint);
        }
    }
    if is_first_lesson(exercise) {
        read_aloud.show(ui, &gui, &mut players, Some(width));
    }
    let (again, is_possible) = match practice.place {
        Some(place) => (Request::Retry(place.index), true),
        None if practice.attempt.drill().is_some() => {
            (Request::NextLine, !practice.attempt.is_done())
        }
        None => (Request::Practise(exercise), true),
    };
    if !practice.is_unaided
        && button("start-again", Icon::Reset)
            .enabled(is_possible)
            .show(ui)
    {
        requests.write(again);
    }
}

/// The lesson would give the idea away, so it is named only once the puzzle is over.
fn about_puzzle(ui: &mut Ui, gui: &Gui, practice: &Practice, graded: GradedPuzzle) {
    let (exercise, texts) = (practice.exercise, gui.texts);
    let words = match exercise
        .lesson_of_idea()
        .filter(|_| practice.is_puzzle_over())
    {
        Some(lesson) => texts.with(
            "puzzle-lesson",
            [("title", lesson.title.get(texts.language()).into())],
        ),
        None => exercise
            .terms()
            .map_or("", |terms| terms.get(texts.language()))
            .into(),
    };
    ui.label(RichText::new(words).font(plain(15.0)));
    if exercise.game == GameKind::Eyvan
        && graded.puzzle.goal == Goal::Win
        && graded.puzzle.turns > 1
        && !practice.is_puzzle_over()
    {
        ui.label(RichText::new(texts.get("puzzle-bonus")).font(plain(15.0)));
    }
}

fn grade_note(ui: &mut Ui, gui: &Gui, graded: GradedPuzzle, record: &PuzzleRecord) {
    let texts = gui.texts;
    let grade = texts.with(
        "puzzle-grade",
        [("grade", graded.grade.0.to_string().into())],
    );
    let own = record
        .skill
        .shown()
        .map(|own| texts.with("own-rating", [("rating", own.0.to_string().into())]));
    let kind = texts.get(if graded.puzzle.goal == Goal::Best {
        "puzzle-judged"
    } else {
        "puzzle-proved"
    });
    gui.note(
        ui,
        format!(
            "{kind}\n{}",
            Vec::from_iter([grade].into_iter().chain(own)).join(" · ")
        ),
    );
}

/// A cross for each miss that a run allows, lit once it has been made.
fn misses(ui: &mut Ui, gui: &Gui, run: &Run) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), MISS_SIDE));
    let first = Align2::CENTER_CENTER
        .align_size_within_rect(vec2(Run::MISSES as f32, 1.0) * MISS_SIDE, row)
        .min;
    for index in 0..Run::MISSES {
        let frame = Rect::from_min_size(
            first + Vec2::X * MISS_SIDE * index as f32,
            Vec2::splat(MISS_SIDE),
        );
        let ink = if index < run.misses() {
            gui.colour(|menu| menu.warning)
        } else {
            gui.colour(|menu| menu.border)
        };
        gui.paint_icon(ui.painter(), frame.shrink(2.0), Icon::Cross, ink);
    }
}

fn place_text(
    practice: &Practice,
    series: &Series,
    record: &PuzzleRecord,
    texts: &Texts,
) -> String {
    let own = practice.exercise;
    let count = |key, number: usize, total: usize| {
        texts.with(key, [("number", number.into()), ("total", total.into())])
    };
    match &series.order {
        _ if let Some(place) = practice.place => {
            count("mistake-number", place.index + 1, place.count)
        }
        _ if let Some(drill) = practice.attempt.drill() => {
            count("lines-done", drill.progress().0, drill.progress().1)
        }
        _ if own.kind == Kind::Lesson => {
            let lessons = exercises()
                .iter()
                .filter(|one| (one.game, one.kind) == (own.game, own.kind));
            let before = lessons.clone().take_while(|one| one.id != own.id).count();
            count("lesson-number", before + 1, lessons.count())
        }
        Order::Run(run) => texts.with(
            "run-score",
            [
                ("count", run.score().into()),
                ("best", record.best_run.into()),
            ],
        ),
        Order::Daily => texts.get("daily-puzzle"),
        _ => texts.with("puzzle-number", [("number", own.number().into())]),
    }
}

/// Fills the panel but for the `reserved` height. Returns where it ends.
fn instruction(ui: &mut Ui, gui: &Gui, text: &str, reserved: f32) -> f32 {
    let (_, whole) = ui.allocate_space(ui.available_size() - vec2(0.0, reserved + GAP));
    let (card, ink) = (gui.above_notice(whole), gui.colour(|menu| menu.text));
    let edge = Stroke::new(2.0, gui.colour(|menu| menu.accent));
    ui.painter().rect(
        card,
        CORNER,
        gui.colour(|menu| menu.button),
        edge,
        StrokeKind::Inside,
    );
    let room = card.shrink(INSTRUCTION_MARGIN);
    let lay_out = |size| {
        ui.painter()
            .layout_job(centred(text, strong(size), ink, room.width()))
    };
    let [larger @ .., smallest] = INSTRUCTION_SIZES;
    let fitting = larger
        .into_iter()
        .map(lay_out)
        .find(|galley| galley.size().y <= room.height());
    let galley = fitting.unwrap_or_else(|| lay_out(smallest));
    ui.painter().galley(
        room.center() - vec2(0.0, galley.size().y / 2.0),
        galley,
        ink,
    );
    whole.bottom()
}
