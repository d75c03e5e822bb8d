//! Picks a colour with three sliders, or by its code.

use bevy::color::{ColorToPacked, Hsla, Srgba};
use bevy_egui::egui::{
    Align2, EventFilter, Id, Key, Mesh, Rect, Sense, Stroke, Ui, WidgetInfo, accesskit::Action,
    lerp, pos2, vec2,
};

use super::{Gui, TOUCH_SIZE, plain};
use crate::{app::art::pixels::colour, theme::Rgb};

const SLIDERS: [&str; 3] = ["hue", "saturation", "lightness"];
const LABEL_WIDTH: f32 = 92.0;
const TRACK_RADIUS: f32 = 10.0;
const KNOB_RADIUS: f32 = 14.0;
const TRACK_STEPS: u8 = 24;
const KEY_STEP: f32 = 1.0 / 40.0;

/// What the colour alone cannot tell: the hue of a grey, and a code that is half typed.
#[derive(Clone)]
struct Picked {
    /// Each slider's place, from 0 to 1.
    shares: [f32; 3],
    code: String,
}

fn shares_of(Rgb(bytes): Rgb) -> [f32; 3] {
    let colour = Hsla::from(Srgba::from_u8_array_no_alpha(bytes));
    [colour.hue / 360.0, colour.saturation, colour.lightness]
}

fn colour_of([hue, saturation, lightness]: [f32; 3]) -> Rgb {
    let colour = Hsla::hsl(360.0 * hue.fract(), saturation, lightness);
    Rgb(Srgba::from(colour).to_u8_array_no_alpha())
}

impl Gui {
    /// Returns the new colour, if it has changed. `name` keeps one colour's sliders from another's.
    pub fn colour_picker(&self, ui: &mut Ui, name: &str, old: Rgb) -> Option<Rgb> {
        let id = Id::new(("picked", name));
        let kept = ui.data(|data| data.get_temp::<Picked>(id));
        let mut picked = kept
            .filter(|kept| colour_of(kept.shares) == old)
            .unwrap_or_else(|| Picked {
                shares: shares_of(old),
                code: old.to_string(),
            });
        for index in 0..SLIDERS.len() {
            if self.slider(ui, index, &mut picked.shares) {
                picked.code = colour_of(picked.shares).to_string();
            }
        }
        ui.horizontal(|ui| {
            self.slider_label(ui, "colour-code");
            let field = self.field(ui, "colour-code", &mut picked.code, "#1abc9c".into());
            self.name(&field, || self.texts.get("colour-code"));
        });
        let digits = picked.code.trim().trim_start_matches('#');
        // Three digits would be a colour too, on the way to six.
        if let Some(typed) = Rgb::parse(&format!("#{digits}")).filter(|_| digits.len() == 6)
            && typed != colour_of(picked.shares)
        {
            picked.shares = shares_of(typed);
        }
        let new = colour_of(picked.shares);
        ui.data_mut(|data| data.insert_temp(id, picked));
        (new != old).then_some(new)
    }

    fn slider_label(&self, ui: &mut Ui, key: &str) {
        let (_, rect) = ui.allocate_space(vec2(LABEL_WIDTH, TOUCH_SIZE));
        let (text, ink) = (self.texts.get(key), self.colour(|menu| menu.text));
        self.paint_fitted_line(ui, rect.left_center(), &text, plain(16.0), ink, LABEL_WIDTH);
    }

    /// Returns whether it was moved.
    fn slider(&self, ui: &mut Ui, index: usize, shares: &mut [f32; 3]) -> bool {
        let (key, before) = (SLIDERS[index], shares[index]);
        ui.horizontal(|ui| {
            self.slider_label(ui, key);
            let size = vec2(ui.available_width(), TOUCH_SIZE);
            let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
            let track = rect.shrink2(vec2(KNOB_RADIUS + 2.0, TOUCH_SIZE / 2.0 - TRACK_RADIUS));
            let share = &mut shares[index];
            if let Some(pointer) = response.interact_pointer_pos() {
                *share = ((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0);
            }
            if response.has_focus() {
                let arrows = EventFilter {
                    horizontal_arrows: true,
                    ..EventFilter::default()
                };
                ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
                for (key, step) in [(Key::ArrowLeft, -KEY_STEP), (Key::ArrowRight, KEY_STEP)] {
                    let presses = ui.input(|input| input.num_presses(key));
                    *share = (*share + step * presses as f32).clamp(0.0, 1.0);
                }
            }
            for (action, step) in [
                (Action::Decrement, -KEY_STEP),
                (Action::Increment, KEY_STEP),
            ] {
                self.edit_node(response.id, |node| node.add_action(action));
                let asked =
                    ui.input(|input| input.num_accesskit_action_requests(response.id, action));
                *share = (*share + step * asked as f32).clamp(0.0, 1.0);
            }
            let percent = f64::from(*share * 100.0).round();
            response.widget_info(|| WidgetInfo::slider(true, percent, self.texts.get(key)));
            self.paint_slider(ui, track, index, *shares);
            self.mark_focus(ui, &response);
            self.register(ui, key, &response);
        });
        shares[index] != before
    }

    fn paint_slider(&self, ui: &Ui, track: Rect, index: usize, shares: [f32; 3]) {
        let colour_at = |share| {
            // The hues stay a rainbow, even for a grey.
            let mut shares = if index == 0 { [0.0, 0.8, 0.55] } else { shares };
            shares[index] = share;
            colour(colour_of(shares))
        };
        let point_at = |share| pos2(lerp(track.x_range(), share), track.center().y);
        let (painter, mut band) = (ui.painter(), Mesh::default());
        let outline = Align2::CENTER_CENTER
            .anchor_size(track.center(), track.size() + vec2(2.0 * TRACK_RADIUS, 0.0));
        let edge = self.colour(|menu| menu.border);
        painter.rect_filled(outline.expand(1.0), TRACK_RADIUS + 1.0, edge);
        for end in [0.0, 1.0] {
            painter.circle_filled(point_at(end), TRACK_RADIUS, colour_at(end));
        }
        for step in 0..=TRACK_STEPS {
            let share = f32::from(step) / f32::from(TRACK_STEPS);
            for y in [track.top(), track.bottom()] {
                band.colored_vertex(pos2(point_at(share).x, y), colour_at(share));
            }
        }
        for first in 0..2 * u32::from(TRACK_STEPS) {
            band.add_triangle(first, first + 1, first + 2);
        }
        painter.add(band);
        let (knob, ink) = (point_at(shares[index]), self.colour(|menu| menu.text));
        painter.circle_filled(knob, KNOB_RADIUS + 1.5, ink);
        let ring = Stroke::new(3.0, self.colour(|menu| menu.panel));
        painter.circle(knob, KNOB_RADIUS - 3.0, colour(colour_of(shares)), ring);
    }
}
