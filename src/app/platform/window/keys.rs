//! Turns key presses into egui's events, each with the modifiers that were down at its own moment.
//!
//! bevy_egui gives all of a frame's keys the modifiers that are down at its end, so a Ctrl+C that
//! comes within one frame would type a letter.

use bevy::input::keyboard::{Key as LogicalKey, KeyCode, KeyboardInput};
use bevy_egui::{
    egui::{Event, Key, Modifiers},
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
};

const IS_MAC: bool = cfg!(target_os = "macos");

/// The keys that are down, each with what it meant when it was pressed.
#[derive(Default)]
pub struct Keyboard(Vec<(KeyCode, LogicalKey)>);

impl Keyboard {
    pub fn modifiers(&self) -> Modifiers {
        let (ctrl, mac_cmd) = (
            self.is_down(&LogicalKey::Control),
            IS_MAC && self.has_super(),
        );
        Modifiers {
            alt: self.is_down(&LogicalKey::Alt),
            shift: self.is_down(&LogicalKey::Shift),
            ctrl,
            mac_cmd,
            command: if IS_MAC { mac_cmd } else { ctrl },
        }
    }

    fn is_down(&self, key: &LogicalKey) -> bool {
        self.0.iter().any(|(_, held)| held == key)
    }

    fn has_super(&self) -> bool {
        self.is_down(&LogicalKey::Super) || self.is_down(&LogicalKey::Meta)
    }

    /// The key itself comes last. A paste comes without its text.
    pub fn events(&mut self, input: &KeyboardInput) -> Vec<Event> {
        let pressed = input.state.is_pressed();
        self.0.retain(|(code, _)| *code != input.key_code);
        self.0
            .extend(pressed.then(|| (input.key_code, input.logical_key.clone())));
        let modifiers = self.modifiers();
        // The physical key serves the layouts that have no Latin letters.
        let physical_key = bevy_to_egui_physical_key(&input.key_code);
        let key = bevy_to_egui_key(&input.logical_key).or(physical_key);
        // Windows sends AltGr as Ctrl with Alt.
        let is_alt_graph = !IS_MAC && modifiers.ctrl && modifiers.alt;
        let is_typing = is_alt_graph || !(modifiers.ctrl || self.has_super());
        let edit = match (&input.logical_key, key) {
            _ if !pressed => None,
            (LogicalKey::Character(text), _) if is_typing && !text.contains(char::is_control) => {
                Some(Event::Text(text.to_string()))
            }
            (LogicalKey::Space, _) if is_typing => Some(Event::Text(" ".into())),
            (_, Some(Key::C)) if modifiers.command => Some(Event::Copy),
            (_, Some(Key::X)) if modifiers.command => Some(Event::Cut),
            (_, Some(Key::V)) if modifiers.command => Some(Event::Paste(String::new())),
            _ => None,
        };
        let key = key.map(|key| Event::Key {
            key,
            physical_key,
            pressed,
            repeat: false,
            modifiers,
        });
        edit.into_iter().chain(key).collect()
    }
}
