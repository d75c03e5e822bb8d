//! How a player has fared in one game.

use std::cmp;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Basis, GameResult, LoggedGame, PuzzleRecord, Skill};
use crate::engine::{Level, Rating};
use crate::storage::ron_text::write_compactly;

/// Beyond this many, the older half is thinned out, so that the chart stays quick to draw.
const MOST_RATINGS: usize = 400;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Career {
    pub tally: Tally,
    pub skill: Skill,
    /// The rating after each rated game.
    pub ratings: Vec<(NaiveDate, u16)>,
    /// Each level has from 0 to 3.
    pub(super) stars: [u8; Level::ALL.len()],
    /// The highest level in the present run of losses, and its length.
    pub(super) losing: Option<(u8, u8)>,
    pub puzzles: PuzzleRecord,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    pub fn games(self) -> u32 {
        (self.wins.saturating_add(self.draws)).saturating_add(self.losses)
    }
}

impl Career {
    pub const MOST_STARS: u8 = 3;

    /// One for a win, two for a win without undo or hints, and three for a second such win.
    pub fn stars(&self, level: Level) -> u8 {
        self.stars[index(level)]
    }

    pub fn best_beaten(&self) -> Option<Level> {
        Level::ALL.into_iter().rfind(|&level| self.stars(level) > 0)
    }

    pub fn losses_in_a_row(&self) -> u8 {
        self.losing.map_or(0, |(_, losses)| losses)
    }

    /// The games lost in a row since this level was first lost to, gentler ones included.
    pub fn losses_to(&self, level: Level) -> u8 {
        match self.losing {
            Some((number, losses)) if number == level.number() => losses,
            _ => 0,
        }
    }

    /// Returns the rating before and after, if the result is rated.
    pub(super) fn add(
        &mut self,
        game: &LoggedGame,
        result: GameResult,
        day: NaiveDate,
    ) -> Option<[Rating; 2]> {
        // Losses with a head start earn nothing, but the path offers a larger one after them.
        self.follow_levels(game, result);
        if game.entry.basis == Basis::SetUp {
            return None;
        }
        let count = match result {
            GameResult::Win => &mut self.tally.wins,
            GameResult::Draw => &mut self.tally.draws,
            GameResult::Loss => &mut self.tally.losses,
        };
        *count = count.saturating_add(1);
        let opponent = game
            .entry
            .opponent
            .skill()
            .filter(|_| game.unrated().is_none())?;
        let skill = self.skill.after(opponent, result);
        let [old, new] = [self.skill, skill].map(Skill::rating);
        // Help takes away a game's gain, but never its loss.
        if game.is_helped() && (result == GameResult::Win || new > old) {
            return None;
        }
        self.skill = skill;
        self.ratings.push((day, new.0));
        if self.ratings.len() > MOST_RATINGS {
            let mut places = 0..;
            self.ratings.retain(|_| {
                places
                    .next()
                    .is_some_and(|place| place % 2 == 0 || place > MOST_RATINGS / 2)
            });
        }
        Some([old, new])
    }

    fn follow_levels(&mut self, game: &LoggedGame, result: GameResult) {
        let Some(level) = game.entry.opponent.level() else {
            return;
        };
        self.losing = match (result, self.losing) {
            (GameResult::Win, _) => None,
            (GameResult::Draw, losing) => losing,
            (GameResult::Loss, Some((number, losses))) if number >= level.number() => {
                Some((number, losses.saturating_add(1)))
            }
            (GameResult::Loss, _) => Some((level.number(), 1)),
        };
        if result == GameResult::Win && game.entry.is_fair() {
            let stars = &mut self.stars[index(level)];
            *stars = (*stars).max(1);
            if !game.is_helped() {
                *stars = Self::MOST_STARS.min(*stars + 1);
            }
        }
    }

    /// The order of the two makes no difference, since their texts settle a tie.
    pub(super) fn join(&mut self, other: &Self) {
        let played = |one: &&Self| {
            let rest = (one.tally, one.skill, &one.ratings, one.losing);
            (
                one.tally.games(),
                one.skill != Skill::default(),
                one.losing.is_some(),
                write_compactly(&rest),
            )
        };
        let solved = |one: &&PuzzleRecord| {
            (
                **one != PuzzleRecord::default(),
                one.skill.certainty(),
                write_compactly(one),
            )
        };
        *self = Self {
            stars: std::array::from_fn(|level| self.stars[level].max(other.stars[level])),
            puzzles: cmp::max_by_key(&self.puzzles, &other.puzzles, solved).clone(),
            ..cmp::max_by_key(&*self, other, played).clone()
        };
    }

    pub(super) fn bring_within_ranges(&mut self) {
        self.skill = self.skill.within_ranges();
        self.puzzles.skill = self.puzzles.skill.within_ranges();
        self.stars = self.stars.map(|stars| stars.min(Self::MOST_STARS));
    }
}

fn index(level: Level) -> usize {
    usize::from(level.number()) - 1
}
