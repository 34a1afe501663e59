//! The ship, what it carries, and its ally.

use super::row::row_view;
use super::{PlayerView, RowView};
use crate::combat::Health;
use crate::content::Stat;
use crate::math::{Recharge, Vec2, direction_between};
use crate::world::{Button, Influence};

/// The player's ship.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ShipView {
    /// The ship's centre, in the arena.
    pub position: Vec2,
    /// The radius of its body.
    pub radius: f32,
    /// The way that it points, as a unit vector.
    pub facing: Vec2,
    /// How far it walks in a second.
    pub speed: f32,
    /// Its hit points.
    pub health: Health,
    /// How much longer nothing hurts it, after a hit or a dash.
    pub invulnerable_secs: f32,
    /// How many shards circle the ship.
    pub shards: u32,
    /// Its level, which starts at 1.
    pub level: u32,
    /// Whether the ship's weapons find their own targets, wherever the input aims.
    pub aims_itself: bool,
    /// Whether the ship's weapons fire only while [`Button::Attack`] is pressed.
    pub has_manual_fire: bool,
    /// Whether an enemy has reversed the ship's movement.
    pub is_inverted: bool,
    /// Whether an enemy has warned that it will reverse the ship's movement.
    pub is_about_to_invert: bool,
    /// The velocity at which enemies drag it.
    pub drag: Vec2,
}

/// Something that the ship can do: the dash, focus, the detonation, an ability or a special.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct AbilityView<'a> {
    /// The button that starts the ability. An ability that has no button is always in effect.
    pub button: Option<Button>,
    /// The row of the ability or the special. The dash, focus and the detonation have none.
    pub row: Option<RowView<'a>>,
    /// Whether it has recharged and has all else that it needs.
    pub is_ready: bool,
    /// Whether it is in effect.
    pub is_active: bool,
    /// How far it has recharged, from 0 to 1.
    pub charge: f32,
}

impl<'a> AbilityView<'a> {
    fn of(button: Option<Button>, row: Option<RowView<'a>>, recharge: Recharge) -> Self {
        Self {
            button,
            row,
            is_ready: button.is_some() && recharge.is_ready(),
            is_active: button.is_none() || recharge.is_active(),
            charge: recharge.charge(),
        }
    }
}

/// A weapon that the ship carries.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct WeaponView<'a> {
    /// The weapon's row.
    pub row: RowView<'a>,
    /// Its level, which starts at 1.
    pub level: u32,
    /// How far it reaches, with upgrades.
    pub range: f32,
    /// How fast the weapon's shots fly, with upgrades, in units a second. It is huge for a weapon
    /// that strikes at once, such as a beam.
    pub shot_speed: f32,
    /// How near its next trigger pull is, from 0 to 1.
    pub charge: f32,
}

/// The companion that fights beside the ship.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct AllyView {
    /// The ally's centre, in the arena.
    pub position: Vec2,
    /// The ally's hit points. With none left, the ally is down.
    pub health: Health,
}

impl<'a> PlayerView<'a> {
    /// The ship.
    pub fn ship(self) -> ShipView {
        let player = &self.world.player;
        let mut ship = ShipView {
            position: player.position,
            radius: self.rules.book.player.radius,
            facing: player.facing,
            speed: player.stats[Stat::MoveSpeed] * player.kit.player_pace(self.rules),
            health: player.health,
            invulnerable_secs: player.invulnerable_secs(),
            shards: player.kit.shard_count(),
            level: self.world.progress.levels + 1,
            aims_itself: player.aims_itself(self.rules),
            has_manual_fire: player.loadout.has_manual_fire,
            is_inverted: false,
            is_about_to_invert: false,
            drag: Vec2::ZERO,
        };
        for (influence, has_begun) in self.world.influences(self.rules) {
            match (influence, has_begun) {
                (Influence::Inversion, true) => ship.is_inverted = true,
                (Influence::Inversion, false) => ship.is_about_to_invert = true,
                (Influence::Pull(point, speed), true) => {
                    let pace = player.kit.player_pace(self.rules);
                    ship.drag += direction_between(player.position, point) * speed * pace;
                }
                (Influence::Pull(..), false) => {}
            }
        }
        ship
    }

    /// All that the ship can do in this mode, and has gained so far.
    pub fn abilities(self) -> impl Iterator<Item = AbilityView<'a>> {
        let (player, rules) = (&self.world.player, self.rules);
        let (kit, content) = (&player.kit, rules.content);
        let dash = AbilityView {
            button: Some(Button::Dash),
            row: None,
            is_ready: player.dash_charge() == 1.0,
            is_active: player.is_dashing(),
            charge: player.dash_charge(),
        };
        let focus = AbilityView::of(Some(Button::Focus), None, kit.focus);
        let detonation = AbilityView {
            is_ready: kit.can_detonate(rules),
            ..AbilityView::of(Some(Button::Detonate), None, kit.detonation)
        };
        let gained = kit.abilities.iter().map(move |&(id, recharge)| {
            let button = content.abilities[id].slot.map(Button::Ability);
            AbilityView::of(button, Some(row_view!(content, abilities, id)), recharge)
        });
        let specials = player.weapons.iter().filter_map(move |slot| {
            let row = row_view!(content, specials, content.weapons[slot.weapon].special?);
            Some(AbilityView::of(Some(Button::Special), Some(row), slot.special))
        });
        [dash]
            .into_iter()
            .chain(rules.book.focus.is_some().then_some(focus))
            .chain(rules.book.detonation.is_some().then_some(detonation))
            .chain(gained)
            .chain(specials)
    }

    /// Whether pressing a button now would start something.
    pub fn is_ready(self, button: Button) -> bool {
        self.abilities().any(|ability| ability.button == Some(button) && ability.is_ready)
    }

    /// The weapons that the ship carries, starting with the one that the run began with.
    pub fn weapons(self) -> impl Iterator<Item = WeaponView<'a>> {
        let content = self.rules.content;
        self.world.player.weapons.iter().map(move |slot| {
            let fire = &content.weapons[slot.weapon].fire;
            WeaponView {
                row: row_view!(content, weapons, slot.weapon),
                level: slot.levels + 1,
                range: slot.stats.range(fire),
                shot_speed: slot.stats.shot_speed(fire),
                charge: slot.charge().clamp(0.0, 1.0),
            }
        })
    }

    /// The upgrades taken, in order, with one entry for each stack.
    pub fn upgrades(self) -> impl Iterator<Item = RowView<'a>> {
        let content = self.rules.content;
        self.world.player.upgrades.iter().map(move |&id| row_view!(content, upgrades, id))
    }

    /// The ally, if it has joined and is on screen.
    pub fn ally(self) -> Option<AllyView> {
        let (ally, row) = self.world.ally.as_ref().zip(self.rules.book.ally.as_ref())?;
        self.shows(ally.position, row.radius)
            .then_some(AllyView { position: ally.position, health: ally.health })
    }
}
