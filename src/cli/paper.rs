//! `worksheet` and `print`: pages as PDF.

use std::path::{Path, PathBuf};

use chrono::{Local, NaiveDate};
use clap::builder::RangedU64ValueParser;

use super::{CommandResult, language, tournament};
use crate::engine::puzzle::Motif;
use crate::learn::{Difficulty, Selection};
use crate::paper::Document;
use crate::school::classes::{Classes, Letterhead};
use crate::school::pairing::Refusal;
use crate::storage::{Excerpt, FileError, Folders, disk};
use crate::text::{Language, Texts, search_key};
use crate::{paper, rules_file};

#[derive(clap::Args)]
pub struct Worksheet {
    /// eyvan or surakarta
    #[arg(long, default_value = "eyvan", value_name = "ID")]
    game: String,
    /// How many puzzles; six fill a page, or four easy ones
    #[arg(long, default_value_t = 6, value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    count: usize,
    /// The same seed gives the same puzzles [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
    #[arg(long, ignore_case = true)]
    grade: Option<Difficulty>,
    /// Only puzzles of one kind, such as cannon or large-loop
    #[arg(long)]
    kind: Option<String>,
    /// Only puzzles that need no more than the first so many lessons
    #[arg(long, value_name = "N")]
    lessons: Option<usize>,
    /// Saved positions to print, in place of the built-in puzzles
    #[arg(long, num_args = 1.., value_name = "FILE", conflicts_with_all = ["game", "count", "seed", "grade", "kind", "lessons"])]
    positions: Vec<PathBuf>,
    #[arg(long, value_name = "OUT.pdf")]
    out: PathBuf,
    /// The language of the pages and the messages
    #[arg(long, default_value = "en", ignore_case = true, value_parser = language::parser())]
    lang: Language,
}

#[derive(clap::Args)]
pub struct Print {
    #[command(subcommand)]
    page: Page,
    /// The language of the pages and the messages
    #[arg(long, global = true, default_value = "en", ignore_case = true, value_parser = language::parser())]
    lang: Language,
}

#[derive(clap::Subcommand)]
enum Page {
    /// A board and pieces to cut out
    Board(OfRules),
    /// The rules on one page
    Rules(OfRules),
    /// The pairings of a tournament's present round
    Pairings(OfTournament),
    /// A tournament's standings, or a knockout's bracket
    #[command(alias = "bracket")]
    Standings(OfTournament),
    /// A certificate for each player of a tournament
    Certificates(Certificates),
}

/// The names default to those that were last used in the window.
#[derive(clap::Args)]
struct Certificates {
    #[command(flatten)]
    of: OfTournament,
    #[arg(long, value_name = "NAME")]
    school: Option<String>,
    /// Who signs on the left
    #[arg(long, value_name = "NAME")]
    teacher: Option<String>,
    /// Who signs on the right
    #[arg(long, value_name = "NAME")]
    head: Option<String>,
    /// Such as 2027-04-23 or 23.04.2027 [default: today]
    #[arg(long, value_parser = |text: &str| paper::read_date(text).ok_or("expected a date such as 2027-04-23"))]
    date: Option<NaiveDate>,
}

#[derive(clap::Args)]
struct OfRules {
    #[arg(long, default_value = "eyvan", value_name = "ID_OR_RON_FILE")]
    game: String,
    #[arg(long, value_name = "OUT.pdf")]
    out: PathBuf,
}

#[derive(clap::Args)]
struct OfTournament {
    file: PathBuf,
    #[arg(long, value_name = "OUT.pdf")]
    out: PathBuf,
}

pub fn worksheet(arguments: &Worksheet) -> CommandResult {
    let (lang, texts) = (arguments.lang, arguments.lang.texts());
    let inputs = arguments.positions.iter().map(PathBuf::as_path);
    disk::check_output(&arguments.out, inputs).map_err(|error| error.describe(lang))?;
    let document = if arguments.positions.is_empty() {
        let selection = selection(arguments, texts)?;
        let seed = arguments.seed.unwrap_or_else(rand::random);
        let drawn = selection.draw(arguments.count, seed);
        paper::puzzle_sheet(
            selection,
            &drawn.map_err(|fault| fault.describe(texts))?,
            texts,
        )
    } else {
        paper::position_sheet(&arguments.positions, texts).map_err(|error| error.describe(lang))?
    };
    Ok(save(&document, &arguments.out, texts).map_err(|error| error.describe(lang))?)
}

fn selection(arguments: &Worksheet, texts: &Texts) -> Result<Selection, String> {
    let rules = rules_file::built_in(&arguments.game);
    let boxed = rules.filter(|rules| *rules == rules_file::boxed(rules.kind()));
    let unknown = Excerpt::from(arguments.game.as_str());
    let game = boxed.ok_or_else(|| texts.with("worksheet-no-game", [("id", (&unknown).into())]))?;
    let mut selection = Selection::any(game.kind());
    if let Some(kind) = &arguments.kind {
        let motifs = Vec::from_iter(selection.motifs().into_iter().map(|(motif, _)| motif));
        let found = motifs.iter().find(|motif| motif.id() == search_key(kind));
        selection.motif = Some(*found.ok_or_else(|| {
            let kinds = Vec::from_iter(motifs.iter().copied().map(Motif::id)).join(", ");
            let kind = Excerpt::from(kind.as_str());
            texts.with(
                "worksheet-no-kind",
                [("kind", (&kind).into()), ("kinds", kinds.into())],
            )
        })?);
    }
    Ok(Selection {
        difficulty: arguments.grade,
        lessons: arguments.lessons,
        ..selection
    }
    .for_paper())
}

pub fn print(Print { page, lang }: &Print) -> CommandResult {
    let (input, out) = match page {
        Page::Board(of) | Page::Rules(of) => (Path::new(&of.game), &of.out),
        Page::Pairings(of) | Page::Standings(of) | Page::Certificates(Certificates { of, .. }) => {
            (of.file.as_path(), &of.out)
        }
    };
    let saved = disk::check_output(out, [input])
        .and_then(|()| save(&draw(page, lang.texts())?, out, lang.texts()));
    Ok(saved.map_err(|error| error.describe(*lang))?)
}

fn save(document: &Document, out: &Path, texts: &Texts) -> Result<(), FileError> {
    document.save(out)?;
    if let Some(warning) = document.missing_letters() {
        eprintln!("{}", warning.describe(texts.language()));
    }
    Ok(())
}

fn draw(page: &Page, texts: &'static Texts) -> Result<Document, FileError> {
    Ok(match page {
        Page::Board(of) => paper::cut_out(&rules_file::load(&of.game)?, texts),
        Page::Rules(of) => paper::rules_sheet(&rules_file::load(&of.game)?, texts),
        Page::Standings(of) => paper::standings(&tournament::load(&of.file)?, texts),
        Page::Pairings(of) => {
            let tournament = tournament::load(&of.file)?;
            let round = tournament.table.present_round()?;
            paper::pairings(&tournament, round, texts)
        }
        Page::Certificates(Certificates {
            of,
            school,
            teacher,
            head,
            date,
        }) => {
            let tournament = tournament::load(&of.file)?;
            if !tournament.table.is_over() {
                return Err(Refusal::IsNotOver.into());
            }
            let usual = Classes::load(&Folders::locate())
                .0
                .letterhead
                .unwrap_or_default();
            let [left, right] = usual.signers;
            let letterhead = Letterhead {
                school: school.clone().unwrap_or(usual.school),
                signers: [
                    teacher.clone().unwrap_or(left),
                    head.clone().unwrap_or(right),
                ],
            };
            paper::certificates(
                &tournament,
                &letterhead,
                date.unwrap_or(Local::now().date_naive()),
                texts,
            )
        }
    })
}
