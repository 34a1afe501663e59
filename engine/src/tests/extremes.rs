//! No valid content can crash a run.

use std::sync::LazyLock;

use proptest::prelude::*;

use super::support::*;
use crate::bot::{Bot, Style};
use crate::combat::Side;
use crate::content::{Edit, Kind, Path, Shape, Value};
use crate::sim::{Setup, Sim};

/// An edit to each limit of every number in the built-in content. Then those that take every other
/// value to an extreme, which validation may refuse.
pub static EXTREMES: LazyLock<[Vec<Edit>; 2]> = LazyLock::new(|| {
    fn collect(shape: &Shape, value: &Value, path: &Path, edits: &mut [Vec<Edit>; 2]) {
        let mut set = |ron: String| edits[1].push(Edit { path: path.clone(), ron });
        match shape {
            Shape::Number(quantity) => {
                edits[0].extend(
                    quantity.limits.map(|it| Edit { path: path.clone(), ron: it.to_string() }),
                );
            }
            Shape::Flag => set((value == false).to_string()),
            Shape::Pool(_) => set("[]".into()),
            Shape::Reference(kind) => {
                let rows = content(&[])
                    .rows()
                    .filter(|it| it.0.kind.table() == *kind)
                    .map(|it| it.0.reference())
                    .collect::<Vec<_>>();
                [rows.first(), rows.last()]
                    .into_iter()
                    .flatten()
                    .for_each(|it| set(format!("{it:?}")));
            }
            Shape::Optional(inner) if !value.is_null() => {
                set("None".into());
                collect(inner, value, path, edits);
            }
            Shape::List(item) => {
                set("[]".into());
                for (index, value) in value.as_array().unwrap().iter().enumerate() {
                    collect(item, value, &path.join(index), edits);
                }
            }
            _ => {
                for field in shape.fields_of(value) {
                    collect(&field.shape, &value[&field.name], &path.join(&field.name), edits);
                }
            }
        }
    }
    let mut edits = Default::default();
    // Words cannot reach a run.
    for (key, value) in
        content(&[]).rows().filter(|it| ![Kind::Scene, Kind::Lore].contains(&it.0.kind))
    {
        collect(key.kind.shape(), value, &key.path(), &mut edits);
    }
    edits
});

pub fn is_finite(sim: &Sim) -> bool {
    let world = sim.world();
    let shots = Side::BOTH.into_iter().flat_map(|side| &world.projectiles(side).position);
    let mut positions = world.enemies.position.iter().chain(shots).chain([&world.player.position]);
    let summary = sim.summary();
    positions.all(|position| position.is_finite())
        && (summary.damage_dealt + summary.progress + f64::from(world.player.health.current()))
            .is_finite()
}

#[test]
fn a_hail_of_explosions_in_a_pile_of_enemies_is_cut_down_to_bounded_work() {
    let pile = [
        "survival.scenarios.horde.arena=Some((width: 200, height: 200))",
        "survival.directors.horde.enemies=30000",
        "survival.directors.horde.projectiles=30000",
        "survival.directors.horde.damage=0",
        "story.weapons.grenade.interval_secs=0.001",
        "story.weapons.grenade.damage=0",
        "story.weapons.grenade.fire=Nova(radius: 1000)",
    ];
    let setup = Setup {
        scenario: Some("horde".into()),
        ..survival("story.grenade", &["story.explosive_rounds"])
    };
    let mut sim = Sim::new(content(&pile), &setup).unwrap();
    let most_hits = (0..3).map(|_| {
        sim.step(aim_right(1.0));
        sim.workload().hits
    });
    assert!((100_000..=1 << 19).contains(&most_hits.max().unwrap()));
    assert!(sim.workload().overlaps < 1 << 23 && is_finite(&sim));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn values_at_their_extremes_keep_the_state_finite(
        extremes in prop::collection::vec(prop::sample::select(&EXTREMES[0][..]), 300),
        others in prop::collection::vec(prop::sample::select(&EXTREMES[1][..]), 30),
        wave in 1..40_u32,
        weapon in prop::sample::select(content(&[]).rows().filter(|it| it.0.kind == Kind::Weapon).map(|it| it.0.reference()).collect::<Vec<_>>()),
        mode in prop::sample::select(vec!["story", "survival"]),
    ) {
        let late_wave = ["story.rulebooks.story.player.health=1000", "story.directors.campaign.countdown_secs=0"];
        let upgrades = ["multishot", "tachyon", "heavy_rounds", "ricochet", "explosive_rounds", "chain_lightning", "homing_rounds", "orbitals", "overcharge"];
        let setup = Setup { upgrades: upgrades.map(|it| format!("story.{it}")).into(), weapon: Some(weapon), ..Setup::new(mode) };
        let mut sim = Sim::new(content(&late_wave), &setup).unwrap();
        let progress = &mut sim.stage_by_hand().0.progress;
        // Just before a boss of Survival, in turn.
        (progress.wave, progress.clock) = (wave, [300, 540, 690, 810][wave as usize % 4] * 60 - 5);
        let mut bot = Bot::new(Style::Expert);
        let mut play = |sim: &mut Sim| {
            (0..50).for_each(|_| sim.step(bot.input(sim)));
            is_finite(sim)
        };
        for batch in extremes.chunks(50) {
            sim.edit(batch).unwrap();
            prop_assert!(play(&mut sim));
        }
        for batch in others.chunks(10) {
            batch.chunks(1).for_each(|edit| _ = sim.edit(edit));
            prop_assert!(play(&mut sim));
        }
        // A run that begins on such content, as well as one that is given it.
        if let Ok(mut fresh) = Sim::new(sim.content().clone(), &Setup::new(mode)) {
            prop_assert!(play(&mut fresh));
        }
    }
}
