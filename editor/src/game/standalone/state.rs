//! What the game's window consists of, and how a run begins in it.

use std::path::PathBuf;

use egui::Ui;
use voidbreaker_engine::content::{Id, Loadout, Mode};
use voidbreaker_engine::profile::Profile;
use voidbreaker_engine::sim::{Setup, Sim};

use super::backdrop::Backdrop;
use super::career::{Career, PlayedRun};
use super::notice::ShownNotice;
use super::parcel::ProfileParcel;
use crate::common::daily::todays_seed;
use crate::common::words;
use crate::game::devices::Devices;
use crate::game::input::{Controls, PadEvent};
use crate::game::launch::{Launch, prepare_window};
use crate::game::playback::Playback;
use crate::game::screens::SettingsScreen;
use crate::game::screens::menu::{CodeEntry, MenuPage};
use crate::game::staging::Screening;
use crate::platform::jobs::{Job, Jobs};
use crate::platform::system;

/// The game without the editor.
pub struct Standalone {
    pub(super) career: Career,
    /// The screen that shows while there is no run.
    pub(super) page: MenuPage,
    pub(super) run: Option<PlayedRun>,
    /// A finished run whose results led to the menu on show. Back returns to them.
    pub(super) run_behind_menu: Option<PlayedRun>,
    pub(super) backdrop: Backdrop,
    pub(super) controls: Controls,
    pub(super) notice: ShownNotice,
    /// The note of a bug report that is being written.
    pub(super) report: Option<String>,
    /// The share code that is being entered.
    pub(super) code: CodeEntry,
    /// Whether the pause screen is asking if giving up was meant.
    pub(super) is_giving_up: bool,
    /// When a button last led from a run to the title.
    pub(super) left_run_at_secs: f64,
    pub(super) keyframe_bytes: usize,
    pub(super) fresh_seed: fn() -> u64,
    pub(super) jobs: Jobs,
    pub(super) devices: Devices,
    /// The settings screen, which covers whatever else there is.
    pub(super) options: Option<SettingsScreen>,
    /// The replay of the run that has just ended, or of one in the history.
    pub(super) watching: Option<Playback>,
    /// The scenes outside a run, which cover the menus or a run that is about to begin.
    pub(super) screening: Option<Screening>,
    /// The path of a file that is on its way from a picker or a drop.
    pub(super) arrival: Option<Job<PathBuf>>,
    /// A profile that has been opened, while the player is asked whether to use it.
    pub(super) offered_profile: Option<ProfileParcel>,
}

impl Standalone {
    /// Loads everything that can fail, before any window opens.
    pub fn new(launch: Launch) -> anyhow::Result<Self> {
        let devices = Devices::new(&launch.save_dir, &launch.jobs);
        let career = Career::open(&launch.content, launch.save_dir, &launch.jobs)?;
        Ok(Self {
            career,
            page: MenuPage::Title,
            run: None,
            run_behind_menu: None,
            backdrop: Backdrop::default(),
            controls: Controls::default(),
            notice: ShownNotice::default(),
            report: None,
            code: CodeEntry::default(),
            is_giving_up: false,
            left_run_at_secs: f64::NEG_INFINITY,
            devices,
            options: None,
            watching: None,
            screening: None,
            arrival: None,
            offered_profile: None,
            keyframe_bytes: launch.keyframe_bytes,
            fresh_seed: launch.fresh_seed,
            jobs: launch.jobs,
        })
    }

    /// Sets up the window that the game is to run in.
    #[must_use]
    pub fn attach(mut self, context: &eframe::CreationContext) -> Self {
        prepare_window(context);
        self.devices.attach(context);
        self
    }

    /// Uses the machine's sound, gamepads and preferences.
    #[must_use]
    pub fn plugged_in(mut self) -> Self {
        self.devices.plug_in();
        self
    }

    /// Shows the screen for share codes, with one entered.
    pub fn enter_code(&mut self, code: String) {
        self.code = CodeEntry::holding(code, &self.career.content);
        self.page = MenuPage::CodeEntry;
    }

    /// Takes an event as if a gamepad had sent it.
    pub fn feed(&mut self, event: PadEvent) {
        self.devices.pad_events.push(event);
    }

    /// The run being played, if there is one.
    pub fn sim(&self) -> Option<&Sim> {
        self.run.as_ref().map(|run| run.playback.sim())
    }

    /// The player's progress.
    pub fn profile(&self) -> &Profile {
        self.career.profile()
    }

    fn setup(&self, mode: Id<Mode>) -> Setup {
        let content = &self.career.content;
        let is_daily = matches!(content.modes[mode].loadout, Loadout::Daily { .. });
        let seed = if is_daily { todays_seed() } else { (self.fresh_seed)() };
        self.profile().setup(content, mode, seed)
    }

    pub(super) fn play(&mut self, run: anyhow::Result<PlayedRun>) {
        (self.controls, self.run_behind_menu) = (Controls::default(), None);
        self.run = run.inspect_err(|error| self.career.notice = Some(format!("{error:#}"))).ok();
        if let Some(PlayedRun { playback, .. }) = &mut self.run {
            log::info!(
                "Playing {}, seed {}",
                words::loadout(playback.sim()),
                playback.sim().rules().seed
            );
            playback.record_into(&self.career.save_dir, &self.jobs);
            playback.limit_keyframes(self.keyframe_bytes);
        }
    }

    pub(super) fn start(&mut self, mode: Id<Mode>) {
        let run = self.career.start(self.setup(mode));
        self.play(run);
    }

    /// Puts a run's code on the clipboard, and shows it too, for a player who would write it down.
    pub(super) fn copy_code(&mut self, ui: &Ui, code: Option<String>) {
        self.career.notice = Some(match code.as_deref().map(system::shared_form) {
            Some(text) => {
                ui.copy_text(text.clone());
                format!("Copied {text}")
            }
            None => "This run is from another version of the game, so it has no code.".into(),
        });
    }
}
