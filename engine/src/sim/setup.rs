//! The choices made before a run.

use serde::{Deserialize, Serialize};

use crate::content::{Content, Id, Mode, Problem, Scenario, Upgrade, Weapon};
use crate::world::Rules;

/// The choices made before a run. Rows are named by id: bare for the mode's folder and `common`,
/// or as `folder.id`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// The mode.
    pub mode: String,
    /// The weapon, if not the mode's baseline.
    pub weapon: Option<String>,
    /// The scenario, if any.
    pub scenario: Option<String>,
    /// Upgrades held from the start, once for each stack.
    pub upgrades: Vec<String>,
    /// The seed of all chance in the run.
    pub seed: u64,
}

impl Setup {
    /// An ordinary run of a mode, with its baseline weapon and seed 1.
    pub fn new(mode: &str) -> Self {
        Self { mode: mode.into(), weapon: None, scenario: None, upgrades: Vec::new(), seed: 1 }
    }

    pub(super) fn resolve(&self, content: &Content) -> Result<Choices, Problem> {
        let mode = content.find_mode(&self.mode)?;
        let folder = &content.modes.key(mode).folder;
        let weapon = self.weapon.as_ref().map(|id| content.find(folder, id)).transpose()?;
        let scenario = self.scenario.as_ref().map(|id| content.find(folder, id)).transpose()?;
        let mut upgrades = Vec::new();
        for id in &self.upgrades {
            let upgrade: Id<Upgrade> = content.find(folder, id)?;
            upgrades.push(upgrade);
            let max_stacks = content.upgrades[upgrade].max_stacks;
            if upgrades.iter().filter(|&&taken| taken == upgrade).count() > max_stacks as usize {
                let key = content.upgrades.key(upgrade);
                return Err(Problem::new(format!(
                    "`{id}` stacks at most {max_stacks} times ({key})"
                )));
            }
        }
        Ok(Choices {
            stage: Stage { mode, scenario, seed: self.seed },
            weapon: weapon.unwrap_or(content.modes[mode].baseline_weapon),
            upgrades,
        })
    }
}

/// A [`Setup`] with its rows found.
pub(super) struct Choices {
    pub stage: Stage,
    pub weapon: Id<Weapon>,
    pub upgrades: Vec<Id<Upgrade>>,
}

/// The choices that hold for the whole run.
#[derive(Clone, Copy)]
pub(super) struct Stage {
    pub mode: Id<Mode>,
    scenario: Option<Id<Scenario>>,
    seed: u64,
}

impl Stage {
    pub fn rules(self, content: &Content) -> Rules<'_> {
        Rules {
            content,
            mode: &content.modes[self.mode],
            scenario: self.scenario.map(|id| &content.scenarios[id]),
            seed: self.seed,
        }
    }
}
