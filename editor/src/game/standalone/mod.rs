//! The game on its own: menus, runs, and the progress between them.

mod backdrop;
mod career;
mod desk;
mod exchange;
mod keeper;
mod parcel;
mod playing;
mod save_files;

use std::any::Any;
use std::path::PathBuf;
use std::sync::Arc;

use egui::{Align2, Key, Ui, ViewportCommand};
use voidbreaker_engine::content::{Id, Loadout, Mode};
use voidbreaker_engine::feel::Feel;
use voidbreaker_engine::profile::Profile;
use voidbreaker_engine::sim::{Setup, Sim};

use super::devices::Devices;
use super::launch::{Launch, prepare_window};
use crate::common::daily::todays_seed;
use crate::common::{recordings, share_code, words};
use crate::game::audio::{MusicChoice, Sound};
use crate::game::diagnostics;
use crate::game::input::{Controls, PadEvent};
use crate::game::playback::{Playback, ReplayOrigin};
use crate::game::report;
use crate::game::screens::menu::{self, Menu, MenuPage, MenuRequest};
use crate::game::screens::{self, Canvas, ProfileRequest, SettingsScreen};
use crate::game::staging::{Screening, StagedSet};
use crate::game::theme;
use crate::platform::crash_guard::Rescue;
use crate::platform::jobs::{Job, Jobs};
use crate::platform::{clock, system};
use backdrop::Backdrop;
use career::{Career, Run};
use parcel::{PROFILE_FILES, ProfileParcel};

/// How long a notice stays in view.
const NOTICE_SECS: f64 = 9.0;
/// A click this soon after another may be the second of a double click.
const DOUBLE_CLICK_SECS: f64 = 0.5;

/// The game without the editor.
pub struct Standalone {
    career: Career,
    /// The screen that shows while there is no run.
    page: MenuPage,
    run: Option<Run>,
    /// A finished run whose results led to the menu on show. Back returns to them.
    run_behind_menu: Option<Run>,
    backdrop: Backdrop,
    controls: Controls,
    /// What the player is being told, and since when.
    notice: Option<(String, f64)>,
    /// The note of a bug report that is being written.
    report: Option<String>,
    /// The share code that is being entered.
    code: menu::CodeEntry,
    /// Whether the pause screen is asking if giving up was meant.
    is_giving_up: bool,
    /// When a button last led from a run to the title.
    left_run_at_secs: f64,
    keyframe_bytes: usize,
    fresh_seed: fn() -> u64,
    jobs: Jobs,
    devices: Devices,
    /// The settings screen, which covers whatever else there is.
    options: Option<SettingsScreen>,
    /// The replay of the run that has just ended, or of one in the history.
    watching: Option<Playback>,
    /// The scenes outside a run, which cover the menus or a run that is about to begin.
    screening: Option<Screening>,
    /// The path of a file that is on its way from a picker or a drop.
    arrival: Option<Job<PathBuf>>,
    /// A profile that has been opened, while the player is asked whether to use it.
    offered_profile: Option<ProfileParcel>,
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
            notice: None,
            report: None,
            code: menu::CodeEntry::default(),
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
        self.code = menu::CodeEntry::holding(code, &self.career.content);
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

    fn play(&mut self, run: anyhow::Result<Run>) {
        (self.controls, self.run_behind_menu) = (Controls::default(), None);
        self.run = run.inspect_err(|error| self.career.notice = Some(format!("{error:#}"))).ok();
        if let Some(Run { playback, .. }) = &mut self.run {
            log::info!(
                "Playing {}, seed {}",
                words::loadout(playback.sim()),
                playback.sim().rules().seed
            );
            playback.record_into(&self.career.save_dir, &self.jobs);
            playback.limit_keyframes(self.keyframe_bytes);
        }
    }

    fn start(&mut self, mode: Id<Mode>) {
        let run = self.career.start(self.setup(mode));
        self.play(run);
    }

    fn watch(&mut self, origin: ReplayOrigin) {
        self.watching
            .insert(Playback::open(origin, Some(0), self.keyframe_bytes, &self.jobs))
            .resume();
    }

    /// Puts a run's code on the clipboard, and shows it too, for a player who would write it down.
    fn copy_code(&mut self, ui: &Ui, code: Option<String>) {
        self.career.notice = Some(match code.as_deref().map(system::shared_form) {
            Some(text) => {
                ui.copy_text(text.clone());
                format!("Copied {text}")
            }
            None => "This run is from another version of the game, so it has no code.".into(),
        });
    }

    fn backdrop_ui(&mut self, canvas: &Canvas) {
        self.backdrop.ui(canvas, &self.career.content, self.fresh_seed);
        match (self.page, &self.options) {
            // The title has no small print outside its tiles, so the game can show through.
            (MenuPage::Title, None) => {
                _ = canvas.painter.rect_filled(canvas.rect, 0.0, theme::VOID.gamma_multiply(0.35))
            }
            _ => canvas.dim(),
        }
    }

    fn menus_ui(&mut self, ui: &Ui) {
        let (canvas, content) = (&Canvas::new(ui, ui.max_rect()), Arc::clone(&self.career.content));
        self.backdrop_ui(canvas);
        screens::navigate(ui);
        let canvas = &canvas.entering(canvas.secs_shown(std::mem::discriminant(&self.page)));
        let menu = Menu {
            canvas,
            content: &content,
            profile: self.career.profile(),
            story: self.career.story(),
            today: todays_seed(),
        };
        match menu::page_ui(menu, self.page, &mut self.code) {
            Some(MenuRequest::Show(page)) => self.page = page,
            Some(MenuRequest::Back) => {
                (self.run, self.page) = (self.run_behind_menu.take(), MenuPage::Title)
            }
            Some(MenuRequest::Start(mode)) if self.profile().left_run.is_some() => {
                self.page = MenuPage::GiveUp { then: mode }
            }
            Some(MenuRequest::Start(mode)) => self.start(mode),
            Some(MenuRequest::GiveUpAndStart(mode)) => match self.career.give_up_left_run() {
                Some(mut run) => {
                    run.given_up_for = Some(mode);
                    self.play(Ok(run));
                }
                None => self.start(mode),
            },
            Some(MenuRequest::StartCode) => {
                let setup = share_code::decode(&content, &self.code.take());
                self.play(setup.and_then(|setup| self.career.start_shared(setup)));
            }
            Some(MenuRequest::Resume) => self.play(
                self.career.resume().map_err(|error| error.context("The run cannot be resumed")),
            ),
            Some(MenuRequest::Take(mode, ware)) => {
                self.career.change(|profile, content| profile.take(content, mode, ware))
            }
            Some(MenuRequest::PickStep(mode, step)) => {
                self.career.change(|profile, content| profile.pick_step(content, mode, step))
            }
            Some(MenuRequest::Refund(node)) => {
                self.career.change(|profile, content| profile.refund(content, node))
            }
            Some(MenuRequest::ToggleModifier(id)) => {
                self.career.change(|profile, content| profile.toggle_modifier(content, id))
            }
            Some(MenuRequest::Read(entry)) => {
                self.page = MenuPage::Grimoire { open: Some(entry) };
                self.career.change(|profile, content| profile.read(content, entry));
                ui.request_repaint();
            }
            Some(MenuRequest::WatchScene(scene)) => self.watch_scene_again(scene),
            Some(MenuRequest::WatchPast(place)) => match self.career.past_replay(place) {
                Ok((file, replay)) => self.watch(ReplayOrigin::new(file, replay)),
                Err(error) => self.career.notice = Some(format!("It cannot be watched: {error:#}")),
            },
            Some(MenuRequest::WatchFile) => self.ask_for_file(recordings::REPLAY_FILES),
            Some(MenuRequest::CopyPastCode(place)) => {
                let entry = self.profile().history().get(place);
                self.copy_code(ui, entry.and_then(|entry| entry.code.clone()));
            }
            Some(MenuRequest::Settings) => self.options = Some(SettingsScreen::default()),
            // Quit appears where the button that left the run was.
            Some(MenuRequest::Quit)
                if clock::window_secs(ui) - self.left_run_at_secs < DOUBLE_CLICK_SECS => {}
            Some(MenuRequest::Quit) => ui.send_viewport_cmd(ViewportCommand::Close),
            None => {}
        }
    }

    fn options_ui(&mut self, ui: &Ui) {
        let canvas = &Canvas::new(ui, ui.max_rect());
        match &self.run {
            Some(run) => {
                screens::paint_arena(canvas, &run.playback);
                canvas.dim();
            }
            None => self.backdrop_ui(canvas),
        }
        let (before, mut assists) = (self.profile().assists, self.profile().assists);
        self.options
            .take_if(|options| options.ui(canvas, &mut self.devices.settings, Some(&mut assists)));
        match self.options.as_mut().and_then(|options| options.request.take()) {
            Some(ProfileRequest::Export) => self.export_profile(),
            Some(ProfileRequest::Import) => self.ask_for_file(PROFILE_FILES),
            None => {}
        }
        if assists != before {
            self.career.change(|profile, _| profile.assists = assists);
        }
    }

    fn frame(&mut self, ui: &mut Ui) {
        let has_worked_on_jobs = self.jobs.run_slice();
        self.devices.begin_frame(ui);
        self.backdrop.watch_for_input(ui);
        self.receive_files(ui);
        self.call_at_desk();
        let (whole, is_playing) =
            (ui.max_rect(), self.run.as_ref().is_some_and(|run| run.playback.is_being_played()));
        match (&self.options, &self.run) {
            _ if self.offered_profile.is_some() => self.import_ui(ui),
            (Some(_), _) => self.options_ui(ui),
            _ if self.screening.is_some() => self.screening_ui(ui),
            _ if self.watching.is_some() => self.watch_ui(ui, clock::frame_secs(ui)),
            (None, Some(_)) => self.run_frame(ui, clock::frame_secs(ui)),
            (None, None) => self.menus_ui(ui),
        }

        let open = self.watching.as_ref().or(self.run.as_ref().map(|run| &run.playback));
        let shown = open.filter(|playback| !playback.is_paused());
        let is_clicked = !is_playing
            && ui.input(|input| input.pointer.any_click() || input.key_pressed(Key::Enter));
        let sounds = shown
            .map_or(&[][..], Playback::heard)
            .iter()
            .copied()
            .chain(is_clicked.then(|| Sound::Click.into()));
        let [place, running] = [open, shown].map(|playback| playback.map(Playback::sim));
        let set = self
            .screening
            .as_ref()
            .and_then(Screening::set)
            .or(open.and_then(Playback::staged_set));
        let music = set.map_or(MusicChoice::OfPlace, StagedSet::music);
        self.devices.end_frame(ui, &Vec::from_iter(sounds), place, running, music);
        self.career.hear_from_keeper();
        let is_seeking = self.watching.as_ref().is_some_and(Playback::is_busy);
        if has_worked_on_jobs || is_seeking || shown.is_some_and(is_in_motion) {
            ui.request_repaint();
        }
        self.career.notice = self.career.notice.take().or_else(|| self.devices.fault.take());
        self.notice_ui(&Canvas::new(ui, whole));
    }

    fn notice_ui(&mut self, canvas: &Canvas) {
        let now_secs = clock::window_secs(canvas.ui);
        let fresh = self
            .career
            .notice
            .take()
            .filter(|text| !text.is_empty())
            .inspect(|text| log::info!("{text}"))
            .map(|text| (text, now_secs));
        self.notice = fresh
            .or(self.notice.take())
            .filter(|(_, since_secs)| now_secs - since_secs < NOTICE_SECS);
        if let Some((text, since_secs)) = &self.notice {
            canvas.ui.request_repaint_after_secs((since_secs + NOTICE_SECS - now_secs) as f32);
            let galley = canvas.painter.layout(
                text.clone(),
                canvas.scaled(theme::text_font(15.0)),
                theme::GOLD,
                canvas.rect.width() * 0.9,
            );
            let rect = Align2::CENTER_BOTTOM
                .anchor_size(canvas.at(Align2::CENTER_BOTTOM, 0.0, -8.0), galley.size());
            canvas.painter.rect_filled(rect.expand(5.0), 4.0, theme::SUNKEN);
            canvas.painter.galley(rect.min, galley, theme::GOLD);
            canvas.announce(rect, text);
        }
    }
}

/// Whether the picture of a run that is not paused still changes. Behind the cards or the results
/// it stops once the effects have played out and the last line has been said.
fn is_in_motion(playback: &Playback) -> bool {
    playback.ticks_since_step() < Feel::MEMORY_TICKS as f32
        || playback.narrator().queue().place().is_some()
}

impl Rescue for Standalone {
    fn rescue(&mut self, panic: &(dyn Any + Send)) {
        if self.run.is_some() {
            self.end_crashed_run(panic);
        } else if let Some(backdrop) = &self.backdrop.run {
            _ = report::of_crash(backdrop.timeline(), panic, &self.career.save_dir);
        }
        self.career.catch_up();
    }

    fn suspend(&mut self) {
        self.pause_run();
        if let Some(run) = self.run.as_mut().filter(|run| run.earnings.is_none()) {
            run.playback.close_recording();
            self.career.keep(run);
        }
        self.career.catch_up();
    }
}

impl eframe::App for Standalone {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        // The previous frame ends here, for any profiler that is listening.
        if puffin::are_scopes_on() {
            puffin::GlobalProfiler::lock().new_frame();
        }
        puffin::profile_scope!("frame");
        diagnostics::note_display(ui);
        self.frame(ui);
    }

    fn on_exit(&mut self) {
        self.leave_run();
        self.career.catch_up();
    }
}
