//! Content on disk, for the tests of loading and saving.

#![expect(clippy::disallowed_methods, reason = "it checks what is really on the disk")]

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::support::{CONTENT_FOLDER, edits};
use crate::content::{Content, Source};

/// The stem and text of each file of a tiny game. The tests depend on its layout and comments.
const FILES: [(&str, &str); 6] = [
    ("weapons", WEAPONS),
    ("upgrades", UPGRADES),
    ("enemies", ENEMIES),
    ("directors", DIRECTORS),
    ("rulebooks", RULEBOOKS),
    ("modes", MODES),
];

const WEAPONS: &str = r##"// A comment above the file.
(
    version: 1,
    rows: {
        // A comment above a row.
        "pulse": (
            name: "Pulse",
            colour: "#00f5ff",
            damage: 1, // a comment after a value
            interval_secs: 0.2,
            fire: Single(
                shot: (speed: 550, radius: 4, life_secs: 2),
            ),
        ),
        "scatter": (
            name: "Scatter",
            colour: "#ff8844",
            damage: 1,
            interval_secs: 0.5,
            fire: Spread(pellets: 5, shot: (speed: 600, radius: 4, life_secs: 1)),
        ),
        "railgun": (
            name: "轨道炮",
            colour: "#88ddff",
            damage: 4,
            interval_secs: 0.6,
            fire: Rail(shot: (speed: 1100, radius: 9, life_secs: 1)),
        ),
    },
)
"##;

const UPGRADES: &str = r#"(
    version: 1,
    rows: {
        "swift": (
            name: "Swift",
            rarity: Common,
            max_stacks: 4,
            effects: [(stat: MoveSpeed, multiply: 1.12)],
        ),
    },
)
"#;

const ENEMIES: &str = r##"(
    version: 1,
    rows: {
        "drifter": (
            name: "Drifter", silhouette: Triangle, colour: "#ff5fd2",
            health: 1, radius: 10, speed: 80, contact_damage: 1, movement: Chase,
        ),
        "splitter": (
            name: "Splitter", silhouette: Twin, colour: "#6dff8a",
            health: 2, radius: 14, speed: 70, contact_damage: 1, movement: Chase,
            offspring: Some((enemy: "drifter", count: 2, distance: 15)),
        ),
        "sniper": (
            name: "Sniper", silhouette: Diamond, colour: "#ffb38a",
            health: 2, radius: 11, speed: 50, contact_damage: 1, movement: Chase,
            // A comment above a field.
            attack: Some((
                damage: 1, range: 600, first_wait: (from_secs: 1, to_secs: 2), wait: (from_secs: 2, to_secs: 3),
                fire: Single(shot: (speed: 400, radius: 4, life_secs: 4)),
            )),
        ),
    },
)
"##;

const DIRECTORS: &str = r#"(
    version: 1,
    rows: {
        "campaign": Waves(
            count: 10, countdown_secs: 3, break_secs: 2, warp_in_secs: 0.5, base_budget: 3, budget_per_wave: 2,
            max_enemies: 30, edge_inset: 50, player_clearance: 200, clear_score: 100,
            growth: (health: 0, speed_fraction: 0, shot_speed: 0, shot_damage: 0, max_shot_damage: Some(1)),
            spawns: [
                (enemy: "drifter", cost: 1, from_wave: 1),
                (enemy: "sniper", cost: 2, from_wave: 3),
                (enemy: "drifter", cost: 3, from_wave: 4),
                (enemy: "splitter", cost: 5, from_wave: 6), // keep me
            ],
        ),
    },
)
"#;

const RULEBOOKS: &str = r#"(
    version: 1,
    rows: {
        "story": (
            arena: (width: 1600, height: 1000),
            view: (width: 1280, height: 720),
            player: (
                health: 3, radius: 12, speed: 200, muzzle_distance: 16, mercy_secs: 1,
                dash: (speed: 600, duration_secs: 0.2, invulnerable_secs: 0.2, cooldown_secs: 2),
            ),
            combat: (crit_multiplier: 2, max_crit_chance: 1, max_heal_on_kill_chance: 1, heal_on_kill: 1, contact_shove: 30),
        ),
    },
)
"#;

const MODES: &str = r#"(
    version: 1,
    rows: {
        "story": (
            name: "Story", rulebook: "story", director: "campaign", weapons: ["*"], upgrades: ["*"],
            cards: (earned_by: ClearingWaves, offered: 3, rare_weight: 1),
            baseline_weapon: "pulse", balance_band: 0.5,
        ),
    },
)
"#;

/// A scratch folder of content.
pub struct Folder {
    directory: TempDir,
    pub source: Source,
    original: Content,
}

impl Folder {
    /// The tiny game above, in a subfolder named `story`.
    pub fn new() -> Self {
        Self::holding(FILES.map(|(stem, text)| (format!("story/{stem}.ron").into(), text.into())))
    }

    /// A copy of the content that the other tests share, which has every kind of row.
    pub fn with_every_kind() -> Self {
        Self::copy_of(CONTENT_FOLDER)
    }

    /// A copy of a folder of content.
    pub fn copy_of(original: &str) -> Self {
        let list = |folder: PathBuf| {
            fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path())
        };
        Self::holding(list(original.into()).flat_map(list).map(|file| {
            (file.strip_prefix(original).unwrap().into(), fs::read_to_string(file).unwrap())
        }))
    }

    fn holding(files: impl IntoIterator<Item = (PathBuf, String)>) -> Self {
        let directory = TempDir::new().unwrap();
        for (name, text) in files {
            let file = directory.path().join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, text).unwrap();
        }
        let source = Source::Directory(directory.path().into());
        Self { original: source.load().unwrap(), source, directory }
    }

    /// What the folder held at first, with these edits.
    pub fn original_with(&self, changes: &[&str]) -> Content {
        self.original.with_edits(&edits(changes)).unwrap()
    }

    pub fn file(&self, stem: &str) -> PathBuf {
        self.directory.path().join("story").join(stem).with_extension("ron")
    }

    pub fn text(&self, stem: &str) -> String {
        fs::read_to_string(self.file(stem)).unwrap()
    }

    pub fn replace(&self, stem: &str, from: &str, to: &str) {
        assert!(self.text(stem).contains(from), "{from}");
        fs::write(self.file(stem), self.text(stem).replacen(from, to, 1)).unwrap();
    }

    /// Puts text before the first row of a file, as a person who pastes it would.
    pub fn paste(&self, file: &str, rows: &str) {
        let file = self.directory.path().join(file);
        let text = fs::read_to_string(&file).unwrap();
        fs::write(file, text.replacen("rows: {", &format!("rows: {{\n{rows}"), 1)).unwrap();
    }

    /// Why the folder does not load.
    pub fn problems(&self) -> Vec<String> {
        self.source.load().unwrap_err().0.iter().map(ToString::to_string).collect()
    }
}

/// Checks that both have the same rows, in the same order and with the same values.
#[track_caller]
pub fn assert_same_content(one: &Content, other: &Content) {
    assert_eq!(one.changes_to(other), []);
    assert!(one.rows().map(|(key, _)| key).eq(other.rows().map(|(key, _)| key)));
}
