//! The long matches behind the levels and the even games. It fails if a score is out of its range.

#[path = "../../tests/engine/matches.rs"]
mod matches;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/engine/support.rs"]
mod support;

use std::path::Path;

use eyvan::rules::GameKind;

pub fn measure(_: &Path) {
    matches::check_the_walker(400);
    for (id, kind) in [
        ("eyvan", GameKind::Eyvan),
        ("surakarta", GameKind::Surakarta),
    ] {
        matches::check_tastes(kind, 8, 200);
        matches::check_ratings_between_levels(id, 100);
        matches::check_even_games(kind, &[450, 800, 1200, 1600], 20);
    }
}
