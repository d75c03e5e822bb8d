//! What every other part of the app stands on.

mod action;
mod animating;
mod games;
mod home;
mod names;
mod new_files;
mod notices;
mod players;
mod preferences;
mod redraw;
mod saving;
mod schedule;
mod states;
mod theme;
mod wake;
mod watch;
mod wording;

use bevy::prelude::*;

pub use action::Action;
pub use animating::{Animating, Awaited, Delayed};
pub use games::{GAMES, GameInfo, SquareShape, TrayKind};
pub use home::HomeReturned;
pub use names::shown_name;
pub use new_files::NewFiles;
pub use notices::{NoticeShown, Notices};
pub use players::{Players, reload_present_player};
pub use preferences::{GraphicsPower, Overrides, Preferences, ThisMachine, UserFolders};
pub use redraw::{Redraw, RendererLoading};
pub use saving::{Saves, Stored, keep_saved};
pub use schedule::AppSystems;
pub use states::{
    AskForPin, ChosenGame, Dialog, GoBack, IsLocked, Navigation, Screen, redraw_on_change,
};
pub use theme::{ActiveTheme, ThemeFilesChanged, reload_theme};
pub use wake::{Job, JobControl, Waker};
pub use watch::FolderWatch;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        redraw::plugin,
        states::plugin,
        wake::plugin,
    ));
    app.add_plugins((
        home::plugin,
        new_files::plugin,
        notices::plugin,
        players::plugin,
        preferences::plugin,
        theme::plugin,
    ));
}

/// Present when this run only takes a picture: nothing is saved, nobody moves and no dialog opens.
#[derive(Resource)]
pub struct ScreenshotMode;
