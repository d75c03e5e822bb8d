//! `tournament`: runs a tournament in the file that the window uses too.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{CommandResult, class_list, language, say};
use crate::players::{Name, Roster};
use crate::rules::Outcome;
use crate::rules_file;
use crate::school::pairing::{Attendance, Crosstable, Entrant, Refusal, System, read_result};
use crate::school::tournaments::{Competitor, Tournament};
use crate::storage::spreadsheet::Dialect;
use crate::storage::{Excerpt, Fault, FileError, Folders, disk, write_atomically};
use crate::text::{Language, Texts};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    action: Action,
    /// The language of the messages. With tr, CSV is written for Turkish Excel
    #[arg(long, global = true, default_value = "en", ignore_case = true, value_parser = language::parser())]
    lang: Language,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Make a tournament's file
    New(New),
    /// Pair the next round, and print its boards
    Pair {
        file: PathBuf,
        /// Pair the present round again, if it has no result yet
        #[arg(long)]
        again: bool,
    },
    /// Enter or correct a result of the present round; * clears it
    Result {
        file: PathBuf,
        board: usize,
        #[arg(value_parser = result())]
        result: Entered,
    },
    /// Print the standings as CSV, best first
    Standings {
        file: PathBuf,
        /// Write them to a file for Excel instead
        #[arg(long, value_name = "OUT.csv")]
        out: Option<PathBuf>,
    },
    /// Add a latecomer
    Add {
        file: PathBuf,
        #[arg(value_parser = name, allow_hyphen_values = true)]
        name: Name,
    },
    /// Say whether a player is to be paired from the next round on
    Mark {
        file: PathBuf,
        /// As in the pairings
        #[arg(value_parser = name, allow_hyphen_values = true)]
        name: Name,
        attendance: Mark,
    },
    /// End the tournament before its last round
    End { file: PathBuf },
}

#[derive(clap::Args)]
struct New {
    file: PathBuf,
    /// A class list: text, CSV or a workbook
    #[arg(long, value_name = "LIST")]
    players: PathBuf,
    #[command(flatten)]
    choice: class_list::Choice,
    /// [default: a round robin up to 6 players, else a Swiss]
    #[arg(long, value_parser = system())]
    system: Option<System>,
    /// For a Swiss [default: enough to find a winner]
    #[arg(long)]
    rounds: Option<usize>,
    /// The same seed and results give the same pairings [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
    #[arg(long, default_value = "eyvan", value_name = "ID_OR_RON_FILE")]
    game: String,
    /// It is printed on the lists and the certificates
    #[arg(long, value_parser = name)]
    name: Option<Name>,
}

#[derive(Clone, Copy)]
struct Entered(Option<Outcome>);

#[derive(Clone, Copy, clap::ValueEnum)]
enum Mark {
    Present,
    Away,
    Left,
}

#[derive(Debug)]
struct NoSuchPlayer(Excerpt);

impl Fault for NoSuchPlayer {
    fn describe(&self, texts: &Texts) -> String {
        texts.with("tournament-no-such-player", [("name", (&self.0).into())])
    }
}

fn system() -> impl TypedValueParser<Value = System> {
    PossibleValuesParser::new(System::ALL.map(System::id)).map(|id| {
        let found = System::ALL.into_iter().find(|system| system.id() == id);
        found.expect("only a system's id is let through")
    })
}

fn result() -> impl TypedValueParser<Value = Entered> {
    PossibleValuesParser::new(["1-0", "0-1", "1/2-1/2", "*"])
        .map(|text| Entered(read_result(&text).expect("only a result is let through")))
}

fn name(text: &str) -> Result<Name, String> {
    Name::try_from(text.to_owned())
}

pub fn run(Arguments { action, lang }: &Arguments) -> CommandResult {
    Ok(carry_out(action, *lang).map_err(|error| error.describe(*lang))?)
}

fn carry_out(action: &Action, lang: Language) -> Result<(), FileError> {
    match action {
        Action::New(new) => create(new, lang),
        Action::Pair { file, again } => pair(file, *again),
        Action::Result {
            file,
            board,
            result,
        } => change(file, |tournament| {
            let round = tournament.table.present_round()?;
            let boards = &tournament.table.rounds()[round].boards;
            let found = board.checked_sub(1).and_then(|index| boards.get(index));
            let boards = boards.len();
            let seats = found.ok_or(Refusal::NoSuchBoard { boards })?.seats;
            tournament.table.set_result(round, seats, result.0)
        }),
        Action::Standings { file, out } => {
            let sheet = load(file)?.standings_sheet(|id| id.into());
            let dialect = Dialect::of(lang);
            match (out, dialect) {
                (Some(out), _) => {
                    disk::check_output(out, [file.as_path()])?;
                    return write_atomically(out, sheet.for_excel(dialect).as_bytes());
                }
                (None, Dialect::Turkish) => say(sheet.for_excel(dialect).trim_end()),
                // A script would take a byte-order mark for part of the first heading.
                (None, Dialect::English) => say(sheet.csv(dialect).trim_end()),
            }
            Ok(())
        }
        Action::Add { file, name } => change(file, |tournament| {
            tournament.add_latecomer(name.clone().into())
        }),
        Action::Mark {
            file,
            name,
            attendance,
        } => mark(file, name, *attendance),
        Action::End { file } => change(file, |tournament| tournament.table.end_early()),
    }
}

fn change(
    file: &Path,
    change: impl FnOnce(&mut Tournament) -> Result<(), Refusal>,
) -> Result<(), FileError> {
    update(file, change).map(drop)
}

/// Changes the tournament, and then the results of those of its players who live in this home.
fn update(
    file: &Path,
    change: impl FnOnce(&mut Tournament) -> Result<(), Refusal>,
) -> Result<Tournament, FileError> {
    let mut roster = roster();
    let tournament = Tournament::update(file, |tournament| {
        tournament.change_for(&mut roster, change)
    })?;
    roster.save().map(|()| tournament)
}

/// Reads a tournament, with its players' names as they are now.
pub(super) fn load(file: &Path) -> Result<Tournament, FileError> {
    Tournament::load_for(file, &mut roster())
}

/// A player whose file cannot be read keeps the name that the tournament has.
fn roster() -> Roster {
    Roster::unread(&Folders::locate())
}

fn create(new: &New, lang: Language) -> Result<(), FileError> {
    let (rules, texts) = (rules_file::load(&new.game)?, lang.texts());
    let (list, classes) = new.choice.read_one(&new.players)?;
    let players = Vec::from_iter(
        classes
            .into_iter()
            .flat_map(|class| class.pupils)
            .map(|pupil| Competitor::from(pupil.name)),
    );
    let (count, seed) = (players.len(), new.seed.unwrap_or_else(rand::random));
    let system = new.system.unwrap_or(System::suggested(count));
    let table = Crosstable::new(system, count, new.rounds, seed)?;
    let name = new
        .name
        .clone()
        .unwrap_or_else(|| Tournament::usual_name(None, &rules, texts));

    let tournament = Tournament::new(name, &rules, players, table);
    tournament.create(&new.file)?;
    say(texts.tournament_summary(&tournament));
    class_list::tell_left_out(&list, texts);
    Ok(())
}

fn pair(file: &Path, again: bool) -> Result<(), FileError> {
    let tournament = update(file, |tournament| {
        if again {
            tournament.table.pair_again()
        } else {
            tournament.pair_next_round()
        }
    })?;
    let (labels, table) = (tournament.labels(), &tournament.table);
    let round = &table.rounds()[table.present_round()?];
    for (index, board) in round.boards.iter().enumerate() {
        let [one, two] = board.seats.0.map(|seat| &labels[seat.index()]);
        say(format_args!("{}\t{one}\t{two}", index + 1));
    }
    for bye in &round.byes {
        say(format_args!("bye\t{}", labels[bye.index()]));
    }
    Ok(())
}

fn mark(file: &Path, name: &Name, mark: Mark) -> Result<(), FileError> {
    let labels = load(file)?.labels();
    let exact = labels.iter().position(|label| label == name.as_str());
    let index = exact.or_else(|| labels.iter().position(|label| name.is_like(label)));
    let index = index.ok_or_else(|| FileError::new(NoSuchPlayer(name.as_str().into())))?;
    let attendance = match mark {
        Mark::Present => Attendance::Present,
        Mark::Away => Attendance::Away,
        Mark::Left => Attendance::Left,
    };
    change(file, |tournament| {
        tournament
            .table
            .set_attendance(Entrant::at(index), attendance);
        Ok(())
    })
}
