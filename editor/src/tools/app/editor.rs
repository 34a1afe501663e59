//! The editor window: its state, and the order of a frame.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use egui::{CentralPanel, Context, Frame, Panel, Ui};
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::bot::Style;
use voidbreaker_engine::files::{StoragePath, Stored as _};
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::Timeline;
use voidbreaker_engine::sim::{Setup, Sim, Workload};

use super::attention::Attention;
use super::choices::{nearest_choices, renamed_setup};
use super::dialog_answer::DialogAnswer;
use super::dialogs::Dialog;
use super::dock::Panels;
use super::layout::DockLayout;
use super::run_ids::RunIds;
use super::shortcuts::read_shortcuts;
use super::transfer::{IncomingFile, Transfer};
use crate::common::setups::Setups;
use crate::game::audio::MusicChoice;
use crate::game::devices::Devices;
use crate::game::input::Controls;
use crate::game::launch::{Launch, prepare_window};
use crate::game::playback::{Driver, Playback, ReplayOrigin};
use crate::game::{diagnostics, report, theme};
use crate::platform::clock;
use crate::platform::crash_guard::Rescue;
use crate::platform::jobs::Jobs;
use crate::platform::watcher::Watcher;
use crate::tools::document::{Document, Journal};
use crate::tools::panels::banners::Alert;
use crate::tools::panels::{Command, Pane, PanelContext, toolbar};

/// A study of the Lab and the inbox change only now and then, and frames in between would slow them.
const SLOW_WORK_REPAINT_SECS: f32 = 0.25;

/// The editor application, which holds the content being edited, the run on screen and the panels
/// around it.
pub struct Editor {
    pub(super) document: Document,
    /// The folder that the editor was started on, to which the menu leads back.
    pub(super) first_folder: Option<StoragePath>,
    pub(super) playback: Playback,
    pub(super) run_ids: RunIds,
    pub(super) attention: Attention,
    /// The setup and bot style chosen in the toolbar, on the document's content.
    pub(super) choices: Series,
    /// The card that is being tried, until the setup is changed in another way.
    pub(super) trying: Option<Trying>,
    pub(super) setups: Setups,
    pub(super) journal: Option<Journal>,
    pub(super) watcher: Option<Watcher>,
    pub(super) controls: Controls,
    pub(super) devices: Devices,
    pub(super) save_dir: StoragePath,
    pub(super) layout: DockLayout,
    pub(super) panels: Panels,
    pub(super) dialog: Option<Dialog>,
    pub(super) jobs: Jobs,
    pub(super) arrival: Option<IncomingFile>,
    pub(super) transfers: Vec<Transfer>,
    pub(super) keyframe_bytes: usize,
    /// A brief message such as "Saved 2 files", and the window's time in seconds when it was first
    /// drawn.
    pub(super) notice: Option<(String, Option<f64>)>,
    pub(super) alerts: Vec<Alert>,
    /// Commands that are applied in the next frame.
    pub(super) deferred: Vec<Command>,
    pub(super) may_discard_changes: bool,
    pub(super) quits_after_saving: bool,
}

/// What trying a row made of the toolbar's setup. Trying another starts from what that was before,
/// so that the two are not held together.
pub(super) struct Trying {
    pub before: Setup,
    pub staged: Setup,
}

impl Editor {
    /// Loads everything that can fail, before any window opens.
    pub fn new(launch: Launch) -> anyhow::Result<Self> {
        let document = Document::open(launch.content)?;
        let content = document.content();
        let choices =
            nearest_choices(content, &Setup::new(crate::common::DEFAULT_MODE), Style::default())?;
        let playback =
            Playback::start(content, choices.setup().clone(), Driver::bot(choices.style()))?;
        let mut editor = Self {
            run_ids: RunIds::starting_from(content),
            first_folder: document.folder().directory().cloned(),
            document,
            playback,
            attention: Attention::Touched,
            choices,
            trying: None,
            setups: Setups::default(),
            journal: None,
            watcher: None,
            controls: Controls::default(),
            devices: Devices::new(&launch.save_dir, &launch.jobs),
            save_dir: launch.save_dir,
            layout: DockLayout::default(),
            panels: Panels::new(),
            dialog: None,
            jobs: launch.jobs,
            arrival: None,
            transfers: Vec::new(),
            keyframe_bytes: launch.keyframe_bytes,
            notice: None,
            alerts: Vec::new(),
            deferred: Vec::new(),
            may_discard_changes: false,
            quits_after_saving: false,
        };
        let setups = Setups::read(&Setups::file(&editor.save_dir));
        editor.setups =
            editor.or_alert("The saved setups cannot be read", setups).unwrap_or_default();
        // The first run begins with the recovered changes, so that none of them waits for a restart.
        editor.recover();
        editor.carry_choices_over();
        match launch.replay {
            Some((folder, _)) if folder.is_folder() => editor.add_reports(vec![folder]),
            Some((location, tick)) => {
                let replay = crate::common::recordings::load(&location)?;
                editor.open(ReplayOrigin::new(location, replay), tick);
            }
            None => editor.start(editor.choices.setup().clone()),
        }
        Ok(editor)
    }

    /// Prepares a new window for the editor, restores the panels' layout and starts watching the
    /// content folder.
    #[must_use]
    pub fn attach(mut self, context: &eframe::CreationContext) -> Self {
        prepare_window(context);
        self.devices.attach(context);
        let workspace = self.layout.workspace;
        self.layout = DockLayout::load(context.storage);
        self.layout.workspace = workspace;
        if self.playback.is_replay() {
            self.layout.show(Pane::Replay);
        }
        self.watch_folder();
        self
    }

    /// Connects the editor to the machine's sound, gamepads and preference for reduced motion.
    #[must_use]
    pub fn plugged_in(mut self) -> Self {
        self.devices.plug_in();
        self
    }

    /// The keys that the editor reads, which a browser must leave to it.
    pub fn shortcuts() -> impl Iterator<Item = egui::KeyboardShortcut> {
        Command::WITH_SHORTCUTS.into_iter().filter_map(|command| command.shortcut())
    }

    /// Returns the timeline of the run on screen.
    pub fn timeline(&self) -> &Timeline {
        self.playback.timeline()
    }

    /// Returns the state that the viewport shows, which has the edits that wait for a step.
    pub fn shown(&self) -> &Sim {
        self.playback.sim()
    }

    fn frame(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        let played = {
            puffin::profile_scope!("frame");
            let has_worked_on_jobs = self.jobs.run_slice();
            self.receive_files(ctx);
            self.follow_transfers();
            self.devices.begin_frame(ctx);
            self.playback.has_hitstop = self.devices.settings.has_hitstop;
            let mut played = self.play(ctx);
            let commands = self.panels_ui(ui);
            self.notice_ui(ctx);

            let is_working = has_worked_on_jobs
                || self.panels.balance.is_busy()
                || self.panels.trials.is_busy()
                || self.playback.is_busy();
            if !commands.is_empty() || !self.playback.is_paused() || is_working {
                ctx.request_repaint();
            } else if self.panels.lab.is_busy() || self.panels.inbox.is_busy() {
                ctx.request_repaint_after_secs(SLOW_WORK_REPAINT_SECS);
            }
            // The profiler must not keep this frame's ticks if a command is about to discard them.
            if commands.iter().any(Command::replaces_ticks) {
                played.clear();
            }
            for command in commands {
                self.apply(ctx, command);
            }
            if !ctx.input(|input| input.pointer.any_down()) && !ctx.text_edit_focused() {
                self.document.end_gesture();
            }
            self.keep_playing(ctx);
            self.sync_with_disk(ctx);
            // A tool that hums while someone thinks is a nuisance, so music is for playing by hand.
            let running = (!self.playback.is_paused())
                .then(|| self.playback.sim())
                .filter(|_| self.playback.is_played_by_hand());
            let shown = Some(self.playback.sim());
            let screened =
                self.panels.story.staged_set().filter(|_| self.layout.is_showing(Pane::Story));
            let music = match screened.or(self.playback.staged_set()) {
                Some(set) => set.music(),
                None if running.is_some() => MusicChoice::OfPlace,
                None => MusicChoice::Silence,
            };
            self.devices.end_frame(ctx, self.playback.heard(), shown, running, music);
            if let Some(fault) = self.devices.fault.take() {
                self.alert(fault, None);
            }
            played
        };
        self.panels.profiler.end_frame(&played);
    }

    /// Advances the game by one frame's time, and returns each tick that it reached with that
    /// tick's workload.
    fn play(&mut self, ctx: &Context) -> Vec<(Tick, Workload)> {
        puffin::profile_scope!("playback");
        let (frame_secs, content) =
            (clock::frame_secs(ctx), self.run_ids.follow(self.document.content()));
        let advance = || self.playback.advance(frame_secs, content, &mut self.controls);
        let stepped = match catch_unwind(AssertUnwindSafe(|| self.jobs.crew().assist(advance))) {
            Ok(stepped) => stepped,
            Err(panic) => {
                self.survive_crash(&*panic);
                return Vec::new();
            }
        };
        if let Some(fault) = self.playback.take_recording_fault() {
            self.alert(fault, None);
        }
        self.or_show_error("The run cannot go on", stepped).unwrap_or_default()
    }

    /// Moves the toolbar's choices onto the document's content, under the ids that rows have there.
    fn carry_choices_over(&mut self) {
        self.choose(&renamed_setup(&self.choices, self.document.content()), self.choices.style());
    }

    /// Draws the toolbar, the banners, the panels and any dialog, and returns their commands.
    fn panels_ui(&mut self, ui: &mut Ui) -> Vec<Command> {
        if !Arc::ptr_eq(self.choices.content(), self.document.content()) {
            self.carry_choices_over();
        }
        // A warning that came or went in a drag would move the slider from under the pointer.
        if !ui.input(|input| input.pointer.any_down()) {
            self.document.review();
        }
        let measured = self.panels.trials.update(&self.choices, &self.jobs, &self.save_dir);
        self.or_alert("The weapons could not be measured", measured);
        let mut commands = std::mem::take(&mut self.deferred);
        let (document, playback, choices, setups) =
            (&self.document, &self.playback, &self.choices, &self.setups);
        let context = &mut PanelContext {
            document,
            playback,
            choices,
            workspace: self.layout.workspace,
            setups,
            first_folder: self.first_folder.as_ref(),
            save_dir: &self.save_dir,
            jobs: &self.jobs,
            commands: &mut commands,
        };
        let now_secs = clock::window_secs(ui);
        self.panels.lab.update(context, now_secs);
        self.panels.inbox.update(context, now_secs);
        let is_lab_watched = self.panels.lab.is_busy() && self.layout.is_showing(Pane::Lab);
        if is_lab_watched || self.layout.is_showing(Pane::Inbox) {
            self.panels.balance.make_way();
        } else {
            self.panels.balance.update(context, now_secs);
        }
        if self.dialog.is_none() {
            read_shortcuts(ui, context);
        }

        let bar = Frame::NONE.fill(theme::PANEL).inner_margin(egui::Margin::symmetric(8, 5));
        Panel::top("toolbar").frame(bar).show(ui, |ui| toolbar::toolbar_ui(ui, context));
        self.panels.banners.ui(ui, context, &self.alerts);
        let dock = CentralPanel::no_frame().frame(Frame::NONE.fill(theme::VOID));
        let is_game_shown = dock
            .show(ui, |ui| {
                self.panels.ui(ui, self.layout.shown_tree(), context, &mut self.controls)
            })
            .inner;
        if playback.is_played_by_hand()
            && !playback.is_paused()
            && (!is_game_shown || self.dialog.is_some())
        {
            self.controls.release_keys();
            context.commands.push(Command::Pause);
        }
        if let Some(dialog) = &mut self.dialog
            && let Some(answer) = dialog.ui(ui, context, &mut self.devices.settings)
        {
            commands.extend(self.close_dialog(answer));
        }
        commands
    }

    /// Closes the dialog, and returns the commands that its answer asks for.
    fn close_dialog(&mut self, answer: DialogAnswer) -> Vec<Command> {
        self.dialog = None;
        match answer {
            DialogAnswer::Dismissed => {
                self.quits_after_saving = false;
                Vec::new()
            }
            DialogAnswer::Do(commands) => commands,
            DialogAnswer::SaveAndQuit => {
                self.quits_after_saving = true;
                vec![Command::SaveContent]
            }
            DialogAnswer::DropExports => {
                self.transfers.retain(|transfer| !transfer.is_export());
                vec![Command::Quit]
            }
            DialogAnswer::QuitAnyway => {
                self.give_up_changes();
                vec![Command::Quit]
            }
        }
    }
}

impl Rescue for Editor {
    /// Unsaved changes need no rescue, since the journal has them.
    fn rescue(&mut self, panic: &(dyn Any + Send)) {
        _ = report::of_crash(self.playback.timeline(), panic, &self.save_dir);
    }

    fn suspend(&mut self) {
        if self.playback.is_played_by_hand() {
            self.playback.pause();
        }
        self.playback.close_recording();
    }
}

impl eframe::App for Editor {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.guard_work(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        diagnostics::note_display(ui);
        self.frame(ui);
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        self.layout.save(storage);
    }

    fn on_exit(&mut self) {
        self.playback.close_recording();
    }
}
