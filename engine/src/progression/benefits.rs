//! Whether a change of stats does anything for one build. Cards are offered by this, and handicaps
//! are paid by it.

use crate::actors::weapons;
use crate::content::{Effect, FireMode, Id, Modifier, Stat, Weapon};
use crate::world::{Equipment, Player, Rules, WeaponSlot};

/// Whether a player would be better off in any respect as `new` than as `old`. Both must carry the
/// same weapons.
pub(super) fn is_any_better(rules: Rules, new: &Player, old: &Player) -> bool {
    let has_stronger_procs = new.build.procs.iter().any(|held| {
        let holder = held.id.holder();
        let multiplier =
            |player: &Player| player.damage_multiplier_for(rules, holder.tags(rules.content));
        multiplier(new) > multiplier(old)
    });
    has_stronger_procs
        || Stat::ALL.into_iter().any(|stat| {
            new.weapons.iter().zip(&old.weapons).any(|(new_slot, old_slot)| {
                let has_changed = new.stats[stat] != old.stats[stat]
                    || new_slot.stats[stat] != old_slot.stats[stat];
                has_changed
                    && stat.matters(rules.book, &rules.content.weapons[new_slot.weapon])
                    && has_outlet(stat, rules, new, new_slot)
                    && stat.is_better(
                        in_effect(stat, rules, new, new_slot),
                        in_effect(stat, rules, old, old_slot),
                    )
            })
        })
}

/// Gives a player the stats of a moment at which every condition that can hold does, and every
/// figure that scales an effect counts once.
pub(super) fn assume_conditions_hold(player: &mut Player, rules: Rules) {
    let can_count = |_: &Player, effect: &Effect| {
        let lacks = |criterion| rules.book.lacks_to_hold(criterion).is_some();
        let is_unscaled = effect.per.is_some_and(|per| rules.book.lacks_gauge(per.value).is_some());
        f32::from(!effect.only_if.iter().any(lacks) && !is_unscaled)
    };
    if player.has_variable_effects() {
        player.assume_stats(rules, can_count, &[]);
    }
}

/// The modifiers of a loadout that make its run harder, and so earn their bonus. Where two do the
/// same harm and one of them is enough, the one with the larger bonus counts.
pub(crate) fn paying_modifiers(
    rules: Rules,
    weapon: Id<Weapon>,
    loadout: &Equipment,
) -> Vec<Id<Modifier>> {
    let starting_with = |modifiers: &[Id<Modifier>]| {
        let loadout = Equipment { modifiers: modifiers.to_vec(), ..loadout.clone() };
        let mut player = Player::new(rules, weapon, loadout, Vec::new());
        assume_conditions_hold(&mut player, rules);
        player
    };
    let bonus = |&id: &Id<Modifier>| rules.content.modifiers[id].core_bonus;
    let mut by_bonus = loadout.modifiers.clone();
    by_bonus.sort_by(|a, b| bonus(a).total_cmp(&bonus(b)));

    let mut paying = loadout.modifiers.clone();
    for modifier in by_bonus {
        let others = Vec::from_iter(paying.iter().copied().filter(|&other| other != modifier));
        let (with, without) = (starting_with(&paying), starting_with(&others));
        let loses_shards = without.kit.shard_count() > with.kit.shard_count();
        // What a rule costs cannot be worked out, so it is taken at its word.
        let has_rules = rules.content.modifiers[modifier].has_rules();
        if !loses_shards && !has_rules && !is_any_better(rules, &without, &with) {
            paying = others;
        }
    }
    paying
}

/// A figure that rises and falls with a stat for as long as the rules can tell the difference: it
/// has the caps and the rounding that they apply.
fn in_effect(stat: Stat, rules: Rules, player: &Player, slot: &WeaponSlot) -> f32 {
    let (weapon, stats) = (&rules.content.weapons[slot.weapon], &slot.stats);
    let power = || weapons::power(rules, weapon, stats, player.loadout.grind_of(slot.weapon));
    match stat {
        Stat::Damage => (power().base + power().bonus).max(0.0),
        Stat::CritChance => power().crit_chance,
        Stat::CritMultiplier => power().critical(rules.book.combat.round_crits),
        Stat::FireInterval => stats.interval_secs(weapon.interval_secs),
        Stat::Overcharge => {
            weapons::overcharge_period(rules, stats).map_or(0.0, |period| 1.0 / period as f32)
        }
        Stat::Projectiles | Stat::Pierce | Stat::Bounces | Stat::ChainHops => stats[stat].floor(),
        Stat::DamageMultiplier
        | Stat::ProjectileSpeed
        | Stat::ProjectileSize
        | Stat::Area
        | Stat::ExplosionRadius
        | Stat::Homing => stats[stat],

        // The rules read the rest from the player, so a weapon's levels do not change them.
        Stat::Orbitals => player.stats[stat].floor(),
        Stat::MaxHealth
        | Stat::MoveSpeed
        | Stat::DashCooldown
        | Stat::DashInvulnerability
        | Stat::Armour
        | Stat::Regeneration
        | Stat::HealOnKillChance
        | Stat::Thorns
        | Stat::FocusCooldown
        | Stat::ShardPull
        | Stat::StartShards
        | Stat::DetonationRadius
        | Stat::DetonationDamage
        | Stat::AllyDamage
        | Stat::Rerolls
        | Stat::Banishes
        | Stat::WaveBudget
        | Stat::EnemySpeed
        | Stat::BossVolleyInterval => player.stats[stat],
    }
}

/// Whether the rest of the build and of the run leave a stat anything to act on.
fn has_outlet(stat: Stat, rules: Rules, player: &Player, slot: &WeaponSlot) -> bool {
    let (content, book) = (rules.content, rules.book);
    let (weapon, figures) = (&content.weapons[slot.weapon], &book.transformers);
    let power = || weapons::power(rules, weapon, &slot.stats, player.loadout.grind_of(slot.weapon));
    let overcharge_period = || weapons::overcharge_period(rules, &slot.stats);
    match stat {
        Stat::CritChance => power().crit_multiplier > 1.0 && overcharge_period() != Some(1),
        Stat::CritMultiplier => {
            let marks = player.weapons.iter().any(|slot| {
                let row = &content.weapons[slot.weapon];
                let of_special = row.special.and_then(|id| content.specials[id].element);
                let mut elements = row.element.into_iter().chain(of_special);
                elements.any(|element| content.elements[element].crit_chance > 0.0)
            });
            power().crit_chance > 0.0 || overcharge_period().is_some() || marks
        }
        Stat::Bounces | Stat::Homing => figures.seek_range > 0.0,
        Stat::ChainHops => match weapon.fire {
            FireMode::Arc { hop_range, .. } => hop_range > 0.0,
            _ => figures.hop_range > 0.0,
        },
        Stat::ExplosionRadius => figures.max_explosions > 0 && figures.explosion_fraction > 0.0,
        Stat::Armour => book.combat.defence.armour_floor < 1.0,
        Stat::HealOnKillChance => book.combat.heal_on_kill > 0.0,
        // The shards have been handed out before any card can be taken.
        Stat::StartShards => false,
        Stat::WaveBudget => rules.director().buys_enemies(rules.mode.wave_stride),
        Stat::EnemySpeed => rules.director().sends_rank_and_file(rules.mode.wave_stride),
        Stat::BossVolleyInterval => {
            let roster = rules.director().roster(content);
            let of_roster = roster.iter().flat_map(|&id| content.enemies[id].all_routines());
            let of_stages =
                Vec::from_iter(rules.director().stages().flat_map(|id| &content.stages[id].elites));
            let of_elites = rules.director().arrivals().elites.into_iter().chain(of_stages);
            let of_affixes = of_elites.clone().flat_map(|elites| &elites.affixes);
            of_roster
                .chain(of_elites.flat_map(|elites| &elites.routines))
                .chain(of_affixes.flat_map(|&id| &content.affixes[id].routines))
                .any(|routine| routine.is_volley)
        }
        _ => true,
    }
}
