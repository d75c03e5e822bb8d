//! Squares, and sets of them as bitboards.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{NotationError, fold};

/// Every board uses the widest board's row length, so that all bitboard shifts are constants.
pub(crate) const STRIDE: u8 = 11;

/// A set of squares: bit `rank * STRIDE + file`.
pub(crate) type Bits = u128;

/// A square of Eyvan's board or a point of Surakarta's, from `a1` to `k11`.
///
/// ```
/// use eyvan::rules::Square;
///
/// let square: Square = "e4".parse()?;
/// assert_eq!((square.file(), square.rank()), (4, 3));
/// assert_eq!(square.offset(-1, 2), Some("d6".parse()?));
/// assert_eq!(square.offset(0, -4), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Square(u8);

impl Square {
    /// The square on a file and rank counted from 0, if the largest board has it.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < STRIDE && rank < STRIDE {
            Some(Self::at(file, rank))
        } else {
            None
        }
    }

    /// The file, 0 for `a`.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 % STRIDE
    }

    /// The rank, 0 for `1`.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 / STRIDE
    }

    /// The square so many files to the right and ranks further, if the largest board has it.
    pub fn offset(self, files: i8, ranks: i8) -> Option<Self> {
        Self::new(
            self.file().checked_add_signed(files)?,
            self.rank().checked_add_signed(ranks)?,
        )
    }

    #[inline]
    pub(crate) const fn at(file: u8, rank: u8) -> Self {
        Self(rank * STRIDE + file)
    }

    #[inline]
    pub(crate) const fn from_index(index: u8) -> Self {
        Self(index)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn bit(self) -> Bits {
        1 << self.0
    }

    #[inline]
    pub(crate) const fn is_in(self, set: Bits) -> bool {
        set & self.bit() != 0
    }

    /// Reads a square from the front of folded text, and returns what follows it.
    pub(crate) fn split_from(text: &str) -> Option<(Self, &str)> {
        let file = text.bytes().next().filter(u8::is_ascii_lowercase)? - b'a';
        let digits = text[1..].bytes().take_while(u8::is_ascii_digit).count();
        let (rank, rest) = text[1..].split_at(digits);
        if rank.starts_with('0') {
            return None;
        }
        Some((Self::new(file, rank.parse::<u8>().ok()? - 1)?, rest))
    }
}

/// The squares of a set, from `a1` on.
#[inline]
pub(crate) fn squares(mut set: Bits) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let square = Square(set.trailing_zeros() as u8);
            set &= set - 1;
            square
        })
    })
}

pub(crate) fn set_of<'a>(squares: impl IntoIterator<Item = &'a Square>) -> Bits {
    squares
        .into_iter()
        .fold(0, |set, square| set | square.bit())
}

/// The block of squares with `a1` as its corner.
pub(crate) const fn block(columns: u8, rows: u8) -> Bits {
    let (mut set, mut rank) = (0, 0);
    while rank < rows {
        set |= ((1 << columns) - 1) << (rank * STRIDE);
        rank += 1;
    }
    set
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match Self::split_from(&fold(text.trim())) {
            Some((square, "")) => Ok(square),
            _ => Err(NotationError::new(text, "a square from a1 to k11")),
        }
    }
}

impl TryFrom<String> for Square {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Self, NotationError> {
        text.parse()
    }
}

impl From<Square> for String {
    fn from(square: Square) -> Self {
        square.to_string()
    }
}
