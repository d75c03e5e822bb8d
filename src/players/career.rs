//! How a player has fared in one game.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::setups::GameSetup;
use super::{GameResult, PuzzleRecord, Score, Skill};
use crate::engine::Level;

/// Beyond this many, the older half is thinned out, so that the file stays small.
const MOST_RATINGS: usize = 400;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Career {
    /// As the new-game screen was last left. The guest's is kept in `setups.ron`.
    pub setup: Option<GameSetup>,
    pub tally: Tally,
    pub skill: Skill,
    /// The rating after each rated game.
    pub ratings: Vec<(NaiveDate, u16)>,
    /// From 0 to 3, for each level.
    stars: [u8; Level::ALL.len()],
    /// The highest level in the present run of losses, and its length.
    losing: Option<(u8, u8)>,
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

    /// The games lost in a row since this level was first lost to, gentler ones included.
    pub fn losses_to(&self, level: Level) -> u8 {
        match self.losing {
            Some((number, losses)) if number == level.number() => losses,
            _ => 0,
        }
    }

    pub(super) fn add(&mut self, result: &GameResult) {
        let count = match result.score {
            Score::Win => &mut self.tally.wins,
            Score::Draw => &mut self.tally.draws,
            Score::Loss => &mut self.tally.losses,
        };
        *count = count.saturating_add(1);
        self.follow_levels(result);
        if let Some(opponent) = result.rated_against {
            self.skill = self.skill.after(opponent, result.score);
            self.ratings.push((result.day, self.skill.rating().0));
        }
        if self.ratings.len() > MOST_RATINGS {
            let mut places = 0..;
            self.ratings.retain(|_| {
                places
                    .next()
                    .is_some_and(|place| place % 2 == 0 || place > MOST_RATINGS / 2)
            });
        }
    }

    pub(super) fn follow_levels(&mut self, result: &GameResult) {
        let Some(level) = result.level else { return };
        self.losing = match (result.score, self.losing) {
            (Score::Win, _) => None,
            (Score::Draw, losing) => losing,
            (Score::Loss, Some((number, losses))) if number >= level.number() => {
                Some((number, losses.saturating_add(1)))
            }
            (Score::Loss, _) => Some((level.number(), 1)),
        };
        if result.beaten().is_some() {
            let stars = &mut self.stars[index(level)];
            *stars = (*stars).max(1);
            if !result.is_helped {
                *stars = Self::MOST_STARS.min(*stars + 1);
            }
        }
    }

    pub(super) fn bring_within_ranges(&mut self) {
        self.skill = self.skill.within_ranges();
        self.puzzles.skill = self.puzzles.skill.within_ranges();
        self.stars = self.stars.map(|stars| stars.min(Self::MOST_STARS));
        if let Some(setup) = &mut self.setup {
            setup.bring_within_ranges();
        }
    }
}

fn index(level: Level) -> usize {
    usize::from(level.number()) - 1
}
