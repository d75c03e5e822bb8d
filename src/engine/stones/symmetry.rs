//! The eight ways to lay the Surakarta board on itself.

use crate::rules::Square;

#[derive(Clone, Copy)]
pub(in crate::engine) struct Symmetry(pub u8);

impl Symmetry {
    pub const COUNT: u8 = 8;

    pub fn all() -> impl Iterator<Item = Symmetry> {
        (0..Self::COUNT).map(Symmetry)
    }

    #[inline(always)]
    pub fn turn(self, point: Square) -> Square {
        let flip = |line: u8, bit: u8| if self.0 & bit == 0 { line } else { 5 - line };
        let (file, rank) = (flip(point.file(), 1), flip(point.rank(), 2));
        if self.0 & 4 == 0 {
            Square::at(file, rank)
        } else {
            Square::at(rank, file)
        }
    }
}
