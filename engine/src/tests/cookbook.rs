//! Each recipe of `docs/cookbook.md`, pasted as it is printed, and played.

use std::sync::Arc;

use super::folder::Folder;
use super::support::*;
use crate::combat::{EnemyId, Side};
use crate::content::Stat;
use crate::math::Vec2;
use crate::progression::{cards, eligibility};
use crate::sim::{Assists, Setup, Sim};
use crate::world::{Button, Card, Input};

/// The heading and the text of each recipe.
pub fn recipes() -> impl Iterator<Item = (&'static str, &'static str)> {
    let sections = include_str!("../../../docs/cookbook.md").split("\n## ").skip(1);
    sections.map(|section| section.split_once('\n').unwrap())
}

/// Pastes each block of a recipe into the file that its first line names.
pub fn paste(recipe: &str, folder: &Folder) {
    for block in recipe.split("```ron\n").skip(1) {
        let rows = block.split_once("```").unwrap().0;
        folder.paste(rows.lines().next().unwrap().trim_start_matches("// "), rows);
    }
}

/// A recipe's heading, the cards that are held, and how it is played.
type Tasting = (&'static str, &'static [&'static str], fn(&mut Sim));

const TASTINGS: [Tasting; 14] = [
    ("A ring of shots", &["halo"], |sim| {
        sim.step(pressing(Button::Dash));
        assert_eq!(sim.world().projectiles(Side::Player).len(), 12);
    }),
    ("+50% damage below half health", &["cornered"], |sim| {
        target(sim, 100.0);
        let amounts = [0.55, 0.45].map(|share| {
            wound_player(sim, share);
            hits(&shoot(sim))[0].amount
        });
        assert_eq!(amounts, [1.0, 1.5]);
    }),
    ("Railgun and two Ricochets", &["ricochet"], |sim| {
        let content = sim.content().clone();
        let [tilt, ricochet] =
            ["tilt", "ricochet"].map(|id| Card::Upgrade(content.find("story", id).unwrap()));
        let (world, rules) = sim.stage_by_hand();
        for (card, is_offered) in [(ricochet, false), (tilt, true)] {
            assert_eq!(
                eligibility::offerable(&world.player, rules).any(|it| it == tilt),
                is_offered
            );
            cards::grant(world, rules, card, None);
        }
        wait(sim, 1);
        target(sim, 100.0);
        assert_eq!((hits(&shoot(sim))[0].amount, sim.world().player.weapons.len()), (7.0, 1));
    }),
    ("The first hit of each wave", &["mantle"], |sim| {
        (0..3).for_each(|_| _ = suffer_a_shot(sim));
        assert_eq!(sim.summary().damage_taken, 2.0);
    }),
    ("More damage to the unhurt", &["ambush"], |sim| {
        place_target(sim, Vec2::X * 100.0, 10.0);
        assert_eq!([(); 2].map(|()| hits(&shoot(sim))[0].amount), [1.75, 1.0]);
    }),
    ("Every tenth shot", &["tally"], |sim| {
        target(sim, 100.0);
        assert_eq!([(); 11].map(|()| hits(&shoot(sim))[0].amount)[8..], [1.0, 2.0, 1.0]);
    }),
    ("Kills explode", &["wisp"], |sim| {
        let line = [100.0, 180.0, 260.0].map(|x| place_target(sim, Vec2::X * x, 1.0));
        shoot(sim);
        assert_eq!(line.map(|id| health_of(sim, id)), [0.0, 0.0, 1.0]);
    }),
    ("A dash that hurts", &["breaker"], |sim| {
        let behind = target(sim, -80.0);
        sim.step(pressing(Button::Dash));
        assert_eq!((health_of(sim, behind), position_of(sim, behind).x), (98.0, CENTRE.x - 200.0));
    }),
    ("Faster fire while you stand still", &["statue"], |sim| {
        let intervals = [Vec2::ZERO, Vec2::X].map(|movement| {
            sim.step(Input::new(movement, Vec2::X));
            sim.world().player.stats[Stat::FireInterval]
        });
        assert_eq!(intervals, [0.7, 1.0]);
    }),
    ("Hit back soon", &["rally"], |sim| {
        let wounds = [0, 60].map(|delay_ticks| {
            suffer_a_shot(sim);
            wait(sim, delay_ticks);
            place_target(sim, Vec2::X * 60.0, 1.0);
            shoot(sim);
            sim.world().player.health.max() - sim.world().player.health.current()
        });
        assert_eq!(wounds, [0.0, 1.0]);
    }),
    ("A field that burns", &["garlic"], |sim| {
        let near = target(sim, 70.0);
        wait(sim, 359);
        assert_near(health_of(sim, near), 90.0, 0.1);
    }),
    ("A mark that bursts", &["doom"], |sim| {
        let marked = target(sim, 100.0);
        shoot(sim);
        assert_eq!(health_of(sim, marked), 99.0);
        wait(sim, 60);
        assert_eq!(health_of(sim, marked), 93.0);
    }),
    ("A set, and a buff", &["fang", "stalk"], |sim| {
        for _ in 0..2 {
            place_target(sim, Vec2::X * 100.0, 1.0);
            shoot(sim);
        }
        assert_near(sim.world().player.stats[Stat::FireInterval], 0.81, 1e-6);
    }),
    ("An enemy that bursts", &[], |sim| {
        place(sim, "pod", Vec2::X * 250.0);
        shoot(sim);
        assert_eq!(sim.world().projectiles(Side::Enemy).len(), 6);
    }),
];

fn target(sim: &mut Sim, x: f32) -> EnemyId {
    place_target(sim, Vec2::X * x, 100.0)
}

#[test]
fn each_recipe_does_what_its_heading_says() {
    assert_eq!(recipes().count(), TASTINGS.len());
    for ((heading, recipe), (beginning, held, taste)) in recipes().zip(TASTINGS) {
        assert!(heading.starts_with(beginning), "{heading}");
        println!("{heading}");
        let folder = Folder::with_every_kind();
        paste(recipe, &folder);
        let content = folder.source.load().unwrap().with_edits(&edits(&[STURDY, MOVABLE])).unwrap();
        let weapon = if heading.contains("Railgun") { "railgun" } else { "pulse" };
        let assists = Assists { has_manual_fire: true, ..Default::default() };
        let sim = Sim::new(Arc::new(content), &Setup { assists, ..story(weapon, held) }).unwrap();
        taste(&mut as_firing_range(sim));
    }
}
