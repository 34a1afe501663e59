//! Wildcards and arithmetic on the command line.

use serde_json::json;

use crate::support::Desk;

#[test]
fn data_set_scales_every_row_or_changes_nothing() {
    let desk = Desk::with_edits("story.enemies.*.health*=1.1");
    assert_eq!(desk.json("data get story.enemies.tank.health"), 5.5);
    let before = desk.read("data/story/enemies.ron");
    assert!(before.contains("health: 1.1, radius: 10"));

    let refused = desk.run("data set story.enemies.*.health+=1 story.enemies.*.helth+=1");
    assert!(refused.code == 2 && refused.stderr.contains("nothing matches"), "{}", refused.stderr);
    assert_eq!(desk.read("data/story/enemies.ron"), before);
}

#[test]
fn a_replay_holds_the_plain_edits() {
    let desk = Desk::with_data();
    let path = "story.enemies.*.shield.durability";
    desk.json(&format!(
        "run --ticks 30 --set {path}+=3 --set-at 20:{path}+=1 10:{path}*=2 --record run.vbr"
    ));
    let path = "story.enemies.shielded.shield.durability";
    assert_eq!(
        desk.json("replay info run.vbr")["edits"],
        json!([
            { "tick": 10, "path": path, "value": "30" },
            { "tick": 20, "path": path, "value": "31" },
        ])
    );
    assert_eq!(desk.json("replay verify run.vbr")[0]["status"], "ok");
}
