//! The board as a player sees it: facing forward, and mirrored so that their castle is on the left
//! half.
//!
//! Squares and walls are spots on a lattice of half steps, so that turning the board is a
//! subtraction.

use super::ids::{self, BLOCK};
use crate::engine::strategy::MoveId;
use crate::rules::square::squares;
use crate::rules::{Eyvan, EyvanPosition, Player};

/// Squares have even coordinates. Walls have spots of their own, which may coincide with squares.
#[derive(Clone, Copy, Default)]
pub(super) struct Spot {
    pub x: u8,
    pub y: u8,
}

impl Spot {
    /// The spots along each side of a 9×9 board, and of the window round a castle.
    pub const SIDE: usize = 17;
    pub const COUNT: usize = Self::SIDE * Self::SIDE;

    /// Below [`Spot::COUNT`] on a board of up to 9×9.
    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.y) * Self::SIDE + usize::from(self.x)
    }

    /// For the spot of a square: below 81 on a board of up to 9×9.
    #[inline(always)]
    pub fn square_index(self) -> usize {
        (usize::from(self.y) * 9 + usize::from(self.x)) / 2
    }

    /// The index in a window centred on `centre`. Spots outside the window count as on its edge.
    #[inline(always)]
    pub fn index_round(self, centre: Spot) -> usize {
        let along = |own: u8, centre: u8| (i32::from(own) - i32::from(centre)).clamp(-8, 8) + 8;
        (along(self.y, centre.y) * Self::SIDE as i32 + along(self.x, centre.x)) as usize
    }
}

type Spots = [Spot; (ids::CASTLE + 1) * BLOCK];

/// The spot of each wall and castle move, in each of the four ways to look at the board.
pub(super) struct Lattice {
    orientations: [Spots; 4],
    columns: u8,
}

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    spots: &'a Spots,
    pub castle: Spot,
}

impl View<'_> {
    #[inline(always)]
    pub fn spot(&self, id: MoveId) -> Spot {
        self.spots[id.index()]
    }
}

impl Lattice {
    pub fn new(game: &Eyvan) -> Lattice {
        const CENTRES: [(u8, u8); 5] = [(1, 1), (1, 1), (0, 1), (1, 0), (0, 0)];
        const LONG_VERTICAL: usize = 1;
        let (right, top) = (2 * (game.columns() - 1), 2 * (game.rows() - 1));
        let places = game.wall_places().0.into_iter().chain([game.grid.squares]);
        let mut orientations = [[Spot::default(); _]; 4];
        for (block, places) in places.enumerate() {
            // The two long walls share their centres, so the vertical ones move aside onto the
            // squares' spots.
            let aside = u8::from(block == LONG_VERTICAL);
            for square in squares(places) {
                let (x, y) = (
                    2 * square.file() + CENTRES[block].0,
                    2 * square.rank() + CENTRES[block].1,
                );
                let seen = [(x, y), (right - x, y), (x, top - y), (right - x, top - y)];
                for (spots, (x, y)) in orientations.iter_mut().zip(seen) {
                    spots[ids::in_block(block, square.index()).index()] = Spot {
                        x: x - aside,
                        y: y - aside,
                    };
                }
            }
        }
        Lattice {
            orientations,
            columns: game.columns(),
        }
    }

    #[inline(always)]
    pub fn view(&self, position: &EyvanPosition, player: Player) -> View<'_> {
        let castle = position.castles[player];
        // On the middle file P2 is mirrored as well as turned, since Eyvan's figures match under a
        // half turn.
        let is_mirrored = 2 * castle.file() + player as u8 >= self.columns;
        let spots = &self.orientations[2 * player as usize + usize::from(is_mirrored)];
        View {
            spots,
            castle: spots[ids::castle(castle).index()],
        }
    }
}
