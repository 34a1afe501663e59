//! Finding and loading the content files of a folder, in any storage.

use std::io;
use std::path::PathBuf;

use super::file::{ContentFile, MAX_FILE_BYTES};
use super::key::is_plain_name;
use super::{Content, Kind, Problem, Problems};
use crate::files::{MemoryStorage, StoragePath, Transaction};

/// Past this many, further problems are counted and not listed.
const MAX_LISTED_PROBLEMS: usize = 200;

/// The kind of rows in a file, with the parsed file or the reason that it could not be read.
type ReadOutcome = (Kind, Result<ContentFile, Problem>);

/// A directory of folders, each with one RON file for each kind of row that it uses.
#[derive(Clone, Debug)]
pub struct ContentFolder {
    root: StoragePath,
    is_built_in: bool,
}

impl ContentFolder {
    /// The content in `directory`. Nothing is read until it is loaded.
    pub fn at(directory: StoragePath) -> Self {
        Self { root: directory, is_built_in: false }
    }

    /// The copy inside the program. It loads as any other folder does, from memory.
    pub fn built_in() -> Self {
        let root = StoragePath::new(MemoryStorage::default(), PathBuf::new());
        for (name, text) in built_in_files() {
            root.join(name).write(text.as_bytes()).expect("empty memory takes any files");
        }
        Self { root, is_built_in: true }
    }

    /// `directory` if it holds content, or else the built-in copy.
    pub fn at_or_built_in(directory: StoragePath) -> Self {
        match list_files(&directory) {
            Ok(files) if !files.is_empty() => Self::at(directory),
            _ => Self::built_in(),
        }
    }

    /// Writes the built-in files, comments included, into an empty or new directory.
    pub fn init(directory: StoragePath) -> Result<Self, Problem> {
        Self::built_in().copy_into(directory)
    }

    /// Writes the content files, byte for byte, into an empty or new directory.
    pub fn copy_into(&self, directory: StoragePath) -> Result<Self, Problem> {
        let files = self.file_bytes()?;
        // The folder is looked into only once it is locked, since a path such as `new/..` does not
        // exist before that, and yet leads to a folder that may be in use.
        let transaction = Transaction::begin(&directory)?;
        if transaction.has_files().map_err(problem_in(&directory))? {
            let cause = "the folder is not empty; choose an empty or new one";
            return Err(Problem::in_file(directory.path(), cause));
        }
        transaction.commit(&files)?;
        Ok(Self::at(directory))
    }

    /// The bytes of each content file, with its path from the directory.
    pub fn file_bytes(&self) -> Result<Vec<(PathBuf, Vec<u8>)>, Problem> {
        let read_all = || {
            let files = list_files(&self.root).map_err(problem_in(&self.root))?;
            let read = |(folder, kind): (String, Kind)| {
                let (name, file) = (kind.path_in(&folder), self.root.join(kind.path_in(&folder)));
                Ok((name, file.read(MAX_FILE_BYTES).map_err(problem_in(&file))?))
            };
            files.into_iter().map(read).collect()
        };
        Transaction::read_between(&self.root, read_all)?
    }

    /// The directory that holds the files. The built-in content has none, and so cannot be saved.
    pub fn directory(&self) -> Option<&StoragePath> {
        (!self.is_built_in).then_some(&self.root)
    }

    /// Reads and validates everything, and reports all problems at once.
    pub fn load(&self) -> Result<Content, Problems> {
        self.load_files().map(|(content, _)| content)
    }

    /// Loads the content and its files, never from the middle of a save.
    pub(super) fn load_files(&self) -> Result<(Content, Vec<ContentFile>), Problems> {
        Transaction::read_between(&self.root, || self.load_files_now()).map_err(Problem::from)?
    }

    /// Loads them without regard to saves, as whoever is saving must.
    pub(super) fn load_files_now(&self) -> Result<(Content, Vec<ContentFile>), Problems> {
        let (mut files, mut problems, mut unread_kinds) = (Vec::new(), Vec::new(), Vec::new());
        for (kind, file) in self.read_files()? {
            match file {
                Ok(file) => files.push(file),
                Err(problem) => {
                    problems.push(problem);
                    unread_kinds.push(kind);
                }
            }
        }
        let mut in_rows = match compile(&files, &unread_kinds) {
            Ok(content) => return Ok((content, files)),
            Err(Problems(in_rows)) => in_rows,
        };
        let unlisted = in_rows.split_off(in_rows.len().min(MAX_LISTED_PROBLEMS)).len();
        problems.extend(in_rows.into_iter().map(|problem| placed(problem, &files)));
        problems.sort_by(|a, b| a.place.cmp(&b.place));
        problems.extend((unlisted > 0).then(|| Problem::new(format!("and {unlisted} more"))));
        Err(Problems(problems))
    }

    /// Reads every content file, in order of folder and then of kind.
    fn read_files(&self) -> Result<Vec<ReadOutcome>, Problem> {
        let files = list_files(&self.root).map_err(problem_in(&self.root))?;
        if files.is_empty() {
            let cause = "there is no content here; `voidbreaker data init` makes a folder of it";
            return Err(Problem::in_file(self.root.path(), cause));
        }
        let read = |(folder, kind): (String, Kind)| {
            (kind, ContentFile::read(&self.root.join(kind.path_in(&folder)), &folder, kind))
        };
        Ok(files.into_iter().map(read).collect())
    }
}

pub(super) fn compile(files: &[ContentFile], unread_kinds: &[Kind]) -> Result<Content, Problems> {
    Content::compile(files.iter().flat_map(ContentFile::rows).collect(), unread_kinds)
}

/// A problem with the file and line of its path, if it has one.
pub(super) fn placed(mut problem: Problem, files: &[ContentFile]) -> Problem {
    if let Some(path) = &problem.path {
        problem.place = files.iter().find(|file| file.holds(path)).map(|file| file.place_of(path));
    }
    problem
}

/// Turns an error of storage into a problem that names the place.
pub(super) fn problem_in(place: &StoragePath) -> impl FnOnce(io::Error) -> Problem {
    |error| Problem::in_file(place.path(), error)
}

/// The text of each built-in file, with its path from the content folder.
fn built_in_files() -> impl Iterator<Item = (PathBuf, &'static str)> {
    let files = voidbreaker_data::FILES.iter();
    files
        .map(|&(folder, stem, text)| (PathBuf::from(folder).join(stem).with_extension("ron"), text))
}

/// The folder and kind of each content file. Backups and other strays, such as `story copy`, are
/// left out.
pub(super) fn list_files(directory: &StoragePath) -> io::Result<Vec<(String, Kind)>> {
    let folders = directory
        .list()?
        .into_iter()
        .map(|folder| folder.name())
        .filter(|name| is_plain_name(name));
    let candidates =
        folders.flat_map(|folder| Kind::ALL.iter().map(move |&kind| (folder.clone(), kind)));
    Ok(candidates.filter(|(folder, kind)| directory.join(kind.path_in(folder)).exists()).collect())
}
