//! Hands input to egui in the order in which it happened, one click or key to a frame. A key that
//! is held repeats only if it steps.
//!
//! bevy_egui reports every click of a frame at the pointer's last position, so on a slow renderer
//! two quick clicks would both land on the second square.

use std::collections::VecDeque;

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};
use bevy_egui::{
    EguiClipboard, EguiGlobalSettings, EguiInput, EguiPreUpdateSet,
    egui::{self, Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, pos2},
};

use super::keys::Keyboard;
use crate::{
    app::{base::Redraw, widgets::Gui},
    text::with_line_feeds,
};

pub(super) fn plugin(app: &mut App) {
    let systems = &mut app
        .world_mut()
        .resource_mut::<EguiGlobalSettings>()
        .into_inner()
        .input_system_settings;
    systems.run_write_window_pointer_moved_messages_system = false;
    systems.run_write_pointer_button_messages_system = false;
    systems.run_write_window_touch_messages_system = false;
    systems.run_write_keyboard_input_messages_system = false;
    app.add_systems(
        PreUpdate,
        pace_events
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

fn pace_events(
    mut happened: MessageReader<WindowEvent>,
    mut input: Single<&mut EguiInput>,
    mut queue: Local<VecDeque<Event>>,
    mut pointer: Local<Pos2>,
    mut redraw: ResMut<Redraw>,
    mut keyboard: Local<Keyboard>,
    mut clipboard: ResMut<EguiClipboard>,
    gui: Res<Gui>,
) {
    for event in happened.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                *pointer = pos2(moved.position.x, moved.position.y) / gui.ctx.zoom_factor();
                queue.push_back(Event::PointerMoved(*pointer));
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                let (button, pressed) = (PointerButton::Primary, click.state.is_pressed());
                queue.push_back(Event::PointerButton {
                    pos: *pointer,
                    button,
                    pressed,
                    modifiers: keyboard.modifiers(),
                });
            }
            WindowEvent::TouchInput(touch) => {
                queue.push_back(touch_event(touch, gui.ctx.zoom_factor()));
            }
            WindowEvent::KeyboardInput(press) => {
                let events = keyboard.events(press);
                let is_step = matches!(events.last(), Some(&Event::Key { key, modifiers, .. }) if steps(key, modifiers));
                // Repeats that piled up behind slow frames would go on after the key was let go.
                if !press.repeat || is_step && !queue.iter().any(acts) {
                    queue.extend(events);
                } else {
                    queue.extend(
                        events
                            .into_iter()
                            .filter(|event| matches!(event, Event::Text(_))),
                    );
                }
            }
            WindowEvent::WindowFocused(change) if !change.focused => *keyboard = default(),
            WindowEvent::CursorLeft(_) => queue.push_back(Event::PointerGone),
            _ => {}
        }
    }
    queue.extend(
        input
            .events
            .drain(..)
            .map(|event| in_points(event, gui.ctx.pixels_per_point())),
    );
    // Letters for a text field need no frame each, and would fall behind a fast typist.
    let is_typed = |at: usize| {
        gui.ctx.text_edit_focused() && at > 0 && matches!(queue[at - 1], Event::Text(_))
    };
    let count = (0..queue.len())
        .find(|&at| acts(&queue[at]) && !is_typed(at))
        .map_or(queue.len(), |first| first + 1);
    // The clipboard is read only now, since a copy may have been waiting before the paste.
    input
        .events
        .extend(queue.drain(..count).map(|event| match event {
            Event::Paste(_) => {
                Event::Paste(with_line_feeds(&clipboard.get_text().unwrap_or_default()).into())
            }
            other => other,
        }));
    if !queue.is_empty() {
        redraw.request();
    }
}

/// bevy_egui passes a trackpad's pixels on as points, which on a Retina screen are twice as large.
fn in_points(mut event: Event, pixels_per_point: f32) -> Event {
    if let Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta,
        ..
    } = &mut event
    {
        *delta /= pixels_per_point;
    }
    event
}

fn touch_event(touch: &TouchInput, zoom: f32) -> Event {
    Event::Touch {
        device_id: egui::TouchDeviceId(0),
        id: touch.id.into(),
        phase: match touch.phase {
            TouchPhase::Started => egui::TouchPhase::Start,
            TouchPhase::Moved => egui::TouchPhase::Move,
            TouchPhase::Ended => egui::TouchPhase::End,
            TouchPhase::Canceled => egui::TouchPhase::Cancel,
        },
        pos: pos2(touch.position.x, touch.position.y) / zoom,
        force: None,
    }
}

fn acts(event: &Event) -> bool {
    matches!(
        event,
        Event::PointerButton { .. } | Event::Key { pressed: true, .. }
    )
}

/// Whether a key goes one step through something: squares, moves, buttons, a page or a text.
fn steps(key: Key, modifiers: Modifiers) -> bool {
    match key {
        Key::ArrowLeft
        | Key::ArrowRight
        | Key::ArrowUp
        | Key::ArrowDown
        | Key::PageUp
        | Key::PageDown => true,
        Key::Tab | Key::Backspace | Key::Delete => true,
        Key::Z | Key::Y => modifiers.command,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trackpad_scrolls_by_points_and_a_wheel_by_lines() {
        let scroll = |unit, y| Event::MouseWheel {
            unit,
            delta: egui::vec2(0.0, y),
            phase: egui::TouchPhase::Move,
            modifiers: default(),
        };
        let (trackpad, wheel) = (MouseWheelUnit::Point, MouseWheelUnit::Line);
        assert_eq!(
            in_points(scroll(trackpad, 80.0), 2.0),
            scroll(trackpad, 40.0)
        );
        assert_eq!(in_points(scroll(wheel, 3.0), 2.0), scroll(wheel, 3.0));
    }
}
