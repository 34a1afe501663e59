//! Every mode, with its starts, cards and maps.

use super::shipped;
use crate::bot::Style;
use crate::content::{Content, Loadout, Mode, ProcEvent, Rarity};
use crate::progression::cards;
use crate::sim::{Setup, Sim};
use crate::stress::HordeScene;
use crate::tests::maps::{assert_a_new_map_moves_the_player_clear, assert_chasers_find_the_player};
use crate::tests::staging::assert_each_start_brings_what_it_names;
use crate::tests::support::{STURDY, play_out};
use crate::world::{Card, Input, Outcome};

/// Each mode, with its plainest setup.
fn modes(content: &Content) -> impl Iterator<Item = (&Mode, Setup)> {
    content.modes.iter().map(|(id, mode)| (mode, Setup::new(&content.modes.reference(id))))
}

#[test]
fn every_start_of_every_mode_brings_its_wave_minute_or_boss() {
    let content = shipped(&[]);
    for (_, setup) in modes(&content) {
        assert!(assert_each_start_brings_what_it_names(&content, &setup.mode) > 1);
    }
}

#[test]
fn either_bot_finishes_the_tutorial() {
    for style in Style::ALL {
        let mut sim = Sim::new(shipped(&[]), &Setup::new("tutorial")).unwrap();
        play_out(&mut sim, style, |_| {});
        assert_eq!(sim.summary().outcome, Some(Outcome::Won), "{style:?}");
    }
}

#[test]
fn boss_rush_can_be_won_and_every_wave_of_it_is_a_boss() {
    let mut sim = Sim::new(shipped(&[STURDY]), &Setup::new("boss_rush")).unwrap();
    play_out(&mut sim, Style::Expert, |_| {});
    let (summary, stride) = (sim.summary(), sim.rules().mode.wave_stride);
    assert_eq!(summary.outcome, Some(Outcome::Won));
    assert_eq!(u64::from(summary.bosses_killed), u64::from(summary.wave / stride));
}

#[test]
fn every_daily_loadout_can_be_equipped() {
    let content = shipped(&[]);
    let dailies = modes(&content).filter(|(mode, _)| matches!(mode.loadout, Loadout::Daily { .. }));
    for (_, setup) in dailies {
        for seed in 20_270_101..20_270_301 {
            assert!(Sim::new(content.clone(), &Setup { seed, ..setup.clone() }).is_ok());
        }
    }
}

#[test]
fn every_upgrade_of_a_mode_is_offered_for_one_of_its_weapons() {
    let content = shipped(&[]);
    for (mode, setup) in modes(&content).filter(|(mode, _)| matches!(mode.loadout, Loadout::Chosen))
    {
        let mut unseen = mode.upgrades.to_vec();
        unseen.retain(|&id| {
            let card = &content.upgrades[id];
            // A reaction takes two elements, and no weapon has more than one.
            let needs_reactions = card.procs.iter().any(|proc| proc.when == ProcEvent::Reacted);
            !needs_reactions
                && card.requires.is_empty()
                && card.needs.is_empty()
                && card.rarity != Rarity::Granted
        });
        for weapon in mode.starting_weapons(&content) {
            let weapon = Some(content.weapons.reference(weapon));
            // The mode's first character may be unable to equip it.
            let Ok(mut sim) = Sim::new(content.clone(), &Setup { weapon, ..setup.clone() }) else {
                continue;
            };
            let (world, rules) = sim.stage_by_hand();
            for choice in 1..400 {
                (world.progress.wave, world.progress.levels) = (choice, choice);
                world.progress.is_boss_wave = choice % 2 == 0;
                cards::offer(world, rules);
                unseen.retain(|&id| !world.progress.offer.contains(&Card::Upgrade(id)));
            }
        }
        let unseen = Vec::from_iter(unseen.iter().map(|&id| content.upgrades.key(id)));
        assert!(unseen.is_empty(), "{}: {unseen:?}", mode.name);
    }
}

#[test]
fn chasers_find_the_player_from_every_side_of_every_map() {
    assert_chasers_find_the_player(&shipped(&[]));
}

#[test]
fn a_change_of_map_never_leaves_the_player_in_a_wall_or_a_hazard() {
    assert_a_new_map_moves_the_player_clear(&shipped(&[]));
}

/// The figure for procs in `docs/performance.md` is of this scene.
#[test]
fn the_storm_of_procs_has_twenty_that_fire_two_hundred_times_a_tick() {
    let scene = HordeScene { scenario: "proc_storm".into(), ..HordeScene::of(10_000) };
    let (content, setup) = scene.stage(&shipped(&[])).unwrap();
    let mut sim = Sim::new(content.into(), &setup).unwrap();
    let firings = (0..300).map(|_| {
        sim.step(Input::default());
        sim.workload().procs
    });
    assert!(firings.sum::<u32>() >= 200 * 300);
    assert_eq!(sim.world().player.build.procs.len(), 20);
}
