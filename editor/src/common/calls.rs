//! The calls in one of puffin's frames, as trees.

use puffin::{Reader, ScopeCollection, Stream, UnpackedFrameData};
use voidbreaker_engine::crew::Crew;

/// Calls that are nested deeper are left out. Only a damaged file has any.
const DEEPEST: u8 = 32;

/// One call of a scope, with the calls that it made.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub name: String,
    /// When it began, counted from the start of its frame.
    pub start_nanos: f64,
    pub nanos: f64,
    pub children: Vec<Call>,
}

impl Call {
    /// Shows `visit` this call and every one below it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        self.children.iter().for_each(|child| child.walk(visit));
    }

    fn calls_of<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.start_nanos < other.start_nanos + other.nanos
            && other.start_nanos < self.start_nanos + self.nanos
    }
}

/// The outermost calls of one of a crew's threads.
#[derive(Clone, Debug, PartialEq)]
pub struct ThreadCalls {
    pub thread: String,
    pub calls: Vec<Call>,
}

/// A call on the thread that steps a run, with what its crew did meanwhile.
#[derive(Clone, Debug, PartialEq)]
pub struct CallProfile {
    pub own: Call,
    /// They are in order of name, and none is empty.
    pub lanes: Vec<ThreadCalls>,
}

impl CallProfile {
    /// The profile of the longest call in a frame, among the threads whose names `may_step` picks.
    pub fn of(
        frame: &UnpackedFrameData,
        names: &ScopeCollection,
        may_step: impl Fn(&str) -> bool,
    ) -> Option<Self> {
        let origin_nanos = frame.range_ns().0;
        let (mut lanes, mut outermost) = (Vec::new(), Vec::new());
        for (thread, info) in &frame.thread_streams {
            let calls = || CallReader { stream: &info.stream, names, origin_nanos }.calls_at(0, 0);
            if Crew::has_thread_named(&thread.name) {
                lanes.push(ThreadCalls { thread: thread.name.clone(), calls: calls() });
            } else if may_step(&thread.name) {
                outermost.extend(calls());
            }
        }
        lanes.sort_by(|a, b| a.thread.cmp(&b.thread));
        let own = outermost.into_iter().max_by(|a, b| a.nanos.total_cmp(&b.nanos))?;
        Some(Self::during(own, &lanes))
    }

    fn during(own: Call, lanes: &[ThreadCalls]) -> Self {
        let lanes = lanes.iter().map(|ThreadCalls { thread, calls }| ThreadCalls {
            thread: thread.clone(),
            calls: calls.iter().filter(|call| call.overlaps(&own)).cloned().collect(),
        });
        Self { lanes: lanes.filter(|lane| !lane.calls.is_empty()).collect(), own }
    }

    /// The profile of the slowest step of the run on screen, and how many came after it.
    pub fn slowest_step(&self) -> Option<(Self, usize)> {
        // A capture of `bench` has no frames around its ticks.
        if self.own.name == "tick" {
            return Some((self.clone(), 0));
        }
        let steps = self.own.calls_of("playback").flat_map(|playback| playback.calls_of("tick"));
        let latest_first = Vec::from_iter(steps).into_iter().rev().enumerate();
        let (later, step) = latest_first.max_by(|(_, a), (_, b)| a.nanos.total_cmp(&b.nanos))?;
        Some((Self::during(step.clone(), &self.lanes), later))
    }

    /// Shows `visit` every call, on all threads.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Call)) {
        let others = self.lanes.iter().flat_map(|lane| &lane.calls);
        [&self.own].into_iter().chain(others).for_each(|call| call.walk(visit));
    }
}

struct CallReader<'a> {
    stream: &'a Stream,
    names: &'a ScopeCollection,
    origin_nanos: i64,
}

impl CallReader<'_> {
    fn calls_at(&self, offset: u64, depth: u8) -> Vec<Call> {
        let reader = Reader::with_offset(self.stream, offset).ok().filter(|_| depth < DEEPEST);
        let call = |scope: puffin::Scope| {
            let name = self.names.fetch_by_id(&scope.id).map_or("", |details| details.name());
            Call {
                name: match scope.record.data {
                    "" => name.into(),
                    data => format!("{name}: {data}"),
                },
                start_nanos: scope.record.start_ns.wrapping_sub(self.origin_nanos) as f64,
                nanos: scope.record.duration_ns as f64,
                children: self.calls_at(scope.child_begin_position, depth + 1),
            }
        };
        reader.into_iter().flatten().map_while(Result::ok).map(call).collect()
    }
}
