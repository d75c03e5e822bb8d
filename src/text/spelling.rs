//! Finds the name that a misspelt one was meant to be.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const MOST_SLIPS: usize = 2;

/// Lower case without accents, as someone would type it on a keyboard that lacks the Turkish
/// letters.
pub fn unaccented(text: &str) -> String {
    let letters = text
        .nfd()
        .filter(|&c| !is_combining_mark(c))
        .flat_map(char::to_lowercase);
    letters.map(|c| if c == 'ı' { 'i' } else { c }).collect()
}

/// The known name nearest to `found`, if it is no more than a slip of the hand away.
pub fn closest<'a>(found: &str, known: &[&'a str]) -> Option<&'a str> {
    let found = unaccented(found);
    let near_in_length = known
        .iter()
        .filter(|name| name.len().abs_diff(found.chars().count()) <= MOST_SLIPS);
    let slips =
        near_in_length.map(|name| (strsim::osa_distance(&found, &name.to_lowercase()), *name));
    slips
        .filter(|(slips, name)| *slips <= (name.len() / 4).clamp(1, MOST_SLIPS))
        .min()
        .map(|(_, name)| name)
}
