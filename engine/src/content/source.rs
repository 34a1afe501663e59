//! Where content comes from, as a program that uses the engine names it.

use std::path::{self, PathBuf};

use super::folder::ContentFolder;
use super::{Content, Edit, Problem, Problems};
use crate::files::StoragePath;

/// Where content comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The copy inside the program.
    BuiltIn,
    /// A directory of folders, each with one RON file for each kind of row that it uses.
    Directory(PathBuf),
}

impl Source {
    /// Writes the built-in files, comments included, into an empty or new directory.
    pub fn init(directory: &path::Path) -> Result<Self, Problem> {
        ContentFolder::init(StoragePath::on_disk(directory))?;
        Ok(Self::Directory(directory.into()))
    }

    /// Reads and validates everything, and reports all problems at once.
    pub fn load(&self) -> Result<Content, Problems> {
        self.folder().load()
    }

    /// Writes edits into the files as they are on disk now, and returns the files that changed.
    ///
    /// Nothing is written unless every edit is valid and the new text reads back as intended.
    pub fn save(&self, edits: &[Edit]) -> Result<Vec<PathBuf>, Problems> {
        self.folder().save(edits)
    }

    fn folder(&self) -> ContentFolder {
        match self {
            Self::BuiltIn => ContentFolder::built_in(),
            Self::Directory(directory) => ContentFolder::at(StoragePath::on_disk(directory)),
        }
    }
}
