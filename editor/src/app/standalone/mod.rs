//! The game on its own: menus, runs, and the progress between them.

mod career;

use std::hash::{BuildHasher as _, RandomState};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

use egui::{Align2, Key, Ui, ViewportCommand};
use voidbreaker_engine::bot::Style;
use voidbreaker_engine::content::{Id, Loadout, Mode};
use voidbreaker_engine::profile::Profile;
use voidbreaker_engine::sim::{Setup, Sim};
use voidbreaker_engine::world::Progress;

use super::{Launch, window};
use crate::input::{Controls, REPORT_KEY};
use crate::play::menu::{self, Menu, Page, Request};
use crate::play::{self, Canvas};
use crate::playback::{Driver, Playback};
use crate::recordings::report;
use crate::{recordings, theme, widgets, words};
use career::{Career, Run};

/// How long a notice stays in view.
const NOTICE_SECS: f64 = 9.0;

#[derive(Clone, Copy)]
enum RunAction {
    Resume,
    Again,
    SaveReplay,
    Report,
    GiveUp,
    Leave,
}

/// The game without the editor.
pub struct Standalone {
    career: Career,
    /// The screen that shows while there is no run.
    page: Page,
    run: Option<Run>,
    /// A bot's run, which plays behind the menus.
    backdrop: Option<Playback>,
    controls: Controls,
    /// What the player is being told, and since when.
    notice: Option<(String, f64)>,
    /// The note of a bug report that is being written.
    report: Option<String>,
    keyframe_bytes: usize,
}

impl Standalone {
    /// Loads everything that can fail, before any window opens.
    pub fn new(launch: Launch) -> anyhow::Result<Self> {
        let career = Career::open(&launch.source, launch.save_dir)?;
        Ok(Self {
            career,
            page: Page::Title,
            run: None,
            backdrop: None,
            controls: Controls::default(),
            notice: None,
            report: None,
            keyframe_bytes: launch.keyframe_bytes,
        })
    }

    /// Moves into a window.
    #[must_use]
    pub fn attach(self, context: &eframe::CreationContext) -> Self {
        window::prepare(context);
        self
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
        self.profile().setup(content, mode, if is_daily { todays_seed() } else { fresh_seed() })
    }

    fn play(&mut self, run: anyhow::Result<Run>) {
        self.controls = Controls::default();
        self.run = run.inspect_err(|error| self.career.notice = Some(format!("{error:#}"))).ok();
        if let Some(Run { playback, .. }) = &mut self.run {
            log::info!(
                "Playing {}, seed {}",
                words::loadout(playback.sim()),
                playback.sim().rules().seed
            );
            playback.record_into(&self.career.save_dir);
            playback.limit_keyframes(self.keyframe_bytes);
        }
    }

    fn start(&mut self, mode: Id<Mode>) {
        let run = self.career.start(self.setup(mode));
        self.play(run);
    }

    fn backdrop_ui(&mut self, ui: &Ui, canvas: &Canvas) {
        let content = &self.career.content;
        if self.backdrop.as_ref().is_none_or(|run| run.sim().is_over()) {
            let mut setup = Setup::new(crate::DEFAULT_MODE);
            setup.seed = fresh_seed();
            self.backdrop = Playback::start(content, setup, Driver::bot(Style::Expert)).ok();
        }
        if let Some(run) = &mut self.backdrop {
            // A run that nobody edits has nothing to refuse.
            _ = run.advance(window::frame_secs(ui), content, &mut self.controls);
            play::paint_arena(canvas, run);
        }
        canvas.dim();
    }

    fn menus_ui(&mut self, ui: &Ui) {
        let (canvas, content) = (&Canvas::new(ui, ui.max_rect()), Arc::clone(&self.career.content));
        match self.page {
            Page::Bestiary { .. } => _ = canvas.painter.rect_filled(canvas.rect, 0.0, theme::VOID),
            _ => self.backdrop_ui(ui, canvas),
        }
        let menu =
            Menu { canvas, content: &content, profile: self.profile(), today: todays_seed() };
        let request = match self.page {
            Page::Title => {
                menu::title_ui(menu, |mode| Sim::new(Arc::clone(&content), &self.setup(mode)).ok())
            }
            Page::Loadout { mode, weapon_page } => menu::loadout_ui(menu, mode, weapon_page),
            Page::GiveUp { then } => menu::give_up_ui(menu, then),
            Page::Forge { mode } => menu::forge_ui(menu, mode),
            Page::Bestiary { open } => menu::bestiary_ui(menu, open),
            Page::Grimoire { open } => menu::grimoire_ui(menu, open),
        };
        match request {
            Some(Request::Show(page)) => self.page = page,
            Some(Request::Start(mode)) if self.profile().left_run.is_some() => {
                self.page = Page::GiveUp { then: mode }
            }
            Some(Request::Start(mode)) => self.start(mode),
            Some(Request::GiveUpAndStart(mode)) => {
                self.career.give_up_left_run();
                self.start(mode);
            }
            Some(Request::Resume) => self
                .play(self.career.resume().map_err(|it| it.context("The run cannot be resumed"))),
            Some(Request::Take(mode, ware)) => {
                self.career.change(|profile, content| profile.take(content, mode, ware))
            }
            Some(Request::ToggleModifier(id)) => {
                self.career.change(|profile, content| profile.toggle_modifier(content, id))
            }
            Some(Request::ToggleSteadyControls) => {
                self.career.change(|profile, _| profile.has_steady_controls ^= true)
            }
            Some(Request::ToggleManualFire) => {
                self.career.change(|profile, _| profile.has_manual_fire ^= true)
            }
            Some(Request::Quit) => ui.send_viewport_cmd(ViewportCommand::Close),
            None => {}
        }
    }

    /// Plays a frame's time, pays out a run that ends, and stores one after each wave or minute.
    fn advance(&mut self, frame_secs: f32) {
        let Some(run) = &mut self.run else { return };
        let (content, before) =
            (Arc::clone(run.playback.sim().content()), run.playback.sim().world().progress.clone());
        if let Err(problems) = run.playback.advance(frame_secs, &content, &mut self.controls) {
            self.career.notice = Some(problems.to_string());
        }
        self.career.notice = run.playback.take_tape_fault().or(self.career.notice.take());
        let sim = run.playback.sim();
        if sim.is_over() {
            if run.earnings.is_none() {
                self.career.finish(run);
            }
        } else if has_passed_a_mark(&before, sim) {
            self.career.keep(run);
        }
    }

    fn run_ui(&mut self, ui: &mut Ui) -> Option<RunAction> {
        let Run { playback, earnings, .. } = self.run.as_mut()?;
        let game = play::game_ui(ui, playback, &mut self.controls);
        let canvas = Canvas::new(ui, game.rect);
        let (save, report) =
            (("Save replay", RunAction::SaveReplay), ("Report a bug", RunAction::Report));
        let action = if playback.is_paused {
            canvas.dim();
            canvas.title(-110.0, "PAUSED", 76.0, theme::TEXT);
            canvas.paragraph(
                canvas.centre(0.0, -50.0),
                900.0 * canvas.scale,
                &words::loadout(playback.sim()),
                theme::text_font(18.0),
                theme::DIM,
            );
            let buttons = [
                ("Resume", RunAction::Resume),
                ("Leave for now", RunAction::Leave),
                ("Give up", RunAction::GiveUp),
                save,
                report,
            ];
            let is_escaped = ui.input(|input| input.key_pressed(Key::Escape));
            canvas.button_row(50.0, &buttons).or(is_escaped.then_some(RunAction::Resume))
        } else {
            let earned = earnings.as_ref().map(words::earnings).unwrap_or_default();
            play::results_ui(
                &canvas,
                playback,
                &earned,
                &[("Play again", RunAction::Again), save, report, ("Main menu", RunAction::Leave)],
            )
        };
        if !playback.is_paused {
            play::speech_over(&canvas, playback, &mut self.controls);
        }
        playback.is_paused |= game.wants_pause;
        action.or(ui.input(|input| input.key_pressed(REPORT_KEY)).then_some(RunAction::Report))
    }

    fn act(&mut self, action: RunAction) {
        let Some(run) = &mut self.run else { return };
        match action {
            RunAction::Resume => run.playback.is_paused = false,
            RunAction::Again => {
                match self.career.content.find_mode(&run.playback.timeline().replay().setup().mode)
                {
                    Ok(mode) => self.start(mode),
                    Err(_) => self.leave_run(),
                }
            }
            RunAction::SaveReplay => {
                let file = recordings::fresh_path(
                    &recordings::folder(&self.career.save_dir),
                    "",
                    run.playback.sim(),
                );
                self.career.notice =
                    Some(match recordings::save(&run.playback.timeline().to_replay(), &file) {
                        Ok(()) => format!("Saved {}", file.display()),
                        Err(error) => format!("The replay was not saved: {error:#}"),
                    });
            }
            RunAction::Report => {
                run.playback.is_paused = !run.playback.sim().is_over();
                self.report = Some(String::new());
            }
            RunAction::GiveUp => {
                self.career.finish(run);
                self.career.notice =
                    self.career.notice.take().or(run.earnings.as_ref().map(words::earnings));
                self.leave_run();
            }
            RunAction::Leave => self.leave_run(),
        }
    }

    /// Goes back to the title screen, and stores the run if it has not been paid out.
    fn leave_run(&mut self) {
        if let Some(mut run) = self.run.take().filter(|run| run.earnings.is_none()) {
            self.career.keep(&mut run);
        }
        self.page = Page::Title;
    }

    fn report_ui(&mut self, ctx: &egui::Context) {
        let Some((text, run)) = self.report.as_mut().zip(self.run.as_ref()) else { return };
        let answer = widgets::dialog(ctx, false, |ui| {
            widgets::note_ui(ui, "What went wrong?", report::CONTENTS, text)
        });
        if answer == Some(true) {
            self.career.notice = Some(
                match report::of_bug(run.playback.timeline(), text, &self.career.save_dir, ctx) {
                    Ok(file) => format!("The report is in {}", file.display()),
                    Err(error) => format!("The report was not saved: {error:#}"),
                },
            );
        }
        self.report.take_if(|_| answer.is_some());
    }

    fn frame(&mut self, ui: &mut Ui) {
        let whole = ui.max_rect();
        if self.run.is_some() {
            self.advance(window::frame_secs(ui));
            // While the dialog is up, Escape is for that alone.
            if let Some(action) = self.run_ui(ui).filter(|_| self.report.is_none()) {
                self.act(action);
            }
            self.report_ui(ui);
        } else {
            self.menus_ui(ui);
        }
        self.notice_ui(&Canvas::new(ui, whole));
        ui.request_repaint();
    }

    fn notice_ui(&mut self, canvas: &Canvas) {
        let now_secs = canvas.ui.input(|input| input.time);
        let fresh = self
            .career
            .notice
            .take()
            .inspect(|text| log::info!("{text}"))
            .map(|text| (text, now_secs));
        self.notice = fresh
            .or(self.notice.take())
            .filter(|(_, since_secs)| now_secs - since_secs < NOTICE_SECS);
        if let Some((text, _)) = self.notice.as_ref().filter(|(text, _)| !text.is_empty()) {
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

/// Whether a wave has ended or a minute of an onslaught has begun.
fn has_passed_a_mark(before: &Progress, sim: &Sim) -> bool {
    let world = sim.world();
    match sim.rules().onslaught() {
        Some(_) => before.wave > 0 && world.progress.wave != before.wave,
        None => world.progress.phase != before.phase && world.enemies.is_empty(),
    }
}

/// Short enough to type into the editor.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000
}

/// The date in UTC as YYYYMMDD, so that the day turns at once for everyone.
fn todays_seed() -> u64 {
    let date = time::OffsetDateTime::now_utc().date();
    u64::from(date.year().unsigned_abs()) * 10_000
        + u64::from(u8::from(date.month())) * 100
        + u64::from(date.day())
}

impl eframe::App for Standalone {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        // The last frame ends here, for whoever is being served the profile.
        if puffin::are_scopes_on() {
            puffin::GlobalProfiler::lock().new_frame();
        }
        puffin::profile_scope!("frame");
        if let Err(panic) = catch_unwind(AssertUnwindSafe(|| self.frame(ui))) {
            if let Some(playback) =
                self.run.as_ref().map(|run| &run.playback).or(self.backdrop.as_ref())
            {
                _ = report::of_crash(playback.timeline(), &*panic, &self.career.save_dir, ui);
            }
            // The run must not be stored for resuming as the panic left it.
            self.run = None;
            resume_unwind(panic);
        }
    }

    fn on_exit(&mut self) {
        self.leave_run();
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}
