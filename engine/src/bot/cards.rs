//! Which card a bot takes: the one that most improves its own weapon and its odds of living.

use super::steering::is_in_view;
use super::style::Skill;
use crate::content::{FireMode, Merit, Stat, Stats, Worth};
use crate::math::Purpose;
use crate::sim::WeaponSheet;
use crate::world::{Card, Player, Rules, World};

/// The index of the best card on offer.
pub(super) fn choose(world: &World, rules: Rules, skill: &Skill) -> usize {
    let (progress, enemy) = (&world.progress, TypicalEnemy::in_view(world, rules));
    let occasion = [progress.wave + (progress.levels << 16), 1 + progress.picks_left];
    let mut random = rules.random(Purpose::Bot, occasion);
    let worths = progress.offer.iter().map(|&card| {
        let player = world.player.with_card(rules, card);
        let heals = matches!(card, Card::Upgrade(id) if rules.content.upgrades[id].heals_fully);
        let health = if heals { player.health.max() } else { player.health.current() };
        libm::powf(offence(&player, rules, enemy), skill.aggression)
            * defence(rules, &player.stats, health)
            * (1.0 + skill.card_error * random.between(-1.0, 1.0))
    });
    worths.enumerate().max_by(|(_, a), (_, b)| a.total_cmp(b)).map_or(0, |(index, _)| index)
}

/// What a bot expects to be shooting at.
#[derive(Clone, Copy)]
struct TypicalEnemy {
    /// The enemy's full health. Damage beyond this in one hit is mostly wasted.
    health: f32,
    armour: f32,
}

impl TypicalEnemy {
    /// The mean of the enemies on screen. With none there, as between waves, it is guessed from the
    /// wave's difficulty.
    fn in_view(world: &World, rules: Rules) -> Self {
        /// The guessed health of an enemy, bosses included, before waves add to it.
        const HEALTH_IN_WAVES: f32 = 6.0;
        let enemies = &world.enemies;
        let is_seen =
            |&index: &usize| is_in_view(enemies.position[index] - world.player.position, rules);
        let seen = || (0..enemies.len()).filter(is_seen);
        let mean = |of: &dyn Fn(usize) -> f32| seen().map(of).sum::<f32>() / seen().count() as f32;
        match seen().next() {
            None => {
                Self { health: HEALTH_IN_WAVES + world.progress.difficulty.health, armour: 0.0 }
            }
            Some(_) => Self {
                health: mean(&|index| enemies.health[index].max()),
                armour: mean(&|index| rules.content.enemies[enemies.kind[index]].armour),
            },
        }
    }
}

/// A score that grows with how fast the player's weapons would kill such enemies.
fn offence(player: &Player, rules: Rules, enemy: TypicalEnemy) -> f32 {
    let kill_rates = player.weapons.iter().map(|slot| {
        let (weapon, stats) = (&rules.content.weapons[slot.weapon], &slot.stats);
        let sheet = WeaponSheet::new(rules, weapon, stats, player.loadout.grind_of(slot.weapon));
        let floor = sheet.mean_hit * rules.book.combat.defence.armour_floor;
        let hit = (sheet.mean_hit - enemy.armour).max(floor);
        let useful_hit = hit * enemy.health / (hit + enemy.health);
        let pulls_per_sec = sheet.hits_per_sec / stats.projectiles(&weapon.fire) as f32;
        let volley = 1.0 + 0.6 * stats[Stat::Projectiles] / weapon.fire.projectiles() as f32;
        let coverage = with_merit(volley, stats, Merit::Coverage);
        let splash = with_merit(1.0, stats, Merit::Splash) + 0.12 * stats[Stat::Homing].sqrt();
        let reach = stats[Stat::Area] * stats[Stat::ProjectileSpeed].sqrt().sqrt();
        useful_hit * pulls_per_sec * victims(&weapon.fire) * coverage * splash * reach
    });
    kill_rates.sum()
}

/// About how many enemies of a crowd one trigger pull hits, before upgrades.
fn victims(fire: &FireMode) -> f32 {
    match *fire {
        FireMode::Single { .. } | FireMode::Burst { .. } | FireMode::Turret(_) => 1.0,
        FireMode::Spread { pellets, .. } => pellets as f32,
        FireMode::Arc { hops, .. } => 1.0 + hops as f32,
        FireMode::Melee { .. } | FireMode::Rail { .. } | FireMode::Beam { .. } => 3.0,
        FireMode::Lob { .. } => 5.0,
        FireMode::Nova { .. } => 9.0,
        FireMode::Orbit(orbit) => 6.0 * orbit.shards as f32,
    }
}

/// A score that grows with how many hits the player would survive, and how well they could dodge.
fn defence(rules: Rules, stats: &Stats, health: f32) -> f32 {
    let lives = with_merit(health, stats, Merit::Lives)
        + 60.0 * stats[Stat::Regeneration]
        + 0.15 * health * stats[Stat::Armour];
    let agility = stats[Stat::MoveSpeed] / rules.book.player.speed.max(1.0)
        + 0.2 / (1.0 + stats[Stat::FocusCooldown])
        + (0.5 + stats[Stat::DashInvulnerability] - rules.book.player.dash.invulnerable_secs)
            / (1.0 + stats[Stat::DashCooldown]);
    let shard_use = with_merit(0.0, stats, Merit::ShardUse);
    (lives * agility).sqrt() * (with_merit(1.0, stats, Merit::Retaliation) + 0.05 * shard_use)
}

/// `start`, plus what each stat is declared to add to a merit.
fn with_merit(start: f32, stats: &Stats, merit: Merit) -> f32 {
    Stat::ALL.into_iter().fold(start, |sum, stat| match stat.facts().worth {
        Worth::Adds(to, each) if to == merit => sum + each * stats[stat],
        Worth::Adds(..) | Worth::Calculated | Worth::Ignored => sum,
    })
}
