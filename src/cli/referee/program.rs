//! A running UGI program, which may crash, hang or talk nonsense at any moment.

use std::io::{BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::cli::ugi::lines;
use crate::storage::Excerpt;

const QUIT_GRACE: Duration = Duration::from_millis(300);
/// A program that floods its output is made to wait rather than fill our memory.
const LINES_BUFFERED: usize = 256;
const LONGEST_COMPLAINT: usize = 300;

/// How to start one side of a match and what to ask of it.
pub struct Entrant {
    pub path: PathBuf,
    pub arguments: Vec<String>,
    pub options: Vec<(String, String)>,
    /// The words after `go`.
    pub limit: String,
    pub movetime: Duration,
    /// How long an answer may take, beyond any `movetime`.
    pub patience: Duration,
}

/// Why a program loses a game other than on the board.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("could not be started: {0}")]
    Start(#[from] std::io::Error),
    #[error("ended while it owed {0}")]
    Crashed(&'static str),
    #[error("sent no {0} in time")]
    Hung(&'static str),
    #[error("reported an error: {0}")]
    Complained(String),
    #[error("played the illegal move {0}")]
    Illegal(Excerpt),
}

pub struct Program<'a> {
    entrant: &'a Entrant,
    child: Child,
    input: Sender<String>,
    output: Receiver<String>,
    name: Option<String>,
    /// Its own spelling of `Seed`, if each game is to set that.
    seed_option: Option<String>,
}

impl<'a> Program<'a> {
    /// Starts the program and sets its options.
    pub fn start(entrant: &'a Entrant, game: &str) -> Result<Self, Fault> {
        let mut command = Command::new(&entrant.path);
        let mut child = command
            .args(&entrant.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (input, output) = connect(&mut child);
        let mut program = Program {
            entrant,
            child,
            input,
            output,
            name: None,
            seed_option: None,
        };
        program.send("ugi");
        let greeting = program.read_until("ugiok", entrant.patience)?;
        program.name = greeting
            .iter()
            .find_map(|line| line.strip_prefix("id name "))
            .map(str::to_owned);
        let spelling_of = |wanted: &str| {
            let mut names = greeting
                .iter()
                .filter_map(|line| line.strip_prefix("option name ")?.split(" type ").next());
            names.find(|name| name.eq_ignore_ascii_case(wanted))
        };
        let has_own_seed = entrant
            .options
            .iter()
            .any(|(name, _)| name.eq_ignore_ascii_case("Seed"));
        program.seed_option = spelling_of("Seed")
            .filter(|_| !has_own_seed)
            .map(str::to_owned);
        if let Some(name) = spelling_of("Game") {
            program.set(name, game);
        }
        entrant
            .options
            .iter()
            .for_each(|(name, value)| program.set(name, value));
        program.synchronise()?;
        Ok(program)
    }

    pub fn name(&self) -> String {
        self.name
            .clone()
            .unwrap_or_else(|| self.entrant.path.display().to_string())
    }

    pub fn new_game(&mut self, seed: u32) -> Result<(), Fault> {
        if let Some(name) = &self.seed_option {
            self.set(name, &seed.to_string());
        }
        self.send("uginewgame");
        self.synchronise()
    }

    /// The text of the program's move after `moves`, and the time that it took.
    pub fn best_move(&mut self, moves: &str) -> Result<(String, Duration), Fault> {
        self.send(&if moves.is_empty() {
            "position startpos".to_owned()
        } else {
            format!("position startpos moves {moves}")
        });
        let began = Instant::now();
        self.send(&format!("go {}", self.entrant.limit));
        let lines = self.read_until("bestmove", self.entrant.movetime + self.entrant.patience)?;
        let text = lines
            .last()
            .and_then(|line| line.split_whitespace().nth(1))
            .unwrap_or("");
        Ok((text.to_owned(), began.elapsed()))
    }

    fn set(&self, name: &str, value: &str) {
        self.send(&format!("setoption name {name} value {value}"));
    }

    fn synchronise(&self) -> Result<(), Fault> {
        self.send("isready");
        self.read_until("readyok", self.entrant.patience).map(drop)
    }

    /// A program that has gone is noticed when its answer is due.
    fn send(&self, line: &str) {
        let _ = self.input.send(format!("{line}\n"));
    }

    /// The `id` and `option` lines before the line that starts with `keyword`, then that line.
    fn read_until(&self, keyword: &'static str, limit: Duration) -> Result<Vec<String>, Fault> {
        let deadline = Instant::now() + limit;
        let mut kept = Vec::new();
        loop {
            let left = deadline
                .checked_duration_since(Instant::now())
                .ok_or(Fault::Hung(keyword))?;
            let line = self
                .output
                .recv_timeout(left)
                .map_err(|error| match error {
                    RecvTimeoutError::Timeout => Fault::Hung(keyword),
                    RecvTimeoutError::Disconnected => Fault::Crashed(keyword),
                })?;
            if let Some(cause) = line.strip_prefix("info string error:") {
                return Err(Fault::Complained(
                    cause.trim().chars().take(LONGEST_COMPLAINT).collect(),
                ));
            }
            match line.split_whitespace().next() {
                Some(word) if word == keyword => {
                    kept.push(line);
                    return Ok(kept);
                }
                Some("id" | "option") if kept.len() < LINES_BUFFERED => kept.push(line),
                _ => {}
            }
        }
    }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        self.send("quit");
        let began = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && began.elapsed() < QUIT_GRACE {
            thread::sleep(Duration::from_millis(2));
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Each pipe gets a thread, since a hung program would block a write as surely as a read.
fn connect(child: &mut Child) -> (Sender<String>, Receiver<String>) {
    let mut stdin = child.stdin.take().expect("standard input is piped");
    let stdout = child.stdout.take().expect("standard output is piped");
    let (input, to_write) = mpsc::channel::<String>();
    let (was_read, output) = mpsc::sync_channel(LINES_BUFFERED);
    thread::spawn(move || {
        to_write
            .iter()
            .try_for_each(|line| stdin.write_all(line.as_bytes()))
    });
    thread::spawn(move || {
        lines(BufReader::new(stdout))
            .flatten()
            .try_for_each(|line| was_read.send(line))
    });
    (input, output)
}
