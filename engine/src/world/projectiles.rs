//! A pool of projectiles. Each side has its own, so neither can crowd the other out.

use super::columns::columns;
use crate::combat::{Power, Source, Target};
use crate::content::{Content, Id, Pattern};
use crate::math::{Circle, Digest, Sweep, Vec2};

/// One projectile of one side. Ids rise in order of launch and are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ProjectileId(pub(crate) u64);

/// What a projectile is, for drawing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProjectileKind {
    /// From a single shot.
    Bullet,
    /// From a spread.
    Pellet,
    /// From a rail.
    Slug,
    /// From a lob, or from a nova, whose fuse is over at once.
    Bomb,
    /// From an arc.
    Bolt,
    /// From a beam. It covers its whole range within the tick of its launch.
    Ray,
    /// From artillery: a bomb that flies out of sight on its way.
    Rocket,
}

impl ProjectileKind {
    /// Whether it touches nothing in flight, and explodes at the end of its life.
    #[inline]
    pub fn is_lobbed(self) -> bool {
        matches!(self, Self::Bomb | Self::Rocket)
    }
}

/// What a projectile does when it hits or ends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Payload {
    pub power: Power,
    /// Targets that it can still hit. At zero it is spent.
    pub hits_left: u32,
    /// Jumps from its next target.
    pub hops: u32,
    pub hop_range: f32,
    /// A bomb's own blast.
    pub blast_radius: f32,
    /// The artillery whose shrapnel flies out of that.
    pub shrapnel: Option<Id<Pattern>>,
    pub bounces: u32,
    /// The radius of the explosion that a hit makes, and how many more hits can make one.
    pub explosion_radius: f32,
    pub explosions_left: u32,
    pub homing_radians_per_sec: f32,
    /// It ricocheted in this tick, and so stays where it hit until the next.
    pub is_deflected: bool,
    /// It has passed through someone, so the pool's memory of that is worth searching.
    pub has_passed: bool,
    pub is_overcharged: bool,
}

impl Payload {
    /// Whether its next hit is its last, and sets nothing off.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.hits_left == 1 && self.hops | self.bounces | self.explosions_left == 0
    }

    /// One hit and nothing more.
    pub fn plain(power: Power) -> Self {
        Self {
            power,
            hits_left: 1,
            hops: 0,
            hop_range: 0.0,
            blast_radius: 0.0,
            shrapnel: None,
            bounces: 0,
            explosion_radius: 0.0,
            explosions_left: 0,
            homing_radians_per_sec: 0.0,
            is_deflected: false,
            has_passed: false,
            is_overcharged: false,
        }
    }
}

/// Everything that a new projectile needs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Launch {
    pub source: Source,
    pub kind: ProjectileKind,
    pub body: Circle,
    pub heading: Vec2,
    pub speed: f32,
    pub flight_secs: f32,
    pub life_secs: f32,
    pub payload: Payload,
}

columns! {
    /// One side's projectiles, one vector for each field, in order of id.
    pub struct Projectiles of ProjectileRow {
        /// Which each one is.
        #[doc(hidden)]
        pub id: ProjectileId,
        /// What fired it.
        #[doc(hidden)]
        pub source: Source,
        /// What it is.
        #[doc(hidden)]
        pub kind: ProjectileKind,
        /// Where it is.
        pub position: Vec2,
        /// Where it was a tick ago.
        #[doc(hidden)]
        pub previous_position: Vec2,
        /// The way that it flies, as a unit vector.
        pub heading: Vec2,
        /// Its speed while it flies.
        pub speed: f32,
        /// Its radius.
        pub radius: f32,
        /// The time since its launch.
        #[doc(hidden)]
        pub age_secs: f32,
        /// The age at which it stops moving.
        #[doc(hidden)]
        pub flight_secs: f32,
        /// The age at which it ends.
        #[doc(hidden)]
        pub life_secs: f32,
        pub(crate) payload: Payload,
    }
    beside {
        launched: u64,
        /// Whom each projectile has passed through, sorted. One list for the pool, so that a slug
        /// can remember any number of targets without an allocation of its own.
        struck: Vec<(ProjectileId, Target)>,
    }
}

impl Projectiles {
    /// The most that one side can have. At the limit, further ones are not launched.
    #[doc(hidden)]
    pub const CAPACITY: usize = 1 << 16;

    /// The radius of the explosion that the projectile at `index` will make.
    pub fn blast_radius(&self, index: usize) -> f32 {
        self.payload[index].blast_radius
    }

    /// Whether the projectile at `index` was overcharged.
    #[doc(hidden)]
    pub fn is_overcharged(&self, index: usize) -> bool {
        self.payload[index].is_overcharged
    }

    /// Whether the projectile at `index` will pass through its next target.
    #[doc(hidden)]
    pub fn pierces(&self, index: usize) -> bool {
        self.payload[index].hits_left > 1
    }

    /// Where the projectile at `index` will stop, if nothing is in its way.
    pub fn destination(&self, index: usize) -> Vec2 {
        let secs_left = (self.flight_secs[index] - self.age_secs[index]).max(0.0);
        self.position[index] + self.heading[index] * self.speed[index] * secs_left
    }

    /// The path of the projectile at `index` in this tick.
    #[inline(always)]
    pub(crate) fn sweep(&self, index: usize, step_secs: f32) -> Sweep {
        let flying_secs = (self.flight_secs[index] - self.age_secs[index]).clamp(0.0, step_secs);
        Sweep {
            start: Circle { centre: self.position[index], radius: self.radius[index] },
            heading: self.heading[index],
            length: self.speed[index] * flying_secs,
        }
    }

    #[inline]
    pub(crate) fn launch(&mut self, launch: Launch) {
        if self.len() == Self::CAPACITY {
            return;
        }
        self.push(ProjectileRow {
            id: ProjectileId(self.launched),
            source: launch.source,
            kind: launch.kind,
            position: launch.body.centre,
            previous_position: launch.body.centre,
            heading: launch.heading,
            speed: launch.speed,
            radius: launch.body.radius,
            age_secs: 0.0,
            flight_secs: launch.flight_secs,
            life_secs: launch.life_secs,
            payload: launch.payload,
        });
        self.launched += 1;
    }

    #[inline]
    pub(crate) fn remembers_any(&self) -> bool {
        !self.struck.is_empty()
    }

    pub(crate) fn has_struck(&self, index: usize, target: Target) -> bool {
        self.struck.binary_search(&(self.id[index], target)).is_ok()
    }

    /// Adds to whom projectiles have passed through, and leaves `passes` empty.
    pub(crate) fn remember(&mut self, passes: &mut Vec<(ProjectileId, Target)>) {
        if !passes.is_empty() {
            self.struck.append(passes);
            self.struck.sort_unstable();
        }
    }

    /// Removes the projectiles at these ascending indices.
    pub(crate) fn remove(&mut self, indices: &[usize]) {
        if !indices.is_empty() {
            self.remove_rows(indices);
            self.struck.retain(|(id, _)| self.id.binary_search(id).is_ok());
        }
    }

    /// Ends every projectile without effect.
    pub(crate) fn clear(&mut self) {
        self.remove_all_rows();
        self.struck.clear();
    }

    pub(crate) fn digest(&self, content: &Content, digest: &mut Digest) {
        digest.int(self.launched);
        for index in 0..self.len() {
            let payload = self.payload[index];
            digest.int(self.id[index].0).int(self.source[index].fingerprint(content));
            digest.vector(self.position[index]).vector(self.heading[index]);
            digest.float(self.speed[index]).float(self.radius[index]).float(self.age_secs[index]);
            digest.float(self.flight_secs[index]).float(self.life_secs[index]);
            digest.float(payload.power.ordinary()).float(payload.power.crit_chance);
            digest.float(payload.power.crit_multiplier).int(payload.hits_left);
            digest.int(payload.hops).float(payload.hop_range).float(payload.blast_radius);
            digest.unless_zero("bounces", [payload.bounces as f32]);
            digest.unless_zero(
                "explosions",
                [payload.explosion_radius, payload.explosions_left as f32],
            );
            digest.unless_zero("accuracy", [payload.power.accuracy - 1.0]);
            if let Some(infusion) = payload.power.infusion {
                digest.int(content.elements.fingerprint(infusion.element)).int(infusion.stacks);
            }
            digest.unless_zero("homing", [payload.homing_radians_per_sec]);
        }
        for (projectile, target) in &self.struck {
            digest.int(projectile.0).int(target.fingerprint());
        }
    }
}
