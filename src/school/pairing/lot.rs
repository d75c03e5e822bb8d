//! Chance that depends on a seed alone, and is the same on every machine and in every release.

#[derive(Clone, Copy)]
pub struct Lot(u64);

impl Lot {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// An unrelated lot for each `value`, by SplitMix64's mixing.
    pub fn with(self, value: usize) -> Self {
        let step = (value as u64)
            .wrapping_add(1)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0.wrapping_add(step);
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(bits ^ (bits >> 31))
    }

    pub fn below(self, bound: u32) -> u32 {
        (self.0 % u64::from(bound)) as u32
    }
}
