//! A game or a line as an animated GIF, in the theme's colours.

use std::{borrow::Cow, collections::HashMap};

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use tiny_skia::Pixmap;

use crate::{
    app::{
        art::{Caption, Diagrams, Side},
        board::{Course, Layout},
    },
    paper::Diagram,
    rules::{ByPlayer, Game, History},
    storage::{Fault, FileError},
    text::Texts,
    theme::Theme,
};

const PIXELS_PER_MILLIMETRE: f64 = 8.5;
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

/// Shows the moves up to the cursor, with the names of `last` throughout and its words at the end. `report`
/// gets the share that is done, and says whether to go on.
pub fn animation(
    history: &History,
    last: &Diagram,
    theme: &Theme,
    sides: ByPlayer<Side>,
    texts: &'static Texts,
    report: impl Fn(f32) -> bool,
) -> Result<Vec<u8>, FileError> {
    let (rules, positions, plies) = (history.game(), history.positions(), history.cursor());
    if plies > MOST_PLIES {
        return Err(FileError::new(TooLong));
    }
    let caption_after = |ply: usize| {
        let event = ply.checked_sub(1).map_or_else(
            || texts.name_of(rules),
            |before| texts.notation(history.moves()[before]),
        );
        let task = if ply == plies && !last.task.is_empty() {
            format!("{event} · {}", last.task)
        } else {
            event
        };
        let subject = Diagram {
            position: positions[ply],
            task,
            ..last.clone()
        };
        Caption::new(&subject, theme, sides, texts, PIXELS_PER_MILLIMETRE)
    };
    let (mut caption, layout) = (caption_after(0), Layout::of(rules));
    let mut diagrams = Diagrams::new(rules, theme, sides, caption.board_side());
    let samples =
        [0, plies / 2, plies].map(|ply| caption.round(&diagrams.paint(&positions[ply], None)));
    let mut film = Film::new(&samples);
    film.add(samples[0].clone(), FIRST_HOLD);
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
                    caption
                        .round(&diagrams.paint(&positions[ply], Some((first.from, point.into())))),
                    FRAME_TIME,
                );
            }
        }
        caption = caption_after(ply + 1);
        let hold = if ply + 1 == plies {
            LAST_HOLD
        } else {
            MOVE_HOLD
        };
        film.add(
            caption.round(&diagrams.paint(&positions[ply + 1], None)),
            hold,
        );
    }
    Ok(film.encoder.into_inner().expect(IN_MEMORY))
}

const IN_MEMORY: &str = "writing to memory does not fail";

struct Film {
    encoder: Encoder<Vec<u8>>,
    palette: NeuQuant,
    indices: HashMap<[u8; 4], u8>,
    shown: Vec<u8>,
}

impl Film {
    fn new(samples: &[Pixmap]) -> Self {
        const ONE_PIXEL_IN: i32 = 4;
        let pixels = Vec::from_iter(samples.iter().flat_map(Pixmap::data).copied());
        let palette = NeuQuant::new(ONE_PIXEL_IN, UNCHANGED.into(), &pixels);
        let (width, height) = (samples[0].width() as u16, samples[0].height() as u16);
        let mut encoder =
            Encoder::new(Vec::new(), width, height, &palette.color_map_rgb()).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        Self {
            encoder,
            palette,
            indices: HashMap::new(),
            shown: Vec::new(),
        }
    }

    /// The picture must be opaque.
    fn add(&mut self, picture: Pixmap, delay: u16) {
        let ([pixels, shown], side) = (
            [picture.data(), &self.shown].map(|bytes| bytes.as_chunks::<4>().0),
            picture.width() as usize,
        );
        let has_changed = |index: &usize| shown.get(*index) != Some(&pixels[*index]);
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
            width: side as u16,
            height: (bottom - top) as u16,
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).expect(IN_MEMORY);
        self.shown = picture.take();
    }
}
