//! Other instances of the program, which do portable work where there are no threads.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::{Arc, Weak};

use anyhow::{anyhow, bail};
use async_channel::Receiver;
use futures_lite::future::BoxedLocal;
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::content::Content;

use super::job::Reporter;
use super::portable::{PortableWork, WorkOrder, WorkReply};

/// How many contents a worker keeps. A sweep goes round one for each of its steps.
const CONTENT_SLOTS: usize = 24;

/// What can start workers.
pub trait WorkerHost {
    /// Starts an instance that passes each order to a [`WorkServer`](super::WorkServer).
    fn start_worker(&self) -> WorkerLink;

    /// Runs a task that mostly waits for a worker. It must go on while no frame is drawn.
    fn attend(&self, task: BoxedLocal<()>);
}

/// The way to a worker. Dropping it ends the worker, whatever that is doing.
pub struct WorkerLink {
    pub send: Box<dyn Fn(&str)>,
    /// Its replies, or else what it died of.
    pub replies: Receiver<Result<String, String>>,
}

struct Worker {
    link: WorkerLink,
    /// The contents that it has, each with its slot, oldest first.
    contents: VecDeque<(usize, Weak<Content>)>,
}

impl Worker {
    /// The slot for a content, and whether the content is there already.
    fn slot_for(&mut self, content: &Arc<Content>) -> (usize, bool) {
        let content = Arc::downgrade(content);
        if let Some(&(slot, _)) = self.contents.iter().find(|(_, held)| held.ptr_eq(&content)) {
            return (slot, true);
        }
        let count = self.contents.len();
        let oldest = self.contents.pop_front_if(|_| count == CONTENT_SLOTS);
        let slot = oldest.map_or(count, |(slot, _)| slot);
        self.contents.push_back((slot, content));
        (slot, false)
    }
}

/// Starts workers as they are needed, and keeps those that have nothing to do.
pub(super) struct WorkerPool {
    pub host: Box<dyn WorkerHost>,
    pub most_per_job: NonZeroUsize,
    idle: RefCell<Vec<Worker>>,
}

impl WorkerPool {
    pub fn new(host: impl WorkerHost + 'static, most_per_job: NonZeroUsize) -> Self {
        Self { host: Box::new(host), most_per_job, idle: RefCell::default() }
    }

    /// Has a worker do the work. If this is cancelled or fails, that worker is ended.
    pub async fn perform<Work: PortableWork>(
        &self,
        work: Work,
        series: &Series,
        reporter: &Reporter<Work::Outcome>,
    ) -> anyhow::Result<()> {
        let idle = self.idle.borrow_mut().pop();
        let mut worker = idle.unwrap_or_else(|| Worker {
            link: self.host.start_worker(),
            contents: VecDeque::new(),
        });
        let (slot, is_there) = worker.slot_for(series.content());
        (worker.link.send)(&serde_json::to_string(&WorkOrder::new(
            &work, series, slot, is_there,
        )?)?);
        loop {
            let reply = match worker.link.replies.recv().await? {
                Ok(reply) => reply,
                Err(cause) => {
                    let outcome =
                        work.outcome_of_crash(&cause).map(|outcome| reporter.deliver(outcome));
                    return outcome
                        .ok_or_else(|| anyhow!("{} crashed: {cause}", work.name(series)));
                }
            };
            match serde_json::from_str(&reply)? {
                WorkReply::Outcome(outcome) => reporter.deliver(outcome),
                WorkReply::Done => break,
                WorkReply::Failed(error) => bail!(error),
            }
        }
        self.idle.borrow_mut().push(worker);
        Ok(())
    }
}
