//! A hand that shows how to tap and to drag: on a first visit, and again after a long hesitation.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect, Stroke, Vec2};

use super::hesitation::HESITATION;
use crate::{
    app::{
        base::{
            Animating, AppSystems, Players, Preferences, Redraw, Screen, ScreenshotMode, Waker,
        },
        board::{BoardProjection, Layout, Selection, Target, clicks_for},
        table::{Coach, CurrentGame, MovePlayed, TABLE_SCREEN},
        widgets::{Gui, Symbol},
    },
    players::Change,
};

const FIRST_WAIT: Duration = Duration::from_millis(800);

const CARRIED_SIDE: f32 = 40.0;
const PRESS_RADIUS: f32 = 20.0;

/// A moment of the demonstration. Between two, everything but `is_carrying` blends.
#[derive(Clone, Copy)]
struct Keyframe {
    seconds: f32,
    /// 0 at the first click, and 1 at the second.
    along: f32,
    /// 1 while the finger is down.
    press: f32,
    opacity: f32,
    is_carrying: bool,
}

const fn key(seconds: f32, along: f32, press: f32, opacity: f32) -> Keyframe {
    Keyframe {
        seconds,
        along,
        press,
        opacity,
        is_carrying: false,
    }
}

const TAP: &[Keyframe] = &[
    key(0.0, 0.0, 0.0, 0.0),
    key(0.4, 0.0, 0.0, 1.0),
    key(0.7, 0.0, 1.0, 1.0),
    key(1.1, 0.0, 0.0, 1.0),
    key(1.4, 0.0, 1.0, 1.0),
    key(1.8, 0.0, 0.0, 1.0),
    key(2.4, 0.0, 0.0, 0.0),
];

const TAPS_AND_DRAG: &[Keyframe] = &[
    key(0.0, 0.0, 0.0, 0.0),
    key(0.4, 0.0, 0.0, 1.0),
    key(0.7, 0.0, 1.0, 1.0),
    key(1.0, 0.0, 0.0, 1.0),
    key(1.6, 1.0, 0.0, 1.0),
    key(1.9, 1.0, 1.0, 1.0),
    key(2.2, 1.0, 0.0, 1.0),
    key(2.6, 1.0, 0.0, 0.0),
    key(2.8, 0.0, 0.0, 0.0),
    key(3.2, 0.0, 0.0, 1.0),
    Keyframe {
        is_carrying: true,
        ..key(3.5, 0.0, 1.0, 1.0)
    },
    Keyframe {
        is_carrying: true,
        ..key(4.7, 1.0, 1.0, 1.0)
    },
    key(5.0, 1.0, 0.0, 1.0),
    key(5.5, 1.0, 0.0, 0.0),
];

pub(super) fn plugin(app: &mut App) {
    let show = show_hand
        .run_if(in_state(TABLE_SCREEN))
        .run_if(not(resource_exists::<ScreenshotMode>));
    // Over the board, which is drawn by then.
    app.add_systems(
        Update,
        show.after(AppSystems::Draw).before(AppSystems::Save),
    );
    app.add_systems(Update, note_first_move.in_set(AppSystems::Listen));
}

/// Where the hand goes, and what it would carry.
struct Gesture {
    from: Pos2,
    drag: Option<(Pos2, Symbol)>,
}

fn is_learning(game: &CurrentGame, players: &Players) -> bool {
    game.practice().is_some() || game.is_guided(players)
}

fn note_first_move(
    mut played: MessageReader<MovePlayed>,
    mut players: ResMut<Players>,
    game: CurrentGame,
) {
    let is_persons = game.rules.lone_person() != Some(game.rules.mover());
    if played.read().count() > 0
        && is_persons
        && !players.present().has_moved
        && is_learning(&game, &players)
    {
        players.change_present(Change::FirstMove);
    }
}

fn show_hand(
    gui: Res<Gui>,
    game: CurrentGame,
    coach: Res<Coach>,
    players: Res<Players>,
    selection: Res<Selection>,
    projection: Res<BoardProjection>,
    preferences: Res<Preferences>,
    animating: Res<Animating>,
    screen: Res<State<Screen>>,
    redraw: Res<Redraw>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut still_since: Local<Duration>,
) {
    let is_acting = gui.ctx.input(|input| {
        input.pointer.any_down() || input.pointer.any_released() || !input.keys_down.is_empty()
    });
    let is_busy = animating.0 || redraw.is_requested() || screen.is_changed();
    let is_open = game.board_is_open() && is_learning(&game, &players);
    let is_first_visit = !players.present().has_moved;
    let gesture = gesture(&gui, &game, &coach, &selection, &projection, is_first_visit);
    if is_acting || is_busy || !is_open || gesture.is_none() {
        *still_since = time.elapsed();
    }
    let (Some(gesture), true) = (gesture, is_open) else {
        return;
    };
    // It shows at most twice and then lets the window sleep.
    let waits = [is_first_visit.then_some(FIRST_WAIT), Some(HESITATION)]
        .into_iter()
        .flatten();
    let starts = waits.map(|wait| *still_since + wait);
    let Some(start) = starts.filter(|&start| waker.is_due(start, &time)).max() else {
        return;
    };
    if preferences.settings.reduced_motion {
        return paint(&gui, &gesture, key(0.0, 0.0, 0.0, 1.0));
    }
    let frames = if gesture.drag.is_some() {
        TAPS_AND_DRAG
    } else {
        TAP
    };
    if let Some(frame) = sample(frames, (time.elapsed() - start).as_secs_f32()) {
        paint(&gui, &gesture, frame);
        // Unlike `Redraw`, this does not keep the screen from counting as settled.
        gui.ctx.request_repaint();
    }
}

/// A newcomer to a game is shown any move, and after that only the thing to press.
fn gesture(
    gui: &Gui,
    game: &CurrentGame,
    coach: &Coach,
    selection: &Selection,
    projection: &BoardProjection,
    is_first_visit: bool,
) -> Option<Gesture> {
    let rules = &game.rules;
    let needs_example = is_first_visit
        && game.practice().is_none()
        && game.awaits_person()
        && selection.pending.is_none();
    let example = needs_example
        .then(|| rules.history().legal_moves().first().copied())
        .flatten();
    if example.is_none()
        && let Some((_, button)) = gui.highlighted()
    {
        return Some(Gesture {
            from: button.center(),
            drag: None,
        });
    }
    let clicks = clicks_for(coach.advice(game).or(example)?, rules, selection);
    let point = |target: &Target| projection.project(target.place(&Layout::of(rules.game())));
    let carried = match clicks.first()? {
        Target::Rack(_, size) => Symbol::Wall(*size),
        _ => Symbol::Token(rules.game().kind(), rules.sides()[rules.mover()]),
    };
    Some(Gesture {
        from: point(&clicks[0]),
        drag: clicks.get(1).map(|to| (point(to), carried)),
    })
}

/// `None` once it is over.
fn sample(frames: &[Keyframe], seconds: f32) -> Option<Keyframe> {
    let next = frames.iter().position(|frame| frame.seconds > seconds)?;
    let (from, to) = (frames[next - 1], frames[next]);
    let share = EaseFunction::SineInOut
        .sample_clamped((seconds - from.seconds) / (to.seconds - from.seconds));
    Some(Keyframe {
        along: from.along.lerp(to.along, share),
        press: from.press.lerp(to.press, share),
        opacity: from.opacity.lerp(to.opacity, share),
        ..from
    })
}

fn paint(gui: &Gui, gesture: &Gesture, frame: Keyframe) {
    let to = gesture.drag.map_or(gesture.from, |(to, _)| to);
    let tip = gesture.from.lerp(to, frame.along);
    let mut ui = gui.ui_over_all();
    ui.set_opacity(frame.opacity);
    let ring = Stroke::new(
        4.0,
        gui.colour(|menu| menu.on_accent)
            .gamma_multiply(frame.press),
    );
    let fill = gui
        .colour(|menu| menu.accent)
        .gamma_multiply(0.6 * frame.press);
    ui.painter()
        .circle(tip, PRESS_RADIUS * frame.press, fill, ring);
    if frame.is_carrying
        && let Some((_, symbol)) = gesture.drag
    {
        gui.paint_symbol(
            &ui,
            Rect::from_center_size(tip, Vec2::splat(CARRIED_SIDE)),
            symbol,
            fill,
        );
    }
    gui.paint_hand(&ui, tip, frame.press);
}
