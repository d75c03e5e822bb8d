//! Runs the sound decoder without a panic in it counting as a crash.
//!
//! The decoder asserts some things about a file's headers, such as a sample rate above 0, and
//! returns no error for them.

use std::panic::{self, UnwindSafe};
use std::sync::{Arc, Mutex};
use std::thread;

/// `None` if `decode` panics. The panic hook, which would report a crash and end the game, is not
/// told.
pub fn contain<T>(decode: impl FnOnce() -> T + UnwindSafe) -> Option<T> {
    // The hook is the whole process's, so two threads must not swap it at once.
    static SWAPPING: Mutex<()> = Mutex::new(());
    let _turn = SWAPPING.lock();
    let usual = Arc::new(panic::take_hook());
    let (for_other_threads, this_thread) = (Arc::clone(&usual), thread::current().id());
    panic::set_hook(Box::new(move |panic| {
        if thread::current().id() != this_thread {
            for_other_threads(panic);
        }
    }));
    let decoded = panic::catch_unwind(decode).ok();
    drop(panic::take_hook());
    panic::set_hook(Arc::into_inner(usual).expect("the other owner has just been dropped"));
    decoded
}
