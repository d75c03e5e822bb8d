//! What a click on the editor's board does.

use super::{Edit, stones};
use crate::{
    app::{input::Target, play::Rules},
    rules::{Figure, FigureUse, Player, RulesSpec, WallSize},
};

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

impl Default for Tool {
    fn default() -> Self {
        Self::Arrow(Player::One)
    }
}

impl Tool {
    pub fn wall_size(self) -> Option<WallSize> {
        if let Self::Wall(size) = self { Some(size) } else { None }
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

    pub(super) fn edit(self, target: Target, rules: &Rules) -> Option<Edit> {
        let Some((game, position)) = rules.eyvan() else {
            let (Self::Stone(player), Target::Square(point)) = (self, target) else { return None };
            let mut stones = stones(rules);
            stones[player.opponent()].retain(|&other| other != point);
            toggle(&mut stones[player], point);
            return Some(Edit::Stones(stones, rules.mover()));
        };
        let (mut spec, mut setup) = (game.spec().clone(), game.setup(position));
        match (self, target) {
            (Self::Arrow(player), Target::Square(square)) => spec.starts[player] = square,
            (Self::Goal(player), Target::Square(square)) => {
                let mut goals = spec.goals_or_corners();
                toggle(&mut goals[player], square);
                spec.goals = Some(goals);
            }
            (Self::Figure(figure), Target::Square(square)) => {
                let (own, other) = match figure {
                    Figure::Cannon => (&mut spec.cannons, &mut spec.horses),
                    Figure::Horse => (&mut spec.horses, &mut spec.cannons),
                };
                other.retain(|&taken| taken != square);
                toggle(own, square);
            }
            (Self::Castle(player), Target::Square(square)) => setup.castles[player] = square,
            (Self::Spent(player), Target::Square(square)) if position.has_spent(player, square) => {
                // Where a whole kind is spent at once, any square of it that stayed would spend this one again.
                let is_tied = spec.figure_use == FigureUse::OncePerKind;
                setup.spent[player]
                    .retain(|&spent| spent != square && !(is_tied && game.figure(spent) == game.figure(square)));
            }
            (Self::Spent(player), Target::Square(square)) => setup.spent[player].push(square),
            (Self::Wall(_), Target::Groove(wall)) => toggle(&mut setup.walls, wall),
            _ => return None,
        }
        Some(if &spec == game.spec() { Edit::Setup(setup) } else { Edit::Rules(RulesSpec::Eyvan(spec)) })
    }
}

fn toggle<T: PartialEq>(items: &mut Vec<T>, item: T) {
    match items.iter().position(|other| *other == item) {
        Some(index) => _ = items.remove(index),
        None => items.push(item),
    }
}
