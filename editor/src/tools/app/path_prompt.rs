//! The dialog that asks for a path.

use std::path::{Path, PathBuf};

use egui::Ui;
use voidbreaker_engine::files::StoragePath;

use super::dialog_answer::DialogAnswer;
use crate::platform::jobs::{Job, JobNews, Jobs};
use crate::platform::{file_dialog, system, window};
use crate::tools::panels::{Command, FileTask};
use crate::tools::widgets;

/// Asks for a path, typed or from the system's file dialog.
///
/// On a desktop without a file-chooser portal, rfd returns nothing, exactly as if cancelled. So
/// the typed path is always on offer.
pub struct PathPrompt {
    task: FileTask,
    /// The path that is offered at first. A typed path refers to the same storage as this one.
    suggestion: StoragePath,
    text: String,
    browsing: Option<Job<PathBuf>>,
    note: &'static str,
}

impl PathPrompt {
    pub fn new(task: FileTask, suggestion: StoragePath) -> Self {
        // Reports come from elsewhere, so nothing of the suggestion would be kept.
        let text =
            if task == FileTask::AddReports { String::new() } else { suggestion.to_string() };
        Self { task, text, suggestion, browsing: None, note: "" }
    }

    fn path(&self) -> PathBuf {
        // "Copy as path" on Windows adds the quotes.
        let typed = Path::new(self.text.trim().trim_matches('"'));
        let at_home = typed.strip_prefix("~").ok().zip(system::home_dir());
        self.with_extension(at_home.map_or(typed.into(), |(rest, home)| home.join(rest)))
    }

    fn with_extension(&self, mut path: PathBuf) -> PathBuf {
        if let Some(wanted) = self.task.saved_extension()
            && path.extension().is_none_or(|extension| extension != wanted)
        {
            path.add_extension(wanted);
        }
        path
    }

    pub fn ui(&mut self, ui: &mut Ui, jobs: &Jobs) -> Option<DialogAnswer> {
        let mut answer = self.poll_browser(ui).and_then(|chosen| self.take_choice(chosen));
        let warned_of = Some(self.path()).filter(|path| self.would_replace(path));
        let (title, detail) = match self.task {
            FileTask::OpenReplay if window::takes_dropped_files(ui) => {
                ("Open a replay", "You can also drop a replay on the window.")
            }
            FileTask::OpenReplay => ("Open a replay", "Type its path, or browse for it."),
            FileTask::SaveReplay => {
                ("Save the replay", "It holds the whole run, with its data, edits and notes.")
            }
            FileTask::SaveClip => (
                "Export the marked stretch",
                "A new replay that opens on it, and ends just after it. Later notes are left out.",
            ),
            FileTask::SaveGif => {
                ("Export the marked stretch as a GIF", "It is 640 by 360, at 20 frames a second.")
            }
            FileTask::SaveTicket => (
                "Export a ticket",
                "It is one HTML page with the notes, the last hits and the replay. It animates the marked \
                 stretch, or else the 4 seconds up to the cursor.",
            ),
            FileTask::AddReports => (
                "Add reports to the inbox",
                "Name a folder, which is searched for replays, or one file.",
            ),
            FileTask::SaveCapture => (
                "Save the capture",
                "It holds the latest and the slowest frames. puffin_viewer opens it.",
            ),
            FileTask::OpenCapture => (
                "Open a capture",
                "One is compared with the run on screen, and a second with the first.",
            ),
            FileTask::SaveTable(_) => {
                ("Export the results", "It is a CSV table of the figures behind this view.")
            }
            FileTask::SavePage(_) => (
                "Export the study",
                "It is one HTML page with the plots, which needs only a browser.",
            ),
            FileTask::StudyReplays => (
                "Choose a folder of replays",
                "Those of this mode are plotted beside the bot's runs.",
            ),
            FileTask::ImportContent => (
                "Import content from a zip",
                "It is unpacked into a new folder among the saves, and nothing is replaced.",
            ),
            FileTask::ExportContent => {
                ("Export the content", "It is a zip of the files, with your unsaved changes.")
            }
            FileTask::SaveContentInto => (
                "Choose a folder for the content",
                "The built-in content is copied into this new or empty folder, with your changes. \
                 Open it next time with --data.",
            ),
        };
        let (detail, verb) = match self.task {
            FileTask::OpenReplay
            | FileTask::OpenCapture
            | FileTask::StudyReplays
            | FileTask::AddReports
            | FileTask::ImportContent => (detail, "Open"),
            _ if warned_of.is_some() => ("A file of this name exists.", "Replace"),
            _ => (detail, "Save"),
        };
        ui.heading(title);
        ui.weak(detail);
        let is_entered = widgets::prompt_ui(ui, &mut self.text, "Path");

        ui.horizontal(|ui| {
            let (path, has_path) = (self.path(), !self.text.trim().is_empty());
            let is_clicked = ui.add_enabled(has_path, egui::Button::new(verb)).clicked();
            // Only a click on Replace replaces, and only the file that the warning was about. The
            // name may have been typed in this very frame, and Enter follows typing by habit.
            let is_agreed = is_clicked && warned_of.as_ref() == Some(&path);
            let is_asked = has_path && (is_clicked || is_entered);
            if is_agreed || (is_asked && !self.would_replace(&path)) {
                answer = Some(self.answer(path));
            }
            if ui.add_enabled(self.browsing.is_none(), egui::Button::new("Browse…")).clicked() {
                self.browse(jobs);
            }
            if ui.button("Cancel").clicked() {
                answer = Some(DialogAnswer::Dismissed);
            }
            ui.weak(self.note);
        });
        answer
    }

    fn would_replace(&self, path: &Path) -> bool {
        self.task.saved_extension().is_some() && self.suggestion.with_path(path).exists()
    }

    /// Answers with what was chosen in the system's dialog. That dialog has asked before replacing
    /// the name that was typed, but not about the name with its extension, so this one must.
    fn take_choice(&mut self, chosen: PathBuf) -> Option<DialogAnswer> {
        let path = self.with_extension(chosen.clone());
        if path != chosen && self.would_replace(&path) {
            (self.text, self.note) = (path.display().to_string(), "");
            return None;
        }
        Some(self.answer(path))
    }

    fn answer(&self, path: PathBuf) -> DialogAnswer {
        DialogAnswer::Do(vec![Command::DoWithPath(self.task, path)])
    }

    fn browse(&mut self, jobs: &Jobs) {
        let (wanted, filter) = self.task.wanted();
        let typed = self.suggestion.with_path(self.path()).absolute();
        self.browsing = Some(file_dialog::ask(jobs, wanted, filter, &typed));
    }

    /// Returns the path that was chosen in the system's file dialog, once there is one.
    fn poll_browser(&mut self, ui: &Ui) -> Option<PathBuf> {
        let JobNews { mut results, ending } = self.browsing.as_mut()?.news();
        ui.request_repaint_after_secs(0.1);
        if ending.is_some() {
            (self.browsing, self.note) = (None, "No choice came back. Type the path instead.");
        }
        results.pop()
    }
}

#[cfg(test)]
mod tests {
    use egui::{Event, Key, Modifiers};
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable as _;
    use voidbreaker_engine::files::MemoryStorage;

    use super::*;

    #[test]
    fn a_name_that_is_typed_and_entered_within_one_frame_replaces_nothing() {
        let folder = StoragePath::new(MemoryStorage::default(), "replays");
        folder.join("boss.vbr").write(b"yesterday's").unwrap();
        for (typed, must_ask) in [("replays/boss", true), ("replays/other", false)] {
            let jobs = Jobs::in_slices();
            let mut prompt = PathPrompt::new(FileTask::SaveReplay, folder.join("fresh.vbr"));
            let show = |ui: &mut Ui, is_answered: &mut bool| {
                *is_answered = *is_answered || prompt.ui(ui, &jobs).is_some();
            };
            let mut window = Harness::new_ui_state(show, false);
            let press = |modifiers, key| Event::Key {
                key,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers,
            };
            window.input_mut().events.extend([
                press(Modifiers::COMMAND, Key::A),
                Event::Text(typed.into()),
                press(Modifiers::NONE, Key::Enter),
            ]);
            window.run_steps(2);
            assert_eq!(*window.state(), !must_ask, "{typed}");
            assert_eq!(window.query_by_label("Replace").is_some(), must_ask, "{typed}");
        }
    }

    #[test]
    fn browsing_to_a_name_that_gains_its_extension_asks_before_replacing() {
        let folder = StoragePath::new(MemoryStorage::default(), "replays");
        folder.join("boss.vbr").write(b"yesterday's").unwrap();
        for (typed, must_ask) in [("boss", true), ("boss.vbr", false), ("other", false)] {
            let (jobs, chosen) = (Jobs::in_slices(), folder.join(typed).path().to_owned());
            let mut prompt = PathPrompt::new(FileTask::SaveReplay, folder.join("fresh.vbr"));
            let expected = Command::DoWithPath(FileTask::SaveReplay, chosen.with_extension("vbr"));
            prompt.browsing = Some(jobs.start(async move |reporter| {
                reporter.deliver(chosen);
                Ok(())
            }));
            jobs.run_slice();
            let show = |ui: &mut Ui, answer: &mut Option<DialogAnswer>| {
                *answer = answer.take().or_else(|| prompt.ui(ui, &jobs));
            };
            let mut window = Harness::new_ui_state(show, None);
            assert_eq!(window.state().is_none(), must_ask, "{typed}");
            if must_ask {
                window.get_by_label("Replace").click();
                window.run_steps(2);
            }
            assert!(matches!(window.state(), Some(DialogAnswer::Do(done)) if *done == [expected]));
        }
    }
}
