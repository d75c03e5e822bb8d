//! A cursor on the board, for playing whole games by keys.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::{
    chooser::{Chooser, ChosenBy},
    pen,
    picking::PickMode,
};
use crate::{
    app::{
        base::TrayKind,
        board::{BoardProjection, Held, Layout, Target},
        table::StudyTools,
        widgets::Gui,
    },
    rules::{Direction, Move, Square, Wall, WallSize},
};

/// Each with how far it points to the right and up the screen.
const ARROWS: [(Key, IVec2); 4] = [
    (Key::ArrowLeft, IVec2::NEG_X),
    (Key::ArrowRight, IVec2::X),
    (Key::ArrowDown, IVec2::NEG_Y),
    (Key::ArrowUp, IVec2::Y),
];

pub struct KeyCursor {
    square: Option<Square>,
    direction: Direction,
    /// Which of the horse's choices is pointed at.
    horse_choice: isize,
    /// Of the position in which the cursor was last moved.
    revision: u64,
}

impl Default for KeyCursor {
    fn default() -> Self {
        Self {
            square: None,
            direction: Direction::Horizontal,
            horse_choice: 0,
            revision: 0,
        }
    }
}

pub fn follow_keys(
    mut chooser: Chooser,
    mut cursor: Local<KeyCursor>,
    projection: Res<BoardProjection>,
    gui: Res<Gui>,
    mut tools: ResMut<StudyTools>,
) {
    let is_drawing = chooser.game.study().is_some() && tools.pen.is_some();
    if !chooser.game.board_is_open() || gui.has_focus() || !(chooser.can_act() || is_drawing) {
        return;
    }
    let layout = Layout::of(chooser.game.rules.game());
    let mut square = starting_square(&chooser, &cursor, &layout);
    cursor.revision = chooser.game.rules.revision();

    if let Some((_, arrow)) = ARROWS.into_iter().find(|&(key, _)| gui.take_key(key)) {
        let up = projection.board_axis_upwards();
        let step = up * arrow.y - up.perp() * arrow.x;
        square = square
            .offset(step.x as i8, step.y as i8)
            .filter(|&next| layout.contains(next))
            .unwrap_or(square);
        cursor.horse_choice += arrow.element_sum() as isize;
        chooser
            .selection
            .pending
            .take_if(|&mut mv| mv == Move::Pass);
        chooser.selection.by_keys = true;
    }
    if is_drawing {
        cursor.square = Some(square);
        chooser.selection.by_keys |= gui
            .ctx
            .input(|input| input.key_pressed(Key::Enter) || input.key_pressed(Key::Space));
        if chooser.selection.by_keys {
            chooser.selection.pointed = Some(Target::Square(square));
            if let Some(request) = pen::draw_with_keys(&mut tools, square, &gui) {
                chooser.requests.write(request);
            }
        }
        return;
    }
    for (key, size) in [(Key::Num1, WallSize::Long), (Key::Num2, WallSize::Short)] {
        if chooser
            .game
            .rules
            .info()
            .trays
            .contains(&TrayKind::Rack(size))
            && let Some(held) = chooser.liftable(Target::Rack(chooser.game.rules.mover(), size))
            && gui.take_key(key)
        {
            chooser.lift(held);
            chooser.selection.by_keys = true;
        }
    }
    if gui.take_key(Key::R) {
        cursor.direction = match cursor.direction {
            Direction::Horizontal => Direction::Vertical,
            Direction::Vertical => Direction::Horizontal,
        };
    }
    if gui.take_key(Key::P) && !chooser.is_editing() {
        chooser.propose(Move::Pass, ChosenBy::KeyOrDrag);
    }

    let target = match chooser.pick_mode() {
        PickMode::Grooves(size) => {
            square = layout
                .clamped(square, cursor.direction, size)
                .unwrap_or(square);
            Some(Target::Groove(Wall {
                square,
                direction: cursor.direction,
                size,
            }))
        }
        PickMode::LaidWalls => horse_target(&chooser, cursor.horse_choice),
        PickMode::Squares | PickMode::Either(_) => Some(Target::Square(square)),
    };
    cursor.square = Some(square);
    if gui.take_key(Key::Enter) || gui.take_key(Key::Space) {
        choose(&mut chooser, target);
        chooser.selection.by_keys = true;
    }
    if chooser.selection.by_keys {
        chooser.point_at(target);
    }
}

/// A turn starts on the mover's piece that is nearest to where the cursor was.
fn starting_square(chooser: &Chooser, cursor: &KeyCursor, layout: &Layout) -> Square {
    let last = cursor.square.filter(|&square| layout.contains(square));
    if let Some(square) = last
        && (cursor.revision == chooser.game.rules.revision() || chooser.is_editing())
    {
        return square;
    }
    let corner = Square::new(0, 0).expect("every board has a1");
    let last = last.unwrap_or(corner);
    let distance =
        |square: &Square| square.file().abs_diff(last.file()) + square.rank().abs_diff(last.rank());
    chooser
        .board()
        .squares_of(chooser.game.rules.mover())
        .into_iter()
        .min_by_key(distance)
        .unwrap_or(corner)
}

fn choose(chooser: &mut Chooser, target: Option<Target>) {
    // A pass, or a move that the pointer left waiting, is confirmed, wherever the cursor is.
    if let Some(mv) = chooser.selection.pending
        && (mv == Move::Pass || !chooser.selection.by_keys)
    {
        chooser.propose(mv, ChosenBy::KeyOrDrag);
        return;
    }
    let Some(target) = target else { return };
    // A key cannot miss its square, so the castle need not be picked up first.
    if matches!(target, Target::Square(_))
        && chooser.selection.held.is_none()
        && !chooser.is_editing()
    {
        let castle = chooser.board().castle(chooser.game.rules.mover());
        chooser.selection.held = castle.map(Held::Piece);
    }
    chooser.choose(target, ChosenBy::KeyOrDrag);
}

fn horse_target(chooser: &Chooser, index: isize) -> Option<Target> {
    let rules = &chooser.game.rules;
    let target = |mv| match mv {
        Move::TakeWall(wall) => Some(Target::LaidWall(wall)),
        Move::TakeFromHand(size) => Some(Target::Rack(rules.mover().opponent(), size)),
        _ => None,
    };
    let choices: Vec<_> = rules
        .history()
        .legal_moves()
        .into_iter()
        .filter_map(target)
        .collect();
    let wrapped = index.checked_rem_euclid(choices.len().cast_signed())?;
    Some(choices[wrapped.cast_unsigned()])
}
