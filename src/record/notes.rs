//! What is written on one move of a record, and its form as a PGN comment.

use std::fmt::{self, Write};

use crate::engine::coach::{Correction, Severity};
use crate::rules::{Game, History, Move, Position, Ruleset, Square};

/// The names of the commands, such as `[%cal Ge4e5]`, that are read from a comment.
const COMMANDS: [&str; 6] = ["csl", "cal", "win", "mistake", "review", "here"];
const MOST_DRAWINGS: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    comment: String,
    drawings: Vec<Drawing>,
    pub mark: Option<MoveMark>,
    /// A review's.
    pub chance: Option<Chance>,
    pub correction: Option<Correction>,
    /// At the start of a line whose review has yet to be deepened.
    pub is_review_quick: bool,
}

/// P1's, in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance(u16);

/// In the order of PGN's `$1` to `$6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum MoveMark {
    Good,
    Mistake,
    Brilliant,
    Blunder,
    Interesting,
    Dubious,
}

/// An arrow, or a circle if it ends where it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub from: Square,
    pub to: Square,
    pub ink: Ink,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Ink {
    #[default]
    Green,
    Red,
    Blue,
    Yellow,
}

impl Chance {
    pub fn new(share: f32) -> Self {
        Self((share.clamp(0.0, 1.0) * 1000.0).round() as u16)
    }

    pub fn share(self) -> f32 {
        f32::from(self.0) / 1000.0
    }
}

impl MoveMark {
    pub const ALL: [Self; 6] = [
        Self::Good,
        Self::Mistake,
        Self::Brilliant,
        Self::Blunder,
        Self::Interesting,
        Self::Dubious,
    ];

    pub fn is_bad(self) -> bool {
        matches!(self, Self::Dubious | Self::Mistake | Self::Blunder)
    }

    pub fn text(self) -> &'static str {
        ["!", "?", "!!", "??", "!?", "?!"][self as usize]
    }

    /// From the end of a word such as `d4!?`, or from one such as `$5`.
    pub(super) fn read(word: &str) -> Option<Self> {
        if let Some(code) = word.strip_prefix('$') {
            return Self::ALL
                .get(code.parse::<usize>().ok()?.checked_sub(1)?)
                .copied();
        }
        let end = &word[word.trim_end_matches(['!', '?']).len()..];
        Self::ALL.into_iter().find(|mark| mark.text() == end)
    }
}

impl From<Severity> for MoveMark {
    fn from(severity: Severity) -> Self {
        match severity {
            Severity::Inaccuracy => Self::Dubious,
            Severity::Mistake => Self::Mistake,
            Severity::Blunder => Self::Blunder,
        }
    }
}

impl Ink {
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Blue, Self::Yellow];

    fn letter(self) -> char {
        ['G', 'R', 'B', 'Y'][self as usize]
    }
}

impl Drawing {
    fn read(text: &str, rules: &Ruleset) -> Option<Self> {
        let ink = Ink::ALL
            .into_iter()
            .find(|ink| text.starts_with(ink.letter()))?;
        let (from, rest) = Square::split_from(&text[1..])?;
        let to = match rest {
            "" => from,
            _ => rest.parse().ok()?,
        };
        let is_on_board = |at: Square| at.file() < rules.columns() && at.rank() < rules.rows();
        (is_on_board(from) && is_on_board(to)).then_some(Self { from, to, ink })
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.ink.letter(), self.from)?;
        if self.to == self.from {
            return Ok(());
        }
        write!(f, "{}", self.to)
    }
}

impl Notes {
    pub fn comment(&self) -> Option<&str> {
        Some(self.comment.as_str()).filter(|text| !text.is_empty())
    }

    pub fn set_comment(&mut self, text: &str) {
        self.comment.clear();
        self.add_text(text);
    }

    /// Circles first.
    pub fn drawings(&self) -> &[Drawing] {
        &self.drawings
    }

    /// Drawing the same thing again rubs it out, and another ink recolours it.
    pub fn toggle(&mut self, drawing: Drawing) {
        if self.drawings.contains(&drawing) {
            self.drawings.retain(|&other| other != drawing);
        } else {
            self.draw(drawing);
        }
    }

    pub fn clear_drawings(&mut self) {
        self.drawings.clear();
    }

    /// Whether there is more than a review's chance, which every move of a game has.
    pub fn say_something(&self) -> bool {
        self.comment().is_some()
            || !self.drawings.is_empty()
            || self.mark.is_some()
            || self.correction.is_some()
    }

    /// Whether nothing that `other` says is missing here.
    pub(super) fn cover(&self, other: &Self) -> bool {
        other.comment().is_none_or(|text| self.comment == text)
            && other.drawings.iter().all(|one| self.drawings.contains(one))
            && other.mark.is_none_or(|mark| self.mark == Some(mark))
            && (other.chance.is_none() || self.chance.is_some())
    }

    /// Takes in a comment on the position at the cursor. Returns whether it holds the bookmark.
    pub(super) fn read(&mut self, comment: &str, history: &History) -> bool {
        let mut pieces = comment.split("[%");
        let (mut text, mut is_here) = (pieces.next().unwrap_or_default().to_owned(), false);
        for piece in pieces {
            match piece.split_once(']') {
                Some(("here", rest)) => {
                    is_here = true;
                    text.extend([" ", rest]);
                }
                Some((command, rest)) if self.obey(command, history).is_some() => {
                    text.extend([" ", rest])
                }
                _ => text.extend(["[%", piece]),
            }
        }
        self.add_text(&text);
        is_here
    }

    /// The comment with its commands, without the braces.
    pub(super) fn write(&self, is_here: bool) -> Option<String> {
        let mut parts = Vec::new();
        for (name, is_circle) in [("csl", true), ("cal", false)] {
            let drawings = self.drawings.iter();
            let kind = drawings.filter(|one| (one.from == one.to) == is_circle);
            let list = Vec::from_iter(kind.map(Drawing::to_string)).join(",");
            parts.extend((!list.is_empty()).then(|| format!("[%{name} {list}]")));
        }
        parts.extend(
            self.chance
                .map(|chance| format!("[%win {}]", f32::from(chance.0) / 10.0)),
        );
        if let Some(Correction { better, punishment }) = &self.correction {
            let mut command = format!("[%mistake {better}");
            for mv in punishment {
                write!(command, " {mv}").expect("a string takes any text");
            }
            parts.push(command + "]");
        }
        parts.extend(self.is_review_quick.then(|| "[%review quick]".into()));
        parts.extend(is_here.then(|| "[%here]".into()));
        parts.extend(self.comment().map(String::from));
        (!parts.is_empty()).then(|| parts.join(" "))
    }

    /// `None`, and no change, unless the whole command is sound.
    fn obey(&mut self, command: &str, history: &History) -> Option<()> {
        let (rules, (name, value)) = (history.game(), command.split_once(char::is_whitespace)?);
        match name {
            "csl" | "cal" => {
                let list = value.split(',').map(|one| Drawing::read(one.trim(), rules));
                let list: Vec<_> = list.collect::<Option<_>>()?;
                (self.drawings.len() + list.len() <= MOST_DRAWINGS).then_some(())?;
                list.into_iter().for_each(|drawing| self.draw(drawing));
            }
            "win" => {
                let percent = value.trim().parse::<f32>().ok();
                let percent = percent.filter(|percent| (0.0..=100.0).contains(percent))?;
                self.chance = Some(Chance::new(percent / 100.0));
            }
            "review" if value.trim() == "quick" => self.is_review_quick = true,
            "mistake" => {
                let mut words = value.split_whitespace();
                let mut before = history.positions()[history.cursor().checked_sub(1)?];
                let (better, mut after) = (
                    play(rules, &mut before, words.next()?)?,
                    *history.position(),
                );
                let punishment = words.map(|word| play(rules, &mut after, word));
                self.correction = Some(Correction {
                    better,
                    punishment: punishment.collect::<Option<_>>()?,
                });
            }
            _ => return None,
        }
        Some(())
    }

    /// Past the limit, the first drawing makes room.
    fn draw(&mut self, drawing: Drawing) {
        self.drawings
            .retain(|other| (other.from, other.to) != (drawing.from, drawing.to));
        if self.drawings.len() == MOST_DRAWINGS {
            self.drawings.remove(0);
        }
        self.drawings.push(drawing);
        self.drawings.sort_by_key(|one| one.from != one.to);
    }

    /// The comment is one line. So that it stays text in a record, braces become round, and what
    /// would be read as a command gets a space.
    pub(super) fn add_text(&mut self, text: &str) {
        let mut text = text.replace('{', "(").replace('}', ")");
        for name in COMMANDS {
            text = text.replace(&format!("[%{name}"), &format!("[ %{name}"));
        }
        let words = text.split(|c: char| c.is_whitespace() || c.is_control());
        for word in words.filter(|word| !word.is_empty()) {
            if !self.comment.is_empty() {
                self.comment.push(' ');
            }
            self.comment.push_str(word);
        }
    }
}

fn play(rules: &Ruleset, position: &mut Position, word: &str) -> Option<Move> {
    let mv = rules.parse_move(position, word).ok()?;
    (*position, _) = rules.play(position, mv).ok()?;
    Some(mv)
}
