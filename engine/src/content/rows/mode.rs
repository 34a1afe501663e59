//! Modes, which pick the rules of a run, and scenarios, which stage a situation within one.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{CORES, COUNT, FACTOR, FRACTION, POINTS, SECONDS, WAVE, once, one};
use super::{
    Ability, BalanceGoal, Character, Director, Effect, Figure, ForgeNode, Modifier, Rulebook,
    Scene, Size, Upgrade, Weapon,
};
use crate::content::{Id, Pool};

/// A way to play.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Mode {
    /// The name that players see.
    pub name: String,
    /// One line for the start menu.
    #[serde(default)]
    pub description: String,
    /// Its emblem in the start menu.
    #[serde(default)]
    pub figure: Option<Id<Figure>>,
    /// The rules that it plays by.
    pub rulebook: Id<Rulebook>,
    /// What appears when.
    pub director: Id<Director>,
    /// Only every so many of the director's waves are played.
    #[serde(default = "once")]
    #[schemars(transform = WAVE.slider(1.0, 10.0))]
    pub wave_stride: u32,
    /// How upgrades are offered.
    pub cards: CardRules,
    /// How it changes the player's stats.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// Who picks the weapon, the character and the modifiers.
    #[serde(default)]
    pub loadout: Loadout,
    /// The weapons in its picker. Those that evolve from another are passed over.
    pub weapons: Pool<Weapon>,
    /// How many weapons the player can carry.
    #[serde(default = "once")]
    #[schemars(transform = COUNT.at_least(1.0).at_most(8.0).slider(1.0, 8.0))]
    pub weapon_slots: u32,
    /// The upgrades on its cards.
    pub upgrades: Pool<Upgrade>,
    /// The abilities that it grants.
    #[serde(default)]
    pub abilities: Pool<Ability>,
    /// The characters in its picker. The first is the default.
    #[serde(default)]
    pub characters: Pool<Character>,
    /// The modifiers in its picker.
    #[serde(default)]
    pub modifiers: Pool<Modifier>,
    /// Its steps of difficulty, from step 1. A run on a step has that modifier and all before it.
    #[serde(default)]
    pub ladder: Vec<Id<Modifier>>,
    /// The nodes of the Forge that count in it.
    #[serde(default)]
    pub forge: Pool<ForgeNode>,
    /// The name of the shop that sells those nodes. Modes that give the same name share it.
    #[serde(default)]
    pub shop: String,
    /// What can be said in it.
    #[serde(default)]
    pub dialogue: Pool<Scene>,
    /// The run waits until each line has been read, or the player plays on.
    #[serde(default)]
    pub dialogue_holds: bool,
    /// A `Lull` comes only when no scene has begun for this long.
    #[serde(default)]
    #[schemars(transform = SECONDS.slider(0.0, 120.0))]
    pub lull_secs: f32,
    /// What a finished run earns, if anything.
    #[serde(default)]
    pub cores: Option<CoreRules>,
    /// A mode that must be won first, if any.
    #[serde(default)]
    pub unlocked_by: Option<Id<Mode>>,
    /// The default weapon, and the one that the others are balanced against.
    pub baseline_weapon: Id<Weapon>,
    /// How far a weapon's median may be from the baseline's, as a share of the baseline's.
    #[schemars(transform = FRACTION)]
    pub balance_band: f64,
    /// The ranges that its balance studies should find.
    #[serde(default)]
    pub goals: Vec<BalanceGoal>,
}

/// Who picks the weapon, the character and the modifiers.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum Loadout {
    /// The player, from what is unlocked.
    #[default]
    Chosen,
    /// Nobody: it is the baseline weapon and the first character.
    Fixed,
    /// The seed, which is the date as YYYYMMDD, so that everyone plays the same run that day.
    Daily {
        /// How many modifiers it draws.
        #[schemars(transform = COUNT.at_most(10.0).slider(0.0, 5.0))]
        modifiers: u32,
        /// How many common cards of one tag it draws, which are held from the start.
        #[serde(default)]
        #[schemars(transform = COUNT.at_most(10.0).slider(0.0, 5.0))]
        cards: u32,
    },
}

/// What a finished run earns. Modifiers then add their shares, and the total is rounded down.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct CoreRules {
    /// This much score earns a core.
    #[schemars(transform = POINTS.at_least(1.0).slider(100.0, 20000.0))]
    pub score_per_core: u32,
    /// Cores for each boss killed.
    #[schemars(transform = CORES.slider(0.0, 10.0))]
    pub per_boss: u32,
    /// Reaching this many waves earns a core.
    #[schemars(transform = WAVE)]
    pub waves_per_core: u32,
}

/// How upgrades are offered.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct CardRules {
    /// What earns a choice of cards.
    #[schemars(extend("start" = "ClearingWaves"))]
    pub earned_by: Earning,
    /// Cards in each choice.
    #[schemars(transform = COUNT.at_least(1.0).at_most(5.0).slider(1.0, 5.0))]
    #[schemars(extend("start" = 3))]
    pub offered: u32,
    /// How likely a card on offer is to be rare, however many there are of each rarity. The odds
    /// are this to the eighth power: 0.8 gives 14%, 0.9 gives 30% and 1 gives half.
    #[schemars(transform = FACTOR)]
    pub rare_weight: f32,
    /// Scales the weight of rare cards after a boss.
    #[serde(default = "one")]
    #[schemars(transform = FACTOR)]
    pub boss_rare_factor: f32,
    /// Choices earned at once, one after another.
    #[serde(default = "once")]
    #[schemars(transform = COUNT.at_least(1.0).at_most(20.0).slider(1.0, 5.0))]
    pub picks: u32,
    /// Scales the weight of cards that give or level up a weapon. At 0 there are none.
    #[serde(default)]
    #[schemars(transform = FACTOR)]
    pub weapon_weight: f32,
    /// Within its rarity, a card is this much likelier for each of its tags that the player holds.
    #[serde(default)]
    #[schemars(transform = FACTOR.slider(0.0, 2.0))]
    pub tag_lean: f32,
}

/// What earns a choice of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Earning {
    /// No cards are offered.
    Nothing,
    /// Clearing any wave but the last.
    ClearingWaves,
    /// Gaining a level, by the rulebook's experience.
    GainingLevels,
}

/// A staged situation, for trying something out in any mode.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Scenario {
    /// The name in the editor.
    pub name: String,
    /// Nothing hurts the player.
    #[serde(default)]
    pub invulnerable: bool,
    /// The player neither walks nor dashes.
    #[serde(default)]
    pub rooted: bool,
    /// What appears, in place of the mode's own director.
    #[serde(default)]
    pub director: Option<Id<Director>>,
    /// The arena, in place of the rulebook's.
    #[serde(default)]
    pub arena: Option<Size>,
    /// No cards are offered, so nothing halts the run.
    #[serde(default)]
    pub withholds_cards: bool,
    /// Cards that are held from the start, once for each stack.
    #[serde(default)]
    pub upgrades: Vec<Id<Upgrade>>,
}
