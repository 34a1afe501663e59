//! The player's state.

use super::senses::Senses;
use super::{Buffs, Build, Card, Equipment, Kit, Rules, WeaponSlot};
use crate::combat::Health;
use crate::content::{Content, Id, Stat, Stats, Upgrade, Weapon};
use crate::math::{Circle, Countdown, Digest, Vec2};

/// The player.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Player {
    /// Where the player is.
    pub position: Vec2,
    /// Where the player was a tick ago.
    #[doc(hidden)]
    pub previous_position: Vec2,
    /// The aimed point, relative to the player.
    pub aim: Vec2,
    /// The last direction aimed in, as a unit vector. Where weapons aim themselves it turns to their
    /// target, or with none to the direction of movement.
    pub facing: Vec2,
    /// The player's hit points.
    pub health: Health,
    /// The weapons carried.
    #[doc(hidden)]
    pub weapons: Vec<WeaponSlot>,
    /// The upgrades taken, in order, with one entry for each stack.
    #[doc(hidden)]
    pub upgrades: Vec<Id<Upgrade>>,
    /// What was chosen before the run.
    #[doc(hidden)]
    pub loadout: Equipment,
    /// The stats that result from the loadout, the upgrades, the set bonuses, the active abilities
    /// and the buffs.
    #[doc(hidden)]
    pub stats: Stats,
    /// Focus, shards, abilities and the multipliers of score.
    #[doc(hidden)]
    pub kit: Kit,
    /// The tags and procs that the player has.
    #[doc(hidden)]
    pub build: Build,
    /// The buffs that are on.
    #[doc(hidden)]
    pub buffs: Buffs,
    pub(crate) senses: Senses,
    pub(crate) invulnerability: Countdown,
    pub(crate) dash: Countdown,
    pub(crate) dash_direction: Vec2,
    pub(crate) dash_cooldown: Countdown,
    /// What procs have taken off the cooldown that begins when the present dash ends.
    pub(crate) dash_refund_secs: f32,
}

impl Player {
    pub(crate) fn new(
        rules: Rules,
        weapon: Id<Weapon>,
        loadout: Equipment,
        upgrades: Vec<Id<Upgrade>>,
    ) -> Self {
        let stats = loadout.stats(rules);
        let position = rules.arena() / 2.0;
        let mut player = Self {
            position,
            previous_position: position,
            aim: Vec2::ZERO,
            facing: Vec2::X,
            health: Health::full(stats[Stat::MaxHealth], false),
            weapons: vec![WeaponSlot::new(weapon, stats.clone())],
            upgrades,
            loadout,
            build: Build::bare(stats.clone()),
            buffs: Buffs::default(),
            senses: Senses::default(),
            stats,
            kit: Kit::default(),
            invulnerability: Countdown::default(),
            dash: Countdown::default(),
            dash_direction: Vec2::X,
            dash_cooldown: Countdown::default(),
            dash_refund_secs: 0.0,
        };
        player.refresh_build(rules);
        for _ in 0..player.stats[Stat::StartShards] as u32 {
            player.kit.gain_shard(rules);
        }
        player
    }

    /// The weapon that the run began with, or what that has evolved into.
    #[doc(hidden)]
    pub fn first_weapon(&self) -> Id<Weapon> {
        self.weapons[0].weapon
    }

    /// How many times an upgrade was taken.
    #[doc(hidden)]
    pub fn stacks_of(&self, upgrade: Id<Upgrade>) -> u32 {
        self.upgrades.iter().filter(|&&taken| taken == upgrade).count() as u32
    }

    /// The slot that holds a weapon, if one does.
    #[doc(hidden)]
    pub fn slot_of(&self, weapon: Id<Weapon>) -> Option<&WeaponSlot> {
        self.weapons.iter().find(|slot| slot.weapon == weapon)
    }

    /// Whether the player carries a weapon, or what it has evolved into.
    pub(crate) fn has_had(&self, content: &Content, weapon: Id<Weapon>) -> bool {
        self.weapons
            .iter()
            .any(|slot| content.with_earlier_forms(slot.weapon).any(|id| id == weapon))
    }

    /// The player as they would be after taking a card.
    pub(crate) fn with_card(&self, rules: Rules, card: Card) -> Self {
        let mut player = self.clone();
        player.gain(rules, card);
        player
    }

    pub(crate) fn gain(&mut self, rules: Rules, card: Card) {
        match card {
            Card::Upgrade(upgrade) => self.upgrades.push(upgrade),
            Card::Weapon(weapon) => {
                let place_of = |id| self.weapons.iter().position(|slot| slot.weapon == id);
                let ancestor = rules.content.weapons[weapon].evolves_from.and_then(place_of);
                let new = WeaponSlot::new(weapon, self.stats.clone());
                match (place_of(weapon), ancestor) {
                    (Some(place), _) => self.weapons[place].levels += 1,
                    (None, Some(place)) => self.weapons[place] = new,
                    (None, None) => self.weapons.push(new),
                }
            }
            // A stage is not held. Its rewards are gained one by one.
            Card::Route(_) => {}
        }
        self.refresh_build(rules);
    }

    /// Whether the weapons find their own targets.
    pub fn aims_itself(&self, rules: Rules) -> bool {
        self.loadout.aims_itself.unwrap_or(rules.book.player.auto_aim)
    }

    /// Whether the ship follows the weapons' targets. Under version 1 it faces the way that it moves.
    pub(crate) fn is_turned_by_weapons(&self, rules: Rules) -> bool {
        rules.version >= 2 && self.aims_itself(rules)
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
        Circle { centre: self.position, radius: rules.book.player.radius }
    }

    pub(crate) fn digest(&self, rules: Rules, digest: &mut Digest) {
        let Self {
            position,
            aim,
            facing,
            health,
            weapons,
            upgrades,
            loadout,
            stats,
            kit,
            invulnerability,
            dash,
            dash_direction,
            dash_cooldown,
            dash_refund_secs,
            buffs,
            senses,
            // This follows from the rest.
            build: _,
            // Each tick overwrites this before a rule reads it.
            previous_position: _,
        } = self;
        digest.vector(*position).vector(*aim).vector(*facing).float(health.current());
        health.digest_limits(digest);
        digest.float(invulnerability.secs_left()).float(dash_cooldown.secs_left());
        digest.float(dash.secs_left()).vector(*dash_direction);
        for slot in weapons {
            slot.digest(rules, digest);
        }
        for &upgrade in upgrades {
            digest.int(rules.content.upgrades.fingerprint(upgrade));
        }
        kit.digest(rules, digest);
        if digest.rules_version() >= 2 {
            loadout.digest(rules.content, digest);
            stats.digest(rules.book, digest);
            buffs.digest(rules.content, digest);
            senses.digest(digest);
            digest.unless_zero("dash refund", [*dash_refund_secs]);
        }
    }
}
