//! Opening, saving and exporting replays, and reporting bugs and crashes.

use std::any::Any;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use anyhow::{anyhow, ensure};
use egui::Context;
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{Replay, Timeline, panic_message};

use super::Editor;
use super::layout::Pane;
use crate::common::recordings::{self, Recent};
use crate::game::film;
use crate::game::playback::{Origin, Playback};
use crate::game::report;
use crate::game::settings::Look;
use crate::tools::panels::Command;

/// Work on a file, on another thread.
pub(super) struct Errand {
    file: StoragePath,
    verb: &'static str,
    progress: mpsc::Receiver<f32>,
    share: Option<f32>,
    /// It gives a replay, if it was to read one.
    thread: JoinHandle<anyhow::Result<Option<Replay>>>,
}

impl Errand {
    fn start(
        verb: &'static str,
        file: StoragePath,
        work: impl FnOnce(&StoragePath, &dyn Fn(f32)) -> anyhow::Result<Option<Replay>> + Send + 'static,
    ) -> Self {
        let ((sender, progress), own_file) = (mpsc::channel(), file.clone());
        let thread = thread::spawn(move || work(&own_file, &|share| _ = sender.send(share)));
        Self { file, verb, progress, share: None, thread }
    }

    pub fn describe(&mut self) -> String {
        self.share = self.progress.try_iter().last().or(self.share);
        let share = self.share.map(|it| format!(" {:.0}%", it * 100.0));
        format!("{} {}…{}", self.verb, self.file, share.unwrap_or_default())
    }
}

impl Editor {
    pub(super) fn begin_opening(&mut self, file: StoragePath) {
        self.errands
            .push(Errand::start("Reading", file, |file, _| recordings::load(file).map(Some)));
    }

    pub(super) fn begin_gif(&mut self, file: StoragePath, look: Look) {
        let Some(range) = self.playback.range() else { return };
        let mut timeline = Timeline::open(self.playback.marked_replay());
        self.errands.push(Errand::start("Drawing", file, move |file, on_frame| {
            // Only ticks that have been indexed can be stepped through.
            timeline.seek(range[1]);
            film::save_gif(timeline, range, (film::GIF_SIZE, look), file, on_frame).map(|()| None)
        }));
    }

    pub(super) fn finish_errands(&mut self) {
        for Errand { file, thread, .. } in
            Vec::from_iter(self.errands.extract_if(.., |it| it.thread.is_finished()))
        {
            let result = thread
                .join()
                .unwrap_or_else(|panic| Err(anyhow!("{}: {}", file, panic_message(&*panic))));
            match self.report("That did not work", result) {
                Some(Some(replay)) => {
                    self.open(Origin { location: file, replay: replay.into() }, None)
                }
                Some(None) => self.announce_file("The GIF", file),
                None => {}
            }
        }
    }

    /// Shows a replay, and gives the toolbar as much of its setup as today's data has.
    pub(super) fn open(&mut self, origin: Origin, tick: Option<Tick>) {
        Recent::add(&self.save_dir, &origin.location);
        self.choose(origin.replay.setup(), self.choices.style());
        self.show(Playback::open(origin, tick, self.keyframe_bytes));
        self.layout.show(Pane::Replay);
    }

    pub(super) fn rerun(&mut self) {
        let Some(origin) = self.playback.origin().cloned() else { return };
        let started = Playback::rerun(origin, self.document.content());
        if let Some(playback) = self.report("Today's data cannot play this setup", started) {
            self.show(playback);
        }
    }

    /// Saves the run, or only as far as a stretch of it.
    pub(super) fn save_replay(&mut self, file: &StoragePath, stretch: Option<[Tick; 2]>) {
        let save = || {
            let is_original = self.playback.origin().is_some_and(|it| it.is_at(file));
            ensure!(
                !is_original,
                "{file} is the replay that is open, and is never changed; choose another name"
            );
            let replay = match stretch {
                Some(stretch) => self.playback.marked_replay().clip(stretch),
                None => self.playback.timeline().to_replay(),
            };
            recordings::save(&replay, file)
        };
        if self.report("The replay was not saved", save()).is_some() {
            Recent::add(&self.save_dir, file);
            self.notify(format!("Saved {file}"));
        }
    }

    pub(super) fn report_bug(&mut self, ctx: &Context, text: &str) {
        let saved = report::of_bug(self.playback.timeline(), text, &self.save_dir, ctx);
        if let Some(file) = self.report("The report was not saved", saved) {
            self.add_note(text);
            self.announce_file("The report", file);
        }
    }

    pub(super) fn add_note(&mut self, text: &str) {
        let note = report::note(self.playback.timeline(), text);
        if !note.text.is_empty() {
            self.playback.annotations_mut().add_note(note);
        }
    }

    /// After a panic in the game alone the editor is sound, and shows the run up to it.
    pub(super) fn survive(&mut self, ctx: &Context, panic: &(dyn Any + Send)) {
        let saved = report::of_crash(self.playback.timeline(), panic, &self.save_dir, ctx);
        let replay = report::crashed(self.playback.timeline(), panic);
        let location = self.warn("The game crashed, and its replay could not be saved", saved);
        self.open(
            Origin {
                location: location
                    .clone()
                    .unwrap_or_else(|| self.save_dir.with_path("The crashed run")),
                replay: replay.into(),
            },
            None,
        );
        location
            .into_iter()
            .for_each(|file| self.announce_file("The game crashed. Its replay", file));
    }

    fn announce_file(&mut self, what: &str, file: StoragePath) {
        self.alert(format!("{what} is in {file}"), Some(Command::CopyPath(file.path().into())));
    }
}
