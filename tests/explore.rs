//! `explore`, on content that is sound and on content with a fault in it.

use crate::support::Desk;

/// No weapon gets through this, and no overtime ends the wave.
const UNBEATABLE: &str = "--mode story --wave 1 --invulnerable --ticks 8000 --runs 2 \
                          --set story.enemies.drifter.indestructible=true";

#[test]
fn a_sound_game_has_no_findings_on_any_number_of_threads() {
    let desk = Desk::with_data();
    let [one, three] = [1, 3].map(|threads| {
        desk.json(&format!(
            "explore --runs 70 --ticks 300 --threads {threads} --out found --csv found.csv"
        ))
    });
    assert_eq!(one, three);
    assert!(one["findings"] == serde_json::json!([]) && desk.files("found").is_empty());
    assert!(one["unreached"].as_array().unwrap().contains(&"common.enemies.dummy".into()));
    assert!(desk.read("found.csv").starts_with("kind,tick,file,"));
}

#[test]
fn a_finding_is_a_replay_that_opens_at_the_fault_and_can_be_asked_whether_it_is_fixed() {
    let desk = Desk::with_data();
    let exit = desk.run(&format!("explore {UNBEATABLE} --out found --json"));
    let finding = &exit.json()["findings"][0];
    assert_eq!((exit.code, &finding["kind"], &finding["runs"]), (1, &"stall".into(), &2.into()));

    let file = finding["file"].as_str().unwrap();
    let info = desk.json(&format!("replay info {file}"));
    assert_eq!((&info["status"], &info["opens_at"]), (&"ok".into(), &finding["tick"]));
    assert_eq!(info["starting_upgrades"], serde_json::json!([]));
    assert_eq!(
        desk.json("replay triage found")["groups"][0]["cause"],
        "Stalled on story.enemies.drifter"
    );

    assert_eq!(desk.json(&format!("replay rerun {file}"))["ends_as_before"], false);
    desk.json("data set story.enemies.drifter.indestructible=true");
    let unmended = desk.json(&format!("replay rerun {file}"));
    assert_eq!((&unmended["same"], &unmended["outcome"]), (&true.into(), &"stall".into()));
}

#[test]
fn a_file_is_refused_as_the_folder_for_findings_before_any_run() {
    let desk = Desk::with_data();
    let exit = desk.run("explore --runs 1000000 --out data/story/modes.ron");
    assert!(exit.code == 2 && exit.stderr.contains("not a folder"), "{}", exit.stderr);
}
