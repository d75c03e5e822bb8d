//! Letters that the game's own fonts lack, as in a name, are looked for among the system's fonts.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::egui::{
    self, FontData, FullOutput, Shape,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};

use super::{gui::Gui, style};
use crate::app::base::{AppSystems, Job, Redraw, Waker};

/// A file of random letters must not fill the memory with fonts.
const MOST_FONTS: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, watch_letters)
        .add_systems(Update, add_missing_fonts.in_set(AppSystems::Notices));
}

/// Sees every text that is drawn.
struct LetterWatch {
    seen: HashSet<char>,
    unchecked: Vec<char>,
    waker: Waker,
}

impl egui::plugin::Plugin for LetterWatch {
    fn debug_name(&self) -> &'static str {
        "letter watch"
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut FullOutput) {
        for clipped in &output.shapes {
            let Shape::Text(text) = &clipped.shape else {
                continue;
            };
            for letter in text
                .galley
                .text()
                .chars()
                .filter(|letter| !letter.is_ascii())
            {
                if self.seen.insert(letter) {
                    self.unchecked.push(letter);
                    self.waker.wake();
                }
            }
        }
    }
}

fn watch_letters(gui: Res<Gui>, waker: Res<Waker>) {
    gui.ctx.add_plugin(LetterWatch {
        seen: default(),
        unchecked: default(),
        waker: waker.clone(),
    });
}

fn add_missing_fonts(
    gui: Res<Gui>,
    waker: Res<Waker>,
    mut job: Local<Option<Job<Vec<FontInsert>>>>,
    mut added: Local<usize>,
    mut redraw: ResMut<Redraw>,
) {
    if let Some(fonts) = Job::finish(&mut job) {
        *added += fonts.len();
        for font in fonts {
            gui.ctx.add_font(font);
        }
        // egui takes the fonts up as the next frame begins.
        redraw.request();
    } else if job.is_none() {
        let mut missing = std::mem::take(&mut gui.ctx.plugin::<LetterWatch>().lock().unchecked);
        missing.retain(|&letter| {
            !gui.ctx
                .fonts_mut(|fonts| fonts.has_glyph(&style::plain(1.0), letter))
        });
        let room = MOST_FONTS - *added;
        if !missing.is_empty() && room > 0 {
            *job = Some(Job::spawn(&waker, move |_| find_fonts(missing, room)));
        }
    }
    // A picture with boxes in it is not the final one.
    if job.is_some() {
        redraw.request();
    }
}

fn find_fonts(mut missing: Vec<char>, most: usize) -> Vec<FontInsert> {
    let mut database = fontdb::Database::new();
    database.load_system_fonts();
    let mut faces: Vec<_> = database.faces().collect();
    // The most like the game's own first: upright, without serifs, and of medium weight.
    faces.sort_by_key(|face| {
        let is_unusual = face.monospaced
            || face.style != fontdb::Style::Normal
            || face.stretch != fontdb::Stretch::Normal;
        let weight_gap = face.weight.0.abs_diff(fontdb::Weight::MEDIUM.0);
        (
            is_unusual,
            face.post_script_name.contains("Serif"),
            weight_gap,
            &face.post_script_name,
        )
    });
    let mut fonts = Vec::new();
    for face in faces {
        if missing.is_empty() || fonts.len() == most {
            break;
        }
        if let Some(Some(data)) = database.with_face_data(face.id, |bytes, index| {
            take_letters(bytes, index, &mut missing)
        }) {
            let families = style::families().map(|family| InsertFontFamily {
                family,
                priority: FontPriority::Lowest,
            });
            fonts.push(FontInsert::new(
                &face.post_script_name,
                data,
                families.into(),
            ));
        }
    }
    fonts
}

/// Takes the letters that a font has off the list, and returns the font if there were any.
fn take_letters(bytes: &[u8], index: u32, missing: &mut Vec<char>) -> Option<FontData> {
    let font = ttf_parser::Face::parse(bytes, index).ok()?;
    let count = missing.len();
    // egui draws outlines only, and a font of coloured pictures has none.
    missing.retain(|&letter| {
        font.glyph_index(letter)
            .and_then(|glyph| font.glyph_bounding_box(glyph))
            .is_none()
    });
    (missing.len() < count).then(|| FontData {
        index,
        ..FontData::from_owned(bytes.to_vec())
    })
}
