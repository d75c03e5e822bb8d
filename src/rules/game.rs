//! What search, history, records and menus need from a game.

use std::{fmt::Debug, hash::Hash};

use super::{Move, NotationError, Player, Refusal, Route, SetupError, Verdict, cpu::accelerated};

/// The rules of a game for two. A position means something only to the rules that made it.
///
/// A position does not know its past, so only a [`History`](super::History) ends a game by
/// repetition.
///
/// ```
/// use eyvan::rules::{Game, Player, Surakarta};
///
/// let rules = Surakarta::default();
/// let start = rules.start();
/// assert_eq!(rules.legal_moves(&start).len(), 16);
///
/// let step = rules.parse_move(&start, "b2-b3")?;
/// let (next, _route) = rules.play(&start, step)?;
/// assert_eq!(rules.mover(&next), Player::Two);
/// assert_eq!(rules.decided(&next), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Game: Clone + Send + Sync {
    /// Everything about a moment of play except how it was reached.
    type Position: Copy + Eq + Hash + Debug + Send + Sync;

    /// The position before the first move.
    fn start(&self) -> Self::Position;

    /// Who is to move. After a bonus is earned, it is the same player again.
    fn mover(&self, position: &Self::Position) -> Player;

    /// Calls `visit` with each legal move, and with none once a player has won.
    fn for_each_move(&self, position: &Self::Position, visit: impl FnMut(Move));

    /// The number of legal moves.
    fn count_moves(&self, position: &Self::Position) -> usize;

    /// The route of a legal move.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks.
    fn check(&self, position: &Self::Position, mv: Move) -> Result<Route, Refusal>;

    /// The position after a move that is known to be legal.
    ///
    /// # Panics
    ///
    /// An illegal move may panic. If it does not, the position is meaningless.
    fn play_unchecked(&self, position: &Self::Position, mv: Move) -> Self::Position;

    /// The verdict that follows from the board alone.
    fn decided(&self, position: &Self::Position) -> Option<Verdict>;

    /// The verdict of the house rules on an undecided position that now stands for the
    /// `occurrences`th time.
    fn stalled(&self, position: &Self::Position, occurrences: u32) -> Option<Verdict>;

    /// The position without its counters: two positions repeat each other when these are equal.
    fn identity(&self, position: &Self::Position) -> Self::Position {
        *position
    }

    /// Reads a move in either letter case. It may still be illegal.
    ///
    /// # Errors
    ///
    /// The text is not a move in this game's notation.
    fn parse_move(&self, position: &Self::Position, text: &str) -> Result<Move, NotationError>;

    /// Reads position text, as [`Game::position_text`] writes it.
    ///
    /// ```
    /// use eyvan::rules::{Eyvan, Game, Player};
    ///
    /// let rules = Eyvan::default();
    /// assert_eq!(rules.position_text(&rules.start()), "e4 e6 9/3 9/3 - - - 1 -");
    ///
    /// let position = rules.parse_position("a8 e6 8/3 9/3 e3h - - 2 -")?;
    /// assert_eq!(position.castle(Player::One), "a8".parse()?);
    /// assert_eq!(rules.mover(&position), Player::Two);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`SetupError::Notation`] if the text cannot be read, and another [`SetupError`] if the
    /// position is impossible.
    fn parse_position(&self, text: &str) -> Result<Self::Position, SetupError>;

    /// The position as one line of text.
    fn position_text(&self, position: &Self::Position) -> String;

    /// Every legal move.
    fn legal_moves(&self, position: &Self::Position) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(position, |mv| moves.push(mv));
        moves
    }

    /// The position after a move and the move's route.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks.
    fn play(
        &self,
        position: &Self::Position,
        mv: Move,
    ) -> Result<(Self::Position, Route), Refusal> {
        let route = self.check(position, mv)?;
        Ok((self.play_unchecked(position, mv), route))
    }

    /// Counts the move sequences of `depth` plies, ignoring the house rules on stalling.
    fn perft(&self, position: &Self::Position, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves(position) as u64,
            2 => {
                let mut moves = Vec::with_capacity(self.count_moves(position));
                self.for_each_move(position, |mv| moves.push(mv));
                accelerated(
                    #[inline(always)]
                    || {
                        let mut leaves = 0;
                        for mv in moves {
                            leaves += self.count_moves(&self.play_unchecked(position, mv)) as u64;
                        }
                        leaves
                    },
                )
            }
            _ => {
                let mut leaves = 0;
                self.for_each_move(position, |mv| {
                    leaves += self.perft(&self.play_unchecked(position, mv), depth - 1)
                });
                leaves
            }
        }
    }
}
