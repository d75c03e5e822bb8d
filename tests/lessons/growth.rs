//! What is done for each move of a long game does not grow with the game. Work is counted in nodes
//! and bytes.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};

use eyvan::engine::coach::{Thoroughness, review};
use eyvan::engine::{Engine, Info, Limits, Options};
use eyvan::record::Record;
use eyvan::rules::History;
use eyvan::rules_file;

use crate::game;

thread_local! {
    static ALLOCATED: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every request goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATED.set(ALLOCATED.get() + layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn bytes_allocated_by(work: impl FnOnce()) -> usize {
    let before = ALLOCATED.get();
    work();
    ALLOCATED.get() - before
}

/// Two stones go to and fro, so every fourth position is the start.
fn long_game(plies: usize) -> History {
    let mut history = History::new(rules_file::built_in("surakarta-last-stone").unwrap());
    for text in ["b2-b3", "b5-b4", "b3-b2", "b4-b5"]
        .iter()
        .cycle()
        .take(plies)
    {
        history.play_text(text).unwrap();
    }
    history
}

#[test]
fn a_search_costs_the_same_late_in_a_game_as_early() {
    let cost = |plies| {
        let (history, mut engine) = (long_game(plies), Engine::new(Options::default()));
        let limits = Limits {
            nodes: Some(1000),
            ..Limits::default()
        };
        let mut search = || {
            assert!(
                engine
                    .search(&history, &limits, &AtomicBool::new(false), &mut |_| {})
                    .is_some()
            )
        };
        // The first search makes the tables.
        search();
        bytes_allocated_by(search)
    };
    assert_eq!(cost(4000), cost(200));
}

#[test]
fn a_record_is_written_and_read_in_line_with_its_length() {
    let cost = |plies| {
        let record = Record::new(long_game(plies));
        bytes_allocated_by(|| {
            assert_eq!(
                Record::parse(&record.to_string(), None)
                    .unwrap()
                    .history
                    .cursor(),
                plies
            )
        })
    };
    let (short, long) = (cost(1000), cost(4000));
    assert!(
        long < 5 * short,
        "{short} bytes for 1,000 moves, {long} for 4,000"
    );
}

#[test]
fn a_long_review_stops_at_the_next_position() {
    let (stop, mut positions) = (AtomicBool::new(false), 0);
    let stopped = review(&long_game(4000), Thoroughness::Deep, 1, &stop, &mut |_| {
        positions += 1;
        stop.store(positions == 3, Ordering::Relaxed);
    });
    assert_eq!((stopped, positions), (None, 3));
}

/// Playing out every exchange here takes millions of nodes.
const CROWDED: &str = "oo1xo1/x1oox1/x1xxoo/1xox1o/4xx/1o1xo1 2 0";

#[test]
fn a_board_full_of_captures_keeps_near_its_budget_and_heeds_a_stop() {
    for (nodes, is_stopped) in [(Some(4000), false), (None, true)] {
        let (limits, mut spent) = (
            Limits {
                nodes,
                ..Limits::default()
            },
            Vec::new(),
        );
        let mut report = |info: &Info| spent.push(info.nodes);
        Engine::new(Options::default()).search(
            &game(CROWDED, ""),
            &limits,
            &AtomicBool::new(is_stopped),
            &mut report,
        );
        assert!(matches!(spent[..], [..20_000]), "{spent:?}");
    }
}
