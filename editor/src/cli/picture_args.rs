//! The arguments of the commands that draw a replay.

use anyhow::{Context as _, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use voidbreaker_engine::files::{Output, StoragePath};

/// Where a picture or a GIF goes, and how it looks.
pub struct PictureSpec {
    pub file: Output,
    /// The width and height in pixels. `None` means the size of the editor's GIFs.
    pub size: Option<[u32; 2]>,
    pub look: LookArgs,
}

#[derive(clap::Args)]
pub struct LookArgs {
    /// The view to draw
    #[arg(long, value_enum, default_value_t)]
    pub view: ViewName,
    /// Draw it with Reduced Effects
    #[arg(long)]
    pub reduced_effects: bool,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum ViewName {
    #[default]
    #[value(name = "2d")]
    Flat,
    #[value(name = "3d")]
    Tilted,
}

/// Reads a size such as `1280x720`.
pub fn size(text: &str) -> anyhow::Result<[u32; 2]> {
    let side = |text: &str| text.parse().ok().filter(|pixels| (16..=4096).contains(pixels));
    let sides =
        text.split_once('x').and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.context("expected WIDTHxHEIGHT, each from 16 to 4096")
}

/// Reads a file name, which must end in `extension`. Another extension would mislead the
/// program that opens it.
pub fn file_ending_in(extension: &'static str) -> impl TypedValueParser<Value = StoragePath> {
    PathBufValueParser::new().try_map(move |file| {
        let fits = file.extension().is_some_and(|given| given.eq_ignore_ascii_case(extension));
        ensure!(fits, "expected a name that ends in .{extension}");
        Ok(StoragePath::on_disk(file))
    })
}
