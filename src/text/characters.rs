//! The characters that word processors and chat programs put in place of plain ones.

use std::borrow::Cow;

/// Ends every line with a single line feed.
pub fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

/// Marks of no width, which chat programs and word processors leave behind.
pub fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}'
    )
}

pub fn is_space(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// A word or a short value with plain dashes, nothing invisible in it and no space around it.
pub fn plain_word(word: &str) -> String {
    let visible = word
        .trim_matches(is_space)
        .chars()
        .filter(|&c| !is_invisible(c));
    visible.map(|c| if is_dash(c) { '-' } else { c }).collect()
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub fn is_double_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '‟' | '″' | '«' | '»')
}

/// Keeps the dotted and the dotless I apart.
pub fn turkish_lowercase(text: &str) -> String {
    text.replace('I', "ı").replace('İ', "i").to_lowercase()
}
