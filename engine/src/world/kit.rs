//! The state of the player's optional mechanics, and of the ally.

use std::f32::consts::TAU;

use super::Rules;
use crate::combat::Health;
use crate::content::{Ability, Id};
use crate::math::{
    self, Circle, Cooldown, Countdown, Digest, DirectionMemo, Recharge, TICK_SECS, Vec2,
};

/// A shard that circles the player.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HeldShard {
    pub id: u32,
    /// The unit vector from the player.
    pub bearing: Vec2,
    /// How fast it circles, as a multiple of the mean rate.
    pub pace: f32,
    /// How far it turns in a tick.
    pub turn: DirectionMemo,
}

impl HeldShard {
    /// Steps of the golden ratio spread any number of shards evenly, with no draw needed.
    fn spread(id: u32) -> f32 {
        (f64::from(id) * 0.618_033_988_749_895).fract() as f32
    }

    fn new(id: u32) -> Self {
        let pace = 2.0 / 3.0 * (1.0 + Self::spread(id.wrapping_mul(7)));
        Self {
            id,
            bearing: math::direction(TAU * Self::spread(id)),
            pace,
            turn: DirectionMemo::default(),
        }
    }
}

/// A decoy on the ground.
#[derive(Clone, Copy, Debug)]
pub struct Lure {
    /// Where the decoy is, and how near enemies must be to chase it.
    pub area: Circle,
    pub(crate) timer: Countdown,
}

/// The bonus to score after a detonation, which runs down.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Surge {
    pub bonus: f32,
    pub loss_per_sec: f32,
}

impl Surge {
    pub fn tick(&mut self) {
        let bonus = self.bonus - self.loss_per_sec * TICK_SECS;
        *self = if bonus > 0.0 { Self { bonus, ..*self } } else { Self::default() };
    }
}

/// The state of the player's optional mechanics. Those that a mode lacks keep their defaults.
#[derive(Clone, Debug, Default)]
pub struct Kit {
    /// The timers of focus, which slows time.
    pub focus: Recharge,
    /// The cooldown of the detonation.
    pub detonation: Recharge,
    /// The abilities gained so far.
    pub abilities: Vec<(Id<Ability>, Recharge)>,
    /// Kills in the present combo.
    pub combo_kills: u32,
    /// The decoy, while it lasts.
    pub lure: Option<Lure>,
    pub(crate) combo_window: Countdown,
    pub(crate) surge: Surge,
    pub(crate) shards: Vec<HeldShard>,
    shards_gained: u32,
    pub(crate) blade_radians: f32,
}

impl Kit {
    /// How many shards circle the player.
    pub fn shard_count(&self) -> u32 {
        self.shards.len() as u32
    }

    /// The combo's multiplier of score.
    pub fn combo(&self, rules: Rules) -> f32 {
        rules
            .book
            .combo
            .as_ref()
            .map_or(1.0, |combo| (1.0 + combo.per_kill * self.combo_kills as f32).min(combo.max))
    }

    /// The surge's multiplier of score.
    pub fn surge(&self) -> f32 {
        1.0 + self.surge.bonus
    }

    /// The multiplier of score from held shards, the combo and the surge together.
    pub(crate) fn score_multiplier(&self, rules: Rules) -> f32 {
        let per_shard = rules.book.shards.as_ref().map_or(0.0, |shards| shards.score_bonus);
        (1.0 + per_shard * self.shards.len() as f32) * self.combo(rules) * self.surge()
    }

    /// Whether the player has the shards for a detonation, and it has cooled down.
    pub fn can_detonate(&self, rules: Rules) -> bool {
        let has_shards = rules
            .book
            .detonation
            .as_ref()
            .is_some_and(|detonation| self.shard_count() >= detonation.min_shards);
        has_shards && self.detonation.is_ready()
    }

    pub(crate) fn has_room_for_shard(&self, rules: Rules) -> bool {
        rules.book.shards.as_ref().is_some_and(|shards| self.shard_count() < shards.max_held)
    }

    pub(crate) fn gain_shard(&mut self, rules: Rules) {
        if self.has_room_for_shard(rules) {
            let id = self.shards_gained;
            self.shards.push(HeldShard::new(id));
            self.shards_gained += 1;
        }
    }

    /// Seconds that pass in a tick for enemies and shots.
    pub(crate) fn world_secs(&self, rules: Rules) -> f32 {
        let focus = rules.book.focus.as_ref().filter(|_| self.focus.is_active());
        TICK_SECS * focus.map_or(1.0, |focus| focus.world_pace)
    }

    /// The pace of the player's own walking and firing.
    pub(crate) fn player_pace(&self, rules: Rules) -> f32 {
        rules
            .book
            .focus
            .as_ref()
            .filter(|_| self.focus.is_active())
            .map_or(1.0, |focus| focus.player_pace)
    }

    pub(super) fn digest(&self, rules: Rules, digest: &mut Digest) {
        let Self {
            focus,
            detonation,
            abilities,
            combo_kills,
            lure,
            combo_window,
            surge: Surge { bonus, loss_per_sec },
            shards,
            shards_gained,
            blade_radians,
        } = self;
        focus.digest("focus", digest);
        detonation.digest("detonation", digest);
        digest.unless_zero("combo", [*combo_kills as f32, combo_window.secs_left()]);
        digest
            .unless_zero("surge", [*bonus, *loss_per_sec])
            .unless_zero("blades", [*blade_radians]);
        if let Some(Lure { area, timer }) = lure {
            digest.vector(area.centre).float(timer.secs_left());
            if digest.rules_version() >= 2 {
                digest.float(area.radius);
            }
        }
        for &(ability, recharge) in abilities {
            recharge.digest("ability", digest.int(rules.content.abilities.fingerprint(ability)));
        }
        // The pace and the turn follow from the id.
        for &HeldShard { id, bearing, pace: _, turn: _ } in shards {
            digest.int(id).vector(bearing);
        }
        if digest.rules_version() >= 2 {
            digest.int(*shards_gained);
        }
    }
}

/// The player's companion.
#[derive(Clone, Debug)]
pub struct Companion {
    /// Where the ally is.
    pub position: Vec2,
    /// Where the ally was a tick ago.
    pub previous_position: Vec2,
    /// The way that the ally points, as a unit vector.
    pub facing: Vec2,
    /// The ally's hit points. With none it is down until it recovers.
    pub health: Health,
    pub(crate) recovery: Countdown,
    pub(crate) cooldown: Cooldown,
    /// Whether a proc has called the ally, which then stays whatever the wave.
    pub(crate) is_called: bool,
}

impl Companion {
    pub(crate) fn digest(&self, digest: &mut Digest) {
        // Each tick overwrites the previous position and the facing before a rule reads them.
        let Self {
            position,
            previous_position: _,
            facing: _,
            health,
            recovery,
            cooldown,
            is_called,
        } = self;
        digest.unless_zero("called", [(*is_called).into()]);
        digest.vector(*position).float(health.current());
        digest.float(recovery.secs_left()).float(cooldown.intervals_left());
        if digest.rules_version() >= 2 {
            health.digest_limits(digest);
        }
    }
}
