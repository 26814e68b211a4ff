//! Work on several threads, with the results in order and in bounded memory.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, mpsc};
use std::{panic, thread};

use crate::failure::Failure;
use crate::interrupt::{self, Guard};

/// Items that may be started and not yet consumed, for each thread.
const ITEMS_AHEAD: usize = 16;
/// Results of one item that may wait for the items before it.
const RESULTS_AHEAD: usize = 256;
/// As much as the main thread has, so that no input works only with `--jobs 1`.
const STACK_BYTES: usize = 8 << 20;

#[derive(Clone, Copy, clap::Args)]
pub struct Jobs {
    /// Work on this many puzzles at once [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

/// Takes one result. It breaks when no more are wanted.
pub type Emit<'a, T> = &'a mut dyn FnMut(T) -> ControlFlow<()>;

impl Jobs {
    pub const ONE: Self = Self { jobs: Some(1) };

    pub fn count(self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        self.jobs.map_or_else(cores, usize::from)
    }

    /// Runs `work` on every item, and gives all that it emits to `consume` in the items' order.
    ///
    /// Each thread has a state `S` of its own. Results are consumed as soon as they are due, even
    /// while `items` blocks. When `consume` fails, this returns without waiting for the threads.
    /// One job runs on the calling thread.
    ///
    /// After Ctrl-C, the results are consumed up to those of the first item that it cut short.
    pub fn run<I, S, T>(
        self,
        items: I,
        work: impl Fn(&mut S, I::Item, Emit<T>) + Send + Sync + 'static,
        mut consume: impl FnMut(T) -> Result<(), Failure>,
    ) -> Result<(), Failure>
    where
        I: Iterator + Send + 'static,
        S: Default,
        T: Send + 'static,
    {
        let (jobs, mut items) = (self.count(), items.take_while(|_| !interrupt::requested()));
        if jobs == 1 {
            let mut state = S::default();
            return items.try_for_each(|item| {
                let (_guard, mut consumed) = (interrupt::defer(), Ok(()));
                work(&mut state, item, &mut |result| {
                    if consumed.is_ok() {
                        consumed = consume(result);
                    }
                    flow(consumed.is_ok())
                });
                consumed
            });
        }

        // Each item gets a channel, which joins the queue under the lock that the item is taken with.
        let (enqueue, queue) = mpsc::sync_channel(ITEMS_AHEAD * jobs);
        let shared = Arc::new((Mutex::new((items.fuse(), enqueue)), work));
        let threads: Result<Vec<_>, _> = std::iter::repeat_n(shared, jobs)
            .map(|shared| {
                thread::Builder::new().stack_size(STACK_BYTES).spawn(move || serve(&shared))
            })
            .collect();
        let threads = threads.map_err(|cause| {
            let error = sudokuc::Error::new(format!("cannot start {jobs} threads: {cause}"));
            Failure::bad_input(error.help("ask for fewer with `--jobs`"))
        })?;
        for Started { results, guard: _guard } in queue {
            for result in results {
                let Some(result) = result else { return Ok(()) };
                consume(result)?;
            }
        }
        for thread in threads {
            thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
        }
        Ok(())
    }
}

/// The items still to be started, and the queue of the started ones.
type Feed<I, T> = Mutex<(I, mpsc::SyncSender<Started<T>>)>;

struct Started<T> {
    /// They end in `None` if Ctrl-C may have cut the item short.
    results: mpsc::Receiver<Option<T>>,
    /// Shared with the item's thread, so that it lasts until the work is both done and consumed.
    guard: Arc<Guard>,
}

fn serve<I: Iterator, S: Default, T>(
    (feed, work): &(Feed<I, T>, impl Fn(&mut S, I::Item, Emit<T>)),
) {
    let next = || {
        let (items, enqueue) = &mut *feed.lock().ok()?;
        let item = items.next()?;
        let (send, results) = mpsc::sync_channel(RESULTS_AHEAD);
        let guard = Arc::new(interrupt::defer());
        enqueue.send(Started { results, guard: guard.clone() }).ok().map(|()| (item, send, guard))
    };
    let mut state = S::default();
    while let Some((item, send, _guard)) = next() {
        work(&mut state, item, &mut |result| flow(send.send(Some(result)).is_ok()));
        if interrupt::requested() {
            let _ = send.send(None);
        }
    }
}

fn flow(go_on: bool) -> ControlFlow<()> {
    if go_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}
