//! Sprites for the enemies, the ally and the player.

use egui::Color32;
use voidbreaker_engine::combat::{DamageSource, EnemyId, Health, Target};
use voidbreaker_engine::feel::Cue;
use voidbreaker_engine::math::{Circle, TICK_SECS, Vec2};
use voidbreaker_engine::world::Enemies;

use super::pieces::Lighting;
use super::sprite::{Sprite, SpriteShape};
use super::{Camera, RunInstant};
use crate::game::theme;

/// The ship gains a pair of wings at each of these counts of held shards.
const WING_TIERS: [u32; 4] = [8, 18, 30, 40];
/// A body this far outside the view is still drawn, since its glow, warp-in ring or orbit may show.
const VIEW_MARGIN: f32 = 160.0;
/// About as many enemies as a view holds when it is packed.
const USUAL_IN_VIEW: usize = 4096;
/// In a crowd only enemies this large have a health bar.
const BAR_RADIUS_IN_CROWD: f32 = 20.0;

pub fn add_enemies(sprites: &mut Vec<Sprite>, moment: RunInstant, camera: Camera) {
    let (enemies, content) = (&moment.sim.world().enemies, moment.sim.content());
    let flashing = flashing(moment);
    let mut flashing = flashing.iter().peekable();
    let (is_crowd, glare) =
        (moment.sim.rules().book.crowd.is_some(), moment.sim.rules().book.feel.glare as f32);
    let is_shown = |&index: &usize| {
        camera.may_see(enemies.position[index], enemies.radius[index] + VIEW_MARGIN)
            && enemies.is_visible(index)
    };
    // Bosses and the crystals that hurt go on top of the crowd.
    let (mut above, lighting) = (Vec::new(), Lighting::of(moment));
    sprites.reserve(enemies.len().min(USUAL_IN_VIEW));
    for index in (0..enemies.len()).filter(is_shown) {
        let (row, facing) = (&content.enemies[enemies.kind[index]], enemies.facing[index]);
        let (radius, first_sprite) = (enemies.radius[index], sprites.len());
        let mut centre = moment.between(enemies.previous_position[index], enemies.position[index]);
        if enemies.is_winding_up(index) {
            centre += facing.perp() * (moment.secs() * 90.0).sin() * 1.5;
        }
        // A boss is hit too often to turn white each time.
        let flash = moment.look.flashes() * if row.boss.is_some() { 0.35 } else { glare };
        // The flashes and the enemies are both in order of id, so one walk matches them.
        while flashing.next_if(|&&id| id < enemies.id[index]).is_some() {}
        let is_flashing = flashing.peek() == Some(&&enemies.id[index]);
        let mut colour = theme::colour(row.colour);
        if is_flashing {
            colour = colour.lerp_to_gamma(Color32::WHITE, flash);
        }

        let absence = enemies.warp_in_secs(index) / Enemies::VISIBLE_WARP_SECS;
        if absence > 0.0 {
            sprites.push(Sprite::new(
                SpriteShape::Ring,
                centre,
                radius * (1.0 + 2.0 * absence),
                colour,
            ));
        }
        if enemies.traits[index].is_elite {
            let spin = Vec2::from_angle(moment.secs() * 1.5);
            sprites.push(
                Sprite::new(SpriteShape::Halo, centre, radius * 1.6, theme::GOLD)
                    .facing(spin)
                    .faded(1.0 - absence),
            );
        }
        if moment.sim.world().is_guarded(moment.sim.rules(), index) {
            add_guard(sprites, moment, index, centre, 1.0 - absence);
        }
        let body =
            Sprite::new(row.silhouette.into(), centre, radius * (1.0 - 0.7 * absence), colour);
        let body = body.facing(facing).faded(1.0 - 0.8 * absence).solid();
        match (&row.boss, is_crowd) {
            (Some(_), true) => above.extend(
                dark_disc(centre, radius * 1.3, camera).into_iter().chain([body.glowing(radius)]),
            ),
            // A crowd's glows would add up to a haze.
            (None, true) => sprites.push(
                body.faded((0.78 + 0.22 * f32::from(is_flashing)) * (1.0 - 0.8 * absence))
                    .glowing(3.0),
            ),
            (_, false) => sprites.push(body.glowing(radius.max(14.0))),
        }
        if let Some((element, stacks)) = enemies.aura[index].held() {
            let (at, size) =
                (centre + Vec2::new(0.75, -0.75) * radius, 1.8 + 0.35 * f32::from(stacks.min(6)));
            sprites.push(
                Sprite::new(
                    SpriteShape::Disc,
                    at,
                    size,
                    theme::colour(content.elements[element].colour),
                )
                .glowing(6.0),
            );
        }
        above.extend(enemies.crystals(content, index).map(|crystal| {
            let offset = crystal.centre - enemies.position[index];
            Sprite::new(SpriteShape::Crystal, centre + offset, crystal.radius, theme::DANGER)
                .facing(offset.perp())
                .solid()
        }));
        if let Some((shield, strength)) = enemies.shield(content, index) {
            let plate =
                Sprite::new(SpriteShape::Arc, centre, radius * 1.45, Color32::WHITE).facing(facing);
            sprites.push(
                plate
                    .filled(shield.half_angle_radians)
                    .faded((0.3 + 0.7 * strength) * (1.0 - absence)),
            );
        }
        if row.boss.is_none() && (!is_crowd || radius >= BAR_RADIUS_IN_CROWD) {
            add_health_bar(sprites, Circle { centre, radius }, enemies.health[index], colour);
        }
        let visibility = lighting.visibility(centre);
        if visibility < 1.0 && row.boss.is_none() {
            sprites[first_sprite..]
                .iter_mut()
                .for_each(|sprite| *sprite = sprite.dimmed(visibility));
        }
    }
    sprites.append(&mut above);
}

/// A bubble around a boss that nothing can hurt, with a thread to each part that keeps it so.
fn add_guard(
    sprites: &mut Vec<Sprite>,
    moment: RunInstant,
    index: usize,
    centre: Vec2,
    opacity: f32,
) {
    let (world, enemies) = (moment.sim.world(), &moment.sim.world().enemies);
    let bubble =
        Sprite::new(SpriteShape::Ring, centre, enemies.radius[index] * 1.35, theme::ACCENT);
    sprites.push(bubble.faded(0.8 * opacity).glowing(12.0));
    let shielding = world.parts_of(moment.sim.rules(), index).filter(|part| part.row.shields);
    for part in shielding.filter_map(|part| part.index) {
        let at = moment.between(enemies.previous_position[part], enemies.position[part]);
        sprites.push(
            Sprite::between(SpriteShape::Streak, at, centre, 2.0, theme::ACCENT)
                .faded(0.7 * opacity),
        );
    }
}

/// A dark disc that sets a body off from the crowd under it. In 3D it would cover the body too.
fn dark_disc(centre: Vec2, radius: f32, camera: Camera) -> Option<Sprite> {
    (!camera.is_3d())
        .then(|| Sprite::new(SpriteShape::Disc, centre, radius, theme::VOID).glowing(0.0))
}

/// The enemies that a hit has lit up, sorted.
fn flashing(moment: RunInstant) -> Vec<EnemyId> {
    let flashes =
        moment.feel.effects(moment.ticks_since_step).filter_map(|(effect, progress)| match effect
            .cue
        {
            Cue::Flash(Target::Enemy(id)) if progress < 1.0 => Some(id),
            _ => None,
        });
    let mut targets: Vec<_> = flashes.collect();
    targets.sort_unstable();
    targets
}

fn add_health_bar(
    sprites: &mut Vec<Sprite>,
    Circle { centre, radius }: Circle,
    health: Health,
    colour: Color32,
) {
    if health.current() < health.max() && !health.is_dead() {
        let left = centre + Vec2::new(-radius, -radius * 1.4 - 5.0);
        let bar = |share: f32| {
            Sprite::between(
                SpriteShape::Streak,
                left,
                left + Vec2::X * 2.0 * radius * share,
                1.2,
                colour,
            )
            .glowing(0.0)
        };
        sprites.extend([bar(1.0).faded(0.25), bar(health.share()).faded(0.8)]);
    }
}

pub fn add_ally(sprites: &mut Vec<Sprite>, moment: RunInstant) {
    let Some((ally, row)) =
        moment.sim.world().ally.as_ref().zip(moment.sim.rules().book.ally.as_ref())
    else {
        return;
    };
    let (centre, colour) =
        (moment.between(ally.previous_position, ally.position), theme::colour(row.colour));
    let opacity = if ally.health.is_dead() { 0.3 } else { 1.0 };
    sprites.push(
        Sprite::new(SpriteShape::Lantern, centre, row.radius, colour)
            .facing(ally.facing)
            .solid()
            .faded(opacity)
            .glowing(24.0),
    );
    add_health_bar(sprites, Circle { centre, radius: row.radius }, ally.health, colour);
}

pub fn add_player(sprites: &mut Vec<Sprite>, moment: RunInstant, camera: Camera) {
    let (player, rules) = (&moment.sim.world().player, moment.sim.rules());
    if player.health.is_dead() {
        return;
    }
    let (position, radius) = (moment.player_position(), rules.book.player.radius);
    let colour = player
        .loadout
        .character
        .map_or(theme::SHIP, |id| theme::colour(rules.content.characters[id].colour));
    let lag = position - player.position;
    if rules.book.crowd.is_some() {
        sprites.extend([dark_disc(position, radius * 2.0, camera); 2].into_iter().flatten());
        sprites.push(
            Sprite::new(SpriteShape::Ring, position, radius * 2.0, colour).faded(0.7).glowing(8.0),
        );
        add_health_bar(
            sprites,
            Circle { centre: position, radius: radius * 1.6 },
            player.health,
            theme::GOOD,
        );
    }

    if camera.is_3d() {
        // This halo shows where the ship is while a building hides it.
        sprites.push(
            Sprite::new(SpriteShape::Halo, position, radius * 2.1, colour).faded(0.45).glowing(0.0),
        );
    }
    if player.kit.can_detonate(rules) {
        sprites.push(
            Sprite::new(SpriteShape::Halo, position, player.detonation_radius(rules), theme::SHARD)
                .faded(0.16)
                .glowing(0.0),
        );
    }
    for (_, shard) in player.shards(rules) {
        let tangent = (shard.centre - player.position).perp();
        sprites.push(
            Sprite::new(SpriteShape::Shard, shard.centre + lag, shard.radius * 0.7, theme::SHARD)
                .facing(tangent)
                .faded(0.75)
                .glowing(5.0),
        );
    }
    for blade in player.blades(rules) {
        let weapon = theme::colour(rules.content.weapons[player.first_weapon()].colour);
        sprites.push(
            Sprite::new(SpriteShape::Blade, blade.centre + lag, blade.radius, weapon)
                .facing(Vec2::from_angle(moment.secs() * 14.0))
                .solid(),
        );
    }

    let speed = player.position.distance(player.previous_position) / TICK_SECS;
    if speed > 1.0 {
        let backward = (player.previous_position - player.position).normalize();
        let tail = position + backward * (radius + (speed * 0.1).min(70.0));
        sprites.push(
            Sprite::between(SpriteShape::Comet, tail, position, radius * 0.4, theme::ACCENT)
                .faded(0.5),
        );
    }
    for (tier, _) in
        (0_u8..).zip(WING_TIERS).filter(|&(_, shards)| player.kit.shard_count() >= shards)
    {
        for side in [-1.0, 1.0] {
            let outward =
                Vec2::from_angle(side * (2.5 - 0.28 * f32::from(tier))).rotate(player.facing);
            sprites.push(
                Sprite::between(
                    SpriteShape::Comet,
                    position + outward * radius * 2.4,
                    position + outward * radius * 0.8,
                    1.3,
                    theme::SHARD,
                )
                .faded(0.35)
                .glowing(2.0),
            );
        }
    }
    if player.invulnerable_secs() > 0.0 {
        let shimmer = 0.55 + 0.25 * (moment.secs() * 18.0).sin() * moment.look.flashes();
        sprites.push(
            Sprite::new(
                SpriteShape::Ring,
                position,
                radius * if rules.book.crowd.is_some() { 2.5 } else { 1.9 },
                colour,
            )
            .faded(shimmer),
        );
    }
    sprites.push(
        Sprite::new(SpriteShape::Ship, position + recoil(moment), radius, colour)
            .facing(player.facing)
            .solid()
            .glowing(16.0),
    );
}

/// How far the latest shot has kicked the ship's sprite back. The ship itself does not move.
fn recoil(moment: RunInstant) -> Vec2 {
    let kicks =
        moment.feel.effects(moment.ticks_since_step).filter_map(|(effect, progress)| match effect
            .cue
        {
            Cue::Muzzle { source: DamageSource::Weapon(_), direction } => {
                Some(-direction * (1.0 - progress))
            }
            _ => None,
        });
    kicks.last().unwrap_or_default() * moment.sim.rules().book.feel.recoil as f32
}
