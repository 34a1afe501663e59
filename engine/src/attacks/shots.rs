//! The order of one side's projectiles in a tick.

use super::contacts::Contacts;
use super::flight::{Homing, move_projectiles};
use super::{Cascade, impact::Impacts};
use crate::collision::Bodies;
use crate::combat::Side;
use crate::profiling;
use crate::world::{Rules, World};

/// Plays the projectiles' part of a tick. Its fields are only buffers.
#[derive(Default)]
pub(crate) struct Shots {
    homing: Homing,
    contacts: Contacts,
    impacts: Impacts,
    ended: Vec<usize>,
}

impl Shots {
    /// Steers one side's projectiles, and finds what each would touch.
    pub fn sweep(&mut self, world: &mut World, rules: Rules, bodies: &Bodies, side: Side) {
        self.homing.steer(world, rules, side, bodies.opposing(side));
        self.contacts.find(world, rules, side, bodies.opposing(side));
    }

    /// Lands what the last sweep found, moves that side's projectiles, and ends those that are spent.
    pub fn fly(&mut self, world: &mut World, rules: Rules, bodies: &Bodies, side: Side) {
        if world.projectiles(side).is_empty() {
            return;
        }
        profiling::scope!("projectiles");
        let Self { contacts, impacts, ended, .. } = self;
        let step_secs = world.player.kit.world_secs(rules);
        impacts.land(world, rules, bodies, side, contacts);
        move_projectiles(world.projectiles_mut(side), rules.arena(), step_secs, ended);
        impacts.finish(world, rules, bodies, side, ended);
        world.projectiles_mut(side).remove(ended);
    }

    /// Whether the last sweep of either side let projectiles pass through, for too many contacts.
    pub fn has_left_contacts_out(&self) -> bool {
        self.contacts.were_left_out.contains(&true)
    }

    /// The buffers of blasts and chains, which other attacks use too.
    pub fn cascade(&mut self) -> &mut Cascade {
        &mut self.impacts.cascade
    }
}
