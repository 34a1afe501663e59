//! Where the time of a frame goes, from puffin's scopes.

mod bars;
mod captions;
mod flame;
mod format;
mod history;
mod kept;
mod scope_row;
mod table;

use std::rc::Rc;

use anyhow::Context as _;
use egui::Ui;
use voidbreaker_engine::files::{Output, StoragePath};
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::sim::Workload;

use super::{Command, FileTask, PanelContext};
use crate::common::calls::CallProfile;
use crate::common::capture::{self, Capture};
use crate::common::words;
use crate::platform::clock;
use captions::{frame_ui, kept_ui};
use flame::FlameGraph;
use history::{FrameHistory, ProfileFocus, ProfiledFrame, RECENT_FRAMES};
use kept::KeptCapture;
use scope_row::{ScopeRow, median_by};
use table::ScopeTable;

/// How often the live graph and the table change, so that they can be read.
const REFRESH_SECS: f64 = 0.5;

/// In a narrower panel, one of two captures goes under the other.
const LEAST_WIDTH_FOR_COLUMNS: f32 = 560.0;

/// Shows a bar for each frame, a flame graph of one frame and a table of scopes, or compares two
/// captures.
pub struct ProfilerPanel {
    capture: Capture,
    history: FrameHistory,
    focus: ProfileFocus,
    shows_slowest: bool,
    /// The frame that was clicked. It stays in view until the game plays on.
    selected: Option<Rc<ProfiledFrame>>,
    snapshot: Option<ProfileSnapshot>,
    /// At most two captures. One is compared with the run, and two with each other.
    kept: Vec<KeptCapture>,
    flame: FlameGraph,
    table: ScopeTable,
}

/// The frame and the table's rows that stay on show between two refreshes.
struct ProfileSnapshot {
    taken_secs: f64,
    latest: Rc<ProfiledFrame>,
    /// The frame to show while none is selected.
    shown: Rc<ProfiledFrame>,
    rows: Vec<ScopeRow>,
}

/// One side of a comparison.
#[derive(Clone, Copy)]
enum ComparedSide<'a> {
    Live(&'a ProfiledFrame),
    Kept(&'a KeptCapture),
}

impl<'a> ComparedSide<'a> {
    fn profile(self, focus: ProfileFocus) -> &'a CallProfile {
        match self {
            Self::Live(frame) => frame.profile(focus),
            Self::Kept(kept) => kept.median(focus),
        }
    }
}

impl ProfilerPanel {
    pub fn new() -> Self {
        Self {
            capture: Capture::new(),
            history: FrameHistory::default(),
            focus: ProfileFocus::Tick,
            shows_slowest: false,
            selected: None,
            snapshot: None,
            kept: Vec::new(),
            flame: FlameGraph::default(),
            table: ScopeTable::default(),
        }
    }

    /// Closes puffin's frame. `steps` are the ticks that the game reached in it, each with its
    /// workload. A frame with none is not kept.
    pub fn end_frame(&mut self, steps: &[(Tick, Workload)]) {
        let frame = self.capture.end_frame().filter(|_| !steps.is_empty()).and_then(|data| {
            let whole = self.capture.profile(&data)?;
            ProfiledFrame::new(data, whole, steps)
        });
        if let Some(frame) = frame {
            self.history.add(frame);
        }
    }

    /// Forgets the frames after a tick, which the run no longer has.
    pub fn forget_after(&mut self, tick: Tick) {
        self.history.truncate(tick);
        (self.selected, self.snapshot) = (None, None);
    }

    /// Writes every frame kept as a `.puffin` file.
    pub fn save(&self, file: &StoragePath) -> anyhow::Result<()> {
        self.capture.save(self.history.all(), &Output::claim(file, &[])?)
    }

    /// Opens a saved capture to compare with.
    pub fn open(&mut self, file: &StoragePath) -> anyhow::Result<()> {
        let frames = capture::read(file).with_context(|| file.to_string())?;
        let opened = KeptCapture::of(file.name().to_string(), &Vec::from_iter(&frames));
        self.keep(opened.with_context(|| format!("{file}: the capture has no tick of the game"))?);
        Ok(())
    }

    fn keep(&mut self, capture: KeptCapture) {
        // The first is the one that others are measured against, so the second gives way.
        self.kept.truncate(1);
        self.kept.push(capture);
        (self.snapshot, self.flame) = (None, FlameGraph::default());
    }

    pub fn ui(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        self.choices_ui(ui, context);
        let focus = self.focus;
        let live = (self.kept.len() < 2).then(|| self.history_ui(ui, context)).flatten();
        let kept = self.kept.iter().map(ComparedSide::Kept);
        let sides = Vec::from_iter(kept.chain(live.as_deref().map(ComparedSide::Live)));
        let span_nanos = sides.iter().map(|side| side.profile(focus).own.nanos).fold(0.0, f64::max);
        let mut closed = None;
        let mut side_ui = |ui: &mut Ui, index: usize| {
            let role = if sides.len() == 2 { ["Before: ", "After: "][index] } else { "" };
            match sides[index] {
                ComparedSide::Live(frame) => frame_ui(ui, role, frame, focus, context),
                ComparedSide::Kept(kept) => {
                    closed = closed.or(kept_ui(ui, role, kept, focus).then_some(index))
                }
            }
            self.flame.ui(ui, sides[index].profile(focus), span_nanos);
        };
        if sides.len() == 2 && ui.available_width() >= LEAST_WIDTH_FOR_COLUMNS {
            ui.columns(2, |columns| (0..2).for_each(|index| side_ui(&mut columns[index], index)));
        } else {
            (0..sides.len()).for_each(|index| side_ui(ui, index));
        }

        let live_rows = self.snapshot.as_ref().map_or(&[][..], |snapshot| &snapshot.rows);
        let rows_of = |side: ComparedSide<'_>| match side {
            ComparedSide::Kept(kept) => kept.rows(focus).to_vec(),
            ComparedSide::Live(_) => live_rows.to_vec(),
        };
        match sides[..] {
            [before, after] => {
                ui.weak("The median of each scope, summed over threads");
                self.table.ui(ui, &mut ScopeRow::compared(&rows_of(before), &rows_of(after)), true);
            }
            [only] => {
                if live.is_some() {
                    let frames = words::count(self.history.recent().len(), "frame");
                    ui.weak(format!("Over the last {frames}, summed over threads"));
                }
                self.table.ui(ui, &mut rows_of(only), false);
            }
            _ => _ = ui.weak("Play the game, and the time of its frames shows here."),
        }
        if let Some(index) = closed {
            self.kept.remove(index);
            self.snapshot = None;
        }
    }

    /// Draws the bars of the run's frames, and returns the frame to show in detail.
    fn history_ui(&mut self, ui: &mut Ui, context: &mut PanelContext) -> Option<Rc<ProfiledFrame>> {
        let (now_secs, recent) = (clock::window_secs(ui), self.history.recent());
        let latest = recent.last()?;
        self.selected.take_if(|_| !context.playback.is_paused());
        let slowest = self.history.slowest(self.focus);
        let (frames, places) = if self.shows_slowest {
            (slowest, slowest.len())
        } else {
            (&recent[..], RECENT_FRAMES)
        };
        if let Some(frame) = bars::bars_ui(ui, frames, places, self.focus, self.selected.as_ref()) {
            context.commands.push(Command::Seek(frame.slowest_tick));
            (self.selected, self.flame) = (Some(frame), FlameGraph::default());
        }

        let is_fresh = |snapshot: &ProfileSnapshot| {
            Rc::ptr_eq(&snapshot.latest, latest)
                || (now_secs - snapshot.taken_secs < REFRESH_SECS && !context.playback.is_paused())
        };
        let fresh = self.snapshot.take().filter(is_fresh);
        let snapshot = fresh.unwrap_or_else(|| self.snapshot_at(now_secs, latest));
        Some(Rc::clone(self.selected.as_ref().unwrap_or(&self.snapshot.insert(snapshot).shown)))
    }

    /// A capture shows its median frame, so beside one the run does too, and leaves out what was held.
    fn snapshot_at(&self, now_secs: f64, latest: &Rc<ProfiledFrame>) -> ProfileSnapshot {
        let (focus, is_comparing) = (self.focus, !self.kept.is_empty());
        let mut frames =
            if is_comparing { self.history.since_hold() } else { self.history.recent() };
        let shown = if self.shows_slowest {
            self.history.slowest(focus).first().cloned()
        } else if is_comparing {
            median_by(&mut frames, |frame| frame.nanos(focus)).cloned()
        } else {
            None
        };
        ProfileSnapshot {
            taken_secs: now_secs,
            latest: Rc::clone(latest),
            shown: shown.unwrap_or_else(|| Rc::clone(latest)),
            rows: ScopeRow::all_of(&Vec::from_iter(
                frames.iter().map(|frame| frame.profile(focus)),
            )),
        }
    }

    fn choices_ui(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        ui.horizontal_wrapped(|ui| {
            let before = (self.focus, self.shows_slowest);
            ui.selectable_value(&mut self.focus, ProfileFocus::Tick, "Simulation")
                .on_hover_text("The slowest tick of each frame");
            ui.selectable_value(&mut self.focus, ProfileFocus::Frame, "Whole frame")
                .on_hover_text("All but the graphics adapter's time");
            let recent = self.history.recent();
            if let Some(latest) = recent.last().filter(|_| self.kept.len() < 2) {
                ui.toggle_value(&mut self.shows_slowest, "Slowest")
                    .on_hover_text("The slowest frames of this run, in place of the latest");
                let hint = "Keep the latest frames, to compare with what comes after a change";
                if ui.button("Hold").on_hover_text(hint).clicked() {
                    let frames = recent.iter().map(|frame| frame.profile(ProfileFocus::Frame));
                    let name = format!("held at tick {}", latest.ticks.end());
                    if let Some(held) = KeptCapture::of(name, &Vec::from_iter(frames)) {
                        self.keep(held);
                    }
                    self.history.note_hold();
                }
                context.command_button(ui, Command::AskForPath(FileTask::SaveCapture));
            }
            context.command_button(ui, Command::AskForPath(FileTask::OpenCapture));
            if (self.focus, self.shows_slowest) != before {
                (self.snapshot, self.flame) = (None, FlameGraph::default());
            }
        });
        if clock::IS_COARSE {
            ui.weak("A browser's clock rounds to 0.1 ms or more, so short scopes read as nothing.");
        }
    }
}
