//! `--screenshot`: save the first complete frame and exit.

use std::path::PathBuf;

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};

use crate::{
    app::{play::save_png, trace::Trace, ui::Kit},
    files::FileError,
};

pub(super) fn plugin(path: Option<PathBuf>) -> impl Fn(&mut App) + Send + Sync {
    move |app| {
        if let Some(path) = &path {
            app.insert_resource(Destination(path.clone())).add_systems(PostUpdate, capture_when_settled);
        }
    }
}

#[derive(Resource)]
struct Destination(PathBuf);

fn capture_when_settled(mut commands: Commands, mut asked: Local<bool>, trace: Res<Trace>, kit: Res<Kit>) {
    kit.ctx.request_repaint();
    if trace.is_settled() && !std::mem::replace(&mut *asked, true) {
        commands.spawn(Screenshot::primary_window()).observe(save_and_exit);
    }
}

fn save_and_exit(
    shot: On<ScreenshotCaptured>,
    path: Res<Destination>,
    kit: Res<Kit>,
    mut exit: MessageWriter<AppExit>,
) {
    let saved = match shot.image.clone().try_into_dynamic() {
        Ok(picture) => save_png(&path.0, &picture.into_rgb8().into()),
        Err(cause) => Err(FileError::worded(cause.to_string(), cause.to_string()).in_file(&path.0)),
    };
    exit.write(saved.map_or_else(
        |error| {
            eprintln!("eyvan: {}", error.describe(kit.words.language));
            AppExit::error()
        },
        |()| AppExit::Success,
    ));
}
