//! The collision loop: what each projectile would touch in this tick.

use crate::combat::Target;
use crate::math::Vec2;
use crate::profiling;
use crate::world::{Grid, ProjectileKind, Projectiles};

/// A projectile reaching a body.
#[derive(Clone, Copy)]
pub(super) struct Contact {
    /// The time into the tick.
    secs: f32,
    pub projectile: u32,
    pub target: Target,
    pub target_position: Vec2,
}

/// One side's contacts in this tick, earliest first.
#[derive(Default)]
pub(crate) struct Contacts(Vec<Contact>);

impl Contacts {
    /// Sweeps every projectile along its whole step, so that no speed lets one pass through.
    pub fn find(&mut self, projectiles: &Projectiles, targets: &Grid<Target>) {
        profiling::scope!("collision: sweep");
        self.0.clear();
        for index in 0..projectiles.len() {
            if projectiles.kind[index] == ProjectileKind::Bomb {
                continue;
            }
            targets.along(projectiles.sweep(index), |target, body, distance| {
                if !projectiles.has_struck(index, target) {
                    self.0.push(Contact {
                        secs: distance / projectiles.speed[index],
                        projectile: index as u32,
                        target,
                        target_position: body.centre,
                    });
                }
            });
        }
        // Ids break ties, so that the grid's order never shows. Times are not negative, so their
        // bits sort as they do.
        self.0.sort_unstable_by_key(|it| (it.secs.to_bits(), it.projectile, it.target));
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Contact> {
        self.0.iter().copied()
    }
}
