//! Games in and out: as files, as text and as pictures. The window answers those that ask the desktop for something.

use std::{
    io::Cursor,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use image::DynamicImage;

use super::{Request, Rules, Sitting};
use crate::{
    app::{
        Step, art, pixels,
        preferences::{Home, Preferences},
        ui::{Kit, Notices},
    },
    files::{AnyFile, FileError, record::Record, write_atomically},
    rules::History,
};

const PICTURE_SIDE: u32 = 1200;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Exchange>().add_systems(Update, carry_out.in_set(Step::Ask));
}

#[derive(Message, Clone, Debug)]
pub enum Exchange {
    AskImport,
    AskExport,
    AskPicture,
    AskClipboard,
    Import(PathBuf),
    Export(PathBuf),
    Picture(PathBuf),
    Paste(String),
    Copy,
    NoDialog,
    /// Show a folder in the system's file manager.
    Reveal(PathBuf),
}

fn carry_out(
    mut exchanges: MessageReader<Exchange>,
    mut requests: MessageWriter<Request>,
    (mut notices, mut preferences): (ResMut<Notices>, ResMut<Preferences>),
    (rules, sitting, kit, home): (Res<Rules>, Res<Sitting>, Res<Kit>, Res<Home>),
) {
    for exchange in exchanges.read() {
        match exchange {
            Exchange::Import(path) => {
                let opened = AnyFile::load(path, &home).map(|file| match file {
                    AnyFile::Record(record) => {
                        let is_saved_game = path.parent() == Some(&home.games());
                        requests.write(Request::Open(record, is_saved_game.then(|| path.clone())));
                    }
                    AnyFile::Rules(rules) => {
                        _ = requests.write(Request::Start(Box::new(Record::new(History::new(*rules)))))
                    }
                    AnyFile::Theme(_) => preferences.set_theme(path.to_string_lossy().into()),
                });
                notices.report("notice-unopened", opened);
            }
            Exchange::Paste(text) => {
                let opened =
                    Record::parse(text, None).map(|record| _ = requests.write(Request::Open(Box::new(record), None)));
                notices.report("notice-unopened", opened);
            }
            Exchange::Export(path) => {
                notices.conclude("notice-saved", write_atomically(path, record_text(&rules, &sitting).as_bytes()));
            }
            Exchange::Picture(path) => {
                let diagram = art::diagram(rules.game(), rules.position(), &kit.theme, rules.sides(), PICTURE_SIDE);
                notices.conclude("notice-saved", save_png(path, &pixels::straight(&diagram).into()));
            }
            Exchange::Copy => {
                kit.ctx.copy_text(record_text(&rules, &sitting));
                notices.conclude("notice-copied", Ok(()));
            }
            Exchange::NoDialog => notices.tell("notice-no-dialog"),
            Exchange::AskImport
            | Exchange::AskExport
            | Exchange::AskPicture
            | Exchange::AskClipboard
            | Exchange::Reveal(_) => {}
        }
        kit.ctx.request_repaint();
    }
}

/// A game under review is written whole, wherever the cursor is.
fn record_text(rules: &Rules, sitting: &Sitting) -> String {
    let mut record = rules.record().clone();
    if sitting.is_review() {
        record.history.seek(usize::MAX);
    }
    record.to_string()
}

pub fn save_png(path: &Path, picture: &DynamicImage) -> Result<(), FileError> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, image::ImageFormat::Png).expect("a picture of 8-bit channels encodes into memory");
    write_atomically(path, png.get_ref())
}
