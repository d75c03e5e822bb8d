//! `check`, `replay` and `review`: read a file as the game would, and say what is in it.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::thread;

use super::{CommandResult, language, say};
use crate::any_file::AnyFile;
use crate::engine::coach::{self, Thoroughness};
use crate::record::{Collection, Record};
use crate::rules::{Move, Ruleset};
use crate::rules_file;
use crate::storage::{FileError, Folders, text_file};
use crate::text::Language;

#[derive(clap::Args)]
pub struct Input {
    file: PathBuf,
    /// The language of the messages
    #[arg(long, default_value = "en", ignore_case = true, value_parser = language::parser())]
    lang: Language,
}

#[derive(clap::Args)]
pub struct GameInput {
    #[command(flatten)]
    input: Input,
    /// The rules for a record that has no Game tag
    #[arg(long, default_value = "eyvan", value_name = "ID_OR_RON_FILE")]
    game: String,
}

#[derive(clap::Args)]
pub struct Replay {
    #[command(flatten)]
    input: GameInput,
    /// Print every line from its first move, the main line first, and no result
    #[arg(long)]
    lines: bool,
}

impl GameInput {
    fn fallback(&self) -> Result<Ruleset, String> {
        rules_file::load(&self.game).map_err(|error| error.describe(self.input.lang))
    }

    fn load(&self) -> Result<Record, String> {
        Record::load(&self.input.file, Some(&self.fallback()?))
            .map_err(|error| with_advice(&error, &self.input))
    }
}

/// Uses every sound game, and then fails with a line for each of the first few others.
fn for_each_game(
    games: &Collection,
    fallback: Option<&Ruleset>,
    Input { file, lang }: &Input,
    mut visit: impl FnMut(&Record),
) -> CommandResult {
    const MOST_NAMED: usize = 20;
    let (describe, mut faults) = (
        |fault: FileError| fault.in_file(file).describe(*lang),
        Vec::new(),
    );
    for (number, (game, _)) in (1_usize..).zip(games.games(fallback).map_err(describe)?) {
        match game {
            Ok(record) => visit(&record),
            Err(fault) if faults.len() < MOST_NAMED => {
                faults.push(lang.texts().with(
                    "in-game-number",
                    [("number", number.into()), ("fault", describe(fault).into())],
                ));
            }
            Err(_) if faults.len() == MOST_NAMED => faults.push("…".into()),
            Err(_) => {}
        }
    }
    if faults.is_empty() {
        Ok(())
    } else {
        Err(faults.join("\n").into())
    }
}

pub fn check(input @ Input { file, lang }: &Input) -> CommandResult {
    let found = AnyFile::load(file, &Folders::locate()).map_err(|error| error.describe(*lang))?;
    // The window does without a missing file, but whoever asks wants to know.
    if let AnyFile::Theme(theme) = &found
        && let Some(missing) = theme.missing.first()
    {
        return Err(missing.describe(*lang).into());
    }
    if let AnyFile::Games(games) = &found {
        for_each_game(games, None, input, |_| {})?;
    }
    say(format_args!("ok: {}", found.describe(*lang)));
    Ok(())
}

pub fn replay(Replay { input, lines }: &Replay) -> CommandResult {
    let source = text_file::read_up_to(&input.input.file, Collection::MAX_BYTES);
    if let Some(games) = source.ok().and_then(|source| Collection::find(&source)) {
        let visit = |record: &Record| say_game(record, *lines);
        return for_each_game(&games, Some(&input.fallback()?), &input.input, visit);
    }
    say_game(&input.load()?, *lines);
    Ok(())
}

fn say_game(record: &Record, has_every_line: bool) {
    if has_every_line {
        for end in record.tree.line_ends() {
            say_moves(&record.tree.moves_to(end));
        }
        return;
    }
    say_moves(record.history.moves());
    match record.verdict() {
        Some(verdict) => say(format_args!("result {}", verdict.outcome)),
        None => say("result none"),
    }
}

pub fn review(input: &GameInput) -> CommandResult {
    let (mut record, stop) = (input.load()?, AtomicBool::new(false));
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let review = coach::review(
        &record.history,
        Thoroughness::Deep,
        threads,
        &stop,
        &mut |_| {},
    );
    record.tree = record.lines();
    record
        .tree
        .keep_review(record.history.moves(), &review.expect("nothing stops it"));
    say(record.to_string().trim_end());
    Ok(())
}

fn say_moves(moves: &[Move]) {
    say(Vec::from_iter(moves.iter().map(Move::to_string)).join(" "));
}

/// The window would try the other games too. A script is told which one fits instead.
fn with_advice(error: &FileError, Input { file, lang }: &Input) -> String {
    let fitting = Record::load(file, None)
        .ok()
        .and_then(|record| rules_file::id_of(record.history.game()));
    let message = error.describe(*lang);
    match fitting {
        Some(id) => lang.texts().with(
            "file-fits-game",
            [("message", message.into()), ("id", id.into())],
        ),
        None => message,
    }
}
