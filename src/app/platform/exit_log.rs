//! Writes down why the program ends, each time, in `logs/exits.log`.

use bevy::{prelude::*, window::ExitSystems};

use crate::{
    app::base::{Saves, ScreenshotMode, UserFolders},
    storage::{Folders, text_file, write_atomically},
};

const MOST_LINES: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ExitLog>();
    app.add_systems(
        Startup,
        open_log.run_if(not(resource_exists::<ScreenshotMode>)),
    );
    app.add_systems(
        Last,
        note_exit.after(ExitSystems).run_if(on_message::<AppExit>),
    );
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
pub enum ExitCause {
    #[strum(to_string = "the Quit button was pressed")]
    QuitButton,
    #[strum(to_string = "the window was closed")]
    WindowClosed,
    #[strum(to_string = "a signal asked for it")]
    Signal,
    #[strum(to_string = "a second signal came before the first was answered")]
    SecondSignal,
    #[strum(to_string = "the window was destroyed")]
    WindowDestroyed,
    #[strum(to_string = "the graphics device was lost, and the game starts again")]
    Restart,
    #[strum(to_string = "a fault")]
    Fault,
    /// No frame runs then, as for ⌘Q on macOS.
    #[default]
    #[strum(to_string = "the system ended the program")]
    System,
}

impl ExitCause {
    /// Where nothing can be written, nobody is left to tell.
    pub fn log(self, detail: Option<&str>, folders: &Folders) {
        let path = folders.logs().join("exits.log");
        let earlier = text_file::read(&path).unwrap_or_default();
        let time = chrono::Local::now().format("%Y-%m-%d %H:%M:%S");
        let detail = detail
            .map(|detail| format!(": {detail}"))
            .unwrap_or_default();
        let line = format!("{time} {self}{detail}").replace('\n', " ");
        let lines = Vec::from_iter(earlier.lines().chain([line.as_str()]));
        let text = lines[lines.len().saturating_sub(MOST_LINES)..].join("\n") + "\n";
        write_atomically(&path, text.as_bytes()).ok();
    }
}

/// It writes its line when it is dropped.
#[derive(Resource, Default)]
pub struct ExitLog {
    /// Whoever asks to quit sets this. The user may yet say no.
    pub asked: ExitCause,
    cause: ExitCause,
    /// Why something was still unsaved in the last frame.
    unsaved: Option<String>,
    folders: Option<Folders>,
}

impl Drop for ExitLog {
    fn drop(&mut self) {
        if let Some(folders) = &self.folders {
            self.cause.log(self.unsaved.as_deref(), folders);
        }
    }
}

fn open_log(mut log: ResMut<ExitLog>, folders: Res<UserFolders>) {
    log.folders = Some(folders.0.clone());
}

fn note_exit(mut log: ResMut<ExitLog>, mut closed: RemovedComponents<Window>, saves: Res<Saves>) {
    log.unsaved = saves
        .fault()
        .map(|fault| format!("with changes unsaved: {fault}"));
    log.cause = if closed.read().count() > 0 {
        ExitCause::WindowDestroyed
    } else {
        log.asked
    };
}
