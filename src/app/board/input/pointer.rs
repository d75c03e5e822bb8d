//! Mouse and finger on the board. Who owns a gesture is decided when it starts.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};

use super::{
    chooser::{Chooser, ChosenBy},
    picking::pick,
};
use crate::app::{
    base::Awaited,
    board::{
        BoardArea, BoardProjection, CameraMoves, Dragged, Held, Layout, Piece, Pose, Spot, Target,
        Viewpoint,
    },
    table::{GameStarted, MovePlayed},
    widgets::{DRAG_THRESHOLD, Gui, is_cancellation},
};

const DRAG_HEIGHT: f32 = 0.3;
const ZOOM_A_SCROLLED_POINT: f32 = 0.002;

#[derive(Default)]
pub struct PointerState {
    gesture: Option<Gesture>,
    /// A touch has been seen since the mouse last moved by itself.
    is_finger: bool,
    /// Where the pointer let go of a move or began the game, until it leaves. Resting there, it aims at nothing new.
    resting_at: Option<Pos2>,
    /// In the frame before.
    released_at: Option<Pos2>,
}

/// From a press to its release.
#[derive(Clone, Copy)]
struct Gesture {
    origin: Pos2,
    last: Pos2,
    /// What was pressed.
    target: Option<Target>,
    chosen_by: ChosenBy,
    drag: Drag,
    has_dragged: bool,
}

/// What a gesture does if it turns into a drag.
#[derive(Clone, Copy, PartialEq)]
enum Drag {
    Carry(Held),
    /// Slides a wall that is waiting to be confirmed.
    Adjust,
    Orbit,
}

pub fn follow_pointer(
    mut chooser: Chooser,
    mut state: Local<PointerState>,
    mut played: MessageReader<MovePlayed>,
    mut started: MessageReader<GameStarted>,
    mut viewpoint: ResMut<Viewpoint>,
    mut camera: ResMut<CameraMoves>,
    area: Res<BoardArea>,
    projection: Res<BoardProjection>,
    awaited: Res<Awaited>,
    gui: Res<Gui>,
) {
    let (latest, has_moved, is_touching, zoom) = gui.ctx.input(|input| {
        let is_touch = |event: &egui::Event| matches!(event, egui::Event::Touch { .. });
        let zoom = input.zoom_delta() * (input.smooth_scroll_delta.y * ZOOM_A_SCROLLED_POINT).exp();
        let is_touching = input.any_touches() || input.events.iter().any(is_touch);
        (
            input.pointer.interact_pos(),
            input.pointer.delta() != egui::Vec2::ZERO,
            is_touching,
            zoom,
        )
    });
    state.is_finger = is_touching || (state.is_finger && (!has_moved || area.is_pressed));
    let is_3d = matches!(*projection, BoardProjection::Perspective(_));
    if is_3d && area.pointer.is_some() {
        viewpoint.zoom_by(zoom);
    }
    if has_moved || area.is_pressed {
        chooser.selection.by_keys = false;
    }

    let released_at = state.released_at.take();
    if played.read().count() > 0 && released_at.is_some() {
        state.resting_at = released_at;
    }
    if started.read().count() > 0 {
        state.resting_at = latest;
    }
    state
        .resting_at
        .take_if(|at| latest.is_none_or(|point| point.distance(*at) > DRAG_THRESHOLD));

    let target_at = |chooser: &Chooser, point| {
        if !chooser.can_act() || !area.rect?.contains(point) {
            return None;
        }
        pick(&projection, &chooser.game.rules, chooser.pick_mode(), point)
    };
    if gui
        .ctx
        .input(|input| input.events.iter().any(is_cancellation))
        && let Some(gesture) = state.gesture.take()
    {
        cancel(&mut chooser, gesture);
    }
    if let Some(mut gesture) = state.gesture.take() {
        let point = latest.unwrap_or(gesture.last);
        let target = target_at(&chooser, point);
        gesture.has_dragged |= point.distance(gesture.origin) > DRAG_THRESHOLD;
        if !area.is_pressed {
            release(&mut chooser, gesture, target, is_3d);
            state.released_at = Some(point);
            return;
        }
        match gesture.drag {
            _ if !gesture.has_dragged => {}
            Drag::Carry(held) => {
                carry(&mut chooser, held, target, projection.unproject(point, 0.0))
            }
            Drag::Adjust => adjust(&mut chooser, target),
            Drag::Orbit => {
                chooser.point_at(None);
                if is_3d {
                    viewpoint.orbit(point - gesture.last);
                }
            }
        }
        state.gesture = Some(Gesture {
            last: point,
            ..gesture
        });
    } else if area.is_pressed {
        if let Some(origin) = area.pointer {
            // A click that is meant to end an animation may lift, but not play.
            let is_passing = *awaited == Awaited::Move || camera.is_moving();
            let target = target_at(&chooser, origin)
                .filter(|&target| !is_passing || chooser.liftable(target).is_some());
            camera.finish();
            state.gesture = Some(press(&mut chooser, origin, target, state.is_finger));
        }
    } else if !chooser.selection.by_keys {
        let hovered = if state.is_finger || state.resting_at.is_some() || camera.is_moving() {
            None
        } else {
            area.pointer.and_then(|point| target_at(&chooser, point))
        };
        chooser.point_at(hovered);
    }
}

fn press(chooser: &mut Chooser, origin: Pos2, target: Option<Target>, is_finger: bool) -> Gesture {
    let chosen_by = if is_finger {
        ChosenBy::Tap
    } else if chooser.selection.pointed == target {
        ChosenBy::ClickAfterHover
    } else {
        ChosenBy::ClickWithoutHover
    };
    let is_on_groove = matches!(target, Some(Target::Groove(_))) && !chooser.is_editing();
    let drag = if let Some(held) = target.and_then(|target| chooser.liftable(target)) {
        chooser.lift(held);
        Drag::Carry(held)
    } else if is_on_groove && (is_finger || chooser.selection.pending.is_some()) {
        Drag::Adjust
    } else {
        Drag::Orbit
    };
    chooser.point_at(target);
    Gesture {
        origin,
        last: origin,
        target,
        chosen_by,
        drag,
        has_dragged: false,
    }
}

fn carry(chooser: &mut Chooser, held: Held, target: Option<Target>, floor: Vec2) {
    chooser.point_at(target);
    // Escape or a change of position has let go of it.
    if chooser.selection.held != Some(held) {
        return;
    }
    let mover = chooser.game.rules.mover();
    let mut pose = Pose {
        at: floor.extend(DRAG_HEIGHT),
        ..Pose::on_floor(floor)
    };
    let (piece, spot) = match held {
        Held::Piece(square) => (chooser.board().piece(mover), Spot::Square(square)),
        Held::Wall(size) => {
            if let Some(Target::Groove(wall)) = target {
                pose.turn = Layout::of(chooser.game.rules.game()).wall(wall).turn;
            }
            (
                Piece::Wall(size),
                Spot::Tray(
                    mover,
                    chooser.board().walls_in_hand(mover, size).saturating_sub(1),
                ),
            )
        }
    };
    chooser.selection.dragged = Some(Dragged { piece, spot, pose });
}

fn adjust(chooser: &mut Chooser, target: Option<Target>) {
    chooser.point_at(target);
    if let (Some(Target::Groove(_)), Some(mv)) = (target, chooser.selection.pointed_move) {
        chooser.selection.pending = Some(mv);
    }
}

/// Puts back what the gesture has lifted, and plays nothing.
fn cancel(chooser: &mut Chooser, gesture: Gesture) {
    chooser.selection.dragged = None;
    if matches!(gesture.drag, Drag::Carry(_)) {
        chooser.selection.let_go();
    }
}

fn release(chooser: &mut Chooser, gesture: Gesture, target: Option<Target>, is_3d: bool) {
    chooser.selection.dragged = None;
    if let Drag::Carry(held) = gesture.drag {
        if gesture.has_dragged
            && chooser.selection.held == Some(held)
            && let Some(target) = target
            && matches!(
                (held, target),
                (Held::Piece(_), Target::Square(_)) | (Held::Wall(_), Target::Groove(_))
            )
            && let Some(mv) = chooser.move_to(target)
        {
            chooser.propose(mv, ChosenBy::KeyOrDrag);
        }
        return;
    }
    // In 2D there is nothing to orbit, so a click that slips but stays on its target is still a
    // click.
    let has_only_slipped = !is_3d && gesture.drag == Drag::Orbit && target == gesture.target;
    if gesture.has_dragged && !has_only_slipped {
        return;
    }
    match gesture.target {
        Some(pressed) if chooser.can_act() => chooser.choose(pressed, gesture.chosen_by),
        _ => chooser.selection.let_go(),
    }
}
