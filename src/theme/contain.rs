//! Runs the sound decoder without a panic in it counting as a crash.
//!
//! The decoder asserts some things about a file's headers, such as a sample rate above 0, and
//! returns no error for them.

use std::cell::Cell;
use std::panic::{self, UnwindSafe};

thread_local! {
    static IS_DECODING: Cell<bool> = const { Cell::new(false) };
}

/// Returns `None` if `decode` panics.
pub fn contain<T>(decode: impl FnOnce() -> T + UnwindSafe) -> Option<T> {
    IS_DECODING.set(true);
    let decoded = panic::catch_unwind(decode).ok();
    IS_DECODING.set(false);
    decoded
}

/// Tests if a panic on this thread will be caught, so that a panic hook should pass over it.
pub fn is_panic_contained() -> bool {
    IS_DECODING.get()
}
