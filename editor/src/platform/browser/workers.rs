//! Web workers, each with its own instance of the program.

use std::num::NonZeroUsize;

use futures_lite::future::BoxedLocal;
use wasm_bindgen::prelude::*;

use super::script;
use crate::platform::jobs::{Jobs, WorkerHost, WorkerLink};

/// Each worker has its own copy of the content, so more would take memory that a page may not get.
const MOST_WORKERS_PER_JOB: usize = 8;
/// Other jobs get a slice this often besides their slice of each frame, so that a slow picture does
/// not slow them too.
const SLICE_PERIOD_MS: u32 = 12;

#[wasm_bindgen(raw_module = "./workers.js")]
extern "C" {
    type StudyWorker;

    #[wasm_bindgen(constructor)]
    fn new(on_reply: &Closure<dyn Fn(String)>, on_death: &Closure<dyn Fn(String)>) -> StudyWorker;
    #[wasm_bindgen(method)]
    fn send(this: &StudyWorker, order: &str);
    #[wasm_bindgen(method)]
    fn end(this: &StudyWorker);

    fn cores() -> usize;
}

/// Jobs whose studies run in workers, which leave one core to the page.
pub fn jobs() -> Jobs {
    let workers = cores().saturating_sub(1).min(MOST_WORKERS_PER_JOB);
    let jobs =
        Jobs::with_workers(WebWorkers, NonZeroUsize::new(workers).unwrap_or(NonZeroUsize::MIN));
    let between_frames = jobs.clone();
    script::repeat(SLICE_PERIOD_MS, move || _ = between_frames.run_slice());
    jobs
}

struct WebWorkers;

impl WorkerHost for WebWorkers {
    fn start_worker(&self) -> WorkerLink {
        let (sender, replies) = async_channel::unbounded();
        let _listeners = [Ok, Err].map(|wrap| {
            let sender = sender.clone();
            Closure::new(move |text: String| _ = sender.try_send(wrap(text)))
        });
        let running =
            RunningWorker { worker: StudyWorker::new(&_listeners[0], &_listeners[1]), _listeners };
        WorkerLink { send: Box::new(move |order| running.send(order)), replies }
    }

    fn attend(&self, task: BoxedLocal<()>) {
        wasm_bindgen_futures::spawn_local(task);
    }
}

/// A worker that is ended when this is dropped.
struct RunningWorker {
    worker: StudyWorker,
    _listeners: [Closure<dyn Fn(String)>; 2],
}

impl RunningWorker {
    fn send(&self, order: &str) {
        self.worker.send(order);
    }
}

impl Drop for RunningWorker {
    fn drop(&mut self) {
        self.worker.end();
    }
}
