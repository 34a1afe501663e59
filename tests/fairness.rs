//! `voidbreaker fairness`.

use serde_json::json;

use crate::support::Desk;

#[test]
fn a_pattern_that_fills_the_arena_is_unfair_and_fails_the_check() {
    let desk = Desk::with_edits(
        r#"story.bosses.usher.boss.phases=[] story.bosses.usher.routines=[(pattern:"fan",first_secs:0,every_secs:2)]"#,
    );
    assert_eq!(desk.run("fairness --among usher --check").code, 0);

    let doom = "--set story.patterns.fan.action=Shoot(damage:1,fire:Nova(radius:3000),aim:Player)";
    let found = desk.json(&format!("fairness --among usher {doom}"));
    let [fan] = &found["patterns"].as_array().unwrap()[..] else { panic!("{found}") };
    assert_eq!(
        json!([fan["id"], fan["unfair"], fan["hit"]["expert"]]),
        json!(["fan", true, found["tries"]])
    );
    assert_eq!(desk.run(&format!("fairness --among usher {doom} --check")).code, 1);
}

#[test]
fn enemies_that_are_unknown_or_have_no_pattern_are_refused() {
    let desk = Desk::with_edits("story.enemies.tank.routines=[]");
    for (among, cause) in [("tnak", "`tnak`"), ("tank", "has a pattern")] {
        let refused = desk.run(&format!("fairness --among {among}"));
        assert!(refused.code == 2 && refused.stderr.contains(cause), "{}", refused.stderr);
    }
}
