//! Games in and out: as files, as text and as pictures.

use std::{
    io::Cursor,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use image::DynamicImage;

use super::{
    art::{self, pixels},
    base::{AppSystems, Notices, Preferences, Redraw, TableMode, UserFolders},
    game::{CurrentGame, Request},
    widgets::Gui,
};
use crate::{
    files::{AnyFile, FileError, record::Record, write_atomically},
    rules::History,
};

const PICTURE_SIDE: u32 = 1200;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Exchange>().add_message::<DesktopRequest>();
    app.add_systems(Update, carry_out.in_set(AppSystems::Input));
}

#[derive(Message, Clone, Debug)]
pub enum Exchange {
    Import(PathBuf),
    Export(PathBuf),
    Picture(PathBuf),
    Paste(String),
    Copy,
}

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
    mut notices: ResMut<Notices>,
    mut preferences: ResMut<Preferences>,
    mut redraw: ResMut<Redraw>,
    game: CurrentGame,
    gui: Res<Gui>,
    folders: Res<UserFolders>,
) {
    for exchange in exchanges.read() {
        match exchange {
            Exchange::Import(path) => {
                notices.report("notice-unopened", import(path, &folders, &mut preferences, &mut requests));
            }
            Exchange::Paste(text) => notices.report("notice-unopened", paste(text, &mut requests)),
            Exchange::Export(path) => {
                notices.confirm("notice-saved", write_atomically(path, record_text(&game).as_bytes()));
            }
            Exchange::Picture(path) => {
                let rules = &game.rules;
                let diagram = art::diagram(rules.game(), rules.position(), &gui.theme, rules.sides(), PICTURE_SIDE);
                notices.confirm("notice-saved", save_png(path, &pixels::straight(&diagram).into()));
            }
            Exchange::Copy => {
                gui.ctx.copy_text(record_text(&game));
                notices.confirm("notice-copied", Ok(()));
            }
        }
        redraw.request();
    }
}

fn import(
    path: &Path,
    folders: &UserFolders,
    preferences: &mut Preferences,
    requests: &mut MessageWriter<Request>,
) -> Result<(), FileError> {
    match AnyFile::load(path, folders)? {
        AnyFile::Record(record) => {
            let is_saved_game = path.parent() == Some(&folders.games());
            requests.write(Request::Open(record, is_saved_game.then(|| path.to_owned())));
        }
        AnyFile::Rules(rules) => {
            requests.write(Request::start(Record::new(History::new(*rules))));
        }
        AnyFile::Theme(_) => preferences.set_theme(path.to_string_lossy().into()),
    }
    Ok(())
}

fn paste(text: &str, requests: &mut MessageWriter<Request>) -> Result<(), FileError> {
    requests.write(Request::Open(Box::new(Record::parse(text, None)?), None));
    Ok(())
}

/// A game under review is written whole, wherever the cursor is.
fn record_text(game: &CurrentGame) -> String {
    let end = game.rules.history().moves().len();
    game.rules.record_at((game.mode() == TableMode::Review).then_some(end)).to_string()
}

pub fn save_png(path: &Path, picture: &DynamicImage) -> Result<(), FileError> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, image::ImageFormat::Png).expect("a picture of 8-bit channels encodes into memory");
    write_atomically(path, png.get_ref())
}
