//! The system's dialog for choosing a file or a folder.

use std::path::PathBuf;

use voidbreaker_engine::files::StoragePath;

use crate::platform::jobs::{Job, Jobs};

/// What a dialog asks for.
#[derive(Clone, Copy)]
pub enum Wanted {
    FileToOpen,
    FileToSave,
    Folder,
}

/// The only files that a dialog shows: what they are called, and their extension.
pub type FileFilter = (&'static str, &'static str);

/// Shows the dialog, as near to `suggestion` as exists. The job delivers the choice, if one is made.
pub fn ask(
    jobs: &Jobs,
    wanted: Wanted,
    filter: Option<FileFilter>,
    suggestion: &StoragePath,
) -> Job<PathBuf> {
    let mut dialog = rfd::AsyncFileDialog::new();
    let mut folders = suggestion.path().ancestors();
    if let Some(folder) = folders.find(|&folder| suggestion.with_path(folder).is_folder()) {
        dialog = dialog.set_directory(folder);
    }
    if let Some((kind, extension)) = filter {
        dialog = dialog.add_filter(kind, &[extension]);
    }
    let name = suggestion.name();
    jobs.start(async move |reporter| {
        let chosen = match wanted {
            Wanted::FileToOpen => dialog.pick_file().await,
            Wanted::FileToSave => dialog.set_file_name(name).save_file().await,
            Wanted::Folder => dialog.pick_folder().await,
        };
        chosen.into_iter().for_each(|handle| reporter.deliver(handle.into()));
        Ok(())
    })
}
