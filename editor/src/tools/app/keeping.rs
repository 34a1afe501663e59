//! Keeping a designer's work: saving it, copying it aside meanwhile, and taking in changes on disk.

use std::path::PathBuf;

use egui::{Context, ViewportCommand};

use super::Editor;
use super::dialogs::Dialog;
use crate::common::words;
use crate::platform::watcher::Watcher;
use crate::tools::document::Journal;
use crate::tools::panels::Command;

const NO_JOURNAL: &str = "Unsaved changes would not survive a crash";
const NO_WATCH: &str = "Changes on disk will be noticed only when this window gets the focus";

impl Editor {
    /// Brings back the changes of an editor that died with some unsaved.
    pub(super) fn recover(&mut self) {
        let claimed = Journal::claim(&self.save_dir, &self.document);
        self.journal = self.or_alert(NO_JOURNAL, claimed);
        let Some(recovered) =
            self.journal.as_ref().map(|journal| journal.recover(&mut self.document))
        else {
            return;
        };
        if self.or_alert("Unsaved changes from last time were not brought back", recovered)
            == Some(true)
        {
            let count = words::count(self.document.differences().len(), "unsaved change");
            let content = self.document.whereabouts().unwrap_or("the built-in content".into());
            self.alert(
                format!("The editor has brought back {count} to {content}."),
                Some(Command::RevertAll),
            );
        }
    }

    pub(super) fn watch_folder(&mut self) {
        self.watcher = self.document.folder().directory().and_then(Watcher::new);
    }

    /// Reloads the files if they have changed on disk, and updates the journal. It is called in
    /// every frame, after the commands.
    pub(super) fn sync_with_disk(&mut self, ctx: &Context) {
        if self.watcher.as_mut().is_some_and(|watcher| watcher.is_reload_due(ctx))
            && self.document.reload()
        {
            self.notify("Reloaded the files".into());
        }
        let fault = self.watcher.as_mut().and_then(Watcher::take_fault);
        self.or_alert(NO_WATCH, fault.map_or(Ok(()), Err));
        let kept =
            self.journal.as_mut().map_or(Ok(()), |journal| journal.keep(&self.document, ctx));
        self.or_alert(NO_JOURNAL, kept);
    }

    pub(super) fn announce_saved(&mut self, saved: anyhow::Result<Vec<PathBuf>>) {
        let quits = std::mem::take(&mut self.quits_after_saving);
        if let Some(files) =
            self.or_show_error("Nothing was lost, but the content was not saved", saved)
        {
            self.notify(format!("Saved {}", words::count(files.len(), "file")));
            self.alerts.retain(|alert| !matches!(alert.remedy, Some(Command::RevertAll)));
            self.deferred.extend(quits.then_some(Command::Quit));
        }
    }

    /// Holds the window open while there is an export or a change that nobody has decided about.
    pub(super) fn guard_work(&mut self, ctx: &Context) {
        if !ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        let count = self.document.differences().len().max(self.document.clashes().len());
        let question = match self.question_about_export() {
            Some(question) => question,
            None if count > 0 && !self.may_discard_changes => Dialog::QuitWithChanges { count },
            None => return,
        };
        ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        self.dialog = Some(question);
    }

    /// What to ask before quitting, if a file is still being written.
    pub(super) fn question_about_export(&self) -> Option<Dialog> {
        let export = self.transfers.iter().find(|transfer| transfer.is_export())?;
        Some(Dialog::QuitWhileWriting { file_name: export.file.name() })
    }

    /// Discards the journal of unsaved changes, and lets the window close without asking again.
    pub(super) fn give_up_changes(&mut self) {
        self.may_discard_changes = true;
        if let Some(journal) = self.journal.take() {
            journal.discard();
        }
    }
}
