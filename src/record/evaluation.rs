//! The signs that say who stands better, such as `+-` and `=`. Each is kept in its move's comment.

use crate::text::is_dash;

/// PGN's `$10` to `$19`.
const GLYPHS: [&str; 10] = ["=", "=", "=", "∞", "+=", "=+", "+/-", "-/+", "+-", "-+"];
const FIRST_GLYPH: usize = 10;
/// In characters, as in `+/--` or `-12.75`.
const LONGEST: usize = 6;

/// Splits off the sign that the text begins with, or an engine's score such as `+0.35`.
pub(super) fn split(text: &str) -> Option<(&str, &str)> {
    let is_sign = |c: char| "+=±∓⩲⩱∞".contains(c);
    if !text.starts_with(|c| is_sign(c) || is_dash(c)) {
        return None;
    }
    let length = |is_part: &dyn Fn(char) -> bool, text: &str| -> usize {
        text.chars()
            .take(LONGEST)
            .take_while(|&c| is_part(c))
            .map(char::len_utf8)
            .sum()
    };
    let (sign, rest) = text.split_at(length(&|c| is_sign(c) || is_dash(c) || c == '/', text));
    let digits = &rest[..length(&|c| c.is_ascii_digit() || c == '.', rest)];
    let is_score = sign.chars().count() == 1
        && digits.trim_matches('.').contains('.')
        && !rest[digits.len()..].starts_with(is_dash);
    let is_evaluation = sign.contains(is_sign) && sign.trim_end_matches('/') != "+";
    if is_score {
        Some(text.split_at(sign.len() + digits.len()))
    } else {
        // A slash at its end stands between two moves.
        is_evaluation.then(|| text.split_at(sign.trim_end_matches('/').len()))
    }
}

/// Returns the sign for a word such as `$18`.
pub(super) fn of_glyph(word: &str) -> Option<&'static str> {
    let code: usize = word.strip_prefix('$')?.parse().ok()?;
    GLYPHS.get(code.checked_sub(FIRST_GLYPH)?).copied()
}
