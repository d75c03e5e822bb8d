//! The masks that depend only on a board's size.

use super::{maze::Maze, wall_set::WallSet};
use crate::rules::square::{Bits, STRIDE, block};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub squares: Bits,
    /// Every edge between two squares.
    pub edges: Maze,
    /// The points where grooves meet, each named by the square on its `a1` side, as long walls are.
    pub crossings: Bits,
    first_file: Bits,
    last_file: Bits,
    first_rank: Bits,
    last_rank: Bits,
}

impl Grid {
    pub fn new(columns: u8, rows: u8) -> Self {
        Self {
            squares: block(columns, rows),
            edges: Maze {
                north: block(columns, rows - 1),
                east: block(columns - 1, rows),
            },
            crossings: block(columns - 1, rows - 1),
            first_file: block(1, rows),
            last_file: block(1, rows) << (columns - 1),
            first_rank: block(columns, 1),
            last_rank: block(columns, 1) << ((rows - 1) * STRIDE),
        }
    }

    /// The places where a wall would close a circuit of walls and rim. No other wall can cut a
    /// path.
    ///
    /// Walls join crossings into islands, the rim being one. A wall closes a circuit when it
    /// touches one island twice.
    #[inline(always)]
    pub fn circuit_closers(&self, open: &Maze) -> WallSet {
        let shut = self.edges.without(*open);
        let on_rim = (shut.north & self.first_file)
            | (shut.north & self.last_file) >> 1
            | (shut.east & self.first_rank)
            | (shut.east & self.last_rank) >> STRIDE;
        // The wall on a square's north edge links its crossing to the one on its left, and on the
        // east edge to the one below.
        let links = Maze {
            east: (shut.north & self.crossings) >> 1 & self.crossings,
            north: (shut.east & self.crossings) >> STRIDE & self.crossings,
        };

        let rim = links.flood(on_rim);
        let mut closers = touching_twice(
            rim,
            [rim << 1 | self.first_file, rim | self.last_file],
            [rim << STRIDE | self.first_rank, rim | self.last_rank],
        );
        // A straight island cannot be touched twice, so only those with a bend are looked at.
        let mut bends =
            (links.east | links.east << 1) & (links.north | links.north << STRIDE) & !rim;
        while bends != 0 {
            let island = links.flood(bends & bends.wrapping_neg());
            closers =
                closers | touching_twice(island, [island << 1, island], [island << STRIDE, island]);
            bends &= !island;
        }
        closers
    }

    /// The places where a wall would touch walls or the rim at two of its points: those that close
    /// a circuit, and those that join two islands.
    #[inline(always)]
    pub fn joining_places(&self, open: &Maze) -> WallSet {
        let walled = self.walled_crossings(open);
        touching_twice(
            walled,
            [walled << 1 | self.first_file, walled | self.last_file],
            [walled << STRIDE | self.first_rank, walled | self.last_rank],
        )
    }

    /// The places where a wall would touch another. Some are off the board.
    #[inline(always)]
    pub fn touching_places(&self, open: &Maze) -> WallSet {
        let walled = self.walled_crossings(open);
        let (across, along) = (walled | walled << 1, walled | walled << STRIDE);
        WallSet([
            across | walled >> 1,
            along | walled >> STRIDE,
            across,
            along,
        ])
    }

    #[inline(always)]
    fn walled_crossings(&self, open: &Maze) -> Bits {
        let shut = self.edges.without(*open);
        (shut.north | shut.north >> 1 | shut.east | shut.east >> STRIDE) & self.crossings
    }
}

/// The walls with two points on an island, given the edges whose west, east, south and north ends
/// are on it.
#[inline]
fn touching_twice(island: Bits, [west, east]: [Bits; 2], [south, north]: [Bits; 2]) -> WallSet {
    let two_of = |first: Bits, last: Bits| (first & last) | (island & (first | last));
    WallSet([
        two_of(west, east >> 1),
        two_of(south, north >> STRIDE),
        west & east,
        south & north,
    ])
}
