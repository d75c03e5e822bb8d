//! A move in the making: what is picked up, pointed at and waiting for a yes.

use bevy::prelude::*;

use super::{Piece, Pose, Spot};
use crate::{
    app::{
        base::AppSystems,
        table::{CurrentGame, GameStarted, PositionChanged, TableMode},
    },
    rules::{Move, Player, Square, Wall, WallSize},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .add_systems(Update, clear_selection.in_set(AppSystems::Follow));
}

/// Something on the table that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Square(Square),
    Groove(Wall),
    /// A wall on the board, for the horse to take.
    LaidWall(Wall),
    Rack(Player, WallSize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Piece(Square),
    Wall(WallSize),
}

/// A piece that follows the pointer.
#[derive(Clone, Copy)]
pub struct Dragged {
    pub piece: Piece,
    pub spot: Spot,
    pub pose: Pose,
}

#[derive(Resource, Default)]
pub struct Selection {
    pub held: Option<Held>,
    pub dragged: Option<Dragged>,
    pub pointed: Option<Target>,
    /// The move that choosing `pointed` would ask for.
    pub pointed_move: Option<Move>,
    /// Whether the keys, and not the pointer, decide what is pointed at.
    pub by_keys: bool,
    /// A move that is shown and waits to be confirmed.
    pub pending: Option<Move>,
}

impl Selection {
    pub fn let_go(&mut self) {
        self.held = None;
        self.pending = None;
    }
}

fn clear_selection(
    mut selection: ResMut<Selection>,
    mut starts: MessageReader<GameStarted>,
    mut changes: MessageReader<PositionChanged>,
    game: CurrentGame,
) {
    let (has_started, has_changed) = (starts.read().count() > 0, changes.read().count() > 0);
    // In the editor the pointer goes on pointing from one edit to the next.
    let is_waiting = !game.awaits_person() && game.study().is_none();
    let is_outdated = game.mode() != TableMode::Editor && (has_changed || is_waiting);
    if has_started || is_outdated {
        *selection = Selection {
            by_keys: selection.by_keys,
            ..default()
        };
    }
}
