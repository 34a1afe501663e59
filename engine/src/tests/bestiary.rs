//! Whom a profile has met.

use serde_json::{Value, json};

use super::support::*;
use crate::content::Content;
use crate::math::Vec2;
use crate::profile::Profile;

fn profile_of(fields: Value) -> Profile {
    serde_json::from_value(fields).unwrap()
}

fn has_met(profile: &Profile, content: &Content, enemy: &str) -> bool {
    profile.enemies_met(content).contains(&content.find("story", enemy).unwrap())
}

#[test]
fn a_new_profile_meets_only_those_in_the_arena() {
    let (mut profile, mut sim) = (Profile::default(), quiet_field(&story("pulse", &[]), &[]));
    assert!(profile.enemies_met(sim.content()).is_empty() && !profile.has_strangers_in(&sim));
    place(&mut sim, "splitter", Vec2::X * 300.0);
    assert!(profile.has_strangers_in(&sim));
    profile.meet(&sim);
    assert!(!profile.has_strangers_in(&sim) && has_met(&profile, sim.content(), "splitter"));
    assert_eq!(profile.enemies_met(sim.content()).len(), 1);
}

#[test]
fn a_profile_of_version_1_keeps_those_that_its_records_reach() {
    let mut profile =
        profile_of(json!({ "records": { "story.story": { "runs": 1, "best_wave": 5 } } }));
    let mut sim = quiet_field(&story("pulse", &[]), &[]);
    place(&mut sim, "dummy", Vec2::X * 300.0);
    for _ in ["before it has a list", "and after"] {
        let met = ["drifter", "usher", "assessor"].map(|id| has_met(&profile, sim.content(), id));
        assert_eq!(met, [true, true, false]);
        profile.meet(&sim);
    }
}

#[test]
fn a_record_of_boss_rush_or_of_a_short_survival_reaches_no_further_than_it_went() {
    let profile = profile_of(json!({ "records": {
        "story.boss_rush": { "runs": 1, "best_wave": 5 },
        "survival.survival": { "runs": 1, "best_wave": 1, "best_ticks": 600 },
    } }));
    let met = ["usher", "survival.swarmer", "dasher", "survival.warden"];
    assert_eq!(met.map(|id| has_met(&profile, &content(&[]), id)), [true, true, false, false]);
}
