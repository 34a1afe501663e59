//! Throwaway runs of one row, the fairness of patterns, and heat maps.

use super::support::*;
use crate::bot::Style;
use crate::combat::Side;
use crate::rehearsal::{Act, FAIRNESS_TRIES, HeatKind, HeatMap, Recital, Rehearsal, is_hit_by};
use crate::sim::{Setup, Sim};
use crate::world::Input;

#[test]
fn a_rehearsed_pattern_begins_at_once_and_is_all_that_its_performer_does() {
    let content = content(&[]);
    let act = Act::Pattern(content.find("story", "ring_8").unwrap());
    let mut rehearsal = Rehearsal::new(&content, &Setup::new("story"), act).unwrap();
    let start = rehearsal.sim().world().enemies.position.clone();
    (0..30).for_each(|_| rehearsal.step(Input::default()));
    let world = rehearsal.sim().world();
    assert_eq!(rehearsal.sim().content().enemies.key(world.enemies.kind[0]).id, "assessor");
    assert_eq!((rehearsal.sim().summary().shots, world.projectiles(Side::Enemy).len()), (0, 8));
    assert_eq!(world.enemies.position, start);
}

#[test]
fn nobody_comes_to_a_rehearsed_map() {
    let content = content(&[]);
    for mode in ["story", "survival", "tutorial"] {
        let map = content.find("story", "kiln").unwrap();
        let mut rehearsal = Rehearsal::new(
            &content,
            &Setup { map: Some("story.kiln".into()), ..Setup::new(mode) },
            Act::Deserted,
        )
        .unwrap();
        (0..600).for_each(|_| rehearsal.step(Input::default()));
        let world = rehearsal.sim().world();
        assert_eq!(
            (world.terrain.map, world.enemies.spawned(), world.progress.outcome),
            (Some(map), 0, None)
        );
    }
}

#[test]
fn the_expert_dodges_a_fan_and_cannot_dodge_a_blast_that_fills_the_arena() {
    let content = content(&[
        "story.patterns.doom=(steps: [(action: Shoot(damage: 1, fire: Nova(radius: 3000), aim: Player), repeat: Some((times: 9, every_secs: 0.3)))])",
    ]);
    let [fan, doom] = ["fan", "doom"].map(|id| {
        let (pattern, setup) = (content.find("story", id).unwrap(), Setup::new("story"));
        let recital = Recital::new(&content, &setup, pattern).unwrap();
        let is_hit = |&number: &u32| is_hit_by(&recital, &setup, Style::Expert, number).unwrap();
        (0..FAIRNESS_TRIES).filter(is_hit).count() as u32
    });
    assert!(fan <= 2, "{fan}");
    assert_eq!(doom, FAIRNESS_TRIES);
}

#[test]
fn a_heat_map_adds_up_to_the_runs_own_figures() {
    let mut sim =
        Sim::new(content(&["story.rulebooks.story.player.health=1"]), &Setup::new("story"))
            .unwrap();
    let mut heat = HeatMap::new(sim.rules().arena());
    play_out(&mut sim, Style::Cautious, |sim| heat.observe(sim));
    let total = |kind| heat.cells(kind).map(|(_, total)| total).sum::<f32>();
    assert_near(total(HeatKind::Walked), sim.summary().seconds(), 0.1);
    assert_near(total(HeatKind::Hit), sim.summary().damage_taken, 1e-3);
    let (grave, deaths) = heat.cells(HeatKind::Died).next().unwrap();
    assert!(
        deaths == 1.0
            && grave.nearest_point(sim.world().player.position) == sim.world().player.position
    );
}
