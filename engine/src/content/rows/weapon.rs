//! Weapons, with their grind, levels and specials.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{CORES, COUNT, FACTOR, FRACTION, HIT_POINTS, SECONDS, STACKS, once, one};
use super::{Character, Colour, Effect, Element, Figure, FireMode, Proc, Rarity, Tag};
use crate::content::{Id, Pool};

/// A weapon that the player can carry.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Weapon {
    /// The name that players see.
    pub name: String,
    /// A second name, under the first in the weapon picker.
    #[serde(default)]
    pub subtitle: String,
    /// What it costs to unlock. At 0 it is unlocked from the start.
    #[serde(default)]
    #[schemars(transform = CORES)]
    pub cost_cores: u32,
    /// One line for the weapon picker.
    #[serde(default)]
    pub description: String,
    /// The colour of its shots, and of its box in the balance plot.
    pub colour: Colour,
    /// Its icon. Without one it has that of its fire mode.
    #[serde(default)]
    pub figure: Option<Id<Figure>>,
    /// Damage of each hit, before upgrades.
    #[schemars(transform = HIT_POINTS)]
    #[schemars(extend("start" = 2))]
    pub damage: f32,
    /// Time from one trigger pull to the next.
    #[schemars(transform = SECONDS.at_least(0.001).slider(0.05, 2.0))]
    #[schemars(extend("start" = 0.4))]
    pub interval_secs: f32,
    /// Chance of a critical hit, added to the player's own.
    #[serde(default)]
    #[schemars(transform = FRACTION)]
    pub crit_chance: f32,
    /// Added to the player's own multiplier of critical hits.
    #[serde(default)]
    #[schemars(transform = FACTOR)]
    pub crit_bonus: f32,
    /// What a trigger pull does.
    pub fire: FireMode,
    /// Its chance to hit is this less the target's evasion.
    #[serde(default = "one")]
    #[schemars(transform = FACTOR.slider(0.5, 1.5))]
    pub accuracy: f32,
    /// The element of its hits, if they have one.
    #[serde(default)]
    pub element: Option<Id<Element>>,
    /// Stacks of that element in each hit.
    #[serde(default = "once")]
    #[schemars(transform = STACKS.at_least(1.0))]
    pub element_level: u32,
    /// Its hits carry the element only this often. At 0 they always do.
    #[serde(default)]
    #[schemars(transform = SECONDS.slider(0.0, 2.0))]
    pub element_every_secs: f32,
    /// What the special button fires, if anything.
    #[serde(default)]
    pub special: Option<Id<Special>>,
    /// How cores raise its damage between runs, if they can.
    #[serde(default)]
    pub grind: Option<Grind>,
    /// What each further card of it adds, in modes that offer weapons on cards.
    #[serde(default)]
    pub levels: Vec<WeaponLevel>,
    /// How often it is offered on a card.
    #[serde(default)]
    pub rarity: Rarity,
    /// The characters who may equip it, if not all.
    #[serde(default)]
    pub wielders: Option<Pool<Character>>,
    /// The builds that it belongs to.
    #[serde(default)]
    pub tags: Vec<Id<Tag>>,
    /// The rules that it adds. Of shots, hits and kills, they answer only this weapon's.
    #[serde(default)]
    pub procs: Vec<Proc>,
    /// Scales the chances of procs on its hits, so that many small hits are no better
    /// than one large one.
    #[serde(default = "one")]
    #[schemars(transform = FACTOR.slider(0.0, 2.0))]
    pub proc_scale: f32,
    /// The weapon whose place it takes when a proc grants it. No mode then starts with it or offers
    /// it.
    #[serde(default)]
    pub evolves_from: Option<Id<Weapon>>,
}

impl Weapon {
    /// The weapon's damage once this many levels of its grind have been bought.
    pub fn damage_after_grind(&self, levels: u32) -> f32 {
        self.grind.as_ref().map_or(self.damage, |grind| {
            let share = levels.min(grind.levels) as f32 / grind.levels as f32;
            self.damage + (grind.max_damage - self.damage).max(0.0) * share
        })
    }
}

/// Permanent levels that raise a weapon's damage in equal steps.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Grind {
    /// How many there are.
    #[schemars(transform = COUNT.at_least(1.0).at_most(100.0))]
    pub levels: u32,
    /// The weapon's damage at the last.
    #[schemars(transform = HIT_POINTS)]
    #[schemars(extend("start" = 5))]
    pub max_damage: f32,
    /// What each costs.
    #[schemars(transform = CORES)]
    pub cost_cores: u32,
}

/// One level of a weapon, after its first.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct WeaponLevel {
    /// How it changes the stats, for this weapon alone.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// The rules that it adds, as the weapon's own `procs` do.
    #[serde(default)]
    pub procs: Vec<Proc>,
}

/// A weapon's second attack, fired with a button.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Special {
    /// The name that players see.
    pub name: String,
    /// Scales the damage of the weapon that it is bound to. Of an orbit, that is one second's.
    #[schemars(transform = FACTOR.slider(0.5, 6.0))]
    #[schemars(extend("start" = 3))]
    pub multiplier: f32,
    /// What it covers: any fire mode that is over in one trigger pull.
    #[schemars(extend("start" = {"variant": "Nova"}))]
    pub area: FireMode,
    /// The wait until the next.
    #[schemars(transform = SECONDS.slider(1.0, 30.0))]
    #[schemars(extend("start" = 8))]
    pub cooldown_secs: f32,
    /// The element of its hits, if they have one.
    #[serde(default)]
    pub element: Option<Id<Element>>,
}
