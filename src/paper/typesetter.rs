//! Turns a line of text into glyphs, in any script and either direction.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use harfrust::{Direction, FontRef, ShaperData, UnicodeBuffer};
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::fonts;
use super::system_fonts::SystemFonts;

/// A list of random letters must not fill the memory with fonts.
const MOST_FACES: usize = 12;

/// In the order of the first faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Plain,
    Strong,
    Title,
}

pub struct Face {
    pub bytes: Arc<dyn AsRef<[u8]> + Send + Sync>,
    /// Within a collection.
    pub index: u32,
    shaper: ShaperData,
}

/// Glyphs of one face, from left to right.
#[derive(Clone, Debug)]
pub struct Run {
    /// An index into the typesetter's faces.
    pub face: usize,
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

/// Lengths are in ems, with y up.
#[derive(Clone, Debug)]
pub struct Glyph {
    pub id: u32,
    pub advance: f64,
    pub offset: [f64; 2],
    /// The bytes of the run's text that it stands for.
    pub text: Range<usize>,
}

impl Run {
    /// Glyph 0 is the box that stands for a missing letter.
    pub fn has_boxes(&self) -> bool {
        self.glyphs.iter().any(|glyph| glyph.id == 0)
    }

    pub fn width(&self) -> f64 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }
}

impl Face {
    fn new(bytes: impl AsRef<[u8]> + Send + Sync + 'static, index: u32) -> Option<Self> {
        let shaper = ShaperData::new(&FontRef::from_index(bytes.as_ref(), index).ok()?);
        let bytes = Arc::new(bytes);
        Some(Self {
            bytes,
            index,
            shaper,
        })
    }

    pub fn parsed(&self) -> Option<ttf_parser::Face<'_>> {
        ttf_parser::Face::parse((*self.bytes).as_ref(), self.index).ok()
    }

    fn has(&self, letter: char) -> bool {
        self.parsed()
            .is_some_and(|font| font.glyph_index(letter).is_some())
    }

    fn shape(&self, text: &str, direction: Direction) -> Vec<Glyph> {
        let font = FontRef::from_index((*self.bytes).as_ref(), self.index);
        let font = font.expect("it was read when the face was made");
        let shaper = self.shaper.shaper(&font).build();
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let shaped = shaper.shape(buffer, &[]);
        let ems = |units: i32| f64::from(units) / f64::from(shaper.units_per_em());
        let starts = shaped
            .glyph_infos()
            .iter()
            .map(|info| info.cluster as usize);
        let end_after = |start| starts.clone().filter(|&other| other > start).min();
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions());
        let glyphs = glyphs
            .zip(starts.clone())
            .map(|((info, place), start)| Glyph {
                id: info.glyph_id,
                advance: ems(place.x_advance),
                offset: [ems(place.x_offset), ems(place.y_offset)],
                text: start..end_after(start).unwrap_or(text.len()),
            });
        glyphs.collect()
    }
}

pub struct Typesetter {
    pub faces: Vec<Face>,
    chosen: HashMap<(char, Weight), usize>,
    /// Read when the first letter is missing.
    system: Option<SystemFonts>,
}

impl Typesetter {
    pub fn new() -> Self {
        let own = [fonts::PLAIN, fonts::STRONG, fonts::TITLE];
        let faces = own.map(|bytes| Face::new(bytes, 0).expect("the built-in fonts are sound"));
        Self {
            faces: faces.into(),
            chosen: HashMap::new(),
            system: None,
        }
    }

    /// From left to right.
    pub fn runs(&mut self, line: &str, weight: Weight) -> Vec<Run> {
        if line.is_empty() {
            return Vec::new();
        }
        let line = line.replace(char::is_control, " ");
        let bidi = ParagraphBidiInfo::new(&line, Some(Level::ltr()));
        let (levels, stretches) = bidi.visual_runs(0..line.len());
        let mut runs = Vec::new();
        for stretch in stretches {
            let runs_leftwards = levels[stretch.start].is_rtl();
            let letters = line[stretch].chars();
            let letters = Vec::from_iter(letters.map(|c| (c, self.face_for(c, weight))));
            let mut parts = Vec::from_iter(letters.chunk_by(|one, other| one.1 == other.1));
            let direction = if runs_leftwards {
                parts.reverse();
                Direction::RightToLeft
            } else {
                Direction::LeftToRight
            };
            runs.extend(parts.into_iter().map(|part| {
                let (face, text) = (part[0].1, String::from_iter(part.iter().map(|one| one.0)));
                let glyphs = self.faces[face].shape(&text, direction);
                Run { face, text, glyphs }
            }));
        }
        runs
    }

    /// A letter that no font has is printed as a box.
    fn face_for(&mut self, letter: char, weight: Weight) -> usize {
        if let Some(&face) = self.chosen.get(&(letter, weight)) {
            return face;
        }
        let mut in_order = [weight as usize].into_iter().chain(0..self.faces.len());
        let known = in_order.find(|&face| self.faces[face].has(letter));
        let face = known.or_else(|| self.add_system_face(letter));
        let face = face.unwrap_or(Weight::Plain as usize);
        self.chosen.insert((letter, weight), face);
        face
    }

    fn add_system_face(&mut self, letter: char) -> Option<usize> {
        let room = usize::from(self.faces.len() < MOST_FACES);
        let system = self.system.get_or_insert_with(SystemFonts::load);
        let found = system.find(vec![letter], room).pop()?;
        self.faces.push(Face::new(found.bytes, found.index)?);
        Some(self.faces.len() - 1)
    }
}
