//! The board in words, for whoever follows the game by ear.

mod commentary;
mod marks;
mod outline;
mod questions;

use bevy::{ecs::system::SystemParam, prelude::*};
use fluent_bundle::FluentValue;

use super::{BoardProjection, GameBoard, Target, game_board};
use crate::{
    app::{table::CurrentGame, widgets::Gui},
    rules::{Direction, Figure, Game, Leg, Move, Player, Position, Square, Travel, Wall, WallSize},
};

pub use marks::MarksInWords;
pub use questions::{LastAnswer, Question};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        commentary::plugin,
        marks::plugin,
        outline::plugin,
        questions::plugin,
    ));
}

#[derive(SystemParam)]
pub struct Words<'w> {
    pub gui: Res<'w, Gui>,
    pub game: CurrentGame<'w>,
    projection: Res<'w, BoardProjection>,
}

impl Words<'_> {
    fn board(&self) -> Box<dyn GameBoard + '_> {
        game_board(&self.game.rules)
    }

    /// The text of `key` about a player, who is its `$name`, or `KEY-you` for the listener.
    pub(super) fn of<const N: usize>(
        &self,
        player: Player,
        key: &str,
        arguments: [(&'static str, FluentValue<'static>); N],
    ) -> String {
        let (texts, record) = (self.gui.texts, self.game.rules.record());
        let (key, name) = match self.game.learner() {
            Some(learner) if learner == player => (format!("{key}-you"), String::new()),
            Some(_) => (key.into(), texts.get("said-rival")),
            None => (
                texts.key_for(key, record, player),
                texts.player(record, player),
            ),
        };
        texts.with(&key, arguments.into_iter().chain([("name", name.into())]))
    }

    /// The listener comes first.
    pub(super) fn players(&self) -> [Player; 2] {
        let first = self.game.person().unwrap_or(self.game.rules.mover());
        [first, first.opponent()]
    }

    /// "a, b and c".
    pub(super) fn list(&self, items: impl IntoIterator<Item = impl ToString>) -> String {
        let mut items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
        match items.pop() {
            None => self.gui.texts.get("said-none"),
            Some(only) if items.is_empty() => only,
            Some(last) => self.gui.texts.with(
                "said-and",
                [("first", items.join(", ").into()), ("last", last.into())],
            ),
        }
    }

    /// Where a step along the board leads on the screen, so that "above" is where the Up key goes.
    pub(super) fn side(&self, step: IVec2) -> &'static str {
        let up = self.projection.board_axis_upwards();
        match (step.dot(up), step.dot(up.perp())) {
            (1, _) => "above",
            (-1, _) => "below",
            (_, 1) => "left",
            _ => "right",
        }
    }

    /// "above e3 and f3".
    pub(super) fn groove(&self, wall: Wall) -> String {
        let (beyond, squares) = edges(wall);
        self.gui.texts.with(
            "said-groove",
            [
                ("side", self.side(beyond).into()),
                ("squares", self.list(squares).into()),
            ],
        )
    }

    fn wall(&self, wall: Wall) -> String {
        self.gui.texts.with(
            "said-wall",
            [
                ("size", wall.size.to_string().into()),
                ("groove", self.groove(wall).into()),
            ],
        )
    }

    /// A move, with no more than its notation tells.
    pub fn plain_move(&self, mv: Move) -> String {
        let texts = self.gui.texts;
        let between = |key, from: Square, to: Square| {
            let [from, to] = [from, to].map(|point| point.to_string().into());
            texts.with(key, [("from", from), ("to", to)])
        };
        match mv {
            Move::Castle(to) => between("said-castle-step", to, to),
            Move::Wall(wall) => self.wall(wall),
            Move::TakeWall(wall) => {
                texts.with("said-take-wall", [("wall", self.wall(wall).into())])
            }
            Move::TakeFromHand(size) => {
                texts.with("said-take-from-rack", [("size", size.to_string().into())])
            }
            Move::Pass => texts.get("notation-pass"),
            Move::Step(from, to) => between("said-stone-step", from, to),
            Move::Capture(from, to) => between("said-capture", from, to),
        }
    }

    /// With its jump, its cannon or its loops.
    pub(super) fn full_move(&self, before: &Position, mv: Move) -> String {
        let texts = self.gui.texts;
        let route = self.game.rules.game().check(before, mv).unwrap_or_default();
        let bonus = match before {
            Position::Eyvan(position) => position.bonus(),
            Position::Surakarta(_) => None,
        };
        let legs = |travel| route.iter().filter(move |leg| leg.travel == travel);
        match (mv, legs(Travel::Loop).next()) {
            (Move::Castle(to), _) if bonus == Some(Figure::Cannon) => {
                texts.with("said-ride", [("to", to.to_string().into())])
            }
            (Move::Castle(to), _) if legs(Travel::Jump).next().is_some() => {
                texts.with("said-jump", [("to", to.to_string().into())])
            }
            (Move::Pass, _) if bonus.is_some() => texts.get("said-no-bonus"),
            (Move::Capture(from, to), Some(first)) => texts.with(
                "said-tour",
                [
                    ("from", from.to_string().into()),
                    ("to", to.to_string().into()),
                    ("count", legs(Travel::Loop).count().into()),
                    ("size", loop_size(first).into()),
                    (
                        "corners",
                        self.list(legs(Travel::Loop).map(|leg| self.corner(leg)))
                            .into(),
                    ),
                ],
            ),
            _ => self.plain_move(mv),
        }
    }

    /// The corner that a loop goes round.
    fn corner(&self, leg: &Leg) -> Square {
        let last = self.game.rules.game().columns() - 1;
        let nearest_edge = |line: u8| if 2 * line < last { 0 } else { last };
        Square::at(nearest_edge(leg.from.file()), nearest_edge(leg.from.rank()))
    }

    /// The move at that ply of the game, with its player.
    pub fn played(&self, ply: usize) -> String {
        let history = self.game.rules.history();
        let before = &history.positions()[ply];
        let mv = self.full_move(before, history.moves()[ply]);
        self.of(
            history.game().mover(before),
            "said-played",
            [("move", mv.into())],
        )
    }

    pub(super) fn target(&self, target: Target) -> String {
        let (texts, board) = (self.gui.texts, self.board());
        match target {
            Target::Square(square) => {
                let parts = [square.to_string()].into_iter();
                Vec::from_iter(parts.chain(board.describe(square, self))).join(", ")
            }
            Target::Groove(wall) => {
                let key = match self.game.rules.history().check(Move::Wall(wall)) {
                    _ if board.laid_walls().contains(&wall) => "said-built",
                    Err(_) if self.game.awaits_person() => "said-not-allowed",
                    _ => return self.wall(wall),
                };
                format!("{}, {}", self.wall(wall), texts.get(key))
            }
            Target::LaidWall(wall) => self.plain_move(Move::TakeWall(wall)),
            Target::Rack(owner, size) => {
                let count = board.walls_in_hand(owner, size);
                let rack = self.of(
                    owner,
                    "said-rack",
                    [("size", size.to_string().into()), ("count", count.into())],
                );
                let rules = &self.game.rules;
                match owner != rules.mover()
                    && rules.history().check(Move::TakeFromHand(size)).is_ok()
                {
                    true => format!("{rack}, {}", texts.get("said-may-take")),
                    false => rack,
                }
            }
        }
    }
}

/// The step that a wall shuts, and the squares from which it does.
pub(super) fn edges(wall: Wall) -> (IVec2, Vec<Square>) {
    let (beyond, second) = match wall.direction {
        Direction::Horizontal => (IVec2::Y, wall.square.offset(1, 0)),
        Direction::Vertical => (IVec2::X, wall.square.offset(0, 1)),
    };
    let second = second.filter(|_| wall.size == WallSize::Long);
    (beyond, [wall.square].into_iter().chain(second).collect())
}

/// The two mouths of a small loop are one file apart.
fn loop_size(leg: &Leg) -> &'static str {
    match leg.from.file().abs_diff(leg.to.file()) {
        1 => "small",
        _ => "large",
    }
}
