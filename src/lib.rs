//! Eyvan and Surakarta, two Turkish mind games.
//!
//! [`rules`] is the library's public interface. The other modules exist for the two programs and
//! may change in any release. Each imports only from those declared above it.

pub mod rules;

#[doc(hidden)]
pub mod engine;

#[doc(hidden)]
pub mod text;

#[doc(hidden)]
pub mod storage;

#[doc(hidden)]
pub mod rules_file;

#[doc(hidden)]
pub mod record;

#[doc(hidden)]
pub mod saved_games;

#[doc(hidden)]
pub mod theme;

#[doc(hidden)]
pub mod settings;

#[doc(hidden)]
pub mod machine;

#[doc(hidden)]
pub mod learn;

#[doc(hidden)]
pub mod pin;
#[doc(hidden)]
pub mod players;

#[doc(hidden)]
pub mod school;

#[doc(hidden)]
pub mod any_file;

#[doc(hidden)]
pub mod paper;

#[doc(hidden)]
pub mod backup;
#[doc(hidden)]
pub mod cli;

#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
