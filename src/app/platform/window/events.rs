//! Hands input to egui in the order in which it happened, one click or key to a frame. A key that
//! is held repeats only if it steps.
//!
//! bevy_egui reports every click of a frame at the pointer's last position, so on a slow renderer
//! two quick clicks would both land on the second square.

use std::collections::VecDeque;

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};
use bevy_egui::{
    EguiGlobalSettings, EguiInput, EguiPreUpdateSet,
    egui::{self, Event, Key, Modifiers, PointerButton, Pos2, pos2},
    helpers::bevy_to_egui_physical_key,
};

use crate::app::{base::Redraw, widgets::Gui};

pub(super) fn plugin(app: &mut App) {
    let systems = &mut app
        .world_mut()
        .resource_mut::<EguiGlobalSettings>()
        .into_inner()
        .input_system_settings;
    systems.run_write_window_pointer_moved_messages_system = false;
    systems.run_write_pointer_button_messages_system = false;
    systems.run_write_window_touch_messages_system = false;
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
    gui: Res<Gui>,
    keys: Res<ButtonInput<KeyCode>>,
) {
    // bevy_egui does not pass on which presses are repeats.
    let mut fresh_keys = Vec::new();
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
                    modifiers: input.modifiers,
                });
            }
            WindowEvent::TouchInput(touch) => {
                queue.push_back(touch_event(touch, gui.ctx.zoom_factor()));
            }
            WindowEvent::KeyboardInput(press) if press.state.is_pressed() && !press.repeat => {
                fresh_keys.push(bevy_to_egui_physical_key(&press.key_code));
            }
            WindowEvent::CursorLeft(_) => queue.push_back(Event::PointerGone),
            _ => {}
        }
    }
    // bevy_egui sees only the modifiers that are still down as the frame begins.
    let command = keys.any_just_released(if cfg!(target_os = "macos") {
        [KeyCode::SuperLeft, KeyCode::SuperRight]
    } else {
        [KeyCode::ControlLeft, KeyCode::ControlRight]
    });
    let shift = keys.any_just_released([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    let mut events = input.events.drain(..).peekable();
    while let Some(mut event) = events.next() {
        if let Event::Key { modifiers, .. } = &mut event {
            *modifiers |= Modifiers {
                command,
                shift,
                ..default()
            };
        }
        if let Event::Key {
            key,
            physical_key,
            pressed: true,
            modifiers,
            ..
        } = event
        {
            if let Some(index) = fresh_keys.iter().position(|&fresh| fresh == physical_key) {
                fresh_keys.remove(index);
            } else if !steps(key, modifiers) || queue.iter().any(acts) {
                // Repeats that piled up behind slow frames would go on after the key was let go.
                if modifiers.command {
                    // What bevy_egui makes of Ctrl+V, C or X comes next.
                    events.next_if(|next| {
                        matches!(
                            next,
                            Event::Text(_) | Event::Paste(_) | Event::Copy | Event::Cut
                        )
                    });
                }
                continue;
            }
        }
        queue.push_back(event);
    }
    drop(events);
    let count = queue
        .iter()
        .position(acts)
        .map_or(queue.len(), |first| first + 1);
    input.events.extend(queue.drain(..count));
    if !queue.is_empty() {
        redraw.request();
    }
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
