//! Turns any number of touches into one pointer, or a pinch, before any widget sees them.
//!
//! A screen does not say which touch is a palm. So the newest touch is the pointer, and the one
//! before it lets go without a click.

use std::collections::VecDeque;

use bevy_egui::egui::{self, Event, PointerButton, Pos2, RawInput, TouchId, TouchPhase};

use super::DRAG_THRESHOLD;

/// In seconds. Two touches that land within this time belong to one hand.
const TOGETHER: f64 = 0.5;
/// A touch that landed with another and stays for longer than this is resting, and does not click.
const LONGEST_TAP: f64 = 1.0;
/// A drag that has moved this recently keeps the pointer when another touch lands.
const UNDER_WAY: f64 = 0.3;

#[derive(Default)]
pub struct Fingers {
    contacts: Vec<Contact>,
    gesture: Gesture,
    /// One press, release or cancellation to a frame, so that each is drawn.
    waiting: VecDeque<Event>,
    now: f64,
}

struct Contact {
    id: TouchId,
    at: Pos2,
    /// Where it was when the newest touch landed.
    from: Pos2,
    landed: f64,
    landed_together: bool,
    /// Where and when it last got further than a shaky tap does.
    stride: (Pos2, Option<f64>),
}

impl Contact {
    fn travel(&self) -> f32 {
        self.at.distance(self.from)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Gesture {
    #[default]
    None,
    Pointer(TouchId),
    /// With their distance in the last frame.
    Pinch([TouchId; 2], f32),
}

impl Fingers {
    /// Whether something is left for another frame.
    pub fn has_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    fn contact(&self, id: TouchId) -> Option<&Contact> {
        self.contacts.iter().find(|contact| contact.id == id)
    }

    fn pointer(&self) -> Option<&Contact> {
        match self.gesture {
            Gesture::Pointer(id) => self.contact(id),
            Gesture::None | Gesture::Pinch(..) => None,
        }
    }

    /// egui is shown one touch, which says that the pointer is a finger.
    fn send_touch(&mut self, phase: TouchPhase, pos: Pos2) {
        self.waiting.push_back(Event::Touch {
            device_id: egui::TouchDeviceId(0),
            id: TouchId(0),
            phase,
            pos,
            force: None,
        });
    }

    fn send_button(&mut self, pos: Pos2, pressed: bool) {
        self.send_touch(
            if pressed {
                TouchPhase::Start
            } else {
                TouchPhase::End
            },
            pos,
        );
        self.waiting.push_back(Event::PointerMoved(pos));
        self.waiting.push_back(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: egui::Modifiers::NONE,
        });
    }

    fn cancel(&mut self) {
        if std::mem::take(&mut self.gesture) != Gesture::None {
            self.send_touch(TouchPhase::Cancel, Pos2::ZERO);
        }
    }

    fn land(&mut self, id: TouchId, at: Pos2) {
        // The end of a touch is lost if the window was not listening.
        self.lift(id, false);
        let now = self.now;
        let is_busy = matches!(self.gesture, Gesture::Pinch(..))
            || self
                .pointer()
                .is_some_and(|pointer| pointer.stride.1.is_some_and(|last| now - last < UNDER_WAY));
        let mut landed_together = false;
        for other in &mut self.contacts {
            other.from = other.at;
            if now - other.landed < TOGETHER {
                (other.landed_together, landed_together) = (true, true);
            }
        }
        self.contacts.push(Contact {
            id,
            at,
            from: at,
            landed: now,
            landed_together,
            stride: (at, None),
        });
        if !is_busy {
            self.cancel();
            self.gesture = Gesture::Pointer(id);
            self.send_button(at, true);
        }
    }

    fn slide(&mut self, id: TouchId, to: Pos2) {
        if let Some(contact) = self.contacts.iter_mut().find(|contact| contact.id == id) {
            contact.at = to;
            if to.distance(contact.stride.0) > DRAG_THRESHOLD {
                contact.stride = (to, Some(self.now));
            }
        }
    }

    fn lift(&mut self, id: TouchId, may_click: bool) {
        self.look_for_pinch();
        let Some(index) = self.contacts.iter().position(|contact| contact.id == id) else {
            return;
        };
        let contact = self.contacts.remove(index);
        let has_rested = contact.landed_together && self.now - contact.landed > LONGEST_TAP;
        match self.gesture {
            Gesture::Pointer(pointer) if pointer == id && may_click && !has_rested => {
                self.gesture = Gesture::None;
                self.send_button(contact.at, false);
                self.waiting.push_back(Event::PointerGone);
            }
            Gesture::Pointer(pointer) if pointer == id => self.cancel(),
            Gesture::Pinch(pair, _) if pair.contains(&id) => self.cancel(),
            _ => {}
        }
    }

    /// Two touches pinch if they landed together and one moves, or if both move.
    fn look_for_pinch(&mut self) {
        let Some(pointer) = self.pointer() else {
            return;
        };
        let pinches = |other: &&Contact| {
            let travels = [pointer.travel(), other.travel()];
            other.id != pointer.id
                && travels[0].max(travels[1]) > DRAG_THRESHOLD
                && ((pointer.landed - other.landed).abs() < TOGETHER
                    || travels[0].min(travels[1])
                        > DRAG_THRESHOLD.max(travels[0].max(travels[1]) / 4.0))
        };
        if let Some(other) = self.contacts.iter().rfind(pinches) {
            let pinch = Gesture::Pinch([pointer.id, other.id], pointer.from.distance(other.from));
            let middle = pointer.at.lerp(other.at, 0.5);
            self.cancel();
            self.gesture = pinch;
            self.send_touch(TouchPhase::Start, middle);
        }
    }

    /// After all of a frame's touches have moved.
    fn follow(&mut self) {
        self.look_for_pinch();
        if let Some(pointer) = self.pointer() {
            self.waiting.push_back(Event::PointerMoved(pointer.at));
        } else if let Gesture::Pinch(pair, before) = self.gesture
            && let [Some(one), Some(other)] = pair.map(|id| Some(self.contact(id)?.at))
        {
            let gap = one.distance(other);
            self.gesture = Gesture::Pinch(pair, gap);
            self.waiting
                .push_back(Event::PointerMoved(one.lerp(other, 0.5)));
            if gap.min(before) > DRAG_THRESHOLD {
                self.waiting.push_back(Event::Zoom(gap / before));
            }
        }
    }
}

impl egui::plugin::Plugin for Fingers {
    fn debug_name(&self) -> &'static str {
        "fingers"
    }

    fn input_hook(&mut self, ctx: &egui::Context, input: &mut RawInput) {
        self.now = input.time.unwrap_or_default();
        let has_touches = input
            .events
            .iter()
            .any(|event| matches!(event, Event::Touch { .. }));
        for event in std::mem::take(&mut input.events) {
            match event {
                Event::Touch { id, phase, pos, .. } => match phase {
                    TouchPhase::Start => self.land(id, pos),
                    TouchPhase::Move => self.slide(id, pos),
                    TouchPhase::End => {
                        self.slide(id, pos);
                        self.lift(id, true);
                    }
                    TouchPhase::Cancel => self.lift(id, false),
                },
                // X11 moves the mouse with the first touch, which may be the palm.
                Event::PointerMoved(_) | Event::PointerGone
                    if has_touches || self.gesture != Gesture::None => {}
                Event::PointerButton { pressed: true, .. } => {
                    self.cancel();
                    self.waiting.push_back(event);
                }
                _ => self.waiting.push_back(event),
            }
        }
        if has_touches {
            self.follow();
        }
        let mut has_acted = false;
        while let Some(event) = self
            .waiting
            .pop_front_if(|event| !has_acted || !needs_a_frame(event))
        {
            if is_cancellation(&event) {
                // egui has no way to let go without a click, but to forget the pointer.
                ctx.input_mut(|input| input.pointer = egui::PointerState::default());
                ctx.stop_dragging();
            }
            has_acted |= is_cancellation(&event) || matches!(event, Event::PointerButton { .. });
            input.events.push(event);
        }
    }
}

fn needs_a_frame(event: &Event) -> bool {
    matches!(
        event,
        Event::Touch { .. } | Event::PointerButton { .. } | Event::PointerGone
    )
}

/// Whether the pointer has let go of what it pressed, without a click.
pub fn is_cancellation(event: &Event) -> bool {
    matches!(
        event,
        Event::Touch {
            phase: TouchPhase::Cancel,
            ..
        }
    )
}
