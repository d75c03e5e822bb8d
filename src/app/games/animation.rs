//! A game or a line as an animated GIF, in the theme's colours.

use std::{borrow::Cow, collections::HashMap};

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use tiny_skia::Pixmap;

use crate::{
    app::{
        art::{Diagrams, Side},
        board::{Course, Layout},
    },
    rules::{ByPlayer, Game, History},
    storage::{Fault, FileError},
    text::Texts,
    theme::{Rgb, Theme},
};

const SIDE: u16 = 540;
const MOST_PLIES: usize = 1_000;
/// In hundredths of a second.
const FIRST_HOLD: u16 = 120;
const MOVE_HOLD: u16 = 60;
const LAST_HOLD: u16 = 300;
const FRAME_TIME: u16 = 4;
/// A piece is shown so often for each square that it travels, and a few times more.
const FRAMES_PER_SQUARE: f32 = 1.6;
const FEWEST_FRAMES: u16 = 3;
/// This index leaves a pixel as it was, so that a frame holds only what has changed.
const UNCHANGED: u8 = 255;

#[derive(Debug)]
struct TooLong;

impl Fault for TooLong {
    fn describe(&self, texts: &Texts) -> String {
        texts.with("animation-too-long", [("most", MOST_PLIES.into())])
    }
}

/// Shows the moves up to the cursor. `report` gets the share that is done, and says whether to go on.
pub fn animation(
    history: &History,
    theme: &Theme,
    sides: ByPlayer<Side>,
    report: impl Fn(f32) -> bool,
) -> Result<Vec<u8>, FileError> {
    let (rules, positions, plies) = (history.game(), history.positions(), history.cursor());
    if plies > MOST_PLIES {
        return Err(FileError::new(TooLong));
    }
    let (mut diagrams, layout) = (
        Diagrams::new(rules, theme, sides, SIDE.into()),
        Layout::of(rules),
    );
    let samples = [0, plies / 2, plies].map(|ply| diagrams.paint(&positions[ply], None));
    let mut film = Film::new(&samples, theme.menu.panel);
    film.add(&samples[0], FIRST_HOLD);
    for ply in (0..plies).take_while(|&ply| report(ply as f32 / plies as f32)) {
        let route = rules
            .check(&positions[ply], history.moves()[ply])
            .unwrap_or_default();
        if let Some(first) = route.first() {
            let course = Course::of(&route, &layout);
            let frames = FEWEST_FRAMES + (course.length() * FRAMES_PER_SQUARE) as u16;
            for frame in 1..frames {
                let point = course.point(course.length() * f32::from(frame) / f32::from(frames));
                film.add(
                    &diagrams.paint(&positions[ply], Some((first.from, point.into()))),
                    FRAME_TIME,
                );
            }
        }
        let hold = if ply + 1 == plies {
            LAST_HOLD
        } else {
            MOVE_HOLD
        };
        film.add(&diagrams.paint(&positions[ply + 1], None), hold);
    }
    Ok(film.encoder.into_inner().expect(IN_MEMORY))
}

const IN_MEMORY: &str = "writing to memory does not fail";

struct Film {
    encoder: Encoder<Vec<u8>>,
    palette: NeuQuant,
    indices: HashMap<[u8; 4], u8>,
    ground: Rgb,
    shown: Vec<[u8; 4]>,
}

impl Film {
    fn new(samples: &[Pixmap], ground: Rgb) -> Self {
        const ONE_PIXEL_IN: i32 = 4;
        let pixels = Vec::from_iter(samples.iter().flat_map(|sample| on_ground(sample, ground)));
        let palette = NeuQuant::new(ONE_PIXEL_IN, UNCHANGED.into(), pixels.as_flattened());
        let mut encoder =
            Encoder::new(Vec::new(), SIDE, SIDE, &palette.color_map_rgb()).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        Self {
            encoder,
            palette,
            indices: HashMap::new(),
            ground,
            shown: Vec::new(),
        }
    }

    fn add(&mut self, picture: &Pixmap, delay: u16) {
        let (pixels, side) = (on_ground(picture, self.ground), usize::from(SIDE));
        let has_changed = |index: &usize| self.shown.get(*index) != Some(&pixels[*index]);
        let top = (0..pixels.len()).find(has_changed).unwrap_or(0) / side;
        let bottom = (0..pixels.len()).rfind(has_changed).unwrap_or(0) / side + 1;
        let buffer = (top * side..bottom * side).map(|index| match has_changed(&index) {
            true => *(self.indices.entry(pixels[index]))
                .or_insert_with_key(|pixel| self.palette.index_of(pixel) as u8),
            false => UNCHANGED,
        });
        let frame = Frame {
            buffer: Cow::Owned(buffer.collect()),
            top: top as u16,
            width: SIDE,
            height: (bottom - top) as u16,
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).expect(IN_MEMORY);
        self.shown = pixels;
    }
}

/// A GIF has no half-clear pixels.
fn on_ground(picture: &Pixmap, Rgb(ground): Rgb) -> Vec<[u8; 4]> {
    let opaque = picture
        .data()
        .as_chunks()
        .0
        .iter()
        .map(|&[red, green, blue, alpha]| {
            let [r, g, b] =
                ground.map(|value| (u16::from(value) * u16::from(255 - alpha) / 255) as u8);
            [red + r, green + g, blue + b, 255]
        });
    opaque.collect()
}
