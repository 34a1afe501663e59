//! Threads that share the work of a large tick.
//!
//! A run has no threads of its own. Whoever steps it may lend it a [`Crew`], and a batch never
//! does, since its runs already fill the cores. No result depends on a crew: work is only ever cut
//! into parts that write to different places, or whose results are summed as integers or sorted.

use std::cell::RefCell;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::profiling;

/// Waking a thread costs as much as it would save on fewer entities than this.
const FEWEST_SHARED_ENTITIES: usize = 16_000;
/// Copying and hashing fewer entities than this is too quick to be worth handing over.
const FEWEST_CLERKED_ENTITIES: usize = 1000;
/// With several parts for each thread, one that is woken late or interrupted holds nobody up.
const PARTS_PER_THREAD: usize = 8;

const HELPER: &str = "helper";
const CLERK: &str = "clerk";

thread_local! {
    static LENT: RefCell<Option<Crew>> = const { RefCell::new(None) };
}

/// Threads to lend to runs. They start when a run first has enough work for them, and where the
/// system has none to give, the calling thread does it all. Clones share them.
#[derive(Clone)]
pub struct Crew {
    /// How many threads work on a tick, the calling one included.
    threads: usize,
    takes_any_work: bool,
    helpers: LazyPool,
    /// A thread for work that no tick waits for. It is apart, so that it keeps no helper busy.
    clerk: LazyPool,
}

impl Crew {
    /// A crew with which this many threads work on a tick, the calling one included.
    pub fn of(threads: NonZeroUsize) -> Self {
        let (helpers, clerk) = (LazyPool::default(), LazyPool::default());
        Self { threads: threads.get(), takes_any_work: false, helpers, clerk }
    }

    /// A crew that never starts a thread.
    pub fn none() -> Self {
        let clerk = LazyPool(Arc::new(None.into()));
        Self { clerk, ..Self::of(NonZeroUsize::MIN) }
    }

    /// The same crew, leaving each tick to the calling thread alone.
    #[must_use]
    pub fn without_helpers(&self) -> Self {
        Self { threads: 1, ..self.clone() }
    }

    /// The same crew, sharing out even the smallest work. That is slower, and is for showing that
    /// threads change no result.
    #[must_use]
    pub fn taking_any_work(self) -> Self {
        Self { takes_any_work: true, ..self }
    }

    /// How many threads work on a large tick, the calling one included.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Whether a thread of this name belongs to a crew.
    pub fn has_thread_named(name: &str) -> bool {
        name == CLERK || name.starts_with(HELPER)
    }

    /// Lends the crew to every run that `work` steps on the calling thread.
    pub fn assist<T>(&self, work: impl FnOnce() -> T) -> T {
        struct Loan(Option<Crew>);
        impl Drop for Loan {
            fn drop(&mut self) {
                LENT.set(self.0.take());
            }
        }
        let _loan = Loan(LENT.replace(Some(self.clone())));
        work()
    }

    /// The crew that has been lent, if this many entities are enough to be worth its while.
    #[inline]
    fn lent_for(entities: usize, fewest: usize) -> Option<Self> {
        LENT.with_borrow(|crew| {
            crew.as_ref().filter(|crew| entities >= fewest || crew.takes_any_work).cloned()
        })
    }
}

/// Threads that start when they are first asked for. It holds `None` once that has failed.
#[derive(Clone, Default)]
struct LazyPool(Arc<OnceLock<Option<Arc<ThreadPool>>>>);

impl LazyPool {
    fn start(&self, threads: usize, name: fn(usize) -> String) -> Option<Arc<ThreadPool>> {
        let build = || ThreadPoolBuilder::new().num_threads(threads).thread_name(name).build();
        self.0.get_or_init(|| build().ok().map(Arc::new)).clone()
    }
}

/// The threads that one piece of work is shared between: the calling one, and any helpers.
pub(crate) struct Hands {
    helpers: Option<Arc<ThreadPool>>,
    entities: usize,
}

impl Hands {
    /// The hands for work on this many entities.
    #[inline]
    pub fn for_work_on(entities: usize) -> Self {
        let crew = Crew::lent_for(entities, FEWEST_SHARED_ENTITIES).filter(|crew| crew.threads > 1);
        let name = |index| format!("{HELPER} {}", index + 1);
        Self { helpers: crew.and_then(|crew| crew.helpers.start(crew.threads - 1, name)), entities }
    }

    /// How many parts to cut the work into.
    #[inline]
    pub fn parts(&self) -> usize {
        self.helpers.as_ref().map_or(1, |pool| (pool.current_num_threads() + 1) * PARTS_PER_THREAD)
    }

    /// How many entities go into each part.
    #[inline]
    pub fn part_len(&self) -> usize {
        self.entities.div_ceil(self.parts()).max(1)
    }

    /// Whether the calling thread has no help.
    #[inline]
    pub fn is_alone(&self) -> bool {
        self.helpers.is_none()
    }

    /// Keeps the helpers awake until the result is dropped. Waking them for each of a tick's pieces
    /// of work would cost a good part of what they save.
    #[inline]
    pub fn stand_by(&self) -> Option<StandBy> {
        let (helpers, is_over) = (self.helpers.as_ref()?, Arc::new(AtomicBool::new(false)));
        let stand_by = StandBy(Arc::clone(&is_over));
        helpers.spawn_broadcast(move |_| {
            while !is_over.load(Ordering::Relaxed) {
                if rayon::yield_now() != Some(rayon::Yield::Executed) {
                    std::thread::yield_now();
                }
            }
        });
        Some(stand_by)
    }

    /// Works through some parts, in no stated order.
    #[inline]
    pub fn share<P>(&self, parts: impl Iterator<Item = P> + Send, work: impl Fn(P) + Sync) {
        self.share_beside(|| (), parts, work);
    }

    /// Does as [`Self::share`] does, but the calling thread first does a task of its own.
    #[inline]
    pub fn share_beside<P>(
        &self,
        own_task: impl FnOnce(),
        parts: impl Iterator<Item = P> + Send,
        work: impl Fn(P) + Sync,
    ) {
        let Some(helpers) = &self.helpers else {
            own_task();
            return parts.for_each(work);
        };
        let parts = Mutex::new(parts);
        let next = || parts.lock().unwrap_or_else(PoisonError::into_inner).next();
        run_together(helpers, own_task, &|| std::iter::from_fn(next).for_each(&work));
    }
}

/// Lets the helpers sleep again when it is dropped.
pub(crate) struct StandBy(Arc<AtomicBool>);

impl Drop for StandBy {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Runs `task` on each helper, and on the calling thread after its own task.
fn run_together(helpers: &ThreadPool, own_task: impl FnOnce(), task: &(dyn Fn() + Sync)) {
    /// The helpers are nearly done by then, and waking from a sleep takes longer than that.
    const YIELDS_BEFORE_SLEEP: usize = 2000;
    let (is_profiled, busy) =
        (profiling::is_thread_profiled(), AtomicUsize::new(helpers.current_num_threads()));
    helpers.in_place_scope(|scope| {
        for _ in 0..helpers.current_num_threads() {
            scope.spawn(|_| {
                profiling::profiled_if(is_profiled, || {
                    profiling::scope!("crew: help");
                    task();
                });
                busy.fetch_sub(1, Ordering::Relaxed);
            });
        }
        own_task();
        task();
        profiling::scope!("crew: wait");
        let waits = (0..YIELDS_BEFORE_SLEEP).take_while(|_| busy.load(Ordering::Relaxed) > 0);
        waits.for_each(|_| std::thread::yield_now());
    });
}

/// The thread of a crew that does what no tick waits for, in the order in which that is handed over.
pub(crate) struct Clerk(Arc<ThreadPool>);

impl Clerk {
    /// The clerk for work on this many entities, if there is one and they are worth its while.
    pub fn for_work_on(entities: usize) -> Option<Self> {
        let crew = Crew::lent_for(entities, FEWEST_CLERKED_ENTITIES)?;
        crew.clerk.start(1, |_| CLERK.into()).map(Self)
    }

    /// Hands a task over, and returns at once.
    pub fn hand_over(&self, task: impl FnOnce() + Send + 'static) {
        let is_profiled = profiling::is_thread_profiled();
        self.0.spawn(move || profiling::profiled_if(is_profiled, task));
    }
}

/// A limit on how much the parts of some work may find between them. Whether they pass it does not
/// depend on how the work was cut.
pub(crate) struct Quota {
    most: usize,
    found: AtomicUsize,
}

impl Quota {
    pub fn of(most: usize) -> Self {
        Self { most, found: AtomicUsize::new(0) }
    }

    /// Counts some finds, and tells whether all so far are within the limit.
    pub fn admit(&self, count: usize) -> bool {
        self.found.fetch_add(count, Ordering::Relaxed) + count <= self.most
    }

    /// How many finds have been counted, within the limit or past it.
    pub fn found(&self) -> usize {
        self.found.load(Ordering::Relaxed)
    }

    /// Whether more has been found than the limit allows.
    pub fn is_passed(&self) -> bool {
        self.found() > self.most
    }
}
