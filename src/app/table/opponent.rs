//! The computer's seat. It thinks on a thread of its own, and waits long enough for a child to
//! follow.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{Animal, CurrentGame, Request, Rules, TableMode, Warnings};
use crate::{
    app::base::{Animating, AppSystems, Job, ScreenshotMode, Waker},
    engine::{Engine, Level, Limits, Options, Strength, TimeLeft},
    rules::Move,
};

const TOP_LEVEL_TIME: Duration = Duration::from_secs(2);
const COURTESY_PAUSE: Duration = Duration::from_millis(700);
/// Long enough to take in the coach's warning, or the animal's line.
const PAUSE_FOR_WORDS: Duration = Duration::from_millis(2200);
const MOST_THREADS: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opponent>();
    app.add_systems(
        Update,
        take_turn
            .in_set(AppSystems::Input)
            .run_if(not(resource_exists::<ScreenshotMode>)),
    );
    app.add_systems(OnExit(TableMode::Match), free_engine);
}

#[derive(Resource, Default)]
pub struct Opponent {
    /// Kept between moves for what it has learnt.
    engine: Option<Engine>,
    search: Option<Search>,
}

struct Search {
    revision: u64,
    job: Option<Job<Finding>>,
    started: Instant,
    /// On the clock as it started.
    time_left: Option<Duration>,
    /// How long it took, once it has finished.
    duration: Option<Duration>,
    best: Option<Move>,
    /// The move is not played before this.
    due: Duration,
}

struct Finding {
    engine: Engine,
    best: Option<Move>,
    duration: Duration,
}

impl Opponent {
    /// What the computer's clock is to show, during its turn in a timed game.
    pub fn time_left(&self) -> Option<Duration> {
        let search = self.search.as_ref()?;
        Some(
            search
                .time_left?
                .saturating_sub(search.duration.unwrap_or_else(|| search.started.elapsed())),
        )
    }
}

fn free_engine(mut opponent: ResMut<Opponent>) {
    *opponent = default();
}

fn take_turn(
    mut opponent: ResMut<Opponent>,
    game: CurrentGame,
    animating: Res<Animating>,
    warnings: Res<Warnings>,
    animal: Res<Animal>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut requests: MessageWriter<Request>,
) {
    let rules = &game.rules;
    let Opponent { engine, search } = &mut *opponent;
    search.take_if(|search| !game.is_under_way() || search.revision != rules.revision());
    let Some(level) = rules.record().seats[rules.mover()].computer else {
        return;
    };
    if !game.is_under_way() || animating.0 {
        return;
    }
    let pause = if warnings.danger.is_some()
        || (rules.animal().is_some()
            && animal.line.is_some()
            && rules.record().clock.is_none()
            && rules.bonus().is_none())
    {
        PAUSE_FOR_WORDS
    } else {
        COURTESY_PAUSE
    };
    let due = time.elapsed() + pause;
    let search =
        search.get_or_insert_with(|| start_search(engine.take(), level, rules, due, &waker));
    if let Some(finding) = Job::finish(&mut search.job) {
        *engine = Some(finding.engine);
        search.best = finding.best;
        search.duration = Some(finding.duration);
    }
    if waker.is_due(search.due, &time)
        && !warnings.holds_computer()
        && let Some(best) = search.best.take()
    {
        requests.write(Request::Reply(best));
    }
}

fn start_search(
    engine: Option<Engine>,
    level: Level,
    rules: &Rules,
    due: Duration,
    waker: &Waker,
) -> Search {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = if cores > 2 {
        (cores - 1).min(MOST_THREADS)
    } else {
        cores
    };
    let options = Options {
        strength: (rules.record().seats[rules.mover()].strength)
            .map_or(level.into(), Strength::Rated),
        threads,
        seed: rand::random(),
        varies_opening: level == Level::MAX,
        ..default()
    };
    let clock = rules.record().clock.map(|clock| TimeLeft {
        left: clock.left[rules.mover()],
        increment: clock.increment,
    });
    let limits = Limits {
        movetime: (level == Level::MAX).then_some(TOP_LEVEL_TIME),
        clock,
        ..default()
    };
    let (history, started) = (rules.history().clone(), Instant::now());
    let job = Job::spawn(waker, move |stop| {
        let mut engine = engine.unwrap_or_else(|| Engine::new(options));
        engine.set_options(options);
        let choice = engine.search(&history, &limits, stop, &mut |_| {});
        Finding {
            engine,
            best: choice.map(|choice| choice.best),
            duration: started.elapsed(),
        }
    });
    Search {
        revision: rules.revision(),
        job: Some(job),
        started,
        time_left: rules.time_left(),
        duration: None,
        best: None,
        due,
    }
}
