//! The way to the damage door. Every strike on anything passes through [`strike`], which finds the
//! victim's health and defence, has [`crate::combat`] resolve it, and sets off what follows.

use crate::combat::{
    DamageSource, Defence, Delivery, Hit, Infusion, Power, ProcChain, Strike, Target,
};
use crate::content::{ProcEvent, Stat};
use crate::math::{Vec2, direction_between};
use crate::triggers;
use crate::triggers::strikes::{self, Parties};
use crate::world::{Event, Ignition, Occasion, PlacedZone, Rules, Victim, World};

/// The limit on strikes in one tick. Blasts in a pile of enemies multiply, and valid content can
/// ask for billions of strikes. This is over ten times what the largest horde makes.
const MOST_STRIKES_IN_A_TICK: u32 = 1 << 19;

/// Takes a strike to the damage door, and returns the hit if it lands. The dead and the
/// invulnerable are not struck at all.
#[inline]
pub(crate) fn strike(
    world: &mut World,
    rules: Rules,
    victim: Victim,
    strike: Strike,
) -> Option<Hit> {
    strike_between(world, rules, Parties { victim, toucher: None }, strike)
}

/// Does as [`strike`] does, for a strike that may be an enemy's touch.
#[inline]
pub(crate) fn strike_between(
    world: &mut World,
    rules: Rules,
    parties: Parties,
    strike: Strike,
) -> Option<Hit> {
    let victim = parties.victim;
    world.strikes = world.strikes.saturating_add(1);
    let is_spared = is_overloaded(world) && victim != Victim::Player;
    if is_spared || !world.is_alive(victim) || is_invulnerable(world, rules, victim) {
        None
    } else if world.is_reactive() {
        land_among_procs(world, rules, parties, strike)
    } else {
        land(world, rules, victim, strike)
    }
}

/// Takes health that the player has to spend. Nothing guards against that, and no mercy follows.
pub(crate) fn exact_price(world: &mut World, rules: Rules, health: f32, cause: ProcChain) {
    let (player, power) = (&mut world.player, Power { cause, ..Power::plain(health) });
    let price = Strike::sure(DamageSource::Price, power, -player.facing);
    let (figures, bare) = (&rules.book.combat, Defence::default());
    let paid = world.ledger.resolve(
        figures,
        rules.version,
        price,
        Target::Player,
        &mut player.health,
        bare,
    );
    if let Some(hit) = paid {
        world.events.push(Event::Hit { hit, position: player.position });
        strikes::after(world, rules, Parties { victim: Victim::Player, toucher: None }, &hit);
    }
}

/// Restores up to `amount` of the player's health.
pub(crate) fn heal_player(world: &mut World, rules: Rules, amount: f32) {
    let amount = world.player.health.heal(amount, rules.version);
    if amount > 0.0 {
        world.events.push(Event::Healed { position: world.player.position, amount });
        let healing = Occasion { amount, ..Occasion::of_player(ProcEvent::Healed, &world.player) };
        triggers::raise(world, rules, healing);
    }
}

#[inline(never)]
fn land_among_procs(
    world: &mut World,
    rules: Rules,
    parties: Parties,
    strike: Strike,
) -> Option<Hit> {
    let strike = strikes::before(world, rules, parties, strike)?;
    let hit = land(world, rules, parties.victim, strike)?;
    strikes::after(world, rules, parties, &hit);
    Some(hit)
}

#[inline(always)]
fn land(world: &mut World, rules: Rules, victim: Victim, strike: Strike) -> Option<Hit> {
    let (target, bare) = (world.target(victim), Defence::default());
    let (defence, position, health) = match victim {
        Victim::Player => {
            let armour = world.player.stats[Stat::Armour];
            (
                Defence {
                    armour,
                    vulnerability: 0.0 - world.player.loadout.damage_reduction,
                    ..bare
                },
                world.player.position,
                &mut world.player.health,
            )
        }
        Victim::Enemy(index) => {
            let index = index as usize;
            (
                defence_of(world, rules, index),
                world.enemies.position[index],
                &mut world.enemies.health[index],
            )
        }
        Victim::Ally => world.ally.as_mut().map(|ally| (bare, ally.position, &mut ally.health))?,
        Victim::Piece(index) => {
            let piece = world.terrain.piece_mut(index);
            (bare, piece.rect.centre, piece.health.as_mut()?)
        }
    };
    let Some(hit) =
        world.ledger.resolve(&rules.book.combat, rules.version, strike, target, health, defence)
    else {
        world.events.push(Event::Missed { source: strike.source, position });
        return None;
    };
    world.events.push(Event::Hit { hit, position });
    match (victim, strike.power.infusion) {
        (Victim::Player, _) if hit.dealt > 0.0 && !hit.is_steady() => {
            world.player.make_invulnerable(rules.book.player.mercy_secs);
        }
        (Victim::Enemy(index), Some(infusion)) => {
            infuse(world, rules, index as usize, infusion, strike.source, strike.power.cause);
        }
        (Victim::Piece(index), _) if hit.is_fatal => break_piece(world, rules, index),
        (Victim::Ally, _) if hit.is_fatal => world.events.push(Event::AllyFell { position }),
        _ => {}
    }
    Some(hit)
}

/// Takes a piece that has lost all health off the map, and leaves its zone to each side.
#[cold]
fn break_piece(world: &mut World, rules: Rules, index: u16) {
    world.terrain.file_solids();
    let piece = world.terrain.piece(index);
    let (position, leaves) = (piece.rect.centre, world.terrain.row_of(rules.content, piece).leaves);
    world.events.push(Event::Shattered { position });
    if let Some(zone) = leaves {
        for source in [DamageSource::Wreckage, DamageSource::Hazard] {
            world.zones.place(rules.content, PlacedZone::new(zone, source, position));
        }
    }
}

/// Whether this tick has passed its limit of strikes. Until the next, only the player can be hurt.
#[inline]
pub(crate) fn is_overloaded(world: &World) -> bool {
    world.strikes > MOST_STRIKES_IN_A_TICK
}

/// The power of an aura or a reaction, which the player's damage multiplier scales.
pub(crate) fn elemental(world: &World, damage: f32) -> Power {
    Power { multiplier: world.player.stats[Stat::DamageMultiplier], ..Power::plain(damage) }
}

/// Lets the aura on the enemy at `index` deal its damage for the time since it last did.
pub(crate) fn settle_aura(world: &mut World, rules: Rules, index: usize) {
    let secs = world.enemies.aura[index].take_owed_secs();
    if secs > 0.0 {
        bite(world, rules, index, secs);
    }
}

/// Lets the aura on the enemy at `index` deal `secs` of its damage.
pub(crate) fn bite(world: &mut World, rules: Rules, index: usize, secs: f32) {
    let aura = world.enemies.aura[index];
    let Some((element, _)) = aura.held() else { return };
    let row = &rules.content.elements[element];
    if row.damage_per_sec > 0.0 {
        let damage = aura.total(rules.content, |element| element.damage_per_sec);
        let bite = Strike {
            source: DamageSource::Aura(element),
            power: Power { ignores_armour: row.ignores_armour, ..elemental(world, damage) },
            direction: Vec2::NEG_Y,
            delivery: Delivery::Steady(secs),
        };
        strike(world, rules, Victim::enemy(index), bite);
    }
}

/// Lays an element on the enemy at `index`, which sets off a reaction if another lies there.
pub(crate) fn infuse(
    world: &mut World,
    rules: Rules,
    index: usize,
    infusion: Infusion,
    source: DamageSource,
    cause: ProcChain,
) {
    if world.enemies.aura[index].is_consumed_by(rules.content, infusion) {
        settle_aura(world, rules, index);
    }
    let position = world.enemies.position[index];
    let event = match world.enemies.aura[index].absorb(rules.content, infusion) {
        Some((element, stacks)) => {
            let pair = [element, infusion.element];
            let Some(reaction) = rules.content.reactions.between(pair) else { return };
            let chain = infusion.chain + 1;
            world.ignitions.push(Ignition { reaction, position, stacks, chain, cause });
            ProcEvent::Reacted
        }
        None => ProcEvent::AuraLaid { element: Some(infusion.element) },
    };
    if world.is_reactive() && rules.content.elements[infusion.element].max_stacks > 0 {
        let place =
            Occasion::at(event, position, direction_between(world.player.position, position));
        let other = Some(world.target(Victim::enemy(index)));
        triggers::raise(world, rules, Occasion { other, source: Some(source), cause, ..place });
    }
}

#[inline]
fn is_invulnerable(world: &World, rules: Rules, victim: Victim) -> bool {
    match victim {
        Victim::Player => {
            world.player.invulnerability.is_running()
                || world.player.loadout.is_invulnerable
                || rules.scenario.is_some_and(|scenario| scenario.invulnerable)
        }
        Victim::Enemy(index) => {
            world.enemies.warp_in[index as usize].is_running()
                || world.is_guarded(rules, index as usize)
        }
        Victim::Ally | Victim::Piece(_) => false,
    }
}

/// What the enemy at `index` brings to the damage door.
#[inline(always)]
fn defence_of(world: &World, rules: Rules, index: usize) -> Defence {
    let (enemies, content) = (&world.enemies, rules.content);
    let (row, aura) = (&content.enemies[enemies.kind[index]], enemies.aura[index]);
    Defence {
        evasion: row.evasion,
        crit_chance: aura.total(content, |element| element.crit_chance),
        armour: row.armour,
        vulnerability: aura.total(content, |element| element.vulnerability),
        floor: if row.boss.is_some() { world.health_floor(rules, index) } else { 0.0 },
    }
}
