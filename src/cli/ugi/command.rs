//! Turns a line of UGI into a command, without looking at the game.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::engine::{Level, Limits, Options, Rating, TimeLeft};
use crate::rules::{Player, fold};
use crate::storage::Excerpt;

pub const THREADS: RangeInclusive<u64> = 1..=Options::MOST_THREADS as u64;
pub const HASH_MB: RangeInclusive<u64> = 1..=4096;
pub const LINES: RangeInclusive<u64> = 1..=500;
pub const RATING: RangeInclusive<u64> = 0..=4000;
const PERFT_DEPTH: RangeInclusive<u64> = 0..=64;
const DEPTH: RangeInclusive<u64> = 1..=u32::MAX as u64;
/// Up to about thirty years, so that no deadline overflows.
const MILLISECONDS: RangeInclusive<u64> = 0..=1_000_000_000_000;

pub enum Command<'a> {
    Ugi,
    IsReady,
    NewGame,
    Stop,
    Quit,
    Set(Setting<'a>),
    Position {
        fen: Option<String>,
        moves: Vec<&'a str>,
    },
    Query(Query),
    Perft(u32),
    Go(Go),
}

pub enum Setting<'a> {
    Game(&'a str),
    Level(Level),
    /// `None` leaves the strength to the level.
    Rating(Option<Rating>),
    Lines(usize),
    Threads(usize),
    Hash(usize),
    Seed(u64),
    OwnBook(bool),
}

pub enum Query {
    P1Turn,
    GameOver,
    Result,
    Moves,
    Fen,
}

/// The words after `go`.
#[derive(Clone, Default)]
pub struct Go {
    pub infinite: bool,
    pub movetime: Option<Duration>,
    depth: Option<u32>,
    nodes: Option<u64>,
    p1: Clock,
    p2: Clock,
}

#[derive(Clone, Copy, Default)]
struct Clock {
    left: Option<Duration>,
    increment: Duration,
}

impl<'a> Command<'a> {
    pub fn parse(line: &'a str) -> Result<Self, String> {
        let (name, rest) = split_word(line);
        let alone = |command| nothing_after(name, rest).map(|()| command);
        match name {
            "ugi" => alone(Command::Ugi),
            "isready" => alone(Command::IsReady),
            "uginewgame" => alone(Command::NewGame),
            "stop" => alone(Command::Stop),
            "quit" => alone(Command::Quit),
            "setoption" => setting(rest).map(Command::Set),
            "position" => position(rest),
            "query" => query(rest).map(Command::Query),
            "go" => match split_word(rest) {
                ("perft", depth) => Ok(Command::Perft(number("perft", depth, PERFT_DEPTH)? as u32)),
                _ => Go::parse(rest).map(Command::Go),
            },
            _ => Err(format!("unknown command {}", Excerpt::from(name))),
        }
    }
}

impl Go {
    pub fn parse(text: &str) -> Result<Go, String> {
        let mut go = Go::default();
        let mut words = text.split_whitespace();
        while let Some(name) = words.next() {
            if name == "infinite" {
                go.infinite = true;
                continue;
            }
            let text = words.next().unwrap_or("");
            let value = |range| number(name, text, range);
            // A referee may send a clock that has just run out.
            let time_left = || match text.parse::<i64>() {
                Ok(..0) => Ok(Duration::ZERO),
                _ => value(MILLISECONDS).map(Duration::from_millis),
            };
            match name {
                "depth" => go.depth = Some(value(DEPTH)? as u32),
                "nodes" => go.nodes = Some(value(1..=u64::MAX)?),
                "movetime" => go.movetime = Some(Duration::from_millis(value(MILLISECONDS)?)),
                "p1time" => go.p1.left = Some(time_left()?),
                "p2time" => go.p2.left = Some(time_left()?),
                "p1inc" => go.p1.increment = Duration::from_millis(value(MILLISECONDS)?),
                "p2inc" => go.p2.increment = Duration::from_millis(value(MILLISECONDS)?),
                _ => return Err(format!("unknown limit {}", Excerpt::from(name))),
            }
        }
        Ok(go)
    }

    /// Whether the search ends by itself without reference to a clock.
    pub fn has_fixed_limit(&self) -> bool {
        !self.infinite && (self.depth.is_some() || self.nodes.is_some() || self.movetime.is_some())
    }

    pub fn limits(&self, mover: Player) -> Result<Limits, String> {
        let (own, name) = match mover {
            Player::One => (self.p1, "p1time"),
            Player::Two => (self.p2, "p2time"),
        };
        if !self.infinite && !self.has_fixed_limit() && own.left.is_none() {
            return Err(format!(
                "go needs movetime, depth, nodes, {name}, infinite or perft"
            ));
        }
        let clock = own.left.map(|left| TimeLeft {
            left,
            increment: own.increment,
        });
        Ok(Limits {
            depth: self.depth,
            nodes: self.nodes,
            movetime: self.movetime,
            clock,
        })
    }
}

fn setting(text: &str) -> Result<Setting<'_>, String> {
    let (name_keyword, rest) = split_word(text);
    let (name, rest) = split_word(rest);
    let (value_keyword, value) = split_word(rest);
    if (name_keyword, value_keyword) != ("name", "value") || value.is_empty() {
        return Err("expected setoption name NAME value VALUE".to_owned());
    }
    match fold(name).as_str() {
        "game" => Ok(Setting::Game(unquoted(value))),
        "level" => {
            let level = number("Level", value, 1..=Level::ALL.len() as u64)?;
            Ok(Setting::Level(Level::ALL[level as usize - 1]))
        }
        "rating" => {
            let rating = number("Rating", value, RATING)? as u16;
            Ok(Setting::Rating((rating > 0).then_some(Rating(rating))))
        }
        "multipv" => Ok(Setting::Lines(number("MultiPV", value, LINES)? as usize)),
        "threads" => Ok(Setting::Threads(number("Threads", value, THREADS)? as usize)),
        "hash" => Ok(Setting::Hash(number("Hash", value, HASH_MB)? as usize)),
        "ownbook" => (value.to_lowercase().parse().map(Setting::OwnBook))
            .map_err(|_| format!("OwnBook is true or false, not {}", Excerpt::from(value))),
        "seed" => Ok(Setting::Seed(number("Seed", value, 0..=u64::MAX)?)),
        _ => Err(format!("unknown option {}", Excerpt::from(name))),
    }
}

fn position(text: &str) -> Result<Command<'_>, String> {
    let mut words = text.split_whitespace();
    let start: Vec<&str> = words.by_ref().take_while(|&word| word != "moves").collect();
    let fen = match start[..] {
        ["startpos"] => None,
        ["fen", _, ..] => Some(start[1..].join(" ")),
        _ => {
            return Err(format!(
                "expected startpos or fen TEXT, then moves, not {}",
                Excerpt::from(start.join(" ").as_str())
            ));
        }
    };
    Ok(Command::Position {
        fen,
        moves: words.collect(),
    })
}

fn query(text: &str) -> Result<Query, String> {
    match text {
        "p1turn" => Ok(Query::P1Turn),
        "gameover" => Ok(Query::GameOver),
        "result" => Ok(Query::Result),
        "moves" => Ok(Query::Moves),
        "fen" => Ok(Query::Fen),
        _ => Err(format!("unknown query {}", Excerpt::from(text))),
    }
}

fn number(name: &str, text: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let parsed = text.parse().ok().filter(|value| range.contains(value));
    parsed.ok_or_else(|| {
        format!(
            "{name} needs a number from {} to {}, not {}",
            range.start(),
            range.end(),
            Excerpt::from(text)
        )
    })
}

fn nothing_after(name: &str, rest: &str) -> Result<(), String> {
    if rest.is_empty() {
        Ok(())
    } else {
        Err(format!("unexpected {} after {name}", Excerpt::from(rest)))
    }
}

/// The first word and the rest, whose inner spaces a path needs.
fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn unquoted(text: &str) -> &str {
    text.strip_prefix('"')
        .and_then(|inner| inner.strip_suffix('"'))
        .unwrap_or(text)
}
