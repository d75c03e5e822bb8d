//! Runs hot code with the vector and bit instructions of the processor at hand.

/// Calls `work`, compiled for AVX2 and BMI where the processor has them and for the baseline
/// elsewhere.
///
/// Only code that is inlined into `work` gains, so the closure and what it calls are marked
/// `#[inline(always)]`. The results are the same either way: fused multiply-add, which rounds
/// differently, is left out.
#[inline(always)]
pub(crate) fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_modern() {
        // SAFETY: the processor has every feature that `run` is compiled for.
        return unsafe { x86::run(work) };
    }
    baseline(work)
}

/// Whether the processor has what [`accelerated`] compiles for.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(crate) fn is_modern() -> bool {
    *x86::IS_MODERN
}

/// Asks for `item` to be brought into the processor's cache.
#[inline(always)]
pub(crate) fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}

#[inline(never)]
fn baseline<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::sync::LazyLock;

    pub static IS_MODERN: LazyLock<bool> = LazyLock::new(|| {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
    });

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub fn run<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}
