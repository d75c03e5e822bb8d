//! The computer's seat: it thinks on a thread of its own, and waits long enough for a child to follow.

use std::{sync::atomic::AtomicBool, time::Duration};

use bevy::prelude::*;

use super::{Request, Rules, Sitting};
use crate::{
    app::{
        Step,
        board::Busy,
        launch::Posing,
        wake::{Job, Waker},
    },
    engine::{Choice, Engine, Level, Limits, Options, TimeLeft, win_chance},
};

const TOP_LEVEL_TIME: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_millis(700);
/// With this chance of winning, the computer turns down a draw.
const AHEAD: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_turn.in_set(Step::Ask).run_if(not(resource_exists::<Posing>)));
}

/// Whether a computer sits opposite a person, and a glance tells it that it is ahead.
pub(super) fn declines_draw(rules: &Rules) -> bool {
    let glance = Limits { nodes: Some(5_000), ..default() };
    rules.lone_person().is_some_and(|person| {
        let choice = Engine::new(default()).search(rules.history(), &glance, &AtomicBool::new(false), &mut |_| {});
        let movers_chance = choice.map_or(0.5, |choice| win_chance(rules.game(), choice.score));
        AHEAD < if rules.mover() == person { 1.0 - movers_chance } else { movers_chance }
    })
}

#[derive(Default)]
struct Opponent {
    /// Kept between moves for what it has learnt.
    engine: Option<Engine>,
    thought: Option<Thought>,
}

struct Thought {
    revision: u64,
    job: Option<Job<(Engine, Option<Choice>)>>,
    due: Duration,
}

fn take_turn(
    mut opponent: Local<Opponent>,
    (rules, sitting, busy): (Res<Rules>, Res<Sitting>, Res<Busy>),
    (time, waker): (Res<Time<Real>>, Res<Waker>),
    mut requests: MessageWriter<Request>,
) {
    let level = rules.record().seats[rules.mover()].computer.filter(|_| sitting.is_under_way(&rules));
    opponent.thought.take_if(|thought| level.is_none() || thought.revision != rules.revision());
    opponent.engine.take_if(|_| !sitting.is_match());
    let Some(level) = level.filter(|_| !busy.0) else { return };

    let Opponent { engine, thought } = &mut *opponent;
    let thought = thought.get_or_insert_with(|| think(engine.take(), level, &rules, &time, &waker));
    if waker.is_due(thought.due, &time)
        && let Some((rested, Some(choice))) = Job::finish(&mut thought.job)
    {
        *engine = Some(rested);
        requests.write(Request::Reply(choice.best));
    }
}

fn think(engine: Option<Engine>, level: Level, rules: &Rules, time: &Time<Real>, waker: &Waker) -> Thought {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = if cores > 2 { (cores - 1).min(8) } else { cores };
    let seed = if level == Level::MAX { 0 } else { rand::random() };
    let options = Options { level, threads, seed, ..default() };
    let clock =
        rules.record().clock.map(|clock| TimeLeft { left: clock.left[rules.mover()], increment: clock.increment });
    let limits = Limits { movetime: (level == Level::MAX).then_some(TOP_LEVEL_TIME), clock, ..default() };
    let history = rules.history().clone();
    let job = Job::spawn(waker, move |stop| {
        let mut engine = engine.unwrap_or_else(|| Engine::new(options));
        engine.set_options(options);
        let choice = engine.search(&history, &limits, stop, &mut |_| {});
        (engine, choice)
    });
    // Politeness must not lose a game on time.
    let pause = clock.map_or(PAUSE, |clock| PAUSE.min(clock.left / 60));
    Thought { revision: rules.revision(), job: Some(job), due: time.elapsed() + pause }
}
