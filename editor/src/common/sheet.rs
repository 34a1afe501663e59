//! The contact sheets that can be made. The command line knows them even where it cannot draw.

/// A picture of every row of some kinds, side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Sheet {
    /// Each boss at rest, attacking and worn down, and then fighting
    Bosses,
    /// Each other enemy at rest and attacking, in both views
    Enemies,
    /// Each map from its middle and from a corner, in both views, and under a late build
    Places,
    /// Each character's portrait and hull, and then their ship in play
    Hulls,
    /// The glyph of each card and weapon, and each speaker's portrait
    Cards,
}

impl Sheet {
    /// The name of the sheet's file.
    pub fn file_name(self) -> String {
        format!("{self:?}.png").to_lowercase()
    }
}
