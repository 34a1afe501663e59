//! What names a row, and giving a row another id.

use super::folder::{Folder, assert_same_content};
use super::support::*;
use crate::content::{Content, ContentFolder, RowKey, Source, Uses};
use crate::files::StoragePath;

fn renamed(content: &Content, path: &str, id: &str) -> Content {
    let edits = content.edits_renaming(&path.into(), id).unwrap_or_else(|why| panic!("{why}"));
    content.with_edits(&edits).unwrap()
}

fn refusal(content: &Content, path: &str, id: &str) -> String {
    content.edits_renaming(&path.into(), id).unwrap_err().to_string()
}

fn shown(content: &Content, path: &str) -> String {
    content.show(&path.into()).unwrap().0
}

fn on_disk(folder: &Folder) -> ContentFolder {
    let Source::Directory(directory) = &folder.source else { panic!("it has a directory") };
    ContentFolder::at(StoragePath::on_disk(directory))
}

#[test]
fn the_uses_of_a_row_are_its_references_and_the_entries_of_pools_that_match_it() {
    let uses = Uses::in_content(&content(&[]));
    let pulse = uses.of(&RowKey::of(&"story.weapons.pulse".into()).unwrap());
    let pattern_at = |path: &str| {
        pulse.iter().find(|found| found.path.as_str() == path).map(|found| found.pattern.as_deref())
    };
    assert_eq!(pattern_at("story.modes.tutorial.weapons.0"), Some(None));
    assert_eq!(pattern_at("story.modes.story.baseline_weapon"), Some(None));
    assert_eq!(pattern_at("story.modes.story.weapons.0"), Some(Some("*")));
    assert_eq!(pattern_at("survival.modes.survival.weapons.0"), None);
}

#[test]
fn every_row_keeps_its_place_and_its_uses_under_another_id() {
    let before = content(&[]);
    let uses = Uses::in_content(&before);
    let mut kinds = Vec::new();
    for (position, (key, _)) in before.rows().enumerate() {
        if kinds.contains(&(&key.folder, key.kind)) {
            continue;
        }
        kinds.push((&key.folder, key.kind));
        let after = renamed(&before, key.path().as_str(), &format!("{}_2", key.id));
        let (new, _) = after.rows().nth(position).unwrap();
        assert_eq!(new.id, format!("{}_2", key.id));
        assert_eq!(Uses::in_content(&after).of(new).len(), uses.of(key).len(), "{key}");
        assert_same_content(&renamed(&after, new.path().as_str(), &key.id), &before);
    }
}

#[test]
fn a_saved_rename_changes_only_the_id_and_the_references() {
    let folder = Folder::new();
    let [weapons, modes] = ["weapons", "modes"].map(|stem| folder.text(stem));
    let files = on_disk(&folder).rename(&"story.weapons.pulse".into(), "blaster").unwrap();
    assert_eq!(files, [folder.file("weapons"), folder.file("modes")]);
    assert_eq!(folder.text("weapons"), weapons.replace("\"pulse\"", "\"blaster\""));
    assert_eq!(folder.text("modes"), modes.replace("\"pulse\"", "\"blaster\""));
}

#[test]
fn renames_are_saved_together_with_edits_and_with_a_new_row_under_the_old_id() {
    let folder = Folder::new();
    let (saved, text) = (folder.original_with(&[]), folder.text("weapons"));
    let edited = renamed(&renamed(&saved, "story.weapons.pulse", "a"), "story.weapons.a", "b");
    let [old, new] =
        ["pulse", "b"].map(|id| RowKey::of(&format!("story.weapons.{id}")[..].into()).unwrap());
    let mut changes = edits(&["story.weapons.b.damage=7"]);
    changes.push(edited.edit_adding(&old, Some(&new)).unwrap());
    let edited = edited.with_edits(&changes).unwrap();

    folder.source.save(&saved.renames_and_edits_to(&edited)).unwrap();
    let kept = text.replace("\"pulse\"", "\"b\"").replace("1, // a comment", "7, // a comment");
    assert!(folder.text("weapons").starts_with(kept.trim_end_matches([' ', '}', ',', ')', '\n'])));
    assert_eq!(folder.source.load().unwrap().changes_to(&edited), []);
}

#[test]
fn a_reference_keeps_its_spelling_unless_that_would_name_another_row() {
    let before = content(&[
        r#"story.directors.campaign.spawns.0.enemy="dummy""#,
        r#"story.directors.campaign.spawns.1.enemy="common.dummy""#,
    ]);
    let spawns = |content: &Content| {
        [0, 1]
            .map(|index| shown(content, &format!("story.directors.campaign.spawns.{index}.enemy")))
    };
    let plain = renamed(&before, "common.enemies.dummy", "doll");
    assert_eq!(spawns(&plain), [r#""doll""#, r#""common.doll""#]);

    let shadowed = renamed(&before, "common.enemies.dummy", "tank");
    assert_eq!(spawns(&shadowed), [r#""common.tank""#; 2]);
    assert_eq!(shown(&shadowed, "common.directors.dummy.enemy"), r#""tank""#);

    let shadowing = renamed(&before, "story.enemies.tank", "dummy");
    assert_eq!(spawns(&shadowing), [r#""common.dummy""#; 2]);
}

#[test]
fn a_rename_that_would_change_a_pool_is_refused_with_the_pattern() {
    let before = content(&[r#"story.modes.tutorial.weapons=["pulse", "rail*"]"#]);
    let leaving = refusal(&before, "story.weapons.railgun", "lance");
    assert!(leaving.starts_with("story.modes.tutorial.weapons.1: `rail*` would no longer match"));
    let joining = refusal(&before, "story.weapons.scatter", "rails");
    assert!(joining.starts_with("story.modes.tutorial.weapons.1: `rail*` would also match"));
    let staying = renamed(&before, "story.weapons.railgun", "rail");
    assert_eq!(shown(&staying, "story.modes.tutorial.weapons"), r#"["pulse", "rail*"]"#);
}

#[test]
fn a_bad_path_or_id_is_refused_with_its_cause() {
    let content = content(&[]);
    let (boss, _) = content.rows().find(|(key, _)| key.kind.file_stem() == "bosses").unwrap();
    let cases = [
        ("story.weapons.railgun", "pulse", "taken by story.weapons.pulse"),
        ("story.enemies.tank", &boss.id, "taken by story.bosses."),
        ("story.weapons.railgun", "a.b", "is no id"),
        ("story.weapons.railgun", "", "is no id"),
        ("story.weapons.railgn", "lance", "did you mean `railgun`?"),
        ("story.weapons.railgun.damage", "lance", "folder.file.row"),
    ];
    for (path, id, cause) in cases {
        let refusal = refusal(&content, path, id);
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_run_takes_no_rename() {
    let content = content(&[]);
    let edits = content.edits_renaming(&"story.weapons.railgun".into(), "lance").unwrap();
    assert!(content.with_live_edits(&edits).unwrap_err().to_string().contains("during a run"));
}
