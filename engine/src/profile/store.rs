//! The profile's file and its backup.

use super::Profile;
use crate::files::{StoragePath, StoreError, StoreFault, Stored};

impl Stored for Profile {
    const VERSION: u32 = 2;
}

/// What was found on reading the profile's file or its backup.
enum ProfileFile {
    Absent,
    Damaged(String),
    Whole(Box<Profile>),
}

/// Where a profile is kept.
#[derive(Clone, Debug)]
pub struct ProfileStore {
    file: StoragePath,
    backup: StoragePath,
}

impl ProfileStore {
    /// The store of the profile in a folder, which need not exist yet.
    pub fn in_folder(folder: &StoragePath) -> Self {
        Self { file: folder.join("profile.json"), backup: folder.join("profile.backup.json") }
    }

    /// Loads the profile, or makes a new one if there is none. A damaged file is set aside, and the
    /// backup replaces a damaged or missing one. The returned text then tells the player what
    /// happened.
    pub fn load(&self) -> Result<(Profile, Option<String>), StoreError> {
        let cause = match read(&self.file)? {
            ProfileFile::Whole(profile) => return Ok((*profile, None)),
            ProfileFile::Damaged(cause) => Some(cause),
            ProfileFile::Absent => None,
        };
        let backup = read(&self.backup)?;
        let fault = match cause {
            Some(cause) => {
                format!("was damaged ({cause}) and is kept as {}", set_aside(&self.file)?)
            }
            None if matches!(backup, ProfileFile::Absent) => return Ok((Profile::default(), None)),
            None => "was missing".to_owned(),
        };
        let (profile, remedy) = match backup {
            ProfileFile::Whole(profile) => (*profile, "Its backup was restored.".to_owned()),
            ProfileFile::Absent => {
                (Profile::default(), "It had no backup, so this is a new one.".to_owned())
            }
            ProfileFile::Damaged(_) => (
                Profile::default(),
                format!("So was its backup, now {}. This is a new one.", set_aside(&self.backup)?),
            ),
        };
        self.save(&profile)?;
        Ok((profile, Some(format!("Your profile {fault}. {remedy}"))))
    }

    /// Reads the profile if there is one, and mends nothing.
    pub fn peek(&self) -> Result<Option<Profile>, StoreError> {
        Profile::find(&self.file)
    }

    /// Writes the profile and then its backup, each whole or not at all.
    pub fn save(&self, profile: &Profile) -> Result<(), StoreError> {
        // A newer release may have written here since the load. Reading its files fails, which
        // keeps them from being overwritten.
        read(&self.file)?;
        read(&self.backup)?;
        profile.write(&self.file)?;
        profile.write(&self.backup)
    }
}

fn read(file: &StoragePath) -> Result<ProfileFile, StoreError> {
    match Profile::find(file) {
        Ok(Some(profile)) => Ok(ProfileFile::Whole(profile.into())),
        Ok(None) => Ok(ProfileFile::Absent),
        Err(StoreError { fault: StoreFault::Damaged(cause), .. }) => {
            Ok(ProfileFile::Damaged(cause.to_string()))
        }
        Err(error) => Err(error),
    }
}

/// Renames a file to a name that is free, and returns that name.
fn set_aside(file: &StoragePath) -> Result<String, StoreError> {
    let aside = file.set_aside(|number| format!("damaged-{number}.json"));
    aside.map(|aside| aside.name()).map_err(StoreError::about(file))
}
