//! Who or what carries out an enemy's attack.

use super::Enemies;
use crate::content::{Enemy, Id, Scale};
use crate::math::{Circle, Vec2};

/// An enemy as its attacks need it, or the spot where one of its shots ended.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Performer {
    /// The enemy that gets the credit.
    pub kind: Id<Enemy>,
    pub body: Circle,
    pub facing: Vec2,
    pub scale: Scale,
}

impl Enemies {
    /// The enemy at `index` as it is now.
    pub(crate) fn performer(&self, index: usize) -> Performer {
        Performer {
            kind: self.kind[index],
            body: self.body(index),
            facing: self.facing[index],
            scale: self.traits[index].scale,
        }
    }
}
