//! The pool of enemies.

use super::columns::columns;
use crate::combat::{EnemyId, Health};
use crate::content::{Content, Enemy, Id, Movement};
use crate::math::{Circle, Countdown, Digest, Vec2};

columns! {
    /// Every live enemy, one vector for each field, in order of id.
    ///
    /// An index is good until the end of the tick. Anything kept longer holds an [`EnemyId`].
    pub struct Enemies of EnemyRow {
        /// Who each one is.
        pub id: EnemyId,
        /// Its row.
        pub kind: Id<Enemy>,
        /// Where it is.
        pub position: Vec2,
        /// Where it was a tick ago.
        pub previous_position: Vec2,
        /// The way that it points, as a unit vector. It holds still during a warning.
        pub facing: Vec2,
        /// Its hit points.
        pub health: Health,
        pub(crate) warp_in: Countdown,
        pub(crate) gait: Brain<Gait>,
        pub(crate) trigger: Brain<Trigger>,
    }
    beside {
        spawned: u32,
    }
}

/// One of an enemy's two small state machines.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Brain<State> {
    pub state: State,
    pub timer: Countdown,
    /// The direction that the state is committed to.
    pub heading: Vec2,
}

impl<State> Brain<State> {
    pub fn enter(&mut self, state: State, secs: f32) {
        (self.state, self.timer) = (state, Countdown::new(secs));
    }
}

/// Where an enemy is in its movement. The numbers are in checksums.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Gait {
    #[default]
    Arriving = 0,
    Walking = 1,
    Warning = 2,
    Lunging = 3,
    Resting = 4,
}

/// Where an enemy is in its attack. The numbers are in checksums.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Trigger {
    #[default]
    Arriving = 0,
    Waiting = 1,
    Warning = 2,
}

/// A warning that something is about to travel along a line.
#[derive(Clone, Copy, Debug)]
pub struct Telegraph {
    /// Where it will start.
    pub origin: Vec2,
    /// The way that it will go, as a unit vector.
    pub direction: Vec2,
    /// How far it will go.
    pub length: f32,
    /// How fast it will go.
    pub speed: f32,
    /// Its radius.
    pub radius: f32,
    /// The time until it goes.
    pub secs_left: f32,
    /// The length of the whole warning.
    pub total_secs: f32,
}

impl Enemies {
    /// The most that can be alive. At the limit, further ones do not appear.
    pub const CAPACITY: usize = 1 << 18;

    /// The present index of an enemy, if it is alive.
    pub fn index_of(&self, id: EnemyId) -> Option<usize> {
        self.id.binary_search(&id).ok()
    }

    /// How much longer the enemy at `index` is idle and untouchable.
    pub fn warp_in_secs(&self, index: usize) -> f32 {
        self.warp_in[index].secs_left()
    }

    /// The warnings that the enemy at `index` is showing.
    pub fn telegraphs(&self, content: &Content, index: usize) -> impl Iterator<Item = Telegraph> {
        let row = &content.enemies[self.kind[index]];
        let (origin, gait, trigger) = (self.position[index], self.gait[index], self.trigger[index]);
        let lunge = match &row.movement {
            Movement::Lunge(lunge) if gait.state == Gait::Warning => Some(Telegraph {
                origin,
                direction: gait.heading,
                length: lunge.lunge_speed * lunge.lunge_secs,
                speed: lunge.lunge_speed,
                radius: row.radius,
                secs_left: gait.timer.secs_left(),
                total_secs: lunge.warning_secs,
            }),
            _ => None,
        };
        let aimed = row.attack.as_ref().filter(|_| trigger.state == Trigger::Warning);
        let shot = aimed.map(|attack| {
            let shot = attack.fire.shot();
            Telegraph {
                origin,
                direction: trigger.heading,
                length: shot.speed * shot.life_secs,
                speed: shot.speed,
                radius: shot.radius,
                secs_left: trigger.timer.secs_left(),
                total_secs: attack.warning_secs,
            }
        });
        lunge.into_iter().chain(shot)
    }

    pub(crate) fn body(&self, content: &Content, index: usize) -> Circle {
        Circle { centre: self.position[index], radius: content.enemies[self.kind[index]].radius }
    }

    /// How many have ever appeared.
    pub(crate) fn spawned(&self) -> u32 {
        self.spawned
    }

    pub(super) fn spawn(
        &mut self,
        kind: Id<Enemy>,
        position: Vec2,
        health: Health,
        warp_in_secs: f32,
    ) {
        if self.len() == Self::CAPACITY {
            return;
        }
        self.push(EnemyRow {
            id: EnemyId(self.spawned),
            kind,
            position,
            previous_position: position,
            facing: Vec2::NEG_X,
            health,
            warp_in: Countdown::new(warp_in_secs),
            gait: Brain::default(),
            trigger: Brain::default(),
        });
        self.spawned += 1;
    }

    /// Removes the enemies at these ascending indices.
    pub(crate) fn remove(&mut self, indices: &[usize]) {
        self.remove_rows(indices);
    }

    pub(crate) fn digest(&self, content: &Content, digest: &mut Digest) {
        digest.int(self.spawned);
        for index in 0..self.len() {
            let (gait, trigger) = (self.gait[index], self.trigger[index]);
            digest.int(self.id[index].0).int(content.enemies.fingerprint(self.kind[index]));
            digest.vector(self.position[index]).float(self.health[index].current());
            digest.float(self.warp_in[index].secs_left());
            digest.int(gait.state as u8).float(gait.timer.secs_left()).vector(gait.heading);
            digest
                .int(trigger.state as u8)
                .float(trigger.timer.secs_left())
                .vector(trigger.heading);
        }
    }
}
