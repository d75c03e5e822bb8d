//! Notices, in the background, an ending in which neither player can force a win.

use bevy::prelude::*;

use super::{CurrentGame, PositionChanged};
use crate::{
    app::base::{AppSystems, Job, Redraw, Waker},
    engine::is_dead_draw,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DeadDraw>();
    app.add_systems(Update, watch.in_set(AppSystems::Listen));
}

#[derive(Resource, Default)]
pub struct DeadDraw {
    is_proved: bool,
    job: Option<Job<bool>>,
}

impl DeadDraw {
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }
}

fn watch(
    mut changes: MessageReader<PositionChanged>,
    mut dead_draw: ResMut<DeadDraw>,
    game: CurrentGame,
    waker: Res<Waker>,
    mut redraw: ResMut<Redraw>,
) {
    let has_changed = changes.read().count() > 0;
    if game.study().is_some() {
        *dead_draw = default();
    } else if has_changed {
        let history = game.rules.history().clone();
        *dead_draw = DeadDraw {
            is_proved: false,
            job: Some(Job::spawn(&waker, move |stop| is_dead_draw(&history, stop))),
        };
    }
    if Job::finish(&mut dead_draw.job) == Some(true) {
        dead_draw.is_proved = true;
        redraw.request();
    }
}
