//! The affixes of elites.

use std::collections::BTreeSet;

use super::support::*;
use crate::combat::{DamageSource, Side};
use crate::math::Countdown;
use crate::sim::{Setup, Sim};

const EARLY: &str = r#"story.affixes.early=(name: "Early", from_wave: 1, speed_factor: 2)"#;

/// A run in the tick that a wave of tanks arrives, each of which is an elite with one of the affixes.
fn wave_of_elites(wave: u32, changes: &[&str]) -> Sim {
    let director = [
        r#"story.directors.campaign.spawns=[(enemy: "tank", cost: 1, from_wave: 1)]"#,
        "story.directors.campaign.variation=None",
        r#"story.directors.campaign.elites=Some((chances: [(from_wave: 1, chance: 1)], health_factor: 1,
            size_factor: 1, speed_factor: 1.5, score_factor: 1, shard_factor: 1, routines: [], affixes: ["*"]))"#,
        "story.weapons.pulse.damage=0",
        "story.enemies.tank.speed=0",
    ];
    let mut sim = Sim::new(content(&[&director, changes].concat()), &Setup::new("story")).unwrap();
    let progress = &mut sim.stage_by_hand().0.progress;
    (progress.wave, progress.wait) = (wave - 1, Countdown::default());
    wait(&mut sim, 1);
    sim
}

#[test]
fn each_elite_has_one_of_the_affixes_whose_wave_has_come() {
    let late = r#"story.affixes.late=(name: "Late", from_wave: 8, speed_factor: 4)"#;
    for (wave, expected) in [(7, vec![("Early", 3)]), (8, vec![("Early", 3), ("Late", 6)])] {
        let sim = wave_of_elites(wave, &[EARLY, late]);
        let met = sim.world().enemies.traits.iter().map(|traits| {
            (sim.content().affixes[traits.affix().unwrap()].name.as_str(), traits.speed as u32)
        });
        assert_eq!(met.collect::<BTreeSet<_>>(), BTreeSet::from_iter(expected));
    }
}

#[test]
fn chance_makes_no_elite_of_a_kind_that_is_too_frail() {
    let sim = wave_of_elites(7, &[EARLY, "story.directors.campaign.elites.min_health=99"]);
    assert!(
        sim.world()
            .enemies
            .traits
            .iter()
            .all(|traits| !traits.is_elite && traits.affix().is_none())
    );
}

#[test]
fn an_elite_plays_the_routines_of_its_affix() {
    let routines =
        r#"story.affixes.early.routines=[(pattern: "fan", first_secs: 0, every_secs: 99)]"#;
    for (changes, shoots) in [(&[EARLY][..], false), (&[EARLY, routines], true)] {
        let mut sim = wave_of_elites(1, changes);
        wait(&mut sim, 30);
        assert_eq!(!sim.world().projectiles(Side::Enemy).is_empty(), shoots);
    }
}

#[test]
fn what_the_procs_of_an_affix_deal_is_booked_to_the_elites_kind() {
    let procs = "story.affixes.early.procs=[(when: Gained, actions: [Damage(to: Around(radius: 5000), damage: 1)])]";
    let mut sim = wave_of_elites(1, &[EARLY, procs]);
    let sources = Vec::from_iter(hits(&wait(&mut sim, 30)).iter().map(|hit| hit.source));
    assert_eq!(sources, [DamageSource::Enemy(sim.content().find("story", "tank").unwrap())]);
}
