//! Ways to run `eyvan-engine`: a whole script at once, or a conversation.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// Only turns a hang into a failure; no test measures speed.
const PATIENCE: Duration = Duration::from_secs(60);

/// P1 wins by `a9`.
pub const WIN_IN_ONE: &str = "position fen a8 e5 9/3 9/3 - - - 1 -";

pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_eyvan-engine"));
    // No test may read the players of whoever runs it.
    command.env(
        "EYVAN_HOME",
        Path::new(env!("CARGO_TARGET_TMPDIR")).join("no-home"),
    );
    command
}

pub fn run(arguments: &[&str]) -> Output {
    command().args(arguments).output().unwrap()
}

/// The lines that a successful subcommand prints.
pub fn printed(arguments: &[&str]) -> Vec<String> {
    let output = run(arguments);
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(str::to_owned)
        .collect()
}

/// Every line of the answer to a piped script.
pub fn script(input: impl AsRef<[u8]>) -> Vec<String> {
    let mut engine = Conversation::start();
    engine
        .child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_ref())
        .unwrap();
    engine.rest()
}

/// The answer to a script, without the search's progress lines.
pub fn answers(input: impl AsRef<[u8]>) -> Vec<String> {
    script(input)
        .into_iter()
        .filter(|line| !line.starts_with("info depth"))
        .collect()
}

pub struct Conversation {
    child: Child,
    lines: Receiver<String>,
}

impl Conversation {
    pub fn start() -> Self {
        let mut child = command()
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output
                .lines()
                .try_for_each(|line| sender.send(line.unwrap()))
        });
        Conversation { child, lines }
    }

    pub fn send(&mut self, line: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    pub fn line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).expect("an answer")
    }

    /// The next line that is not the search's progress.
    pub fn answer(&self) -> String {
        std::iter::repeat_with(|| self.line())
            .find(|line| !line.starts_with("info depth"))
            .unwrap()
    }

    /// What is left to read once the program has ended successfully, without being told any more.
    pub fn rest(mut self) -> Vec<String> {
        let mut lines = Vec::new();
        loop {
            match self.lines.recv_timeout(PATIENCE) {
                Ok(line) => lines.push(line),
                Err(RecvTimeoutError::Timeout) => panic!("the program did not end"),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        assert!(self.child.wait().unwrap().success());
        lines
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
