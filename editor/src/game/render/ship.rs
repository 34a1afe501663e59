//! Sprites for the player's ship, what it carries, and the ally.

use voidbreaker_engine::combat::DamageSource;
use voidbreaker_engine::feel::Cue;
use voidbreaker_engine::figures::{Stance, Stock};
use voidbreaker_engine::math::{Circle, TICK_SECS, Vec2};

use super::RunInstant;
use super::layers::Layer;
use super::meters::add_health_bar;
use super::sketch::{Pen, Sketch};
use super::sprite::{Sprite, SpriteShape};
use crate::game::theme;

/// The ship gains a pair of wings at each of these counts of held shards.
const WING_TIERS: [u32; 4] = [8, 18, 30, 40];
/// The ship's own effects give way to its shadow within this many of its radii.
const SHADOW_RADII: f32 = 4.5;

pub fn add_ally(sketch: &mut Sketch, instant: RunInstant) {
    let (rules, mut pen) = (instant.sim.rules(), sketch.on(Layer::Arms));
    let Some((ally, row)) = instant.sim.world().ally.as_ref().zip(rules.book.ally.as_ref()) else {
        return;
    };
    let (centre, colour) =
        (instant.between(ally.previous_position, ally.position), theme::colour(row.colour));
    let stance = Stance {
        secs: instant.secs(),
        thrust: f32::from(ally.position != ally.previous_position),
        damage: 1.0 - ally.health.share(),
        ..Stance::default()
    };
    let wearer =
        Sprite::wearer(centre, row.radius, colour).facing(ally.facing).solid().glowing(24.0);
    let wearer = wearer.faded(if ally.health.is_dead() { 0.3 } else { 1.0 });
    pen.add_figure(Stock::Lantern.unless(row.figure, rules.content), &stance, wearer);
    add_health_bar(&mut pen, Circle { centre, radius: row.radius }, ally.health, colour);
}

pub fn add_player(sketch: &mut Sketch, instant: RunInstant) {
    let (player, rules) = (&instant.sim.world().player, instant.sim.rules());
    if player.health.is_dead() {
        return;
    }
    let (position, radius) = (instant.player_position(), rules.book.player.radius);
    let character = player.loadout.character.map(|id| &rules.content.characters[id]);
    let colour = character.map_or(theme::SHIP, |character| theme::colour(character.colour));
    sketch.on(Layer::Hazards).insert(0, Sprite::shadow(position, SHADOW_RADII * radius));
    add_kit(&mut sketch.on(Layer::Arms), instant);

    let (mut pen, is_crowd) = (sketch.on(Layer::Ship), rules.book.crowd.is_some());
    let ring = |radii: f32| Sprite::new(SpriteShape::Ring, position, radii * radius, colour);
    if is_crowd {
        pen.push(ring(2.0).faded(0.5).glowing(0.0));
        let body = Circle { centre: position, radius: radius * 1.6 };
        add_health_bar(&mut pen, body, player.health, theme::GOOD);
    }
    if player.invulnerable_secs() > 0.0 {
        let shimmer = 0.4 + 0.2 * (instant.secs() * 18.0).sin() * instant.look.flashes();
        pen.push(ring(if is_crowd { 2.5 } else { 2.2 }).faded(shimmer).glowing(4.0));
    }
    let kick = recoil(instant);
    let stance = Stance {
        secs: instant.secs(),
        recoil: kick.length(),
        thrust: f32::from(player.position != player.previous_position),
        damage: 1.0 - player.health.share(),
        ..Stance::default()
    };
    let wearer = Sprite::wearer(position + kick * rules.book.feel.recoil as f32, radius, colour);
    let hull = Stock::Ship.unless(character.and_then(|character| character.figure), rules.content);
    pen.add_figure(hull, &stance, wearer.facing(player.facing).solid().glowing(0.0));
}

/// Adds what goes with the ship: its shards, blades, wake and wings.
fn add_kit(pen: &mut Pen, instant: RunInstant) {
    let (player, rules) = (&instant.sim.world().player, instant.sim.rules());
    let (position, radius) = (instant.player_position(), rules.book.player.radius);
    let lag = position - player.position;
    if player.kit.can_detonate(rules) {
        let reach =
            Sprite::new(SpriteShape::Halo, position, player.detonation_radius(rules), theme::SHARD);
        pen.push(reach.faded(0.16).glowing(0.0));
    }
    for (_, shard) in player.shards(rules) {
        let wearer = Sprite::wearer(shard.centre + lag, shard.radius * 0.7, theme::SHARD);
        let tangent = (shard.centre - player.position).perp();
        pen.add_stock(Stock::Shard, wearer.facing(tangent).faded(0.7).glowing(3.0));
    }
    for blade in player.blades(rules) {
        let colour = theme::colour(rules.content.weapons[player.first_weapon()].colour);
        let wearer = Sprite::wearer(blade.centre + lag, blade.radius, colour);
        pen.add_stock(Stock::Blade, wearer.facing(Vec2::from_angle(instant.secs() * 14.0)).solid());
    }

    let speed = player.position.distance(player.previous_position) / TICK_SECS;
    if speed > 1.0 {
        let backward = (player.previous_position - player.position).normalize();
        let tail = position + backward * (radius + (speed * 0.1).min(70.0));
        let wake = Sprite::between(SpriteShape::Comet, tail, position, radius * 0.4, theme::ACCENT);
        pen.push(wake.faded(0.5));
    }
    let tiers = (0_u8..).zip(WING_TIERS).filter(|&(_, shards)| player.kit.shard_count() >= shards);
    for (tier, _) in tiers {
        pen.extend([-1.0, 1.0].map(|side| {
            let outward =
                Vec2::from_angle(side * (2.5 - 0.28 * f32::from(tier))).rotate(player.facing);
            let [tip, root] = [2.4, 0.8].map(|radii| position + outward * radius * radii);
            Sprite::between(SpriteShape::Comet, tip, root, 1.3, theme::SHARD)
                .faded(0.35)
                .glowing(2.0)
        }));
    }
}

/// The way that the latest shot kicks the ship's picture, with a length that falls from 1 to 0.
fn recoil(instant: RunInstant) -> Vec2 {
    let kicks = instant.effects().filter_map(|(effect, progress)| match effect.cue {
        Cue::Muzzle { source: DamageSource::Weapon(_), direction } => {
            Some(-direction * (1.0 - progress))
        }
        _ => None,
    });
    kicks.last().unwrap_or_default()
}
