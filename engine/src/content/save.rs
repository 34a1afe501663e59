//! Saving edits to the files of a content folder.

use std::path::PathBuf;

use super::folder::ContentFolder;
use super::splice::{ChangedFile, splice_edits};
use super::{Assignment, Content, Edit, Path, Problem, Problems};
use crate::files::Transaction;

impl ContentFolder {
    /// Writes edits into the files as they are now, and returns the files that changed.
    ///
    /// Nothing is written unless every edit is valid and the new text reads back as intended.
    /// Saves by several programs take turns, and each is written whole or not at all.
    pub fn save(&self, edits: &[Edit]) -> Result<Vec<PathBuf>, Problems> {
        self.save_edits_of(|_| Ok(edits.to_vec()))
    }

    /// Gives the row at `path` another id, rewrites whatever names it, and returns the files that
    /// changed. It is saved as edits are.
    pub fn rename(&self, path: &Path, new_id: &str) -> Result<Vec<PathBuf>, Problems> {
        self.save_edits_of(|on_disk| on_disk.edits_renaming(path, new_id))
    }

    /// Like [`Self::save`]. The assignments are expanded during this save's turn, so that two
    /// programs that each add 1 add 2.
    pub fn save_assignments(&self, assignments: &[Assignment]) -> Result<Vec<PathBuf>, Problems> {
        self.save_edits_of(|on_disk| on_disk.expand(assignments))
    }

    /// Saves edits that are worked out from the content while no other program can save.
    fn save_edits_of(
        &self,
        edits_of: impl FnOnce(&Content) -> Result<Vec<Edit>, Problems>,
    ) -> Result<Vec<PathBuf>, Problems> {
        let Some(directory) = self.directory() else {
            let cause = "the built-in content cannot be changed; make a copy with \
                         `voidbreaker data init DIR`, then pass `--data DIR`";
            return Err(Problem::new(cause).into());
        };
        if !directory.is_folder() {
            // Taking the lock would make the folder. Loading says what is wrong instead.
            self.load()?;
        }
        let transaction = Transaction::begin(directory).map_err(Problem::from)?;
        let (on_disk, files) = self.load_files_now()?;
        let edits = edits_of(&on_disk)?;
        let changed = splice_edits(directory.path(), on_disk, files, &edits)?;
        let named = changed.iter().map(|ChangedFile { location, bytes }| {
            let name = location.strip_prefix(directory.path()).expect("it was read from there");
            (name.to_owned(), bytes)
        });
        transaction.commit(&Vec::from_iter(named)).map_err(Problem::from)?;
        Ok(changed.into_iter().map(|file| file.location).collect())
    }
}
