//! Pages as lists of marks. Lengths are in millimetres from the top left.

use kurbo::{Affine, BezPath, Line, Point, Rect, Shape, Size};

use super::style::{Align, Style};
use super::typesetter::{Face, Run, Typesetter};
use crate::storage::{Excerpt, Fault, FileError};
use crate::text::Texts;

pub const A4: Size = Size::new(210.0, 297.0);
/// What every printer can reach.
pub const AREA: Rect = Rect::new(14.0, 14.0, 196.0, 281.0);
pub const THIN: f64 = 0.2;

/// A line that is too long is set smaller, down to this share of its size, and then cut.
const MOST_SHRINKING: f64 = 0.6;
const CURVE_TOLERANCE: f64 = 0.001;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grey(pub u8);

impl Grey {
    pub const BLACK: Self = Self(0);
    pub const DARK: Self = Self(90);
    pub const MIDDLE: Self = Self(150);
    pub const LIGHT: Self = Self(228);
    pub const WHITE: Self = Self(255);
}

#[derive(Clone, Debug)]
pub enum Mark {
    /// By the even-odd rule.
    Fill(BezPath, Grey),
    Stroke(BezPath, Grey, f64),
    Text(SetText),
}

#[derive(Clone, Debug)]
pub struct SetText {
    /// The left end of the baseline.
    pub origin: Point,
    /// An em, in millimetres.
    pub size: f64,
    pub run: Run,
}

#[derive(Debug)]
struct MissingLetters(Vec<String>);

impl Fault for MissingLetters {
    fn describe(&self, texts: &Texts) -> String {
        let lines = Vec::from_iter(
            self.0
                .iter()
                .map(|line| Excerpt::from(line.as_str()).to_string()),
        );
        texts.with(
            "paper-missing-letters",
            [("lines", lines.join(", ").into())],
        )
    }
}

/// Marks go on its last page.
pub struct Document {
    pub(super) title: String,
    pub(super) texts: &'static Texts,
    pub(super) pages: Vec<Vec<Mark>>,
    typesetter: Typesetter,
    /// The lines that have a letter which no font has.
    boxed_lines: Vec<String>,
}

impl Document {
    /// It has one empty page.
    pub fn new(title: String, texts: &'static Texts) -> Self {
        Self {
            title,
            texts,
            pages: vec![Vec::new()],
            typesetter: Typesetter::new(),
            boxed_lines: Vec::new(),
        }
    }

    pub fn pages(&self) -> &[Vec<Mark>] {
        &self.pages
    }

    /// Returns a warning, if any letter is printed as a box.
    pub fn missing_letters(&self) -> Option<FileError> {
        (!self.boxed_lines.is_empty())
            .then(|| FileError::new(MissingLetters(self.boxed_lines.clone())))
    }

    pub(super) fn faces(&self) -> &[Face] {
        &self.typesetter.faces
    }

    /// Unless the last one is still empty.
    pub(super) fn new_page(&mut self) {
        if self.pages.last().is_some_and(|page| !page.is_empty()) {
            self.pages.push(Vec::new());
        }
    }

    /// Begins a page with a title and a line below it, and returns where the rest may begin.
    pub(super) fn headed_page(&mut self, title: &str, subtitle: &str) -> f64 {
        self.new_page();
        self.text((AREA.x0, AREA.y0 + 3.0), title, Style::title(19.0));
        self.text((AREA.x0, AREA.y0 + 10.5), subtitle, Style::plain(10.0));
        self.rule(AREA.x0..AREA.x1, AREA.y0 + 15.0, Grey::BLACK);
        AREA.y0 + 18.0
    }

    fn add(&mut self, mark: Mark) {
        self.pages.last_mut().expect("there is a page").push(mark);
    }

    pub(super) fn fill(&mut self, shape: &impl Shape, grey: Grey) {
        self.add(Mark::Fill(shape.to_path(CURVE_TOLERANCE), grey));
    }

    pub(super) fn stroke(&mut self, shape: &impl Shape, grey: Grey, width: f64) {
        self.add(Mark::Stroke(shape.to_path(CURVE_TOLERANCE), grey, width));
    }

    pub(super) fn rule(&mut self, across: std::ops::Range<f64>, y: f64, grey: Grey) {
        self.stroke(&Line::new((across.start, y), (across.end, y)), grey, THIN);
    }

    pub(super) fn width(&mut self, line: &str, style: Style) -> f64 {
        let runs = self.typesetter.runs(line, style.weight);
        runs.iter().map(Run::width).sum::<f64>() * style.em()
    }

    /// One line, with its capitals' middle at the height of `at`. Returns its width.
    pub(super) fn text(&mut self, at: impl Into<Point>, line: &str, mut style: Style) -> f64 {
        const HALF_A_CAPITAL: f64 = 0.36;
        let (at, mut line) = (at.into(), line.to_owned());
        style = style.scaled((style.width / self.width(&line, style)).clamp(MOST_SHRINKING, 1.0));
        while self.width(&line, style) > style.width + THIN && line.chars().nth(1).is_some() {
            line = line.trim_end_matches('…').into();
            line.pop();
            line.push('…');
        }
        let (width, size) = (self.width(&line, style), style.em());
        let left = match style.align {
            Align::Left => at.x,
            Align::Centre => at.x - width / 2.0,
            Align::Right => at.x - width,
        };
        let mut origin = Point::new(left, at.y + size * HALF_A_CAPITAL);
        for run in self.typesetter.runs(&line, style.weight) {
            if run.has_boxes() && !self.boxed_lines.contains(&line) {
                self.boxed_lines.push(line.clone());
            }
            let advance = run.width() * size;
            self.add(Mark::Text(SetText { origin, size, run }));
            origin.x += advance;
        }
        width
    }

    /// Broken at spaces, to fit the style's width.
    pub(super) fn wrap(&mut self, text: &str, style: Style) -> Vec<String> {
        let mut lines = Vec::<String>::new();
        for word in text.split([' ', '\n']).filter(|word| !word.is_empty()) {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}"), style) <= style.width => {
                    line.extend([" ", word]);
                }
                _ => lines.push(word.into()),
            }
        }
        lines
    }

    /// `at` is at the top of the first line. Returns the bottom of the last.
    pub(super) fn paragraph(&mut self, at: impl Into<Point>, text: &str, style: Style) -> f64 {
        let Point { x, mut y } = at.into();
        for line in self.wrap(text, style) {
            self.text((x, y + style.line_height() / 2.0), &line, style);
            y += style.line_height();
        }
        y
    }

    pub(super) fn height(&mut self, text: &str, style: Style) -> f64 {
        self.wrap(text, style).len() as f64 * style.line_height()
    }

    /// The letters' shapes, to be filled by the non-zero rule where there are no fonts.
    pub fn outline(&self, SetText { origin, size, run }: &SetText) -> BezPath {
        let mut outline = BezPath::new();
        let Some(font) = self.faces()[run.face].parsed() else {
            return outline;
        };
        let (scale, mut x) = (size / f64::from(font.units_per_em()), origin.x);
        for glyph in &run.glyphs {
            let mut pen = Pen(BezPath::new());
            font.outline_glyph(ttf_parser::GlyphId(glyph.id as u16), &mut pen);
            let [right, up] = glyph.offset.map(|ems| ems * size);
            let place = Affine::translate((x + right, origin.y - up));
            outline.extend(place.pre_scale_non_uniform(scale, -scale) * pen.0);
            x += glyph.advance * size;
        }
        outline
    }
}

struct Pen(BezPath);

impl ttf_parser::OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
