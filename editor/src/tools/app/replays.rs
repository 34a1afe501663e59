//! Opening, saving and exporting replays, and reporting bugs and crashes.

use std::any::Any;

use voidbreaker_engine::files::{Output, StoragePath};
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{Annotations, Timeline};

use super::Editor;
use super::transfer::{Transfer, TransferWork};
use crate::common::recordings::{self, RecentReplays};
use crate::common::ticket::{self, Ticket};
use crate::game::film::{self, Film};
use crate::game::playback::{Playback, ReplayOrigin};
use crate::game::report;
use crate::game::settings::Look;
use crate::platform::file_dialog;
use crate::platform::jobs::JobNews;
use crate::tools::panels::{Command, Pane};

impl Editor {
    pub(super) fn begin_opening(&mut self, file: StoragePath, plotted_tick: Option<Tick>) {
        // One that was asked for earlier could otherwise arrive later, and take this one's place.
        self.transfers.retain(Transfer::is_export);
        let job = self.jobs.start({
            let file = file.clone();
            async move |reporter| recordings::load(&file).map(|replay| reporter.deliver(replay))
        });
        self.transfers
            .push(Transfer { file, work: TransferWork::ReadingReplay(job, plotted_tick) });
    }

    pub(super) fn begin_gif(&mut self, file: StoragePath, look: Look) {
        let Some(range) = self.playback.range() else { return };
        let Some(output) = self.or_show_error("The GIF was not made", Output::claim(&file, &[]))
        else {
            return;
        };
        let timeline = Timeline::open(self.playback.marked_replay());
        let film = Film { size: film::GIF_SIZE, look, file: output };
        let work = TransferWork::Drawing(film.save_gif(&self.jobs, timeline, range), "The GIF");
        self.transfers.push(Transfer { file, work });
    }

    pub(super) fn begin_ticket(&mut self, file: StoragePath, look: Look) {
        let Some(output) = self.or_show_error("The ticket was not made", Output::claim(&file, &[]))
        else {
            return;
        };
        let (name, mut replay) = (self.replay_name(), self.playback.marked_replay());
        let cursor = Some(self.playback.position()).filter(|&tick| tick > 0);
        let stretch = self.playback.range().unwrap_or_else(|| ticket::stretch(&replay, cursor));
        if !self.playback.is_replay() {
            replay.annotations_mut().opens_at = stretch[0];
            replay = report::with_diagnostics(replay);
        }
        let caveat = self.playback.caption();
        let film = Film { size: ticket::ANIMATION_SIZE, look, file: output };
        let job = film.save_ticket(&self.jobs, async move || Ticket {
            caveat,
            ..Ticket::of(name, replay, stretch).await
        });
        self.transfers.push(Transfer { file, work: TransferWork::Drawing(job, "The ticket") });
    }

    /// The name of the replay that is open, or else one for the run on screen.
    pub(super) fn replay_name(&self) -> String {
        let fresh = || {
            recordings::fresh_path(&recordings::folder(&self.save_dir), "", self.playback.sim())
                .name()
        };
        self.playback
            .origin()
            .filter(|_| self.playback.is_replay())
            .map_or_else(fresh, ReplayOrigin::name)
    }

    /// Checks on the files that are being read or written. It opens a replay that has loaded,
    /// announces a finished GIF or ticket and reports a failure.
    pub(super) fn follow_transfers(&mut self) {
        for mut transfer in std::mem::take(&mut self.transfers) {
            let ending = match &mut transfer.work {
                TransferWork::ReadingReplay(job, plotted_tick) => {
                    let JobNews { results, ending } = job.news();
                    for replay in results {
                        let origin = ReplayOrigin::new(transfer.file.clone(), replay);
                        match *plotted_tick {
                            // Giving the toolbar the replay's setup would start the study again.
                            Some(tick) => self.show_replay(origin, Some(tick)),
                            None => self.open(origin, None),
                        }
                    }
                    ending
                }
                TransferWork::Drawing(job, what) => {
                    let ending = job.news().ending;
                    if let Some(Ok(())) = ending {
                        self.announce_file(what, transfer.file.clone());
                    }
                    ending
                }
            };
            match ending {
                Some(ending) => _ = self.or_show_error("That did not work", ending),
                None => self.transfers.push(transfer),
            }
        }
    }

    /// Shows a replay, and gives the toolbar as much of its setup as today's data has.
    pub(super) fn open(&mut self, origin: ReplayOrigin, tick: Option<Tick>) {
        self.choose(origin.replay.setup(), self.choices.style());
        self.show_replay(origin, tick);
    }

    fn show_replay(&mut self, origin: ReplayOrigin, tick: Option<Tick>) {
        RecentReplays::add(&self.save_dir, &origin.location);
        self.show_run(Playback::open(origin, tick, self.keyframe_bytes, &self.jobs));
        self.layout.show(Pane::Replay);
    }

    /// Saves the run as a replay. Given a stretch, it saves a clip that opens on that stretch and
    /// ends just after it.
    pub(super) fn save_replay(&mut self, file: &StoragePath, stretch: Option<[Tick; 2]>) {
        let save = || {
            // A replay that is open is evidence, and is never changed.
            let original = self.playback.origin().map(|origin| origin.location.clone());
            Output::claim_for_replay(file, original.as_slice())?;
            let replay = match stretch {
                Some(stretch) => self.playback.marked_replay().clip(stretch),
                None => self.playback.timeline().to_replay(),
            };
            recordings::save(&replay, file)
        };
        let saved = save().inspect(|()| RecentReplays::add(&self.save_dir, file));
        self.announce_written("The replay was not saved", saved, file);
    }

    pub(super) fn report_bug(&mut self, text: &str) {
        let saved = report::of_bug(self.playback.timeline(), text, &self.save_dir);
        if let Some(file) = self.or_show_error("The report was not saved", saved) {
            self.add_note(text);
            self.announce_file("The report", file);
        }
    }

    pub(super) fn add_note(&mut self, text: &str) {
        let note = report::note(self.playback.timeline(), text);
        if !note.text.is_empty() {
            self.change_notes(|annotations| annotations.add_note(note));
        }
    }

    pub(super) fn change_notes(&mut self, change: impl FnOnce(&mut Annotations)) {
        let kept = self.playback.change_notes(&self.save_dir, change);
        self.or_show_error("The notes are in no file yet. Save the replay to keep them", kept);
    }

    /// Saves a crash report and opens the run up to the panic as a replay. The editor can go on,
    /// because only the game panicked.
    pub(super) fn survive_crash(&mut self, panic: &(dyn Any + Send)) {
        let saved = report::of_crash(self.playback.timeline(), panic, &self.save_dir);
        let replay = recordings::crashed(self.playback.timeline(), panic);
        let location = self.or_alert("The game crashed, and its replay could not be saved", saved);
        let source = location.clone().unwrap_or_else(|| self.save_dir.with_path("The crashed run"));
        self.open(ReplayOrigin::new(source, replay), None);
        if let Some(file) = location {
            self.announce_file("The game crashed. Its replay", file);
        }
    }

    fn announce_file(&mut self, what: &str, file: StoragePath) {
        let remedy = file_dialog::TAKES_TYPED_PATHS.then(|| Command::CopyPath(file.path().into()));
        self.alert(format!("{what} is in {}", file_dialog::hand_over(&file)), remedy);
    }
}
