//! The ways to a puzzle: the next one, today's, a run, one of an idea, or any by its number.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use chrono::Local as LocalTime;

use super::{
    page::paint_seal,
    series::{Order, PUZZLES_SCREEN, Series},
};
use crate::{
    app::{
        art::{Icon, Side, pixels::colour},
        base::{AppSystems, Navigation, Players, reload_present_player},
        table::Request,
        widgets::{Gui, column_width, plain, scrolled, strong, two_columns},
    },
    learn::{Attempt, Difficulty, Exercise, Kind, Run, Selection, puzzle_prefix, puzzles},
    players::{ExerciseStatus, Progress},
    rules::GameKind,
};

const LARGE_BUTTON_HEIGHT: f32 = 60.0;
const CAPTION_HEIGHT: f32 = 30.0;
const NARROWEST_IDEA: f32 = 190.0;
const IDEA_HEIGHT: f32 = 58.0;
const NUMBER_SIDE: f32 = 60.0;

/// What to start, and what follows it.
type Choice = Option<(Request, Order)>;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_puzzles
            .in_set(AppSystems::Screens)
            .run_if(in_state(PUZZLES_SCREEN)),
    );
    app.add_systems(OnEnter(PUZZLES_SCREEN), reload_present_player);
}

struct Cards<'a> {
    gui: &'a Gui,
    progress: &'a Progress,
    game: GameKind,
    is_led: bool,
    choice: Choice,
}

fn show_puzzles(
    gui: Res<Gui>,
    players: Res<Players>,

    mut shows_all: Local<bool>,
    mut series: ResMut<Series>,
    mut navigation: Navigation,
    mut requests: MessageWriter<Request>,
) {
    let mut cards = Cards {
        gui: &gui,
        progress: players.present().progress(),
        game: navigation.chosen_game(),
        is_led: players.is_led(),
        choice: None,
    };
    let page = &mut gui.page("puzzles", &mut navigation, |ui, navigation| {
        gui.game_tabs(ui, navigation, PUZZLES_SCREEN)
    });
    scrolled(page, |ui| {
        two_columns(ui, |ui, column| match column {
            0 => {
                gui.card(ui, |ui| cards.next(ui));
                gui.card(ui, |ui| cards.run(ui));
            }
            _ => gui.card(ui, |ui| cards.daily(ui)),
        });
        gui.card(ui, |ui| cards.ideas(ui));
        if *shows_all {
            gui.card(ui, |ui| cards.numbers(ui));
        } else {
            *shows_all = gui.button("all-puzzles").beside(Icon::Plus).show(ui);
        }
    });
    if let Some((request, order)) = cards.choice {
        series.order = order;
        requests.write(request);
    }
}

impl Cards<'_> {
    fn choose(&mut self, puzzle: Option<&'static Exercise>, order: Order) {
        self.choice = puzzle.map(|puzzle| (Request::Practise(puzzle), order));
    }

    fn next(&mut self, ui: &mut Ui) {
        let (gui, next) = (self.gui, self.progress.next_puzzle(self.game, None));
        let button = gui
            .button("next-puzzle")
            .beside(Icon::Puzzle)
            .main(!self.is_led && next.is_some())
            .enabled(next.is_some());
        if button
            .width(ui.available_width())
            .height(LARGE_BUTTON_HEIGHT)
            .show(ui)
        {
            self.choose(next, Order::Suited(None));
        }
        let (done, total) = self.progress.count_done(self.game, Kind::Puzzle);
        let solved = gui.texts.with(
            "puzzles-done",
            [("done", done.into()), ("total", total.into())],
        );
        let rating = gui.texts.rating(
            "puzzle-rating",
            self.progress.career(self.game).puzzles.skill,
        );
        gui.note(ui, format!("{solved}\n{rating}"));
    }

    fn run(&mut self, ui: &mut Ui) {
        let gui = self.gui;
        if gui
            .button("puzzle-run")
            .beside(Icon::Trophy)
            .width(ui.available_width())
            .show(ui)
        {
            let mut run = Run::new(self.game);
            let first = run.draw(&mut rand::rng());
            self.choice = first.map(|first| (Request::PractiseUnaided(first), Order::Run(run)));
        }
        let best = self.progress.career(self.game).puzzles.best_run;
        gui.note(ui, gui.texts.with("run-how", [("best", best.into())]));
    }

    fn daily(&mut self, ui: &mut Ui) {
        let (gui, today) = (self.gui, LocalTime::now().date_naive());
        gui.heading(ui, "daily-puzzles");
        let width = column_width(ui, Difficulty::ALL.len());
        ui.horizontal(|ui| {
            for difficulty in Difficulty::ALL {
                let selection = Selection {
                    difficulty: Some(difficulty),
                    ..Selection::any(self.game)
                };
                let Some(puzzle) = selection.of_the_day(today) else {
                    continue;
                };
                let (name, size) = (
                    format!("daily-{}", difficulty.key()),
                    vec2(width, width + CAPTION_HEIGHT),
                );
                let (tile, room) =
                    gui.captioned_tile(ui, &name, &gui.texts.get(difficulty.key()), size, false);
                let picture =
                    Rect::from_center_size(room.center(), Vec2::splat(room.size().min_elem()));
                gui.paint_diagram(
                    ui.painter(),
                    picture,
                    &Attempt::new(puzzle).history(),
                    Side::USUAL,
                );
                paint_seal(ui, gui, &tile, picture, self.progress.status(puzzle));
                if tile.clicked() {
                    self.choose(Some(puzzle), Order::Daily);
                }
            }
        });
    }

    fn ideas(&mut self, ui: &mut Ui) {
        let (gui, any) = (self.gui, Selection::any(self.game));
        gui.heading(ui, "puzzles-by-idea");
        let width = column_width(
            ui,
            ((ui.available_width() / NARROWEST_IDEA) as usize).max(1),
        );
        ui.horizontal_wrapped(|ui| {
            for (motif, example) in any.motifs() {
                let all = Vec::from_iter(
                    Selection {
                        motif: Some(motif),
                        ..any
                    }
                    .matching(),
                );
                let done = all
                    .iter()
                    .filter(|one| self.progress.is_done(&one.id))
                    .count();
                let [title, task] = [&example.title, example.heading()]
                    .map(|words| words.get(gui.texts.language()));
                let tile = gui.tile(
                    ui,
                    &format!("idea-{}", motif.id()),
                    vec2(width, IDEA_HEIGHT),
                    gui.theme.menu.button,
                );
                tile.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, title));
                let (at, room) = (tile.rect.left_center() + vec2(12.0, 0.0), width - 24.0);
                let (ink, muted) = (
                    gui.colour(|menu| menu.text),
                    gui.colour(|menu| menu.muted_text),
                );
                gui.paint_fitted_line(ui, at - vec2(0.0, 10.0), title, strong(16.0), ink, room);
                let details = format!("{task} · {done} / {}", all.len());
                gui.paint_fitted_line(ui, at + vec2(0.0, 12.0), &details, plain(13.0), muted, room);
                if tile.clicked() {
                    let next = self.progress.next_puzzle(self.game, Some(motif));
                    self.choose(next.or(Some(example)), Order::Suited(Some(motif)));
                }
            }
        });
    }

    /// A withdrawn puzzle shows only to whoever has solved it, with its tick.
    fn numbers(&mut self, ui: &mut Ui) {
        let (gui, prefix) = (self.gui, puzzle_prefix(self.game));
        let solved = self
            .progress
            .done
            .iter()
            .filter(|id| id.starts_with(prefix))
            .map(|id| (id, None));
        let offered = puzzles(self.game).map(|(puzzle, _)| (&puzzle.id, Some(puzzle)));
        let all = BTreeMap::from_iter(
            solved
                .chain(offered)
                .map(|(id, puzzle)| ((id.len(), id), puzzle)),
        );
        let width = column_width(
            ui,
            ((ui.available_width() / (NUMBER_SIDE + 12.0)) as usize).max(1),
        );
        ui.horizontal_wrapped(|ui| {
            for ((_, id), puzzle) in all {
                let menu = &gui.theme.menu;
                let (fill, ink) = if puzzle.is_some() {
                    (menu.button, menu.text)
                } else {
                    (menu.panel, menu.muted_text)
                };
                let (tile, number) = (
                    gui.tile(ui, id, vec2(width, NUMBER_SIDE), fill),
                    id.trim_start_matches(prefix),
                );
                tile.widget_info(|| {
                    WidgetInfo::labeled(WidgetType::Button, puzzle.is_some(), number)
                });
                if ui.is_rect_visible(tile.rect) {
                    ui.painter().text(
                        tile.rect.center(),
                        Align2::CENTER_CENTER,
                        number,
                        strong(18.0),
                        colour(ink),
                    );
                    let status = puzzle.map_or(ExerciseStatus::Solved, |puzzle| {
                        self.progress.status(puzzle)
                    });
                    paint_seal(ui, gui, &tile, tile.rect, status);
                }
                if puzzle.is_none() {
                    tile.on_hover_text(gui.texts.get("puzzle-withdrawn"));
                } else if tile.clicked() {
                    self.choose(puzzle, Order::Suited(None));
                }
            }
        });
    }
}
