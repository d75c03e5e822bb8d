//! Drives the real `eyvan-engine` program.

mod program;
mod puzzles;
mod read;
mod referee;
mod school;
mod ugi;
mod ugi_errors;
mod ugi_search;
