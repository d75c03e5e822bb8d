//! The dial of playing strength, and the eight levels on it.

use serde::{Deserialize, Serialize};

use super::score::Value;
use super::taste::{Liking, Taste};

/// A playing strength, from 1 (a small child) to 8 (everything the engine has).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("a level is from 1 to 8")
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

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

    pub fn gentler(self) -> Option<Level> {
        Level::new(self.0 - 1)
    }

    pub fn stronger(self) -> Option<Level> {
        Level::new(self.0 + 1)
    }
}

/// Strength on the Elo scale: 400 points more are odds of ten to one. Each game has its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rating(pub u16);

/// A point on the dial.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Level(Level),
    /// Beyond the ratings of the first and last levels, it plays as they do.
    Rated(Rating),
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Strength::Level(level)
    }
}

/// The levels of one game. The last has no handicap: its entry is only what the dial nears.
pub(super) struct Ladder(pub [(Rating, Handicap); Level::ALL.len()]);

impl Ladder {
    pub fn rating(&self, level: Level) -> Rating {
        self.0[usize::from(level.0) - 1].0
    }

    /// `None` at full strength.
    pub fn handicap(&self, strength: Strength) -> Option<Handicap> {
        let rating = match strength {
            Strength::Level(level) => self.rating(level),
            Strength::Rated(rating) => rating.max(self.0[0].0),
        };
        let mut steps = self.0.iter().zip(&self.0[1..]);
        let ((low, weaker), (high, stronger)) = steps.find(|(_, (high, _))| rating < *high)?;
        let share = f64::from(rating.0 - low.0) / f64::from(high.0 - low.0);
        Some(weaker.towards(stronger, share))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Handicap {
    pub nodes: u32,
    /// The most by which the hard part of a position is misjudged.
    pub misjudgement: u32,
    /// The chance, in percent, of not noticing one of the most obscure moves.
    pub oversight: u32,
    /// How much of the evaluation, in percent, is the network's and not a beginner's count.
    pub feel: u32,
    /// The chance, in percent, of following a whim.
    pub dawdling: u32,
    pub liking: Option<Liking>,
}

impl Handicap {
    pub const fn new(
        nodes: u32,
        misjudgement: u32,
        oversight: u32,
        feel: u32,
        dawdling: u32,
    ) -> Self {
        Handicap {
            nodes,
            misjudgement,
            oversight,
            feel,
            dawdling,
            liking: None,
        }
    }

    pub const fn liking(self, taste: Taste, worth: Value) -> Self {
        Handicap {
            liking: Some(Liking(taste, worth)),
            ..self
        }
    }

    pub const fn flawless(nodes: u32) -> Self {
        Handicap::new(nodes, 0, 0, 100, 0)
    }

    /// A beginner knows no ending by heart.
    pub fn is_beginner(self) -> bool {
        self.oversight > 0
    }

    /// Strength grows with the logarithm of the nodes, so they are multiplied on the way.
    fn towards(&self, other: &Handicap, share: f64) -> Handicap {
        let between = |from: u32, to: u32| {
            (f64::from(from) + share * (f64::from(to) - f64::from(from))).round() as u32
        };
        let growth = (f64::from(other.nodes) / f64::from(self.nodes)).powf(share);
        Handicap {
            nodes: (f64::from(self.nodes) * growth).round() as u32,
            misjudgement: between(self.misjudgement, other.misjudgement),
            oversight: between(self.oversight, other.oversight),
            feel: between(self.feel, other.feel),
            dawdling: between(self.dawdling, other.dawdling),
            liking: if share < 0.5 {
                self.liking
            } else {
                other.liking
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{stones, walls};

    #[test]
    fn the_dial_passes_through_the_levels_and_never_jumps_or_turns_back() {
        for ladder in [&walls::LADDER, &stones::LADDER] {
            let at = |rating| ladder.handicap(Strength::Rated(Rating(rating)));
            let (first, last) = (ladder.rating(Level(1)).0, ladder.rating(Level::MAX).0);
            for &(rating, handicap) in &ladder.0[..7] {
                assert_eq!(at(rating.0), Some(handicap));
            }
            assert_eq!((at(0), at(last), at(u16::MAX)), (at(first), None, None));
            for rating in first..last - 1 {
                let (weaker, stronger) = (at(rating).unwrap(), at(rating + 1).unwrap());
                assert!((weaker.nodes..=weaker.nodes * 21 / 20 + 1).contains(&stronger.nodes));
                for (more, less) in [
                    (weaker.misjudgement, stronger.misjudgement),
                    (weaker.oversight, stronger.oversight),
                    (weaker.dawdling, stronger.dawdling),
                    (stronger.feel, weaker.feel),
                ] {
                    assert!(more == less || more == less + 1, "at {rating}");
                }
            }
        }
    }
}
