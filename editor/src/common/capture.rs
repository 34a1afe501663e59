//! Puffin's frames: taking them from the calling thread and saving them.

use std::sync::Arc;

use puffin::{FrameData, GlobalFrameView, GlobalProfiler, Reader, ScopeCollection, Stream};
use voidbreaker_engine::files::Output;

/// The extension that `puffin_viewer` opens.
pub const FILE_EXTENSION: &str = "puffin";
const FILE_MAGIC: &[u8] = b"PUF0";

/// One call of a scope, with the calls that it made.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub name: String,
    /// When it began, counted from the start of the outermost call.
    pub start_nanos: f64,
    pub nanos: f64,
    pub children: Vec<Call>,
}

impl Call {
    fn all_at(
        stream: &Stream,
        offset: u64,
        origin: Option<i64>,
        names: &ScopeCollection,
    ) -> Vec<Self> {
        let scopes =
            Reader::with_offset(stream, offset).into_iter().flatten().map_while(Result::ok);
        let call = |scope: puffin::Scope| {
            let (record, origin) = (scope.record, origin.unwrap_or(scope.record.start_ns));
            let name = names.fetch_by_id(&scope.id).map_or("", |details| details.name());
            Self {
                name: if record.data.is_empty() {
                    name.into()
                } else {
                    format!("{name}: {}", record.data)
                },
                start_nanos: (record.start_ns - origin) as f64,
                nanos: record.duration_ns as f64,
                children: Self::all_at(stream, scope.child_begin_position, Some(origin), names),
            }
        };
        scopes.map(call).collect()
    }

    /// Shows `visit` this call and every one below it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        self.children.iter().for_each(|child| child.walk(visit));
    }

    /// The calls that this one made directly of a scope.
    pub fn calls_of<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == name)
    }
}

/// Profiles the thread that made it. Batches on other threads record nothing.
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

    /// The longest outermost call of this thread in a frame.
    pub fn outermost(&self, frame: &FrameData) -> Option<Call> {
        let (frame, this_thread) = (frame.unpacked().ok()?, std::thread::current());
        let mut threads = frame.thread_streams.iter();
        let (_, info) =
            threads.find(|(thread, _)| Some(thread.name.as_str()) == this_thread.name())?;
        let calls = Call::all_at(&info.stream, 0, None, self.view.lock().scope_collection());
        calls.into_iter().max_by(|a, b| a.nanos.total_cmp(&b.nanos))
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
            frame.write_into((number == 0).then(|| view.scope_collection()), &mut bytes)?;
        }
        Ok(file.write(&bytes)?)
    }
}
