//! Asking a person for a file, and doing what it was asked for.

use std::fmt::Display;

use egui::Context;
use voidbreaker_engine::files::StoragePath;

use super::Editor;
use super::dialogs::Dialog;
use super::path_prompt::PathPrompt;
use super::transfer::IncomingFile;
use crate::common::{archive, page, recordings};
use crate::game::settings::Look;
use crate::platform::file_dialog;
use crate::platform::jobs::JobNews;
use crate::tools::panels::{FileTask, StudyPanel};

impl Editor {
    pub(super) fn ask_for_path(&mut self, task: FileTask) {
        let folder = recordings::folder(&self.save_dir);
        let fresh = |prefix| recordings::fresh_path(&folder, prefix, self.playback.sim());
        let suggestion = match task {
            FileTask::OpenReplay | FileTask::StudyReplays => folder.join(""),
            FileTask::SaveReplay => fresh(""),
            FileTask::SaveClip => fresh("clip-"),
            FileTask::SaveGif => folder.with_path(fresh("").name()).with_extension("gif"),
            FileTask::SaveTicket => {
                folder.with_path(self.replay_name()).with_extension(page::FILE_EXTENSION)
            }
            FileTask::AddReports => recordings::reports_folder(&self.save_dir).join(""),
            FileTask::SaveCapture | FileTask::OpenCapture => folder.with_path("capture.puffin"),
            FileTask::SaveTable(panel) | FileTask::SavePage(panel) => {
                let stem = if panel == StudyPanel::Lab {
                    self.panels.lab.file_stem()
                } else {
                    "balance".into()
                };
                folder.with_path(stem).with_extension(task.saved_extension().unwrap_or_default())
            }
            FileTask::SaveContentInto => folder.with_path(crate::common::DEFAULT_DATA_DIR),
            FileTask::ImportContent | FileTask::ExportContent => folder.with_path("content.zip"),
        };
        if file_dialog::TAKES_TYPED_PATHS {
            self.dialog = Some(Dialog::Path(PathPrompt::new(task, suggestion.absolute())));
        } else {
            let (wanted, filter) = task.wanted();
            let path = file_dialog::ask(&self.jobs, wanted, filter, &suggestion);
            self.arrival = Some(IncomingFile { task: Some(task), path });
        }
    }

    /// Takes a file that is dropped on the window, and acts on one that has arrived.
    pub(super) fn receive_files(&mut self, ctx: &Context) {
        if let Some(path) = file_dialog::dropped(&self.jobs, ctx, &self.save_dir) {
            self.arrival = Some(IncomingFile { task: None, path });
        }
        let Some(IncomingFile { task, path }) = &mut self.arrival else { return };
        let (task, JobNews { results, ending }) = (*task, path.news());
        ctx.request_repaint_after_secs(0.1);
        if let Some(ending) = ending {
            self.arrival = None;
            self.or_show_error("The file cannot be read", ending);
        }
        let files = Vec::from_iter(results.into_iter().map(|path| self.save_dir.with_path(path)));
        match &files[..] {
            [] => {}
            [file] => {
                self.do_file_task(ctx, task.unwrap_or_else(|| task_of_dropped(file)), file.clone())
            }
            _ => self.add_reports(files),
        }
    }

    pub(super) fn do_file_task(&mut self, ctx: &Context, task: FileTask, path: StoragePath) {
        match task {
            FileTask::OpenReplay => self.begin_opening(path, None),
            FileTask::SaveReplay => self.save_replay(&path, None),
            FileTask::SaveClip => self.save_replay(&path, self.playback.range()),
            FileTask::SaveGif => self.begin_gif(path, Look::clone(&Look::of(ctx))),
            FileTask::SaveTicket => self.begin_ticket(path, Look::clone(&Look::of(ctx))),
            FileTask::AddReports => self.add_reports(vec![path]),
            FileTask::SaveCapture => {
                let saved = self.panels.profiler.save(&path);
                self.announce_written("The capture was not saved", saved, &path);
            }
            FileTask::OpenCapture => {
                let opened = self.panels.profiler.open(&path);
                self.or_show_error("The capture cannot be opened", opened);
            }
            FileTask::StudyReplays => self.panels.lab.add_replays(path),
            FileTask::SavePage(panel) => {
                let saved = match panel {
                    StudyPanel::Balance => self.panels.balance.export_page(&path, &self.document),
                    StudyPanel::Lab => self.panels.lab.export_page(&path, &self.document),
                };
                self.announce_written("The page was not saved", saved, &path);
            }
            FileTask::SaveTable(panel) => {
                let saved = match panel {
                    StudyPanel::Balance => self.panels.balance.export_table(&path),
                    StudyPanel::Lab => self.panels.lab.export_table(&path),
                };
                self.announce_written("The table was not saved", saved, &path);
            }
            FileTask::SaveContentInto => self.save_content_into(path),
            FileTask::ImportContent => self.import_content(&path),
            FileTask::ExportContent => self.export_content(&path),
        }
    }

    /// Hands over a file that has been written, or shows under `refusal` why it was not.
    pub(super) fn announce_written(
        &mut self,
        refusal: &'static str,
        written: Result<(), impl Display>,
        file: &StoragePath,
    ) {
        if self.or_show_error(refusal, written).is_some() {
            self.notify(format!("Saved {}", file_dialog::hand_over(file)));
        }
    }
}

/// What to do with one file or folder that is dropped on the window.
fn task_of_dropped(file: &StoragePath) -> FileTask {
    if file.is_folder() {
        FileTask::AddReports
    } else if file.has_extension(archive::FILE_EXTENSION) {
        FileTask::ImportContent
    } else {
        FileTask::OpenReplay
    }
}
