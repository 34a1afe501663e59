//! Going from one content folder to another, and passing content on as a zip.

use anyhow::Context as _;
use voidbreaker_engine::content::ContentFolder;
use voidbreaker_engine::files::{Output, StoragePath};

use super::Editor;
use super::dock::Panels;
use crate::tools::document::{ContentShelf, Document};
use crate::tools::panels::Command;

const WOULD_LOSE_CHANGES: &str =
    "Save or revert the unsaved changes first, since they cannot be kept aside";

impl Editor {
    fn shelf(&self) -> ContentShelf {
        ContentShelf::in_saves(&self.save_dir)
    }

    /// Edits other content. Unsaved changes stay in their journal, and come back with their content.
    pub(super) fn open_content(&mut self, folder: ContentFolder) {
        let opened = self.leave_changes_in_journal().and_then(|()| Ok(Document::open(folder)?));
        let Some(document) = self.or_show_error("The content was not opened", opened) else {
            return;
        };
        (self.document, self.journal, self.trying) = (document, None, None);
        self.panels = Panels::new();
        self.alerts.retain(|alert| !matches!(alert.remedy, Some(Command::RevertAll)));
        self.recover();
        self.take_up_folder();
        self.choose(&self.choices.setup().clone(), self.choices.style());
        self.start(self.choices.setup().clone());
    }

    fn leave_changes_in_journal(&self) -> anyhow::Result<()> {
        if !self.document.has_unsaved_work() {
            return Ok(());
        }
        let journal = self.journal.as_ref().context(WOULD_LOSE_CHANGES)?;
        journal.write(&self.document).context(WOULD_LOSE_CHANGES)
    }

    pub(super) fn import_content(&mut self, zip: &StoragePath) {
        // This comes first, so that a refusal leaves no new folder on the shelf.
        let imported = self.leave_changes_in_journal().and_then(|()| self.shelf().import(zip));
        if let Some(folder) = self.or_show_error("The content was not imported", imported) {
            self.open_content(folder);
            self.notify("Imported. The earlier content is in the File menu.".into());
        }
    }

    pub(super) fn export_content(&mut self, zip: &StoragePath) {
        let export = || anyhow::Ok(Output::claim(zip, &[])?.write(&self.document.to_archive()?)?);
        self.announce_written("The content was not exported", export(), zip);
    }

    /// Gives the built-in content a folder, and saves the changes there.
    pub(super) fn save_content_into(&mut self, directory: StoragePath) {
        let saved = self.document.save_into(directory);
        self.announce_saved(saved);
        self.take_up_folder();
    }

    /// Does the same with a folder on the shelf.
    pub(super) fn save_content_on_shelf(&mut self) {
        self.save_content_into(self.shelf().fresh_folder("edited"));
    }

    fn take_up_folder(&mut self) {
        self.watch_folder();
        let noted = self.shelf().note_opened(self.document.folder());
        self.or_alert("The editor may open on other content next time", noted);
    }
}
