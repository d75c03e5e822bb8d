//! The thread that searches and counts, one job after another, so that input is always heard.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::cli::say;
use crate::engine::{Engine, Info, Limits, Options, Score};
use crate::rules::{Game, History, Position, Ruleset};

/// The main thread's stack on Linux; other threads get a quarter of it unless they ask.
const STACK_BYTES: usize = 8 << 20;
/// Subtrees this shallow take well under a millisecond, so a count need not look for `stop` inside
/// them.
const UNINTERRUPTED_PERFT_DEPTH: u32 = 2;

pub enum Job {
    Configure(Options),
    NewGame,
    Say(String),
    Search {
        history: Box<History>,
        limits: Limits,
        infinite: bool,
    },
    Perft {
        history: Box<History>,
        depth: u32,
    },
}

/// Lives for as long as its job is waiting or running.
struct Ticket {
    stop: AtomicBool,
    length: Length,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Length {
    Brief,
    Bounded,
    Infinite,
}

pub struct Worker {
    jobs: Sender<(Job, Arc<Ticket>)>,
    tickets: Vec<Weak<Ticket>>,
    thread: JoinHandle<()>,
}

impl Worker {
    pub fn start(options: Options) -> std::io::Result<Worker> {
        let (jobs, queue) = mpsc::channel();
        let thread = thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(move || work(options, queue))?;
        Ok(Worker {
            jobs,
            tickets: Vec::new(),
            thread,
        })
    }

    pub fn queue(&mut self, job: Job) {
        let length = match job {
            Job::Search { infinite: true, .. } => Length::Infinite,
            Job::Search { .. } | Job::Perft { .. } => Length::Bounded,
            _ => Length::Brief,
        };
        let ticket = Arc::new(Ticket {
            stop: AtomicBool::new(false),
            length,
        });
        if length > Length::Brief {
            self.tickets.retain(|ticket| ticket.strong_count() > 0);
            self.tickets.push(Arc::downgrade(&ticket));
        }
        self.jobs
            .send((job, ticket))
            .expect("the search thread outlives its queue");
    }

    /// Says `line` after the output of every earlier command, unless that would mean waiting for a
    /// `stop`.
    pub fn answer(&mut self, line: String) {
        self.say_unless_behind(Length::Infinite, line);
    }

    /// Says `line` once the options have taken effect, or at once during a search.
    pub fn answer_promptly(&mut self, line: String) {
        self.say_unless_behind(Length::Bounded, line);
    }

    /// Stops the job that is running and those that wait. Each search still names a move.
    pub fn stop(&self) {
        self.stop_from(Length::Bounded);
    }

    /// Stops infinite searches and lets the other jobs finish, within `grace` if there is one.
    pub fn finish(self, grace: Option<Duration>) -> Result<(), &'static str> {
        self.stop_from(Length::Infinite);
        if let Some(grace) = grace {
            let began = Instant::now();
            while self.running(Length::Bounded).next().is_some() && began.elapsed() < grace {
                thread::sleep(Duration::from_millis(1));
            }
            self.stop();
        }
        drop(self.jobs);
        self.thread.join().map_err(|_| "the search failed")
    }

    fn say_unless_behind(&mut self, length: Length, line: String) {
        if self.running(length).next().is_some() {
            say(line)
        } else {
            self.queue(Job::Say(line))
        }
    }

    fn stop_from(&self, length: Length) {
        self.running(length)
            .for_each(|ticket| ticket.stop.store(true, Ordering::Release));
        self.thread.thread().unpark();
    }

    /// The jobs, at least this long, that have neither ended nor been told to.
    fn running(&self, length: Length) -> impl Iterator<Item = Arc<Ticket>> {
        let tickets = self.tickets.iter().filter_map(Weak::upgrade);
        tickets
            .filter(move |ticket| ticket.length >= length && !ticket.stop.load(Ordering::Acquire))
    }
}

fn work(options: Options, queue: Receiver<(Job, Arc<Ticket>)>) {
    let mut engine = Engine::new(options);
    for (job, ticket) in queue {
        match job {
            Job::Configure(options) => engine.set_options(options),
            Job::NewGame => engine.new_game(),
            Job::Say(line) => say(line),
            Job::Search {
                history,
                limits,
                infinite,
            } => search(&mut engine, &history, &limits, infinite, &ticket.stop),
            Job::Perft { history, depth } => {
                match perft(history.game(), history.position(), depth, &ticket.stop) {
                    Some(nodes) => say(format_args!("nodes {nodes}")),
                    None => say("info string perft stopped"),
                }
            }
        }
    }
}

fn search(
    engine: &mut Engine,
    history: &History,
    limits: &Limits,
    infinite: bool,
    stop: &AtomicBool,
) {
    let has_lines = engine.options().lines > 1;
    let mut report = |info: &Info| say(info_line(info, has_lines));
    let Some(choice) = engine.search(history, limits, stop, &mut report) else {
        return say("bestmove none");
    };
    while infinite && !stop.load(Ordering::Acquire) {
        thread::park();
    }
    say(format_args!("bestmove {}", choice.best));
}

/// A single line has no `multipv`, so that programs that know nothing of it can read it.
fn info_line(info: &Info, has_lines: bool) -> String {
    let score = match info.score {
        Score::Centi(centi) => format!("cp {centi}"),
        Score::Draw => "cp 0".to_owned(),
        Score::Win(plies) => format!("mate {}", plies.div_ceil(2)),
        Score::Loss(plies) => format!("mate -{}", plies.div_ceil(2)),
    };
    let nps = u128::from(info.nodes) * 1_000_000 / info.elapsed.as_micros().max(1);
    let pv: String = info.pv.iter().map(|mv| format!(" {mv}")).collect();
    let (depth, nodes, time) = (info.depth, info.nodes, info.elapsed.as_millis());
    let rank = if has_lines {
        format!(" multipv {}", info.rank)
    } else {
        String::new()
    };
    format!("info depth {depth}{rank} score {score} nodes {nodes} nps {nps} time {time} pv{pv}")
}

/// `None` once stopped: half a count would pass for a wrong one.
fn perft(rules: &Ruleset, position: &Position, depth: u32, stop: &AtomicBool) -> Option<u64> {
    if depth <= UNINTERRUPTED_PERFT_DEPTH {
        return Some(rules.perft(position, depth));
    }
    let count = |mv| {
        (!stop.load(Ordering::Relaxed))
            .then(|| perft(rules, &rules.play_unchecked(position, mv), depth - 1, stop))?
    };
    rules.legal_moves(position).into_iter().map(count).sum()
}
