//! A run of one boss or one encounter, with the difficulty of the place where it starts.

use super::arrivals::Order;
use super::{breaks, encounters, onslaught, waves};
use crate::content::{Director, Enemy, Id, Scale};
use crate::world::{Feature, Outcome, Rules, World};

/// The wait before the boss or the encounter comes.
pub(super) const LEAD_SECS: f32 = 1.0;

pub(super) fn spawn(world: &mut World, rules: Rules, feature: Feature) {
    world.progress.clock += u32::from(rules.director().is_timed());
    if !breaks::open_wave(world, rules, rules.wave_stride()) {
        return;
    }
    if let Director::Waves(waves) = rules.director() {
        world.progress.difficulty = waves::difficulty(&waves.growth, world.progress.wave);
    }
    match feature {
        Feature::Boss(kind) => send_boss(world, rules, kind),
        Feature::Encounter(encounter) => encounters::start(world, encounter, 0.0, true),
    }
}

/// Sends a boss as the director first does, or as its row has it if the director never does.
fn send_boss(world: &mut World, rules: Rules, kind: Id<Enemy>) {
    let plain = Order::new(kind, Scale::default());
    match rules.director() {
        Director::Waves(waves) => {
            let listed =
                waves.bosses.iter().filter(|boss| boss.enemy == kind).min_by_key(|boss| boss.wave);
            world.progress.is_boss_wave = true;
            waves::send_boss(
                world,
                rules,
                waves,
                listed.map_or(plain, |boss| Order::new(kind, boss.scale)),
            );
        }
        Director::Onslaught(onslaught) => {
            let listed = onslaught.bosses.iter().filter(|boss| boss.enemy == kind);
            let first = listed.min_by(|a, b| a.at_secs.total_cmp(&b.at_secs));
            onslaught::send_boss(
                world,
                rules,
                onslaught,
                first.map_or(plain, onslaught::boss_order),
                [0, 0],
            );
        }
        // A setup that asks these for a boss is refused.
        Director::Lessons { .. } | Director::Horde(_) | Director::Target { .. } => {}
    }
}

pub(super) fn judge(world: &World) -> Option<Outcome> {
    (world.enemies.is_empty() && !world.itinerary.has_more_to_send()).then_some(Outcome::Won)
}
