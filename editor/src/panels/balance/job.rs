//! Balance batches in the background.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

use voidbreaker_engine::balance::{Batch, DEFAULT_TICK_LIMIT, RunResult};
use voidbreaker_engine::bot::Style;
use voidbreaker_engine::content::Content;
use voidbreaker_engine::sim::Setup;

/// How long the content must stay the same before a batch starts, so that a drag starts only one.
const SETTLE_SECS: f64 = 0.25;
/// More boxes than this cannot be read in one plot, or simulated while a designer waits.
pub const WEAPONS_PER_PAGE: usize = 10;

/// Everything that a batch's results depend on.
#[derive(Clone)]
pub struct Question {
    pub content: Arc<Content>,
    pub setup: Setup,
    pub style: Style,
    pub runs_per_weapon: u32,
    /// Which page of the mode's weapons.
    pub page: usize,
}

impl Question {
    fn asks_the_same_of_any_content(&self, other: &Self) -> bool {
        (&self.setup, self.style, self.runs_per_weapon, self.page)
            == (&other.setup, other.style, other.runs_per_weapon, other.page)
    }
}

impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.content, &other.content) && self.asks_the_same_of_any_content(other)
    }
}

/// One batch, running or finished. Dropping it cancels it.
pub struct Job {
    pub question: Question,
    pub batch: Batch,
    /// In the order that they finished.
    pub results: Vec<RunResult>,
    arrivals: mpsc::Receiver<RunResult>,
    cancel: Arc<AtomicBool>,
}

impl Job {
    fn start(question: Question, pool: &rayon::ThreadPool) -> Option<Self> {
        let Question { ref content, ref setup, style, runs_per_weapon, page } = question;
        let mut batch =
            Batch::new(content.clone(), setup.clone(), style, runs_per_weapon, DEFAULT_TICK_LIMIT)
                .ok()?;
        let on_page = content.modes[batch.mode()].weapons.chunks(WEAPONS_PER_PAGE).nth(page)?;
        batch.retain_weapons(|weapon| on_page.contains(&weapon));
        let (sender, arrivals) = mpsc::channel();
        let cancel = Arc::new(AtomicBool::new(false));
        let (worker_batch, worker_cancel) = (batch.clone(), Arc::clone(&cancel));
        // Sending fails only when the job is gone, and then nobody wants the result.
        pool.spawn(move || _ = worker_batch.run(&worker_cancel, |result| _ = sender.send(*result)));
        Some(Self { question, batch, results: Vec::new(), arrivals, cancel })
    }

    pub fn is_done(&self) -> bool {
        self.results.len() as u64 == self.batch.run_count()
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}

/// Keeps a batch going for the latest question.
pub struct Simulator {
    pool: rayon::ThreadPool,
    latest: Option<Job>,
    /// The last batch that finished on the saved content.
    on_saved: Option<Job>,
    /// A question that has no batch yet, and when it was first asked.
    waiting: Option<(Question, f64)>,
}

impl Simulator {
    pub fn new() -> std::io::Result<Self> {
        // One core is left to the game.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(cores.max(2) - 1);
        let pool = pool
            .thread_name(|index| format!("balance {index}"))
            .build()
            .map_err(std::io::Error::other)?;
        Ok(Self { pool, latest: None, on_saved: None, waiting: None })
    }

    pub fn update(&mut self, question: Question, saved: &Arc<Content>, now_secs: f64) {
        if let Some(job) = &mut self.latest {
            job.results.extend(job.arrivals.try_iter());
            if job.question == question {
                self.waiting = None;
                return;
            }
        }
        match self.waiting.take() {
            Some((asked, since_secs))
                if asked == question && now_secs - since_secs < SETTLE_SECS =>
            {
                self.waiting = Some((asked, since_secs));
            }
            Some((asked, _)) if asked == question => {
                let finished =
                    std::mem::replace(&mut self.latest, Job::start(question, &self.pool));
                let on_saved = finished
                    .filter(|job| job.is_done() && Arc::ptr_eq(&job.question.content, saved));
                self.on_saved = on_saved.or(self.on_saved.take());
            }
            _ => self.waiting = Some((question, now_secs)),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.waiting.is_some() || self.latest.as_ref().is_some_and(|job| !job.is_done())
    }

    pub fn latest(&self) -> Option<&Job> {
        self.latest.as_ref()
    }

    /// The finished batch that differs from the latest only in being on the saved content.
    pub fn before_edits(&self, saved: &Arc<Content>) -> Option<&Job> {
        let latest = self.latest.as_ref().filter(|job| job.is_done())?;
        self.on_saved.as_ref().filter(|job| {
            Arc::ptr_eq(&job.question.content, saved)
                && job.question.asks_the_same_of_any_content(&latest.question)
        })
    }
}
