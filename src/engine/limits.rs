//! When a search has to end.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Bounds on one search; the first one reached ends it. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub movetime: Option<Duration>,
    pub clock: Option<TimeLeft>,
}

/// The clock of the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeLeft {
    pub left: Duration,
    pub increment: Duration,
}

impl TimeLeft {
    const MOVES_TO_PLAN_FOR: u32 = 24;
    /// Kept back for passing the move on.
    const RESERVE: Duration = Duration::from_millis(20);

    fn share(self) -> Duration {
        (self.left / Self::MOVES_TO_PLAN_FOR).saturating_add(self.increment / 4 * 3)
    }

    fn longest_think(self) -> Duration {
        self.share()
            .saturating_mul(2)
            .min(self.left.saturating_sub(Self::RESERVE) / 2)
    }
}

impl Limits {
    fn deadline(&self) -> Option<Duration> {
        self.movetime
            .into_iter()
            .chain(self.clock.map(TimeLeft::longest_think))
            .min()
    }
}

/// The limits of a running search, shared by its threads.
pub(super) struct Budget<'a> {
    limits: Limits,
    started: Instant,
    deadline: Option<Duration>,
    stop: &'a AtomicBool,
    finished: AtomicBool,
    nodes: AtomicU64,
}

impl<'a> Budget<'a> {
    pub fn new(limits: Limits, stop: &'a AtomicBool) -> Self {
        let (started, deadline) = (Instant::now(), limits.deadline());
        Budget {
            limits,
            started,
            deadline,
            stop,
            finished: AtomicBool::new(false),
            nodes: AtomicU64::new(0),
        }
    }

    /// Books `nodes` more nodes, and says how many may be visited before asking again: none once it
    /// is time to stop.
    pub fn spend(&self, nodes: u64) -> u64 {
        const NODES_BETWEEN_CHECKS: u64 = 256;
        let spent = self.nodes.fetch_add(nodes, Relaxed) + nodes;
        let late = self
            .deadline
            .is_some_and(|deadline| self.elapsed() >= deadline);
        if late || self.stop.load(Relaxed) || self.finished.load(Relaxed) {
            return 0;
        }
        self.limits
            .nodes
            .unwrap_or(u64::MAX)
            .saturating_sub(spent)
            .min(NODES_BETWEEN_CHECKS)
    }

    /// Allows `nodes` more nodes at most.
    pub fn tighten(&mut self, nodes: u64) {
        let most = self.nodes().saturating_add(nodes);
        self.limits.nodes = Some(self.limits.nodes.map_or(most, |limit| limit.min(most)));
    }

    pub fn has_spent(&self, share: f32) -> bool {
        self.limits
            .nodes
            .is_some_and(|most| self.nodes() as f32 >= most as f32 * share)
            || self.deadline.is_some_and(|deadline| {
                self.elapsed().as_secs_f32() >= deadline.as_secs_f32() * share
            })
    }

    /// About how many more nodes one thread of a modest computer gets through.
    pub fn nodes_left(&self) -> u64 {
        const NODES_PER_SECOND: f32 = 500_000.0;
        let in_time = self.deadline.map_or(u64::MAX, |deadline| {
            (deadline.saturating_sub(self.elapsed()).as_secs_f32() * NODES_PER_SECOND) as u64
        });
        let most = self.limits.nodes.unwrap_or(u64::MAX);
        most.saturating_sub(self.nodes()).min(in_time)
    }

    pub fn has_depth_limit(&self) -> bool {
        self.limits.depth.is_some()
    }

    /// On a clock, an iteration that would probably be cut short is not worth starting.
    pub fn allows_iteration(&self, depth: u32) -> bool {
        self.limits.depth.is_none_or(|most| depth <= most)
            && self
                .limits
                .clock
                .is_none_or(|clock| self.elapsed() < clock.share() / 3 * 2)
    }

    /// The most nodes that a search on `threads` threads can be expected to visit.
    pub fn expected_nodes(&self, threads: usize) -> u64 {
        const NODES_PER_MICROSECOND: u64 = 3;
        let microseconds = self.deadline.map_or(u64::MAX, |time| {
            time.as_micros().try_into().unwrap_or(u64::MAX)
        });
        microseconds
            .saturating_mul(NODES_PER_MICROSECOND * threads as u64)
            .min(self.limits.nodes.unwrap_or(u64::MAX))
    }

    pub fn is_timed(&self) -> bool {
        self.deadline.is_some()
    }

    /// Tells the other threads to stop.
    pub fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }
}
