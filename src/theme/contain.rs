//! Runs a decoder without a panic in it counting as a crash.
//!
//! The sound and model decoders assert some things about a file, such as a sample rate above 0, and
//! return no error for them.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

thread_local! {
    static IS_DECODING: Cell<bool> = const { Cell::new(false) };
}

/// Returns `None` if `decode` panics. The caller must then drop the decoder.
pub fn contain<T>(decode: impl FnOnce() -> T) -> Option<T> {
    IS_DECODING.set(true);
    let decoded = panic::catch_unwind(AssertUnwindSafe(decode)).ok();
    IS_DECODING.set(false);
    decoded
}

/// Tests if a panic on this thread will be caught, so that a panic hook should pass over it.
pub fn is_panic_contained() -> bool {
    IS_DECODING.get()
}
