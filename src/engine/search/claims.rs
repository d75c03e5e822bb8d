//! The positions that some thread is searching now. The others try their other moves first, and by
//! then find the answer in the table.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Shallower searches are over too soon to be worth sharing out.
pub const LEAST_DEPTH: i32 = 3;

pub struct Claims([AtomicU64; 1024]);

impl Claims {
    pub fn new() -> Claims {
        Claims([const { AtomicU64::new(0) }; _])
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize % self.0.len()]
    }

    pub fn is_taken(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }

    /// A claim that is lost to another only costs some work done twice.
    pub fn during<T>(&self, key: u64, work: impl FnOnce() -> T) -> T {
        self.slot(key).store(key, Relaxed);
        let result = work();
        self.slot(key).store(0, Relaxed);
        result
    }
}
