//! A cursor on the board, for playing whole games by keys.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Modifiers};

use super::{Care, Hand, Held, Target, picker::Aim};
use crate::{
    app::{
        board::{Layout, Stage, Viewpoint},
        editor::Editor,
        play::Request,
        ui::Kit,
    },
    rules::{Direction, Move, Position, Square, Wall, WallSize},
};

const ARROWS: [(Key, [i8; 2]); 4] =
    [(Key::ArrowLeft, [-1, 0]), (Key::ArrowRight, [1, 0]), (Key::ArrowDown, [0, -1]), (Key::ArrowUp, [0, 1])];

pub(super) struct Cursor {
    square: Option<Square>,
    direction: Direction,
    /// Which of the horse's choices is pointed at.
    choice: usize,
    revision: u64,
}

impl Default for Cursor {
    fn default() -> Self {
        Self { square: None, direction: Direction::Horizontal, choice: 0, revision: 0 }
    }
}

pub(super) fn follow_keys(
    mut hand: Hand,
    mut cursor: Local<Cursor>,
    (stage, viewpoint, kit, editor): (Res<Stage>, Res<Viewpoint>, Res<Kit>, Res<Editor>),
) {
    if !stage.has_keys || !hand.can_act() {
        return;
    }
    let pressed = |key| kit.ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    let layout = Layout::of(hand.rules.game());
    let is_new_turn = std::mem::replace(&mut cursor.revision, hand.rules.revision()) != hand.rules.revision();
    let kept = cursor.square.filter(|square| square.file() < layout.columns && square.rank() < layout.rows);
    let mut square =
        kept.filter(|_| !is_new_turn || hand.sitting.is_editor()).unwrap_or_else(|| own_piece(&hand, kept));

    if let Some((_, [files, ranks])) = ARROWS.into_iter().find(|&(key, _)| pressed(key)) {
        let sign = if viewpoint.flipped { -1 } else { 1 };
        let next = square.offset(files * sign, ranks * sign);
        square = next.filter(|next| next.file() < layout.columns && next.rank() < layout.rows).unwrap_or(square);
        cursor.choice = cursor.choice.wrapping_add_signed((files + ranks).into());
        hand.grip.by_keys = true;
    }
    for (key, size) in [(Key::Num1, WallSize::Long), (Key::Num2, WallSize::Short)] {
        let held = hand.liftable(Target::Rack(hand.rules.mover(), size)).filter(|_| hand.rules.eyvan().is_some());
        if let Some(held) = held.filter(|_| pressed(key)) {
            hand.lift(held);
            hand.grip.by_keys = true;
        }
    }
    if pressed(Key::R) {
        cursor.direction =
            if cursor.direction == Direction::Horizontal { Direction::Vertical } else { Direction::Horizontal };
    }
    if pressed(Key::P) && !hand.sitting.is_editor() {
        hand.requests.write(Request::Play(Move::Pass));
    }

    let target = match Aim::of(&hand.rules, &hand.sitting, &hand.grip, &editor) {
        Aim::Grooves(size) => {
            square = layout.clamped(square, cursor.direction, size).unwrap_or(square);
            Some(Target::Groove(Wall { square, direction: cursor.direction, size }))
        }
        Aim::LaidWalls => horse_choice(&hand, cursor.choice),
        Aim::Squares | Aim::Either(_) => Some(Target::Square(square)),
    };
    cursor.square = Some(square);
    if pressed(Key::Enter) || pressed(Key::Space) {
        match (hand.grip.pending.filter(|_| !hand.grip.by_keys), target) {
            (Some(mv), _) => hand.propose(mv, Care::Deliberate),
            (None, Some(target)) => step_or_choose(&mut hand, target),
            (None, None) => {}
        }
        hand.grip.by_keys = true;
    }
    if hand.grip.by_keys {
        hand.point_at(target);
    }
}

/// A key cannot miss its square, so the castle need not be picked up first.
fn step_or_choose(hand: &mut Hand, target: Target) {
    let castle = hand.rules.eyvan().map(|(_, position)| position.castle(hand.rules.mover()));
    if let (Target::Square(_), None, false) = (target, hand.grip.held, hand.sitting.is_editor()) {
        hand.grip.held = castle.map(Held::Piece);
    }
    hand.choose(target, Care::Deliberate);
}

/// Where the cursor starts a turn: on the mover's castle, or on their stone nearest to where it was.
fn own_piece(hand: &Hand, near: Option<Square>) -> Square {
    let corner = Square::new(0, 0).expect("every board has a1");
    let near = near.unwrap_or(corner);
    let distance = |square: &Square| square.file().abs_diff(near.file()) + square.rank().abs_diff(near.rank());
    match hand.rules.position() {
        Position::Eyvan(position) => position.castle(hand.rules.mover()),
        Position::Surakarta(position) => position.stones(hand.rules.mover()).min_by_key(distance).unwrap_or(corner),
    }
}

fn horse_choice(hand: &Hand, index: usize) -> Option<Target> {
    let target = |mv| match mv {
        Move::TakeWall(wall) => Some(Target::Laid(wall)),
        Move::TakeFromHand(size) => Some(Target::Rack(hand.rules.mover().opponent(), size)),
        _ => None,
    };
    let choices: Vec<_> = hand.rules.history().legal_moves().into_iter().filter_map(target).collect();
    choices.get(index.cast_signed().checked_rem_euclid(choices.len().cast_signed())?.cast_unsigned()).copied()
}
