//! Hands input to egui in the order in which it happened, one click or key to a frame.
//!
//! bevy_egui reports every click of a frame at the pointer's last position, so on a slow renderer two quick clicks
//! would both land on the second square.

use std::collections::VecDeque;

use bevy::{prelude::*, window::WindowEvent};
use bevy_egui::{
    EguiGlobalSettings, EguiInput, EguiPreUpdateSet,
    egui::{Event, Modifiers, PointerButton, Pos2, pos2},
};

use crate::app::{base::Redraw, widgets::Gui};

pub(super) fn plugin(app: &mut App) {
    let systems = &mut app.world_mut().resource_mut::<EguiGlobalSettings>().into_inner().input_system_settings;
    systems.run_write_window_pointer_moved_messages_system = false;
    systems.run_write_pointer_button_messages_system = false;
    app.add_systems(PreUpdate, pace_events.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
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
    for event in happened.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                *pointer = pos2(moved.position.x, moved.position.y) / gui.ctx.zoom_factor();
                queue.push_back(Event::PointerMoved(*pointer));
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                let (button, pressed) = (PointerButton::Primary, click.state.is_pressed());
                queue.push_back(Event::PointerButton { pos: *pointer, button, pressed, modifiers: input.modifiers });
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
    for mut event in input.events.drain(..) {
        if let Event::Key { modifiers, .. } = &mut event {
            *modifiers |= Modifiers { command, shift, ..default() };
        }
        queue.push_back(event);
    }
    let acts = |event: &Event| matches!(event, Event::PointerButton { .. } | Event::Key { pressed: true, .. });
    let count = queue.iter().position(acts).map_or(queue.len(), |first| first + 1);
    input.events.extend(queue.drain(..count));
    if !queue.is_empty() {
        redraw.request();
    }
}
