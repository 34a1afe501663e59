//! Where jobs run: on threads, or in slices between frames and in workers.

#![expect(clippy::disallowed_methods, reason = "this is the door")]

use std::num::NonZeroUsize;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use async_executor::LocalExecutor;
use futures_lite::future;
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::crew::Crew;
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::profiling;

use super::job::{self, Job, JobProgress, Reporter, pause};
use super::portable::PortableWork;
use super::workers::{WorkerHost, WorkerPool};
use crate::platform::clock::Stopwatch;

/// How long a window works on its jobs in each frame, where it has no threads for them.
const SLICE: Duration = Duration::from_millis(6);

/// A tick has too much work in order for more threads than this to be of use.
const LARGEST_CREW: NonZeroUsize = NonZeroUsize::new(8).unwrap();

/// Starts jobs. Clones share their work.
#[derive(Clone)]
pub struct Jobs(Runner);

#[derive(Clone)]
enum Runner {
    /// Each job has threads of its own, so that a long batch never holds up a short export.
    Threads {
        most_per_job: NonZeroUsize,
        crew: Crew,
        /// How many threads are working through items.
        batch_threads: Arc<AtomicUsize>,
    },
    Slices {
        executor: Rc<LocalExecutor<'static>>,
        /// Where portable work goes instead, if anywhere.
        workers: Option<Rc<WorkerPool>>,
    },
}

impl Jobs {
    /// Jobs that take at most so many threads each, or else one for each core.
    pub fn on_threads(most_per_job: Option<NonZeroUsize>) -> Self {
        Self(Runner::Threads {
            most_per_job: most_per_job.unwrap_or_else(cores),
            crew: Crew::of(cores().min(LARGEST_CREW)),
            batch_threads: Arc::default(),
        })
    }

    /// Jobs on threads, which leave one core to the game.
    pub fn beside_a_window() -> Self {
        Self::on_threads(NonZeroUsize::new(cores().get() - 1).or(Some(NonZeroUsize::MIN)))
    }

    /// Jobs that need no threads. They move only during [`Self::run_slice`] and [`Self::wait`].
    pub fn in_slices() -> Self {
        Self(Runner::Slices { executor: Rc::default(), workers: None })
    }

    /// Jobs in slices, except that each job of portable work takes up to so many workers.
    pub fn with_workers(host: impl WorkerHost + 'static, most_per_job: NonZeroUsize) -> Self {
        let workers = Some(Rc::new(WorkerPool::new(host, most_per_job)));
        Self(Runner::Slices { executor: Rc::default(), workers })
    }

    /// The crew to lend to the run on screen. It has no helpers while a batch has the cores.
    pub fn crew(&self) -> Crew {
        match &self.0 {
            Runner::Threads { crew, batch_threads, .. } => {
                let is_batch_running = batch_threads.load(Ordering::Relaxed) > 0;
                if is_batch_running { crew.without_helpers() } else { crew.clone() }
            }
            Runner::Slices { .. } => Crew::none(),
        }
    }

    /// Starts one piece of work.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce(&Reporter<T>) -> anyhow::Result<()> + Send + 'static,
    ) -> Job<T> {
        let (reporter, job) = job::open();
        self.spawn(&reporter, work);
        job
    }

    /// A job that has already ended, with these results.
    pub fn done<T>(&self, results: impl IntoIterator<Item = T>) -> Job<T> {
        let (reporter, job) = job::open();
        for result in results {
            reporter.deliver(result);
        }
        job
    }

    /// Starts the same work for each item, in their order and several at a time. Results come
    /// as they are ready, and progress is counted in items. The first error ends the job.
    pub fn start_each<Item: Send + Sync + 'static, T: Send + 'static>(
        &self,
        items: Vec<Item>,
        work: impl AsyncFn(&Item) -> anyhow::Result<T> + Send + Sync + 'static,
    ) -> Job<T> {
        self.start_each_reporting(items, async move |item, reporter| {
            work(item).await.map(|result| reporter.deliver(result))
        })
    }

    /// The same, for work that can go to workers. `prepare` turns an item into work when its turn
    /// comes, and the work delivers any number of results.
    pub fn start_portable<Item: Send + Sync + 'static, Work: PortableWork>(
        &self,
        items: Vec<Item>,
        save_dir: &StoragePath,
        prepare: impl Fn(&Item) -> anyhow::Result<(Series, Work)> + Send + Sync + 'static,
    ) -> Job<Work::Outcome> {
        let Runner::Slices { workers: Some(pool), .. } = &self.0 else {
            let save_dir = save_dir.clone();
            return self.start_each_reporting(items, async move |item, reporter| {
                let (series, work) = prepare(item)?;
                work.perform(&series, &save_dir, reporter).await
            });
        };
        let (reporter, job) = job::open();
        let workers = pool.most_per_job.get().min(items.len());
        let shared = Rc::new((ItemQueue::new(items, &reporter), prepare, Rc::clone(pool)));
        for shared in std::iter::repeat_n(shared, workers) {
            pool.host.attend(Box::pin(reporter.share().supervise(async move |reporter| {
                let (queue, prepare, pool) = &*shared;
                let send = async |item: &Item, reporter: &Reporter<_>| {
                    let (series, work) = prepare(item)?;
                    pool.perform(work, &series, reporter).await
                };
                queue.work_through(reporter, &send).await
            })));
        }
        job
    }

    fn start_each_reporting<Item: Send + Sync + 'static, T: Send + 'static>(
        &self,
        items: Vec<Item>,
        work: impl AsyncFn(&Item, &Reporter<T>) -> anyhow::Result<()> + Send + Sync + 'static,
    ) -> Job<T> {
        let (reporter, job) = job::open();
        let (threads, count) = match &self.0 {
            Runner::Threads { most_per_job, batch_threads, .. } => {
                (most_per_job.get().min(items.len()), Some(batch_threads))
            }
            Runner::Slices { .. } => (1, None),
        };
        let shared = (ItemQueue::new(items, &reporter), Arc::new(work));
        for (queue, work) in std::iter::repeat_n(shared, threads) {
            let counted = count.map(Counted::among);
            self.spawn(&reporter, async move |reporter| {
                let _counted = counted;
                queue.work_through(reporter, &*work).await
            });
        }
        job
    }

    /// Gives the jobs their share of a frame, and returns whether they had any use for it. Threads
    /// need none.
    pub fn run_slice(&self) -> bool {
        let Runner::Slices { executor, .. } = &self.0 else { return false };
        let stopwatch = Stopwatch::start();
        // The ticks of a batch would bury the game's own in the profile of this thread.
        profiling::unprofiled(|| {
            let has_worked = executor.try_tick();
            while stopwatch.elapsed() < SLICE && executor.try_tick() {}
            has_worked
        })
    }

    /// Blocks until a job ends, and returns its results in the order in which they came.
    pub fn wait<T>(
        &self,
        job: Job<T>,
        on_progress: impl FnMut(JobProgress),
    ) -> anyhow::Result<Vec<T>> {
        let outcome = job.outcome(on_progress);
        match &self.0 {
            Runner::Threads { .. } => future::block_on(outcome),
            Runner::Slices { executor, .. } => future::block_on(executor.run(outcome)),
        }
    }

    fn spawn<T: Send + 'static>(
        &self,
        reporter: &Reporter<T>,
        work: impl AsyncFnOnce(&Reporter<T>) -> anyhow::Result<()> + Send + 'static,
    ) {
        let own_end = reporter.share();
        match &self.0 {
            Runner::Threads { .. } => {
                // The future is made on its own thread, so it may hold what cannot be sent.
                let run = move || future::block_on(own_end.supervise(work));
                if let Err(error) = thread::Builder::new().name("job".into()).spawn(run) {
                    reporter.fail(anyhow::Error::new(error).context("no thread could be started"));
                }
            }
            Runner::Slices { executor, .. } => executor.spawn(own_end.supervise(work)).detach(),
        }
    }
}

/// The items of a job, which its threads or workers take in turn.
struct ItemQueue<Item> {
    items: Vec<Item>,
    taken: AtomicUsize,
    finished: AtomicUsize,
}

impl<Item> ItemQueue<Item> {
    fn new<T>(items: Vec<Item>, reporter: &Reporter<T>) -> Arc<Self> {
        reporter.progress(JobProgress { done: 0, total: items.len() as u64 });
        Arc::new(Self { items, taken: AtomicUsize::new(0), finished: AtomicUsize::new(0) })
    }

    /// Works on one item after another, until none is left.
    async fn work_through<T>(
        &self,
        reporter: &Reporter<T>,
        work: &impl AsyncFn(&Item, &Reporter<T>) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        while let Some(item) = self.items.get(self.taken.fetch_add(1, Ordering::Relaxed)) {
            work(item, reporter).await?;
            let done = self.finished.fetch_add(1, Ordering::Relaxed) as u64 + 1;
            reporter.progress(JobProgress { done, total: self.items.len() as u64 });
            pause().await;
        }
        Ok(())
    }
}

/// Adds one to a count for as long as it lives.
struct Counted(Arc<AtomicUsize>);

impl Counted {
    fn among(count: &Arc<AtomicUsize>) -> Self {
        count.fetch_add(1, Ordering::Relaxed);
        Self(Arc::clone(count))
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

/// How many threads the machine can run at once.
pub fn cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}
