//! Sprites for the weapons that can be seen between their hits: blades, orbits, turrets, the lure.

use egui::Color32;
use voidbreaker_engine::content::{Archetype, ComboStep, FireMode, Grip, Stats};
use voidbreaker_engine::feel::Cue;
use voidbreaker_engine::figures::Stock;
use voidbreaker_engine::math::{Sector, Vec2};
use voidbreaker_engine::sim::WeaponSheet;
use voidbreaker_engine::world::{Swing, WeaponSlot};

use super::RunInstant;
use super::layers::Layer;
use super::sketch::Sketch;
use super::sprite::{Sprite, SpriteShape};
use crate::game::theme;

/// How far from the ship's centre a blade begins.
const HILT_DISTANCE: f32 = 14.0;
/// A blade at rest is drawn at this share of its reach.
const RESTING_LENGTH: f32 = 0.36;
/// The share of a swing over which its trail fades.
const TRAIL_SHARE: f32 = 0.3;
/// A beam or a blade grows thicker and brighter until it deals this many times its first damage.
const MIGHTIEST: f32 = 8.0;

pub fn add(sketch: &mut Sketch, instant: RunInstant) {
    let pen = &mut sketch.on(Layer::Arms);
    let (player, content) = (&instant.sim.world().player, instant.sim.content());
    if let Some(lure) = player.kit.lure {
        let (centre, beat) = (lure.area.centre, (instant.secs() * 1.5).fract());
        pen.push(
            Sprite::new(SpriteShape::Ring, centre, 20.0 + 60.0 * beat, theme::ACCENT)
                .faded(1.0 - beat),
        );
        pen.add_stock(Stock::Lure, Sprite::wearer(centre, 10.0, theme::ACCENT).solid());
    }
    for slot in player.weapons.iter().filter(|_| !player.health.is_dead()) {
        let (weapon, owner) = (&content.weapons[slot.weapon], instant.player_position());
        let colour = theme::colour(weapon.colour);
        for crystal in slot.crystals(content, owner) {
            let sprite = Sprite::wearer(crystal.centre, crystal.radius, colour);
            pen.add_stock(Stock::Crystal, sprite.facing((crystal.centre - owner).perp()).solid());
        }
        if let FireMode::Turret(row) = &weapon.fire {
            for turret in &slot.turrets {
                let opacity = 0.4 + (row.standing_secs - turret.age_secs) * 0.6;
                let wearer = Sprite::wearer(turret.position, 11.0, colour).facing(turret.facing);
                pen.add_stock(Stock::Turret, wearer.solid().faded(opacity));
            }
        }
        if let Some(archetype) = weapon.fire.archetype() {
            let length =
                slot.stats.range(&weapon.fire) * RESTING_LENGTH * drawn_share(instant, slot);
            let (archetype, might) = (&content.archetypes[archetype], might(instant, slot));
            let held = HeldWeapon { archetype, owner, length, colour, might };
            match slot.swing.zip(slot.stroke(content, owner)) {
                Some((swing, (_, step, sector))) => held.add_swinging(pen, swing, step, sector),
                None => held.add_resting(pen, player.facing),
            }
        }
    }
}

/// How far the run has built a weapon up, from 0 as it came to 1 at [`MIGHTIEST`] times its damage.
pub fn might(instant: RunInstant, slot: &WeaponSlot) -> f32 {
    let rules = instant.sim.rules();
    let weapon = &rules.content.weapons[slot.weapon];
    let [now, at_first] = [&slot.stats, &Stats::base(rules.book)]
        .map(|stats| WeaponSheet::new(rules, weapon, stats, 0).damage_per_sec);
    // Unlike `clamp`, these turn the NaN of a harmless weapon into 0.
    (now / at_first).max(1.0).log(MIGHTIEST).min(1.0)
}

/// How far a weapon is out, from 0 to 1. One that has just been gained slides out of the ship.
fn drawn_share(instant: RunInstant, slot: &WeaponSlot) -> f32 {
    let mut effects = instant.feel.effects(instant.ticks_since_step);
    let arming = effects.find(|(effect, _)| effect.cue == Cue::Armed(slot.weapon));
    arming.map_or(1.0, |(_, progress)| (progress * 2.0).min(1.0))
}

/// A weapon with a moveset, in the player's hand.
struct HeldWeapon<'a> {
    archetype: &'a Archetype,
    owner: Vec2,
    /// The blade's length at rest.
    length: f32,
    colour: Color32,
    might: f32,
}

impl HeldWeapon<'_> {
    fn blade(&self, facing: Vec2, radians: f32, length: f32) -> Sprite {
        let width = if self.archetype.grip == Grip::TwoHanded { 6.0 } else { 3.4 };
        let width = width * (1.0 + 0.8 * self.might);
        let along = Vec2::from_angle(radians).rotate(facing);
        let [hilt, tip] = [HILT_DISTANCE, length.max(HILT_DISTANCE + 1.0)]
            .map(|distance| self.owner + along * distance);
        Sprite::between(SpriteShape::Edge, hilt, tip, width, self.colour)
            .glowing(10.0 + 12.0 * self.might)
    }

    fn barrels(&self, facing: Vec2, recoil: f32) -> [Sprite; 2] {
        [-8.0, 8.0].map(|side| {
            let breech = self.owner + facing.perp() * side - facing * recoil;
            Sprite::between(SpriteShape::Streak, breech, breech + facing * 24.0, 1.8, self.colour)
                .glowing(6.0)
        })
    }

    fn add_resting(&self, sprites: &mut Vec<Sprite>, facing: Vec2) {
        let blade = |radians| self.blade(facing, radians, self.length).faded(0.7);
        match self.archetype.grip {
            Grip::OneHanded => sprites.push(blade(1.1)),
            Grip::TwoHanded => sprites.push(blade(2.5)),
            Grip::Paired => sprites.extend([blade(-0.7), blade(0.7)]),
            Grip::Barrels => sprites.extend(self.barrels(facing, 0.0)),
        }
    }

    fn add_swinging(
        &self,
        sprites: &mut Vec<Sprite>,
        swing: Swing,
        step: &ComboStep,
        sector: Sector,
    ) {
        let hit = (0..step.hits).rfind(|&hit| step.window(hit)[0] < swing.progress).unwrap_or(0);
        let [opens, closes] = step.window(hit);
        // Each runs from 0 to 1: `across` through the window of the latest hit, `after` as the
        // trail fades, and `out` as the blade extends.
        let across = ((swing.progress - opens) / (closes - opens)).clamp(0.0, 1.0);
        let after = ((swing.progress - closes) / TRAIL_SHARE).clamp(0.0, 1.0);
        let out = (swing.progress / opens.max(0.01)).min(1.0).powi(3) * (1.0 - after);
        let (facing, reach) = (swing.facing, sector.disc.radius);
        let side = if (swing.step + hit as usize).is_multiple_of(2) { 1.0 } else { -1.0 };
        if self.archetype.grip == Grip::Barrels {
            let is_firing = swing.progress > opens;
            return sprites
                .extend(self.barrels(facing, if is_firing { 6.0 * (1.0 - across) } else { 0.0 }));
        }
        if swing.progress > opens {
            let hitbox =
                Sprite::new(SpriteShape::Sector, self.owner, reach, self.colour).facing(facing);
            sprites.push(
                hitbox
                    .filled(sector.half_angle_radians)
                    .faded((0.65 + 0.35 * self.might) * (1.0 - after).powi(2))
                    .glowing(8.0),
            );
        }
        let length = self.length + (reach - self.length) * out;
        match self.archetype.grip {
            Grip::Paired => {
                let stab = self.length + (length - self.length) * (1.0 - 0.7 * across);
                sprites.extend([
                    self.blade(facing, 0.15 * side, stab),
                    self.blade(facing, -0.7 * side, self.length),
                ]);
            }
            _ => sprites.push(self.blade(
                facing,
                side * sector.half_angle_radians * (1.0 - 2.0 * across),
                length,
            )),
        }
    }
}
