//! The game itself: without a window, and in a real one. It is one binary, so that Bevy links once.

mod computer;
mod crash;
mod editor;
mod entities;
mod headless;
mod input;
mod layers;
mod lessons;
mod monkey;
mod permissions;
#[cfg(target_os = "linux")]
mod pictures;
#[cfg(target_os = "linux")]
mod real_window;
#[cfg(target_os = "linux")]
mod reference;
mod saving;
mod screens;
mod script;
#[cfg(target_os = "linux")]
mod window;
