//! The transposition table, shared by all threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::engine::score::Value;
use crate::engine::strategy::MoveId;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Lower = 1,
    Upper = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub best: Option<MoveId>,
    /// A decisive value counts its plies from this position.
    pub value: Value,
    /// The static evaluation, kept because it costs more than the look-up.
    pub estimate: Value,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    const NO_MOVE: u16 = u16::MAX;

    /// Whether `value` answers a search with this window.
    pub fn settles(&self, value: Value, alpha: Value, beta: Value) -> bool {
        match self.bound {
            Bound::Lower => value >= beta,
            Bound::Upper => value <= alpha,
            Bound::Exact => true,
        }
    }

    fn pack(self, age: u8) -> u64 {
        u64::from(self.best.map_or(Self::NO_MOVE, |id| id.0))
            | u64::from(self.value as u16) << 16
            | u64::from(self.estimate as u16) << 32
            | u64::from(self.depth as u8) << 48
            | (self.bound as u64) << 56
            | u64::from(age) << AGE_SHIFT
    }

    fn unpack(data: u64) -> Entry {
        Entry {
            best: (data as u16 != Self::NO_MOVE).then_some(MoveId(data as u16)),
            value: Value::from((data >> 16) as i16),
            estimate: Value::from((data >> 32) as i16),
            depth: i32::from((data >> 48) as u8),
            bound: match data >> 56 & 3 {
                1 => Bound::Lower,
                2 => Bound::Upper,
                _ => Bound::Exact,
            },
        }
    }
}

const AGE_SHIFT: u32 = 58;
const AGES: u8 = 1 << (64 - AGE_SHIFT);

/// `check` is the key xor the data, so that halves written by two threads match no key.
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    fn read(&self, key: u64) -> Option<Entry> {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data == key).then(|| Entry::unpack(data))
    }
}

/// The first slot keeps the deepest entry of the current search, and the second takes whatever is
/// left.
type Bucket = [Slot; 2];

pub(in crate::engine) struct Table {
    buckets: Box<[Bucket]>,
    age: u8,
}

impl Table {
    const FEWEST_BUCKETS: usize = 256;

    pub fn new() -> Table {
        Table::with_buckets(Self::FEWEST_BUCKETS)
    }

    fn with_buckets(count: usize) -> Table {
        // SAFETY: a bucket is made of integers, for which zero is valid. Zeroed pages cost nothing
        // until touched.
        Table {
            buckets: unsafe { Box::new_zeroed_slice(count).assume_init() },
            age: 0,
        }
    }

    /// Readies the table for a search of about `nodes` nodes. It grows no further than that needs,
    /// since a small table stays in the processor's cache and keeps the program light.
    pub fn prepare(&mut self, nodes: u64, most_megabytes: usize) {
        let most = most_megabytes.saturating_mul(1 << 20) / size_of::<Bucket>();
        let wanted = usize::try_from(nodes).unwrap_or(usize::MAX).min(most);
        if wanted > self.buckets.len() {
            let count = wanted.next_power_of_two().min(most);
            // The old table goes first, so that the two never add up.
            *self = Table::new();
            *self = Table::with_buckets(count);
        }
        self.age = (self.age + 1) % AGES;
    }

    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    pub(super) fn probe(&self, key: u64) -> Option<Entry> {
        self.bucket(key).iter().find_map(|slot| slot.read(key))
    }

    pub(super) fn store(&self, key: u64, entry: Entry) {
        let [deep, recent] = self.bucket(key);
        let held = deep.data.load(Relaxed);
        let is_stale = (held >> AGE_SHIFT) as u8 != self.age;
        let replaces =
            is_stale || entry.depth >= Entry::unpack(held).depth || deep.read(key).is_some();
        let slot = if replaces { deep } else { recent };
        let data = entry.pack(self.age);
        slot.check.store(key ^ data, Relaxed);
        slot.data.store(data, Relaxed);
    }
}
