//! Which edges between squares are open, and flood fills through them.

use crate::rules::{
    Direction, Square, Wall, WallSize,
    square::{Bits, STRIDE},
};

/// A way to step. North is away from P1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    North,
    East,
    South,
    West,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    #[inline]
    pub const fn reversed(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    #[inline]
    pub const fn sideways(self) -> [Self; 2] {
        [
            Self::ALL[(self as usize + 1) % 4],
            Self::ALL[(self as usize + 3) % 4],
        ]
    }
}

/// A set of edges, each named by the square on its `a1` side. The rim is no edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Maze {
    pub north: Bits,
    pub east: Bits,
}

impl Maze {
    /// The edges that a wall lies on.
    #[inline]
    pub fn under(wall: Wall) -> Self {
        let first = wall.square.bit();
        let long = if wall.size == WallSize::Long {
            first
        } else {
            0
        };
        match wall.direction {
            Direction::Horizontal => Self {
                north: first | long << 1,
                east: 0,
            },
            Direction::Vertical => Self {
                north: 0,
                east: first | long << STRIDE,
            },
        }
    }

    #[inline]
    pub fn without(self, edges: Self) -> Self {
        Self {
            north: self.north & !edges.north,
            east: self.east & !edges.east,
        }
    }

    #[inline]
    pub fn with(self, edges: Self) -> Self {
        Self {
            north: self.north | edges.north,
            east: self.east | edges.east,
        }
    }

    #[inline]
    pub fn meets(self, edges: Self) -> bool {
        (self.north & edges.north) | (self.east & edges.east) != 0
    }

    /// Where the squares of a set get to by one step in one direction.
    #[inline]
    pub fn shift(&self, from: Bits, heading: Heading) -> Bits {
        match heading {
            Heading::North => (from & self.north) << STRIDE,
            Heading::East => (from & self.east) << 1,
            Heading::South => (from >> STRIDE) & self.north,
            Heading::West => (from >> 1) & self.east,
        }
    }

    /// The squares one step away from a set.
    #[inline]
    pub fn neighbours(&self, from: Bits) -> Bits {
        Heading::ALL
            .into_iter()
            .fold(0, |set, heading| set | self.shift(from, heading))
    }

    /// Every square that can be walked to from a set.
    #[inline(always)]
    pub fn flood(&self, mut reached: Bits) -> Bits {
        loop {
            let wider = reached | self.neighbours(reached);
            if wider == reached {
                return reached;
            }
            reached = wider;
        }
    }

    /// The number of steps from a square to the nearest target.
    #[inline]
    pub fn distance(&self, from: Square, targets: Bits) -> Option<u8> {
        let (mut reached, mut steps) = (from.bit(), 0);
        while reached & targets == 0 {
            let wider = reached | self.neighbours(reached);
            if wider == reached {
                return None;
            }
            (reached, steps) = (wider, steps + 1);
        }
        Some(steps)
    }

    /// One shortest way from a square to a target, both ends included; empty if there is none.
    pub fn shortest_path(&self, from: Square, targets: Bits) -> Vec<Square> {
        let Some(steps) = self.distance(from, targets) else {
            return Vec::new();
        };
        let within: Vec<Bits> =
            std::iter::successors(Some(targets), |&set| Some(set | self.neighbours(set)))
                .take(steps.into())
                .collect();
        let mut path = vec![from];
        for closer in within.into_iter().rev() {
            let options = self.neighbours(path[path.len() - 1].bit()) & closer;
            path.push(Square::from_index(options.trailing_zeros() as u8));
        }
        path
    }
}
