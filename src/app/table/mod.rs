//! The game on the table. It takes a [`Request`], and the referee announces what came of it.

mod animal;
mod announcements;
mod autosave;
mod challenge;
mod clock;
mod clock_history;
mod coach;
mod credit;
mod current;
mod dead_draw;
pub mod handicap;
mod live_engine;
mod opponent;
mod practice;
mod referee;
mod remark;
mod request;
mod rules;
mod score;
mod sounds;
mod state;
mod study;
mod study_tools;
mod terms;
mod warnings;

use bevy::prelude::*;

use crate::app::base::{AppSystems, redraw_on_change};

pub use animal::Animal;
pub use announcements::{
    CoachCalled, ExerciseDone, GameEnded, GameLeft, GameStarted, LeavingHeldBack, MovePlayed,
    MoveRefused, Origin, PositionChanged, PuzzleMissed, RequestDenied, StudyChanged,
};
pub use autosave::Autosave;
pub use coach::{Clue, Coach, HintFound, ReviewFinished};
pub use credit::Earnings;
pub use current::{CurrentGame, TABLE_SCREEN};
pub use dead_draw::DeadDraw;
pub use live_engine::{EngineFinished, EngineLine, LiveEngine};
pub use practice::{Place, Practice};
pub use remark::{LastRemark, Remark};
pub use request::Request;
pub use rules::{GamePosition, Rules, ShownMove};
pub use score::SeriesScore;
pub use state::{Table, TableMode, UnsavedWork};
pub use study::{Explanation, Study, StudyEdit, Verdicts};
pub use study_tools::StudyTools;
pub use terms::{Permissions, Terms};
pub use warnings::Warnings;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<TableMode>().add_systems(
        Update,
        redraw_on_change::<TableMode>.in_set(AppSystems::RequestRedraw),
    );
    app.init_resource::<Rules>()
        .init_resource::<Table>()
        .init_resource::<UnsavedWork>()
        .init_resource::<state::SetAside>()
        .init_resource::<StudyTools>()
        .add_message::<Request>();
    app.add_plugins((
        announcements::plugin,
        referee::plugin,
        clock::plugin,
        opponent::plugin,
        practice::plugin,
        live_engine::plugin,
    ));
    app.add_plugins((
        animal::plugin,
        autosave::plugin,
        coach::plugin,
        credit::plugin,
        dead_draw::plugin,
        remark::plugin,
        score::plugin,
        sounds::plugin,
        warnings::plugin,
    ));
}
