//! Threads for jobs that may typeset a PDF.
//!
//! Typst uses rayon itself, and a rayon thread that waits for it takes up another job meanwhile.
//! Documents would pile up half-typeset on one stack until it overflowed, so these are plain threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// Each holds a document in memory.
const MOST_THREADS: usize = 8;
/// As much as a main thread usually has.
const STACK: usize = 8 << 20;

/// Calls `job` with each index below `count`. The first failure stops it, and is returned.
pub fn try_each<E: Send>(
    count: usize,
    job: impl Fn(usize) -> Result<(), E> + Sync,
) -> Result<(), E> {
    let next = AtomicUsize::new(0);
    let work = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let mut indices = indices.take_while(|&at| at < count);
        let failure = indices.find_map(|at| Some((at, job(at).err()?)));
        next.store(count, Ordering::Relaxed);
        failure
    };
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().stack_size(STACK).spawn_scoped(scope, work).ok();
        let threads = rayon::current_num_threads().min(MOST_THREADS).min(count);
        let others: Vec<_> = (1..threads).filter_map(spawn).collect();
        let own = work();
        let failures = others.into_iter().filter_map(|thread| {
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        failures.chain(own).min_by_key(|&(at, _)| at).map_or(Ok(()), |(_, error)| Err(error))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_job_runs_once_and_outside_rayon() {
        let runs: Vec<AtomicUsize> = (0..100).map(|_| AtomicUsize::new(0)).collect();
        let outcome = try_each(runs.len(), |at| {
            runs[at].fetch_add(1, Ordering::Relaxed);
            rayon::current_thread_index().map_or(Ok(()), Err)
        });
        assert_eq!(outcome, Ok(()));
        assert!(runs.into_iter().all(|count| count.into_inner() == 1));
    }

    #[test]
    fn the_earliest_failure_is_the_one_returned() {
        assert_eq!(try_each(100, |at| if at < 40 { Ok(()) } else { Err(at) }), Err(40));
    }
}
