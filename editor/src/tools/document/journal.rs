//! A copy of the unsaved changes on disk, from which they come back after a crash or a kill.

use std::sync::Arc;

use anyhow::Context as _;
use serde::{Deserialize, Serialize};
use voidbreaker_engine::content::{Content, ContentFolder, Edit, RowKey};
use voidbreaker_engine::files::{FileLock, StoragePath, Stored};

use super::edited::Document;
use crate::platform::clock;

/// During a drag, the journal is written at most this often.
const WRITE_EVERY_SECS: f64 = 0.25;

/// What a journal's file holds.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct UnsavedChanges {
    /// The content folder, or `None` for the built-in content.
    folder: Option<String>,
    edits: Vec<Edit>,
    /// The saved form of each row that `edits` touch, when the journal was written. The content's
    /// files may have changed since.
    saved_rows: Vec<Edit>,
    /// The designer's side of each clash that had not been decided.
    undecided: Vec<Edit>,
}

impl Stored for UnsavedChanges {
    const VERSION: u32 = 1;
}

fn folder_of(content: &ContentFolder) -> Option<String> {
    let directory = content.directory()?;
    Some(directory.canonical().as_deref().unwrap_or(directory.path()).display().to_string())
}

/// One window's copy of its unsaved changes, as a file in the `unsaved` folder. The window holds a
/// lock beside the file for as long as it lives, so a file whose lock is free was left by a window
/// that died.
pub struct Journal {
    file: StoragePath,
    _lock: FileLock,
    /// The edited and the saved content at the last write, so that an unchanged document is not
    /// written again.
    written: Option<[Arc<Content>; 2]>,
    written_clashes: usize,
    written_at_secs: f64,
}

impl Journal {
    /// Takes over a file that was left for this document's folder, or else starts a new one.
    pub fn claim(save_dir: &StoragePath, document: &Document) -> anyhow::Result<Self> {
        let (directory, folder) = (save_dir.join("unsaved"), folder_of(document.folder()));
        let files = directory.list().unwrap_or_default().into_iter();
        let left = files.filter(|file| {
            file.has_extension("json")
                && UnsavedChanges::read(file).is_ok_and(|left| left.folder == folder)
        });
        let numbered = (1..).map(|number| directory.join(format!("{number}.json")));
        for file in left.chain(numbered.filter(|file| !file.exists())) {
            let lock = file.with_extension("lock").try_lock();
            if let Some(_lock) = lock.with_context(|| directory.to_string())? {
                return Ok(Self {
                    file,
                    _lock,
                    written: None,
                    written_clashes: 0,
                    written_at_secs: f64::MIN,
                });
            }
        }
        unreachable!("there is always a fresh name")
    }

    /// Brings the changes that a dead window left into the document, and returns whether there were
    /// any. If they no longer fit the content, the file is set aside and the error says where.
    pub fn recover(&self, document: &mut Document) -> anyhow::Result<bool> {
        let UnsavedChanges { edits, mut saved_rows, undecided, .. } =
            UnsavedChanges::read(&self.file)?;
        if edits.is_empty() && undecided.is_empty() {
            return Ok(false);
        }
        saved_rows.retain(|row| document.saved().edit_matching(&row.path) != *row);
        let base = document.saved().with_edits(&saved_rows);
        match base.and_then(|base| Ok((base.with_edits(&edits)?, base))) {
            Ok((mine, base)) => document.merge(&base, &mine),
            Err(problems) => {
                let aside = self.file.set_aside(|number| format!("{number}.txt"))?;
                anyhow::bail!(
                    "they no longer fit the content, and are kept in {aside}: {problems}"
                );
            }
        }
        for mine in undecided {
            document.restore_clash(mine);
        }
        Ok(document.has_unsaved_work())
    }

    /// Writes the file if the document has changed. During a drag it may put that off, and ask for
    /// a later frame.
    pub fn keep(&mut self, document: &Document, ctx: &egui::Context) -> anyhow::Result<()> {
        let (now, now_secs) = ([document.content(), document.saved()], clock::window_secs(ctx));
        let is_current =
            |then: &[Arc<Content>; 2]| then.iter().zip(now).all(|(a, b)| Arc::ptr_eq(a, b));
        if self.written_clashes == document.clashes().len()
            && self.written.as_ref().is_some_and(is_current)
        {
            return Ok(());
        }
        if ctx.input(|input| input.pointer.any_down())
            && now_secs - self.written_at_secs < WRITE_EVERY_SECS
        {
            ctx.request_repaint_after_secs(WRITE_EVERY_SECS as f32);
            return Ok(());
        }
        (self.written, self.written_at_secs) = (Some(now.map(Arc::clone)), now_secs);
        self.written_clashes = document.clashes().len();
        self.write(document)
    }

    /// Writes the file now, even if an earlier try at the same changes failed.
    pub fn write(&self, document: &Document) -> anyhow::Result<()> {
        if !document.has_unsaved_work() {
            self.discard();
            return Ok(());
        }
        let edits: Vec<_> = document.changes().iter().map(|change| change.edit.clone()).collect();
        let mut rows: Vec<_> = edits.iter().filter_map(|edit| RowKey::of(&edit.path)).collect();
        rows.dedup();
        let saved_rows =
            rows.iter().map(|key| document.saved().edit_matching(&key.path())).collect();
        let undecided = document.clashes().iter().map(|clash| clash.mine.clone()).collect();
        UnsavedChanges { folder: folder_of(document.folder()), edits, saved_rows, undecided }
            .write(&self.file)?;
        Ok(())
    }

    /// Removes the file. A failure is ignored, since at worst the changes are brought back once
    /// more.
    pub fn discard(&self) {
        _ = self.file.remove();
    }
}
