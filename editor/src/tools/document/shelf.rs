//! The content folders that the editor keeps among its saves: imported ones, and in a browser all.

use anyhow::{Context as _, ensure};
use serde::{Deserialize, Serialize};
use voidbreaker_engine::content::ContentFolder;
use voidbreaker_engine::files::{StoragePath, StoreError, Stored};

use crate::common::{archive, words};

/// The most characters that a folder takes from the name of its zip.
const MOST_NAME_CHARS: usize = 40;

/// Which content was open last.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct LastOpened {
    /// The name of a folder on the shelf, or `None` for any other content.
    folder: Option<String>,
}

impl Stored for LastOpened {
    const VERSION: u32 = 1;
}

/// The folder that holds them. Nothing on it is ever replaced or removed.
pub struct ContentShelf(StoragePath);

impl ContentShelf {
    /// The shelf of a save folder.
    pub fn in_saves(save_dir: &StoragePath) -> Self {
        Self(save_dir.join("content"))
    }

    /// The content folders, by name.
    pub fn folders(&self) -> Vec<StoragePath> {
        self.0.list().unwrap_or_default().into_iter().filter(StoragePath::is_folder).collect()
    }

    /// A folder that does not exist yet, named after `name`.
    pub fn fresh_folder(&self, name: &str) -> StoragePath {
        let words =
            name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let name = String::from_iter(Vec::from_iter(words).join("-").chars().take(MOST_NAME_CHARS));
        self.0.join_fresh(|number| format!("{name}-{number}"))
    }

    /// Puts the content of a zip into a fresh folder, unless it has problems.
    pub fn import(&self, zip: &StoragePath) -> anyhow::Result<ContentFolder> {
        let has_content = |folder: &StoragePath| {
            ContentFolder::at_or_built_in(folder.clone()).directory().is_some()
        };
        let folder = archive::find_folder(&archive::unpack(zip, &["ron"])?, has_content)?;
        let unpacked = ContentFolder::at(folder.with_context(|| {
            format!(
                "{}: it has no content, which is folders of .ron files. A profile is for the game.",
                zip.name()
            )
        })?);
        if let Err(problems) = unpacked.load() {
            let [own, whole] =
                [&unpacked, &ContentFolder::built_in()].map(ContentFolder::file_bytes);
            let (own, whole) = (own?.len(), whole?.len());
            ensure!(
                2 * own > whole,
                "{} has only {}. An import needs all of the content, and not only what was changed.\n\n{problems}",
                zip.name(),
                words::count(own, "content file")
            );
            return Err(problems.into());
        }
        Ok(unpacked.copy_into(self.fresh_folder(&zip.with_extension("").name()))?)
    }

    /// The folder on the shelf that was open last, or else the built-in content.
    pub fn last_opened(&self) -> ContentFolder {
        let LastOpened { folder: name } = LastOpened::read(&self.file()).unwrap_or_default();
        let folder = self.folders().into_iter().find(|folder| Some(folder.name()) == name);
        folder.map_or_else(ContentFolder::built_in, ContentFolder::at)
    }

    /// Remembers what is open, for [`Self::last_opened`].
    pub fn note_opened(&self, content: &ContentFolder) -> Result<(), StoreError> {
        let shelved = content.directory().filter(|folder| folder.path().starts_with(self.0.path()));
        LastOpened { folder: shelved.map(StoragePath::name) }.write(&self.file())
    }

    fn file(&self) -> StoragePath {
        self.0.join("opened.json")
    }
}
