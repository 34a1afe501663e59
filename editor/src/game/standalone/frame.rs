//! One frame of the game's window: which screen it shows and what is heard. Also the window's end.

use std::any::Any;

use egui::{Key, Ui};
use voidbreaker_engine::feel::Feel;

use super::state::Standalone;
use crate::game::audio::{MusicChoice, Sound};
use crate::game::playback::Playback;
use crate::game::screens::Canvas;
use crate::game::staging::{Screening, StagedSet};
use crate::game::{diagnostics, report};
use crate::platform::clock;
use crate::platform::crash_guard::Rescue;

impl Standalone {
    fn frame(&mut self, ui: &mut Ui) {
        let has_worked_on_jobs = self.jobs.run_slice();
        self.devices.begin_frame(ui);
        self.backdrop.watch_for_input(ui);
        self.receive_files(ui);
        self.call_at_desk();
        let (whole, is_playing) =
            (ui.max_rect(), self.run.as_ref().is_some_and(|run| run.playback.is_being_played()));
        self.screen_ui(ui);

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
        let fresh = self.career.notice.take().or_else(|| self.devices.fault.take());
        self.notice.ui(&Canvas::new(ui, whole), fresh);
    }

    /// Shows the screen that covers all others.
    fn screen_ui(&mut self, ui: &mut Ui) {
        if self.offered_profile.is_some() {
            self.import_ui(ui);
        } else if self.options.is_some() {
            self.options_ui(ui);
        } else if self.screening.is_some() {
            self.screening_ui(ui);
        } else if self.watching.is_some() {
            self.watch_ui(ui, clock::frame_secs(ui));
        } else if self.run.is_some() {
            self.run_frame(ui, clock::frame_secs(ui));
        } else {
            self.menus_ui(ui);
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
