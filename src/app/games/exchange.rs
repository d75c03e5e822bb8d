//! Games in and out: as files, as text and as pictures.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{animation::animation, import::Import, saving::SlowSaves};
use crate::{
    any_file::AnyFile,
    app::{
        art::{
            self,
            pixels::{self, save_png},
        },
        base::{AppSystems, Navigation, Notices, Redraw, UserFolders, Waker},
        platform::{Inbox, Incoming},
        settings::ShareTheme,
        table::{Autosave, CurrentGame, Request, TABLE_SCREEN, TableMode},
        widgets::Gui,
    },
    paper::Diagram,
    record::{self, Collection, Record},
    rules::{ByPlayer, Game, History},
    saved_games::{self, transfer},
    storage::{FileError, Folders, disk, write_atomically},
    text::Texts,
    theme,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Exchange>()
        .add_message::<PartlyPlayable>();
    app.add_systems(Update, carry_out.in_set(AppSystems::Input));
}

#[derive(Message, Clone, Debug)]
pub enum Exchange {
    Import(PathBuf),
    Export(PathBuf),
    /// These saved games go into one file.
    ExportMany(Vec<PathBuf>, PathBuf),
    Picture(PathBuf),
    Animation(PathBuf),
    Paste(String),
    /// A game that has been read already.
    Open(Box<Record>),
    Copy,
    CopyPosition,
}

/// Returns the filter that shows records in a file dialog.
pub fn record_filter(texts: &Texts) -> (String, Vec<&'static str>) {
    (texts.get("file-kind-record"), record::EXTENSIONS.into())
}

/// A record was refused because its moves go on after the game's end.
#[derive(Message)]
pub struct PartlyPlayable(pub FileError);

fn carry_out(
    mut exchanges: MessageReader<Exchange>,
    mut requests: MessageWriter<Request>,
    mut partly_playable: MessageWriter<PartlyPlayable>,
    mut notices: ResMut<Notices>,
    mut themes: MessageWriter<ShareTheme>,
    mut redraw: ResMut<Redraw>,
    mut navigation: Navigation,
    autosave: Res<Autosave>,
    game: CurrentGame,
    gui: Res<Gui>,
    folders: Res<UserFolders>,
    mut inbox: ResMut<Inbox>,
    mut import: ResMut<Import>,
    mut slow_saves: ResMut<SlowSaves>,
    waker: Res<Waker>,
) {
    let incoming = inbox.0.drain(..).map(|incoming| match incoming {
        Incoming::Text(text) => Exchange::Paste(text),
        Incoming::File(path) => Exchange::Import(path),
    });
    let exchanges = Vec::from_iter(exchanges.read().cloned().chain(incoming));
    let mut several = None;
    let mut open = |request| match request {
        // The table is ahead of its own file, by the clocks at least.
        Request::Open(_, Some(path)) if autosave.path() == Some(&path) => {
            navigation.go(TABLE_SCREEN)
        }
        other => {
            requests.write(other);
        }
    };
    for exchange in &exchanges {
        match exchange {
            Exchange::Import(path) if path.is_dir() || theme::is_theme_path(path) => {
                themes.write(ShareTheme::Import(path.clone()));
            }
            Exchange::Import(path) => match AnyFile::load(path, &folders) {
                Ok(file) => {
                    notices.clear("notice-unopened");
                    match file {
                        AnyFile::Record(record)
                            if path.parent()
                                == Some(&saved_games::folder_for(&folders, &record)) =>
                        {
                            open(Request::Open(record, Some(path.clone())))
                        }
                        AnyFile::Record(record) => open(open_once(*record, &folders)),
                        AnyFile::Games(games) => several = Some(games),
                        AnyFile::Rules(rules) => {
                            open(Request::start(Record::new(History::new(*rules))))
                        }
                        // The teacher's screens have taken it out of the inbox.
                        AnyFile::Tournament(_) => {}
                        AnyFile::Theme(_) => _ = themes.write(ShareTheme::Import(path.clone())),
                    }
                }
                Err(fault) => refuse(fault, &mut notices, &mut partly_playable),
            },
            Exchange::Paste(text) => {
                notices.clear("notice-unopened");
                if let Some(games) = Collection::find(text) {
                    several = Some(games);
                } else {
                    match read_pasted(text, &game, &folders) {
                        Ok(request) => open(request),
                        Err(fault) => refuse(fault, &mut notices, &mut partly_playable),
                    }
                }
            }
            Exchange::Open(record) => open(open_once((**record).clone(), &folders)),
            Exchange::Export(path) => {
                let text = game.document().copy().to_string();
                let checked = disk::check_output(path, autosave.path());
                notices.confirm(
                    "notice-saved",
                    checked.and_then(|()| write_atomically(path, text.as_bytes())),
                );
            }
            Exchange::Picture(path) => {
                let subject = diagram_of(&game, gui.texts);
                let (diagram, warning) =
                    art::captioned(&subject, &gui.theme, game.rules.sides(), gui.texts);
                let saved = disk::check_output(path, autosave.path())
                    .and_then(|()| save_png(path, &pixels::straight(&diagram).into()));
                notices.confirm_saved(saved.map(|()| warning));
            }

            Exchange::ExportMany(games, out) => {
                let (games, out) = (games.clone(), out.clone());
                slow_saves.start(&waker, move |control| {
                    transfer::export(&games, &out, |share| control.report(share))
                });
            }
            Exchange::Animation(path) => {
                let mut history = game.rules.history().clone();
                // The study board gives its whole line, wherever in it the reader is.
                if game.study().is_some() {
                    history.seek(usize::MAX);
                }
                let mut last = diagram_of(&game, gui.texts);
                // A resignation belongs to the game's own last move.
                let conclusion = game
                    .document()
                    .conclusion
                    .filter(|_| game.document().history.moves() == history.moves());
                let ending = history.verdict().or(conclusion);
                last.task = ending
                    .map(|end| {
                        gui.texts
                            .outcome(end.outcome, |player| last.names[player].clone())
                    })
                    .unwrap_or_default();
                let (checked, texts) = (disk::check_output(path, autosave.path()), gui.texts);
                let (path, theme, sides) = (path.clone(), gui.theme.clone(), game.rules.sides());
                slow_saves.start(&waker, move |control| {
                    checked?;
                    let picture = animation(&history, &last, &theme, sides, texts, |share| {
                        control.report(share)
                    })?;
                    if control.report(1.0) {
                        write_atomically(&path, &picture)?;
                    }
                    Ok(None)
                });
            }
            Exchange::CopyPosition => {
                gui.ctx
                    .copy_text(game.rules.game().position_text(game.rules.position()));
                notices.confirm("notice-position-copied", Ok(()));
            }
            Exchange::Copy => {
                gui.ctx.copy_text(game.document().copy().to_string());
                notices.confirm("notice-copied", Ok(()));
            }
        }
        redraw.request();
    }
    if let Some(games) = several {
        import.offer(games, &mut navigation);
    }
}

/// A position's text does not name its rules, so those on the table come first.
fn read_pasted(text: &str, game: &CurrentGame, folders: &Folders) -> Result<Request, FileError> {
    let fault = match Record::parse(text, None) {
        Ok(record) => return Ok(open_once(record, folders)),
        Err(fault) => fault,
    };
    let rules = (game.mode() != TableMode::Empty).then(|| game.rules.game());
    Ok(open_once(
        Record::of_position(text, rules).ok_or(fault)??,
        folders,
    ))
}

/// The task is an exercise's own, a study's comment or name, or else the result or a general one.
fn diagram_of(game: &CurrentGame, texts: &Texts) -> Diagram {
    let (rules, record) = (&game.rules, game.rules.record());
    let names = ByPlayer::from_fn(|player| match record.seats[player].name.trim() {
        "" => texts.player(record, player),
        name => name.into(),
    });
    let prompt = game
        .practice()
        .map(|one| one.attempt.prompt().get(texts.language()));
    let study = game
        .study()
        .map(|study| [study.notes().comment(), study.name()]);
    let mut own = prompt
        .into_iter()
        .chain(study.into_iter().flatten().flatten());
    let task = match (own.find(|words| !words.trim().is_empty()), rules.verdict()) {
        (Some(words), _) => words.into(),
        (None, Some(verdict)) => texts.outcome(verdict.outcome, |player| names[player].clone()),
        (None, None) => texts.get("task-best-move"),
    };
    Diagram {
        rules: rules.game().clone(),
        position: *rules.position(),
        names,
        task,
    }
}

/// A game that is among the saved ones already is opened from there, and not saved a second time.
fn open_once(record: Record, folders: &Folders) -> Request {
    if let Some(path) = saved_games::find_same(folders, &record)
        && let Ok(saved) = Record::load(&path, None)
    {
        return Request::Open(Box::new(saved), Some(path));
    }
    Request::Open(Box::new(record), None)
}

fn refuse(
    fault: FileError,
    notices: &mut Notices,
    partly_playable: &mut MessageWriter<PartlyPlayable>,
) {
    if fault.playable_part().is_some() {
        partly_playable.write(PartlyPlayable(fault));
    } else {
        notices.warn("notice-unopened", fault);
    }
}
