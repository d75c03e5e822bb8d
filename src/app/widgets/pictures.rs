//! The artwork as egui textures, painted when first needed.

use std::{fmt::Debug, hash::Hash, thread};

use bevy_egui::egui::{
    Align2, Color32, Id, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2,
};
use tiny_skia::Pixmap;

use super::Gui;
use crate::{
    app::{
        art::{self, ANIMAL_SIZE, Emblem, Icon, Mood, Scenery, Side, pixels},
        base::GameInfo,
    },
    engine::Level,
    rules::{ByPlayer, GameKind, History},
    theme::Theme,
};

const WHOLE: Rect = Rect {
    min: pos2(0.0, 0.0),
    max: pos2(1.0, 1.0),
};

impl Gui {
    /// `paint` is called only if the slot does not hold this version.
    pub fn picture(
        &self,
        slot: impl Hash + Debug,
        version: impl Hash + Debug,
        paint: impl FnOnce() -> Pixmap,
    ) -> TextureHandle {
        // Variants of different enums hash alike.
        let slot = Id::new((std::any::type_name_of_val(&slot), slot));
        self.texture(slot, Id::new(version), TextureOptions::LINEAR, paint)
    }

    /// For a new graphics device, since the only copy of each was on the old one.
    pub fn repaint_pictures(&self) {
        *self.pictures.lock().expect("one thread draws") = Default::default();
    }

    fn texture(
        &self,
        slot: Id,
        version: Id,
        options: TextureOptions,
        paint: impl FnOnce() -> Pixmap,
    ) -> TextureHandle {
        let load = || {
            self.ctx
                .load_texture("art", pixels::for_blending(&paint()), options)
        };
        self.pictures.lock().expect("one thread draws").get_or_load(
            slot,
            version,
            self.ctx.cumulative_pass_nr(),
            load,
        )
    }

    /// A square picture, pixel for pixel. `paint` is given its side.
    pub fn paint_square(
        &self,
        painter: &Painter,
        rect: Rect,
        slot: impl Hash + Debug,
        tint: Color32,
        paint: impl FnOnce(u32) -> Pixmap,
    ) {
        let scale = self.ctx.pixels_per_point();
        let side = (rect.size().min_elem() * scale).round().max(4.0) as u32;
        // Small pictures appear in several sizes at once.
        let picture = self.picture((slot, side.min(128)), side, || paint(side));
        let size = picture.size_vec2() / scale;
        let corner = ((rect.center() - size / 2.0) * scale).round() / scale;
        painter.image(picture.id(), Rect::from_min_size(corner, size), WHOLE, tint);
    }

    pub fn paint_icon(&self, painter: &Painter, rect: Rect, icon: Icon, tint: Color32) {
        self.paint_square(painter, rect, icon, tint, |side| art::icon(icon, side));
    }

    /// A side's castle or stone.
    pub fn paint_token(&self, painter: &Painter, rect: Rect, kind: GameKind, side: Side) {
        self.paint_square(painter, rect, (kind, side), Color32::WHITE, |pixels| {
            art::token(
                kind,
                &self.theme,
                side,
                pixels as f32 * GameInfo::of(kind).token_scale,
            )
            .pixmap
        });
    }

    pub fn paint_emblem(&self, painter: &Painter, rect: Rect, emblem: Emblem) {
        self.paint_square(painter, rect, emblem, Color32::WHITE, |side| {
            art::figure(&self.theme, emblem, side as f32).pixmap
        });
    }

    /// It stands on `foot`. Returns the room that it takes.
    pub fn paint_animal(
        &self,
        painter: &Painter,
        foot: Pos2,
        height: f32,
        level: Level,
        mood: Mood,
    ) -> Rect {
        let scale = self.ctx.pixels_per_point();
        let width = (height * scale * ANIMAL_SIZE[0] / ANIMAL_SIZE[1]).round() as u32;
        let picture = self.picture(("animal", level, mood, width), (), || {
            art::animal(level, mood, width)
        });
        let frame = Align2::CENTER_BOTTOM.anchor_size(foot, picture.size_vec2() / scale);
        let frame = Rect::from_min_size((frame.min * scale).round() / scale, frame.size());
        painter.image(picture.id(), frame, WHOLE, Color32::WHITE);
        frame
    }

    pub fn paint_diagram(
        &self,
        painter: &Painter,
        rect: Rect,
        game: &History,
        sides: ByPlayer<Side>,
    ) {
        let (rules, position) = (game.game(), game.position());
        self.paint_square(
            painter,
            rect,
            (format!("{:?}", rules.spec()), position, sides),
            Color32::WHITE,
            |side| art::diagram(rules, position, &self.theme, sides, side),
        );
    }

    /// Fills a rectangle with the table that a board lies on.
    pub fn paint_table(&self, painter: &Painter, rect: Rect) {
        match &self.theme.images.background_photo {
            Some(photo) => {
                let paint = || pixels::on_ground(photo, self.theme.background);
                cover(painter, rect, &self.picture("table photo", (), paint));
            }
            None => self.paint_tiles(painter, rect, "table", art::table),
        }
    }

    /// Decodes the menu's picture while the graphics start, so that the launch does not wait for it.
    pub fn prepare_scenery(&mut self) {
        let theme = self.theme.clone();
        let paint = move || Some(Scenery::of(&theme)?.paint(&theme));
        self.early_scenery = thread::Builder::new().spawn(paint).ok().into();
    }

    /// Fills a rectangle with what lies behind the menus. Text on it needs a plate.
    pub fn paint_scenery(&self, painter: &Painter, rect: Rect) {
        match Scenery::of(&self.theme) {
            Some(scenery) => {
                let paint = || {
                    let early = self.early_scenery.lock().expect("one thread draws").take();
                    let made = early.and_then(|thread| thread.join().ok()?);
                    made.unwrap_or_else(|| scenery.paint(&self.theme))
                };
                cover(painter, rect, &self.picture("scenery", (), paint));
            }
            None => self.paint_tiles(painter, rect, "backdrop", art::backdrop),
        }
    }

    /// The same, faded until it can carry text.
    pub fn paint_veiled_scenery(&self, painter: &Painter, rect: Rect) {
        match Scenery::of(&self.theme) {
            Some(scenery) => {
                let paint = || art::frosted(scenery.paint(&self.theme), &self.theme.menu);
                cover(painter, rect, &self.picture("veiled scenery", (), paint));
            }
            None if self.theme.images.backdrop.is_some() => {
                self.paint_tiles(painter, rect, "veiled backdrop", |theme, side| {
                    art::veiled(art::backdrop(theme, side), &theme.menu)
                })
            }
            None => self.paint_scenery(painter, rect),
        }
    }

    /// Fills a rectangle with a repeating picture.
    fn paint_tiles(
        &self,
        painter: &Painter,
        rect: Rect,
        slot: &str,
        paint: fn(&Theme, u32) -> Pixmap,
    ) {
        let scale = self.ctx.pixels_per_point();
        let side = if scale > 1.4 { 1024 } else { 512 };
        let tile = self.texture(
            Id::new(slot),
            Id::new(side),
            TextureOptions::NEAREST_REPEAT,
            || paint(&self.theme, side),
        );
        let repeats = rect.size() * scale / tile.size_vec2();
        painter.image(
            tile.id(),
            rect,
            Rect::from_center_size(Vec2::splat(0.5).to_pos2(), repeats),
            Color32::WHITE,
        );
    }
}

/// Crops the picture to fill the rectangle.
pub fn cover(painter: &Painter, rect: Rect, picture: &TextureHandle) {
    let shares = rect.size() / picture.size_vec2();
    let part = Rect::from_center_size(WHOLE.center(), shares / shares.max_elem());
    painter.image(picture.id(), rect, part, Color32::WHITE);
}
