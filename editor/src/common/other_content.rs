//! Content to compare with: another folder, or this one as it was at a git revision.

use std::fmt;

use anyhow::{Context as _, ensure};
use voidbreaker_engine::content::{Content, ContentFolder};
use voidbreaker_engine::files::{MemoryStorage, StoragePath};

use crate::platform::git::Revision;

#[derive(Clone)]
pub enum OtherContent {
    Folder(StoragePath),
    Revision(String),
}

impl OtherContent {
    /// Loads it. A revision is one of the repository that `present` is in.
    pub fn load(&self, present: &ContentFolder) -> anyhow::Result<Content> {
        let directory = match self {
            Self::Folder(directory) => directory.clone(),
            Self::Revision(name) => copy_from_git(present, name)?,
        };
        Ok(ContentFolder::at(directory).load()?)
    }
}

impl fmt::Display for OtherContent {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Folder(directory) => {
                write!(formatter, "the folder {}", directory.absolute().name())
            }
            Self::Revision(name) => write!(formatter, "the revision {name}"),
        }
    }
}

/// The files go into memory, so the working tree is never touched.
fn copy_from_git(present: &ContentFolder, name: &str) -> anyhow::Result<StoragePath> {
    let folder = present.directory().and_then(StoragePath::disk_path);
    let folder =
        folder.context("the built-in content has no revisions; name a folder with --data")?;
    let revision = Revision::find(folder, name)?;
    let files = Vec::from_iter(revision.files()?.into_iter().filter(|file| file.ends_with(".ron")));
    ensure!(!files.is_empty(), "{} had no content at the revision `{name}`", folder.display());
    // Problems in the files are then told as being in that revision.
    let label = format!("revision {}", name.replace(['/', '\\', ':'], "_"));
    let copy = StoragePath::new(MemoryStorage::default(), label);
    for file in files {
        copy.join(&file).write(&revision.read(&file)?)?;
    }
    Ok(copy)
}
