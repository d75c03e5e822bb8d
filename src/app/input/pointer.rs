//! Mouse and finger on the board. Who owns a gesture is decided when it starts.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};

use super::{
    Care, Carried, Hand, Held, Target,
    picker::{Aim, pick},
};
use crate::app::{
    board::{Layout, Lens, Piece, Pose, Spot, Stage, Viewpoint},
    editor::Editor,
    ui::Kit,
};

/// In points. Less than this is a shaky click.
const DRAG_THRESHOLD: f32 = 10.0;

#[derive(Default)]
pub(super) struct Pointer {
    gesture: Option<Gesture>,
    /// A touch has been seen since the mouse last moved by itself.
    is_finger: bool,
}

#[derive(Clone, Copy)]
struct Gesture {
    origin: Pos2,
    last: Pos2,
    target: Option<Target>,
    care: Care,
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

pub(super) fn follow_pointer(
    mut hand: Hand,
    mut pointer: Local<Pointer>,
    mut viewpoint: ResMut<Viewpoint>,
    (stage, lens, kit, editor): (Res<Stage>, Res<Lens>, Res<Kit>, Res<Editor>),
) {
    let (latest, has_moved, is_touching, zoom) = kit.ctx.input(|input| {
        let is_touch = |event: &egui::Event| matches!(event, egui::Event::Touch { .. });
        let zoom = input.zoom_delta() * (input.smooth_scroll_delta.y * 0.002).exp();
        let is_touching = input.any_touches() || input.events.iter().any(is_touch);
        (input.pointer.interact_pos(), input.pointer.delta() != egui::Vec2::ZERO, is_touching, zoom)
    });
    pointer.is_finger = is_touching || (pointer.is_finger && (!has_moved || stage.is_pressed));
    let is_table = matches!(*lens, Lens::Table(_));
    if is_table && stage.pointer.is_some() {
        viewpoint.zoom_by(zoom);
    }
    hand.grip.by_keys &= !has_moved && !stage.is_pressed;

    let find = |hand: &Hand, seen| {
        let aim = Aim::of(&hand.rules, &hand.sitting, &hand.grip, &editor);
        let is_on_stage = stage.rect.is_some_and(|rect| rect.contains(seen));
        pick(&lens, &hand.rules, aim, seen).filter(|_| is_on_stage && hand.can_act())
    };
    match (pointer.gesture, stage.is_pressed) {
        (None, true) => {
            let Some(origin) = stage.pointer else { return };
            let target = find(&hand, origin);
            pointer.gesture = Some(press(&mut hand, origin, target, pointer.is_finger));
        }
        (Some(mut gesture), true) => {
            let seen = latest.unwrap_or(gesture.last);
            gesture.has_dragged |= seen.distance(gesture.origin) > DRAG_THRESHOLD;
            if gesture.has_dragged && gesture.drag == Drag::Orbit {
                hand.point_at(None);
                viewpoint.orbit(if is_table { seen - gesture.last } else { egui::Vec2::ZERO });
            } else if gesture.has_dragged {
                let target = find(&hand, seen);
                drag(&mut hand, gesture.drag, target, lens.unproject(seen, 0.0));
            }
            pointer.gesture = Some(Gesture { last: seen, ..gesture });
        }
        (Some(gesture), false) => {
            let seen = latest.unwrap_or(gesture.last);
            let has_dragged = gesture.has_dragged || seen.distance(gesture.origin) > DRAG_THRESHOLD;
            let target = find(&hand, seen);
            release(&mut hand, Gesture { has_dragged, ..gesture }, target, is_table);
            pointer.gesture = None;
        }
        (None, false) if hand.grip.by_keys => {}
        (None, false) => {
            let target = stage.pointer.filter(|_| !pointer.is_finger).and_then(|seen| find(&hand, seen));
            hand.point_at(target);
        }
    }
}

fn press(hand: &mut Hand, origin: Pos2, target: Option<Target>, is_finger: bool) -> Gesture {
    let care = match is_finger {
        true => Care::Tapped,
        false if hand.grip.pointed == target => Care::Previewed,
        false => Care::Sudden,
    };
    let held = target.and_then(|target| hand.liftable(target));
    let is_adjusting = matches!(target, Some(Target::Groove(_))) && (is_finger || hand.grip.pending.is_some());
    let drag =
        held.map_or(if is_adjusting && !hand.sitting.is_editor() { Drag::Adjust } else { Drag::Orbit }, Drag::Carry);
    held.into_iter().for_each(|held| hand.lift(held));
    hand.point_at(target);
    Gesture { origin, last: origin, target, care, drag, has_dragged: false }
}

fn drag(hand: &mut Hand, drag: Drag, target: Option<Target>, floor: Vec2) {
    hand.point_at(target);
    let (mover, layout) = (hand.rules.mover(), Layout::of(hand.rules.game()));
    let mut pose = Pose { at: floor.extend(0.3), ..Pose::on_floor(floor) };
    let (piece, spot) = match (drag, hand.rules.eyvan()) {
        (Drag::Carry(held), _) if hand.grip.held != Some(held) => return,
        (Drag::Carry(Held::Piece(square)), Some(_)) => (Piece::Castle(mover), Spot::Square(square)),
        (Drag::Carry(Held::Piece(square)), None) => (Piece::Stone(mover), Spot::Square(square)),
        (Drag::Carry(Held::Wall(size)), Some((_, position))) => {
            if let Some(Target::Groove(wall)) = target {
                pose.turn = layout.wall(wall).turn;
            }
            (Piece::Wall(size), Spot::Tray(mover, position.hand(mover)[size].saturating_sub(1)))
        }
        _ => {
            let slid = hand.grip.pointed_move.filter(|_| matches!(target, Some(Target::Groove(_))));
            return hand.grip.pending = slid.or(hand.grip.pending);
        }
    };
    hand.grip.carried = Some(Carried { piece, spot, pose });
}

fn release(hand: &mut Hand, gesture: Gesture, target: Option<Target>, is_table: bool) {
    hand.grip.carried = None;
    // In 2D there is nothing to orbit, so a click that slips but stays on its target is still a click.
    let has_slipped = !is_table && gesture.drag == Drag::Orbit && target == gesture.target;
    match (gesture.drag, gesture.target, target) {
        (Drag::Carry(held), _, Some(target)) if gesture.has_dragged && hand.grip.held == Some(held) => {
            let fits =
                matches!((held, target), (Held::Piece(_), Target::Square(_)) | (Held::Wall(_), Target::Groove(_)));
            if let Some(mv) = hand.move_to(target).filter(|_| fits) {
                hand.propose(mv, Care::Deliberate);
            }
        }
        _ if gesture.has_dragged && !has_slipped => {}
        (Drag::Carry(_), ..) => {}
        (_, Some(target), _) if hand.can_act() => hand.choose(target, gesture.care),
        _ => (hand.grip.held, hand.grip.pending) = (None, None),
    }
}
