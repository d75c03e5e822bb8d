//! The bar beside the board that shows the status line, with the buttons that answer it.

use std::f32::consts::PI;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    Align, Layout, Rect, Stroke, TextFormat, Ui, UiBuilder, Vec2, epaint::TextShape,
    text::LayoutJob, vec2,
};

use super::{
    TableLayout,
    status_line::{Status, StatusLine},
};
use crate::{
    app::{
        art::{Icon, pixels::colour},
        base::{Awaited, Delayed, Navigation, Players, Preferences},
        board::{Selection, Viewpoint},
        editor::{Edit, Editor},
        learn::{ChosenFrom, LEARN_SCREEN, TakeStep},
        table::{Coach, CurrentGame, Explanation, Practice, Request, TableMode, Warnings},
        widgets::{Gui, plain, strong},
    },
    learn::{Kind, exercises},
    players::learning_path::LearningPath,
    rules::{Move, Player},
};

const MARGIN: f32 = 14.0;
const EDGE_WIDTH: f32 = 4.0;
const SYMBOL_SIDE: f32 = 40.0;
/// With less room than this, the text needs all of it.
const SYMBOL_SHOWN_FROM: f32 = 260.0;
/// From the start of the bar to the start of the text.
const TEXT_INDENT: f32 = 54.0;
/// The sizes of the headline and the detail. The first pair that fits is used, since the board must
/// not move to make room.
const TEXT_SIZES: [(f32, f32); 3] = [(20.0, 15.0), (17.0, 14.0), (14.0, 12.0)];
const CAPTIONS_SHOWN_FROM: f32 = 640.0;
const MOST_ROWS: usize = 4;

/// What the bars say. It waits for a move to arrive.
pub struct Lines {
    mover: Player,
    is_over: bool,
    for_mover: StatusLine,
    for_other: StatusLine,
}

/// Face to face, each player has a bar of their own, and only the mover's has buttons.
pub fn show_status_bars(
    gui: Res<Gui>,
    layout: Res<TableLayout>,
    game: CurrentGame,
    viewpoint: Res<Viewpoint>,
    status: Status,
    mut answers: Answers,
    mut lines: Local<Delayed<Lines>>,
) {
    let rules = &game.rules;
    // Whoever steps through a game does not wait for each move.
    let is_waiting = answers.awaited.is_something() && game.mode() != TableMode::Review;
    let lines = lines.get(is_waiting, || Lines {
        mover: rules.mover(),
        is_over: rules.verdict().is_some(),
        for_mover: status.line(&answers.selection, &answers.warnings),
        for_other: status.line_for_waiting(),
    });
    if !is_waiting {
        gui.narrate(lines.for_mover.spoken.clone());
    }
    let near_is_to_move = viewpoint.near_player() == lines.mover;
    let near = (
        layout.near_bar,
        layout.far_bar.is_none() || near_is_to_move,
        false,
    );
    let far = layout.far_bar.map(|rect| (rect, !near_is_to_move, true));
    for (rect, is_for_mover, is_upside_down) in [near].into_iter().chain(far) {
        let mut ui = gui.ui_in(
            rect,
            if is_upside_down {
                "far-bar"
            } else {
                "near-bar"
            },
        );
        let line = if is_for_mover || lines.is_over {
            &lines.for_mover
        } else {
            &lines.for_other
        };
        let edge = if is_for_mover && game.mode() == TableMode::Match && !lines.is_over {
            colour(rules.sides()[lines.mover].colour(&gui.theme))
        } else {
            gui.colour(|menu| menu.border)
        };
        let edge_y = if is_upside_down {
            rect.bottom() - EDGE_WIDTH / 2.0
        } else {
            rect.top() + EDGE_WIDTH / 2.0
        };
        ui.painter()
            .rect_filled(rect, 0, gui.colour(|menu| menu.panel));
        ui.painter()
            .hline(rect.x_range(), edge_y, Stroke::new(EDGE_WIDTH, edge));

        let inside = rect.shrink2(vec2(MARGIN, 0.0));
        let direction = if is_upside_down {
            Layout::left_to_right(Align::Center)
        } else {
            Layout::right_to_left(Align::Center)
        };
        let row = &mut ui.new_child(UiBuilder::new().max_rect(inside).layout(direction));
        if is_for_mover {
            answers.show(row, &gui, &game, is_upside_down);
        }
        paint_line(
            &ui,
            &gui,
            line,
            inside,
            row.available_width(),
            is_upside_down,
        );
    }
}

/// `room` is the width that the buttons have left.
fn paint_line(ui: &Ui, gui: &Gui, line: &StatusLine, rect: Rect, room: f32, is_upside_down: bool) {
    let (sign, start, angle) = if is_upside_down {
        (-1.0, rect.right_center(), PI)
    } else {
        (1.0, rect.left_center(), 0.0)
    };
    let ink = if line.is_warning {
        gui.colour(|menu| menu.warning)
    } else {
        gui.colour(|menu| menu.text)
    };
    let frame = Rect::from_center_size(
        start + vec2(21.0, EDGE_WIDTH / 2.0) * sign,
        Vec2::splat(SYMBOL_SIDE),
    );
    let has_symbol = room >= SYMBOL_SHOWN_FROM;
    if has_symbol {
        gui.paint_symbol(
            ui,
            frame,
            line.symbol,
            if line.is_warning {
                ink
            } else {
                gui.colour(|menu| menu.accent)
            },
        );
    }
    let indent = if has_symbol { TEXT_INDENT } else { 0.0 };

    let width = (room - indent - EDGE_WIDTH).max(SYMBOL_SIDE);
    let lay_out = |(large, small): (f32, f32)| {
        let mut job = LayoutJob::simple(line.headline.clone(), strong(large), ink, width);
        if !line.detail.is_empty() {
            let format = TextFormat::simple(plain(small), gui.colour(|menu| menu.muted_text));
            job.append(&format!("\n{}", line.detail), 0.0, format);
        }
        job.wrap.max_rows = MOST_ROWS;
        ui.painter().layout_job(job)
    };
    let [larger @ .., smallest] = TEXT_SIZES;
    let fitting = larger
        .into_iter()
        .map(lay_out)
        .find(|galley| galley.size().y <= rect.height() - 2.0 * EDGE_WIDTH);
    let galley = fitting.unwrap_or_else(|| lay_out(smallest));
    let corner = start + vec2(indent, (EDGE_WIDTH - galley.size().y) / 2.0) * sign;
    ui.painter()
        .add(TextShape::new(corner, galley, ink).with_angle(angle));
}

/// What the bar's buttons can do.
#[derive(SystemParam)]
pub struct Answers<'w> {
    selection: ResMut<'w, Selection>,
    warnings: ResMut<'w, Warnings>,
    coach: Res<'w, Coach>,
    players: Res<'w, Players>,
    chosen_from: Res<'w, ChosenFrom>,
    steps: MessageWriter<'w, TakeStep>,
    awaited: Res<'w, Awaited>,
    editor: Res<'w, Editor>,
    preferences: Res<'w, Preferences>,
    navigation: Navigation<'w>,
    edits: MessageWriter<'w, Edit>,
    requests: MessageWriter<'w, Request>,
}

impl Answers<'_> {
    pub fn is_confirming(&self) -> bool {
        self.selection.pending.is_some()
    }

    pub fn pass(&mut self) {
        if self.preferences.settings.confirm_moves {
            self.selection.pending = Some(Move::Pass);
        } else {
            self.requests.write(Request::Play(Move::Pass));
        }
    }

    fn show(&mut self, ui: &mut Ui, gui: &Gui, game: &CurrentGame, is_upside_down: bool) {
        let button = |name, key| {
            gui.named_button(name, gui.texts.get(key))
                .upside_down(is_upside_down)
        };
        let can_pass = game.awaits_person()
            && game.rules.history().check(Move::Pass).is_ok()
            && *self.awaited != Awaited::Move;
        if game.mode() == TableMode::Editor {
            let stack = &self.editor.undo_stack;
            for (key, icon, edit, is_enabled) in [
                ("redo", Icon::Redo, Edit::Redo, stack.can_redo()),
                ("undo", Icon::Undo, Edit::Undo, stack.can_undo()),
            ] {
                if button(key, key)
                    .icon_only(icon)
                    .enabled(is_enabled)
                    .show(ui)
                {
                    self.edits.write(edit);
                }
            }
        } else if let Some(mv) = self.selection.pending {
            let is_confirmed = button("confirm", "confirm")
                .beside(Icon::Check)
                .main(true)
                .show(ui);
            if is_confirmed {
                self.requests.write(Request::Play(mv));
            }
            if button("cancel", "cancel").icon_only(Icon::Cross).show(ui) || is_confirmed {
                self.selection.pending = None;
            }
        } else if self.warnings.offers_take_back && !self.awaited.is_something() {
            if button("keep-move", "keep-move")
                .icon_only(Icon::Cross)
                .show(ui)
            {
                self.warnings.offers_take_back = false;
            }
            if button("take-back", "take-back")
                .beside(Icon::Undo)
                .main(true)
                .show(ui)
            {
                self.requests.write(Request::Undo);
            }
        } else if let Some(practice) = game.practice.as_ref().filter(|one| one.is_refuted()) {
            let is_shown = !practice.is_replying() && !self.awaited.is_something();
            if button("take-back", "try-once-more")
                .beside(Icon::Undo)
                .main(is_shown)
                .show(ui)
            {
                self.requests.write(Request::Undo);
            }
        } else if can_pass {
            let is_forced = game.rules.bonus().is_none();
            if button("pass", if is_forced { "pass" } else { "decline" })
                .main(is_forced || self.coach.advice(game) == Some(Move::Pass))
                .show(ui)
            {
                self.pass();
            }
        } else if game.is_unfinished_match() && game.session.is_paused {
            if button("go-on", "go-on")
                .beside(Icon::Play)
                .main(true)
                .show(ui)
            {
                self.requests.write(Request::Pause(false));
            }
        } else if let Some(practice) = &game.practice
            && practice.finished.is_some()
            && button("next", "next")
                .beside(Icon::Play)
                .main(true)
                .show(ui)
        {
            self.go_on_from(practice);
        } else if let Some(explanation) = &game.session.explanation {
            self.offer_lines(ui, gui, explanation);
        }
        let can_speak = gui.reads_aloud && game.mode() == TableMode::Match;
        if (can_speak || game.practice.is_some()) && gui.say_again_button().show(ui) {
            gui.say_again();
        }
    }

    /// Either is added to the study as a side line.
    fn offer_lines(
        &mut self,
        ui: &mut Ui,
        gui: &Gui,
        Explanation { correction, .. }: &Explanation,
    ) {
        let lines = [
            ("show-better", Icon::Check, true, vec![correction.better]),
            (
                "show-punishment",
                Icon::Branch,
                false,
                correction.punishment.clone(),
            ),
        ];
        let is_narrow = ui.available_width() < CAPTIONS_SHOWN_FROM;
        for (key, icon, replaces_last_move, moves) in lines {
            let button = gui.button(key).enabled(!moves.is_empty());
            let button = if is_narrow {
                button.icon_only(icon)
            } else {
                button.under(icon)
            };
            if button.show(ui) {
                self.requests.write(Request::ShowLine {
                    replaces_last_move,
                    moves,
                });
            }
        }
    }

    fn go_on_from(&mut self, practice: &Practice) {
        let done = practice.exercise;
        if let Some(place) = practice.place {
            self.requests.write(match place.index + 1 {
                next if next < place.count => Request::Retry(next),
                _ => Request::BackToStudy,
            });
            return;
        }
        if self.chosen_from.0 != LEARN_SCREEN {
            let path = LearningPath::new(done.game, self.players.present());
            self.steps.write(TakeStep(done.game, path.step_after(done)));
            return;
        }
        let next = match done.kind {
            Kind::Lesson => exercises()
                .iter()
                .skip_while(|other| other.id != done.id)
                .nth(1),
            Kind::Puzzle => self.players.present().next_puzzle(done.game),
        };
        match next {
            Some(next) if next.game == done.game => {
                self.requests.write(Request::Practise(next));
            }
            _ => self.navigation.go_back(),
        }
    }
}
