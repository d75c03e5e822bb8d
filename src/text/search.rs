//! How names are compared in a search.

use super::{is_invisible, spelling};

/// Text without letter case, accents or invisible marks, so that `isik` finds Işık on any keyboard.
pub fn search_key(text: &str) -> String {
    let plain = spelling::unaccented(text);
    let visible = plain.chars().filter(|&c| !is_invisible(c));
    // Greek has two small letters for `Σ`, and phones curl apostrophes.
    let unified = visible.map(|c| match c {
        'ς' => 'σ',
        '’' => '\'',
        other => other,
    });
    unified.collect()
}
