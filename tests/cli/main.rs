//! Drives the real `eyvan-engine` program.

mod players;
mod program;
#[cfg(feature = "tools")]
mod puzzles;
mod read;
mod referee;
mod school;
mod ugi;
mod ugi_errors;
mod ugi_search;
