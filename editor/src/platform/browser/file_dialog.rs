//! Files that come from a person or go to them: the browser's picker, drops and downloads.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use js_sys::Promise;
use voidbreaker_engine::files::StoragePath;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::script;
use crate::platform::file_choice::{FileFilter, Wanted};
use crate::platform::jobs::{Job, Jobs};

/// A page cannot reach a person's files by their paths.
pub const TAKES_TYPED_PATHS: bool = false;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    /// A file that has been read. In a folder, its path begins with the name of that.
    type BroughtFile;

    #[wasm_bindgen(method, getter)]
    fn path(this: &BroughtFile) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &BroughtFile) -> Vec<u8>;

    /// Promises a list of [`BroughtFile`], which is empty if the picker was closed.
    fn pick(is_folder: bool, extensions: Vec<String>) -> Promise;
    /// Promises such a list too.
    #[wasm_bindgen(js_name = readAll)]
    fn read_dropped(files: Vec<web_sys::File>) -> Promise;

    fn download(name: &str, bytes: Vec<u8>);
}

/// Shows the picker. The job delivers the choice, if one is made, as a copy in the storage of
/// `suggestion`. A file to save is not asked about, since [`hand_over`] makes a download of it.
pub fn ask(
    jobs: &Jobs,
    wanted: Wanted,
    filter: Option<FileFilter>,
    suggestion: &StoragePath,
) -> Job<PathBuf> {
    let extensions = filter.iter().flat_map(|filter| filter.extensions).map(|&own| own.into());
    match wanted {
        Wanted::FileToSave => jobs.done([suggestion.path().into()]),
        Wanted::FileToOpen => bring_in(jobs, pick(false, extensions.collect()), suggestion),
        Wanted::Folder => bring_in(jobs, pick(true, extensions.collect()), suggestion),
    }
}

/// If files were dropped on the window in this frame, a job that delivers the path of each in `storage`.
pub fn dropped(jobs: &Jobs, ctx: &egui::Context, storage: &StoragePath) -> Option<Job<PathBuf>> {
    let files: Vec<_> = ctx.input(|input| {
        input.raw.dropped_files.iter().filter_map(|file| file.web_file().cloned()).collect()
    });
    (!files.is_empty()).then(|| bring_in(jobs, read_dropped(files), storage))
}

/// Makes a download of a file that has been written for a person, and says where they find it.
pub fn hand_over(file: &StoragePath) -> String {
    match file.read_start(u64::MAX) {
        Ok(bytes) => {
            download(&file.name(), bytes);
            format!("Downloads/{}", file.name())
        }
        Err(error) => format!("{file}, which cannot be downloaded: {error}"),
    }
}

/// Where a file goes that is made only to be handed over. The browser does not keep it.
pub fn export_folder(save_dir: &StoragePath) -> StoragePath {
    save_dir.with_path("exports")
}

/// Copies a file from outside into the storage of `storage`, under a path that no other has.
pub fn copy_in(storage: &StoragePath, name: &str, bytes: &[u8]) -> anyhow::Result<StoragePath> {
    let file = fresh_folder(storage).join(name);
    file.write(bytes)?;
    Ok(file)
}

fn fresh_folder(storage: &StoragePath) -> StoragePath {
    storage.with_path("").join_fresh(|number| format!("opened-{number}"))
}

fn bring_in(jobs: &Jobs, files: Promise, storage: &StoragePath) -> Job<PathBuf> {
    // A job's work may have to cross threads, which a promise cannot.
    let ((sender, copied), storage) = (async_channel::bounded(1), storage.clone());
    spawn_local(async move { _ = sender.try_send(copy_all_in(files, &storage).await) });
    jobs.start(async move |reporter| {
        for path in copied.recv().await?? {
            reporter.deliver(path);
        }
        Ok(())
    })
}

/// Returns the path of each file, or of the folder that they are in.
async fn copy_all_in(files: Promise, storage: &StoragePath) -> anyhow::Result<BTreeSet<PathBuf>> {
    let files = JsFuture::from(files).await.map_err(script::error_from)?;
    let (folder, mut tops) = (fresh_folder(storage), BTreeSet::new());
    for file in js_sys::Array::from(&files).into_iter().map(BroughtFile::unchecked_from_js) {
        let path = file.path();
        folder.join(&path).write(&file.bytes())?;
        tops.extend(Path::new(&path).iter().next().map(|name| folder.path().join(name)));
    }
    Ok(tops)
}
