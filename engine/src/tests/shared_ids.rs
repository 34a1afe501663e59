//! Folders that share ids, as a copy of a folder does with its original.

use std::sync::Arc;

use super::folder::Folder;
use super::support::*;
use crate::content::Content;
use crate::sim::{Setup, Sim};

/// The tests' content with a copy of `story` in `old_story`, which sorts first.
fn with_copied_folder() -> Arc<Content> {
    let (folder, original) = (Folder::with_every_kind(), content(&[]));
    let copies = original
        .rows()
        .filter(|(key, _)| key.folder == "story")
        .map(|(key, _)| format!("old_{}", original.edit_matching(&key.path())).parse().unwrap());
    folder.source.save(&Vec::from_iter(copies)).unwrap();
    folder.source.load().unwrap().into()
}

#[test]
fn a_bare_id_means_the_mode_in_the_folder_of_that_name_or_else_is_refused() {
    let content = with_copied_folder();
    let folders = |mode: &str| {
        let setup = Setup { mode: mode.into(), ..story("railgun", &["swift"]) };
        let sim = Sim::new(Arc::clone(&content), &setup).map_err(|problem| problem.cause)?;
        let player = &sim.world().player;
        let (weapon, upgrade) = (player.first_weapon(), player.upgrades[0]);
        let keys = [
            content.modes.key(sim.mode()),
            content.weapons.key(weapon),
            content.upgrades.key(upgrade),
        ];
        Ok::<_, String>(keys.map(|key| key.folder.as_str()))
    };
    assert_eq!(folders("story"), Ok(["story"; 3]));
    assert_eq!(folders("story.daily"), Ok(["story"; 3]));
    assert_eq!(folders("old_story.story"), Ok(["old_story"; 3]));
    let refusal = folders("daily").unwrap_err();
    assert!(refusal.contains("`old_story.daily` or `story.daily`"), "{refusal}");

    let warnings = content.warnings();
    assert!(
        warnings.iter().any(|warning| warning.cause.contains("`old_story.story` has the same"))
    );
}

#[test]
fn a_replay_of_the_first_rules_keeps_the_mode_that_it_played() {
    let content = with_copied_folder();
    for mode in ["story", "daily"] {
        let sim = Sim::under_rules(1, Arc::clone(&content), &Setup::new(mode)).unwrap();
        assert_eq!(content.modes.reference(sim.mode()), format!("old_story.{mode}"));
    }
}
