//! Reading and writing files: text, RON, rules, records, saved games, settings and progress.

mod ron_text;
mod settings;
mod support;
mod text;
