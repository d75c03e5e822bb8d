//! Paper in the theme's colours, which falls over the whole window once.

use std::time::Duration;

use bevy_egui::egui::{Id, LayerId, Order, Shape, Stroke, Vec2, pos2};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Gui;
use crate::app::art::pixels::colour;

const SECONDS: f32 = 2.8;
const SCRAPS: usize = 140;
const HALF_LENGTH: f32 = 8.0;
/// How far a scrap drifts to either side, in points.
const SWAY: f32 = 24.0;

impl Gui {
    /// It keeps the frames coming until it has fallen. The screen can be used meanwhile.
    pub fn confetti(&self, elapsed: Duration) {
        let progress = elapsed.as_secs_f32() / SECONDS;
        if progress >= 1.0 {
            return;
        }
        let (window, theme) = (self.ctx.content_rect(), &self.theme);
        let colours = [
            theme.players[0],
            theme.players[1],
            theme.details.ornament,
            theme.marks.refusal,
            theme.walls,
        ];
        let painter = self
            .ctx
            .layer_painter(LayerId::new(Order::Tooltip, Id::new("confetti")));
        // The same seed gives the same scraps in every frame.
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for tone in colours.into_iter().cycle().take(SCRAPS) {
            let [across, delay, speed, phase]: [f32; 4] = random.random();
            let fallen = progress * (1.9 + speed) - delay * 0.8 - 0.05;
            let angle = phase * 6.0 + progress * (8.0 + 10.0 * speed);
            let centre = pos2(
                window.width() * across + SWAY * angle.sin(),
                window.height() * fallen,
            );
            let half_width = 1.0 + 4.0 * (angle * 1.7).sin().abs();
            let (long, short) = (
                Vec2::angled(angle) * HALF_LENGTH,
                Vec2::angled(angle).rot90() * half_width,
            );
            let corners = [long + short, long - short, -long - short, -long + short]
                .map(|corner| centre + corner);
            painter.add(Shape::convex_polygon(
                corners.into(),
                colour(tone),
                Stroke::NONE,
            ));
        }
        self.ctx.request_repaint();
    }
}
