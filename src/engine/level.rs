//! The eight playing strengths.

/// A playing strength, from 1 (a small child) to 8 (everything the engine has).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    pub const MAX: Level = Level(8);
    pub const ALL: [Level; 8] = [Level(1), Level(2), Level(3), Level(4), Level(5), Level(6), Level(7), Level(8)];

    pub fn new(number: u8) -> Option<Level> {
        (1..=Self::MAX.0).contains(&number).then_some(Level(number))
    }

    pub fn number(self) -> u8 {
        self.0
    }
}
