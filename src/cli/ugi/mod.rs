//! The UGI engine: this thread reads commands and keeps the game, while a worker searches.

mod command;
mod lines;
mod worker;

use std::io;
use std::ops::ControlFlow;
use std::time::Duration;

use super::CommandResult;
use crate::engine::{Level, Options, Rating, Strength};
use crate::rules::{Eyvan, Game, History, Player, Ruleset};
use crate::rules_file;
use command::{Command, HASH_MB, LINES, Query, RATING, Setting, THREADS};
use worker::{Job, Worker};

pub(super) use command::Go;
pub(super) use lines::lines;

/// Lets a script that ends `go perft 2`, `quit` have its answer.
const QUIT_GRACE: Duration = Duration::from_millis(200);

pub fn run() -> CommandResult {
    let options = Options::default();
    let history = History::new(Ruleset::Eyvan(Eyvan::default()));
    let mut session = Session {
        history,
        options,
        level: Level::MAX,
        rating: None,
        worker: Worker::start(options)?,
    };
    let quit = lines(io::stdin().lock())
        .try_for_each(|line| session.hear(line))
        .is_break();
    Ok(session.worker.finish(quit.then_some(QUIT_GRACE))?)
}

struct Session {
    history: History,
    options: Options,
    level: Level,
    /// Takes the place of the level.
    rating: Option<Rating>,
    worker: Worker,
}

impl Session {
    fn hear(&mut self, line: Result<String, String>) -> ControlFlow<()> {
        line.and_then(|line| self.obey(&line))
            .unwrap_or_else(|cause| {
                self.worker.answer(format!("info string error: {cause}"));
                ControlFlow::Continue(())
            })
    }

    fn obey(&mut self, line: &str) -> Result<ControlFlow<()>, String> {
        if line.is_empty() {
            return Ok(ControlFlow::Continue(()));
        }
        match Command::parse(line)? {
            Command::Quit => return Ok(ControlFlow::Break(())),
            Command::Ugi => self.worker.answer(greeting()),
            Command::IsReady => self.worker.answer_promptly("readyok".to_owned()),
            Command::Stop => self.worker.stop(),
            Command::NewGame => self.new_game(self.history.game().clone()),
            Command::Set(setting) => self.set(setting)?,
            Command::Position { fen, moves } => {
                self.history = set_up(self.history.game(), fen.as_deref(), &moves)?
            }
            Command::Query(query) => self.worker.answer(response(&self.history, query)),
            Command::Perft(depth) => self.worker.queue(Job::Perft {
                history: self.history.clone().into(),
                depth,
            }),
            Command::Go(go) => {
                let limits = go.limits(self.history.mover())?;
                self.worker.queue(Job::Search {
                    history: self.history.clone().into(),
                    limits,
                    infinite: go.infinite,
                });
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn new_game(&mut self, rules: Ruleset) {
        self.history = History::new(rules);
        self.worker.queue(Job::NewGame);
    }

    fn set(&mut self, setting: Setting) -> Result<(), String> {
        match setting {
            Setting::Game(id_or_path) => {
                self.new_game(rules_file::load(id_or_path).map_err(|error| error.to_string())?);
                return Ok(());
            }
            Setting::Level(level) => self.level = level,
            Setting::Rating(rating) => self.rating = rating,
            Setting::Lines(lines) => self.options.lines = lines,
            Setting::Threads(threads) => self.options.threads = threads,
            Setting::Hash(megabytes) => self.options.hash_mb = megabytes,
            Setting::OwnBook(is_on) => self.options.varies_opening = is_on,
            Setting::Seed(seed) => self.options.seed = seed,
        }
        self.options.strength = self.rating.map_or(self.level.into(), Strength::Rated);
        self.worker.queue(Job::Configure(self.options));
        Ok(())
    }
}

fn greeting() -> String {
    let Options {
        threads,
        hash_mb,
        seed,
        lines,
        ..
    } = Options::default();
    [
        format!("id name Eyvan {}", env!("CARGO_PKG_VERSION")),
        "id author the Eyvan project".to_owned(),
        "option name Game type string default eyvan".to_owned(),
        format!(
            "option name Level type spin default {0} min 1 max {0}",
            Level::MAX.number()
        ),
        format!(
            "option name Threads type spin default {threads} min {} max {}",
            THREADS.start(),
            THREADS.end()
        ),
        format!(
            "option name Hash type spin default {hash_mb} min {} max {}",
            HASH_MB.start(),
            HASH_MB.end()
        ),
        format!(
            "option name Seed type spin default {seed} min 0 max {}",
            i32::MAX
        ),
        format!(
            "option name Rating type spin default 0 min 0 max {}",
            RATING.end()
        ),
        format!(
            "option name MultiPV type spin default {lines} min 1 max {}",
            LINES.end()
        ),
        "option name OwnBook type check default false".to_owned(),
        "ugiok".to_owned(),
    ]
    .join("\n")
}

fn set_up(rules: &Ruleset, fen: Option<&str>, moves: &[&str]) -> Result<History, String> {
    let start = fen
        .map_or(Ok(rules.start()), |text| rules.parse_position(text))
        .map_err(|error| error.to_string())?;
    let mut history = History::from_position(rules.clone(), start);
    for (number, text) in (1..).zip(moves) {
        history
            .play_text(text)
            .map_err(|error| format!("move {number}: {error}"))?;
    }
    Ok(history)
}

fn response(history: &History, query: Query) -> String {
    let words: Vec<String> = match query {
        Query::P1Turn => vec![(history.mover() == Player::One).to_string()],
        Query::GameOver => vec![history.verdict().is_some().to_string()],
        Query::Result => vec![
            history
                .verdict()
                .map_or("none".to_owned(), |verdict| verdict.outcome.to_string()),
        ],
        Query::Moves => history
            .legal_moves()
            .iter()
            .map(ToString::to_string)
            .collect(),
        Query::Fen => vec![history.game().position_text(history.position())],
    };
    words
        .iter()
        .fold("response".to_owned(), |line, word| line + " " + word)
}
