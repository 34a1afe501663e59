//! Checking a content folder for all that is wrong with it, and all that is doubtful.

use std::collections::BTreeSet;

use super::file::ContentFile;
use super::folder::{ContentFolder, list_files, placed};
use super::key::is_plain_name;
use super::problem::suggestion;
use super::{Content, Kind, Problem, Problems};
use crate::files::StoragePath;

/// What [`ContentFolder::audit`] found.
pub struct Audit {
    /// The content, or why it does not load.
    pub loaded: Result<Content, Problems>,
    /// The RON files that are not loaded and, if the content loads, its [`Content::warnings`]. They
    /// are in order of file and line.
    pub warnings: Vec<Problem>,
}

impl ContentFolder {
    /// Loads the content, and looks for what is valid but cannot do what it says.
    pub fn audit(&self) -> Audit {
        let mut warnings = self.directory().map(unloaded_files).unwrap_or_default();
        let loaded = self.load_files().map(|(content, files)| {
            warnings.extend(content.warnings().into_iter().map(|warning| placed(warning, &files)));
            warnings.extend(files.iter().filter_map(ContentFile::hidden_conflict));
            content
        });
        warnings.sort_by(|a, b| a.place.cmp(&b.place));
        Audit { loaded, warnings }
    }
}

/// A warning for each RON file in `root`, however deep, that is not loaded.
fn unloaded_files(root: &StoragePath) -> Vec<Problem> {
    // Canonical paths see through links, and through a file system that ignores case.
    let loaded = list_files(root).unwrap_or_default().into_iter();
    let mut seen = BTreeSet::from_iter(
        loaded.filter_map(|(folder, kind)| root.join(kind.path_in(&folder)).canonical().ok()),
    );
    let (mut pending, mut warnings) = (vec![(root.clone(), Vec::new())], Vec::new());
    while let Some((folder, names)) = pending.pop() {
        for entry in folder.list().unwrap_or_default() {
            let extension = entry.path().extension().unwrap_or_default();
            let mut is_new = || entry.canonical().map_or(true, |path| seen.insert(path));
            if entry.is_folder() {
                let names = [names.clone(), vec![entry.name()]].concat();
                pending.extend(is_new().then_some((entry, names)));
            } else if extension.eq_ignore_ascii_case("ron") && is_new() {
                let cause = format!("this file is not loaded{}", why_unloaded(&entry, &names));
                warnings.push(Problem::in_file(entry.path(), cause));
            }
        }
    }
    warnings
}

/// The end of the warning about a file that lies within these `folders` of the content.
fn why_unloaded(file: &StoragePath, folders: &[String]) -> String {
    let stem = file.path().file_stem().unwrap_or_default().to_string_lossy();
    match (folders, Kind::from_file_stem(&stem.to_lowercase())) {
        ([], _) => "; move it into a folder, such as `story`".into(),
        ([folder, ..], _) if !is_plain_name(folder) => {
            format!("; rename `{folder}` to letters and digits, with _ or - between")
        }
        ([folder, _, ..], _) => format!("; move it up into `{folder}`"),
        _ if !file.exists() => ", since it is a link that leads nowhere".into(),
        (_, Some(kind)) => format!("; name it `{}.ron`, in lower case", kind.file_stem()),
        (_, None) => match suggestion(&stem, Kind::ALL.iter().map(|kind| kind.file_stem())) {
            hint if hint.is_empty() => "; name it after a kind of row, as `weapons.ron` is".into(),
            hint => hint,
        },
    }
}
