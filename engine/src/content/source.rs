//! Where content comes from.

use std::path::PathBuf;
use std::{fs, io, path};

use super::file::File;
use super::key::is_plain_name;
use super::problem::suggestion;
use super::{Content, Kind, Problem, Problems};
use crate::files::write_atomically;

/// Past this many, further problems are counted and not listed.
const MAX_LISTED_PROBLEMS: usize = 200;

/// A file of some kind, or why it could not be read.
type Attempt = (Kind, Result<File, Problem>);

/// Where content comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The copy inside the program.
    BuiltIn,
    /// A directory of folders, each with one RON file for each kind of row that it uses.
    Directory(PathBuf),
}

impl Source {
    /// `directory` if it holds content, or else the built-in copy.
    #[doc(hidden)]
    pub fn directory_or_built_in(directory: &path::Path) -> Self {
        match list_files(directory) {
            Ok(files) if !files.is_empty() => Self::Directory(directory.into()),
            _ => Self::BuiltIn,
        }
    }

    /// Writes the built-in files, comments included, into an empty or new directory.
    pub fn init(directory: &path::Path) -> Result<Self, Problem> {
        let write = || {
            fs::create_dir_all(directory)?;
            if fs::read_dir(directory)?.next().is_some() {
                return Err(io::Error::other(
                    "the folder is not empty; choose an empty or new one",
                ));
            }
            for (folder, stem, text) in voidbreaker_data::FILES {
                let folder = directory.join(folder);
                fs::create_dir_all(&folder)?;
                write_atomically(&folder.join(stem).with_extension("ron"), text.as_bytes())?;
            }
            Ok(Self::Directory(directory.into()))
        };
        write().map_err(|error| Problem::in_file(directory, error))
    }

    /// A warning for each RON file that is not loaded because its name is no kind's.
    #[doc(hidden)]
    pub fn strays(&self) -> Vec<Problem> {
        let Self::Directory(directory) = self else { return Vec::new() };
        let entries = |folder: PathBuf| {
            fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path())
        };
        let files = entries(directory.clone())
            .flat_map(entries)
            .filter(|it| it.extension().is_some_and(|it| it == "ron"));
        let strays = files.filter_map(|file| {
            let stem =
                file.file_stem()?.to_str().filter(|stem| Kind::from_file_stem(stem).is_none())?;
            let hint = suggestion(stem, Kind::ALL.iter().map(|kind| kind.file_stem()));
            Some(Problem::in_file(&file, format!("this file is not loaded{hint}")))
        });
        strays.collect()
    }

    /// Reads and validates everything, and reports all problems at once.
    pub fn load(&self) -> Result<Content, Problems> {
        self.load_files().map(|(content, _)| content)
    }

    pub(super) fn load_files(&self) -> Result<(Content, Vec<File>), Problems> {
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
        problems.extend(in_rows.into_iter().map(|mut problem| {
            if let Some(path) = &problem.path {
                problem.place = files.iter().find(|it| it.holds(path)).map(|it| it.place_of(path));
            }
            problem
        }));
        problems.sort_by(|a, b| a.place.cmp(&b.place));
        problems.extend((unlisted > 0).then(|| Problem::new(format!("and {unlisted} more"))));
        Err(Problems(problems))
    }

    /// Every file, by folder and then by kind.
    fn read_files(&self) -> Result<Vec<Attempt>, Problem> {
        let Self::Directory(directory) = self else {
            let files = voidbreaker_data::FILES.iter().filter_map(|(folder, stem, text)| {
                let kind = Kind::from_file_stem(stem)?;
                let location = kind.file_in(folder).into();
                Some((kind, File::from_bytes(location, folder, kind, text.as_bytes())))
            });
            return Ok(files.collect());
        };
        let files = list_files(directory).map_err(|error| Problem::in_file(directory, error))?;
        if files.is_empty() {
            let cause = "there is no content here; `voidbreaker data init` makes a folder of it";
            return Err(Problem::in_file(directory, cause));
        }
        let read = |(folder, kind): (String, Kind)| {
            (kind, File::read(directory.join(kind.file_in(&folder)), &folder, kind))
        };
        Ok(files.into_iter().map(read).collect())
    }
}

pub(super) fn compile(files: &[File], unread_kinds: &[Kind]) -> Result<Content, Problems> {
    Content::compile(files.iter().flat_map(File::rows).collect(), unread_kinds)
}

/// The content files in a directory. Backups and other strays, such as `story copy`, are left out.
fn list_files(directory: &path::Path) -> io::Result<Vec<(String, Kind)>> {
    let mut folders = Vec::new();
    for entry in fs::read_dir(directory)? {
        folders.extend(entry?.file_name().into_string().ok().filter(|name| is_plain_name(name)));
    }
    folders.sort();
    let candidates = folders.iter().flat_map(|it| Kind::ALL.iter().map(|&kind| (it.clone(), kind)));
    Ok(candidates.filter(|(folder, kind)| directory.join(kind.file_in(folder)).exists()).collect())
}
