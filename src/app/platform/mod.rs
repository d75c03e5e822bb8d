//! The window, graphics, sound, speech and crash reports. It knows nothing of what is played.

pub mod console;
mod exit_log;
pub mod faults;
pub mod graphics;
pub mod memory;
mod options;
mod requests;
pub mod sound;
pub mod speech;
pub mod window;

use bevy::prelude::*;

pub use exit_log::{ExitCause, ExitLog};
pub use options::PlatformOptions;
pub use requests::{DesktopRequest, Inbox, Incoming};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        exit_log::plugin,
        graphics::slow::plugin,
        requests::plugin,
        sound::plugin,
        speech::plugin,
    ));
    app.init_resource::<graphics::Shows3d>();
}
