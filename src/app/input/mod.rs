//! Turns pointer and keys into requests. Both end in [`Hand::choose`], so they cannot differ in what they play.

mod keyboard;
mod picker;
mod pointer;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use picker::Picker;

use super::{
    Step,
    board::{Piece, Pose, Spot},
    play::{Remark, Request, Rules, Sitting},
    preferences::Preferences,
};
use crate::rules::{Figure, Move, Player, Position, Square, Wall, WallSize};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Grip>().add_message::<Poke>();
    app.add_systems(Update, (pointer::follow_pointer, keyboard::follow_keys).chain().in_set(Step::Ask));
    app.add_systems(Update, let_go.in_set(Step::Follow));
}

/// Something on the table that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Square(Square),
    Groove(Wall),
    /// A wall on the board, for the horse to take.
    Laid(Wall),
    Rack(Player, WallSize),
}

/// A click on the editor's board.
#[derive(Message)]
pub struct Poke(pub Target);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Piece(Square),
    Wall(WallSize),
}

/// A piece that is being dragged.
#[derive(Clone, Copy)]
pub struct Carried {
    pub piece: Piece,
    pub spot: Spot,
    pub pose: Pose,
}

/// A move in the making.
#[derive(Resource, Default)]
pub struct Grip {
    pub held: Option<Held>,
    pub carried: Option<Carried>,
    pub pointed: Option<Target>,
    /// The move that choosing `pointed` would ask for.
    pub pointed_move: Option<Move>,
    /// Whether the keys, and not the pointer, decide what is pointed at.
    pub by_keys: bool,
    /// A move that is shown and waits to be confirmed.
    pub pending: Option<Move>,
}

/// How a target came to be chosen.
#[derive(Clone, Copy, PartialEq)]
enum Care {
    /// By keys or by dragging: the player has seen what will happen.
    Deliberate,
    /// By a click, after the mouse had rested there for at least a frame.
    Previewed,
    /// By a click that came with the mouse.
    Sudden,
    Tapped,
}

#[derive(SystemParam)]
struct Hand<'w> {
    grip: ResMut<'w, Grip>,
    rules: Res<'w, Rules>,
    sitting: ResMut<'w, Sitting>,
    preferences: Res<'w, Preferences>,
    requests: MessageWriter<'w, Request>,
    pokes: MessageWriter<'w, Poke>,
}

impl Hand<'_> {
    fn can_act(&self) -> bool {
        self.sitting.is_editor() || self.sitting.awaits_person(&self.rules)
    }

    fn point_at(&mut self, target: Option<Target>) {
        self.grip.pointed = target.filter(|_| self.can_act());
        self.grip.pointed_move = self.grip.pointed.and_then(|target| self.move_to(target));
    }

    fn owner(&self, square: Square) -> Option<Player> {
        match self.rules.position() {
            Position::Eyvan(position) => Player::BOTH.into_iter().find(|&player| position.castle(player) == square),
            Position::Surakarta(position) => position.owner(square),
        }
    }

    /// What the mover would pick up there.
    fn liftable(&self, target: Target) -> Option<Held> {
        let (mover, bonus) = (self.rules.mover(), self.rules.bonus());
        match target {
            _ if self.sitting.is_editor() || bonus == Some(Figure::Horse) => None,
            Target::Square(square) if self.owner(square) == Some(mover) => Some(Held::Piece(square)),
            Target::Rack(owner, size) if owner == mover && bonus.is_none() => Some(Held::Wall(size)),
            _ => None,
        }
    }

    /// The move, legal or not, that a target stands for with what is held now.
    fn move_to(&self, target: Target) -> Option<Move> {
        let (bonus, is_eyvan) = (self.rules.bonus(), self.rules.eyvan().is_some());
        match (target, self.grip.held) {
            _ if self.sitting.is_editor() || self.liftable(target).is_some() => None,
            (Target::Groove(wall), _) => Some(Move::Wall(wall)),
            (Target::Laid(wall), _) => Some(Move::TakeWall(wall)),
            (Target::Rack(owner, size), _) => {
                (bonus == Some(Figure::Horse) && owner != self.rules.mover()).then_some(Move::TakeFromHand(size))
            }
            (Target::Square(to), Some(Held::Piece(_))) if is_eyvan => Some(Move::Castle(to)),
            (Target::Square(to), Some(Held::Piece(from))) => {
                Some(if self.owner(to).is_some() { Move::Capture(from, to) } else { Move::Step(from, to) })
            }
            (Target::Square(to), _) => bonus.map(|_| Move::Castle(to)),
        }
    }

    fn lift(&mut self, held: Held) {
        (self.grip.held, self.grip.pending, self.sitting.remark) = (Some(held), None, None);
    }

    fn choose(&mut self, target: Target, care: Care) {
        if self.sitting.is_editor() {
            self.pokes.write(Poke(target));
        } else if let Some(held) = self.liftable(target) {
            self.lift(held);
        } else if let Some(mv) = self.move_to(target) {
            self.propose(mv, care);
        } else {
            self.choose_nothing(target);
        }
    }

    /// A wall that the player may not have meant is only shown, and waits to be confirmed.
    fn propose(&mut self, mv: Move, care: Care) {
        let is_meant = match (mv, self.grip.held, care) {
            (_, _, Care::Deliberate) => true,
            (Move::Wall(_), _, Care::Tapped) | (Move::Wall(_), Some(Held::Piece(_)), _) => false,
            (Move::Wall(_), None, _) => care == Care::Previewed,
            _ => true,
        };
        let is_checked = self.preferences.settings.confirm_moves && self.rules.history().check(mv).is_ok();
        if self.grip.pending == Some(mv) || (is_meant && !is_checked) {
            self.grip.pending = None;
            self.requests.write(Request::Play(mv));
        } else {
            (self.grip.pending, self.sitting.remark) = (Some(mv), None);
        }
    }

    /// A click beside the castle picks it up. It never moves it, since the click may have been meant for a groove.
    fn choose_nothing(&mut self, target: Target) {
        self.grip.pending = None;
        let castle = self.rules.eyvan().map(|(_, position)| position.castle(self.rules.mover()));
        match (target, castle) {
            (Target::Square(to), Some(castle)) if self.rules.history().check(Move::Castle(to)).is_ok() => {
                self.lift(Held::Piece(castle));
            }
            (Target::Square(square), _) if self.owner(square).is_none() => {}
            _ if self.rules.bonus().is_some() => {}
            _ => self.sitting.remark = Some(Remark::NotYours),
        }
    }
}

fn let_go(mut grip: ResMut<Grip>, mut revision: Local<u64>, rules: Res<Rules>, sitting: Res<Sitting>) {
    let has_changed = std::mem::replace(&mut *revision, rules.revision()) != rules.revision();
    if !sitting.is_editor() && (has_changed || !sitting.awaits_person(&rules)) {
        *grip = Grip { by_keys: grip.by_keys, ..default() };
    }
}
