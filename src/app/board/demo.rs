//! A board in a world of its own, where the game's systems play a few moves for a diagram.

use std::sync::Arc;

use bevy::prelude::*;

use super::{AnyPiece, EffectShapes, Piece, Pose, Selection, playback::Playback, stage};
use crate::{
    app::{
        base::AppSystems,
        platform::sound::PlaySound,
        table::{MoveRefused, PositionChanged, Rules, ShownMove},
    },
    rules::{History, Move},
    theme::Theme,
};

/// Before each move, and after the last.
const PAUSE_SECONDS: f32 = 0.5;
const REDUCED_PAUSE_SECONDS: f32 = 1.0;
const LAST_PAUSE_SECONDS: f32 = 1.0;

pub struct Demo {
    world: World,
    start: History,
    moves: Vec<Move>,
    /// How many of the moves have been tried, while it plays.
    tried: Option<usize>,
    still_for: f32,
}

impl Demo {
    /// A move that is illegal is shown being refused.
    pub fn new(start: History, moves: Vec<Move>) -> Self {
        let mut app = App::new();
        app.configure_sets(Update, (AppSystems::Follow, AppSystems::Animate).chain())
            .add_message::<PositionChanged>()
            .add_message::<MoveRefused>()
            .add_message::<PlaySound>()
            .init_resource::<Selection>()
            .add_plugins(stage::plugin);
        let mut demo = Self {
            world: std::mem::take(app.world_mut()),
            start,
            moves,
            tried: None,
            still_for: 0.0,
        };
        demo.rewind();
        demo
    }

    pub fn is_playing(&self) -> bool {
        self.tried.is_some()
    }

    pub fn play(&mut self) {
        self.rewind();
        (self.tried, self.still_for) = (Some(0), 0.0);
    }

    pub fn next_move(&self) -> Option<Move> {
        self.moves.get(self.tried.unwrap_or(0)).copied()
    }

    pub fn rules(&self) -> &Rules {
        self.world.resource()
    }

    pub fn effects(&self) -> &EffectShapes {
        self.world.resource()
    }

    pub fn pieces(&mut self) -> Vec<(Piece, Pose)> {
        let mut query = self.world.query::<(AnyPiece, &Pose)>();
        let pieces = query.iter(&self.world);
        pieces.map(|(kind, pose)| (kind.into(), *pose)).collect()
    }

    /// It ends where it began.
    pub fn advance(&mut self, elapsed: f32, theme: &Arc<Theme>, is_reduced: bool) {
        let Some(tried) = self.tried else { return };
        let mut playback = self.world.resource_mut::<Playback>();
        let was_moving = playback.is_playing;
        // A pause counts as playing, so that it runs by the same clock.
        playback.is_playing |= self.still_for > 0.0;
        playback.tick(elapsed, theme, is_reduced);
        self.still_for = if was_moving {
            0.0
        } else {
            self.still_for + playback.seconds
        };
        let pause = if is_reduced {
            REDUCED_PAUSE_SECONDS
        } else {
            PAUSE_SECONDS
        };
        match self.moves.get(tried) {
            Some(&mv) if self.still_for > pause => {
                (self.tried, self.still_for) = (Some(tried + 1), 0.0);
                self.try_move(mv);
            }
            None if self.still_for > LAST_PAUSE_SECONDS => {
                self.tried = None;
                return self.rewind();
            }
            _ => {}
        }
        self.update();
    }

    fn try_move(&mut self, mv: Move) {
        let (mut history, bonus) = (self.rules().history().clone(), self.rules().bonus());
        match history.play(mv) {
            Ok(route) => {
                self.world.insert_resource(Rules::from(history));
                let shown = ShownMove { mv, route, bonus };
                self.world.write_message(PositionChanged::Moved(shown));
            }
            Err(refusal) => {
                let refusal = Some(refusal);
                self.world.write_message(MoveRefused { mv, refusal });
            }
        }
    }

    fn rewind(&mut self) {
        self.world.insert_resource(Rules::from(self.start.clone()));
        self.world.write_message(PositionChanged::Replaced);
        self.update();
    }

    fn update(&mut self) {
        self.world.run_schedule(First);
        self.world.run_schedule(Update);
        self.world.clear_trackers();
    }
}
