//! The eight playing strengths, and the ways in which the lower ones fall short.

use super::score::Value;
use super::strategy::{MoveId, mix};

/// A playing strength, from 1 (a small child) to 8 (everything the engine has).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    pub const MAX: Level = Level(8);
    pub const ALL: [Level; 8] = [
        Level(1),
        Level(2),
        Level(3),
        Level(4),
        Level(5),
        Level(6),
        Level(7),
        Level(8),
    ];

    pub fn new(number: u8) -> Option<Level> {
        (1..=Self::MAX.0).contains(&number).then_some(Level(number))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// This level's entry in a game's ladder. The top level has none.
    pub(super) fn handicap(self, ladder: &Ladder) -> Option<Handicap> {
        ladder.get(usize::from(self.0) - 1).copied()
    }
}

/// The handicaps of levels 1 to 7 in one game.
pub(super) type Ladder = [Handicap; 7];

#[derive(Clone, Copy)]
pub(super) struct Handicap {
    pub nodes: u64,
    /// The most by which the hard part of a position is misjudged.
    pub misjudgement: Value,
    /// The chance, in percent, of not noticing one of the most obscure moves.
    pub oversight: u32,
}

/// A handicap's errors during one search. They are hashes, so a move that is overlooked stays
/// overlooked throughout.
#[derive(Clone, Copy)]
pub(super) struct Lapses {
    pub handicap: Handicap,
    pub seed: u64,
}

impl Lapses {
    /// The error in P1's favour. Most of it depends only on the hard part of the position, so that
    /// a plain step towards the goal is not misjudged; the rest varies the choice between equal
    /// moves.
    pub fn misjudgement(&self, key: u64, hard_part: u64) -> Value {
        const SMALL_ERROR: Value = 20;
        let error = |key: u64, most: Value| {
            let dice = mix(0, self.seed, key);
            let roll = |bits: u64| Value::from(bits as u16) * most / (1 << 16);
            roll(dice) - roll(dice >> 16)
        };
        error(hard_part, self.handicap.misjudgement)
            + error(!key, self.handicap.misjudgement.min(SMALL_ERROR))
    }

    pub fn overlooks(&self, id: MoveId, obscurity: u32) -> bool {
        mix(1, self.seed, id.0.into()) % (100 * 100)
            < u64::from(self.handicap.oversight * obscurity)
    }
}
