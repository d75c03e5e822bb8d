//! Eyvan and Surakarta, two Turkish mind games.
//!
//! [`rules`] is the library's public interface. The other modules exist for the two programs and
//! may change in any release.

pub mod rules;

#[doc(hidden)]
pub mod engine;

#[doc(hidden)]
pub mod tournament;

#[doc(hidden)]
pub mod files;

#[doc(hidden)]
pub mod paper;

#[doc(hidden)]
pub mod cli;

#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
