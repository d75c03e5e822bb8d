//! Letters that the game's own fonts lack, as in a name, are looked for among the system's fonts.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::egui::{
    self, FontData, FullOutput, Shape,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};

use super::{Gui, style};
use crate::{
    app::base::{AppSystems, Job, Redraw, Waker},
    paper::system_fonts::SystemFonts,
};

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

fn find_fonts(missing: Vec<char>, most: usize) -> Vec<FontInsert> {
    let found = SystemFonts::load().find(missing, most).into_iter();
    let inserts = found.map(|font| {
        let families = style::families().map(|family| InsertFontFamily {
            family,
            priority: FontPriority::Lowest,
        });
        let data = FontData {
            index: font.index,
            ..FontData::from_owned(font.bytes)
        };
        FontInsert::new(&font.name, data, families.into())
    });
    inserts.collect()
}
