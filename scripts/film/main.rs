//! Films the game's animations. `scripts/make-films` runs this on a virtual display.
//!
//! `film strips FOLDER NAMES OPTIONS…` writes a film strip of each moment that is named (with
//! commas, or `all`). `film readme FILE` writes the README's animated picture.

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
const README_MOMENTS: &str = "jump-across,tour";
const README_HEIGHT: u32 = 340;
/// Frames for which the animated picture rests before it starts, and before it starts again.
const README_RESTS: [usize; 2] = [12, 30];
/// The palette's last entry means "as in the frame before".
const UNCHANGED: u8 = 255;

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let (names, options, develop): (_, _, fn(Vec<Film>)) = match arguments[..] {
        ["strips", _, names, ref options @ ..] => (names, options, write_strips),
        ["readme", _] => (README_MOMENTS, &["--view", "2d"][..], write_animation),
        _ => panic!("usage: film strips FOLDER NAMES OPTIONS… | film readme FILE"),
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
    let options = Options::parse_from([&["eyvan", "--size", "1200x800"], options].concat());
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

/// The films play side by side, one after the other.
fn write_animation(films: Vec<Film>) {
    let fit = |frame: &RgbImage| resized(frame, README_HEIGHT as f32 / frame.height() as f32);
    let films: Vec<Vec<_>> = films
        .iter()
        .map(|film| film.frames.iter().map(fit).collect())
        .collect();
    let width = films.iter().map(|film| film[0].width()).sum();
    let length: usize = films.iter().map(Vec::len).chain(README_RESTS).sum();
    let compose = |time: usize| {
        let (mut picture, mut x, mut start) =
            (RgbImage::new(width, README_HEIGHT), 0, README_RESTS[0]);
        for film in &films {
            imageops::replace(
                &mut picture,
                &film[time.saturating_sub(start).min(film.len() - 1)],
                x,
                0,
            );
            (x, start) = (x + i64::from(film[0].width()), start + film.len());
        }
        image::DynamicImage::from(picture).into_rgba8()
    };
    let frames: Vec<_> = (0..length).map(compose).collect();
    let sample: Vec<u8> = frames
        .iter()
        .step_by(8)
        .flat_map(|frame| frame.as_raw())
        .copied()
        .collect();
    let palette = color_quant::NeuQuant::new(3, UNCHANGED.into(), &sample);

    let file = fs::File::create(destination()).expect("a writable file");
    let (width, height) = (width as u16, README_HEIGHT as u16);
    let mut encoder =
        gif::Encoder::new(file, width, height, &palette.color_map_rgb()).expect("a writable file");
    encoder
        .set_repeat(gif::Repeat::Infinite)
        .expect("a writable file");
    let mut shown = vec![UNCHANGED; frames[0].len() / 4];
    for picture in &frames {
        let change = |(pixel, shown): (&image::Rgba<u8>, &mut u8)| {
            let index = palette.index_of(&pixel.0) as u8;
            if std::mem::replace(shown, index) == index {
                UNCHANGED
            } else {
                index
            }
        };
        let changes: Vec<_> = picture.pixels().zip(&mut shown).map(change).collect();
        let frame = gif::Frame {
            delay: (FRAME.as_millis() / 10) as u16,
            ..gif::Frame::from_indexed_pixels(width, height, changes, Some(UNCHANGED))
        };
        encoder.write_frame(&frame).expect("a writable file");
    }
}
