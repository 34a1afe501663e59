//! The row types. Each field is declared once, here, with its description, unit and range.
//!
//! Validation, edits by path and the tuning panel all derive from these declarations. A new field
//! needs a `#[serde(default)]` that changes nothing, so that older files and replays still load.

#![expect(const_item_mutation, reason = "schemars calls each quantity through `&mut`")]

mod enemy;
mod look;
mod mode;
mod units;
mod upgrade;
mod weapon;

pub use enemy::{Delay, Enemy, EnemyAttack, Lunge, Movement, Offspring};
pub use look::{Colour, Silhouette};
pub use mode::{
    CardRules, CombatRules, Dash, Director, Earning, Mode, PlayerRules, Scenario, Size, WaveGrowth,
    WaveSpawn, Waves,
};
pub use upgrade::{Effect, Rarity, Upgrade};
pub use weapon::{FireMode, Shot, Weapon};
