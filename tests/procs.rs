//! Cards that change the rules, as a designer and a player meet them.

use egui::{Key, Role};
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use serde_json::json;

use crate::editor;
use crate::scrubbing::opened;
use crate::standalone::{self, Window, game};
use crate::support::{Desk, Driving};

/// Gives the Striker a blast and a buff each second, and the mode a reroll and a banish.
const STORMY: &str = r#"story.characters.striker.procs=[(when:Every(secs:1),actions:[Damage(to:Around(radius:2000),damage:5),Buff(buff:"rage")])]
    story.modes.story.effects=[(stat:Rerolls,add:1),(stat:Banishes,add:1)]"#;

fn at_the_first_offer(desk: &Desk) -> Window {
    let mut window = game(desk);
    ["Story", "Start"].into_iter().for_each(|button| window.click(button));
    window.wait_for("WAVE 1 CLEARED");
    window.run_steps(30);
    window
}

fn offered(window: &Window) -> Vec<String> {
    let sim = standalone::sim(window);
    sim.world().progress.offer.iter().map(|card| card.name(sim.content()).into()).collect()
}

#[test]
fn a_designer_makes_the_dash_card_sees_it_fire_and_gets_its_verdict() {
    let desk = Desk::with_data();
    let (mut window, card) = (desk.balancing_editor(), "story.upgrades.halo");
    ["Upgrades", "Add a row to upgrades"].into_iter().for_each(|button| window.click(button));
    window.event(egui::Event::Text("halo".into()));
    window.key_press(Key::Enter);
    window.run_steps(10);
    window.click(&format!("Remove {card}.effects.0"));
    window.click(&format!("Add to {card}.procs"));
    window.run_steps(3);
    assert!(window.shows("When you dash") && window.shows("Not held in this run"));

    window.click(&format!("Try {card}"));
    window.wait_for("in this run, ");
    assert_eq!(editor::sim(&window).world().player.upgrades.len(), 1);
    assert!(window.shows("Measure all cards"));
}

#[test]
fn a_conditional_effect_is_a_sentence_with_a_light() {
    let desk = Desk::with_edits(
        "story.upgrades.swift.effects.0.only_if=[Below(value:HealthShare,limit:0.5)]",
    );
    let mut window = desk.editor();
    window.type_into(Role::TextInput, "Search", "story.upgrades.swift effects");
    assert!(window.shows("while your health is below 50%.") && window.shows("Would not count now"));
}

#[test]
fn trying_a_card_brings_what_it_needs_and_trying_another_puts_it_back() {
    let desk = Desk::with_edits(
        r#"story.upgrades.swift.needs=[Weapon(weapon:"railgun")] story.upgrades.swift.requires=["thorns"]"#,
    );
    let mut window = desk.editor();
    for (card, expected) in [("swift", ("railgun", 2)), ("velocity", ("pulse", 1))] {
        window.type_into(Role::TextInput, "Search", &format!("story.upgrades.{card}"));
        window.click(&format!("story.upgrades.{card}"));
        window.click(&format!("Try story.upgrades.{card}"));
        let sim = editor::sim(&window);
        let weapon = &sim.content().weapons.key(sim.world().player.first_weapon()).id;
        assert_eq!((weapon.as_str(), sim.world().player.upgrades.len()), expected);
    }
}

#[test]
fn a_player_rerolls_banishes_and_skips_by_key_or_by_click() {
    let desk = Desk::with_edits(STORMY);
    let mut window = at_the_first_offer(&desk);
    let first = offered(&window);
    window.key_press(Key::Num8);
    window.run_steps(3);
    let second = offered(&window);
    assert!(second.iter().all(|name| !first.contains(name)));
    assert!(window.query_by_role_and_label(Role::Button, "Reroll").is_none());

    window.click("Banish");
    window.key_press(Key::Escape);
    window.run_steps(3);
    assert!(window.shows(&format!("Take {}", second[0])) && !window.shows("PAUSED"));
    window.click("Banish");
    window.click(&format!("Banish {}", second[0]));
    window.run_steps(3);
    assert!(!offered(&window).contains(&second[0]) && offered(&window)[1..] == second[1..]);

    window.click("Skip");
    window.run_steps(3);
    assert!(
        offered(&window).is_empty() && standalone::sim(&window).world().player.upgrades.is_empty()
    );
}

#[test]
fn no_card_is_taken_unseen_while_a_boss_falls() {
    let desk = Desk::with_edits(&format!(
        "{STORMY} story.directors.campaign.bosses.0.wave=1 story.bosses.usher.health=1"
    ));
    let mut window = game(&desk);
    ["Story", "Start"].into_iter().for_each(|button| window.click(button));
    window.wait_until("an offer", |window| !offered(window).is_empty());
    assert!(!window.shows("BOSS DEFEATED"));
    window.key_press(Key::Num1);
    window.run_steps(3);
    assert!(standalone::sim(&window).world().player.upgrades.is_empty());
    window.wait_for("BOSS DEFEATED");
}

#[test]
fn a_card_says_what_it_does_what_that_comes_to_and_what_it_leads_to() {
    let desk = Desk::with_edits(&format!(
        r#"{STORMY} story.modes.story.upgrades=["swift","thorns"] story.upgrades.thorns.requires=["swift"]"#
    ));
    let window = at_the_first_offer(&desk);
    let text = window.get_by_label("Take Swift").accesskit_node().description().unwrap();
    assert!(
        ["+10%", "220 → 242", "Leads to Thorns"].iter().all(|part| text.contains(part)),
        "{text}"
    );
}

#[test]
fn buffs_are_on_the_hud_and_the_pause_and_the_results_give_damage_and_procs() {
    let desk = Desk::with_edits(&format!(
        r#"{STORMY} story.modes.story.upgrades=["swift"]
        story.upgrades.swift.procs=[(when:Every(secs:1),actions:[Damage(to:Around(radius:9),damage:1)])]"#
    ));
    let mut window = at_the_first_offer(&desk);
    window.click("Take Swift");
    window.wait_for("Rage");
    window.key_press(Key::Escape);
    window.run_steps(3);
    assert!(window.shows("Swift") && window.shows(" trigger"));
    ["Give up", "End this run"].into_iter().for_each(|button| window.click(button));
    assert!(window.shows("Striker: ") && window.shows(" triggers"));
}

#[test]
fn the_hit_that_killed_shows_the_procs_behind_it() {
    let desk = Desk::with_data();
    desk.json(
        "run --ticks 900 --record a.vbr --set story.rulebooks.story.player.health=1
        story.enemies.drifter.procs=[(when:Gained,actions:[Damage(to:Around(radius:2000),damage:5)])]",
    );
    let mut window = opened(&desk, "a.vbr");
    window.wait_for("Killed by Drifter");
    assert!(window.shows("› Drifter: "));
}

#[test]
fn a_run_reports_its_cards_and_how_often_each_proc_fired() {
    let desk = Desk::with_edits(STORMY);
    let report = desk.json("run --ticks 130 --upgrade wake");
    assert_eq!(report["upgrades"][0], "wake", "{report}");
    assert_eq!(
        report["procs"],
        json!([{ "id": "story.characters.striker", "proc": 0, "fired": 2 }])
    );
}
