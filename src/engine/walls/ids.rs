//! Numbers for Eyvan's moves: a block of squares for each kind of move.

use crate::engine::strategy::MoveId;
use crate::rules::eyvan::wall_set::WallSet;
use crate::rules::{Move, Square, Wall, WallSize};

pub(super) const BLOCK: usize = 128;
/// The blocks before this one are the kinds of wall, in the order of [`WallSet::KINDS`].
pub(super) const CASTLE: usize = 4;
const TAKE_WALL: usize = 5;
const OTHER: usize = 9;

pub(super) const PASS: MoveId = in_block(OTHER, 2);

#[inline(always)]
pub(super) const fn in_block(block: usize, index: usize) -> MoveId {
    MoveId((block * BLOCK + index) as u16)
}

#[inline(always)]
pub(super) fn castle(to: Square) -> MoveId {
    in_block(CASTLE, to.index())
}

#[inline(always)]
pub(super) fn place_wall(wall: Wall) -> MoveId {
    in_block(WallSet::kind_of(wall), wall.square.index())
}

pub(super) fn take_wall(wall: Wall) -> MoveId {
    in_block(TAKE_WALL + WallSet::kind_of(wall), wall.square.index())
}

pub(super) fn take_from_hand(size: WallSize) -> MoveId {
    in_block(OTHER, size as usize)
}

#[inline(always)]
pub(super) fn wall(kind: usize, square: Square) -> Wall {
    let (size, direction) = WallSet::KINDS[kind];
    Wall {
        square,
        direction,
        size,
    }
}

#[inline(always)]
pub(super) fn move_of(id: MoveId) -> Move {
    let (block, index) = (id.index() / BLOCK, id.index() % BLOCK);
    let square = Square::from_index(index as u8);
    match block {
        ..CASTLE => Move::Wall(wall(block, square)),
        CASTLE => Move::Castle(square),
        TAKE_WALL..OTHER => Move::TakeWall(wall(block - TAKE_WALL, square)),
        _ if id == PASS => Move::Pass,
        _ => Move::TakeFromHand(WallSize::BOTH[index]),
    }
}

pub(super) fn id_of(mv: Move) -> MoveId {
    match mv {
        Move::Castle(to) => castle(to),
        Move::Wall(wall) => place_wall(wall),
        Move::TakeWall(wall) => take_wall(wall),
        Move::TakeFromHand(size) => take_from_hand(size),
        Move::Pass | Move::Step(..) | Move::Capture(..) => PASS,
    }
}
