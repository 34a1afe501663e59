//! Setups that have been saved by name.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use voidbreaker_engine::files::{StoragePath, Stored};
use voidbreaker_engine::sim::Setup;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Setups {
    pub by_name: BTreeMap<String, Setup>,
}

impl Stored for Setups {
    const VERSION: u32 = 2;
}

impl Setups {
    pub fn file(save_dir: &StoragePath) -> StoragePath {
        save_dir.join("setups.json")
    }
}
