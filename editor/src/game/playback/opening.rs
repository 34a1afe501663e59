//! A replay from a file. It shows at once, and is verified and indexed on another thread.

use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use voidbreaker_engine::content::{Content, Problem};
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{Index, Replay, Timeline, Verdict};

use super::{Driver, Playback};

/// How often the index so far is handed over.
const PROGRESS_EVERY: Duration = Duration::from_millis(100);

/// The index so far and, with the last, the verdict. Dropping it stops the thread.
pub(super) type Indexing = mpsc::Receiver<(Index, Option<Verdict>)>;

/// The file that a run came from, or was made out of.
#[derive(Clone)]
pub struct Origin {
    pub location: StoragePath,
    pub replay: Arc<Replay>,
}

impl Origin {
    pub fn name(&self) -> String {
        self.location.name()
    }

    pub fn is_at(&self, file: &StoragePath) -> bool {
        self.location.canonical().is_ok_and(|own| file.canonical().is_ok_and(|it| it == own))
    }
}

impl Playback {
    /// Paused at `tick`, or else where the replay says, once the index has come that far.
    pub fn open(origin: Origin, tick: Option<Tick>, keyframe_bytes: usize) -> Self {
        let mut timeline = Timeline::open(Replay::clone(&origin.replay));
        timeline.limit_keyframes(keyframe_bytes);
        let (replay, mut index, (sender, indexing)) =
            (Arc::clone(&origin.replay), timeline.index().clone(), mpsc::channel());
        thread::spawn(move || {
            let mut sent_at = Instant::now();
            let verified = replay.verify_while(|sim| {
                index.observe(sim);
                let is_due = sent_at.elapsed() > PROGRESS_EVERY;
                if is_due {
                    sent_at = Instant::now();
                }
                !is_due || sender.send((index.clone(), None)).is_ok()
            });
            _ = sender.send((index, verified.map(|it| it.0)));
        });

        let mut playback = Self::of(timeline, Driver::File(None));
        (playback.indexing, playback.range) = (Some(indexing), origin.replay.annotations().range);
        playback.seek_soon(tick.unwrap_or(origin.replay.annotations().opens_at));
        playback.origin = Some(origin);
        playback
    }

    /// A new run on other content, with a replay's setup and inputs but not its edits.
    pub fn rerun(origin: Origin, content: &Arc<Content>) -> Result<Self, Problem> {
        let driver = Driver::Echo(Arc::clone(&origin.replay));
        let mut playback = Self::start(content, origin.replay.setup().clone(), driver)?;
        playback.caption =
            Some(format!("Not as recorded: the inputs of {} on today's data", origin.name()));
        playback.origin = Some(origin);
        Ok(playback)
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.origin.as_ref()
    }

    pub(super) fn take_in_index(&mut self) {
        let Some((index, verdict)) = self.indexing.as_ref().and_then(|it| it.try_iter().last())
        else {
            return;
        };
        self.timeline.adopt(index);
        if verdict.is_some() {
            (self.indexing, self.driver) = (None, Driver::File(verdict));
        }
    }
}
