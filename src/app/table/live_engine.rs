//! The engine that thinks about the position on the study board.

use std::{
    sync::{Arc, Mutex, atomic::Ordering},
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{CurrentGame, current::TABLE_SCREEN};
use crate::{
    app::base::{Animating, AppSystems, Job, Redraw, Screen, Waker},
    engine::{Engine, Limits, Options, Score, coach, win_chance},
    rules::{History, Move, Outcome, Player},
};

const LINES: usize = 3;
const LEAST_PLIES: usize = 6;
/// A glance gives lines at once. The long look waits until the pieces are at rest, so that they
/// move smoothly, and it has an end, so that the window can sleep.
const GLANCE_NODES: u64 = 10_000;
const LONG_LOOK_NODES: u64 = 5_000_000;
/// Each report costs a frame.
const REPORT_EVERY: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LiveEngine>()
        .add_message::<EngineFinished>()
        .add_systems(
            Update,
            think.after(AppSystems::Animate).before(AppSystems::Mark),
        );
}

#[derive(Clone, Debug, PartialEq)]
pub struct EngineLine {
    /// It is seen from the side of the player to move.
    pub score: Score,
    /// Never empty.
    pub moves: Vec<Move>,
    pub depth: u32,
    /// The chance that nobody wins.
    pub draw: f32,
}

/// The long look is over, and this is the best move.
#[derive(Message)]
pub struct EngineFinished(pub Move);

#[derive(Resource, Default)]
pub struct LiveEngine {
    /// The best first. They are always for the position on the board.
    pub lines: Vec<EngineLine>,
    /// The last one that was known, so that the bar does not blink between moves.
    pub chance_of_p1: Option<f32>,
    /// A search that has been told to stop lets go of it before the next one starts.
    engine: Option<Arc<Mutex<Engine>>>,
    revision: u64,
    stage: Stage,
    job: Option<Job<()>>,
    reported: Arc<Mutex<Option<Vec<EngineLine>>>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Unseen,
    Glance,
    LongLook,
}

impl LiveEngine {
    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    fn start(&mut self, stage: Stage, history: History, waker: &Waker) {
        let engine = self.engine.get_or_insert_with(|| {
            let usual = Options::default();
            Arc::new(Mutex::new(Engine::new(Options {
                lines: LINES,
                shuns_draws: false,
                // The other half is for the solver of endings.
                hash_mb: usual.hash_mb / 2,
                ..usual
            })))
        });
        let limits = Limits {
            nodes: Some(match stage {
                Stage::LongLook => LONG_LOOK_NODES,
                _ => GLANCE_NODES,
            }),
            ..default()
        };
        (self.stage, self.reported) = (stage, default());
        let (engine, reported, alarm) = (engine.clone(), self.reported.clone(), waker.clone());
        let known_depth = self.lines.first().map_or(0, |line| line.depth);
        self.job = Some(Job::spawn(waker, move |stop| {
            let Ok(mut engine) = engine.lock() else {
                return;
            };
            if stop.load(Ordering::Relaxed) {
                return;
            }
            let (mut lines, mut last_report) = (Vec::new(), Instant::now());
            let count = LINES.min(history.legal_moves().len());
            let report = |lines: &Vec<EngineLine>| {
                if let Ok(mut slot) = reported.lock() {
                    *slot = Some(lines.clone());
                }
            };
            engine.search(&history, &limits, stop, &mut |info| {
                lines.truncate(info.rank - 1);
                lines.extend((!info.pv.is_empty()).then(|| EngineLine {
                    score: info.score,
                    moves: info.pv.clone(),
                    depth: info.depth,
                    draw: info.draw,
                }));
                let is_news = info.rank == count && info.depth > known_depth;
                if is_news && last_report.elapsed() >= REPORT_EVERY {
                    last_report = Instant::now();
                    report(&lines);
                    alarm.wake();
                }
            });
            for line in lines.iter_mut().filter(|_| stage == Stage::LongLook) {
                coach::lengthen(&mut engine, &history, &mut line.moves, LEAST_PLIES, stop);
            }
            report(&lines);
        }));
    }
}

fn think(
    mut live: ResMut<LiveEngine>,
    game: CurrentGame,
    screen: Res<State<Screen>>,
    animating: Res<Animating>,
    waker: Res<Waker>,
    mut finished: MessageWriter<EngineFinished>,
    mut redraw: ResMut<Redraw>,
) {
    if !game.table.engine_is_on() || game.study().is_none() || *screen != TABLE_SCREEN {
        if live.stage != Stage::Unseen || live.engine.is_some() {
            *live = default();
        }
        return;
    }
    let (history, revision) = (game.rules.history(), game.rules.revision());
    if live.revision != revision {
        (live.revision, live.stage, live.job) = (revision, Stage::Unseen, None);
        (live.lines, live.reported) = default();
    }
    let is_done = Job::finish(&mut live.job).is_some();
    let reported = live.reported.lock().ok().and_then(|mut slot| slot.take());
    if let Some(lines) = reported {
        live.lines = lines;
        redraw.request();
    }
    live.chance_of_p1 = chance_of_p1(history, live.lines.first()).or(live.chance_of_p1);
    match live.stage {
        _ if history.verdict().is_some() || live.is_thinking() => {}
        Stage::Unseen => live.start(Stage::Glance, history.clone(), &waker),
        Stage::Glance if !animating.0 => live.start(Stage::LongLook, history.clone(), &waker),
        Stage::LongLook if is_done => {
            finished.write_batch(live.lines.first().map(|line| EngineFinished(line.moves[0])));
        }
        Stage::Glance | Stage::LongLook => {}
    }
}

fn chance_of_p1(history: &History, best: Option<&EngineLine>) -> Option<f32> {
    let (player, chance) = match history.verdict().map(|verdict| verdict.outcome) {
        Some(Outcome::Win(winner)) => (winner, 1.0),
        Some(Outcome::Draw) => (Player::One, 0.5),
        None => (history.mover(), win_chance(history.game(), best?.score)),
    };
    Some(coach::seen_by(player, chance))
}
