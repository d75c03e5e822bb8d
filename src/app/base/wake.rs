//! The window sleeps between inputs. This wakes it for timers and for work done on other threads.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU8, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

pub(super) fn plugin(app: &mut App) {
    let proxy = app
        .world()
        .get_resource::<EventLoopProxyWrapper>()
        .map(|proxy| (**proxy).clone());
    let (alarms, requests) = mpsc::channel::<Instant>();
    thread::spawn(move || {
        // Whoever waits asks again on every frame, so only the earliest alarm is kept.
        let mut next: Option<Instant> = None;
        loop {
            match requests.recv_timeout(next.map_or(Duration::MAX, |at| {
                at.saturating_duration_since(Instant::now())
            })) {
                Ok(at) => next = Some(next.map_or(at, |next| next.min(at))),
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    next = None;
                    if let Some(proxy) = &proxy {
                        proxy.send_event(WinitUserEvent::WakeUp).ok();
                    }
                }
            }
        }
    });
    app.insert_resource(Waker(alarms));
}

#[derive(Resource, Clone)]
pub struct Waker(mpsc::Sender<Instant>);

impl Waker {
    pub fn wake(&self) {
        self.wake_in(Duration::ZERO);
    }

    pub fn wake_in(&self, wait: Duration) {
        self.0.send(Instant::now() + wait).ok();
    }

    /// Whether the app's clock has reached `due`. If not, the window will be woken then.
    pub fn is_due(&self, due: Duration, time: &Time<Real>) -> bool {
        let wait = due.saturating_sub(time.elapsed());
        if !wait.is_zero() {
            self.wake_in(wait);
        }
        wait.is_zero()
    }
}

/// Work on a thread of its own. Dropping the job tells the work to stop, and its answer is never
/// seen.
pub struct Job<T> {
    answer: Arc<Mutex<Option<T>>>,
    control: Arc<JobControl>,
}

/// What the work of a job shares with whoever waits for it.
pub struct JobControl {
    pub stop: AtomicBool,
    steps_done: AtomicU8,
    waker: Waker,
}

impl JobControl {
    /// Each frame drawn is time that the work loses on a small machine, so its bar moves in steps.
    const STEPS: f32 = 20.0;

    /// Takes the share of the work that is done, and returns whether to go on.
    pub fn report(&self, share: f32) -> bool {
        let steps = (share * Self::STEPS) as u8;
        if self.steps_done.fetch_max(steps, Ordering::Relaxed) < steps {
            self.waker.wake();
        }
        !self.stop.load(Ordering::Relaxed)
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        Self::with_progress(waker, |control| work(&control.stop))
    }

    pub fn with_progress(
        waker: &Waker,
        work: impl FnOnce(&JobControl) -> T + Send + 'static,
    ) -> Self {
        const DEEP_SEARCH_STACK: usize = 16 << 20;
        let job = Self {
            answer: Arc::default(),
            control: Arc::new(JobControl {
                stop: default(),
                steps_done: default(),
                waker: waker.clone(),
            }),
        };
        let (answer, control) = (job.answer.clone(), job.control.clone());
        let run = move || {
            let result = work(&control);
            *answer.lock().expect("nothing panics under this lock") = Some(result);
            control.waker.wake();
        };
        thread::Builder::new()
            .stack_size(DEEP_SEARCH_STACK)
            .spawn(run)
            .expect("the system can start a thread");
        job
    }

    /// The share that the work has reported, from 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from(self.control.steps_done.load(Ordering::Relaxed)) / JobControl::STEPS
    }

    /// Takes the answer out of a finished job, and the job out of its slot.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_ref()?.answer.lock().ok()?.take()?;
        *slot = None;
        Some(answer)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.stop.store(true, Ordering::Relaxed);
    }
}
