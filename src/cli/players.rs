//! `players`: prints the home's players as CSV.

use super::{CommandResult, say};
use crate::learn::Kind;
use crate::players::learning_path::LearningPath;
use crate::players::{Profile, Roster, Skill};
use crate::record::ProfileId;
use crate::rules::GameKind;
use crate::storage::Folders;
use crate::storage::spreadsheet::{Cell, Dialect, Spreadsheet};

const COLUMNS: [&str; 10] = [
    "name",
    "game",
    "wins",
    "draws",
    "losses",
    "rating",
    "puzzle_rating",
    "stars",
    "lessons",
    "puzzles",
];
const GAMES: [(&str, GameKind); 2] = [
    ("eyvan", GameKind::Eyvan),
    ("surakarta", GameKind::Surakarta),
];

/// Prints those who can be read, and then fails with what is wrong with the others.
pub fn run() -> CommandResult {
    let mut roster = Roster::unread(&Folders::locate());
    let mut faults = roster.reload_all();
    let mut rows = vec![COLUMNS.map(|column| Cell::Text(column.into())).into()];
    let ids = [ProfileId::GUEST].into_iter().chain(roster.sorted());
    for profile in ids.filter_map(|id| roster.get(id)) {
        faults.extend(profile.log_fault());
        rows.extend(GAMES.map(|game| row(profile, game)));
    }
    say(Spreadsheet(rows).csv(Dialect::English).trim_end());
    if faults.is_empty() {
        return Ok(());
    }
    Err(Vec::from_iter(faults.iter().map(ToString::to_string))
        .join("\n")
        .into())
}

fn row(profile: &Profile, (id, game): (&str, GameKind)) -> Vec<Cell> {
    let (progress, career) = (profile.progress(), profile.progress().career(game));
    let count = |count: u32| Cell::Number(count.into());
    let rating = |skill: Skill| {
        if skill.has_moved() {
            count(skill.rating().0.into())
        } else {
            Cell::Empty
        }
    };
    let done = |kind| progress.count_done(game, kind).0.into();
    vec![
        Cell::Text(profile.name.clone()),
        Cell::Text(id.into()),
        count(career.tally.wins),
        count(career.tally.draws),
        count(career.tally.losses),
        rating(career.skill),
        rating(career.puzzles.skill),
        LearningPath::new(game, profile).all_stars().0.into(),
        done(Kind::Lesson),
        done(Kind::Puzzle),
    ]
}
