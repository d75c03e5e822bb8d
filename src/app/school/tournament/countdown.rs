//! The round's countdown. The window wakes once a second while it shows, and once at its end.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Sense, Ui, vec2};
use chrono::{DateTime, Utc};

use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Screen, Waker},
        platform::sound::PlaySound,
        school::{Director, OpenTournament, fixtures::fixture, screens::is_of_a_tournament},
        table::{CurrentGame, TABLE_SCREEN},
        table_screen::{TableLayout, TableSystems},
        widgets::{GAP, Gui, strong},
    },
    school::tournaments::Countdown,
    theme::Cue,
};

const DIGITS_SIZE: f32 = 62.0;
/// Each has a place of its own, so that the numbers keep still.
const DIGIT_WIDTH: f32 = 40.0;
const COLON_WIDTH: f32 = 18.0;
const LAST_SECONDS: u32 = 60;

pub(super) fn plugin(app: &mut App) {
    let ring = ring_at_the_end.run_if(resource_exists::<OpenTournament>);
    app.add_systems(Update, ring.in_set(AppSystems::Listen));
    let show = show_beside_board
        .run_if(resource_exists::<OpenTournament>.and_then(in_state(TABLE_SCREEN)));
    app.add_systems(
        Update,
        show.in_set(AppSystems::Screens)
            .after(TableSystems::Frame)
            .before(TableSystems::Panel),
    );
}

/// In a row that runs from the right.
pub fn show_countdown(ui: &mut Ui, gui: &Gui, director: &mut Director, waker: &Waker) {
    let (countdown, now) = (director.tournament.countdown, Utc::now());
    let seconds = countdown.seconds_left(now);
    let is_running = countdown.is_running() && seconds > 0;
    wake_at_next_second(countdown, now, waker);
    let (key, icon) = if is_running {
        ("pause-countdown", Icon::Pause)
    } else {
        ("start-countdown", Icon::Play)
    };
    let is_lit = countdown.is_ready();
    if gui
        .button(key)
        .icon_only(icon)
        .lit(is_lit)
        .enabled(seconds > 0)
        .show(ui)
    {
        let act = if is_running {
            Countdown::pause
        } else {
            Countdown::start
        };
        director.set(move |tournament| act(&mut tournament.countdown, now));
    }
    paint_digits(ui, gui, seconds);
    if countdown.is_ready() {
        for (suffix, key, icon, step) in [
            ("more", "increase", Icon::Plus, 1),
            ("less", "decrease", Icon::Minus, -1),
        ] {
            let minutes = countdown.minutes().saturating_add_signed(step);
            let button = gui.named_button(&format!("round-minutes-{suffix}"), gui.texts.get(key));
            if button
                .about(
                    &gui.texts
                        .with("said-countdown", [("count", countdown.minutes().into())]),
                )
                .icon_only(icon)
                .enabled(Countdown::MINUTES.contains(&minutes))
                .show(ui)
            {
                director.set(move |tournament| tournament.countdown.set_minutes(minutes));
            }
        }
    } else if !is_running
        && gui
            .button("reset-countdown")
            .icon_only(Icon::Reset)
            .show(ui)
    {
        director.set(move |tournament| tournament.countdown.reset());
    }
}

fn wake_at_next_second(countdown: Countdown, now: DateTime<Utc>, waker: &Waker) {
    if let Some(seconds) = countdown
        .seconds_left(now)
        .checked_sub(1)
        .filter(|_| countdown.is_running())
    {
        waker.wake_in(countdown.left(now) - Duration::from_secs(seconds.into()));
    }
}

/// The others play on while one board has the screen.
fn show_beside_board(
    gui: Res<Gui>,
    open: Res<OpenTournament>,
    game: CurrentGame,
    waker: Res<Waker>,
    mut layout: ResMut<TableLayout>,
) {
    if open.countdown.is_ready() || !fixture(&game).is_some_and(|one| one.is_in(&open)) {
        return;
    }
    let (strip, rest) = layout
        .panel
        .split_top_bottom_at_y(layout.panel.top() + DIGITS_SIZE + GAP);
    layout.panel = rest;
    let now = Utc::now();
    wake_at_next_second(open.countdown, now, &waker);
    gui.ui_in(strip, "countdown")
        .vertical_centered(|ui| paint_digits(ui, &gui, open.countdown.seconds_left(now)));
}

fn paint_digits(ui: &mut Ui, gui: &Gui, seconds: u32) {
    let size = vec2(4.0 * DIGIT_WIDTH + COLON_WIDTH, DIGITS_SIZE);
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    // Whole minutes, or a screen reader that rests here would never stop.
    gui.describe(ui, rect, || {
        gui.texts
            .with("said-countdown", [("count", seconds.div_ceil(60).into())])
    });
    let ink = if seconds < LAST_SECONDS {
        gui.colour(|menu| menu.warning)
    } else {
        gui.colour(|menu| menu.text)
    };
    let mut at = rect.left_center();
    for sign in format!("{:02}:{:02}", seconds / 60, seconds % 60).chars() {
        let half = vec2(
            if sign == ':' {
                COLON_WIDTH
            } else {
                DIGIT_WIDTH
            } / 2.0,
            0.0,
        );
        ui.painter().text(
            at + half,
            Align2::CENTER_CENTER,
            sign,
            strong(DIGITS_SIZE),
            ink,
        );
        at += 2.0 * half;
    }
}

/// On any of the tournament's screens, and at a board that is played on screen.
fn ring_at_the_end(
    open: Res<OpenTournament>,
    screen: Res<State<Screen>>,
    game: CurrentGame,
    waker: Res<Waker>,
    mut was_running: Local<bool>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let is_at_a_board =
        *screen == TABLE_SCREEN && fixture(&game).is_some_and(|one| one.is_in(&open));
    let is_playing = open
        .table
        .rounds()
        .last()
        .is_some_and(|round| round.open_board().is_some());
    let counts = open.countdown.is_running()
        && is_playing
        && (is_of_a_tournament(*screen.get()) || is_at_a_board);
    let left = open.countdown.left(Utc::now());
    if counts && !left.is_zero() {
        waker.wake_in(left);
    } else if counts && *was_running {
        sounds.write(PlaySound(Cue::Win));
    }
    *was_running = counts && !left.is_zero();
}
