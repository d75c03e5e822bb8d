//! `--screenshot`: save the first complete frame and exit.

use std::path::PathBuf;

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};

use crate::{
    app::{art::pixels::save_png, base::Redraw, widgets::Gui},
    storage::{Cause, FileError},
};

pub(super) fn plugin(path: Option<PathBuf>) -> impl Fn(&mut App) + Send + Sync {
    move |app| {
        if let Some(path) = &path {
            app.insert_resource(Destination(path.clone()))
                .add_systems(PostUpdate, capture_when_still);
        }
    }
}

#[derive(Resource)]
struct Destination(PathBuf);

fn capture_when_still(
    mut commands: Commands,
    mut has_asked: Local<bool>,
    mut redraw: ResMut<Redraw>,
) {
    if !redraw.is_requested() && !*has_asked {
        *has_asked = true;
        commands
            .spawn(Screenshot::primary_window())
            .observe(save_and_exit);
    }
    // The picture arrives some frames later.
    redraw.request();
}

fn save_and_exit(
    shot: On<ScreenshotCaptured>,
    path: Res<Destination>,
    gui: Res<Gui>,
    mut exit: MessageWriter<AppExit>,
) {
    let saved = match shot.image.clone().try_into_dynamic() {
        Ok(picture) => save_png(&path.0, &picture.into_rgb8().into()),
        Err(cause) => Err(FileError::new(Cause::System(cause.to_string())).in_file(&path.0)),
    };
    if let Err(error) = &saved {
        eprintln!("eyvan: {}", error.describe(gui.texts.language()));
    }
    exit.write(if saved.is_ok() {
        AppExit::Success
    } else {
        AppExit::error()
    });
}
