//! Finds the name that a misspelt one was meant to be.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const MOST_SLIPS: usize = 2;

/// Lower case without accents, as someone would type it on a keyboard that lacks the Turkish letters.
pub(super) fn unaccented(text: &str) -> String {
    let letters = text.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase);
    letters.map(|c| if c == 'ı' { 'i' } else { c }).collect()
}

/// The known name nearest to `found`, if it is no more than a slip of the hand away.
pub(super) fn closest<'a>(found: &str, known: &[&'a str]) -> Option<&'a str> {
    let found = unaccented(found);
    let near_in_length = known.iter().filter(|name| name.len().abs_diff(found.chars().count()) <= MOST_SLIPS);
    let slips = near_in_length.map(|name| (slips_between(&found, &name.to_lowercase()), *name));
    slips.filter(|(slips, name)| *slips <= (name.len() / 4).clamp(1, MOST_SLIPS)).min().map(|(_, name)| name)
}

/// How many letters must be added, dropped, changed or swapped with their neighbour.
fn slips_between(one: &str, other: &str) -> usize {
    let (one, other): (Vec<char>, Vec<char>) = (one.chars().collect(), other.chars().collect());
    let mut table: Vec<Vec<usize>> = (0..=one.len()).map(|i| (i..=i + other.len()).collect()).collect();
    for i in 1..=one.len() {
        for j in 1..=other.len() {
            let changed = table[i - 1][j - 1] + usize::from(one[i - 1] != other[j - 1]);
            table[i][j] = changed.min(table[i - 1][j] + 1).min(table[i][j - 1] + 1);
            if i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1] {
                table[i][j] = table[i][j].min(table[i - 2][j - 2] + 1);
            }
        }
    }
    table[one.len()][other.len()]
}
