//! Files that come from a person or go to them: the system's dialog, and drops.

use std::path::PathBuf;

use voidbreaker_engine::files::StoragePath;

use crate::platform::file_choice::{FileFilter, Wanted};
use crate::platform::jobs::{Job, Jobs};

/// Whether a person can name a file by typing its path.
pub const TAKES_TYPED_PATHS: bool = true;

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
    if let Some(FileFilter { kind, extensions }) = filter {
        dialog = dialog.add_filter(kind, extensions);
    }
    let name = suggestion.name();
    jobs.start(async move |reporter| {
        let chosen = match wanted {
            Wanted::FileToOpen => dialog.pick_file().await,
            Wanted::FileToSave => dialog.set_file_name(name).save_file().await,
            Wanted::Folder => dialog.pick_folder().await,
        };
        if let Some(handle) = chosen {
            reporter.deliver(handle.into());
        }
        Ok(())
    })
}

/// If files were dropped on the window in this frame, a job that has delivered the path of each.
pub fn dropped(jobs: &Jobs, ctx: &egui::Context, _: &StoragePath) -> Option<Job<PathBuf>> {
    ctx.input(|input| {
        let files = Some(&input.raw.dropped_files).filter(|files| !files.is_empty())?;
        Some(jobs.done(files.iter().map(|file| file.path().into())))
    })
}

/// Says where a person finds a file that has been written for them.
pub fn hand_over(file: &StoragePath) -> String {
    file.to_string()
}

/// Where a file goes that is made only to be handed over.
pub fn export_folder(save_dir: &StoragePath) -> StoragePath {
    save_dir.join("exports").absolute()
}
