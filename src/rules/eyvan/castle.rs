//! Steps, jumps and cannon rides.

use super::{
    CannonRide, Eyvan, EyvanPosition, Figure, Jump,
    maze::{Heading, Maze},
};
use crate::rules::{
    Direction, Leg, Refusal, Route, Square, Travel, Wall, WallSize,
    square::{Bits, squares},
};

impl Eyvan {
    /// Where one castle move that sets off towards `heading` can end. `from` and `other` are single
    /// squares.
    #[inline]
    fn moves_towards(&self, open: &Maze, from: Bits, other: Bits, heading: Heading) -> Bits {
        let next = open.shift(from, heading);
        if next != other {
            return next;
        }
        let behind = open.shift(other, heading);
        let beside = |square| {
            heading
                .sideways()
                .into_iter()
                .fold(0, |set, side| set | open.shift(square, side))
        };
        match self.spec.jump {
            Jump::Classic if behind == 0 => beside(other),
            Jump::Classic => behind,
            Jump::InCorridor if beside(from) == 0 => behind,
            Jump::Cornered if beside(from) | open.shift(from, heading.reversed()) == 0 => behind,
            Jump::InCorridor | Jump::Cornered => 0,
        }
    }

    /// Where one castle move can end. `from` and `other` are single squares.
    #[inline]
    pub(crate) fn castle_moves(&self, open: &Maze, from: Bits, other: Bits) -> Bits {
        let steps = open.neighbours(from);
        if steps & other == 0 {
            return steps;
        }
        Heading::ALL.into_iter().fold(0, |set, heading| {
            set | self.moves_towards(open, from, other, heading)
        })
    }

    /// Calls `visit` with each square where a ride can pause, and the squares that it can go on to
    /// from there.
    #[inline]
    fn for_each_ride(&self, position: &EyvanPosition, mut visit: impl FnMut(Square, Bits)) {
        let (cannon, other) = castle_bits(position);
        for heading in Heading::ALL {
            for pause in squares(self.moves_towards(&position.open, cannon, other, heading)) {
                let onward = match self.spec.cannon_ride {
                    _ if pause.is_in(self.goals[position.mover]) => 0,
                    CannonRide::Straight => {
                        self.moves_towards(&position.open, pause.bit(), other, heading)
                    }
                    CannonRide::AnyTwo => self.castle_moves(&position.open, pause.bit(), other),
                };
                visit(pause, onward & !cannon);
            }
        }
    }

    /// Where the mover's castle may go now.
    #[inline]
    pub(crate) fn destinations(&self, position: &EyvanPosition) -> Bits {
        match position.bonus {
            None => self.single_moves(position),
            Some(Figure::Horse) => 0,
            Some(Figure::Cannon) => {
                let mut ends = 0;
                self.for_each_ride(position, |pause, onward| ends |= pause.bit() | onward);
                ends
            }
        }
    }

    #[inline]
    pub(super) fn single_moves(&self, position: &EyvanPosition) -> Bits {
        let (own, other) = castle_bits(position);
        self.castle_moves(&position.open, own, other)
    }

    pub(super) fn check_castle_move(
        &self,
        position: &EyvanPosition,
        to: Square,
    ) -> Result<Route, Refusal> {
        let from = position.castles[position.mover];
        if to.is_in(self.single_moves(position)) {
            return Ok(vec![leg(from, to)]);
        }
        if position.bonus.is_none() {
            return Err(self.why_unreachable(position, to));
        }
        let mut route = Err(Refusal::CannonPending);
        self.for_each_ride(position, |pause, onward| {
            if to.is_in(onward) && route.is_err() {
                route = Ok(vec![leg(from, pause), leg(pause, to)]);
            }
        });
        route
    }

    fn why_unreachable(&self, position: &EyvanPosition, to: Square) -> Refusal {
        let (from, other) = (
            position.castles[position.mover],
            position.castles[position.mover.opponent()],
        );
        let wall_between = |a, b| self.wall_on(position, edge_between(a, b)?);
        if !to.is_in(self.grid.squares) {
            Refusal::OffBoard
        } else if to == other || to == from {
            Refusal::Occupied(to)
        } else if let Some(wall) = wall_between(from, to) {
            Refusal::WallInTheWay(wall)
        } else if edge_between(from, other).is_none() || edge_between(other, to).is_none() {
            Refusal::TooFar
        } else if let Some(wall) = wall_between(from, other).or_else(|| wall_between(other, to)) {
            Refusal::WallInTheWay(wall)
        } else if from.file() == to.file() || from.rank() == to.rank() {
            Refusal::NoJumpHere { over: other }
        } else {
            Refusal::TooFar
        }
    }
}

#[inline]
fn castle_bits(position: &EyvanPosition) -> (Bits, Bits) {
    (
        position.castles[position.mover].bit(),
        position.castles[position.mover.opponent()].bit(),
    )
}

fn edge_between(a: Square, b: Square) -> Option<Maze> {
    let direction = match (a.file().abs_diff(b.file()), a.rank().abs_diff(b.rank())) {
        (0, 1) => Direction::Horizontal,
        (1, 0) => Direction::Vertical,
        _ => return None,
    };
    Some(Maze::under(Wall {
        square: a.min(b),
        direction,
        size: WallSize::Short,
    }))
}

fn leg(from: Square, to: Square) -> Leg {
    Leg {
        from,
        to,
        travel: if edge_between(from, to).is_some() {
            Travel::Slide
        } else {
            Travel::Jump
        },
    }
}
