//! The profile's file and its backup.

use std::fs;
use std::io::{self, Read as _};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Profile;
use crate::content::write_atomically;

const FORMAT_VERSION: u32 = 1;
const MAX_FILE_BYTES: u64 = 4 << 20;

#[derive(Serialize, Deserialize)]
struct Stored<P> {
    version: u32,
    profile: P,
}

/// Why a profile cannot be used or stored.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// A file could not be read or written.
    #[error("{}: {cause}", file.display())]
    Io {
        /// The file.
        file: PathBuf,
        /// What went wrong.
        cause: io::Error,
    },
    /// A later version of the game wrote the profile. It is left as it is.
    #[error("{} is from a newer version of the game, and is left untouched", .0.display())]
    Newer(PathBuf),
}

enum Reading {
    Absent,
    Damaged(String),
    Whole(Box<Profile>),
}

/// Where a profile is kept.
#[derive(Clone, Debug)]
pub struct ProfileStore {
    file: PathBuf,
    backup: PathBuf,
}

impl ProfileStore {
    /// The profile in a folder, which need not exist yet.
    pub fn in_folder(folder: &Path) -> Self {
        Self { file: folder.join("profile.json"), backup: folder.join("profile.backup.json") }
    }

    /// The profile, or a new one if there is none. A damaged file is set aside and the backup
    /// takes its place; the text that then comes with the profile says so, for the player.
    pub fn load(&self) -> Result<(Profile, Option<String>), StoreError> {
        let cause = match read(&self.file)? {
            Reading::Whole(profile) => return Ok((*profile, None)),
            Reading::Damaged(cause) => Some(cause),
            Reading::Absent => None,
        };
        let backup = read(&self.backup)?;
        let fault = match cause {
            Some(cause) => {
                format!("was damaged ({cause}) and is kept as {}", set_aside(&self.file)?)
            }
            None if matches!(backup, Reading::Absent) => return Ok((Profile::default(), None)),
            None => "was missing".to_owned(),
        };
        let (profile, remedy) = match backup {
            Reading::Whole(profile) => (*profile, "Its backup was restored.".to_owned()),
            Reading::Absent => {
                (Profile::default(), "It had no backup, so this is a new one.".to_owned())
            }
            Reading::Damaged(_) => (
                Profile::default(),
                format!("So was its backup, now {}. This is a new one.", set_aside(&self.backup)?),
            ),
        };
        self.save(&profile)?;
        Ok((profile, Some(format!("Your profile {fault}. {remedy}"))))
    }

    /// Writes the profile and then its backup, each whole or not at all.
    pub fn save(&self, profile: &Profile) -> Result<(), StoreError> {
        // Another, newer game may have written here since the load.
        read(&self.file)?;
        read(&self.backup)?;
        let stored = Stored { version: FORMAT_VERSION, profile };
        let bytes = serde_json::to_vec_pretty(&stored).expect("a profile is plain data");
        [&self.file, &self.backup].into_iter().try_for_each(|file| {
            let folder = file.parent().unwrap_or(file);
            fs::create_dir_all(folder)
                .and_then(|()| write_atomically(file, &bytes))
                .map_err(failure_of(file))
        })
    }
}

fn failure_of(file: &Path) -> impl Fn(io::Error) -> StoreError {
    |cause| StoreError::Io { file: file.into(), cause }
}

fn read(file: &Path) -> Result<Reading, StoreError> {
    let mut bytes = Vec::new();
    match fs::File::open(file).and_then(|it| it.take(MAX_FILE_BYTES).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Reading::Absent),
        other => other.map_err(failure_of(file))?,
    };
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    // The version comes first: a newer profile may have a shape that this build cannot read.
    #[derive(Deserialize)]
    struct Version {
        version: u32,
    }
    if serde_json::from_str::<Version>(&text).is_ok_and(|it| it.version > FORMAT_VERSION) {
        return Err(StoreError::Newer(file.into()));
    }
    Ok(match serde_json::from_str::<Stored<Box<Profile>>>(&text) {
        Ok(stored) => Reading::Whole(stored.profile),
        Err(error) => Reading::Damaged(error.to_string()),
    })
}

/// Renames a file to a name that is free, and returns that name.
fn set_aside(file: &Path) -> Result<String, StoreError> {
    let names = (1..).map(|number| file.with_extension(format!("damaged-{number}.json")));
    let aside = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
    fs::rename(file, &aside).map_err(failure_of(file))?;
    Ok(aside.file_name().unwrap_or_default().display().to_string())
}
