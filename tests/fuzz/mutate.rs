//! Damages sound input, by bytes and by words.

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// Split by `|`: what means something to one of the readers, or sits at the edge of a range.
const PIECES: &str = "\"|\\|'|(|)|[|]|{|}|,|;|:|.|…|-|–|x|×|*|$|!|#|%|//|/*|*/|```|r#\"|\\u{|“|”|‘|½|İ|ı|\u{307}|😀|\
    \0|\t|\r|\n| |\u{a0}|\u{200b}|\u{2028}|\u{feff}|\u{1a}|0|1|2|3|11|12|20|21|-1|255|256|65535|65536|4294967295|\
    18446744073709551615|1e400|1e-9|NaN|inf|0x10|1-0|0-1|1/2-1/2|None|Some(|()|[]|a1|k11|k11h|a0|l1|pass|bonus";

pub struct Mutator {
    samples: Vec<Vec<u8>>,
    pieces: Vec<&'static str>,
    random: Xoshiro256PlusPlus,
}

impl Mutator {
    pub fn new(samples: Vec<Vec<u8>>, seed: u64) -> Self {
        Self {
            samples,
            pieces: PIECES.split('|').collect(),
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    pub fn draw(&mut self) -> Vec<u8> {
        let mut bytes = self.sample();
        loop {
            let place = self.span(&bytes);
            let patch = self.patch(&bytes[place.clone()]);
            bytes.splice(place, patch);
            if self.random.random_bool(0.5) {
                return bytes;
            }
        }
    }

    fn sample(&mut self) -> Vec<u8> {
        self.samples.choose(&mut self.random).unwrap().clone()
    }

    fn span(&mut self, bytes: &[u8]) -> Range<usize> {
        let at = self.random.random_range(0..=bytes.len());
        let run = |belongs: fn(&u8) -> bool| {
            let before = bytes[..at]
                .iter()
                .rev()
                .take_while(|byte| belongs(byte))
                .count();
            at - before..at + bytes[at..].iter().take_while(|byte| belongs(byte)).count()
        };
        match self.random.random_range(0..10) {
            0..2 => at..at,
            2..4 => at..bytes.len().min(at + 1),
            4..7 => run(u8::is_ascii_alphanumeric),
            7 => run(|&byte| byte != b'\n'),
            8 => at..bytes.len().min(at + self.random.random_range(2..20)),
            _ => at..bytes.len(),
        }
    }

    fn patch(&mut self, old: &[u8]) -> Vec<u8> {
        match self.random.random_range(0..10) {
            0 => Vec::new(),
            1 => old.repeat(2),
            2 => old.iter().map(|_| self.random.random::<u8>()).collect(),
            3 => old
                .iter()
                .map(|byte| byte.wrapping_add_signed(self.random.random_range(-2..=2)))
                .collect(),
            4..7 => self
                .pieces
                .choose(&mut self.random)
                .unwrap()
                .as_bytes()
                .into(),
            _ => {
                let other = self.sample();
                other[self.span(&other)].into()
            }
        }
    }
}
