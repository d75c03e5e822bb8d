//! Shares a review's searches out among threads.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// Each has a table of its own.
const MOST_THREADS: usize = 6;

/// The results in the order of the tasks. `None` if any is.
pub fn share_out<T: Sync, R: Send>(
    tasks: &[T],
    threads: usize,
    work: impl Fn(&T) -> Option<R> + Sync,
) -> Option<Vec<R>> {
    let (next, results) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let work_on = || {
        while let index = next.fetch_add(1, Ordering::Relaxed)
            && let Some(result) = tasks.get(index).and_then(&work)
        {
            results
                .lock()
                .expect("no search panics")
                .push((index, result));
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(tasks.len()).min(MOST_THREADS) {
            // If the system has no thread to spare, the work goes on with fewer.
            let _ = thread::Builder::new().spawn_scoped(scope, work_on);
        }
        work_on();
    });
    let mut results = results.into_inner().ok()?;
    results.sort_by_key(|&(index, _)| index);
    (results.len() == tasks.len()).then(|| results.into_iter().map(|(_, result)| result).collect())
}

/// The share of the work that all the threads together have done.
pub struct Progress<'a>(Mutex<(f32, &'a mut (dyn FnMut(f32) + Send))>);

impl<'a> Progress<'a> {
    pub fn new(report: &'a mut (dyn FnMut(f32) + Send)) -> Self {
        Progress(Mutex::new((0.0, report)))
    }

    pub fn add(&self, share: f32) {
        let (done, report) = &mut *self.0.lock().expect("no report panics");
        *done = (*done + share).min(1.0);
        report(*done);
    }

    pub fn finish(&self) {
        self.add(1.0);
    }
}
