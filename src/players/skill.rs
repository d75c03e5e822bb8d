//! A Glicko-2 rating, on the scale of the engine's dial.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::GameResult;
use crate::engine::{self, Level, Rating};
use crate::rules::GameKind;

const RATINGS: (f64, f64) = (100.0, 3000.0);
/// A newcomer may be six years old or a club player, so the first games move the rating far. It
/// never settles altogether, since children improve quickly.
const DEVIATIONS: (f64, f64) = (100.0, 600.0);
const VOLATILITIES: (f64, f64) = (0.01, 0.2);
/// Low, so that a child's first even game is a gentle one.
const FIRST_RATING: f64 = 800.0;
const FIRST_VOLATILITY: f64 = 0.06;
/// One result moves a rating by no more than this, except upwards for a newcomer who keeps winning.
const LARGEST_STEP: f64 = 150.0;
/// Before so many rated results, a rating says more about luck than about the player.
const RESULTS_TO_SETTLE: u8 = 5;
/// About how well matches have measured the dial.
const ENGINE_DEVIATION: f64 = 50.0;
/// A grade is only an estimate.
const PUZZLE_DEVIATION: f64 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Skill {
    rating: f64,
    deviation: f64,
    volatility: f64,
    /// How many more results it needs before it is shown. One from before there were logs needs none.
    #[serde(default, skip_serializing_if = "is_zero")]
    results_wanted: u8,
}

fn is_zero(count: &u8) -> bool {
    *count == 0
}

impl Default for Skill {
    fn default() -> Self {
        Self {
            rating: FIRST_RATING,
            deviation: DEVIATIONS.1,
            volatility: FIRST_VOLATILITY,
            results_wanted: RESULTS_TO_SETTLE,
        }
    }
}

impl Skill {
    /// It grows with the number of results.
    pub(super) fn certainty(self) -> i64 {
        -self.deviation as i64
    }

    pub fn of_engine(rating: Rating) -> Self {
        Self {
            rating: rating.0.into(),
            deviation: ENGINE_DEVIATION,
            ..Self::default()
        }
    }

    pub(super) fn of_puzzle(grade: Rating) -> Self {
        Self {
            deviation: PUZZLE_DEVIATION,
            ..Self::of_engine(grade)
        }
    }

    pub fn rating(self) -> Rating {
        Rating(self.rating.round() as u16)
    }

    /// Returns the rating once it means something.
    pub fn shown(self) -> Option<Rating> {
        (self.results_wanted == 0).then(|| self.rating())
    }

    pub fn results_wanted(self) -> u8 {
        self.results_wanted
    }

    /// Tests if any result has been rated.
    pub fn has_moved(self) -> bool {
        self != Self::default()
    }

    /// A rating that was shown before there were logs goes on being shown, unless nothing has moved it.
    pub(super) fn carried_over(self) -> Self {
        let untouched = Self {
            results_wanted: RESULTS_TO_SETTLE,
            ..self
        };
        if untouched.has_moved() {
            self
        } else {
            untouched
        }
    }

    /// Each game is a rating period of its own.
    pub fn after(self, opponent: Self, result: GameResult) -> Self {
        let outcome = match result {
            GameResult::Win => Outcomes::WIN,
            GameResult::Draw => Outcomes::DRAW,
            GameResult::Loss => Outcomes::LOSS,
        };
        let [own, other] = [self, opponent].map(|skill| Glicko2Rating {
            rating: skill.rating,
            deviation: skill.deviation,
            volatility: skill.volatility,
        });
        let (new, _) = glicko2(&own, &other, &outcome, &Glicko2Config::new());
        // Whoever has only won may be of any strength. A shrinking deviation would stall their climb.
        let has_only_won = result == GameResult::Win && self.deviation >= DEVIATIONS.1;
        let step = new.rating - self.rating;
        // A step that is cut short leaves as much of the doubt, so that the next results finish it.
        let share = (LARGEST_STEP / step.abs()).min(1.0);
        let (rating, deviation) = if has_only_won {
            (new.rating, self.deviation)
        } else {
            (
                self.rating + share * step,
                self.deviation + share * (new.deviation - self.deviation),
            )
        };
        Self {
            rating,
            deviation,
            volatility: new.volatility,
            results_wanted: self.results_wanted.saturating_sub(1),
        }
        .within_ranges()
    }

    /// The engine's strength for an even game, and the level that is nearest to it.
    pub fn even_opponent(self, kind: GameKind) -> (Rating, Level) {
        let of = |level| engine::rating(kind, level).0;
        // At the very top of the dial the engine plays far above its rating.
        let rating = (self.rating().0).clamp(of(Level::ALL[0]), of(Level::MAX) - 1);
        let nearest = Level::ALL
            .into_iter()
            .min_by_key(|&level| of(level).abs_diff(rating));
        (Rating(rating), nearest.expect("there are levels"))
    }

    pub(super) fn within_ranges(self) -> Self {
        // Unlike `clamp`, this turns NaN into a number.
        let within = |value: f64, (least, most): (f64, f64)| value.max(least).min(most);
        Self {
            rating: within(self.rating, RATINGS),
            deviation: within(self.deviation, DEVIATIONS),
            volatility: within(self.volatility, VOLATILITIES),
            ..self
        }
    }
}
