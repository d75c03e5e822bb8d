//! Has the C library give freed memory back to the system.

/// By default, glibc raises its limits to suit the largest block freed so far, and each thread's
/// heap then keeps tens of megabytes that are free. It does nothing with other C libraries.
pub fn release_when_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        use std::ffi::c_int;

        const M_TRIM_THRESHOLD: c_int = -1;
        const M_MMAP_THRESHOLD: c_int = -3;

        // SAFETY: this is the documented signature, and a value that does not suit is refused.
        unsafe extern "C" {
            safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
        }

        mallopt(M_MMAP_THRESHOLD, 1 << 20);
        mallopt(M_TRIM_THRESHOLD, 2 << 20);
    }
}
