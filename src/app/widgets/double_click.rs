//! Children double-click everything. The second click is dropped, before any widget sees it, if the
//! first one has put something else under the pointer.

use std::time::Duration;

use bevy_egui::egui::{self, Event, Pos2, RawInput};

/// From a release to the next press, in seconds.
const INTERVAL: f64 = 0.5;
/// In points. A finger lands less exactly than a mouse stays.
const REACH: f32 = 20.0;
/// A click that comes during a slow frame is seen only after it. So such a frame counts as no more
/// than this many seconds.
const LONGEST_BUSY_FRAME: f64 = 0.125;

#[derive(Default)]
pub struct DoubleClickGuard {
    last_click: Option<Click>,
    is_dropping: bool,
    last_time: f64,
    /// Whether the last frame asked for this one, so that the time between them was work.
    pub was_busy: bool,
}

struct Click {
    at: Pos2,
    age: f64,
    /// The name of the widget that it landed on, once that frame has been drawn.
    widget: Option<String>,
    has_changed_things: bool,
}

impl DoubleClickGuard {
    /// What is under the pointer is no longer what the last click was aimed at.
    pub fn note_change(&mut self) {
        if let Some(click) = &mut self.last_click {
            click.has_changed_things = true;
        }
    }

    /// After each frame. `widget_at` names the widget at a point, if there is one.
    pub fn compare_widgets(&mut self, widget_at: impl FnOnce(Pos2) -> String) {
        if let Some(click) = &mut self.last_click {
            let now = widget_at(click.at);
            click.has_changed_things |= *click.widget.get_or_insert_with(|| now.clone()) != now;
        }
    }

    /// Whether a press there would be dropped.
    pub fn blocks(&self, point: Pos2) -> bool {
        self.last_click
            .as_ref()
            .is_some_and(|click| click.has_changed_things && click.at.distance(point) <= REACH)
    }

    /// How much longer it drops presses.
    pub fn time_left(&self) -> Option<Duration> {
        let click = self
            .last_click
            .as_ref()
            .filter(|click| click.has_changed_things)?;
        Some(Duration::from_secs_f64(INTERVAL - click.age))
    }

    fn lets_through(&mut self, event: &Event) -> bool {
        let Event::PointerButton { pos, pressed, .. } = *event else {
            return true;
        };
        if pressed {
            self.is_dropping = self.blocks(pos);
            self.last_click = None;
        } else {
            // A third click is as little meant as the second.
            self.last_click = Some(Click {
                at: pos,
                age: 0.0,
                widget: None,
                has_changed_things: self.is_dropping,
            });
        }
        !self.is_dropping
    }
}

impl egui::plugin::Plugin for DoubleClickGuard {
    fn debug_name(&self) -> &'static str {
        "double-click guard"
    }

    fn input_hook(&mut self, _: &egui::Context, input: &mut RawInput) {
        let now = input.time.unwrap_or_default();
        let elapsed = now - std::mem::replace(&mut self.last_time, now);
        if let Some(click) = &mut self.last_click {
            click.age += if self.was_busy {
                elapsed.min(LONGEST_BUSY_FRAME)
            } else {
                elapsed
            };
        }
        self.last_click.take_if(|click| click.age >= INTERVAL);
        input.events.retain(|event| self.lets_through(event));
    }
}
