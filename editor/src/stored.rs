//! The small JSON files that the editor keeps in the save folder. Each carries a version.

use std::io::{self, Read as _};
use std::{fs, path::Path};

use anyhow::{Context as _, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use voidbreaker_engine::content::write_atomically;

const MAX_FILE_BYTES: u64 = 16 << 20;

/// What one such file holds.
pub trait Stored: Serialize + DeserializeOwned + Default {
    const VERSION: u32;

    /// A file that is not there reads as the default.
    fn read(file: &Path) -> anyhow::Result<Self> {
        let mut bytes = Vec::new();
        let read =
            fs::File::open(file).and_then(|it| it.take(MAX_FILE_BYTES).read_to_end(&mut bytes));
        if read.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::NotFound) {
            return Ok(Self::default());
        }
        let parse = || {
            read?;
            let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
            let Versioned::<serde::de::IgnoredAny> { version, .. } = serde_json::from_str(&text)?;
            ensure!(
                version == Self::VERSION,
                "this build reads version {}, not {version}",
                Self::VERSION
            );
            Ok(serde_json::from_str::<Versioned<Self>>(&text)?.data)
        };
        parse().with_context(|| file.display().to_string())
    }

    fn write(&self, file: &Path) -> anyhow::Result<()> {
        let bytes = serde_json::to_vec_pretty(&Versioned { version: Self::VERSION, data: self })?;
        fs::create_dir_all(file.parent().unwrap_or(file))
            .and_then(|()| write_atomically(file, &bytes))
            .with_context(|| file.display().to_string())
    }

    /// Changes the file as it is now, which another window may have changed too. One that cannot
    /// be read is left as it is.
    fn update(file: &Path, change: impl FnOnce(&mut Self)) -> anyhow::Result<Self> {
        let mut stored = Self::read(file)?;
        change(&mut stored);
        stored.write(file).map(|()| stored)
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}
