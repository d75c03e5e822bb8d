//! Set-up positions, and their text: `e4 e6 9/3 9/3 WALLS SPENT SPENT 1 BONUS`.

use std::fmt::Display;

use super::{Eyvan, EyvanPosition, EyvanSpec, Hand};
use crate::rules::{
    ByPlayer, Game, NotationError, Player, SetupError, Square, Wall, WallSize, fold,
    square::{set_of, squares},
};

/// A position as loose parts, to be changed and then checked by [`Eyvan::set_up`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EyvanSetup {
    /// Where the castles stand.
    pub castles: ByPlayer<Square>,
    /// The walls in hand.
    pub hands: ByPlayer<Hand>,
    /// The walls on the board.
    pub walls: Vec<Wall>,
    /// The figures that each player has spent.
    pub spent: ByPlayer<Vec<Square>>,
    /// Who is to move.
    pub mover: Player,
    /// Whether the mover has just landed on a figure, and is yet to take or decline its bonus.
    pub bonus: bool,
}

impl Eyvan {
    /// Takes a position apart.
    pub fn setup(&self, position: &EyvanPosition) -> EyvanSetup {
        EyvanSetup {
            castles: position.castles,
            hands: position.hands,
            walls: self.walls(position),
            spent: ByPlayer::from_fn(|player| squares(position.spent[player]).collect()),
            mover: position.mover,
            bonus: position.bonus.is_some(),
        }
    }

    /// Puts a position together.
    ///
    /// ```
    /// use eyvan::rules::{Eyvan, Game, Player, SetupError};
    ///
    /// let rules = Eyvan::default();
    /// let mut setup = rules.setup(&rules.start());
    /// setup.hands[Player::Two].long = 5;
    /// assert_eq!(rules.position_text(&rules.set_up(&setup)?), "e4 e6 9/3 5/3 - - - 1 -");
    ///
    /// setup.castles[Player::Two] = setup.castles[Player::One];
    /// assert!(matches!(rules.set_up(&setup), Err(SetupError::SharedSquare(_))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A castle is off the board, on the other or shut in; both are home; a wall does not fit or
    /// there are too many; a spent square has no figure; or the mover has no bonus to take.
    pub fn set_up(&self, setup: &EyvanSetup) -> Result<EyvanPosition, SetupError> {
        let EyvanSetup {
            castles,
            hands,
            mover,
            ..
        } = *setup;
        let mut position = EyvanPosition {
            castles,
            hands,
            mover,
            ..self.start()
        };
        if let Some(&square) = castles
            .0
            .iter()
            .find(|square| !square.is_in(self.grid.squares))
        {
            return Err(SetupError::OffBoard(square));
        }
        if castles[Player::One] == castles[Player::Two] {
            return Err(SetupError::SharedSquare(castles[Player::One]));
        }
        if Player::BOTH
            .iter()
            .all(|&player| self.is_goal(player, castles[player]))
        {
            return Err(SetupError::BothWon);
        }
        for &wall in &setup.walls {
            if !self.free_places(&position).contains(wall) {
                return Err(SetupError::WallDoesNotFit(wall));
            }
            position.put_wall(wall);
        }
        for size in WallSize::BOTH {
            let held: usize = hands.0.iter().map(|hand| usize::from(hand[size])).sum();
            if held + setup.walls.iter().filter(|wall| wall.size == size).count()
                > 2 * EyvanSpec::MOST_WALLS as usize
            {
                return Err(SetupError::TooManyWalls);
            }
        }
        for player in Player::BOTH {
            if position
                .open
                .distance(castles[player], self.goals[player])
                .is_none()
            {
                return Err(SetupError::ShutIn(castles[player]));
            }
            for square in squares(set_of(&setup.spent[player])) {
                let figure = self.figure(square).ok_or(SetupError::NoFigure(square))?;
                position.spent[player] |= self.spent_by_using(figure, square);
            }
        }
        if setup.bonus {
            position.bonus = Some(self.bonus_earned(&position).ok_or(SetupError::NoBonus)?);
        }
        Ok(position)
    }
}

impl EyvanSetup {
    pub(super) fn from_text(text: &str) -> Result<Self, NotationError> {
        let folded = fold(text);
        let fields: Vec<&str> = folded.split_whitespace().collect();
        let [
            castle1,
            castle2,
            hand1,
            hand2,
            walls,
            spent1,
            spent2,
            mover,
            bonus,
        ] = fields[..]
        else {
            return Err(NotationError::new(
                text,
                "a position such as \"e4 e6 9/3 9/3 - - - 1 -\"",
            ));
        };
        let wall = |text| {
            Wall::from_folded(text).ok_or_else(|| NotationError::new(text, "a wall such as e3h"))
        };
        Ok(Self {
            castles: ByPlayer([castle1.parse()?, castle2.parse()?]),
            hands: ByPlayer([read_hand(hand1)?, read_hand(hand2)?]),
            walls: read_list(walls, wall)?,
            spent: ByPlayer([
                read_list(spent1, str::parse)?,
                read_list(spent2, str::parse)?,
            ]),
            mover: Player::from_number(mover)
                .ok_or_else(|| NotationError::new(mover, "a player, 1 or 2"))?,
            bonus: match bonus {
                "bonus" => true,
                "-" => false,
                _ => return Err(NotationError::new(bonus, "\"bonus\" or \"-\"")),
            },
        })
    }

    pub(super) fn to_text(&self) -> String {
        let [castle1, castle2] = self.castles.0;
        let [hand1, hand2] = self
            .hands
            .0
            .map(|hand| format!("{}/{}", hand.long, hand.short));
        let [spent1, spent2] = self.spent.0.each_ref().map(|spent| write_list(spent));
        let (walls, mover) = (write_list(&self.walls), self.mover.number());
        let bonus = if self.bonus { "bonus" } else { "-" };
        format!("{castle1} {castle2} {hand1} {hand2} {walls} {spent1} {spent2} {mover} {bonus}")
    }
}

fn read_hand(text: &str) -> Result<Hand, NotationError> {
    text.split_once('/')
        .and_then(|(long, short)| {
            Some(Hand {
                long: long.parse().ok()?,
                short: short.parse().ok()?,
            })
        })
        .ok_or_else(|| NotationError::new(text, "a hand such as 9/3"))
}

fn read_list<'a, T>(
    text: &'a str,
    read: impl Fn(&'a str) -> Result<T, NotationError>,
) -> Result<Vec<T>, NotationError> {
    if text == "-" {
        Ok(Vec::new())
    } else {
        text.split(',').map(read).collect()
    }
}

fn write_list(items: &[impl Display]) -> String {
    if items.is_empty() {
        "-".into()
    } else {
        items
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join(",")
    }
}
