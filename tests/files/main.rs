//! Reading and writing files: text, RON, rules, records, saved games, settings and players.

mod collections;
mod explorer;
mod logs;
mod machine;
mod profiles;
mod record_faults;
mod record_foreign;
mod record_lines;
mod record_numbers;
mod record_reading;
mod record_writing;
mod ron_text;
mod rules_file;
mod settings;
mod setups;
mod store;
mod store_tidiness;
mod support;
mod text;
mod texts;
