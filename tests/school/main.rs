//! A teacher's tools without the window: pairing, standings, class lists, their files and paper.

mod adjusting;
mod backups;
mod brackets;
mod class_lists;
mod classes;
mod erasing;
mod homes;
mod merging;
mod pairing;
mod paper;
mod standings;
#[path = "../files/support.rs"]
#[allow(dead_code, reason = "the tests of files use the rest")]
mod support;
mod tournament_files;
mod work;
