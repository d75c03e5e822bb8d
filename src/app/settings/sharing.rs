//! Themes in and out, as packs.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::{
    app::base::{ActiveTheme, AppSystems, Notices, Players, Preferences, UserFolders},
    theme,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ShareTheme>()
        .add_systems(Update, carry_out.in_set(AppSystems::Listen));
}

#[derive(Message)]
pub enum ShareTheme {
    /// Copies a zip, a folder or a theme's file into the themes folder, and chooses it.
    Import(PathBuf),
    /// Writes the chosen theme as a zip.
    Export(PathBuf),
}

fn carry_out(
    mut shares: MessageReader<ShareTheme>,
    folders: Res<UserFolders>,
    mut active: ResMut<ActiveTheme>,
    mut players: ResMut<Players>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
) {
    for share in shares.read() {
        match share {
            ShareTheme::Import(path) => match theme::import(path, &folders) {
                Ok(name) => {
                    players.set_theme(name, &mut preferences);
                    active.read_again();
                    notices.clear("notice-unopened");
                    notices.confirm("notice-theme-added", Ok(()));
                }
                Err(fault) => notices.warn("notice-unopened", fault),
            },
            ShareTheme::Export(path) => {
                let written = theme::export(players.theme(&preferences), &folders, &as_zip(path));
                notices.confirm("notice-saved", written);
            }
        }
    }
}

/// Only a name that ends in `.zip` opens as a pack. The dialog has not asked about replacing the
/// longer name, so that is a free one.
fn as_zip(chosen: &Path) -> PathBuf {
    if chosen
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
    {
        return chosen.into();
    }
    let numbered = (2..).map(|number| chosen.with_added_extension(format!("{number}.zip")));
    let mut names = [chosen.with_added_extension("zip")]
        .into_iter()
        .chain(numbered);
    names
        .find(|name| !name.exists())
        .expect("there are more names than files")
}
