//! Puffin's recent frames, merged into one tree.

use std::collections::VecDeque;
use std::sync::Arc;

use puffin::{GlobalFrameView, GlobalProfiler, MergeScope, ScopeCollection, UnpackedFrameData};

const FRAMES_KEPT: usize = 60;

/// All calls of one scope under one parent, as a mean for each frame.
pub struct Scope {
    pub name: String,
    pub nanos: f64,
    pub calls: f64,
    pub children: Vec<Scope>,
}

impl Scope {
    fn new(merged: &MergeScope, names: &ScopeCollection, frames: f64) -> Self {
        Self {
            name: names.fetch_by_id(&merged.id).map(|it| it.name().to_string()).unwrap_or_default(),
            nanos: merged.total_duration_ns as f64 / frames,
            calls: merged.num_pieces as f64 / frames,
            children: merged.children.iter().map(|child| Self::new(child, names, frames)).collect(),
        }
    }

    /// The first scope of this name, here or below.
    pub fn find(&self, name: &str) -> Option<&Self> {
        if self.name == name {
            Some(self)
        } else {
            self.children.iter().find_map(|it| it.find(name))
        }
    }

    pub fn depth(&self) -> usize {
        1 + self.children.iter().map(Self::depth).max().unwrap_or(0)
    }
}

pub struct Capture {
    view: GlobalFrameView,
    frames: VecDeque<Arc<UnpackedFrameData>>,
}

impl Capture {
    /// Starts profiling the calling thread.
    pub fn new() -> Self {
        voidbreaker_engine::profiling::profile_this_thread();
        let view = GlobalFrameView::default();
        view.lock().set_max_recent(1);
        view.lock().set_max_slow(0);
        // Otherwise a view learns only the names of scopes that are first met after it.
        GlobalProfiler::lock().emit_scope_snapshot();
        Self { view, frames: VecDeque::new() }
    }

    pub fn end_frame(&mut self, is_kept: bool) {
        GlobalProfiler::lock().new_frame();
        if is_kept {
            self.frames.extend(self.view.lock().latest_frame().and_then(|it| it.unpacked().ok()));
            self.frames.drain(..self.frames.len().saturating_sub(FRAMES_KEPT));
        }
    }

    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// The outermost scope of the calling thread, over the frames kept.
    pub fn mean_frame(&mut self) -> Option<Scope> {
        let frames = &*self.frames.make_contiguous();
        let this_thread = std::thread::current();
        let mut threads = frames.iter().flat_map(|frame| frame.thread_streams.keys());
        let thread = threads.rfind(|it| Some(it.name.as_str()) == this_thread.name())?;
        let view = self.view.lock();
        let names = view.scope_collection();
        let merged = puffin::merge_scopes_for_thread(names, frames, thread).ok()?;
        let outermost = merged.iter().max_by_key(|scope| scope.total_duration_ns)?;
        Some(Scope::new(outermost, names, frames.len() as f64))
    }
}
