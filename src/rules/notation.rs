//! What all notation shares: letter case, and the error for text that cannot be read.

/// Text that is not what was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not {expected}")]
pub struct NotationError {
    text: String,
    expected: &'static str,
}

impl NotationError {
    const LONGEST_QUOTE: usize = 40;

    pub(crate) fn new(text: &str, expected: &'static str) -> Self {
        Self {
            text: text.chars().take(Self::LONGEST_QUOTE).collect(),
            expected,
        }
    }

    /// The start of the offending text.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// Lower case, with `İ`, `I`, `ı` and `i` all as `i`: a Turkish keyboard offers four letters for
/// that file.
pub(crate) fn fold(text: &str) -> String {
    const COMBINING_DOT: char = '\u{307}';
    text.chars()
        .flat_map(char::to_lowercase)
        .filter(|&letter| letter != COMBINING_DOT)
        .map(|letter| if letter == 'ı' { 'i' } else { letter })
        .collect()
}
