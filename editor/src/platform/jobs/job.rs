//! The two ends of a job: the one that does the work, and the one that waits for it.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use anyhow::anyhow;
use async_channel::{Receiver, Sender, TryRecvError};
use futures_lite::{FutureExt as _, future};
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::panic_message;

/// An ordinary tick takes a few microseconds, which is too little to pause after.
pub const TICKS_BETWEEN_PAUSES: Tick = 8;

/// Lets a slice end here, or a cancelled job stop. Work calls it every few milliseconds at most.
pub async fn pause() {
    future::yield_now().await;
}

/// How far a job has come, in whatever it counts: runs, files or ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct JobProgress {
    pub done: u64,
    pub total: u64,
}

enum Message<T> {
    Result(T),
    Progress(JobProgress),
    Failure(anyhow::Error),
}

/// Makes the two ends of a job. The job ends when its last reporter is dropped.
pub(super) fn open<T>() -> (Reporter<T>, Job<T>) {
    let (sender, messages) = async_channel::unbounded();
    (Reporter(sender), Job { messages, progress: JobProgress::default() })
}

/// Does work to its end on the calling thread, and passes on its results at each [`pause`].
pub(super) fn run_here<T>(
    work: impl AsyncFnOnce(&Reporter<T>) -> anyhow::Result<()>,
    mut on_result: impl FnMut(T),
) -> anyhow::Result<()> {
    let (reporter, mut job) = open();
    let mut working = pin!(work(&reporter));
    loop {
        let progress = working.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        job.news().results.into_iter().for_each(&mut on_result);
        if let Poll::Ready(ending) = progress {
            return ending;
        }
    }
}

/// Where work sends what it has. Sending fails only once nobody is listening, so that is ignored.
pub struct Reporter<T>(Sender<Message<T>>);

impl<T> Reporter<T> {
    /// Hands over a result. A job can have any number of them.
    pub fn deliver(&self, result: T) {
        _ = self.0.try_send(Message::Result(result));
    }

    pub fn progress(&self, progress: JobProgress) {
        _ = self.0.try_send(Message::Progress(progress));
    }

    /// Ends the job with an error, and stops everyone else who works on it.
    pub(super) fn fail(&self, error: anyhow::Error) {
        _ = self.0.try_send(Message::Failure(error));
        self.0.close();
    }

    /// One for another worker on the same job.
    pub(super) fn share(&self) -> Self {
        Self(self.0.clone())
    }

    /// Does the work until it ends, fails, panics or is cancelled.
    pub(super) async fn supervise(self, work: impl AsyncFnOnce(&Self) -> anyhow::Result<()>) {
        let cancelled = async {
            self.0.closed().await;
            Ok(Ok(()))
        };
        // Nothing that a panic leaves half done is looked at again: the work owns its state.
        match cancelled.or(AssertUnwindSafe(work(&self)).catch_unwind()).await {
            Ok(Ok(())) => {}
            Ok(Err(error)) => self.fail(error),
            Err(panic) => self.fail(anyhow!("it ran into a bug: {}", panic_message(&*panic))),
        }
    }
}

/// Work that is under way. Dropping it cancels the work, at its next [`pause`].
#[must_use = "dropping a job cancels it"]
pub struct Job<T> {
    messages: Receiver<Message<T>>,
    progress: JobProgress,
}

/// What has happened to a job since it was last asked.
pub struct JobNews<T> {
    pub results: Vec<T>,
    /// How it ended, if it has. There is nothing more to ask it then.
    pub ending: Option<anyhow::Result<()>>,
}

impl<T> Job<T> {
    /// Takes in what has arrived. It never waits.
    pub fn news(&mut self) -> JobNews<T> {
        let mut results = Vec::new();
        let ending = loop {
            match self.messages.try_recv() {
                Ok(message) => match self.take_in(message, &mut results) {
                    Ok(()) => {}
                    Err(error) => break Some(Err(error)),
                },
                Err(TryRecvError::Empty) => break None,
                Err(TryRecvError::Closed) => break Some(Ok(())),
            }
        };
        JobNews { results, ending }
    }

    /// How far it had come at the last [`Self::news`]. The total is 0 until it has said.
    pub fn progress(&self) -> JobProgress {
        self.progress
    }

    /// All results, in the order in which they came.
    pub(super) async fn outcome(
        mut self,
        mut on_progress: impl FnMut(JobProgress),
    ) -> anyhow::Result<Vec<T>> {
        let mut results = Vec::new();
        while let Ok(message) = self.messages.recv().await {
            self.take_in(message, &mut results)?;
            on_progress(self.progress);
        }
        Ok(results)
    }

    fn take_in(&mut self, message: Message<T>, results: &mut Vec<T>) -> anyhow::Result<()> {
        match message {
            Message::Result(result) => results.push(result),
            // Two workers' reports can pass each other, and progress never goes back.
            Message::Progress(progress) if progress.done < self.progress.done => {}
            Message::Progress(progress) => self.progress = progress,
            Message::Failure(error) => return Err(error),
        }
        Ok(())
    }
}
