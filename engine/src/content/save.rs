//! Saving edits to the files of a content folder.

use std::path::PathBuf;

use super::folder::{ContentFolder, problem_in};
use super::splice::{ChangedFile, splice_edits};
use super::{Edit, Problem, Problems};

impl ContentFolder {
    /// Writes edits into the files as they are now, and returns the files that changed.
    ///
    /// Nothing is written unless every edit is valid and the new text reads back as intended.
    pub fn save(&self, edits: &[Edit]) -> Result<Vec<PathBuf>, Problems> {
        let Some(directory) = self.directory() else {
            let cause = "the built-in content cannot be changed; make a copy with \
                         `voidbreaker data init DIR`, then pass `--data DIR`";
            return Err(Problem::new(cause).into());
        };
        let (on_disk, files) = self.load_files()?;
        let changed = splice_edits(directory.path(), on_disk, files, edits)?;
        let write = |ChangedFile { location, bytes }| {
            let place = directory.with_path(&location);
            place.write(&bytes).map_err(problem_in(&place))?;
            Ok(location)
        };
        changed.into_iter().map(write).collect()
    }
}
