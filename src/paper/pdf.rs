//! Writes a document as a PDF, with the letters that it uses of each font.

use std::path::Path;

use krilla::color::luma;
use krilla::geom;
use krilla::geom::{PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use kurbo::{BezPath, PathEl, Point};

use super::document::{A4, Document, Grey, Mark, SetText};
use super::style::MILLIMETRES_PER_POINT;
use crate::storage::{Cause, FileError, write_atomically};

impl Document {
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        write_atomically(path, &self.pdf().map_err(|error| error.in_file(path))?)
    }

    /// It fails only if one of the system's fonts cannot be embedded.
    pub fn pdf(&self) -> Result<Vec<u8>, FileError> {
        let faces = self.faces().iter();
        let fonts = Vec::from_iter(faces.map(|one| Font::new(one.bytes.clone().into(), one.index)));
        let mut pdf = krilla::Document::new();
        let metadata = Metadata::new()
            .title(self.title.clone())
            .language(self.texts.language().tag().into())
            .creator("Eyvan".into());
        pdf.set_metadata(metadata);
        let scale = MILLIMETRES_PER_POINT.recip() as f32;
        let size = PageSettings::from_wh(A4.width as f32 * scale, A4.height as f32 * scale);
        for marks in &self.pages {
            let mut page = pdf.start_page_with(size.clone().expect("A4 is a size"));
            let mut surface = page.surface();
            surface.push_transform(&Transform::from_scale(scale, scale));
            for mark in marks {
                draw(&mut surface, mark, &fonts);
            }
            surface.pop();
        }
        pdf.finish()
            .map_err(|error| FileError::new(Cause::System(error.to_string())))
    }
}

fn draw(surface: &mut Surface, mark: &Mark, fonts: &[Option<Font>]) {
    let fill = |Grey(grey)| Fill {
        paint: luma::Color::new(grey).into(),
        rule: FillRule::EvenOdd,
        ..Fill::default()
    };
    surface.set_fill(None);
    surface.set_stroke(None);
    match mark {
        Mark::Fill(path, grey) => {
            surface.set_fill(Some(fill(*grey)));
            draw_path(surface, path);
        }
        Mark::Stroke(path, grey, width) => {
            surface.set_stroke(Some(Stroke {
                paint: fill(*grey).paint,
                width: *width as f32,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            }));
            draw_path(surface, path);
        }
        Mark::Text(SetText { origin, size, run }) => {
            let Some(font) = fonts[run.face].clone() else {
                return;
            };
            let glyphs = Vec::from_iter(run.glyphs.iter().map(|glyph| {
                let (id, [right, up]) =
                    (GlyphId::new(glyph.id), glyph.offset.map(|ems| ems as f32));
                KrillaGlyph::new(
                    id,
                    glyph.advance as f32,
                    right,
                    up,
                    0.0,
                    glyph.text.clone(),
                    None,
                )
            }));
            let start = geom::Point::from_xy(origin.x as f32, origin.y as f32);
            surface.set_fill(Some(fill(Grey::BLACK)));
            surface.draw_glyphs(start, &glyphs, font, &run.text, *size as f32, false);
        }
    }
}

fn draw_path(surface: &mut Surface, path: &BezPath) {
    let mut builder = PathBuilder::new();
    let x = |point: Point| point.x as f32;
    let y = |point: Point| point.y as f32;
    for element in path {
        match element {
            PathEl::MoveTo(to) => builder.move_to(x(to), y(to)),
            PathEl::LineTo(to) => builder.line_to(x(to), y(to)),
            PathEl::QuadTo(by, to) => builder.quad_to(x(by), y(by), x(to), y(to)),
            PathEl::CurveTo(a, b, to) => builder.cubic_to(x(a), y(a), x(b), y(b), x(to), y(to)),
            PathEl::ClosePath => builder.close(),
        }
    }
    if let Some(path) = builder.finish() {
        surface.draw_path(&path);
    }
}
