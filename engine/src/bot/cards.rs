//! Which card a bot takes: the one that most improves its own weapon and its odds of living.

use super::style::Skill;
use crate::content::{Stat, Stats};
use crate::math::Purpose;
use crate::sim::WeaponSheet;
use crate::world::{Rules, World};

/// The index of the best card on offer.
pub(super) fn choose(world: &World, rules: Rules, skill: &Skill) -> usize {
    let player = &world.player;
    let mut random =
        rules.random(Purpose::Bot, [world.progress.wave, 1 + world.progress.picks_left]);
    let worths = world.progress.offer.iter().map(|&card| {
        let stats = player.stats_with(rules, card);
        let max_health = stats[Stat::MaxHealth];
        let health = if rules.content.upgrades[card].heals_fully {
            max_health
        } else {
            (player.health.current() + (max_health - player.health.max()).max(0.0)).min(max_health)
        };
        libm::powf(offence(world, rules, &stats), skill.aggression)
            * defence(rules, &stats, health)
            * (1.0 + skill.card_error * random.between(-1.0, 1.0))
    });
    worths.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
}

/// Grows with how fast the player's weapons would kill the enemies of this wave.
fn offence(world: &World, rules: Rules, stats: &Stats) -> f32 {
    /// Health of a typical target, bosses counted in, before waves add to it. Damage beyond it is mostly wasted.
    const TYPICAL_HEALTH: f32 = 6.0;

    let weapons = world.player.weapons.iter().map(|slot| &rules.content.weapons[slot.weapon]);
    let kill_rates = weapons.map(|weapon| {
        let sheet = WeaponSheet::new(rules, weapon, stats);
        let health = TYPICAL_HEALTH + world.progress.difficulty.health;
        let useful_hit = sheet.mean_hit * health / (sheet.mean_hit + health);
        let matters = |stat: Stat| if stat.matters(rules.book, weapon) { stats[stat] } else { 0.0 };
        let own_projectiles = weapon.fire.projectiles() as f32;
        let coverage = 1.0
            + 0.6 * stats[Stat::Projectiles] / own_projectiles
            + 0.15 * matters(Stat::Pierce)
            + 0.1 * matters(Stat::ProjectileSize);
        let spread = 1.0
            + 0.3 * stats[Stat::Bounces]
            + 0.22 * stats[Stat::ChainHops]
            + 0.005 * stats[Stat::ExplosionRadius]
            + 0.12 * stats[Stat::Orbitals]
            + 0.12 * stats[Stat::Homing].sqrt();
        useful_hit
            * sheet.shots_per_sec
            * coverage
            * spread
            * stats[Stat::ProjectileSpeed].sqrt().sqrt()
    });
    kill_rates.sum()
}

/// Grows with how many mistakes the player would survive, and how few there would be.
fn defence(rules: Rules, stats: &Stats, health: f32) -> f32 {
    let lives = health + 0.3 * stats[Stat::MaxHealth] + 25.0 * stats[Stat::HealOnKillChance];
    let agility = stats[Stat::MoveSpeed] / rules.book.player.speed.max(1.0)
        + 0.2 / (1.0 + stats[Stat::FocusCooldown])
        + 0.5 / (1.0 + stats[Stat::DashCooldown]);
    (lives * agility).sqrt()
        * (1.0
            + 0.01 * stats[Stat::Thorns]
            + 0.05 * (stats[Stat::ShardPull] + stats[Stat::DetonationRadius]))
}
