//! A cursor on the board, for playing whole games by keys.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Key};

use super::{
    chooser::{Chooser, ChosenBy},
    pen,
    picking::PickMode,
};
use crate::{
    app::{
        board::{BoardProjection, Held, Layout, Target, Words},
        table::{CurrentGame, MovePlayed, StudyTools},
        widgets::Gui,
    },
    rules::{Direction, Game, Move, Square, Wall, WallSize},
};

/// Each with how far it points to the right and up the screen.
const ARROWS: [(Key, IVec2); 4] = [
    (Key::ArrowLeft, IVec2::NEG_X),
    (Key::ArrowRight, IVec2::X),
    (Key::ArrowDown, IVec2::NEG_Y),
    (Key::ArrowUp, IVec2::Y),
];

#[derive(Resource)]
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

impl KeyCursor {
    /// A turn starts on the mover's piece that is nearest to where the cursor was, unless the
    /// player cannot see it jump.
    fn square(&self, chooser: &Chooser) -> Square {
        let layout = Layout::of(chooser.game.rules.game());
        let last = self.square.filter(|&square| layout.contains(square));
        if let Some(square) = last
            && (self.revision == chooser.game.rules.revision()
                || chooser.is_editing()
                || chooser.gui.describes)
        {
            return square;
        }
        let corner = Square::new(0, 0).expect("every board has a1");
        let last = last.unwrap_or(corner);
        let distance = |square: &Square| {
            square.file().abs_diff(last.file()) + square.rank().abs_diff(last.rank())
        };
        let own = chooser
            .board()
            .squares_of(chooser.game.rules.person_or_mover());
        own.into_iter().min_by_key(distance).unwrap_or(corner)
    }

    pub fn target(&self, chooser: &Chooser, horse_choices: &[Target]) -> Target {
        let (square, direction) = (self.square(chooser), self.direction);
        let between_squares = match chooser.pick_mode() {
            _ if !chooser.can_act() => None,
            PickMode::Grooves(size) => Layout::of(chooser.game.rules.game())
                .clamped(square, direction, size)
                .map(|square| {
                    Target::Groove(Wall {
                        square,
                        direction,
                        size,
                    })
                }),
            PickMode::LaidWalls => {
                let count = horse_choices.len().cast_signed();
                let wrapped = self.horse_choice.checked_rem_euclid(count);
                wrapped.map(|index| horse_choices[index.cast_unsigned()])
            }
            PickMode::Squares | PickMode::Either(_) => None,
        };
        between_squares.unwrap_or(Target::Square(square))
    }

    fn go_to(&mut self, target: Target, horse_choices: &[Target]) {
        match target {
            Target::Square(square) => self.square = Some(square),
            Target::Groove(wall) => {
                (self.square, self.direction) = (Some(wall.square), wall.direction)
            }
            Target::LaidWall(_) | Target::Rack(..) => {
                let index = horse_choices.iter().position(|&one| one == target);
                self.horse_choice = index.unwrap_or_default().cast_signed();
            }
        }
    }
}

/// Whoever has typed a move finds the cursor on the piece afterwards.
pub fn follow_own_move(
    mut cursor: ResMut<KeyCursor>,
    mut moves: MessageReader<MovePlayed>,
    gui: Res<Gui>,
    game: CurrentGame,
) {
    let history = game.rules.history();
    if let Some(MovePlayed(Move::Castle(to) | Move::Step(_, to) | Move::Capture(_, to))) =
        moves.read().last()
        && gui.describes
        && gui.ctx.text_edit_focused()
        && game.person().is_none_or(|person| {
            person
                == history
                    .game()
                    .mover(&history.positions()[history.cursor() - 1])
        })
    {
        cursor.square = Some(*to);
    }
}

pub fn start_afresh(mut cursor: ResMut<KeyCursor>) {
    *cursor = default();
}

pub fn follow_keys(
    mut chooser: Chooser,
    mut cursor: ResMut<KeyCursor>,
    mut tools: ResMut<StudyTools>,
    words: Words,
    projection: Res<BoardProjection>,
    gui: Res<Gui>,
) {
    let is_drawing = chooser.game.study().is_some() && tools.pen.is_some();
    // Whoever cannot see the board goes over it while the other side thinks, and after the end.
    let may_point = chooser.can_act() || is_drawing || gui.describes;
    if !chooser.game.board_is_open() || !may_point {
        return;
    }
    if gui.ctx.text_edit_focused() || (gui.has_focus() && !gui.has_reader) {
        return;
    }
    cursor.square = Some(cursor.square(&chooser));
    cursor.revision = chooser.game.rules.revision();
    let horse_choices = chooser.horse_choices();
    let before = cursor.target(&chooser, &horse_choices);
    let asked = asked_by_reader(&chooser);
    let mut has_moved = take_arrow(&mut cursor, &mut chooser, projection.board_axis_upwards());
    if let Some((target, _)) = asked {
        if let (Target::Square(_), Some(Held::Wall(_))) = (target, chooser.selection.held) {
            chooser.selection.held = None;
        }
        cursor.go_to(target, &horse_choices);
    }
    let is_entered = !gui.has_focus() && (gui.take_key(Key::Enter) || gui.take_key(Key::Space));
    let clicked = asked.and_then(|(target, is_click)| is_click.then_some(target));
    if chooser.can_act() && !is_drawing {
        has_moved |= take_wall_keys(&mut cursor, &mut chooser);
    }
    let target = match is_drawing {
        true => Target::Square(cursor.square(&chooser)),
        false => cursor.target(&chooser, &horse_choices),
    };
    cursor.go_to(target, &horse_choices);
    if is_drawing {
        let is_pressed = is_entered || clicked.is_some();
        let request = (chooser.selection.by_keys || is_pressed)
            .then(|| pen::draw_with_keys(&mut tools, cursor.square(&chooser), is_pressed));
        chooser.requests.write_batch(request.flatten());
    } else if let Some(target) = clicked.or(is_entered.then_some(target)) {
        match chooser.can_act() {
            true => choose(&mut chooser, target),
            false => gui.say_again(),
        }
    }
    chooser.selection.by_keys |= has_moved || is_entered || asked.is_some();
    if chooser.selection.by_keys {
        chooser.point_at(Some(target));
        chooser.selection.pointed = Some(target);
        chooser.selection.pointed_move.take_if(|_| is_drawing);
    }
    // A screen reader says for itself what has come into focus.
    if has_moved && target == before && gui.describes {
        gui.answer(gui.texts.get("said-edge"));
    } else if has_moved && gui.reads_aloud {
        gui.answer(words.target(target));
    }
}

/// Returns the target that a screen reader has gone to, and whether it has clicked there.
fn asked_by_reader(chooser: &Chooser) -> Option<(Target, bool)> {
    let request = chooser.gui.board_request?;
    let mut targets = chooser.reachable().into_iter();
    let target = targets.find(|&target| Id::new(target) == request.place)?;
    Some((target, request.is_click))
}

/// `up` is the step along the board that leads up the screen. Returns whether an arrow was pressed.
fn take_arrow(cursor: &mut KeyCursor, chooser: &mut Chooser, up: IVec2) -> bool {
    let is_pressed =
        |&(key, _): &(Key, IVec2)| !chooser.gui.has_focus() && chooser.gui.take_key(key);
    let Some((_, arrow)) = ARROWS.into_iter().find(is_pressed) else {
        return false;
    };
    let (step, layout) = (
        up * arrow.y - up.perp() * arrow.x,
        Layout::of(chooser.game.rules.game()),
    );
    let next = cursor
        .square
        .and_then(|square| square.offset(step.x as i8, step.y as i8));
    match next.filter(|&next| layout.contains(next)) {
        Some(next) if chooser.pick_mode() != PickMode::LaidWalls => cursor.square = Some(next),
        _ => cursor.horse_choice += arrow.element_sum() as isize,
    }
    chooser
        .selection
        .pending
        .take_if(|&mut mv| mv == Move::Pass);
    true
}

/// Returns whether a wall was picked up or turned.
fn take_wall_keys(cursor: &mut KeyCursor, chooser: &mut Chooser) -> bool {
    if !chooser.game.rules.info().has_racks() {
        let is_pressed = [Key::P, Key::R, Key::Num1, Key::Num2]
            .into_iter()
            .any(|key| chooser.gui.take_key(key));
        if is_pressed && chooser.gui.describes {
            chooser.gui.answer(chooser.gui.texts.get("said-other-game"));
        }
        return false;
    }
    if chooser.gui.take_key(Key::P) && !chooser.is_editing() {
        chooser.propose(Move::Pass, ChosenBy::KeyOrDrag);
    }
    for (key, size) in [(Key::Num1, WallSize::Long), (Key::Num2, WallSize::Short)] {
        if let Some(held) = chooser.liftable(Target::Rack(chooser.game.rules.mover(), size))
            && chooser.gui.take_key(key)
        {
            let is_new = chooser.selection.held != Some(held);
            chooser.lift(held);
            return is_new;
        }
    }
    let is_turned = chooser.gui.take_key(Key::R);
    if is_turned {
        cursor.direction = match cursor.direction {
            Direction::Horizontal => Direction::Vertical,
            Direction::Vertical => Direction::Horizontal,
        };
    }
    is_turned && matches!(chooser.pick_mode(), PickMode::Grooves(_))
}

fn choose(chooser: &mut Chooser, target: Target) {
    // A pass, or a move that the pointer left waiting, is confirmed, wherever the cursor is.
    if let Some(mv) = chooser.selection.pending
        && (mv == Move::Pass || !chooser.selection.by_keys)
    {
        chooser.propose(mv, ChosenBy::KeyOrDrag);
        return;
    }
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
