//! What comes of a move that the learner has tried.

use crate::rules::Move;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// It is not the answer. Leave it unplayed.
    TryAgain,
    /// The lesson asked for this illegal move. Show the refusal; the lesson has gone on.
    Refused,
    /// Play the move, then the replies.
    Accepted { replies: Vec<Move> },
    /// It is not a puzzle's answer. Play it and then the line that shows why, and take both back.
    Refuted { line: Vec<Move> },
    /// It is good, but not what is asked. Leave it unplayed, and hold it against nobody.
    AlsoGood,
}
