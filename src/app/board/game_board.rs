//! All that the board, the input and the panels ask about a position, whichever game it is of.

use super::{Layout, Piece, Words, mark_painter::MarkPainter, pieces::Placement};
use crate::{
    players::Helpers,
    rules::{Move, Player, Square, Wall, WallSize},
    text::Texts,
};

/// The provided methods answer for a game that has no such thing.
pub trait GameBoard {
    /// Every piece of the game, on the board or beside it.
    fn placements(&self, layout: &Layout) -> Vec<Placement>;

    /// What a player moves from square to square.
    fn piece(&self, player: Player) -> Piece;

    /// Where a player's pieces stand.
    fn squares_of(&self, player: Player) -> Vec<Square>;

    /// The move, legal or not, that is meant by taking a piece from one square to another.
    fn move_between(&self, from: Square, to: Square) -> Move;

    /// What a player has left, for their card.
    fn holding(&self, player: Player, texts: &Texts) -> String;

    /// What is on a square and round it, as the parts of its name.
    fn describe(&self, square: Square, words: &Words) -> Vec<String>;

    fn describe_pieces(&self, player: Player, words: &Words) -> String;

    /// What is printed on the board.
    fn describe_board(&self, words: &Words) -> Vec<String>;

    /// A player's shortest way, or their captures.
    fn describe_prospects(&self, player: Player, words: &Words) -> String;

    fn describe_walls(&self, _words: &Words) -> Vec<String> {
        Vec::new()
    }

    /// The beginners' helpers that are switched on.
    fn mark_helpers(&self, painter: &mut MarkPainter, helpers: Helpers);

    /// What a student would work out first.
    fn mark_facts(&self, painter: &mut MarkPainter);

    /// What each wall of this size would do to the race.
    fn mark_wall_places(&self, _painter: &mut MarkPainter, _size: WallSize) {}

    /// Whatever of the position the pieces do not show.
    fn mark_position(&self, _painter: &mut MarkPainter) {}

    fn castle(&self, _player: Player) -> Option<Square> {
        None
    }

    /// What the mover must be able to see while choosing a bonus.
    fn landmarks(&self, _layout: &Layout) -> Vec<Square> {
        Vec::new()
    }

    fn laid_walls(&self) -> Vec<Wall> {
        Vec::new()
    }

    fn walls_in_hand(&self, _player: Player, _size: WallSize) -> u8 {
        0
    }

    /// How many moves without a capture would end the game.
    fn quiet_moves_left(&self) -> Option<i64> {
        None
    }

    /// The piece that moves, or the square beside the wall.
    fn place_of(&self, mv: Move, mover: Player) -> Option<Square> {
        match mv {
            Move::Wall(wall) | Move::TakeWall(wall) => Some(wall.square),
            Move::Step(stone, _) | Move::Capture(stone, _) => Some(stone),
            Move::Castle(_) => self.castle(mover),
            Move::TakeFromHand(_) | Move::Pass => None,
        }
    }

    fn owner(&self, square: Square) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|&player| self.squares_of(player).contains(&square))
    }
}
