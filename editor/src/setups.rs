//! Setups that have been saved by name.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use voidbreaker_engine::sim::Setup;

use crate::stored::Stored;

#[derive(Default, Serialize, Deserialize)]
pub struct Setups(pub BTreeMap<String, Setup>);

impl Stored for Setups {
    const VERSION: u32 = 1;
}

impl Setups {
    pub fn file(save_dir: &Path) -> PathBuf {
        save_dir.join("setups.json")
    }
}
