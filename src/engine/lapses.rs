//! The seeded ways in which a search departs from best play.

use super::level::Handicap;
use super::score::Value;
use super::strategy::{Fancy, MoveId, mix};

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
        const SMALL_ERROR: u32 = 20;
        let error = |key: u64, most: u32| {
            let dice = mix(0, self.seed, key);
            let roll = |bits: u64| ((u32::from(bits as u16) * most) >> 16) as Value;
            roll(dice) - roll(dice >> 16)
        };
        error(hard_part, self.handicap.misjudgement)
            + error(!key, self.handicap.misjudgement.min(SMALL_ERROR))
    }

    pub fn overlooks(&self, id: MoveId, obscurity: u32) -> bool {
        mix(1, self.seed, id.0.into()) % (100 * 100)
            < u64::from(self.handicap.oversight * obscurity)
    }

    /// The beginner's count and the network's value, in this handicap's shares. Beyond a lead of `won`
    /// the network hardly tells a step forward from an idle move, so there the count takes over.
    pub fn blend(&self, count: Value, network: impl FnOnce() -> Value, won: Value) -> Value {
        let feel = self.handicap.feel as Value;
        if feel == 0 {
            return count;
        }
        let network = network();
        let sureness = (2 * network.abs() - won).clamp(0, won);
        let progress = (count * network.signum() + won).max(0) * network.signum();
        let judged = network.clamp(-won, won) + progress * sureness / won;
        (count * (100 - feel) + judged * feel) / 100
    }

    pub fn fancy(&self) -> Fancy {
        Fancy {
            dawdling: self.handicap.dawdling,
            seed: self.seed,
        }
    }
}

/// A small liking for each first move, so that another seed or taste picks another of the nearly equal ones.
#[derive(Clone, Copy, Default)]
pub(super) struct Variety {
    /// The most that the chosen move can be worse than the best.
    pub margin: Value,
    pub seed: u64,
    /// A bit for each move that is to the level's taste.
    pub favourites: [u64; MoveId::COUNT.div_ceil(64)],
    /// How much better each of those seems.
    pub favour: Value,
}

impl Variety {
    pub fn add_favourite(&mut self, id: MoveId) {
        self.favourites[id.index() / 64] |= 1 << (id.index() % 64);
    }

    pub fn is_favourite(&self, id: MoveId) -> bool {
        self.favourites[id.index() / 64] >> (id.index() % 64) & 1 == 1
    }

    pub fn liking(&self, id: MoveId) -> Value {
        let roll = Value::from(mix(2, self.seed, id.0.into()) as u16);

        roll * self.margin / (1 << 16) - self.margin / 2
            + self.favour * Value::from(self.is_favourite(id))
    }
}
