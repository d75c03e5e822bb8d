//! What the referee announces. It answers one request in a frame, so a frame's announcements all
//! come from one request. Read them in the order in which they stand here.

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Request, ShownMove, TableMode};
use crate::{
    record::TournamentBoard,
    rules::{GameKind, Move, Refusal, Verdict},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GameLeft>().add_message::<GameStarted>();
    app.add_message::<MovePlayed>()
        .add_message::<MoveRefused>()
        .add_message::<MovesRetraced>();
    app.add_message::<PositionChanged>()
        .add_message::<GameEnded>();
    app.add_message::<PuzzleMissed>()
        .add_message::<ExerciseDone>()
        .add_message::<MoveAlsoGood>()
        .add_message::<DrawDeclined>()
        .add_message::<CoachCalled>();
    app.add_message::<RequestDenied>()
        .add_message::<LeavingHeldBack>();
    app.add_message::<StudyChanged>()
        .add_message::<LineTooDeep>();
}

/// The table was cleared.
#[derive(Message)]
pub struct GameLeft {
    pub mode: TableMode,
    pub kind: GameKind,
    pub board: Option<TournamentBoard>,
    /// Another game has taken its place, so the screen stays.
    pub is_replaced: bool,
}

/// A game, an exercise or the editor's board was put on the table.
#[derive(Message)]
pub struct GameStarted(pub Origin);

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    New,
    /// A new study that the user is about to name.
    ToBeNamed,
    /// It was opened from this file, or else from text.
    Opened(Option<PathBuf>),
    /// A study that is come back to, with its file.
    Reopened(Option<PathBuf>),
    Rematch {
        seats_swapped: bool,
    },
}

#[derive(Message)]
pub struct MovePlayed(pub Move);

#[derive(Message)]
pub struct MoveRefused {
    pub mv: Move,
    /// `None` for a legal move that is not the exercise's answer.
    pub refusal: Option<Refusal>,
}

/// Moves were undone or redone.
#[derive(Message)]
pub struct MovesRetraced {
    pub was_finished: bool,
}

/// The board is to show another position, whatever the cause.
#[derive(Message, Clone, Debug)]
pub enum PositionChanged {
    /// The position has nothing to do with the last one.
    Replaced,
    /// One move has been played since the last position.
    Moved(ShownMove),
    /// The position is another of the same game, or the same one with a new result.
    Shifted,
}

#[derive(Message)]
pub struct GameEnded(pub Verdict);

/// A puzzle was given a wrong answer.
#[derive(Message)]
pub struct PuzzleMissed;

/// An exercise has had its last move, which may not have been shown yet.
#[derive(Message)]
pub struct ExerciseDone;

/// An exercise was given a good move that it does not ask for. It is left unplayed.
#[derive(Message)]
pub struct MoveAlsoGood;

#[derive(Message)]
pub struct DrawDeclined;

/// There is something new to save.
#[derive(Message)]
pub struct StudyChanged {
    /// It was a game until now, and that stays as it was.
    pub has_become_study: bool,
}

/// A record could not hold one more side line there.
#[derive(Message)]
pub struct LineTooDeep;

/// The referee has allowed the coach's help.
#[derive(Message, Clone, Copy)]
pub enum CoachCalled {
    Hint,
    Review,
}

/// The game does not allow the request now.
#[derive(Message)]
pub struct RequestDenied(pub Request);

/// The request would lose unsaved work.
#[derive(Message)]
pub struct LeavingHeldBack(pub Request);

#[derive(SystemParam)]
pub struct Announcer<'w> {
    pub game_left: MessageWriter<'w, GameLeft>,
    pub game_started: MessageWriter<'w, GameStarted>,
    pub move_played: MessageWriter<'w, MovePlayed>,
    pub move_refused: MessageWriter<'w, MoveRefused>,
    pub moves_retraced: MessageWriter<'w, MovesRetraced>,
    pub position_changed: MessageWriter<'w, PositionChanged>,
    pub game_ended: MessageWriter<'w, GameEnded>,
    pub study_changed: MessageWriter<'w, StudyChanged>,
    pub line_too_deep: MessageWriter<'w, LineTooDeep>,
    pub puzzle_missed: MessageWriter<'w, PuzzleMissed>,
    pub exercise_done: MessageWriter<'w, ExerciseDone>,
    pub move_also_good: MessageWriter<'w, MoveAlsoGood>,
    pub draw_declined: MessageWriter<'w, DrawDeclined>,
    pub coach_called: MessageWriter<'w, CoachCalled>,
    pub request_denied: MessageWriter<'w, RequestDenied>,
    pub leaving_held_back: MessageWriter<'w, LeavingHeldBack>,
}
