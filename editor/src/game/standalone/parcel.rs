//! A profile with its replays, on its way from one save folder to another.

use std::path::PathBuf;

use anyhow::{Context as _, ensure};
use voidbreaker_engine::files::{StoragePath, Stored as _};
use voidbreaker_engine::profile::Profile;
use voidbreaker_engine::replay::{self, Replay};

use super::save_files::replays_of;
use crate::common::archive;
use crate::platform::file_choice::FileFilter;

const PROFILE_NAME: &str = "profile.json";

/// The files that a profile can be imported from.
pub const PROFILE_FILES: FileFilter =
    FileFilter { kind: "Void Breaker profile", extensions: &[archive::FILE_EXTENSION, "json"] };

/// A profile, and the replays that it names.
pub struct ProfileParcel {
    pub profile: Profile,
    /// The bytes of each replay, by its path from the save folder.
    pub replays: Vec<(PathBuf, Vec<u8>)>,
}

impl ProfileParcel {
    /// Gathers a profile's replays from its save folder. A run that is not there cannot be resumed.
    pub fn gather(mut profile: Profile, save_dir: &StoragePath) -> Self {
        let read = |name: PathBuf| Some((Replay::read_bytes(&save_dir.join(&name)).ok()?, name));
        let replays = replays_of(&profile).filter_map(read).map(|(bytes, name)| (name, bytes));
        let replays = Vec::from_iter(replays);
        profile.left_run.take_if(|left| replays.iter().all(|(name, _)| *name != left.file));
        Self { profile, replays }
    }

    /// Reads an exported zip, or a profile's own file with any replays that are beside it.
    pub fn read(file: &StoragePath) -> anyhow::Result<Self> {
        let profile_file = if file.has_extension(archive::FILE_EXTENSION) {
            let root = archive::unpack(file, &["json", replay::FILE_EXTENSION])?;
            let folder = archive::find_folder(&root, |folder| folder.join(PROFILE_NAME).exists())?;
            folder
                .with_context(|| {
                    format!(
                        "{} has no {PROFILE_NAME}; a zip of content is for the editor",
                        file.name()
                    )
                })?
                .join(PROFILE_NAME)
        } else {
            file.clone()
        };
        let profile =
            Profile::find(&profile_file)?.with_context(|| format!("{file} is not there"))?;
        // Every field has a default, so any other of the game's files reads as a new profile.
        ensure!(profile != Profile::default(), "{} has no progress in it", file.name());
        let folder = profile_file.path().parent().unwrap_or("".as_ref());
        Ok(Self::gather(profile, &profile_file.with_path(folder)))
    }

    /// The bytes of a zip, which is laid out as a save folder is.
    pub fn into_archive(self) -> anyhow::Result<Vec<u8>> {
        let profile = (PROFILE_NAME.into(), self.profile.to_bytes()?);
        archive::pack([profile].into_iter().chain(self.replays))
    }
}
