//! The game while there is a run: playing it, pausing it, and its results.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use egui::Ui;
use voidbreaker_engine::content::{Content, Id, Mode};
use voidbreaker_engine::sim::Sim;
use voidbreaker_engine::world::Progress;

use super::career::PlayedRun;
use super::state::Standalone;
use crate::common::{recordings, share_code};
use crate::game::input::REPORT_KEY;
use crate::game::playback::ReplayOrigin;
use crate::game::screens::menu::MenuPage;
use crate::game::screens::{self, Canvas, Onward};
use crate::game::{report, widgets};
use crate::platform::clock;
use crate::platform::file_dialog::hand_over;

#[derive(Clone, Copy)]
enum RunAction {
    Resume,
    Settings,
    Again,
    Start(Id<Mode>),
    Watch,
    SaveReplay,
    CopyCode,
    Report,
    AskToGiveUp,
    /// Goes back from the question of giving up to the pause screen.
    KeepRun,
    GiveUp,
    /// Goes from the results to a menu.
    Open(MenuPage),
    Leave,
}

const PAUSE_BUTTONS: [(&str, RunAction); 6] = [
    ("Resume", RunAction::Resume),
    ("Settings", RunAction::Settings),
    ("Save replay", RunAction::SaveReplay),
    ("Report a bug", RunAction::Report),
    ("Leave for now", RunAction::Leave),
    ("Give up", RunAction::AskToGiveUp),
];

/// The buttons of the results, with one for the shop of the mode `shop`.
fn results_buttons(
    content: &Content,
    shop: Option<Id<Mode>>,
    given_up_for: Option<Id<Mode>>,
) -> Vec<(&str, RunAction)> {
    let again = given_up_for
        .map_or(("Play again", RunAction::Again), |mode| ("Start new run", RunAction::Start(mode)));
    let shop =
        shop.map(|mode| (&*content.modes[mode].shop, RunAction::Open(MenuPage::Forge { mode })));
    let rest = [
        ("Watch replay", RunAction::Watch),
        ("Save replay", RunAction::SaveReplay),
        ("Copy code", RunAction::CopyCode),
        ("Report a bug", RunAction::Report),
        ("Main menu", RunAction::Leave),
    ];
    [again].into_iter().chain(shop).chain(rest).collect()
}

impl Standalone {
    pub(super) fn run_frame(&mut self, ui: &mut Ui, frame_secs: f32) {
        // A panic in a step spoils only the run, so the game reports it and goes back to the title.
        let crew = self.jobs.crew();
        if let Err(panic) =
            catch_unwind(AssertUnwindSafe(|| crew.assist(|| self.advance(frame_secs))))
        {
            self.end_crashed_run(&*panic);
        }
        // While the dialog is up, Escape is for that alone.
        if let Some(action) = self.run_ui(ui).filter(|_| self.report.is_none()) {
            self.act(ui, action);
        } else {
            self.report_ui(ui);
        }
    }

    /// Saves a report of the run up to a panic, keeps the run for resuming from there, and goes back
    /// to the title screen.
    pub(super) fn end_crashed_run(&mut self, panic: &(dyn Any + Send)) {
        let Some(mut run) = self.run.take() else { return };
        let saved = report::of_crash(run.playback.timeline(), panic, &self.career.save_dir);
        if run.earnings.is_none() {
            self.career.keep(&mut run);
        }
        self.career.notice = Some(match saved {
            Ok(file) => format!("The game crashed. A report of it is in {file}"),
            Err(error) => format!("The game crashed, and no report could be saved: {error:#}"),
        });
        self.page = MenuPage::Title;
    }

    /// Plays a frame's time, pays out a run that ends, and stores one after each wave or minute.
    fn advance(&mut self, frame_secs: f32) {
        let Some(run) = &mut self.run else { return };
        let (content, before) =
            (Arc::clone(run.playback.sim().content()), run.playback.sim().world().progress.clone());
        run.playback.has_hitstop = self.devices.settings.has_hitstop;
        if let Err(problems) = run.playback.advance(frame_secs, &content, &mut self.controls) {
            self.career.notice = Some(problems.to_string());
        }
        self.career.notice = run.playback.take_recording_fault().or(self.career.notice.take());
        let sim = run.playback.sim();
        if self.career.profile().has_strangers_in(sim) {
            let meeting = sim.clone();
            self.career.change_in_background(move |profile| profile.meet(&meeting));
        }
        if sim.is_over() {
            if run.earnings.is_none() {
                self.career.finish(run);
            }
        } else if is_save_due(&before, sim) {
            self.career.keep_in_background(run);
        }
    }

    /// Shows the one screen that the run calls for.
    fn run_ui(&mut self, ui: &mut Ui) -> Option<RunAction> {
        let PlayedRun { playback, earnings, given_up_for, is_shared, .. } = self.run.as_mut()?;
        let canvas_rect = ui.available_rect_before_wrap();
        self.is_giving_up &= playback.is_paused();
        let wants_pause = if playback.is_paused() {
            // A screen over a paused run replaces its HUD, its cards and its dialogue.
            screens::paint_arena(&Canvas::new(ui, canvas_rect), playback);
            self.controls.release_keys();
            false
        } else {
            screens::game_ui(ui, playback, &mut self.controls).wants_pause
        };
        let canvas = &Canvas::new(ui, canvas_rect);
        if (playback.is_paused() || playback.sim().is_over()) && !playback.awaits_staging() {
            screens::navigate(ui);
        }
        let (content, profile) = (&*self.career.content, self.career.profile());
        let mode = content.find_mode(&playback.timeline().replay().setup().mode).ok();
        let onward = (earnings.as_ref()).map(|earnings| Onward {
            content,
            profile,
            mode,
            earnings,
            open: RunAction::Open,
        });
        let shop = mode.and_then(|mode| screens::shop_for(content, profile, mode));
        let buttons = results_buttons(content, shop, *given_up_for);
        let action = if !playback.is_paused() {
            let action = screens::results_ui(canvas, playback, onward, &buttons);
            screens::speech_over(canvas, playback, &mut self.controls);
            action
        } else if earnings.is_some() {
            screens::results_so_far_ui(canvas, playback, onward, &buttons)
        } else if self.is_giving_up {
            canvas.dim();
            let detail = match is_shared {
                true => "It ends here and cannot be resumed.",
                false => "It ends here and cannot be resumed. You keep what it has earned so far.",
            };
            let (refusal, consent) =
                (("Play on", RunAction::Resume), ("End this run", RunAction::GiveUp));
            let answers = [refusal, consent];
            screens::question_ui(canvas, "GIVE UP THIS RUN?", detail, &answers, RunAction::KeepRun)
        } else {
            screens::pause_ui(canvas, playback.sim(), &PAUSE_BUTTONS)
        };
        if wants_pause {
            playback.pause();
        }
        action.or(ui.input(|input| input.key_pressed(REPORT_KEY)).then_some(RunAction::Report))
    }

    fn act(&mut self, ui: &Ui, action: RunAction) {
        let Some(run) = &mut self.run else { return };
        match action {
            RunAction::Resume => run.playback.resume(),
            RunAction::Settings => self.options = Some(Default::default()),
            RunAction::Again if run.is_shared => {
                let again = self.career.start_shared(run.setup().clone());
                self.play(again);
            }
            RunAction::Again => match self.career.content.find_mode(&run.setup().mode) {
                Ok(mode) => self.start(mode),
                Err(_) => self.leave_run(),
            },
            RunAction::Start(mode) => self.start(mode),
            RunAction::Watch => {
                let replay = run.playback.timeline().to_replay();
                self.watch(ReplayOrigin::new(self.career.save_dir.with_path("This run"), replay));
            }
            RunAction::SaveReplay => {
                let folder = recordings::folder(&self.career.save_dir);
                let file = recordings::fresh_path(&folder, "", run.playback.sim());
                let saved = recordings::save(&run.playback.timeline().to_replay(), &file);
                self.career.notice = Some(match saved {
                    Ok(()) => format!("Saved {}", hand_over(&file)),
                    Err(error) => format!("The replay was not saved: {error:#}"),
                });
            }
            RunAction::CopyCode => {
                let code = share_code::encode(&self.career.content, run.setup());
                self.copy_code(ui, code);
            }
            RunAction::Report => {
                if run.playback.sim().is_over() {
                    run.playback.resume()
                } else {
                    run.playback.pause()
                }
                self.report = Some(String::new());
            }
            RunAction::AskToGiveUp => self.is_giving_up = true,
            RunAction::KeepRun => self.is_giving_up = false,
            RunAction::GiveUp => {
                self.is_giving_up = false;
                self.career.finish(run);
            }
            RunAction::Leave => {
                self.left_run_at_secs = clock::window_secs(ui);
                self.leave_run();
            }
            RunAction::Open(page) => (self.run_behind_menu, self.page) = (self.run.take(), page),
        }
    }

    /// Pauses the run, if one is under way.
    pub(super) fn pause_run(&mut self) {
        if let Some(run) = self.run.as_mut().filter(|run| run.playback.is_being_played()) {
            run.playback.pause();
        }
    }

    /// Goes back to the title screen, and stores the run if it has not been paid out. A run that
    /// cannot be stored stays on screen.
    pub(super) fn leave_run(&mut self) {
        if self.run.as_mut().is_none_or(|run| run.earnings.is_some() || self.career.keep(run)) {
            (self.run, self.page) = (None, MenuPage::Title);
        }
    }

    fn report_ui(&mut self, ctx: &egui::Context) {
        let Some((text, run)) = self.report.as_mut().zip(self.run.as_ref()) else { return };
        let answer = widgets::dialog(ctx, false, |ui| {
            widgets::note_ui(ui, "What went wrong?", report::CONTENTS, text)
        });
        if answer == Some(true) {
            self.career.notice =
                Some(match report::of_bug(run.playback.timeline(), text, &self.career.save_dir) {
                    Ok(file) => format!("The report is in {}", hand_over(&file)),
                    Err(error) => format!("The report was not saved: {error:#}"),
                });
        }
        self.report.take_if(|_| answer.is_some());
    }
}

/// Whether a wave has ended or a new minute of a timed run has begun.
fn is_save_due(before: &Progress, sim: &Sim) -> bool {
    let world = sim.world();
    if sim.rules().director().is_timed() {
        before.wave > 0 && world.progress.wave != before.wave
    } else {
        world.progress.phase != before.phase && world.enemies.is_empty()
    }
}
