//! Wildcards and arithmetic expand into plain edits.

use super::folder::Folder;
use super::support::*;
use crate::content::{Assignment, ContentFolder, Problems};
use crate::files::StoragePath;

fn assignments(texts: &[&str]) -> Result<Vec<Assignment>, Problems> {
    texts.iter().map(|text| Ok(text.parse()?)).collect()
}

fn expanded(texts: &[&str]) -> Vec<String> {
    let edits = content(&[]).expand(&assignments(texts).unwrap()).unwrap();
    edits.iter().map(ToString::to_string).collect()
}

#[test]
fn a_star_stands_for_each_row_or_item_that_has_the_rest_of_the_path() {
    assert_eq!(expanded(&["story.enemies.*.health*=1.1"]).len(), 6);
    assert_eq!(
        expanded(&["story.enemies.*.shield.durability=3", "story.enemies.*.movement.near += 10"]),
        ["story.enemies.shielded.shield.durability=3", "story.enemies.sniper.movement.near=300"]
    );
    let costs = expanded(&["story.directors.campaign.spawns.*.cost*=2"]);
    assert_eq!((costs.len(), &*costs[4]), (6, "story.directors.campaign.spawns.4.cost=10"));
    assert_eq!(expanded(&["*.*.railgun.damage+=-1"]), ["story.weapons.railgun.damage=3"]);
}

#[test]
fn a_star_that_is_a_whole_step_is_no_operator() {
    let requires = r#"story.upgrades.new=(name: "", rarity: Rare, max_stacks: 1, effects: [],
        requires: ["a", "b"])"#;
    assert_eq!(
        expanded(&[requires, r#"story.upgrades.new.requires.*="x*=2""#])[1..],
        [r#"story.upgrades.new.requires.0="x*=2""#, r#"story.upgrades.new.requires.1="x*=2""#]
    );
}

#[test]
fn each_assignment_builds_on_the_last_and_gives_the_result_on_paper() {
    for (field, old, operation, new) in [
        ("speed", "3", "*=1.1", "3.3"),
        ("speed", "0.1", "+=0.2", "0.3"),
        ("speed", "100.1", "+=-100", "0.1"),
        ("speed", "5", "*=-0", "0"),
        ("speed", "0.12345678901234568", "*=1", "0.12345678901234568"),
        ("score", "10", "*=1.14", "11"),
        ("score", "45", "*=0.7", "32"),
    ] {
        let path = format!("story.enemies.tank.{field}");
        let edits = expanded(&[&format!("{path}={old}"), &format!("{path}{operation}")]);
        assert_eq!(edits[1], format!("{path}={new}"), "{old} {operation}");
    }
}

#[test]
fn a_mistake_is_named_with_its_path() {
    for (text, expected) in [
        ("story.enemies.*.helth*=2", "nothing matches: in story.enemies.drifter, unknown field"),
        ("story.enemis.*.health=2", "nothing matches: no file `enemis`; did you mean `enemies`?"),
        ("*.enemies.nobody.health=2", "nothing matches: there is no row like `*.enemies.nobody`"),
        ("story.enemies.tank.*=2", "story.enemies.tank is no list"),
        ("story.enemies.tank.routines.*.first_secs=2", "story.enemies.tank.routines is empty"),
        ("story.*=2", "a path goes folder.file.row.field"),
        ("story.enemies.*.name*=2", "drifter.name: arithmetic needs a number, and this is \"Dri"),
        ("story.enemies.tank.shield+=2", "arithmetic needs a number, and this is None"),
        ("story.enemies.tank.health*=much", "tank.health: cannot read `much`"),
        ("story.enemies.tank.health*=1,1", "decimal comma"),
        ("story.enemies.tank.health*=1e308", "the result is too large"),
        ("story.enemies.*.health+=-1", "story.enemies.drifter.health: 0 is outside the range"),
    ] {
        let made = assignments(&[text]).and_then(|parsed| content(&[]).with_assignments(&parsed));
        let message = made.unwrap_err().to_string();
        assert!(message.contains(expected), "{text}: {message}");
    }
}

#[test]
fn saving_changes_only_the_numbers() {
    let folder = Folder::new();
    let expected = folder.text("weapons").replace("damage: 1,", "damage: 1.1,");
    let directory = StoragePath::on_disk(folder.file("weapons").ancestors().nth(2).unwrap());
    let scaling = assignments(&["story.weapons.*.damage*=1.1"]).unwrap();
    ContentFolder::at(directory).save_assignments(&scaling).unwrap();
    assert_eq!(folder.text("weapons"), expected.replace("damage: 4,", "damage: 4.4,"));
}
