//! The zones that procs have left in the arena.

use super::Owner;
use crate::combat::{DamageSource, ProcChain, Side};
use crate::content::{Content, Id, Zone};
use crate::math::{Circle, Cooldown, Digest, Vec2};

/// One zone in the arena.
#[derive(Clone, Copy, Debug)]
pub struct PlacedZone {
    /// The row that describes it.
    pub zone: Id<Zone>,
    /// What gets the credit for its damage.
    pub source: DamageSource,
    /// Where it is.
    pub position: Vec2,
    /// Where it was a tick ago.
    pub previous_position: Vec2,
    /// The way that its gun last fired, as a unit vector.
    pub facing: Vec2,
    /// How long it has been there.
    pub age_secs: f32,
    pub(crate) owner: Owner,
    /// The procs that led to it, ending with the one that left it.
    pub(crate) cause: ProcChain,
    /// Scales its damage, as its owner would have when it was left.
    pub(crate) multiplier: f32,
    /// Its angle around its owner, if it circles.
    pub(crate) radians: f32,
    pub(crate) cooldown: Cooldown,
}

impl PlacedZone {
    /// A zone that no proc has left, at its row's strength.
    pub(crate) fn new(zone: Id<Zone>, source: DamageSource, position: Vec2) -> Self {
        Self {
            zone,
            source,
            position,
            previous_position: position,
            facing: Vec2::X,
            age_secs: 0.0,
            owner: Owner::Player,
            cause: ProcChain::default(),
            multiplier: 1.0,
            radians: 0.0,
            cooldown: Cooldown::default(),
        }
    }

    /// The ground that it covers.
    pub fn area(&self, content: &Content) -> Circle {
        Circle { centre: self.position, radius: content.zones[self.zone].radius }
    }
}

/// All zones, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Zones {
    pub(crate) placed: Vec<PlacedZone>,
}

impl Zones {
    /// The most zones that one side can have. At the limit, one more replaces the oldest.
    pub const CAPACITY: usize = 128;

    /// The zones of one side.
    pub fn of(&self, side: Side) -> impl Iterator<Item = &PlacedZone> {
        self.placed.iter().filter(move |placed| placed.source.side() == side)
    }

    /// Adds a zone, in the place of the oldest of its kind or of its side if those are at their limit.
    pub(crate) fn place(&mut self, content: &Content, mut new: PlacedZone) {
        /// Steps of this angle spread any number of circling zones about evenly.
        const GOLDEN_RADIANS: f32 = 2.399_963;
        let side = new.source.side();
        let is_own = |placed: &PlacedZone| placed.source.side() == side;
        let is_alike = |placed: &PlacedZone| is_own(placed) && placed.zone == new.zone;
        let alike = || self.placed.iter().filter(|placed| is_alike(placed));
        new.radians = alike().next_back().map_or(0.0, |newest| newest.radians + GOLDEN_RADIANS);
        let surplus = if alike().count() >= content.zones[new.zone].max_standing as usize {
            self.placed.iter().position(is_alike)
        } else {
            self.placed.iter().position(is_own).filter(|_| self.of(side).count() >= Self::CAPACITY)
        };
        if let Some(oldest) = surplus {
            self.placed.remove(oldest);
        }
        self.placed.push(new);
    }

    /// Ends every zone of one side without effect.
    pub(crate) fn clear(&mut self, side: Side) {
        self.placed.retain(|placed| placed.source.side() != side);
    }

    pub(crate) fn digest(&self, content: &Content, digest: &mut Digest) {
        for &placed in &self.placed {
            let PlacedZone {
                zone,
                source,
                position,
                age_secs,
                owner,
                cause,
                multiplier,
                radians,
                cooldown,
                facing,
                // Each tick overwrites this before a rule reads it.
                previous_position: _,
            } = placed;
            digest.int(content.zones.fingerprint(zone)).int(source.fingerprint(content));
            digest
                .vector(position)
                .vector(facing)
                .float(age_secs)
                .int(owner.target().fingerprint());
            digest.float(multiplier).float(radians).float(cooldown.intervals_left());
            cause.digest(content, digest);
        }
    }
}
