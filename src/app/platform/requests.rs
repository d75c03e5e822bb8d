//! What the game asks of the desktop, and what the desktop hands to the game.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<DesktopRequest>().init_resource::<Inbox>();
}

/// What only a real desktop can do.
#[derive(Message, Clone)]
pub enum DesktopRequest {
    ChooseFile(FileDialog),
    /// The text goes into the [`Inbox`].
    ReadClipboard,
    /// Shows a folder in the file manager, or a file in its viewer.
    Reveal(PathBuf),
}

type Answer = dyn Fn(&mut World, PathBuf) + Send + Sync;

#[derive(Clone)]
pub struct FileDialog {
    /// The name of a kind of file, and its extensions.
    pub filter: Option<(String, Vec<&'static str>)>,
    /// The name that is offered for a new file. `None` asks for one that exists.
    pub new_name: Option<String>,
    pub wants_folder: bool,
    pub answer: Arc<Answer>,
}

impl DesktopRequest {
    /// Asks for a file, which goes into the [`Inbox`].
    pub fn open_file(filter: Option<(String, Vec<&'static str>)>) -> Self {
        let answer = Arc::new(|world: &mut World, path| {
            world.resource_mut::<Inbox>().0.push(Incoming::File(path))
        });
        Self::ChooseFile(FileDialog {
            filter,
            new_name: None,
            wants_folder: false,
            answer,
        })
    }

    /// Asks for a file that exists.
    pub fn choose_file<M: Message>(
        filter: (String, Vec<&'static str>),
        message: impl Fn(PathBuf) -> M + Send + Sync + 'static,
    ) -> Self {
        Self::ChooseFile(FileDialog {
            filter: Some(filter),
            new_name: None,
            wants_folder: false,
            answer: Arc::new(move |world: &mut World, path| _ = world.write_message(message(path))),
        })
    }

    pub fn choose_folder<M: Message>(message: fn(PathBuf) -> M) -> Self {
        Self::ChooseFile(FileDialog {
            filter: None,
            new_name: None,
            wants_folder: true,
            answer: Arc::new(move |world: &mut World, path| _ = world.write_message(message(path))),
        })
    }

    /// Asks where to save, offering `subject` with the time and the first extension as a name.
    pub fn save_file<M: Message>(
        subject: &str,
        filter: (String, Vec<&'static str>),
        message: impl Fn(PathBuf) -> M + Send + Sync + 'static,
    ) -> Self {
        let time = chrono::Local::now().format("%Y-%m-%d-%H%M");
        Self::ChooseFile(FileDialog {
            new_name: Some(format!("{subject}-{time}.{}", filter.1[0])),
            wants_folder: false,
            filter: Some(filter),
            answer: Arc::new(move |world: &mut World, path| _ = world.write_message(message(path))),
        })
    }
}

/// What has been pasted, dropped or opened. A feature may take out what is meant for it before
/// `AppSystems::Input`, where the rest is taken for a game.
#[derive(Resource, Default)]
pub struct Inbox(pub Vec<Incoming>);

pub enum Incoming {
    Text(String),
    File(PathBuf),
}
