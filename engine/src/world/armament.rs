//! The weapons that the player carries, and the turrets that they leave.

use super::Rules;
use crate::combat::EnemyId;
use crate::content::{
    Archetype, ComboStep, Content, Effect, FireMode, Id, Orbit, Stat, Stats, Weapon,
};
use crate::math::{Circle, Cooldown, Countdown, Digest, Recharge, Sector, Vec2};

/// A carried weapon.
#[derive(Clone, Debug)]
pub struct WeaponSlot {
    /// The row that describes the weapon.
    pub weapon: Id<Weapon>,
    /// How many of its row's levels the weapon has gained.
    pub levels: u32,
    /// The player's stats as this weapon has them: with its levels, and without what means nothing
    /// to its fire mode.
    pub stats: Stats,
    /// The step of the weapon's combo that is under way.
    pub swing: Option<Swing>,
    /// The cooldown of the weapon's special attack.
    pub special: Recharge,
    /// The turrets that the weapon has left standing, oldest first.
    pub turrets: Vec<Emplacement>,
    pub(crate) cooldown: Cooldown,
    /// The time until the weapon's hits carry its element again.
    pub(crate) infusion: Countdown,
    /// The unit vector from the player to the first crystal of an orbit.
    pub(crate) bearing: Vec2,
    /// The enemies that the present hit of the swing has already struck.
    pub(crate) struck: Vec<EnemyId>,
}

/// One step of a combo, under way.
#[derive(Clone, Copy, Debug)]
pub struct Swing {
    /// The index of the step in its combo.
    pub step: usize,
    /// How much of the step has passed, from 0 to 1.
    pub progress: f32,
    /// The direction that the step is locked to, as a unit vector.
    pub facing: Vec2,
    /// Whether the combo's next step will follow this one.
    pub(crate) is_chained: bool,
    pub(crate) is_overcharged: bool,
}

/// A turret that a weapon has left standing.
#[derive(Clone, Copy, Debug)]
pub struct Emplacement {
    /// Where the turret stands.
    pub position: Vec2,
    /// The way that the turret last fired, as a unit vector.
    pub facing: Vec2,
    /// How long the turret has stood.
    pub age_secs: f32,
    pub(crate) cooldown: Cooldown,
}

impl WeaponSlot {
    /// A weapon with no levels. `stats` stand in until the player next refreshes its stats.
    pub(super) fn new(weapon: Id<Weapon>, stats: Stats) -> Self {
        Self {
            weapon,
            levels: 0,
            stats,
            swing: None,
            special: Recharge::default(),
            turrets: Vec::new(),
            cooldown: Cooldown::default(),
            infusion: Countdown::default(),
            bearing: Vec2::X,
            struck: Vec::new(),
        }
    }

    /// The effects of the levels that the weapon has gained.
    pub(super) fn level_effects<'a>(
        &self,
        rules: Rules<'a>,
    ) -> impl Iterator<Item = &'a Effect> + use<'a> {
        let levels = rules.content.weapons[self.weapon].levels.iter().take(self.levels as usize);
        levels.flat_map(|level| &level.effects)
    }

    /// How near the weapon's next trigger pull is, from 0 to 1. An orbit is always at 1.
    pub fn charge(&self) -> f32 {
        self.swing.map_or(1.0 - self.cooldown.intervals_left() as f32, |swing| swing.progress)
    }

    /// The weapon's orbit with the stats applied, if its fire mode is an orbit.
    pub(crate) fn orbit(&self, content: &Content) -> Option<Orbit> {
        let fire @ FireMode::Orbit(orbit) = &content.weapons[self.weapon].fire else { return None };
        Some(Orbit {
            shards: self.stats.projectiles(fire),
            distance: self.stats.range(fire),
            radius: orbit.radius * self.stats[Stat::Area],
            ..*orbit
        })
    }

    /// The crystals of the weapon's orbit around a player at `owner`.
    pub fn crystals(&self, content: &Content, owner: Vec2) -> impl Iterator<Item = Circle> + use<> {
        let bearing = self.bearing;
        self.orbit(content).into_iter().flat_map(move |orbit| orbit.circles(owner, bearing))
    }

    /// The rows of the swing under way, and what it covers around a player at `owner`.
    pub fn stroke<'a>(
        &self,
        content: &'a Content,
        owner: Vec2,
    ) -> Option<(&'a Archetype, &'a ComboStep, Sector)> {
        let (swing, fire) = (self.swing?, &content.weapons[self.weapon].fire);
        let archetype = &content.archetypes[fire.archetype()?];
        let hitbox = archetype.hitbox_of(swing.step);
        let sector = Sector {
            disc: Circle { centre: owner, radius: self.stats.range(fire) * hitbox.reach_factor },
            facing: swing.facing,
            half_angle_radians: hitbox.half_angle_radians,
        };
        Some((archetype, archetype.steps.get(swing.step)?, sector))
    }

    pub(super) fn digest(&self, rules: Rules, digest: &mut Digest) {
        let Self {
            weapon,
            levels,
            stats,
            swing,
            special,
            turrets,
            cooldown,
            infusion,
            bearing,
            struck,
        } = self;
        digest.int(rules.content.weapons.fingerprint(*weapon)).float(cooldown.intervals_left());
        digest.unless_zero("levels", [*levels as f32]);
        digest.unless_zero("infusion", [infusion.secs_left()]);
        digest.unless_zero("bearing", (*bearing - Vec2::X).to_array());
        special.digest("special", digest);
        if let Some(Swing { step, progress, facing, is_chained, is_overcharged }) = *swing {
            digest.int(step as u64).float(progress).vector(facing);
            digest.int(is_chained).int(is_overcharged);
        }
        for id in struck {
            digest.int(id.0);
        }
        // Only pictures read a turret's facing.
        for &Emplacement { position, facing: _, age_secs, cooldown } in turrets {
            digest.vector(position).float(age_secs).float(cooldown.intervals_left());
        }
        if digest.rules_version() >= 2 {
            stats.digest(rules.book, digest);
        }
    }
}
