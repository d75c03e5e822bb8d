//! Which lesson a puzzle needs.

use super::{Exercise, data, exercises};
use crate::rules::{Eyvan, EyvanPosition, Figure, Player, Position, Ruleset, Square, WallSize};

impl Exercise {
    /// The lesson that teaches a puzzle's motif.
    pub fn lesson_of_idea(&self) -> Option<&'static Exercise> {
        let id = &data::words().motifs[&self.puzzle()?.motif].lesson;
        exercises().iter().find(|one| one.id == *id)
    }

    /// The last lesson, in their order, that teaches a puzzle's idea or a rule that can come into it.
    pub fn last_lesson_needed(&self) -> Option<&'static Exercise> {
        let graded = self.puzzle()?;
        let mut needed = vec![data::words().motifs[&graded.motif].lesson.as_str()];
        if let (Ruleset::Eyvan(rules), Position::Eyvan(position)) =
            (self.start.game(), &graded.puzzle.position)
        {
            needed.extend(rules_within_reach(rules, position, graded.puzzle.turns));
        }
        let lessons = exercises().iter().skip_while(|one| one.game != self.game);
        let lessons = lessons.take_while(|one| one.puzzle().is_none());
        lessons
            .filter(|one| needed.contains(&one.id.as_str()))
            .last()
    }
}

/// The lessons of whatever either castle could meet within so many steps.
fn rules_within_reach(
    rules: &Eyvan,
    position: &EyvanPosition,
    turns: u8,
) -> impl Iterator<Item = &'static str> {
    let setup = rules.setup(position);
    let apart = |one: Square, other: Square| {
        one.file().abs_diff(other.file()) + one.rank().abs_diff(other.rank())
    };
    let has_walls = |size| {
        setup.walls.iter().any(|wall| wall.size == size)
            || setup.hands.0.iter().any(|hand| hand[size] > 0)
    };
    let reaches = |figure| {
        let squares = match figure {
            Figure::Cannon => &rules.spec().cannons,
            Figure::Horse => &rules.spec().horses,
        };
        Player::BOTH.into_iter().any(|player| {
            let mut unspent = squares
                .iter()
                .filter(|&&square| !position.has_spent(player, square));
            unspent.any(|&square| (1..=turns).contains(&apart(square, position.castle(player))))
        })
    };
    let [one, two] = setup.castles.0;
    let rules = [
        (has_walls(WallSize::Long), "eyvan-long-wall"),
        (has_walls(WallSize::Short), "eyvan-short-wall"),
        (apart(one, two) <= 2 * turns, "eyvan-jump"),
        (reaches(Figure::Cannon), "eyvan-cannon"),
        (reaches(Figure::Horse), "eyvan-horse"),
    ];
    rules
        .into_iter()
        .filter_map(|(comes_in, lesson)| comes_in.then_some(lesson))
}
