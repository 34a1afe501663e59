//! Void Breaker's built-in content, embedded so that the program runs from anywhere.

macro_rules! files {
    ($($folder:literal / $stem:literal),* $(,)?) => {
        &[$(($folder, $stem, include_str!(concat!($folder, "/", $stem, ".ron")))),*]
    };
}

/// The folder, stem and text of each file, in the order that a directory of them loads in.
pub const FILES: &[(&str, &str, &str)] = files![
    "common" / "enemies",
    "common" / "scenarios",
    "story" / "weapons",
    "story" / "upgrades",
    "story" / "enemies",
    "story" / "modes",
];
