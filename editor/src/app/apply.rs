//! The one place where commands change the editor.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::thread;

use egui::{Context, ViewportCommand};
use voidbreaker_engine::content::{Problems, Source};
use voidbreaker_engine::sim::Setup;

use super::Editor;
use super::dialogs::{Dialog, PathPrompt};
use super::layout::Layout;
use crate::panels::{Command, FileTask};
use crate::playback::{Driver, Playback};
use crate::{recordings, words};

impl Editor {
    pub(super) fn apply(&mut self, ctx: &Context, command: Command) {
        match command {
            Command::Edit(edit) => {
                let edited = self.document.edit(edit);
                self.report("That value was not set", edited);
            }
            Command::Undo => self.document.undo(),
            Command::Redo => self.document.redo(),
            Command::SaveContent if *self.document.source() == Source::BuiltIn => {
                self.ask_for_path(FileTask::SaveContentInto);
            }
            Command::SaveContent => {
                let saved = self.document.save();
                self.report_saved(saved);
            }
            Command::AskForPath(task) => self.ask_for_path(task),
            Command::DoWithPath(FileTask::SaveContentInto, directory) => {
                let saved = self.document.save_into(&directory);
                self.report_saved(saved);
            }
            Command::DoWithPath(FileTask::SaveReplay, file) => {
                let saved = recordings::save(self.playback.timeline(), &file)
                    .map_err(|error| format!("{error:#}"));
                if self.report("The replay was not saved", saved).is_some() {
                    self.notify(format!("Saved {}", file.display()));
                }
            }
            Command::DoWithPath(FileTask::SaveCapture, file) => {
                let saved = self.panels.profiler.save(&file).map_err(|error| format!("{error:#}"));
                if self.report("The capture was not saved", saved).is_some() {
                    self.notify(format!("Saved {}", file.display()));
                }
            }
            Command::DoWithPath(FileTask::OpenReplay, file) => {
                self.opening = Some((file.clone(), thread::spawn(move || Playback::open(file, 0))));
            }

            Command::Start(setup) => {
                self.start(setup, matches!(self.playback.driver(), Driver::Person))
            }
            Command::Watch(setup) => self.start(setup, false),
            Command::Restart => self.apply(ctx, Command::Start(self.setup.clone())),
            Command::TakeControl => {
                self.playback.hand_to(Driver::Person);
                self.playback.is_paused = false;
            }
            Command::HandToBot => self.playback.hand_to(Driver::bot(self.bot_style)),
            Command::SetBotStyle(style) => {
                self.bot_style = style;
                if matches!(self.playback.driver(), Driver::Bot(_)) {
                    self.playback.hand_to(Driver::bot(style));
                }
            }
            Command::Branch => {
                self.playback.branch();
                self.panels.profiler.forget_after(self.playback.sim().tick());
            }

            Command::TogglePause => self.playback.is_paused ^= true,
            Command::Pause => self.playback.is_paused = true,
            Command::StepForward => {
                let stepped = self.playback.step_once(self.document.content(), &mut self.controls);
                self.report("The run cannot go on", stepped);
            }
            Command::StepBack => self.playback.seek(self.playback.sim().tick().saturating_sub(1)),
            Command::Seek(tick) => self.playback.seek(tick),
            Command::SetSpeed(speed) => self.playback.speed = speed,

            Command::ResetLayout => self.layout = Layout::default(),
            Command::ShowKeys => self.dialog = Some(Dialog::Keys),
            Command::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    fn start(&mut self, setup: Setup, is_by_hand: bool) {
        let driver = if is_by_hand { Driver::Person } else { Driver::bot(self.bot_style) };
        let started = Playback::start(self.document.content(), setup.clone(), driver);
        if let Some(playback) = self.report("The run cannot start", started) {
            self.setup = setup;
            self.show(playback);
        }
    }

    /// Takes over a replay that has been read, once it has.
    pub(super) fn finish_opening(&mut self) {
        let Some((file, thread)) = self.opening.take_if(|(_, thread)| thread.is_finished()) else {
            return;
        };
        let opened = match thread.join() {
            Ok(opened) => opened.map_err(|error| error.to_string()),
            Err(_) => Err("playing it crashed the engine".to_owned()),
        };
        let opened = opened.map_err(|cause| format!("{}: {cause}", file.display()));
        if let Some(playback) = self.report("The replay was not opened", opened) {
            self.show(playback);
        }
    }

    fn show(&mut self, mut playback: Playback) {
        playback.speed = self.playback.speed;
        self.playback = playback;
        self.panels.profiler.forget_after(0);
        self.controls = Default::default();
    }

    fn ask_for_path(&mut self, task: FileTask) {
        let suggestion = match task {
            FileTask::OpenReplay => recordings::folder(&self.save_dir).join(""),
            FileTask::SaveReplay => recordings::fresh_path(&self.save_dir, self.playback.sim()),
            FileTask::SaveCapture => "capture.puffin".into(),
            FileTask::SaveContentInto => Path::new(crate::DEFAULT_DATA_DIR).to_owned(),
        };
        let suggestion = std::path::absolute(&suggestion).unwrap_or(suggestion);
        self.dialog = Some(Dialog::Path(PathPrompt::new(task, &suggestion)));
    }

    fn report_saved(&mut self, saved: Result<Vec<PathBuf>, Problems>) {
        if let Some(files) = self.report("Nothing was lost, but the content was not saved", saved) {
            self.notify(format!("Saved {}", words::count(files.len(), "file")));
        }
    }

    fn notify(&mut self, text: String) {
        self.notice = Some((text, None));
    }

    /// Shows an error to the person, and passes anything else on.
    pub(super) fn report<T>(
        &mut self,
        title: &'static str,
        result: Result<T, impl Display>,
    ) -> Option<T> {
        result
            .inspect_err(|error| {
                self.dialog = Some(Dialog::Error { title, message: error.to_string() })
            })
            .ok()
    }
}
