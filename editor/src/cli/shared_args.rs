//! The arguments that every command takes.

use std::num::NonZeroUsize;

use clap::builder::{PathBufValueParser, TypedValueParser};
use voidbreaker_engine::content::ContentFolder;
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::replay::DEFAULT_KEYFRAME_BYTES;

use crate::platform::system;

const BYTES_PER_MB: usize = 1_000_000;

/// Reads an argument as a path among the machine's own files.
pub fn on_disk() -> impl TypedValueParser<Value = StoragePath> {
    PathBufValueParser::new().map(StoragePath::on_disk)
}

#[derive(clap::Args)]
#[command(next_help_heading = "Everywhere")]
pub struct SharedArgs {
    /// The content folder [default: ./data if it holds content, else the built-in copy]
    #[arg(long, global = true, value_name = "DIR", value_parser = on_disk())]
    data: Option<StoragePath>,
    /// The folder for settings and recordings [default: the platform's]
    #[arg(long, global = true, value_name = "DIR", value_parser = on_disk())]
    save_dir: Option<StoragePath>,
    /// Print the result as JSON
    #[arg(long, global = true)]
    pub json: bool,
    #[arg(long, global = true, value_name = "MB", help = format!(
        "The memory that a window's run may take for keyframes. With less, seeks are slower [default: {}]",
        DEFAULT_KEYFRAME_BYTES / BYTES_PER_MB
    ))]
    pub keyframe_mb: Option<u16>,
    /// Serve the profile of the editor, the game or a bench to puffin_viewer, on loopback
    #[arg(long, global = true, value_name = "PORT", num_args = 0..=1, require_equals = true, default_missing_value = "8585")]
    pub serve_profile: Option<u16>,
}

impl SharedArgs {
    /// Returns the folder that `--data` names, or else `./data` if that holds content, or else the
    /// built-in content.
    pub fn content_folder(&self) -> ContentFolder {
        match &self.data {
            Some(directory) => ContentFolder::at(directory.clone()),
            None => {
                ContentFolder::at_or_built_in(StoragePath::on_disk(crate::common::DEFAULT_DATA_DIR))
            }
        }
    }

    pub fn keyframe_bytes(&self) -> usize {
        self.keyframe_mb
            .map_or(DEFAULT_KEYFRAME_BYTES, |mb| usize::from(mb).saturating_mul(BYTES_PER_MB))
    }

    pub fn save_dir(&self) -> StoragePath {
        self.save_dir.clone().unwrap_or_else(system::save_dir)
    }
}

/// Parses a number of threads.
pub fn thread_count() -> impl TypedValueParser<Value = NonZeroUsize> {
    clap::value_parser!(u16)
        .range(1..=1024)
        .try_map(|count| NonZeroUsize::try_from(usize::from(count)))
}
