//! The commands of `eyvan-engine`.

mod backup;
mod bench;
mod class_list;
mod language;
mod paper;
mod players;
mod puzzles;
mod read;
mod referee;
mod tournament;
#[cfg(feature = "tools")]
mod tune;
mod ugi;

use std::error::Error;
use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;
use std::{io, panic, process};

use clap::{Parser, Subcommand};

use crate::school::class_list::workbook;
use crate::storage::Folders;
use crate::text::Language;
use crate::theme::is_panic_contained;

/// Eyvan and Surakarta without a window. With no command, it speaks UGI on standard input and
/// output.
#[derive(Parser)]
#[command(name = "eyvan-engine", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Say whether a theme, a rules file, a record or a tournament is sound
    Check(read::Input),
    /// Print a record's moves in canonical notation, then its result
    Replay(read::Replay),
    /// Print a record with a review's chances, marks and better moves
    Review(read::GameInput),
    /// Time move generation and the search
    Bench(bench::Arguments),
    /// Referee a match between two UGI programs
    Match(Box<referee::Arguments>),
    /// List or check the built-in puzzles or, in a build with the `tools` feature, find new ones
    Puzzles(puzzles::Arguments),
    /// Write a PDF of puzzles, followed by their answers
    Worksheet(paper::Worksheet),
    /// Write a PDF of a board to cut out, the rules, pairings, standings or certificates
    Print(paper::Print),
    /// Run a tournament for people: make it, pair its rounds, enter results, list the standings
    Tournament(tournament::Arguments),
    /// Print a class list's pupils, each after their class and a tab
    ClassList(class_list::Arguments),
    /// Print each player's results, ratings and stars as CSV
    Players,
    /// Write a zip of the whole home, or of what belongs to one player or class
    Backup(backup::Write),
    /// Merge a backup into the home; twice is the same as once
    Restore(backup::Restore),
    /// Erase a player's name and school number from every file of the home, for good
    Erase(backup::Erase),
    /// Make the weights and tables that the engine plays with
    #[cfg(feature = "tools")]
    #[command(subcommand)]
    Tune(tune::Arguments),
}

type CommandResult = Result<(), Box<dyn Error>>;

/// Runs the command on the command line. A failure is one line on standard error and exit status 1.
pub fn run() -> ExitCode {
    workbook::serve();
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !is_panic_contained() {
            report(panic);
        }
    }));
    let folders = Folders::locate();
    let result = match Arguments::parse().command {
        None => ugi::run(),
        Some(Command::Check(arguments)) => read::check(&arguments),
        Some(Command::Replay(arguments)) => read::replay(&arguments),
        Some(Command::Review(arguments)) => read::review(&arguments),
        Some(Command::Bench(arguments)) => bench::run(&arguments),
        #[cfg(feature = "tools")]
        Some(Command::Tune(arguments)) => tune::run(&arguments),
        Some(Command::ClassList(arguments)) => class_list::run(&arguments),
        Some(Command::Players) => players::run(),
        Some(Command::Backup(arguments)) => backup::write(&arguments, &folders),
        Some(Command::Restore(arguments)) => backup::restore(&arguments, &folders),
        Some(Command::Erase(arguments)) => backup::erase(&arguments, &folders),
        Some(Command::Match(arguments)) => referee::run(&arguments),
        Some(Command::Puzzles(arguments)) => puzzles::run(&arguments),
        Some(Command::Worksheet(arguments)) => paper::worksheet(&arguments),
        Some(Command::Print(arguments)) => paper::print(&arguments),
        Some(Command::Tournament(arguments)) => tournament::run(&arguments),
    };
    for fault in folders.take_restored() {
        let _ = writeln!(
            io::stderr(),
            "{} {fault}",
            Language::English.texts().get("notice-restored")
        );
    }
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "{error}");
            ExitCode::FAILURE
        }
    }
}

/// Prints a line. Unlike `println!`, it ends the program quietly when the reader has gone.
fn say(line: impl Display) {
    if let Err(error) = io::stdout().write_all(format!("{line}\n").as_bytes()) {
        process::exit(i32::from(error.kind() != io::ErrorKind::BrokenPipe));
    }
}
