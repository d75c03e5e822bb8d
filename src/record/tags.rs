//! The tags that this program knows, and how any tag's value is quoted.

use std::fmt;
use std::fmt::Write;

use crate::rules::{Outcome, Player, Reason, fold};
use crate::text::{is_double_quote, is_space, plain_word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Game,
    Format,
    Study,
    Orientation,
    Name(Player),
    Result,
    Termination,
    Date,
    Time,
    Id(Player),
    Level(Player),
    Strength(Player),
    Helped,
    Colours,
    TimeControl,
    Clock(Player),
    Rules,
    Position,
    Board,
    GameId,
}

/// A tag is written under its first name here.
const NAMES: [(&str, Tag); 27] = [
    ("Game", Tag::Game),
    ("Format", Tag::Format),
    ("Study", Tag::Study),
    ("Orientation", Tag::Orientation),
    ("P1", Tag::Name(Player::One)),
    ("P2", Tag::Name(Player::Two)),
    ("Result", Tag::Result),
    ("Termination", Tag::Termination),
    ("Date", Tag::Date),
    ("Time", Tag::Time),
    ("P1Id", Tag::Id(Player::One)),
    ("P2Id", Tag::Id(Player::Two)),
    ("P1Level", Tag::Level(Player::One)),
    ("P2Level", Tag::Level(Player::Two)),
    ("P1Strength", Tag::Strength(Player::One)),
    ("P2Strength", Tag::Strength(Player::Two)),
    ("Helped", Tag::Helped),
    ("Colours", Tag::Colours),
    ("Colors", Tag::Colours),
    ("TimeControl", Tag::TimeControl),
    ("P1Clock", Tag::Clock(Player::One)),
    ("P2Clock", Tag::Clock(Player::Two)),
    ("Rules", Tag::Rules),
    ("Position", Tag::Position),
    ("FEN", Tag::Position),
    ("TournamentBoard", Tag::Board),
    ("GameId", Tag::GameId),
];

/// The `Game` of a record that carries its own rules. Should the `Rules` tag get lost, this makes
/// it an error.
pub(super) const CUSTOM_GAME: &str = "custom";

pub(super) const SWAPPED_COLOURS: &str = "swapped";

pub(super) const FLIPPED: &str = "P2";

pub(super) const HELPED: &str = "yes";

pub(super) const TERMINATIONS: [(&str, Reason); 3] = [
    ("resignation", Reason::Resignation),
    ("agreement", Reason::Agreement),
    ("time", Reason::Time),
];

impl Tag {
    pub(super) fn named(name: &str) -> Option<Self> {
        let name = fold(name);
        NAMES
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(&name))
            .map(|&(_, tag)| tag)
    }

    /// Values to offer to someone who wrote a bad one.
    pub(super) fn examples(self) -> &'static str {
        match self {
            Self::Result => "1-0, 0-1, 1/2-1/2, *",
            Self::Level(_) => "1, 2, … 8",
            Self::Colours => "normal, swapped",
            Self::TimeControl => "300, 300+5",
            Self::Clock(_) => "90, 12.5",
            _ => "1",
        }
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            NAMES
                .iter()
                .find(|(_, tag)| tag == self)
                .map_or("", |(name, _)| name),
        )
    }
}

/// What a record says of its end. `None` is `*`: unfinished, or not known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct StatedResult(pub Option<Outcome>);

impl StatedResult {
    pub(super) fn read(text: &str) -> Option<Self> {
        Some(Self(
            match plain_word(text)
                .replace(is_space, "")
                .replace('⁄', "/")
                .as_str()
            {
                "1-0" => Some(Outcome::Win(Player::One)),
                "0-1" => Some(Outcome::Win(Player::Two)),
                "1/2-1/2" | "½-½" | "0.5-0.5" => Some(Outcome::Draw),
                "*" => None,
                _ => return None,
            },
        ))
    }

    pub(super) fn text(self) -> &'static str {
        match self.0 {
            Some(Outcome::Win(Player::One)) => "1-0",
            Some(Outcome::Win(Player::Two)) => "0-1",
            Some(Outcome::Draw) => "1/2-1/2",
            None => "*",
        }
    }
}

/// Writes `[Name "value"]` on one line, whatever the value holds.
pub(super) fn write(out: &mut impl Write, name: impl fmt::Display, value: &str) -> fmt::Result {
    write!(out, "[{name} \"")?;
    for (at, c) in value.char_indices() {
        if c == '"'
            || c == '\\'
            || (is_double_quote(c) && after_bracket(&value[at + c.len_utf8()..]).is_some())
        {
            write!(out, "\\{c}")?;
        } else if c.is_control() {
            write!(out, "{}", c.escape_unicode())?;
        } else {
            out.write_char(c)?;
        }
    }
    out.write_str("\"]\n")
}

/// Reads the tag that `text` starts with: its name, its value, and the text after it.
pub(super) fn read(text: &str) -> Option<(String, String, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(is_gap);
    // A quote ends the name, so that it may hold spaces. Before a bare value, the first space does.
    let end = inside.find(|c| is_double_quote(c) || matches!(c, ']' | '[' | '\n'))?;
    let is_quoted = inside[end..].starts_with(is_double_quote);
    let (name, value) = inside.split_at(if is_quoted {
        end
    } else {
        inside[..end].find(char::is_whitespace)?
    });
    let (value, rest) = if is_quoted {
        quoted(value)
    } else {
        unquoted(value.trim_start_matches(is_gap))
    }?;
    let name = plain_word(name.trim_end_matches(|c| is_gap(c) || matches!(c, ':' | '=')));
    let is_in_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | '-' | '.' | ' ');
    (!name.is_empty() && fold(&name).chars().all(is_in_name)).then_some((name, value, rest))
}

/// The value ends at a quote of any shape that a `]` follows, so people need not escape a
/// nickname's quotes.
fn quoted(text: &str) -> Option<(String, &str)> {
    let mut chars = text.chars();
    let straight = chars.next()? == '"';
    let (mut value, mut seen_bracket) = (String::new(), false);
    loop {
        let c = chars.next().filter(|&c| c != '\n')?;
        if let Some(rest) = is_double_quote(c)
            .then(|| after_bracket(chars.as_str()))
            .flatten()
        {
            return Some((value, rest));
        }
        match c {
            '\\' => {
                let (meant, rest) = unescape(chars.as_str());
                // A word processor that curled the outer quotes curled the escaped ones too.
                value.push(if !straight && is_double_quote(meant) {
                    '"'
                } else {
                    meant
                });
                chars = rest.chars();
            }
            // This tag has lost its closing quote, and we have run into the next one.
            '"' if seen_bracket => return None,
            _ => value.push(c),
        }
        seen_bracket |= c == ']';
    }
}

/// The character that a backslash and the start of `text` stand for. A backslash that escapes
/// nothing is itself.
fn unescape(text: &str) -> (char, &str) {
    const LONGEST_CODE: usize = 6;
    let code = text.strip_prefix("u{").and_then(|code| {
        let length = code
            .bytes()
            .take(LONGEST_CODE + 1)
            .position(|byte| byte == b'}')?;
        Some((
            char::from_u32(u32::from_str_radix(&code[..length], 16).ok()?)?,
            &code[length + 1..],
        ))
    });
    match text.chars().next() {
        Some(c) if c == '\\' || is_double_quote(c) => (c, &text[c.len_utf8()..]),
        _ => code.unwrap_or(('\\', text)),
    }
}

/// A value that is bare or in single quotes.
fn unquoted(text: &str) -> Option<(String, &str)> {
    const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];
    let end = text.find(|c| matches!(c, ']' | '[' | '\n') || is_double_quote(c))?;
    let value = text[..end].trim_end_matches(is_space);
    let inner = value
        .strip_prefix(SINGLE_QUOTES)
        .and_then(|value| value.strip_suffix(SINGLE_QUOTES));
    (!value.is_empty()).then_some((
        inner.unwrap_or(value).to_owned(),
        text[end..].strip_prefix(']')?,
    ))
}

fn after_bracket(text: &str) -> Option<&str> {
    text.trim_start_matches(is_gap).strip_prefix(']')
}

/// Space within a line.
pub(super) fn is_gap(c: char) -> bool {
    is_space(c) && c != '\n'
}
