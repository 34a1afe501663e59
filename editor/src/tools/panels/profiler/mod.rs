//! Where the time of a frame goes, from puffin's scopes.

mod bars;
mod flame;
mod format;
mod history;
mod table;

use std::rc::Rc;

use egui::Ui;
use voidbreaker_engine::files::{Output, StoragePath};
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::sim::Workload;

use super::{Command, FileTask, Workspace};
use crate::common::capture::Capture;
use crate::platform::clock;

use crate::common::words;
use crate::game::theme;
use flame::FlameGraph;
use format::duration;
use history::{FrameHistory, ProfileFocus, ProfiledFrame, RECENT_FRAMES, ScopeRow};
use table::ScopeTable;

/// How often the live graph and the table change, so that they can be read.
const REFRESH_SECS: f64 = 0.5;

/// Shows a bar for each frame, a flame graph of one frame and a table of scopes.
pub struct ProfilerPanel {
    capture: Capture,
    history: FrameHistory,
    focus: ProfileFocus,
    shows_slowest: bool,
    /// The frame that was clicked. It stays in view until the game plays on.
    selected: Option<Rc<ProfiledFrame>>,
    snapshot: Option<ProfileSnapshot>,
    flame: FlameGraph,
    table: ScopeTable,
}

/// The frame and the table's rows that stay on show between two refreshes.
struct ProfileSnapshot {
    taken_secs: f64,
    latest: Rc<ProfiledFrame>,
    rows: Vec<ScopeRow>,
}

impl ProfilerPanel {
    pub fn new() -> Self {
        let (history, flame, table) = Default::default();
        let (capture, focus) = (Capture::new(), ProfileFocus::Tick);
        Self {
            capture,
            history,
            focus,
            shows_slowest: false,
            selected: None,
            snapshot: None,
            flame,
            table,
        }
    }

    /// Closes puffin's frame. `played` is the tick that the game reached in it and that tick's
    /// workload. It is `None` if the game stood still, and such a frame is not kept.
    pub fn end_frame(&mut self, played: Option<(Tick, Workload)>) {
        let frame = self.capture.end_frame().zip(played).and_then(|(data, (tick, workload))| {
            let whole = self.capture.outermost(&data)?;
            ProfiledFrame::new(data, whole, tick, workload)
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

    pub fn ui(&mut self, ui: &mut Ui, workspace: &mut Workspace) {
        let (now_secs, recent) = (clock::window_secs(ui), self.history.recent());
        let Some(latest) = recent.last() else {
            ui.weak("Play the game, and the time of its frames shows here.");
            return;
        };
        self.selected.take_if(|_| !workspace.playback.is_paused());
        self.choices_ui(ui, workspace);
        let (frames, places) = match self.shows_slowest {
            true => (&self.history.slowest(self.focus), self.history.slowest(self.focus).len()),
            false => (&recent, RECENT_FRAMES),
        };
        if let Some(frame) = bars::bars_ui(ui, frames, places, self.focus, self.selected.as_ref()) {
            workspace.commands.push(Command::Seek(frame.slowest_tick));
            (self.selected, self.flame) = (Some(frame), FlameGraph::default());
        }

        let is_fresh = |snapshot: &ProfileSnapshot| {
            Rc::ptr_eq(&snapshot.latest, latest)
                || (now_secs - snapshot.taken_secs < REFRESH_SECS
                    && !workspace.playback.is_paused())
        };
        let take = || ProfileSnapshot {
            taken_secs: now_secs,
            latest: Rc::clone(latest),
            rows: self.history.rows(self.focus),
        };
        let snapshot = self.snapshot.take().filter(is_fresh).unwrap_or_else(take);
        let ProfileSnapshot { latest, rows, .. } = self.snapshot.insert(snapshot);

        let frame = self.selected.as_ref().unwrap_or(latest);
        frame_ui(ui, frame, self.focus, workspace);
        self.flame.ui(ui, frame.call(self.focus));
        ui.weak(format!("Over the last {}", words::count(recent.len(), "frame")));
        self.table.ui(ui, rows);
    }

    fn choices_ui(&mut self, ui: &mut Ui, workspace: &mut Workspace) {
        ui.horizontal_wrapped(|ui| {
            let before = self.focus;
            ui.selectable_value(&mut self.focus, ProfileFocus::Tick, "Simulation")
                .on_hover_text("The slowest tick of each frame");
            ui.selectable_value(&mut self.focus, ProfileFocus::Frame, "Whole frame")
                .on_hover_text("All but the graphics adapter's time");
            if self.focus != before {
                (self.snapshot, self.flame) = (None, FlameGraph::default());
            }
            ui.toggle_value(&mut self.shows_slowest, "Slowest")
                .on_hover_text("The slowest frames of this run, in place of the latest");
            workspace.command_button(ui, Command::AskForPath(FileTask::SaveCapture));
        });
    }
}

/// Says which ticks the flame graph shows, how long they took and how much there was to do.
fn frame_ui(ui: &mut Ui, frame: &ProfiledFrame, focus: ProfileFocus, workspace: &Workspace) {
    let (first, last) = match focus {
        ProfileFocus::Tick => (frame.slowest_tick, frame.slowest_tick),
        ProfileFocus::Frame => (*frame.ticks.start(), *frame.ticks.end()),
    };
    ui.horizontal(|ui| {
        let ticks = if first == last {
            format!("Tick {first}")
        } else {
            format!("Ticks {first} to {last}")
        };
        let text = format!("{ticks} took {}", duration(frame.call(focus).nanos));
        ui.label(egui::RichText::new(text).font(theme::strong_font(12.5)));
        let file = workspace.playback.origin().filter(|_| workspace.playback.is_replay());
        let file = file.map_or("FILE".into(), |origin| format!("{:?}", origin.location));
        let command = format!("voidbreaker bench --replay {file} --from {} --to {last}", first - 1);
        let hint =
            format!("{command}\ntimes this again. A live run must be saved as a replay first.");
        if ui.small_button("Copy command").on_hover_text(hint).clicked() {
            ui.copy_text(command);
        }
    });
    let Workload {
        enemies,
        projectiles,
        collision_tests,
        overlaps,
        hits,
        procs,
        dropped_procs,
        ..
    } = frame.workload;
    let counts = [
        format!(
            "{} {}",
            words::thousands(enemies as u64),
            if enemies == 1 { "enemy" } else { "enemies" }
        ),
        words::count(projectiles, "projectile"),
        words::count(collision_tests as usize, "collision test"),
        words::count(overlaps, "overlap"),
        words::count(hits, "hit"),
        match dropped_procs {
            0 => words::count(procs as usize, "proc"),
            _ => format!("{} and {dropped_procs} dropped", words::count(procs as usize, "proc")),
        },
    ];
    // The counts get a fixed height, so that the graph under them holds still.
    ui.allocate_ui(egui::vec2(ui.available_width(), 32.0), |ui| {
        ui.set_min_height(32.0);
        ui.weak(counts.join(", ")).on_hover_text(format!("In tick {}", frame.ticks.end()));
    });
}
