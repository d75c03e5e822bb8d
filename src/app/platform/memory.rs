//! Has the C library give freed memory back to the system.

/// By default, glibc raises its limits to suit the largest block freed so far, and each thread's
/// heap then keeps tens of megabytes that are free. It does nothing with other C libraries.
pub fn release_when_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` only sets a limit, and refuses a value that does not suit.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 << 20);
    }
}
