//! An Eyvan rules file: the layout and the switches.

use serde::{Deserialize, Serialize};

use crate::rules::{ByPlayer, Player, RulesError, RulesFault, Square};

/// Which ways a wall may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WallDirections {
    /// Horizontally or vertically.
    Both,
    /// Horizontally only.
    Across,
}

/// When a castle may jump over the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Jump {
    /// When its square is shut on both sides across the line of the jump.
    InCorridor,
    /// When it is shut on both sides and behind.
    Cornered,
    /// Always; and to either side of the other castle if the square behind that is shut off.
    Classic,
}

/// What using a figure spends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FigureUse {
    /// That square, for that player.
    OncePerSquare,
    /// Every square of its kind, for that player.
    OncePerKind,
}

/// The shape of a cannon ride.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CannonRide {
    /// Both moves set off in one direction.
    Straight,
    /// It may turn a corner.
    AnyTwo,
}

/// Where a wall that the horse takes goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HorseWall {
    /// Into the taker's hand.
    Keep,
    /// Out of the game.
    Discard,
}

/// The fields of an Eyvan rules file. Start from `default()`, which is the boxed game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct EyvanSpec {
    /// Shown in menus.
    pub name: String,
    /// 3 to 11.
    pub columns: i64,
    /// 3 to 11.
    pub rows: i64,
    /// Where the castles start.
    pub starts: ByPlayer<Square>,
    /// Each player's goals; `None` means the two far corners.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goals: Option<ByPlayer<Vec<Square>>>,
    /// The squares with a cannon.
    pub cannons: Vec<Square>,
    /// The squares with a horse.
    pub horses: Vec<Square>,
    /// For each player, 0 to 20.
    pub long_walls: i64,
    /// For each player, 0 to 20.
    pub short_walls: i64,
    /// Which ways a wall may lie.
    pub wall_directions: WallDirections,
    /// When a castle may jump.
    pub jump: Jump,
    /// What using a figure spends.
    pub figure_use: FigureUse,
    /// The shape of a cannon ride.
    pub cannon_ride: CannonRide,
    /// Where a taken wall goes.
    pub horse_wall: HorseWall,
}

impl Default for EyvanSpec {
    fn default() -> Self {
        Self {
            name: "Eyvan".into(),
            columns: 9,
            rows: 9,
            starts: ByPlayer([Square::at(4, 3), Square::at(4, 5)]),
            goals: None,
            cannons: vec![Square::at(6, 1), Square::at(2, 7)],
            horses: vec![Square::at(2, 1), Square::at(6, 7)],
            long_walls: 9,
            short_walls: 3,
            wall_directions: WallDirections::Both,
            jump: Jump::InCorridor,
            figure_use: FigureUse::OncePerSquare,
            cannon_ride: CannonRide::Straight,
            horse_wall: HorseWall::Keep,
        }
    }
}

impl EyvanSpec {
    pub(crate) const SIDES: (i64, i64) = (3, 11);
    pub(crate) const MOST_WALLS: i64 = 20;

    /// The goals, with the default filled in. The board's size must be in range.
    pub(crate) fn goals_or_corners(&self) -> ByPlayer<Vec<Square>> {
        let corners = |rank| {
            vec![
                Square::at(0, rank),
                Square::at(self.columns as u8 - 1, rank),
            ]
        };
        self.goals
            .clone()
            .unwrap_or_else(|| ByPlayer([corners(self.rows as u8 - 1), corners(0)]))
    }

    pub(super) fn validate(&self) -> Result<(), RulesError> {
        let (least, most) = Self::SIDES;
        RulesError::check_range("columns", self.columns, least, most)?;
        RulesError::check_range("rows", self.rows, least, most)?;
        RulesError::check_range("long_walls", self.long_walls, 0, Self::MOST_WALLS)?;
        RulesError::check_range("short_walls", self.short_walls, 0, Self::MOST_WALLS)?;

        let refuse = |field, fault| Err(RulesError { field, fault });
        let goals = self.goals_or_corners();
        let placed: [(_, &[Square]); 5] = [
            ("starts", &self.starts.0),
            ("goals", &goals[Player::One]),
            ("goals", &goals[Player::Two]),
            ("cannons", &self.cannons),
            ("horses", &self.horses),
        ];
        for (field, squares) in placed {
            let outside = |square: &&Square| {
                square.file() >= self.columns as u8 || square.rank() >= self.rows as u8
            };
            if let Some(&square) = squares.iter().find(outside) {
                return refuse(field, RulesFault::OffBoard(square));
            }
        }
        if self.starts[Player::One] == self.starts[Player::Two] {
            return refuse("starts", RulesFault::SharedStart(self.starts[Player::One]));
        }
        for player in Player::BOTH {
            if goals[player].is_empty() {
                return refuse("goals", RulesFault::NoGoal(player));
            }
            if goals[player].contains(&self.starts[player]) {
                return refuse("starts", RulesFault::StartOnGoal(self.starts[player]));
            }
        }
        let mut figures = 0;
        for (field, squares) in [("cannons", &self.cannons), ("horses", &self.horses)] {
            for &square in squares {
                if square.is_in(figures) {
                    return refuse(field, RulesFault::SharedFigure(square));
                }
                figures |= square.bit();
            }
        }
        Ok(())
    }
}
