//! Changing which reports the inbox lists.

use voidbreaker_engine::files::StoragePath;

use super::Editor;
use crate::tools::panels::Pane;

impl Editor {
    /// Lists some files and folders in the inbox, beside those that it has, and shows that.
    pub(super) fn add_reports(&mut self, added: Vec<StoragePath>) {
        if let Some(missing) = added.iter().find(|source| !source.exists()) {
            let cause = format!("{missing}: there is no such file or folder");
            self.or_show_error("No reports were added", Err::<(), _>(cause));
            return;
        }
        self.change_inbox(|sources| {
            sources.retain(|source| added.iter().all(|new| !new.is_same_file(source)));
            sources.extend(added.iter().map(StoragePath::absolute));
        });
        self.layout.show(Pane::Inbox);
        self.playback.pause();
    }

    pub(super) fn change_inbox(&mut self, change: impl FnOnce(&mut Vec<StoragePath>)) {
        let kept = self.panels.inbox.change_sources(&self.save_dir, &self.jobs, change);
        self.or_alert("The inbox's folders will not be remembered", kept);
    }
}
