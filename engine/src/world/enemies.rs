//! The pool of enemies.

use super::columns::columns;
use super::{AttackStage, Brain, Gait, Roles, Showing, Traits};
use crate::combat::{Aura, EnemyId, Health};
use crate::content::{Content, Enemy, FireMode, Id, Scale, Shield};
use crate::math::{Circle, Countdown, Digest, Vec2};

columns! {
    /// Every live enemy, one vector for each field, in order of id.
    ///
    /// An index is good until the end of the tick. Anything kept longer holds an [`EnemyId`].
    pub struct Enemies of EnemyRow {
        /// Each enemy's id.
        pub id: EnemyId,
        /// The row that describes each enemy.
        #[doc(hidden)]
        pub kind: Id<Enemy>,
        /// Where each enemy is.
        pub position: Vec2,
        /// Where each enemy was a tick ago.
        #[doc(hidden)]
        pub previous_position: Vec2,
        /// The way that each enemy points, as a unit vector. It holds still during a warning.
        pub facing: Vec2,
        /// Each enemy's hit points.
        pub health: Health,
        /// The radius of each enemy's body: its row's radius times its size.
        pub radius: f32,
        /// The element that lies on each enemy.
        #[doc(hidden)]
        pub aura: Aura,
        /// How each enemy differs from its row.
        #[doc(hidden)]
        pub traits: Traits,
        /// The phase that a boss is in, counted from 0.
        #[doc(hidden)]
        pub phase: u16,
        /// What a boss has to play through before it can be hurt freely.
        pub(crate) showing: Showing,
        /// How many shots each enemy's shield has stopped.
        pub(crate) shots_blocked: u32,
        pub(crate) roles: Roles,
        /// The share of its walking speed that the crowd leaves each enemy.
        pub(crate) freedom: f32,
        /// Whether a pattern is keeping the enemy from walking.
        pub(crate) is_busy: bool,
        /// The corner that the enemy is walking to, while something is in its way.
        pub(crate) detour: Option<Vec2>,
        /// The time until an orbital blade can hit the enemy again.
        pub(crate) blade_rest: Countdown,
        /// The time for which the enemy is idle and untouchable, as it arrives or has vanished.
        pub(crate) warp_in: Countdown,
        /// Where the enemy is in its own movement.
        pub(crate) gait: Brain<Gait>,
        /// Where the enemy is in its own attack.
        pub(crate) trigger: Brain<AttackStage>,
    }
    beside {
        spawned: u32,
        has_had_procs: bool,
    }
}

/// An enemy that is about to appear.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrival {
    pub kind: Id<Enemy>,
    pub position: Vec2,
    pub health: f32,
    pub traits: Traits,
    pub warp_in_secs: f32,
}

impl Arrival {
    #[must_use]
    pub fn scaled(mut self, scale: Scale) -> Self {
        (self.health, self.traits.scale) = (self.health * scale.health, scale);
        self
    }

    /// Passes on the scale and the rewards of the `parent` that summoned this enemy or split into
    /// it.
    #[must_use]
    pub fn born_of(mut self, parent: Traits) -> Self {
        self.traits.is_rewarded = parent.is_rewarded;
        self.scaled(parent.scale)
    }
}

impl Enemies {
    /// The most enemies that can be alive. At the limit, further ones do not appear.
    #[doc(hidden)]
    pub const CAPACITY: usize = 1 << 18;

    /// An enemy that is warping in can be seen for this long before it arrives.
    #[doc(hidden)]
    pub const VISIBLE_WARP_SECS: f32 = 0.5;

    /// The present index of an enemy, if it is alive.
    pub fn index_of(&self, id: EnemyId) -> Option<usize> {
        self.id.binary_search(&id).ok()
    }

    /// How much longer the enemy at `index` is idle and untouchable.
    #[doc(hidden)]
    pub fn warp_in_secs(&self, index: usize) -> f32 {
        self.warp_in[index].secs_left()
    }

    /// Whether the enemy at `index` can be seen. One that has vanished cannot, until its return
    /// is near.
    #[doc(hidden)]
    pub fn is_visible(&self, index: usize) -> bool {
        self.warp_in_secs(index) <= Self::VISIBLE_WARP_SECS
    }

    /// The first index from `start` on whose enemy has a role.
    #[inline]
    pub(crate) fn next_with(&self, start: usize, role: impl Fn(Roles) -> bool) -> Option<usize> {
        const BLOCK: usize = 16;
        let (blocks, rest) = self.roles[start..].as_chunks::<BLOCK>();
        // A block's roles are tested at once, and few blocks have one.
        for (first, block) in (start..).step_by(BLOCK).zip(blocks) {
            let flags = u128::from_le_bytes(block.map(|roles| role(roles).into()));
            if flags != 0 {
                return Some(first + flags.trailing_zeros() as usize / 8);
            }
        }
        rest.iter().position(|&roles| role(roles)).map(|offset| self.len() - rest.len() + offset)
    }

    /// The index of the oldest boss alive.
    #[doc(hidden)]
    pub fn boss_index(&self) -> Option<usize> {
        self.roles.iter().position(|roles| roles.is_boss())
    }

    /// The shield of the enemy at `index`, with the share of it that is left.
    #[inline]
    #[doc(hidden)]
    pub fn shield<'a>(&self, content: &'a Content, index: usize) -> Option<(&'a Shield, f32)> {
        let shield = self.roles[index]
            .has_shield()
            .then(|| content.enemies[self.kind[index]].shield.as_ref())??;
        let worn = if shield.durability == 0 {
            0.0
        } else {
            self.shots_blocked[index] as f32 / shield.durability as f32
        };
        (worn < 1.0).then_some((shield, 1.0 - worn))
    }

    /// Whether the enemy at `index` is winding up to lunge or to fire.
    #[inline]
    #[doc(hidden)]
    pub fn is_winding_up(&self, index: usize) -> bool {
        !self.roles[index].only_chases()
            && (self.gait[index].state == Gait::Warning
                || self.trigger[index].state == AttackStage::Warning)
    }

    /// The body of the enemy at `index`.
    #[inline]
    #[doc(hidden)]
    pub fn body(&self, index: usize) -> Circle {
        Circle { centre: self.position[index], radius: self.radius[index] }
    }

    /// The crystals that circle the enemy at `index`, if its attack is an orbit.
    #[doc(hidden)]
    pub fn crystals(
        &self,
        content: &Content,
        index: usize,
    ) -> impl Iterator<Item = Circle> + use<> {
        let orbit =
            match content.enemies[self.kind[index]].attack.as_ref().map(|attack| &attack.fire) {
                Some(FireMode::Orbit(orbit)) if !self.warp_in[index].is_running() => Some(*orbit),
                _ => None,
            };
        let (owner, bearing) = (self.position[index], self.trigger[index].heading);
        orbit.into_iter().flat_map(move |orbit| orbit.circles(owner, bearing.normalize_or(Vec2::X)))
    }

    /// Follows an edit of the rows. Each enemy keeps its share of its health.
    pub(crate) fn follow_edit(&mut self, before: &Content, after: &Content) {
        for (index, &kind) in self.kind.iter().enumerate() {
            self.health[index].scale(after.enemies[kind].health / before.enemies[kind].health);
            self.health[index].set_indestructible(after.enemies[kind].indestructible);
            self.radius[index] = after.enemies[kind].radius * self.traits[index].size;
            self.roles[index] = Roles::of(after, kind, self.traits[index]);
            self.has_had_procs |= self.roles[index].has_procs();
            if !self.roles[index].attacks() {
                self.trigger[index].state = AttackStage::Arriving;
            }
            self.showing[index] =
                self.showing[index].after_edit(&after.enemies[kind], self.phase[index]);
            self.is_busy[index] &= self.roles[index].performs();
        }
    }

    /// Whether any enemy of this run has had a proc.
    #[inline]
    pub(crate) fn has_had_procs(&self) -> bool {
        self.has_had_procs
    }

    pub(crate) fn is_full(&self) -> bool {
        self.len() == Self::CAPACITY
    }

    /// How many enemies have appeared in this run.
    pub(crate) fn spawned(&self) -> u32 {
        self.spawned
    }

    pub(crate) fn spawn(&mut self, content: &Content, arrival: Arrival, facing: Vec2) {
        let Arrival { kind, position, health, traits, warp_in_secs } = arrival;
        if self.is_full() {
            return;
        }
        let roles = Roles::of(content, kind, traits);
        self.push(EnemyRow {
            id: EnemyId(self.spawned),
            kind,
            position,
            previous_position: position,
            facing,
            health: Health::full(health, content.enemies[kind].indestructible),
            radius: content.enemies[kind].radius * traits.size,
            aura: Aura::default(),
            roles,
            freedom: 1.0,
            traits,
            phase: 0,
            showing: Showing::on_arrival(&content.enemies[kind]),
            shots_blocked: 0,
            is_busy: false,
            detour: None,
            blade_rest: Countdown::default(),
            warp_in: Countdown::new(warp_in_secs),
            gait: Brain::default(),
            trigger: Brain::default(),
        });
        self.spawned += 1;
        self.has_had_procs |= roles.has_procs();
    }

    /// Removes the enemies at these ascending indices.
    pub(crate) fn remove(&mut self, indices: &[usize]) {
        self.remove_rows(indices);
    }

    pub(crate) fn digest(&self, content: &Content, digest: &mut Digest) {
        let Self {
            id,
            kind,
            position,
            facing,
            health,
            radius,
            aura,
            traits,
            phase,
            showing,
            shots_blocked,
            roles,
            freedom,
            is_busy,
            detour,
            blade_rest,
            warp_in,
            gait,
            trigger,
            spawned,
            has_had_procs,
            // Each tick overwrites this before a rule reads it.
            previous_position: _,
        } = self;
        digest.int(*spawned).unless_zero("procs", [(*has_had_procs).into()]);
        for index in 0..self.len() {
            digest.int(id[index].0).int(content.enemies.fingerprint(kind[index]));
            digest.vector(position[index]).float(health[index].current());
            digest.float(warp_in[index].secs_left());
            gait[index].digest(|state| state as u8, digest);
            trigger[index].digest(|state| state as u8, digest);

            let Traits { size, speed, harm, scale, is_elite, affix, is_rewarded, is_part } =
                traits[index];
            if let Some(affix) = affix {
                digest.int(content.affixes.fingerprint(affix.widened()));
            }
            digest.unless_zero(
                "traits",
                [size - 1.0, speed - 1.0, harm - 1.0, is_elite.into(), (!is_rewarded).into()],
            );
            digest.unless_zero("detour", detour[index].unwrap_or_default().to_array());
            let Scale { health: health_scale, damage: damage_scale } = scale;
            digest.unless_zero("scale", [health_scale - 1.0, damage_scale - 1.0]);
            digest.unless_zero("crowd", [freedom[index] - 1.0]);
            aura[index].digest(content, digest);
            digest.unless_zero("phase", [phase[index].into()]);
            digest.unless_zero("blades", [blade_rest[index].secs_left()]);
            if let Some((_, strength)) = self.shield(content, index) {
                digest.vector(facing[index]).float(strength);
            }

            if digest.rules_version() >= 2 {
                health[index].digest_limits(digest);
                digest.float(radius[index]).vector(facing[index]);
                digest.int(roles[index].hashed());
                digest.unless_zero("boss", [is_part.into(), (showing[index] as u8).into()]);
                digest.unless_zero("busy", [is_busy[index].into()]);
                digest.unless_zero("blocked", [shots_blocked[index] as f32]);
            }
        }
    }
}
