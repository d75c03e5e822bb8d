//! A game as a list of positions and a cursor: undo, redo and repetition.

use std::collections::hash_map::{Entry, HashMap};

use super::{Game, Move, NotationError, Player, Refusal, Route, Ruleset, Verdict};

/// A move given as text that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The text is no move.
    #[error(transparent)]
    Unreadable(#[from] NotationError),
    /// The move is against the rules.
    #[error("{0} is illegal: {1}")]
    Illegal(Move, Refusal),
}

/// One line of play. Undone moves stay in it until another move is played in their place.
///
/// ```
/// use eyvan::rules::{Eyvan, History, Reason, Verdict};
///
/// let mut game = History::new(Eyvan::default());
/// for text in "d4 f6 e4 e6 d4 f6 e4 e6".split(' ') {
///     game.play_text(text)?;
/// }
/// assert_eq!(game.verdict(), Some(Verdict::draw(Reason::Repetition)));
///
/// game.undo();
/// assert_eq!(game.verdict(), None);
/// assert_eq!((game.cursor(), game.moves().len()), (7, 8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct History<G: Game = Ruleset> {
    game: G,
    positions: Vec<G::Position>,
    /// For each position, how often it has stood up to there.
    occurrences: Vec<u32>,
    /// By each position's identity, over the whole line, so that nothing has to scan a long game.
    appearances: HashMap<G::Position, Appearances>,
    moves: Vec<Move>,
    cursor: usize,
}

#[derive(Clone, Copy, Debug)]
struct Appearances {
    first_ply: usize,
    count: u32,
}

impl<G: Game> History<G> {
    /// A new game.
    pub fn new(game: G) -> Self {
        let start = game.start();
        Self::from_position(game, start)
    }

    /// A game from a set-up position.
    pub fn from_position(game: G, start: G::Position) -> Self {
        let (positions, occurrences, moves) = Default::default();
        let mut history = Self {
            game,
            positions,
            occurrences,
            appearances: HashMap::new(),
            moves,
            cursor: 0,
        };
        history.push(start);
        history
    }

    /// The rules.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The position at the cursor.
    pub fn position(&self) -> &G::Position {
        &self.positions[self.cursor]
    }

    /// Every position of the line, the start first, including those beyond the cursor.
    pub fn positions(&self) -> &[G::Position] {
        &self.positions
    }

    /// Every move of the line, including those beyond the cursor.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The number of moves that lead to the current position.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The move that led to the current position.
    pub fn last_move(&self) -> Option<Move> {
        self.moves[..self.cursor].last().copied()
    }

    /// Who is to move.
    pub fn mover(&self) -> Player {
        self.game.mover(self.position())
    }

    /// How often the current position has stood, this time included.
    pub fn occurrences(&self) -> u32 {
        self.occurrences[self.cursor]
    }

    /// How the game has ended at the cursor, if it has.
    pub fn verdict(&self) -> Option<Verdict> {
        self.game
            .decided(self.position())
            .or_else(|| self.game.stalled(self.position(), self.occurrences()))
    }

    /// Every legal move; none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.verdict().is_some() {
            Vec::new()
        } else {
            self.game.legal_moves(self.position())
        }
    }

    /// Reads a move for the current position. It may still be illegal.
    ///
    /// # Errors
    ///
    /// The text is not a move in this game's notation.
    pub fn parse_move(&self, text: &str) -> Result<Move, NotationError> {
        self.game.parse_move(self.position(), text)
    }

    /// The route of a legal move, without playing it.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks, or [`Refusal::GameOver`].
    pub fn check(&self, mv: Move) -> Result<Route, Refusal> {
        if self.verdict().is_some() {
            Err(Refusal::GameOver)
        } else {
            self.game.check(self.position(), mv)
        }
    }

    /// Plays a move in place of any undone ones, and returns its route.
    ///
    /// # Errors
    ///
    /// As for [`History::check`]. A refusal changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<Route, Refusal> {
        let route = self.check(mv)?;
        let next = self.game.play_unchecked(self.position(), mv);
        self.drop_undone();
        self.push(next);
        self.moves.push(mv);
        self.cursor += 1;
        Ok(route)
    }

    /// Reads a move and plays it.
    ///
    /// ```
    /// use eyvan::rules::{Eyvan, History, MoveError, Refusal};
    ///
    /// let mut game = History::new(Eyvan::default());
    /// assert_eq!(game.play_text("E3H")?.to_string(), "e3h");
    /// assert!(matches!(game.play_text("e3v"), Err(MoveError::Illegal(_, Refusal::Crosses(_)))));
    /// assert!(matches!(game.play_text("castle"), Err(MoveError::Unreadable(_))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text is not a move, or the move is refused. Neither changes anything.
    pub fn play_text(&mut self, text: &str) -> Result<Move, MoveError> {
        let mv = self.parse_move(text)?;
        self.play(mv)
            .map_err(|refusal| MoveError::Illegal(mv, refusal))?;
        Ok(mv)
    }

    /// Moves the cursor to the position after `ply` moves, or to the end of a shorter line.
    pub fn seek(&mut self, ply: usize) {
        self.cursor = ply.min(self.moves.len());
    }

    /// Steps back over the last move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.last_move()?;
        self.cursor -= 1;
        Some(mv)
    }

    /// Steps forward over an undone move, and returns it.
    pub fn redo(&mut self) -> Option<Move> {
        let mv = *self.moves.get(self.cursor)?;
        self.cursor += 1;
        Some(mv)
    }

    /// Forgets the moves beyond the cursor.
    pub fn drop_undone(&mut self) {
        for position in self.positions.drain(self.cursor + 1..) {
            if let Entry::Occupied(mut entry) =
                self.appearances.entry(self.game.identity(&position))
            {
                entry.get_mut().count -= 1;
                if entry.get().count == 0 {
                    entry.remove();
                }
            }
        }
        self.occurrences.truncate(self.cursor + 1);
        self.moves.truncate(self.cursor);
    }

    /// Whether a position has stood at the cursor or before it.
    pub(crate) fn has_stood(&self, position: &G::Position) -> bool {
        self.appearances
            .get(&self.game.identity(position))
            .is_some_and(|seen| seen.first_ply <= self.cursor)
    }

    fn push(&mut self, position: G::Position) {
        let unseen = Appearances {
            first_ply: self.positions.len(),
            count: 0,
        };
        let seen = self
            .appearances
            .entry(self.game.identity(&position))
            .or_insert(unseen);
        seen.count += 1;
        self.occurrences.push(seen.count);
        self.positions.push(position);
    }
}
