//! The player's state.

use super::Rules;
use crate::combat::Health;
use crate::content::{Id, Stat, Stats, Upgrade, Weapon};
use crate::math::{Circle, Cooldown, Countdown, Digest, Vec2};

/// The player.
#[derive(Clone, Debug)]
pub struct Player {
    /// Where the player is.
    pub position: Vec2,
    /// Where the player was a tick ago.
    pub previous_position: Vec2,
    /// The aimed point, relative to the player.
    pub aim: Vec2,
    /// The last direction aimed in, as a unit vector.
    pub facing: Vec2,
    /// Hit points.
    pub health: Health,
    /// The weapons carried.
    pub weapons: Vec<WeaponSlot>,
    /// The upgrades taken, in order, with one entry for each stack.
    pub upgrades: Vec<Id<Upgrade>>,
    /// What the mode and those upgrades come to.
    pub stats: Stats,
    pub(crate) invulnerability: Countdown,
    pub(crate) dash: Countdown,
    pub(crate) dash_direction: Vec2,
    pub(crate) dash_cooldown: Countdown,
}

/// A carried weapon.
#[derive(Clone, Copy, Debug)]
pub struct WeaponSlot {
    /// Its row.
    pub weapon: Id<Weapon>,
    pub(crate) cooldown: Cooldown,
}

impl Player {
    pub(crate) fn new(rules: Rules, weapon: Id<Weapon>, upgrades: Vec<Id<Upgrade>>) -> Self {
        let stats = Stats::new(rules.content, rules.mode, upgrades.iter().copied());
        let position = rules.arena() / 2.0;
        Self {
            position,
            previous_position: position,
            aim: Vec2::ZERO,
            facing: Vec2::X,
            health: Health::full(stats[Stat::MaxHealth], false),
            weapons: vec![WeaponSlot { weapon, cooldown: Cooldown::default() }],
            upgrades,
            stats,
            invulnerability: Countdown::default(),
            dash: Countdown::default(),
            dash_direction: Vec2::X,
            dash_cooldown: Countdown::default(),
        }
    }

    /// The weapon that the run began with.
    pub fn first_weapon(&self) -> Id<Weapon> {
        self.weapons[0].weapon
    }

    /// How many times an upgrade was taken.
    pub fn stacks_of(&self, upgrade: Id<Upgrade>) -> u32 {
        self.upgrades.iter().filter(|&&taken| taken == upgrade).count() as u32
    }

    /// What the stats would be with one more stack of an upgrade.
    pub fn stats_with(&self, rules: Rules, upgrade: Id<Upgrade>) -> Stats {
        Stats::new(rules.content, rules.mode, self.upgrades.iter().copied().chain([upgrade]))
    }

    /// Whether a dash is under way.
    pub fn is_dashing(&self) -> bool {
        self.dash.is_running()
    }

    /// How far the dash has recharged, from 0 to 1 when it is ready.
    pub fn dash_charge(&self) -> f32 {
        match (self.is_dashing(), self.dash_cooldown.secs_left()) {
            (true, _) => 0.0,
            (false, 0.0) => 1.0,
            (false, secs_left) => (1.0 - secs_left / self.stats[Stat::DashCooldown]).max(0.0),
        }
    }

    /// How much longer nothing hurts, after a hit or a dash.
    pub fn invulnerable_secs(&self) -> f32 {
        self.invulnerability.secs_left()
    }

    pub(crate) fn make_invulnerable(&mut self, secs: f32) {
        self.invulnerability = Countdown::new(secs.max(self.invulnerable_secs()));
    }

    pub(crate) fn body(&self, rules: Rules) -> Circle {
        Circle { centre: self.position, radius: rules.mode.player.radius }
    }

    /// Derives the stats again, after an upgrade or an edit.
    pub(crate) fn refresh_stats(&mut self, rules: Rules) {
        self.stats = Stats::new(rules.content, rules.mode, self.upgrades.iter().copied());
        self.health.set_max(self.stats[Stat::MaxHealth]);
    }

    pub(crate) fn digest(&self, rules: Rules, digest: &mut Digest) {
        digest.vector(self.position).vector(self.aim).vector(self.facing);
        digest.float(self.health.current()).float(self.health.max());
        digest.float(self.invulnerability.secs_left()).float(self.dash_cooldown.secs_left());
        digest.float(self.dash.secs_left()).vector(self.dash_direction);
        for slot in &self.weapons {
            digest.int(rules.content.weapons.fingerprint(slot.weapon));
            digest.float(slot.cooldown.intervals_left());
        }
        for &upgrade in &self.upgrades {
            digest.int(rules.content.upgrades.fingerprint(upgrade));
        }
    }
}
