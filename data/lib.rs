//! Void Breaker's built-in content, embedded so that the program runs from anywhere.

macro_rules! files {
    ($($folder:literal / $stem:literal),* $(,)?) => {
        &[$(($folder, $stem, include_str!(concat!($folder, "/", $stem, ".ron")))),*]
    };
}

/// The folder, stem and text of each file, in the order that a directory of them loads in.
pub const FILES: &[(&str, &str, &str)] = files![
    "common" / "upgrades",
    "common" / "enemies",
    "common" / "patterns",
    "common" / "tags",
    "common" / "buffs",
    "common" / "zones",
    "common" / "archetypes",
    "common" / "elements",
    "common" / "reactions",
    "common" / "modifiers",
    "common" / "directors",
    "common" / "scenarios",
    "glyphs" / "figures",
    "story" / "weapons",
    "story" / "upgrades",
    "story" / "enemies",
    "story" / "bosses",
    "story" / "patterns",
    "story" / "specials",
    "story" / "abilities",
    "story" / "characters",
    "story" / "modifiers",
    "story" / "forge",
    "story" / "maps",
    "story" / "music",
    "story" / "encounters",
    "story" / "stages",
    "story" / "rulebooks",
    "story" / "directors",
    "story" / "modes",
    "story" / "speakers",
    "story" / "dialogue",
    "story" / "lore",
    "survival" / "weapons",
    "survival" / "upgrades",
    "survival" / "enemies",
    "survival" / "bosses",
    "survival" / "patterns",
    "survival" / "abilities",
    "survival" / "forge",
    "survival" / "maps",
    "survival" / "music",
    "survival" / "stages",
    "survival" / "rulebooks",
    "survival" / "bands",
    "survival" / "directors",
    "survival" / "modes",
    "survival" / "scenarios",
];
