//! A value that jobs work on in order, so that a frame need not wait for the work.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};

use super::job::Job;
use super::runner::Jobs;

type Task<T> = Box<dyn FnOnce(&mut T) + Send>;

/// A value with a queue of tasks, such as a file and what is still to be written to it. No task is
/// ever cancelled: dropping this finishes them.
pub struct Background<T> {
    shared: Arc<Worked<T>>,
    jobs: Jobs,
    job: Option<Job<()>>,
}

struct Worked<T> {
    value: Mutex<T>,
    tasks: Mutex<VecDeque<Task<T>>>,
}

impl<T> Worked<T> {
    fn tasks(&self) -> MutexGuard<'_, VecDeque<Task<T>>> {
        self.tasks.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Does every task that is queued. They are taken only while the value is held, which keeps
    /// them in order.
    fn finish(&self) -> MutexGuard<'_, T> {
        let mut value = self.value.lock().unwrap_or_else(PoisonError::into_inner);
        std::iter::from_fn(|| self.tasks().pop_front()).for_each(|task| task(&mut value));
        value
    }
}

impl<T: Send + 'static> Background<T> {
    pub fn new(value: T, jobs: &Jobs) -> Self {
        let shared = Arc::new(Worked { value: Mutex::new(value), tasks: Mutex::default() });
        Self { shared, jobs: jobs.clone(), job: None }
    }

    /// Queues a task, and returns at once.
    pub fn push(&mut self, task: impl FnOnce(&mut T) + Send + 'static) {
        let mut tasks = self.shared.tasks();
        tasks.push_back(Box::new(task));
        // If other tasks are waiting, the job that will take them takes this one too.
        if tasks.len() == 1 {
            let shared = Arc::clone(&self.shared);
            self.job = Some(self.jobs.start(async move |_| {
                drop(shared.finish());
                Ok(())
            }));
        }
    }

    /// The value, unless a task is still to be done. It never waits.
    pub fn if_idle(&self) -> Option<MutexGuard<'_, T>> {
        let value = match self.shared.value.try_lock() {
            Ok(value) => value,
            Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
            Err(TryLockError::WouldBlock) => return None,
        };
        self.shared.tasks().is_empty().then_some(value)
    }

    /// Waits until every task is done, and gives the value.
    pub fn finish(&self) -> MutexGuard<'_, T> {
        self.shared.finish()
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        drop(self.shared.finish());
    }
}
