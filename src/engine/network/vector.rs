//! Rows of 16-bit numbers, and their products.

/// How many products are worked out together.
pub const AT_ONCE: usize = 8;

/// `N` is a multiple of 16, so that a row fills vector registers.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Row<const N: usize>(pub [i16; N]);

impl<const N: usize> Row<N> {
    pub fn all_in(numbers: &[i16]) -> Box<[Self]> {
        numbers.as_chunks().0.iter().copied().map(Row).collect()
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for lane in 0..N {
            self.0[lane] = self.0[lane].wrapping_add(other.0[lane]);
        }
    }

    /// Its dot product with each of the rows.
    #[inline(always)]
    pub fn times(&self, rows: &[Self; AT_ONCE]) -> [i32; AT_ONCE] {
        #[cfg(target_arch = "x86_64")]
        if crate::rules::cpu::is_modern() {
            // SAFETY: the processor has AVX2.
            return unsafe { self.times_by_avx2(rows) };
        }
        self.times_plainly(rows)
    }

    fn times_plainly(&self, rows: &[Self; AT_ONCE]) -> [i32; AT_ONCE] {
        rows.each_ref().map(|row| {
            let products = (0..N).map(|lane| i32::from(self.0[lane]) * i32::from(row.0[lane]));
            products.fold(0, i32::wrapping_add)
        })
    }

    /// Adding up the lanes of eight sums together costs little more than those of one.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    #[inline]
    fn times_by_avx2(&self, rows: &[Self; AT_ONCE]) -> [i32; AT_ONCE] {
        use std::arch::x86_64::*;
        use std::mem::transmute;

        // SAFETY: here and below, both types are 32 bytes of integers.
        let part = |row: &Self, index: usize| unsafe {
            transmute::<[i16; 16], __m256i>(row.0.as_chunks().0[index])
        };
        let mut sums = [_mm256_setzero_si256(); AT_ONCE];
        for index in 0..N / 16 {
            for (sum, row) in sums.iter_mut().zip(rows) {
                let products = _mm256_madd_epi16(part(self, index), part(row, index));
                *sum = _mm256_add_epi32(*sum, products);
            }
        }
        let [a, b, c, d, e, f, g, h] = sums;
        let low = _mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d));
        let high = _mm256_hadd_epi32(_mm256_hadd_epi32(e, f), _mm256_hadd_epi32(g, h));
        let totals = _mm256_add_epi32(
            _mm256_permute2x128_si256::<0x20>(low, high),
            _mm256_permute2x128_si256::<0x31>(low, high),
        );
        unsafe { transmute::<__m256i, [i32; AT_ONCE]>(totals) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::strategy::mix;

    #[test]
    fn every_processor_gets_the_same_products() {
        let row = |seed| Row::<48>(std::array::from_fn(|lane| mix(0, seed, lane as u64) as i16));
        let rows = std::array::from_fn(|index| row(index as u64));
        assert_eq!(row(9).times(&rows), row(9).times_plainly(&rows));
    }
}
