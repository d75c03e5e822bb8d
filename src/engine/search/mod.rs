//! One search for every game: iterative deepening on any number of threads, which share the table and
//! keep out of each other's way.

mod claims;
mod correction;
mod node;
mod order;
mod proofs;
mod root;
mod shortlists;
mod table;

use std::thread;

use self::claims::Claims;
use self::correction::Corrections;
use self::order::{Experience, Killers};
use self::proofs::Provers;
pub(super) use self::root::Finding;

use self::shortlists::Shortlists;
use self::table::Table;
use super::lapses::{Lapses, Variety};
use super::limits::Budget;
use super::pruning::Pruning;
use super::score::{DECISIVE, Value, for_mover};
use super::strategy::{MoveId, PositionOf, Strategy};
use crate::rules::{Game, Ruleset};

const MAX_DEPTH: u32 = 64;
const MAX_PLY: usize = 100;
/// Stands for what led to the root, and for a pass that the rules do not allow.
const NO_MOVE: MoveId = MoveId(MoveId::COUNT as u16);
/// A search looks for repetitions among this many of the game's last positions.
pub(super) const LONGEST_CYCLE: usize = 100;

/// What is kept from one search to the next.
pub(super) struct Memory {
    table: Table,
    threads: Vec<ThreadMemory>,
}

struct ThreadMemory {
    experience: Experience,
    corrections: Corrections,
    shortlists: Shortlists,
}

impl Memory {
    pub fn new() -> Memory {
        Memory {
            table: Table::new(),
            threads: Vec::new(),
        }
    }

    /// Makes room for a search of about `nodes` nodes.
    pub fn prepare(&mut self, nodes: u64, threads: usize, most_megabytes: usize) {
        self.table.prepare(nodes, most_megabytes);
        self.threads.resize_with(threads, || ThreadMemory {
            experience: Experience::new(),
            corrections: Corrections::new(),
            shortlists: Shortlists::new(),
        });
        // They take an eighth as much again as the table may.
        let most_bytes = most_megabytes.saturating_mul(1 << 17) / threads;
        for thread in &mut self.threads {
            thread.shortlists.prepare(nodes, most_bytes);
        }
    }
}

/// One position to search.
pub(super) struct Task<'a, S: Strategy> {
    pub strategy: &'a S,
    /// The game so far, or its last [`LONGEST_CYCLE`] positions. The last is searched, and must
    /// have a legal move.
    pub positions: &'a [PositionOf<S>],
    pub budget: &'a Budget<'a>,
    pub pruning: Pruning,
    pub style: Style,
    /// With these, the prover has a share of the budget.
    pub rules: Option<&'a Ruleset>,
}

/// How a search departs from plain best play. The default does not.
#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    pub lapses: Option<Lapses>,
    pub variety: Variety,
    /// How much worse than level a draw counts, while the game can be played on.
    pub contempt: Value,
    /// How many first moves are valued besides the best.
    pub other_lines: usize,
}

impl<S: Strategy> Task<'_, S> {
    /// Reports each depth's findings with their ranks and the play that is expected, and returns the
    /// best.
    pub fn run(
        &self,
        memory: &mut Memory,
        report: &mut dyn FnMut(usize, Finding, Line<S>),
    ) -> Finding {
        let position = self.positions.last().expect("a game has a start");
        let table = &memory.table;
        let (own, others) = memory
            .threads
            .split_first_mut()
            .expect("memory is prepared for one thread or more");
        let claims = Claims::new();
        let claims = (!others.is_empty()).then_some(&claims);
        thread::scope(|scope| {
            let helpers = others.iter_mut().filter_map(|memory| {
                let help = move || {
                    let mut worker = self.worker(table, claims, memory);
                    let mut root = worker.root(position, 1 + self.style.other_lines);
                    while worker.should_deepen(&root) && worker.deepen(&mut root) {}
                    root.best()
                };
                // If the system has no thread to spare, the search goes on with fewer.
                thread::Builder::new().spawn_scoped(scope, help).ok()
            });
            let helpers: Vec<_> = helpers.collect();
            let mut worker = self.worker(table, claims, own);
            let mut root = worker.root(position, 1 + self.style.other_lines);
            let mut provers = self
                .rules
                .map(|rules| Provers::new::<S>(rules, self.positions, self.budget));
            let mut report = |findings: &[Finding]| {
                for (rank, &finding) in findings.iter().enumerate() {
                    let line = Line {
                        strategy: self.strategy,
                        table,
                        position: *position,
                        next: Some(finding.best),
                    };
                    report(rank, finding, line);
                }
            };
            while worker.should_deepen(&root) && worker.deepen(&mut root) {
                report(&root.findings);
                if provers
                    .as_mut()
                    .is_some_and(|provers| worker.consult(provers, &mut root))
                {
                    report(&root.findings);
                }
            }
            self.budget.finish();
            let own = root.best();
            let found = helpers
                .into_iter()
                .map(|helper| helper.join().expect("a search does not panic"));
            let is_open = self.style.other_lines == 0 && own.value.abs() < DECISIVE;
            let deeper = found
                .filter(|found| is_open && found.depth > own.depth)
                .max_by_key(|found| found.depth);
            deeper.inspect(|&found| report(&[found])).unwrap_or(own)
        })
    }

    fn worker<'w>(
        &'w self,
        table: &'w Table,
        claims: Option<&'w Claims>,
        memory: &'w mut ThreadMemory,
    ) -> Worker<'w, S> {
        let recent = &self.positions[self.positions.len().saturating_sub(LONGEST_CYCLE)..];
        let position = &recent[recent.len() - 1];
        let contempt = self.style.contempt * Value::from(self.strategy.can_play_on(position));
        Worker {
            strategy: self.strategy,
            budget: self.budget,
            pruning: self.pruning,
            lapses: self.style.lapses,
            variety: self.style.variety,
            draw_for_first_player: for_mover(self.strategy.game().mover(position), -contempt),
            table,
            claims,
            experience: &mut memory.experience,
            corrections: &mut memory.corrections,
            shortlists: &mut memory.shortlists,
            recent,
            line: recent
                .iter()
                .map(|position| self.strategy.key(position))
                .collect(),
            played: [NO_MOVE; MAX_PLY + 1],
            killers: [Killers::default(); MAX_PLY + 2],
            unbooked_nodes: 0,
            allowance: 0,
            extendable_plies: 0,
            may_stop: false,
            is_hurried: false,
            is_stopped: false,
        }
    }
}

/// The best moves that the table holds from one position on. It can go round in circles.
pub(super) struct Line<'a, S: Strategy> {
    strategy: &'a S,
    table: &'a Table,
    position: PositionOf<S>,
    next: Option<MoveId>,
}

impl<S: Strategy> Iterator for Line<'_, S> {
    type Item = crate::rules::Move;

    fn next(&mut self) -> Option<Self::Item> {
        let (strategy, id) = (self.strategy, self.next.take()?);
        let mv = strategy.move_of(&self.position, id);
        self.position = strategy.play(&self.position, id);
        let key = strategy.table_key(&self.position);
        self.next = self.table.probe(key).and_then(|entry| entry.best);
        Some(mv)
    }
}

/// One thread's search.
struct Worker<'a, S: Strategy> {
    strategy: &'a S,
    budget: &'a Budget<'a>,
    pruning: Pruning,
    lapses: Option<Lapses>,
    variety: Variety,
    draw_for_first_player: Value,
    table: &'a Table,
    /// `None` on a single thread.
    claims: Option<&'a Claims>,
    experience: &'a mut Experience,
    corrections: &'a mut Corrections,
    shortlists: &'a mut Shortlists,
    recent: &'a [PositionOf<S>],
    /// The keys of the game's last positions and then of the line being searched.
    line: Vec<u64>,
    /// The move that led to each ply.
    played: [MoveId; MAX_PLY + 1],
    killers: [Killers; MAX_PLY + 2],
    unbooked_nodes: u64,
    /// How many nodes may go unbooked.
    allowance: u64,
    /// Beyond these no move is searched deeper than its place allows, so that every line ends.
    extendable_plies: usize,
    /// The first iteration always finishes, so that even the smallest budget yields a considered
    /// move.
    may_stop: bool,
    /// The first iteration is far over budget, and finishes without following long exchanges of
    /// captures.
    is_hurried: bool,
    is_stopped: bool,
}

impl<S: Strategy> Worker<'_, S> {
    /// The first iteration is never hurried before this many nodes. On a crowded Surakarta board it
    /// can need millions.
    const UNHURRIED_NODES: u64 = 8_000;

    /// Counts a node, unless it is time to stop.
    fn count_node(&mut self) -> bool {
        if self.unbooked_nodes >= self.allowance {
            self.book_nodes();
            self.is_stopped = self.allowance == 0 && self.may_stop;
            self.is_hurried = self.allowance == 0 && self.budget.nodes() > Self::UNHURRIED_NODES;
        }
        self.unbooked_nodes += u64::from(!self.is_stopped);
        !self.is_stopped
    }

    fn book_nodes(&mut self) {
        self.allowance = self.budget.spend(std::mem::take(&mut self.unbooked_nodes));
    }

    /// A position counts as repeated on its third appearance, or on its second within the search,
    /// since whoever steered there once can do so again.
    fn is_repetition(&self, key: u64, ply: usize, reversible_plies: usize) -> bool {
        let recent = self.line.iter().rev().take(reversible_plies).enumerate();
        let mut appearances = recent.filter(|&(_, &earlier)| earlier == key);
        appearances
            .next()
            .is_some_and(|(back, _)| back + 1 < ply || appearances.next().is_some())
    }
}
