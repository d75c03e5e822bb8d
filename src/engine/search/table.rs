//! The transposition table, shared by all threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::engine::score::{DECISIVE, Value};
use crate::engine::strategy::MoveId;
use crate::rules::cpu::prefetch;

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
    /// The position's [`Strategy::clock`](crate::engine::strategy::Strategy::clock).
    pub clock: u8,
}

impl Entry {
    const NO_MOVE: u16 = (1 << 11) - 1;

    /// Whether the game is won or lost within the plies of `value`, however deep a search goes.
    pub fn is_proof(&self) -> bool {
        self.value >= DECISIVE && self.bound != Bound::Upper
            || self.value <= -DECISIVE && self.bound != Bound::Lower
    }

    /// What to keep when this entry comes for a position that has one. A proof gives way only to a
    /// quicker one, so that it can be played out.
    fn merged_with(self, held: Entry) -> Entry {
        let is_as_quick = self.is_proof() && self.value.abs() >= held.value.abs();
        if held.is_proof() && held.clock == self.clock && !is_as_quick {
            Entry {
                depth: held.depth.max(self.depth),
                ..held
            }
        } else {
            self
        }
    }

    /// How much would be lost with the entry.
    fn worth(&self) -> i32 {
        const PROOF_PLIES: i32 = 6;
        self.depth + PROOF_PLIES * i32::from(self.is_proof())
    }

    /// Whether `value` answers a search with this window.
    pub fn settles(&self, value: Value, alpha: Value, beta: Value) -> bool {
        match self.bound {
            Bound::Lower => value >= beta,
            Bound::Upper => value <= alpha,
            Bound::Exact => true,
        }
    }

    fn pack(self, age: u8) -> u64 {
        u64::from(self.value as u16)
            | u64::from(self.estimate as u16) << 16
            | u64::from(self.clock) << 32
            | u64::from(self.best.map_or(Self::NO_MOVE, |id| id.0)) << 40
            | (self.depth as u64) << 51
            | (self.bound as u64) << 58
            | u64::from(age) << AGE_SHIFT
    }

    fn unpack(data: u64) -> Entry {
        let best = (data >> 40) as u16 & Self::NO_MOVE;
        Entry {
            value: Value::from(data as i16),
            estimate: Value::from((data >> 16) as i16),
            clock: (data >> 32) as u8,
            best: (best != Self::NO_MOVE).then_some(MoveId(best)),
            depth: (data >> 51 & 127) as i32,
            bound: match data >> 58 & 3 {
                1 => Bound::Lower,
                2 => Bound::Upper,
                _ => Bound::Exact,
            },
        }
    }
}

const AGE_SHIFT: u32 = 60;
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

/// A new entry takes the place of the one that is worth least.
type Bucket = [Slot; BUCKET_SLOTS];
const BUCKET_SLOTS: usize = 4;

pub(in crate::engine) struct Table {
    slots: Box<[Slot]>,
    /// The slot at which a cache line begins, so that no bucket lies across two.
    first: usize,
    buckets: usize,
    age: u8,
}

impl Table {
    const FEWEST_BUCKETS: usize = 256;

    pub fn new() -> Table {
        Table::with_buckets(Self::FEWEST_BUCKETS)
    }

    fn with_buckets(count: usize) -> Table {
        // SAFETY: a slot is made of integers, for which zero is valid. Zeroed pages cost nothing
        // until touched, but only if the allocator is not asked to align them.
        let slots: Box<[Slot]> =
            unsafe { Box::new_zeroed_slice((count + 1) * BUCKET_SLOTS).assume_init() };
        Table {
            first: slots.as_ptr().align_offset(size_of::<Bucket>()) % BUCKET_SLOTS,
            slots,
            buckets: count,
            age: 0,
        }
    }

    /// Readies the table for a search of about `nodes` nodes. It grows no further than that needs,
    /// since a small table stays in the processor's cache and keeps the program light.
    pub fn prepare(&mut self, nodes: u64, most_megabytes: usize) {
        let most = most_megabytes.saturating_mul(1 << 20) / size_of::<Bucket>();
        let wanted = usize::try_from(nodes / 2).unwrap_or(usize::MAX).min(most);
        if wanted > self.buckets {
            let count = wanted.next_power_of_two().min(most);
            // The old table goes first, so that the two never add up.
            *self = Table::new();
            *self = Table::with_buckets(count);
        }
        self.age = (self.age + 1) % AGES;
    }

    fn bucket(&self, key: u64) -> &Bucket {
        &self.slots[self.first..].as_chunks().0
            [((u128::from(key) * self.buckets as u128) >> 64) as usize]
    }

    pub(super) fn probe(&self, key: u64) -> Option<Entry> {
        self.bucket(key).iter().find_map(|slot| slot.read(key))
    }

    /// Starts to fetch a key's bucket from memory.
    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    pub(super) fn store(&self, key: u64, entry: Entry) {
        let bucket = self.bucket(key);
        let same = bucket
            .iter()
            .find_map(|slot| Some((slot, entry.merged_with(slot.read(key)?))));
        let (slot, entry) = same.unwrap_or_else(|| {
            let weakest = bucket.iter().min_by_key(|slot| self.worth_of(slot));
            (weakest.expect("a bucket has slots"), entry)
        });
        let data = entry.pack(self.age);
        slot.check.store(key ^ data, Relaxed);
        slot.data.store(data, Relaxed);
    }

    fn worth_of(&self, slot: &Slot) -> i32 {
        const PLIES_PER_SEARCH: i32 = 2;
        let data = slot.data.load(Relaxed);
        if data == 0 {
            return i32::MIN;
        }
        let searches_ago = (self.age + AGES - (data >> AGE_SHIFT) as u8) % AGES;
        Entry::unpack(data).worth() - PLIES_PER_SEARCH * i32::from(searches_ago)
    }
}
