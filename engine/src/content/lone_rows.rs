//! Reading one file of rows that is part of the program, and of no content.

use super::check::check;
use super::file::ContentFile;
use super::key::{Keys, Scope};
use super::{Problem, Problems, Row};

/// The rows in the text of a content file, each with its id. They can refer to no other row.
pub(crate) fn lone_rows<T: Row>(text: &str) -> Result<Vec<(String, T)>, Problems> {
    let file =
        ContentFile::from_bytes(T::KIND.file_stem().into(), "stock", T::KIND, text.as_bytes())?;
    let scope = Scope { keys: &Keys::new(Vec::new()), folder: &file.folder };
    let compiled = file.rows().map(|(key, written)| {
        let (checked, problems) = check(T::KIND.shape(), &written, &key.path(), scope, &[]);
        Problems::unless_empty(problems)?;
        let row = serde_json::from_value(checked);
        let row = row.map_err(|error| Problem::at(&key.path(), error.to_string()))?;
        Ok((key.id, row))
    });
    compiled.collect()
}
