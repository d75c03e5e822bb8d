//! Opens a file without being told whether it holds a theme, rules, a record or a tournament.

use std::path::Path;

use crate::record::{Collection, Record};
use crate::rules::Ruleset;
use crate::school::tournaments::{TYPE_NAME as TOURNAMENT, Tournament};
use crate::storage::ron_text::RonFault;
use crate::storage::{Excerpt, FileError, Folders, ron_text, text_file};
use crate::text::{Language, Texts};
use crate::theme::Theme;
use crate::{rules_file, theme};

const THEME: &str = "Theme";
const TYPE_NAMES: [&str; 4] = [THEME, "Eyvan", "Surakarta", TOURNAMENT];

#[derive(Debug)]
pub enum AnyFile {
    Theme(Box<Theme>),
    Rules(Box<Ruleset>),
    Record(Box<Record>),
    /// They have yet to be read.
    Games(Collection),
    Tournament(Box<Tournament>),
}

impl AnyFile {
    /// A `.ron` file is a theme, rules or a tournament. So is any other that begins like one, since Notepad adds
    /// `.txt` to names. A zip, or a folder with `theme.ron`, is a theme.
    pub fn load(path: &Path, folders: &Folders) -> Result<Self, FileError> {
        if theme::is_pack_path(path) && theme::is_theme_path(path) {
            return theme::load_file(path, folders).map(|theme| Self::Theme(theme.into()));
        }
        let source = text_file::read_up_to(path, Collection::MAX_BYTES)?;
        if let Some(games) = Collection::find(&source).filter(|_| !ron_text::has_extension(path)) {
            return Ok(Self::Games(games));
        }
        // One game, or anything else, has a lower limit.
        let source = text_file::read(path)?;
        let begins_like_ron =
            ron_text::type_name(&source).is_some_and(|name| TYPE_NAMES.contains(&name));
        let loaded = if !begins_like_ron && !ron_text::has_extension(path) {
            Record::parse(&source, None).map(|record| Self::Record(record.into()))
        } else {
            match ron_text::first_word(&source) {
                // RON lets a theme leave its name out.
                None | Some((THEME, _)) => {
                    theme::load_file(path, folders).map(|theme| Self::Theme(theme.into()))
                }
                Some((TOURNAMENT, _)) => {
                    Tournament::parse(&source).map(|found| Self::Tournament(found.into()))
                }
                Some((name, _)) if TYPE_NAMES.contains(&name) => {
                    rules_file::parse(&source).map(|rules| Self::Rules(rules.into()))
                }
                Some((name, line)) => Err(FileError::new(RonFault::UnknownChoice(
                    name.into(),
                    &TYPE_NAMES,
                ))
                .at_line(line)),
            }
        };
        loaded.map_err(|error| error.in_file(path))
    }

    /// What the file was taken to be, on one short line.
    pub fn describe(&self, language: Language) -> String {
        let texts = language.texts();
        match self {
            Self::Theme(theme) => {
                let name = Excerpt::from(theme.name.as_str());
                texts.with("file-is-theme", [("name", (&name).into())])
            }
            Self::Rules(rules) => {
                let (name, columns, rows) =
                    (Excerpt::from(rules.name()), rules.columns(), rules.rows());
                texts.with(
                    "file-is-rules",
                    [
                        ("name", (&name).into()),
                        ("columns", columns.into()),
                        ("rows", rows.into()),
                    ],
                )
            }
            Self::Record(record) => describe_record(record, texts),
            Self::Games(games) => {
                let count = games.games(None).map_or(0, Iterator::count);
                texts.with("file-is-games", [("count", count.into())])
            }
            Self::Tournament(tournament) => {
                let name = Excerpt::from(tournament.name.as_str());
                let players = tournament.players().len();
                texts.with(
                    "file-is-tournament",
                    [("name", (&name).into()), ("players", players.into())],
                )
            }
        }
    }
}

fn describe_record(record: &Record, texts: &Texts) -> String {
    let (rules, moves) = (
        Excerpt::from(record.history.game().name()),
        record.history.moves().len(),
    );
    let game = texts.with(
        "file-is-record",
        [("rules", (&rules).into()), ("moves", moves.into())],
    );
    if record.other_tags.is_empty() {
        return game;
    }
    let names: Vec<_> = record
        .other_tags
        .iter()
        .map(|(name, _)| name.as_str())
        .collect();
    let names = Excerpt::from(names.join(", ").as_str());
    texts.with(
        "file-unused-tags",
        [("game", game.into()), ("names", (&names).into())],
    )
}
