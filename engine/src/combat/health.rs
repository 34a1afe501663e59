//! Hit points that only a strike resolved by the ledger can take away.

use crate::math::Digest;

/// The hit points of one body.
#[derive(Clone, Copy, Debug)]
pub struct Health {
    current: f32,
    /// What rounding left out of `current`. Without it a small hit on a large health would be lost.
    remainder: f32,
    max: f32,
    indestructible: bool,
}

impl Health {
    pub(crate) fn full(max: f32, indestructible: bool) -> Self {
        Self { current: max, remainder: 0.0, max, indestructible }
    }

    /// Hit points left.
    pub fn current(self) -> f32 {
        self.current
    }

    /// Hit points when unhurt.
    pub fn max(self) -> f32 {
        self.max
    }

    /// Hit points left, as a share of the maximum.
    #[doc(hidden)]
    pub fn share(self) -> f32 {
        self.current / self.max
    }

    /// Whether no hit points are left.
    pub fn is_dead(self) -> bool {
        self.current <= 0.0
    }

    /// Restores up to `amount` to the living, and returns what was restored.
    pub(crate) fn heal(&mut self, amount: f32, rules_version: u16) -> f32 {
        let healed = if self.is_dead() { 0.0 } else { amount.min(self.max - self.current) };
        if rules_version < 2 {
            // Version 1 keeps no remainder.
            self.current += healed;
        } else if !self.is_dead() {
            self.set_exactly((self.exactly() + f64::from(amount)).min(self.max.into()));
        }
        healed
    }

    /// Raises the hit points to at least a share of the maximum, even those of the dead.
    pub(crate) fn revive(&mut self, fraction: f32) {
        self.current = self.current.max(self.max * fraction);
    }

    /// Scales what is left and the maximum alike.
    pub(crate) fn scale(&mut self, factor: f32) {
        (self.current, self.max) = (self.current * factor, self.max * factor);
        self.remainder *= factor;
    }

    pub(crate) fn set_indestructible(&mut self, indestructible: bool) {
        self.indestructible = indestructible;
    }

    /// Changes the maximum. A fall cannot kill, since the maximum stays above zero.
    pub(crate) fn limit_to(&mut self, max: f32) {
        self.max = max;
        if self.current > max {
            self.set_exactly(max.into());
        }
    }

    /// Changes the maximum, and the living gain what it rises by.
    pub(crate) fn set_max(&mut self, max: f32) {
        let gained = (max - self.max).max(0.0);
        self.limit_to(max);
        if !self.is_dead() {
            self.current += gained.min(max - self.current);
        }
    }

    /// Hashes all but the hit points left, which each owner hashes in a place of its own.
    #[inline]
    pub(crate) fn digest_limits(self, digest: &mut Digest) {
        let Self { current: _, remainder, max, indestructible } = self;
        digest.float(max).unless_zero("indestructible", [indestructible.into()]);
        digest.unless_zero("remainder", [remainder]);
    }

    /// Takes up to `amount`, and returns what counts as dealt.
    pub(super) fn lose(&mut self, amount: f32, rules_version: u16) -> f32 {
        if self.indestructible {
            return amount;
        }
        // Ten hits of 0.1 must kill a body with 1, whatever rounding leaves behind.
        let crumb = self.max * 1e-6;
        let dealt = amount.min(self.current);
        if rules_version < 2 {
            self.lose_under_version_1(dealt, crumb);
        } else {
            // Of a large health even a millionth is a whole hit point, which no hit gets for free.
            let (left, crumb) = (self.exactly() - f64::from(amount), crumb.min(amount * 1e-4));
            self.set_exactly(if left <= crumb.into() { 0.0 } else { left });
        }
        dealt
    }

    /// Version 1 rounds after each hit, and any hit takes the last `crumb` along.
    fn lose_under_version_1(&mut self, dealt: f32, crumb: f32) {
        self.current = if self.current - dealt <= crumb { 0.0 } else { self.current - dealt };
    }

    fn exactly(self) -> f64 {
        f64::from(self.current) + f64::from(self.remainder)
    }

    fn set_exactly(&mut self, hit_points: f64) {
        self.current = hit_points as f32;
        self.remainder = (hit_points - f64::from(self.current)) as f32;
    }
}
