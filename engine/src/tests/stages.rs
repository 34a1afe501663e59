//! Stages, forks, and setups that name a map, a stage, a boss's phase or an encounter.

use super::support::*;
use crate::bot::Style;
use crate::replay::Timeline;
use crate::sim::{Objective, Setup, Sim, Start, WaveCount};
use crate::view::{CardKind, PlayerView};
use crate::world::{Input, OfferChoice, Outcome, WavePhase};

/// Story begins in `plain`, and forks at wave 3. `rich` pays, and `grim` has an ambush in wave 4.
const FORK: [&str; 8] = [
    "story.directors.campaign.maps=[]",
    r#"story.upgrades.bounty=(name: "Bounty", rarity: Granted, max_stacks: 1, effects: [(stat: Damage, add: 5)])"#,
    r#"story.encounters.trap=(name: "Trap", groups: [(enemy: "tank", count: 3, from: Edge(side: Left))])"#,
    r#"story.stages.plain=(name: "Plain", map: Some("kiln"))"#,
    r#"story.stages.grim=(name: "Grim", map: Some("ward"), scale: (health: 3), crowd_factor: 2,
        encounters: [(encounter: "trap", wave: 4, is_alone: true)])"#,
    r#"story.stages.rich=(name: "Rich", rewards: ["bounty"])"#,
    r#"story.directors.campaign.route=[(from_wave: 1, stages: ["plain"]), (from_wave: 3, stages: ["grim", "rich"])]"#,
    STURDY,
];

fn forked(change: impl FnOnce(&mut Setup)) -> Sim {
    let mut setup = Setup::new("story");
    change(&mut setup);
    Sim::new(content(&FORK), &setup).unwrap()
}

fn stages(sim: &Sim) -> Vec<&str> {
    sim.world().itinerary.stages.iter().map(|&id| &*sim.content().stages.key(id).id).collect()
}

fn map(sim: &Sim) -> &str {
    &sim.content().maps.key(sim.world().terrain.map.unwrap()).id
}

fn until_fighting(sim: &mut Sim) {
    while sim.world().progress.phase == WavePhase::Waiting {
        wait(sim, 1);
    }
}

#[test]
fn a_fork_halts_the_run_with_an_offer_that_can_only_be_picked_from() {
    let mut sim = forked(|setup| setup.start = Start::Wave(3));
    assert_eq!(
        Vec::from_iter(PlayerView::of(&sim).cards().map(|card| card.kind)),
        [CardKind::Route; 2]
    );
    for choice in [OfferChoice::Skip, OfferChoice::Reroll, OfferChoice::Banish(0)] {
        sim.step(Input::default().choosing(choice));
        assert_eq!(sim.world().progress.offer.len(), 2);
    }
    play(&mut sim, 2, Input::default().picking(0));
    assert_eq!((stages(&sim), map(&sim)), (vec!["grim"], "ward"));
}

#[test]
fn the_expert_takes_the_route_that_pays_and_the_replay_holds_the_choice() {
    let mut timeline = Timeline::new(content(&FORK), Setup::new("story")).unwrap();
    let mut bot = crate::bot::Bot::new(Style::Expert);
    while timeline.sim().world().progress.wave < 4 {
        timeline.record(&[], bot.input(timeline.sim())).unwrap();
    }
    let sim = timeline.sim();
    assert_eq!((stages(sim), map(sim)), (vec!["plain", "rich"], "kiln"));
    assert_eq!(sim.world().player.stacks_of(sim.content().find("story", "bounty").unwrap()), 1);
    let (end, checksum) = (sim.tick(), sim.checksum());
    timeline.seek(0);
    timeline.seek(end);
    assert_eq!(timeline.sim().checksum(), checksum);
}

#[test]
fn a_setup_that_names_a_stage_or_starts_beyond_the_fork_is_not_asked() {
    let named = forked(|setup| (setup.start, setup.stages) = (Start::Wave(3), vec!["rich".into()]));
    assert_eq!(stages(&named), ["rich"]);
    assert_eq!(stages(&forked(|setup| setup.start = Start::Wave(4))), ["grim"]);
}

#[test]
fn the_census_counts_what_a_run_meets_on_each_branch() {
    let [grim, rich] = ["grim", "rich"]
        .map(|stage| Vec::from_iter(forked(|setup| setup.stages = vec![stage.into()]).census()));
    assert_eq!(Vec::from_iter(grim.iter().map(|count| count.wave)), Vec::from_iter(1..=10));
    assert_eq!((&grim[..2], grim[3].enemies, grim[4]), (&rich[..2], 3, rich[4]));
    assert!(grim[2].health > 4.0 * rich[2].health);

    let mut sim =
        forked(|setup| (setup.start, setup.stages) = (Start::Wave(3), vec!["grim".into()]));
    until_fighting(&mut sim);
    let enemies = &sim.world().enemies;
    let health = enemies.health.iter().map(|health| f64::from(health.max())).sum();
    assert_eq!(grim[2], WaveCount { wave: 3, enemies: enemies.len() as u32, health });
}

#[test]
fn an_onslaught_plays_stages_with_maps_and_elites_and_its_clock_waits_at_a_fork() {
    let changes = [
        r#"survival.stages.yard=(name: "Yard", map: Some("story.ward"))"#,
        r#"survival.stages.pit=(name: "Pit", map: Some("story.kiln"), elites: Some((chances: [(from_wave: 1, chance: 1)],
            health_factor: 2, size_factor: 1, speed_factor: 1, score_factor: 1, shard_factor: 1, routines: [])))"#,
        r#"survival.directors.onslaught.route=[(from_wave: 1, stages: ["yard"]), (from_wave: 2, stages: ["yard", "pit"])]"#,
        "survival.rulebooks.survival.experience.first_level_xp=1000000",
    ];
    let mut sim =
        Sim::new(content(&changes), &Setup { is_invulnerable: true, ..Setup::new("survival") })
            .unwrap();
    wait(&mut sim, 4000);
    assert_eq!((map(&sim), sim.world().progress.clock), ("ward", 3600));
    assert!(sim.world().enemies.traits.iter().all(|traits| !traits.is_elite));
    play(&mut sim, 300, Input::default().picking(1));
    assert!(map(&sim) == "kiln" && sim.world().enemies.traits.last().unwrap().is_elite);
}

#[test]
fn a_setups_map_holds_in_any_mode_and_scenario() {
    for (mode, scenario) in
        [("story", None), ("tutorial", None), ("survival", None), ("story", Some("dummy"))]
    {
        let setup = Setup {
            map: Some("story.kiln".into()),
            scenario: scenario.map(Into::into),
            ..Setup::new(mode)
        };
        let mut sim = Sim::new(content(&[]), &setup).unwrap();
        wait(&mut sim, 300);
        assert_eq!(map(&sim), "kiln", "{mode}");
    }
}

#[test]
fn a_listed_encounter_is_started_in_its_own_wave_and_stage() {
    let mut sim = forked(|setup| setup.start = Start::Encounter("trap".into()));
    until_fighting(&mut sim);
    assert_eq!((stages(&sim), sim.summary().wave, sim.world().enemies.len()), (vec!["grim"], 4, 3));
}

#[test]
fn a_boss_that_the_mode_never_sends_is_fought_alone_from_any_phase() {
    let setup = Setup {
        start: Start::Boss("story.assessor".into()),
        phase: Some(3),
        is_invulnerable: true,
        ..Setup::new("survival")
    };
    let mut sim = Sim::new(content(&[]), &setup).unwrap();
    until_fighting(&mut sim);
    let enemies = &sim.world().enemies;
    assert_eq!(
        (enemies.phase[0], enemies.health[0].current(), enemies.health[0].max()),
        (2, 20.0, 80.0)
    );
    play_out(&mut sim, Style::Expert, |sim| assert!(sim.world().enemies.len() <= 1));
    assert_eq!((sim.summary().outcome, sim.summary().bosses_killed), (Some(Outcome::Won), 1));
}

#[test]
fn a_fight_alone_announces_the_number_that_it_then_has() {
    let setup = Setup { start: Start::Boss("story.assessor".into()), ..Setup::new("survival") };
    let mut sim = Sim::new(content(&["survival.modes.survival.wave_stride=2"]), &setup).unwrap();
    assert!(matches!(sim.objective(), Some(Objective::AwaitWave { wave: 1, .. })));
    until_fighting(&mut sim);
    assert_eq!(sim.summary().wave, 1);
}

#[test]
fn a_setup_that_cannot_be_staged_says_why() {
    let boss = Start::Boss("usher".into());
    for (setup, cause) in [
        (Setup { phase: Some(2), ..Setup::new("story") }, "a phase needs a boss"),
        (
            Setup { phase: Some(2), start: boss.clone(), ..Setup::new("story") },
            "there is no phase 2",
        ),
        (Setup { is_solo: true, ..Setup::new("story") }, "only a boss or an encounter"),
        (Setup { start: boss, ..Setup::new("tutorial") }, "lessons have no bosses"),
        (
            Setup { stages: vec!["story.grim".into()], ..Setup::new("survival") },
            "no stage of this mode",
        ),
    ] {
        let refusal = Sim::new(content(&FORK), &setup).err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

/// Wave 5 has the Usher in `grim`, and the Assessor in `rich`.
fn with_a_boss_in_each_stage(change: impl FnOnce(&mut Setup)) -> Sim {
    let bosses = r#"story.directors.campaign.bosses=[
        (wave: 5, enemy: "usher", stage: Some("grim")), (wave: 5, enemy: "assessor", stage: Some("rich"))]"#;
    let mut setup = Setup::new("story");
    change(&mut setup);
    let mut sim = Sim::new(content(&[&FORK[..], &[bosses]].concat()), &setup).unwrap();
    until_fighting(&mut sim);
    sim
}

#[test]
fn a_boss_comes_only_in_its_stage_and_a_start_at_it_goes_there() {
    for (stage, boss) in [("grim", "usher"), ("rich", "assessor")] {
        let by_stage = with_a_boss_in_each_stage(|setup| {
            (setup.start, setup.stages) = (Start::Wave(5), vec![stage.into()]);
        });
        let by_boss = with_a_boss_in_each_stage(|setup| setup.start = Start::Boss(boss.into()));
        for sim in [by_stage, by_boss] {
            let boss = sim.content().find("story", boss).unwrap();
            assert_eq!((stages(&sim), &sim.world().enemies.kind[..]), (vec![stage], &[boss][..]));
            let schedule = sim.rules().director().boss_schedule(1, &sim.world().itinerary.stages);
            assert_eq!(schedule, [(5.0, boss)]);
        }
    }
}

#[test]
fn the_expert_goes_both_ways_at_a_fork_of_stages_that_it_cannot_tell_apart() {
    let alike = [r#"story.stages.grim=(name: "Grim")"#, r#"story.stages.rich=(name: "Rich")"#];
    let content = content(&[&FORK[..], &alike].concat());
    let taken = (0..12).map(|seed| {
        let setup = Setup { seed, start: Start::Wave(3), ..Setup::new("story") };
        let mut sim = Sim::new(content.clone(), &setup).unwrap();
        let mut bot = crate::bot::Bot::new(Style::Expert);
        while stages(&sim).is_empty() {
            sim.step(bot.input(&sim));
        }
        stages(&sim)[0].to_owned()
    });
    assert_eq!(taken.collect::<std::collections::BTreeSet<_>>().len(), 2);
}

#[test]
fn an_encounter_is_announced_once_as_it_begins() {
    let mut sim = forked(|setup| setup.start = Start::Wave(4));
    let events = wait(&mut sim, 600);
    let is_announcement = |event: &&_| matches!(event, crate::world::Event::EncounterBegan { .. });
    assert_eq!(events.iter().filter(is_announcement).count(), 1);
}
