//! The editor's tabs and tools.

use crate::rules::{Figure, GameKind, Player, WallSize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Board,
    Rules,
    Position,
}

/// Each puts its thing on the board, and takes it off again with a second click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Arrow(Player),
    Goal(Player),
    Figure(Figure),
    Castle(Player),
    Wall(WallSize),
    Spent(Player),
    Stone(Player),
}

impl Tool {
    /// The one that is in hand when a tab opens.
    pub fn first(kind: GameKind, tab: Tab) -> Self {
        match kind {
            GameKind::Eyvan if tab == Tab::Position => Self::Castle(Player::One),
            GameKind::Eyvan => Self::Arrow(Player::One),
            GameKind::Surakarta => Self::Stone(Player::One),
        }
    }

    /// The player whose thing it places.
    pub fn owner(self) -> Option<Player> {
        match self {
            Self::Arrow(player)
            | Self::Goal(player)
            | Self::Castle(player)
            | Self::Spent(player)
            | Self::Stone(player) => Some(player),
            Self::Figure(_) | Self::Wall(_) => None,
        }
    }

    pub fn wall_size(self) -> Option<WallSize> {
        if let Self::Wall(size) = self {
            Some(size)
        } else {
            None
        }
    }

    /// The key of its name. With `-how` it is the key of its instruction.
    pub fn key(self) -> &'static str {
        match self {
            Self::Arrow(_) => "tool-arrow",
            Self::Goal(_) => "tool-goal",
            Self::Figure(Figure::Cannon) => "tool-cannon",
            Self::Figure(Figure::Horse) => "tool-horse",
            Self::Castle(_) => "tool-castle",
            Self::Wall(WallSize::Long) => "tool-long-wall",
            Self::Wall(WallSize::Short) => "tool-short-wall",
            Self::Spent(_) => "tool-spent",
            Self::Stone(_) => "tool-stone",
        }
    }
}
