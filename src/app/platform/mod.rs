//! The window, graphics, sound, speech and crash reports. It knows nothing of what is played.

pub mod console;
pub mod faults;
pub mod graphics;
pub mod memory;
pub mod sound;
pub mod speech;
pub mod window;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((graphics::slow::plugin, sound::plugin, speech::plugin));
}
