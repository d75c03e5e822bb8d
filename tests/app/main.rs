//! The game itself: without a window, and in a real one. It is one binary, so that Bevy links once.

#[cfg(target_os = "linux")]
mod accessibility_bus;
mod by_ear;
mod camera;
mod child;
mod class_lists;
#[cfg(target_os = "linux")]
mod classroom;
mod clocks;
mod coach;
mod collections;
mod computer;
mod crash;
mod credit;
mod credit_orders;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod disk_faults;
mod double_clicks;
mod editor;
mod entities;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod faulty_disk;
#[cfg(target_os = "linux")]
mod file_dialogs;
#[cfg(target_os = "linux")]
mod graphics;
mod headless;
mod input;
mod journey;
mod lab;
mod learner;
mod lessons;
mod listener;
mod lock;
mod lost_work;
mod moments;
mod monkey;
mod names;
mod permissions;
#[cfg(target_os = "linux")]
mod pictures;
mod players;
mod puzzles;
mod quality;
mod reader_tour;
#[cfg(target_os = "linux")]
mod real_window;
#[cfg(target_os = "linux")]
mod reference;
mod saving;
#[cfg(target_os = "linux")]
mod screen_sizes;
mod screens;
mod script;
mod simple_table;
mod stale;
mod study;
mod teacher;
mod term;
mod themes;
mod touch;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod wine;
#[cfg(target_os = "linux")]
mod young_players;
