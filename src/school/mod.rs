//! Class lists, classes, pairing and tournaments.

pub mod class_list;
pub mod classes;
pub mod pairing;
pub mod tournaments;
