//! Class lists, classes, pairing, tournaments, and erasing a pupil.

pub mod class_list;
pub mod classes;
pub mod erasure;
pub mod pairing;
pub mod tournaments;
