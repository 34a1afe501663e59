//! No valid content can crash a run.

use proptest::prelude::*;

use super::support::*;
use crate::bot::{Bot, Style};
use crate::combat::Side;
use crate::content::{Edit, Kind, Path, Shape, Value};
use crate::sim::{Setup, Sim};

/// An edit to each limit of every number in the built-in content.
fn edits_to_limits() -> Vec<Edit> {
    fn collect(shape: &Shape, value: &Value, path: &Path, edits: &mut Vec<Edit>) {
        match shape {
            Shape::Number(quantity) => {
                edits.extend(
                    quantity.limits.map(|it| Edit { path: path.clone(), ron: it.to_string() }),
                );
            }
            Shape::Optional(inner) if !value.is_null() => collect(inner, value, path, edits),
            Shape::List(item) => {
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
    let mut edits = Vec::new();
    for (key, value) in content(&[]).rows() {
        collect(key.kind.shape(), value, &key.path(), &mut edits);
    }
    // Valid, but a wave of 100,000 is the benchmarks' job.
    edits.retain(|edit| {
        !["max_enemies", "max_alive", "per_sec"].contains(edit.path.steps().last().unwrap())
    });
    edits
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn numbers_at_their_limits_keep_the_state_finite(
        extremes in prop::collection::vec(prop::sample::select(edits_to_limits()), 300),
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
        for batch in extremes.chunks(50) {
            sim.edit(batch).unwrap();
            for _ in 0..50 {
                sim.step(bot.input(&sim));
            }
            let world = sim.world();
            let shots = Side::BOTH.into_iter().flat_map(|side| &world.projectiles(side).position);
            let mut positions = world.enemies.position.iter().chain(shots).chain([&world.player.position]);
            prop_assert!(positions.all(|position| position.is_finite()));
            prop_assert!(sim.summary().damage_dealt.is_finite() && world.player.health.current().is_finite());
        }
    }
}
