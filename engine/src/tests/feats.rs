//! Feats: what counts toward one, and what is locked until it is done.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::json;

use super::support::*;
use crate::bot::Style;
use crate::content::{Content, Feat, Id};
use crate::profile::{Offer, Profile, Ware};
use crate::sim::{Setup, Sim};
use crate::world::Card;

/// An edit that adds a feat of Story.
fn feat(id: &str, fields: &str) -> String {
    format!(r#"story.feats.{id}=(name: "{id}", modes: ["story"], {fields})"#)
}

/// Story in three waves, which cannot be lost, with these edits.
fn short_story(changes: &[String]) -> Arc<Content> {
    let short = [STURDY, "story.directors.campaign.count=3", "story.directors.campaign.bosses=[]"];
    content(&Vec::from_iter(short.into_iter().chain(changes.iter().map(String::as_str))))
}

fn won(content: &Arc<Content>, setup: &Setup) -> Sim {
    let mut sim = Sim::new(Arc::clone(content), setup).unwrap();
    play_out(&mut sim, Style::Expert, |_| {});
    sim
}

fn progress(profile: &Profile, content: &Content) -> Vec<u32> {
    content.feats.iter().map(|(id, _)| profile.feat_progress(content, id)).collect()
}

#[test]
fn a_feat_keeps_the_best_run_or_adds_all_up_and_is_completed_once() {
    let content = &short_story(&[
        feat("best", "measure: Cleared, at_least: 5"),
        feat("sum", "measure: Cleared, at_least: 5, adds_up: true"),
        feat("wins", "measure: Runs, at_least: 3, adds_up: true, only_if: [Won]"),
        feat("kills", "measure: Kills(by: Some(Weapon)), at_least: 9999"),
        feat("blasts", "measure: Kills(by: Some(Ally)), at_least: 9999"),
    ]);
    let (sim, mut profile) = (won(content, &Setup::new("story")), Profile::default());
    let mut settle = || {
        let completed = profile.pay_out(content, &sim, &Default::default()).feats;
        let names = Vec::from_iter(completed.iter().map(|&id| &*content.feats[id].name));
        (names, progress(&profile, content))
    };
    let (names, counts) = settle();
    assert_eq!((names, &counts[..3], counts[4]), (vec![], &[3, 3, 1][..], 0));
    assert!((1..=sim.summary().kills).contains(&counts[3].into()));
    assert_eq!(settle(), (vec!["sum"], vec![3, 5, 2, counts[3], 0]));
    assert_eq!(settle().0, ["wins"]);
}

#[test]
fn a_run_counts_only_if_it_meets_every_condition() {
    let conditions = [
        (r#"Weapon(weapon: "pulse")"#, 1),
        (r#"Weapon(weapon: "railgun")"#, 0),
        (r#"Character(character: "phantom"), Won"#, 1),
        (r#"Character(character: "striker"), Won"#, 0),
        ("Ladder(step: 1)", 1),
        ("Ladder(step: 2)", 0),
        ("Modifiers(count: 1)", 0),
        ("LostAtMost(health: 1000)", 1),
    ];
    let mut changes =
        Vec::from_iter(conditions.iter().enumerate().map(|(number, (condition, _))| {
            feat(
                &format!("f{number}"),
                &format!("measure: Runs, at_least: 1, only_if: [{condition}]"),
            )
        }));
    changes.push(r#"story.modes.story.ladder=["swarm", "swarm"]"#.into());
    let content = &short_story(&changes);
    let setup = Setup { character: Some("phantom".into()), ladder: 1, ..Setup::new("story") };
    let mut profile = Profile::default();
    profile.pay_out(content, &won(content, &setup), &Default::default());
    assert_eq!(progress(&profile, content), conditions.map(|(_, expected)| expected));
}

#[test]
fn old_records_are_credited_with_what_they_prove_and_no_more() {
    let content = &short_story(&[
        feat("far", "measure: Cleared, at_least: 30"),
        feat("often", "measure: Runs, at_least: 5, adds_up: true"),
        feat("rich", "measure: Score, at_least: 500"),
        feat("won", "measure: Runs, at_least: 1, only_if: [Won]"),
        feat("armed", r#"measure: Cleared, at_least: 1, only_if: [Weapon(weapon: "pulse")]"#),
    ]);
    let record = json!({ "runs": 4, "best_wave": 12, "best_score": 900 });
    let mut profile: Profile =
        serde_json::from_value(json!({ "records": { "story.story": record } })).unwrap();
    assert_eq!(progress(&profile, content), [11, 4, 500, 0, 0]);
    profile.pay_out(content, &won(content, &Setup::new("story")), &Default::default());
    assert_eq!(progress(&profile, content), [12, 5, 500, 1, 1]);
}

#[test]
fn a_feat_that_is_made_harder_stays_done() {
    let [easy, hard] = [2, 30]
        .map(|waves| short_story(&[feat("far", &format!("measure: Cleared, at_least: {waves}"))]));
    let mut profile = Profile::default();
    profile.pay_out(&easy, &won(&easy, &Setup::new("story")), &Default::default());
    assert_eq!(profile.undone_feats(&hard).count(), 0);
}

const OPENS: &str = r#"measure: Runs, at_least: 1,
    opens: [Card(card: "swift"), Stage(stage: "far"), Character(character: "phantom")]"#;

fn with_locks() -> Arc<Content> {
    short_story(&[
        r#"story.stages.near=(name: "Near")"#.into(),
        r#"story.stages.far=(name: "Far")"#.into(),
        r#"story.directors.campaign.route=[(from_wave: 1, stages: ["far", "near"])]"#.into(),
        r#"story.modes.story.upgrades=["swift", "deadeye"]"#.into(),
        "story.characters.phantom.cost_cores=0".into(),
        feat("key", OPENS),
    ])
}

/// The names of all the cards and routes that a run is offered.
fn offered(content: &Arc<Content>, setup: &Setup) -> BTreeSet<String> {
    let mut sim = Sim::new(Arc::clone(content), setup).unwrap();
    let names = |sim: &Sim| {
        Vec::from_iter(
            sim.world().progress.offer.iter().map(|card: &Card| card.name(content).to_owned()),
        )
    };
    let mut seen = BTreeSet::from_iter(names(&sim));
    play_out(&mut sim, Style::Expert, |sim| seen.extend(names(sim)));
    seen
}

#[test]
fn what_a_feat_opens_is_out_of_a_players_runs_until_then_and_in_every_other() {
    let content = &with_locks();
    let [story, daily] = ["story", "daily"].map(|id| content.find_mode(id).unwrap());
    let (mut profile, phantom) =
        (Profile::default(), Ware::Character(content.find("story", "phantom").unwrap()));
    let everything = BTreeSet::from(["Deadeye", "Far", "Near", "Swift"].map(String::from));
    let key: Id<Feat> = content.find("story", "key").unwrap();

    profile.take(content, story, phantom);
    let locked = profile.setup(content, story, 1);
    assert_eq!(
        (profile.offer(content, phantom), locked.character.as_deref()),
        (Offer::LockedBy(key), Some("story.striker"))
    );
    assert_eq!(offered(content, &locked), ["Deadeye".to_owned()].into());
    assert!(!locked.is_staged() && profile.setup(content, daily, 1).undone_feats.is_empty());
    assert_eq!(offered(content, &Setup::new("story")), everything);

    profile.pay_out(content, &won(content, &locked), &Default::default());
    assert_eq!(profile.offer(content, phantom), Offer::Owned);
    assert_eq!(offered(content, &profile.setup(content, story, 1)), everything);
}

#[test]
fn either_of_two_feats_opens_a_row_and_a_leg_that_is_all_locked_keeps_its_first_stage() {
    let edit = [feat(
        "spare",
        r#"measure: Runs, at_least: 1, opens: [Card(card: "swift"), Stage(stage: "near")]"#,
    )];
    let content =
        &Arc::new(with_locks().with_edits(&edits(&edit.each_ref().map(String::as_str))).unwrap());
    let undone = |ids: &[&str]| Setup {
        undone_feats: ids.iter().map(|&id| id.into()).collect(),
        ..Setup::new("story")
    };
    assert!(offered(content, &undone(&["key"])).contains("Swift"));
    let sim = Sim::new(Arc::clone(content), &undone(&["key", "spare"])).unwrap();
    assert_eq!(sim.world().itinerary.stage(content).unwrap().name, "Far");
}

#[test]
fn a_feat_that_can_never_be_done_is_warned_of() {
    let cases = [
        ("measure: Runs, at_least: 2", "adds_up"),
        ("measure: Cleared, at_least: 99", "at_least"),
        ("measure: Chests, at_least: 1", "measure"),
        ("measure: Runs, at_least: 1, only_if: [Won, Ladder(step: 1)]", "only_if.1"),
        (
            r#"measure: Runs, at_least: 1, only_if: [Character(character: "phantom")], opens: [Character(character: "phantom")]"#,
            "only_if.0",
        ),
    ];
    for (fields, field) in cases {
        let paths = Vec::from_iter(
            content(&[&feat("new", fields)])
                .warnings()
                .into_iter()
                .filter_map(|warning| warning.path),
        );
        assert_eq!(paths, [format!("story.feats.new.{field}").as_str().into()]);
    }
}
