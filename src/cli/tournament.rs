//! `tournament`: runs a tournament in the file that the window uses too.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{CommandResult, class_list, language, say};
use crate::players::{Name, Roster};

use crate::rules_file;
use crate::school::pairing::{Attendance, BoardResult, Crosstable, Entrant, Refusal, System};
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
        /// Mend the present round for those who have come or gone, or else draw it again
        #[arg(long)]
        again: bool,
    },
    /// Enter or correct a result of the present round; +- and -+ are forfeits, and * clears it
    Result {
        file: PathBuf,
        board: usize,
        #[arg(value_parser = result(), allow_hyphen_values = true)]
        result: Entered,
    },
    /// Let two players of the present round change places, and print its boards
    Swap {
        file: PathBuf,
        /// As in the pairings. `bye` stands for whoever sits out
        #[arg(value_parser = name, allow_hyphen_values = true)]
        one: Name,
        #[arg(value_parser = name, allow_hyphen_values = true)]
        other: Name,
    },
    /// Take back the last change
    Undo { file: PathBuf },
    /// Print the standings as CSV, best first
    Standings {
        file: PathBuf,
        /// Those of the classes, where they play against each other
        #[arg(long)]
        teams: bool,
        /// Write them to a file for Excel instead
        #[arg(long, value_name = "OUT.csv")]
        out: Option<PathBuf>,
    },
    /// Add a latecomer
    Add {
        file: PathBuf,
        #[arg(value_parser = name, allow_hyphen_values = true)]
        name: Name,
        /// Their team, where classes play against each other
        #[arg(long, value_parser = name)]
        class: Option<Name>,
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
    #[arg(long, value_name = "LIST", required_unless_present = "from")]
    players: Option<PathBuf>,
    /// Take the players of another tournament, in the order of its standings
    #[arg(long, value_name = "OTHER", conflicts_with_all = ["players", "class", "columns"])]
    from: Option<PathBuf>,
    /// Only the first so many
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    /// A knockout's ties are the best of 1, 2, 3 or 5 games [default: 1]
    #[arg(long, value_name = "N")]
    games: Option<usize>,
    #[command(flatten)]
    choice: class_list::Choice,
    /// [default: a knockout with --from or --games, or for 2 players; a round robin up to 6; else a Swiss]
    #[arg(long, value_parser = system())]
    system: Option<System>,
    /// For a Swiss [default: enough to find a winner]
    #[arg(long)]
    rounds: Option<usize>,
    /// The same seed and results give the same pairings [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
    /// [default: that of --from, or else eyvan]
    #[arg(long, value_name = "ID_OR_RON_FILE")]
    game: Option<String>,
    /// It is printed on the lists and the certificates
    #[arg(long, value_parser = name)]
    name: Option<Name>,
}

#[derive(Clone, Copy)]
struct Entered(Option<BoardResult>);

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

#[derive(Debug)]
struct NoSuchTeam(Excerpt);

impl Fault for NoSuchTeam {
    fn describe(&self, texts: &Texts) -> String {
        texts.with("tournament-no-such-team", [("name", (&self.0).into())])
    }
}

fn system() -> impl TypedValueParser<Value = System> {
    PossibleValuesParser::new(System::ALL.map(System::id)).map(|id| {
        let found = System::ALL.into_iter().find(|system| system.id() == id);
        found.expect("only a system's id is let through")
    })
}

fn result() -> impl TypedValueParser<Value = Entered> {
    PossibleValuesParser::new(BoardResult::TEXTS.map(|(text, _)| text))
        .map(|text| Entered(BoardResult::read(&text).expect("only a result is let through")))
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
            let boards = Vec::from_iter(tournament.table.rounds()[round].numbered());
            let last = boards.last().map_or(0, |&(number, _)| number);
            let found = boards.into_iter().find(|(number, _)| number == board);
            let seats = found.ok_or(Refusal::NoSuchBoard { last })?.1.seats;
            tournament.table.set_result(round, seats, result.0)
        }),
        Action::Swap { file, one, other } => swap(file, [one, other], lang.texts()),
        Action::Undo { file } => {
            let mut undone = String::new();
            change(file, |tournament| {
                let labels = tournament.labels();
                undone = lang.texts().change(&tournament.undo()?, &labels);
                Ok(())
            })?;
            say(lang
                .texts()
                .with("change-undone", [("change", undone.into())]));
            Ok(())
        }
        Action::Standings { file, teams, out } => {
            let tournament = load(file)?;
            let sheet = match teams {
                true if !tournament.has_teams() => return Err(Refusal::NoTeams.into()),
                true => tournament.teams_sheet(|id| id.into()),
                false => tournament.standings_sheet(|id| id.into()),
            };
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
        Action::Add { file, name, class } => {
            if let Some(class) = class
                && load(file)?.team_named(class).is_none()
            {
                return Err(FileError::new(NoSuchTeam(class.as_str().into())));
            }
            change(file, |tournament| {
                tournament.add_latecomer(name.clone().into(), class.as_ref())
            })
        }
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
    let (texts, other) = (lang.texts(), new.from.as_deref().map(load).transpose()?);
    let list = new
        .players
        .as_ref()
        .map(|path| new.choice.read_one(path))
        .transpose()?;
    let rules = match (&new.game, &other) {
        (None, Some(other)) => other.rules(),
        (game, _) => rules_file::load(game.as_deref().unwrap_or("eyvan"))?,
    };
    if other
        .as_ref()
        .is_some_and(|other| other.table.begun_rounds().is_empty())
    {
        return Err(Refusal::NotPairedYet.into());
    }
    let seeds = other
        .iter()
        .flat_map(Tournament::seeds)
        .map(|seed| (seed, None));
    let classes = list.iter().flat_map(|(_, classes)| classes).enumerate();
    let pupils = classes.flat_map(|(index, class)| {
        let unnamed = || Name::new(&texts.with("class-unnamed", [("number", (index + 1).into())]));
        let team = Name::new(&class.name).or_else(|_| unnamed()).ok();
        class
            .pupils
            .iter()
            .map(move |pupil| (Competitor::from(pupil.name.clone()), team.clone()))
    });
    let (players, teams): (Vec<_>, Vec<_>) = seeds
        .chain(pupils)
        .take(new.top.unwrap_or(usize::MAX))
        .unzip();

    let (count, seed) = (players.len(), new.seed.unwrap_or_else(rand::random));
    let implied = (other.is_some() || new.games.is_some()).then_some(System::Knockout);
    let system = new.system.or(implied).unwrap_or(System::suggested(count));
    let mut table = Crosstable::new(system, count, new.rounds, seed)?;
    if let Some(games) = new.games {
        table = table.with_tie_length(games)?;
    }
    let name = new.name.clone().unwrap_or_else(|| match &other {
        Some(other) => other.name_of_final(texts),
        None => Tournament::usual_name(None, &rules, texts),
    });
    let tournament = Tournament::new(name, &rules, players, table).with_teams(&teams);
    tournament.create(&new.file)?;
    say(texts.tournament_summary(&tournament));
    if let Some(warning) = other.and_then(|other| other.level_with_finalists(count, texts)) {
        eprintln!("{warning}");
    }
    if let Some((list, _)) = &list {
        class_list::tell_left_out(list, texts);
    }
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
    say_boards(&tournament)
}

fn swap(file: &Path, names: [&Name; 2], texts: &Texts) -> Result<(), FileError> {
    let (tournament, mut breaches) = (load(file)?, Vec::new());
    let [one, other] = names.map(|name| {
        let byes = tournament
            .table
            .rounds()
            .last()
            .map_or(&[][..], |round| &round.byes);
        find(&tournament, name).or_else(|fault| match byes {
            [bye] if name.is_like("bye") => Ok(*bye),
            _ => Err(fault),
        })
    });
    let (one, other) = (one?, other?);
    let tournament = update(file, |tournament| {
        breaches = tournament.table.swap(one, other)?;
        Ok(())
    })?;
    for breach in breaches {
        eprintln!("{}", texts.breach(breach, &tournament.labels()));
    }
    say_boards(&tournament)
}

fn say_boards(tournament: &Tournament) -> Result<(), FileError> {
    let (labels, table) = (tournament.labels(), &tournament.table);
    let round = &table.rounds()[table.present_round()?];
    for (number, board) in round.numbered() {
        let [one, two] = board.seats.0.map(|seat| &labels[seat.index()]);
        say(format_args!("{number}\t{one}\t{two}"));
    }
    for bye in &round.byes {
        say(format_args!("bye\t{}", labels[bye.index()]));
    }
    Ok(())
}

fn find(tournament: &Tournament, name: &Name) -> Result<Entrant, FileError> {
    let labels = tournament.labels();
    let exact = labels.iter().position(|label| label == name.as_str());
    let index = exact.or_else(|| labels.iter().position(|label| name.is_like(label)));
    index
        .map(Entrant::at)
        .ok_or_else(|| FileError::new(NoSuchPlayer(name.as_str().into())))
}

fn mark(file: &Path, name: &Name, mark: Mark) -> Result<(), FileError> {
    let entrant = find(&load(file)?, name)?;
    let attendance = match mark {
        Mark::Present => Attendance::Present,
        Mark::Away => Attendance::Away,
        Mark::Left => Attendance::Left,
    };
    change(file, |tournament| {
        tournament.table.set_attendance(entrant, attendance);
        Ok(())
    })
}
