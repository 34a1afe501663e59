//! Adding and removing rows, and merging two versions of the content.

#![expect(clippy::disallowed_methods, reason = "it checks what is really on the disk")]

use std::fs;

use super::folder::Folder;
use super::support::*;
use crate::content::{Edit, Kind, Merge, RowKey};

fn key(path: &str) -> RowKey {
    RowKey::of(&path.into()).unwrap()
}

#[test]
fn a_row_of_any_kind_can_be_added_to_any_folder_and_saved() {
    let folder = Folder::with_every_kind();
    let adding = |&kind: &Kind| {
        let id = format!("new_{kind:?}").to_lowercase();
        content(&[]).edit_adding(&RowKey { folder: "survival".into(), kind, id }, None)
    };
    let edits: Vec<_> = Kind::ALL
        .iter()
        .map(|kind| adding(kind).unwrap_or_else(|problems| panic!("{problems}")))
        .collect();
    folder.source.save(&edits).unwrap();
    assert_eq!(
        content(&[]).with_edits(&edits).unwrap().changes_to(&folder.source.load().unwrap()),
        []
    );
}

#[test]
fn a_copy_joins_its_pools_shifts_no_id_and_is_saved_in_the_layout_of_its_file() {
    let folder = Folder::new();
    let before = folder.original_with(&[]);
    let text = folder.text("weapons").replace('\n', "\r\n");
    fs::write(folder.file("weapons"), &text).unwrap();
    let edit = before
        .edit_adding(&key("story.weapons.twin"), Some(&key("story.weapons.railgun")))
        .unwrap();
    let after = before.with_edits(std::slice::from_ref(&edit)).unwrap();
    assert!(before.weapons.iter().all(|(id, _)| before.weapons.key(id) == after.weapons.key(id)));
    assert_eq!(
        after.modes[after.find_mode("story").unwrap()].weapons.last(),
        Some(&after.find("story", "twin").unwrap())
    );

    folder.source.save(&[edit]).unwrap();
    let saved = folder.text("weapons");
    assert!(
        saved.contains("\r\n        \"twin\": (\r\n            name: \"Twin\",\r\n"),
        "{saved}"
    );
    assert!(!saved.contains("wielders: None") && !saved.replace("\r\n", "").contains('\n'));

    folder.source.save(&[Edit::removing(&key("story.weapons.twin"))]).unwrap();
    assert_eq!(folder.text("weapons"), text);
}

#[test]
fn a_row_that_is_named_elsewhere_goes_only_with_what_names_it() {
    let folder = Folder::with_every_kind();
    let refusal = folder.source.save(&edits(&["common.enemies.armoured_dummy=None"])).unwrap_err();
    assert!(refusal.to_string().contains("common.directors.armoured_dummy.enemy"), "{refusal}");

    let all =
        ["common.enemies.armoured_dummy=None", r#"common.directors.armoured_dummy.enemy="dummy""#];
    folder.source.save(&edits(&all)).unwrap();
    assert_eq!(content(&all).changes_to(&folder.source.load().unwrap()), []);
}

#[test]
fn cycles_are_reported_together_with_bad_fields_and_references() {
    let faults = [
        "story.weapons.arc.damage=-1",
        r#"story.weapons.pulse.element=Some("fier")"#,
        r#"story.enemies.tank.offspring=Some((enemy: "tank", count: 2, distance: -5))"#,
        r#"story.upgrades.thorns.requires=["multishot"]"#,
        r#"story.upgrades.multishot.requires=["thorns"]"#,
        r#"story.modes.story.unlocked_by=Some("boss_rush")"#,
    ];
    let problems = content(&[]).with_edits(&edits(&faults)).unwrap_err().0;
    let mut paths: Vec<_> = problems
        .iter()
        .map(|problem| problem.path.as_ref().unwrap().steps()[2..].join("."))
        .collect();
    paths.sort();
    let expected = [
        "arc.damage",
        "boss_rush.unlocked_by",
        "multishot.requires",
        "pulse.element",
        "story.unlocked_by",
        "tank.offspring",
        "tank.offspring.distance",
        "thorns.requires",
    ];
    assert_eq!(paths, expected);
}

/// The merged content's changes, and the paths that clash.
fn merged(mine: &[&str], theirs: &[&str]) -> [Vec<String>; 2] {
    let Merge { content: merged, clashes } =
        Merge::of(&content(&[]), &content(mine), &content(theirs));
    let changes = content(&[]).edits_to(&merged).into_iter().map(|edit| edit.path.to_string());
    [changes.collect(), clashes.iter().map(|clash| clash.mine.path.to_string()).collect()]
}

#[test]
fn changes_merge_unless_they_pull_one_value_two_ways() {
    let [arc, pulse] = ["story.weapons.arc.damage", "story.weapons.pulse.damage"];
    let set = |path, value: u32| format!("{path}={value}");
    assert_eq!(merged(&[&set(arc, 7)], &[&set(pulse, 8)]), [vec![pulse, arc], vec![]]);
    assert_eq!(merged(&[&set(arc, 7)], &[&set(arc, 7)]), [vec![arc], vec![]]);
    assert_eq!(merged(&[&set(arc, 7)], &[&set(arc, 8)]), [vec![arc], vec![arc]]);
}

#[test]
fn a_tweak_inside_a_row_or_list_that_was_replaced_is_kept_and_flagged() {
    let tweak = "story.weapons.mechgun.damage";
    assert_eq!(
        merged(&[&format!("{tweak}=7")], &["story.weapons.mechgun=None"]),
        [[tweak], ["story.weapons.mechgun"]]
    );

    let (list, cost) =
        ("story.directors.campaign.spawns", "story.directors.campaign.spawns.1.cost");
    assert_eq!(merged(&[&format!("{cost}=7")], &[&format!("{list}=[]")]), [[cost], [list]]);

    let naming = r#"story.modes.tutorial.weapons=["pulse", "mechgun"]"#;
    assert_eq!(
        merged(&[naming], &["story.weapons.mechgun=None"]),
        [["story.weapons.mechgun"], ["story.modes.tutorial.weapons"]]
    );
}
