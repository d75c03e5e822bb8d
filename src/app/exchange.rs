//! Games in and out: as files, as text and as pictures.

use std::{
    io::Cursor,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use image::DynamicImage;

use super::{
    art::{self, pixels},
    base::{AppSystems, Navigation, Notices, Preferences, Redraw, Screen, UserFolders},
    game::{Autosave, CurrentGame, Request},
    widgets::Gui,
};
use crate::{
    files::{AnyFile, FileError, Folders, record::Record, store, write_atomically},
    rules::History,
};

const PICTURE_SIDE: u32 = 1200;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Exchange>()
        .add_message::<DesktopRequest>()
        .add_message::<PartlyPlayable>();
    app.add_systems(Update, carry_out.in_set(AppSystems::Input));
}

#[derive(Message, Clone, Debug)]
pub enum Exchange {
    Import(PathBuf),
    Export(PathBuf),
    Picture(PathBuf),
    Paste(String),
    /// A game that has been read already.
    Open(Box<Record>),
    Copy,
}

/// A record was refused because its moves go on after the game's end.
#[derive(Message)]
pub struct PartlyPlayable(pub FileError);

/// What only a real desktop can do. The window answers most of them with an [`Exchange`].
#[derive(Message, Clone, Debug)]
pub enum DesktopRequest {
    ImportDialog,
    ExportDialog,
    PictureDialog,
    ReadClipboard,
    /// Show a folder in the system's file manager.
    Reveal(PathBuf),
}

fn carry_out(
    mut exchanges: MessageReader<Exchange>,
    mut requests: MessageWriter<Request>,
    mut partly_playable: MessageWriter<PartlyPlayable>,
    mut notices: ResMut<Notices>,
    mut preferences: ResMut<Preferences>,
    mut redraw: ResMut<Redraw>,
    mut navigation: Navigation,
    autosave: Res<Autosave>,
    game: CurrentGame,
    gui: Res<Gui>,
    folders: Res<UserFolders>,
) {
    let mut open = |request| match request {
        // The table is ahead of its own file, by the clocks at least.
        Request::Open(_, Some(path)) if autosave.path() == Some(&path) => {
            navigation.go(Screen::Table)
        }
        other => {
            requests.write(other);
        }
    };
    for exchange in exchanges.read() {
        match exchange {
            Exchange::Import(path) => match AnyFile::load(path, &folders) {
                Ok(file) => {
                    notices.clear("notice-unopened");
                    match file {
                        AnyFile::Record(record)
                            if path.parent() == Some(&store::folder_for(&folders, &record)) =>
                        {
                            open(Request::Open(record, Some(path.clone())))
                        }
                        AnyFile::Record(record) => open(open_once(*record, &folders)),
                        AnyFile::Rules(rules) => {
                            open(Request::start(Record::new(History::new(*rules))))
                        }
                        AnyFile::Theme(_) => preferences.set_theme(path.to_string_lossy().into()),
                    }
                }
                Err(fault) => refuse(fault, &mut notices, &mut partly_playable),
            },
            Exchange::Paste(text) => match Record::parse(text, None) {
                Ok(record) => {
                    notices.clear("notice-unopened");
                    open(open_once(record, &folders));
                }
                Err(fault) => refuse(fault, &mut notices, &mut partly_playable),
            },
            Exchange::Open(record) => open(open_once((**record).clone(), &folders)),
            Exchange::Export(path) => {
                notices.confirm(
                    "notice-saved",
                    write_atomically(path, game.document().to_string().as_bytes()),
                );
            }
            Exchange::Picture(path) => {
                let rules = &game.rules;
                let diagram = art::diagram(
                    rules.game(),
                    rules.position(),
                    &gui.theme,
                    rules.sides(),
                    PICTURE_SIDE,
                );
                notices.confirm(
                    "notice-saved",
                    save_png(path, &pixels::straight(&diagram).into()),
                );
            }
            Exchange::Copy => {
                gui.ctx.copy_text(game.document().to_string());
                notices.confirm("notice-copied", Ok(()));
            }
        }
        redraw.request();
    }
}

/// A game that is among the saved ones already is opened from there, and not saved a second time.
fn open_once(record: Record, folders: &Folders) -> Request {
    if let Some(path) = store::find_same(folders, &record)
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

pub fn save_png(path: &Path, picture: &DynamicImage) -> Result<(), FileError> {
    let mut png = Cursor::new(Vec::new());
    picture
        .write_to(&mut png, image::ImageFormat::Png)
        .expect("a picture of 8-bit channels encodes into memory");
    write_atomically(path, png.get_ref())
}
