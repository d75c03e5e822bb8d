//! Films the game's animations. `scripts/make-films` runs this on a virtual display.
//!
//! `film strips FOLDER NAMES OPTIONS…` writes a film strip of each moment that is named (with
//! commas, or `all`). `film frames` writes every frame instead.

#![allow(clippy::too_many_arguments)]

mod camera;
mod moments;

use std::{env, fs, path::PathBuf};

use camera::{FRAME, Film};
use clap::Parser;
use eyvan::{
    app::{
        self,
        launch::{Launch, Options},
    },
    storage::Folders,
};
use image::{RgbImage, imageops};
use moments::MOMENTS;

const STRIP_COLUMNS: u32 = 6;
const STRIP_FRAMES: usize = 24;
const STRIP_FRAME_WIDTH: u32 = 300;

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let (names, options, develop): (_, _, fn(Vec<Film>)) = match arguments[..] {
        ["strips", _, names, ref options @ ..] => (names, options, write_strips),
        ["frames", _, names, ref options @ ..] => (names, options, write_frames),
        _ => panic!("usage: film strips|frames FOLDER NAMES OPTIONS…"),
    };
    let find = |name| {
        let moment = MOMENTS.iter().find(|moment| moment.name == name);
        moment.unwrap_or_else(|| panic!("there is no moment {name}"))
    };
    let moments = match names {
        "all" => MOMENTS.iter().collect(),
        _ => names.split(',').map(find).collect(),
    };
    let home = tempfile::tempdir().expect("a temporary folder");
    let size: &[&str] = if options.contains(&"--size") {
        &[]
    } else {
        &["--size", "1200x800"]
    };
    let options = Options::parse_from([&["eyvan"], size, options].concat());
    let launch = Launch::new(options, Folders::at(home.path().into())).expect("sound options");
    let mut app = app::windowed(launch);
    camera::shoot(&mut app, moments, develop);
    app.run();
}

fn destination() -> PathBuf {
    env::args_os().nth(2).expect("it was checked").into()
}

fn resized(picture: &RgbImage, scale: f32) -> RgbImage {
    let [width, height] =
        [picture.width(), picture.height()].map(|side| (side as f32 * scale).round() as u32);
    imageops::resize(picture, width, height, imageops::FilterType::CatmullRom)
}

fn write_strips(films: Vec<Film>) {
    fs::create_dir_all(destination()).expect("a writable folder");
    for Film { name, frames } in films {
        let step = frames.len().div_ceil(STRIP_FRAMES);
        let scale = STRIP_FRAME_WIDTH as f32 / frames[0].width() as f32;
        let shown: Vec<_> = frames
            .iter()
            .step_by(step)
            .map(|frame| resized(frame, scale))
            .collect();
        let (width, height) = (shown[0].width() + 2, shown[0].height() + 2);
        let rows = (shown.len() as u32).div_ceil(STRIP_COLUMNS);
        let mut strip = RgbImage::new(width * STRIP_COLUMNS, height * rows);
        for (index, frame) in (0..).zip(&shown) {
            let (x, y) = (
                index % STRIP_COLUMNS * width,
                index / STRIP_COLUMNS * height,
            );
            imageops::replace(&mut strip, frame, x.into(), y.into());
        }
        let path = destination().join(format!("{name}.png"));
        strip.save(&path).expect("a writable folder");
        println!(
            "{}: a picture every {:?}",
            path.display(),
            FRAME * step as u32
        );
    }
}

/// Numbered pictures of the films, one after the other.
fn write_frames(films: Vec<Film>) {
    fs::create_dir_all(destination()).expect("a writable folder");
    for (index, frame) in films.iter().flat_map(|film| &film.frames).enumerate() {
        let path = destination().join(format!("{index:04}.png"));
        frame.save(path).expect("a writable folder");
    }
}
