//! Badges, as the map, a player's page and a result show them.

use bevy_egui::egui::{Rect, Stroke, Ui, UiBuilder, Vec2, vec2};

use crate::{
    app::widgets::{GAP, Gui, centred, column_width, plain, strong},
    players::{Badge, Profile},
};

const NARROWEST: f32 = 140.0;
const MEDAL_RADIUS: f32 = 27.0;
const HEIGHT: f32 = 2.0 * MEDAL_RADIUS + 92.0;
const UNEARNED_OPACITY: f32 = 0.3;

/// Each with its name, and how it is earned.
pub fn badge_row(ui: &mut Ui, gui: &Gui, profile: &Profile) {
    let columns = ((ui.available_width() / NARROWEST) as usize).max(1);
    let width = column_width(ui, columns);
    ui.horizontal_wrapped(|ui| {
        for &badge in Badge::ALL {
            let (_, rect) = ui.allocate_space(vec2(width, HEIGHT));
            let is_earned = profile.progress().badges.contains(&badge);
            gui.describe(ui, rect, || {
                let state = if is_earned {
                    "said-earned"
                } else {
                    "said-unearned"
                };
                let [name, state, how] =
                    [&badge.key(), state, &(badge.key() + "-how")].map(|key| gui.texts.get(key));
                format!("{name}, {state}. {how}")
            });
            let mut medal = ui.new_child(UiBuilder::new().max_rect(rect));
            if !is_earned {
                medal.set_opacity(UNEARNED_OPACITY);
            }
            let middle = rect.center_top() + Vec2::Y * (MEDAL_RADIUS + 3.0);
            let accent = gui.colour(|menu| menu.accent);
            let rim = Stroke::new(if is_earned { 4.0 } else { 1.0 }, accent);
            medal
                .painter()
                .circle(middle, MEDAL_RADIUS, gui.colour(|menu| menu.button), rim);
            let frame = Rect::from_center_size(middle, Vec2::splat(MEDAL_RADIUS * 1.4));
            gui.paint_symbol(&medal, frame, badge.into(), accent);

            let (ink, muted) = (
                gui.colour(|menu| menu.text),
                gui.colour(|menu| menu.muted_text),
            );
            let mut at = middle + Vec2::Y * (MEDAL_RADIUS + GAP);
            for (key, font, tone) in [
                (
                    badge.key(),
                    strong(14.0),
                    if is_earned { ink } else { muted },
                ),
                (badge.key() + "-how", plain(12.5), muted),
            ] {
                let galley =
                    ui.painter()
                        .layout_job(centred(&gui.texts.get(&key), font, tone, width));
                let height = galley.size().y;
                ui.painter().galley(at, galley, tone);
                at.y += height;
            }
        }
    });
}
