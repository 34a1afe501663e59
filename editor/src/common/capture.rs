//! Puffin's frames: taking them from the calling thread, saving them and reading them back.

use std::sync::Arc;

use anyhow::{Context as _, ensure};
use puffin::{FrameData, GlobalFrameView, GlobalProfiler, ScopeCollection};
use voidbreaker_engine::files::{Output, StoragePath};

use super::calls::CallProfile;
use crate::platform::puffin_file::write_frame;

/// The extension that `puffin_viewer` opens.
pub const FILE_EXTENSION: &str = "puffin";
const FILE_MAGIC: &[u8] = b"PUF0";
const MOST_FILE_BYTES: u64 = 16 << 20;

/// Profiles the thread that made it, and its crew. Batches on other threads record nothing.
pub struct Capture {
    view: GlobalFrameView,
}

impl Capture {
    pub fn new() -> Self {
        voidbreaker_engine::profiling::profile_this_thread();
        let view = GlobalFrameView::default();
        view.lock().set_max_recent(1);
        view.lock().set_max_slow(0);
        view.lock().set_pack_frames(false);
        // Without this, a view learns only the names of scopes that are first met after it.
        GlobalProfiler::lock().emit_scope_snapshot();
        Self { view }
    }

    /// Closes puffin's frame, and returns it.
    pub fn end_frame(&self) -> Option<Arc<FrameData>> {
        // Locked throughout, so that no other window's frame can come between.
        let mut profiler = GlobalProfiler::lock();
        profiler.new_frame();
        self.view.lock().latest_frame()
    }

    /// The profile of this thread's longest call in a frame.
    pub fn profile(&self, frame: &FrameData) -> Option<CallProfile> {
        let (frame, this_thread) = (frame.unpacked().ok()?, std::thread::current());
        let is_this = |name: &str| name == this_thread.name().unwrap_or_default();
        CallProfile::of(&frame, self.view.lock().scope_collection(), is_this)
    }

    /// Writes frames, in order, as a file that `puffin_viewer` opens.
    pub fn save<'a>(
        &self,
        frames: impl Iterator<Item = &'a FrameData>,
        file: &Output,
    ) -> anyhow::Result<()> {
        // Not `FrameView::write`: that names only the scopes first met in the frames that it holds.
        let (mut bytes, view) = (FILE_MAGIC.to_vec(), self.view.lock());
        for (number, frame) in frames.enumerate() {
            write_frame(frame, (number == 0).then(|| view.scope_collection()), &mut bytes)?;
        }
        Ok(file.write(&bytes)?)
    }
}

/// The profile of each frame of a saved capture.
pub fn read(file: &StoragePath) -> anyhow::Result<Vec<CallProfile>> {
    let bytes = file.read(MOST_FILE_BYTES)?;
    let mut rest = bytes.strip_prefix(FILE_MAGIC).context("this is not a puffin capture")?;
    let (mut names, mut profiles) = (ScopeCollection::default(), Vec::new());
    // Not `FrameView::read`: that packs each frame again, and keeps only the last run of frames.
    for number in 1.. {
        let damaged = || format!("frame {number} is damaged");
        let Some(frame) = FrameData::read_next(&mut rest).with_context(damaged)? else { break };
        frame.scope_delta.iter().for_each(|scope| _ = names.insert(Arc::clone(scope)));
        let unpacked = frame.unpacked().with_context(damaged)?;
        profiles.extend(CallProfile::of(&unpacked, &names, |_| true));
    }
    ensure!(!profiles.is_empty(), "the capture has no frames");
    Ok(profiles)
}
