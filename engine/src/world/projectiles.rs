//! A pool of projectiles. Each side has its own, so neither can crowd the other out.

use super::columns::columns;
use super::{Payload, StepId};
use crate::combat::{DamageSource, Target};
use crate::content::{Content, Scale};
use crate::math::{Circle, Digest, Sweep, Vec2};

/// Names one projectile of one side. Ids rise in order of launch and are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ProjectileId(pub(crate) u64);

/// What a projectile is. That decides how it collides as well as how it is drawn: bombs and rockets
/// touch nothing in flight, a ray has square ends, and nothing erases a ray or a rocket.
///
/// The numbers are in checksums.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProjectileKind {
    /// A plain shot, such as that of a single, burst or turret fire mode.
    Bullet = 0,
    /// One shot of a spread.
    Pellet = 1,
    /// A rail's shot, which pierces every body in its way.
    Slug = 2,
    /// The explosive of a lob, or of a nova, whose fuse is over at once.
    Bomb = 3,
    /// An arc's shot, which chains from its target to others.
    Bolt = 4,
    /// A beam's shot, which covers its whole range within the tick of its launch.
    Ray = 5,
    /// An artillery shell: a bomb that flies out of sight on its way.
    Rocket = 6,
}

impl ProjectileKind {
    /// Whether the projectile touches nothing in flight, and explodes at the end of its life.
    #[inline]
    pub fn is_lobbed(self) -> bool {
        matches!(self, Self::Bomb | Self::Rocket)
    }
}

/// What a shot needs whose step has a `flight`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ShotScript {
    pub step: StepId,
    /// The scale of the enemy that fired it, for the pattern that it starts.
    pub scale: Scale,
}

/// Everything that a new projectile needs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NewProjectile {
    pub source: DamageSource,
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
        /// Each projectile's id.
        #[doc(hidden)]
        pub id: ProjectileId,
        /// What fired each projectile.
        #[doc(hidden)]
        pub source: DamageSource,
        /// What each projectile is.
        #[doc(hidden)]
        pub kind: ProjectileKind,
        /// Where each projectile is.
        pub position: Vec2,
        /// Where each projectile was a tick ago.
        #[doc(hidden)]
        pub previous_position: Vec2,
        /// The way that each projectile flies, as a unit vector.
        pub heading: Vec2,
        /// Each projectile's speed while it flies.
        pub speed: f32,
        /// Each projectile's radius.
        pub radius: f32,
        /// The time since each projectile's launch.
        #[doc(hidden)]
        pub age_secs: f32,
        /// The age at which each projectile stops moving.
        #[doc(hidden)]
        pub flight_secs: f32,
        /// The age at which each projectile ends.
        #[doc(hidden)]
        pub life_secs: f32,
        pub(crate) payload: Payload,
    }
    beside {
        launched: u64,
        /// Whom each projectile has passed through, sorted. One list for the pool, so that a slug
        /// can remember any number of targets without an allocation of its own.
        struck: Vec<(ProjectileId, Target)>,
        /// The few projectiles that have a script, in order of id.
        scripts: Vec<(ProjectileId, ShotScript)>,
    }
}

impl Projectiles {
    /// The most projectiles that one side can have. At the limit, further ones are not launched.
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

    #[inline(always)]
    pub(crate) fn launch(&mut self, launch: NewProjectile) {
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

    /// Gives a script to the projectiles from the index `first` on.
    pub(crate) fn script_from(&mut self, first: usize, script: ShotScript) {
        self.scripts.extend(self.id[first..].iter().map(|&id| (id, script)));
    }

    #[inline]
    pub(crate) fn has_scripts(&self) -> bool {
        !self.scripts.is_empty()
    }

    /// The script of the projectile at `index`, if it has one.
    pub(crate) fn script(&self, index: usize) -> Option<ShotScript> {
        let found = self.scripts.binary_search_by_key(&self.id[index], |&(id, _)| id);
        found.ok().map(|place| self.scripts[place].1)
    }

    #[inline]
    pub(crate) fn remembers_any(&self) -> bool {
        !self.struck.is_empty()
    }

    pub(crate) fn has_struck(&self, index: usize, target: Target) -> bool {
        self.struck.binary_search(&(self.id[index], target)).is_ok()
    }

    /// Records the targets that projectiles have passed through, and leaves `passes` empty.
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
            self.scripts.retain(|(id, _)| self.id.binary_search(id).is_ok());
        }
    }

    /// Ends every projectile without effect.
    pub(crate) fn clear(&mut self) {
        self.remove_all_rows();
        self.struck.clear();
        self.scripts.clear();
    }

    pub(crate) fn digest(&self, content: &Content, digest: &mut Digest) {
        let Self {
            id,
            source,
            kind,
            position,
            heading,
            speed,
            radius,
            age_secs,
            flight_secs,
            life_secs,
            payload,
            launched,
            struck,
            scripts,
            // Each tick overwrites this before a rule reads it.
            previous_position: _,
        } = self;
        digest.int(*launched);
        for index in 0..self.len() {
            digest.int(id[index].0).int(source[index].fingerprint(content));
            digest.vector(position[index]).vector(heading[index]);
            digest.float(speed[index]).float(radius[index]).float(age_secs[index]);
            digest.float(flight_secs[index]).float(life_secs[index]);
            payload[index].digest(content, digest);
            if digest.rules_version() >= 2 {
                digest.int(kind[index] as u8);
            }
        }
        for (projectile, target) in struck {
            digest.int(projectile.0).int(target.fingerprint());
        }
        for (projectile, ShotScript { step, scale }) in scripts {
            step.digest(content, digest.int(projectile.0).float(scale.health).float(scale.damage));
        }
    }
}
