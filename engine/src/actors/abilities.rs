//! The detonation, and the abilities that waves grant.

use super::AreaSearch;
use crate::attacks::{Attacker, erase_shots};
use crate::combat::{DamageSource, Power, Side};
use crate::content::{Ability, AbilityAction, Gauge, Id, Move, ProcEvent, Stat};
use crate::math::{Circle, Countdown, Recharge};
use crate::profiling;
use crate::triggers;
use crate::world::{
    Button, Event, Input, Lure, NewProjectile, Payload, ProjectileKind, Rules, World,
};

/// How long a reflected shot flies.
const REFLECTED_LIFE_SECS: f32 = 4.0;

impl AreaSearch<'_> {
    /// Hurts the enemies and erases the enemy shots around the player.
    fn nova(
        &mut self,
        world: &mut World,
        rules: Rules,
        source: DamageSource,
        power: Power,
        radius: f32,
    ) {
        let area = Circle { centre: world.player.position, radius };
        erase_shots(world, |shot| area.touches(shot), self.indices, |_, _| {});
        self.cascade.blast(
            world,
            Attacker { rules, bodies: self.bodies, source },
            power,
            area,
            None,
        );
    }
}

/// Spends all held shards on a blast, if the button is pressed and a detonation is ready.
pub(crate) fn detonate(world: &mut World, rules: Rules, input: Input, search: &mut AreaSearch) {
    let Some(figures) = &rules.book.detonation else { return };
    if !input.is_pressed(Button::Detonate) || !world.player.kit.can_detonate(rules) {
        return;
    }
    // This comes first, so that conditions can count the shards.
    triggers::raise_here(world, rules, ProcEvent::Used { what: Move::Detonation });
    let player = &mut world.player;
    let (spent, radius) = (player.kit.shard_count(), player.detonation_radius(rules));
    let of_shards = (spent / figures.shards_per_damage) as f32
        + spent as f32 * figures.firepower_per_shard * player.read(rules, Gauge::Firepower);
    let bonus = of_shards + player.stats[Stat::DetonationDamage];
    let surge = &mut player.kit.surge;
    surge.bonus = surge.bonus.max(figures.surge_per_shard * spent as f32);
    surge.loss_per_sec = surge.bonus / figures.surge_secs;
    player.kit.shards.clear();
    player.kit.detonation.start(0.0, figures.cooldown_secs);
    search.nova(
        world,
        rules,
        DamageSource::Detonation,
        Power { bonus, ..Power::plain(figures.damage) },
        radius,
    );
}

/// Grants the abilities that are due, and runs those that are pressed or active.
pub(crate) fn use_abilities(
    world: &mut World,
    rules: Rules,
    input: Input,
    search: &mut AreaSearch,
) {
    profiling::scope!("abilities");
    let mut are_stats_stale = false;
    for &ability in &rules.mode.abilities {
        let held = &mut world.player.kit.abilities;
        if rules.content.abilities[ability].from_wave <= world.progress.wave
            && held.iter().all(|&(gained, _)| gained != ability)
        {
            held.push((ability, Recharge::default()));
            world.events.push(Event::AbilityGained { ability });
            are_stats_stale = true;
        }
    }
    for index in 0..world.player.kit.abilities.len() {
        let (id, recharge) = &mut world.player.kit.abilities[index];
        let (id, ability, was_active) = (*id, &rules.content.abilities[*id], recharge.is_active());
        recharge.tick();
        let is_pressed = recharge.is_ready()
            && ability.slot.is_some_and(|slot| input.is_pressed(Button::Ability(slot)));
        if is_pressed {
            recharge.start(ability.duration_secs, ability.cooldown_secs);
            world.events.push(Event::AbilityUsed { ability: id });
        }
        are_stats_stale |= recharge.is_active() != was_active;
        if recharge.is_active() || ability.slot.is_none() {
            act(world, rules, id, is_pressed, search);
        }
        if is_pressed {
            triggers::raise_here(world, rules, ProcEvent::Used { what: Move::Ability });
        }
    }
    if are_stats_stale {
        world.player.refresh_build(rules);
    }
}

fn act(
    world: &mut World,
    rules: Rules,
    id: Id<Ability>,
    is_pressed: bool,
    search: &mut AreaSearch,
) {
    let (ability, source) = (&rules.content.abilities[id], DamageSource::Ability(id));
    match ability.action {
        Some(AbilityAction::Pulse { damage, radius }) if is_pressed => {
            search.nova(world, rules, source, Power::plain(damage), radius);
        }
        Some(AbilityAction::Phase) if is_pressed => {
            world.player.make_invulnerable(ability.duration_secs)
        }
        Some(AbilityAction::Reflect { damage, radius }) => {
            let area = Circle { centre: world.player.position, radius };
            erase_shots(
                world,
                |shot| area.touches(shot),
                search.indices,
                |world, index| {
                    let shots = world.projectiles(Side::Enemy);
                    let (position, heading) = (shots.position[index], -shots.heading[index]);
                    let turned = NewProjectile {
                        source,
                        kind: ProjectileKind::Bullet,
                        body: Circle { centre: position, radius: shots.radius[index] },
                        heading,
                        speed: shots.speed[index],
                        flight_secs: REFLECTED_LIFE_SECS,
                        life_secs: REFLECTED_LIFE_SECS,
                        payload: Payload::plain(Power::plain(damage)),
                    };
                    world.projectiles_mut(Side::Player).launch(turned);
                    world.events.push(Event::Blocked { position, direction: -heading });
                },
            );
        }
        Some(AbilityAction::Decoy { range }) if is_pressed => {
            let area = Circle { centre: world.player.position, radius: range };
            world.player.kit.lure =
                Some(Lure { area, timer: Countdown::new(ability.duration_secs) });
        }
        Some(AbilityAction::Pulse { .. } | AbilityAction::Phase | AbilityAction::Decoy { .. })
        | None => {}
    }
}
