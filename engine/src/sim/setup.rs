//! The choices made before a run.

use serde::{Deserialize, Serialize};

use super::given_loadout::GivenLoadout;
use crate::content::{
    Content, ForgeNode, Id, Mode, Modifier, Problem, Row, Scenario, Unlock, Upgrade, Weapon,
};
use crate::director::{Opening, Start};
use crate::progression::benefits;
use crate::world::{Equipment, RULES_VERSION, Rules};

/// The choices made before a run. Rows are named by id: bare for the mode's folder and `common`,
/// or as `folder.id`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Setup {
    /// The mode to play: its id, or `folder.id` where several folders have that id.
    pub mode: String,
    /// The weapon, if not the one that the mode gives.
    pub weapon: Option<String>,
    /// The character, if not the one that the mode gives.
    pub character: Option<String>,
    /// Modifiers, besides any that the mode gives.
    pub modifiers: Vec<String>,
    /// The step of the mode's ladder. At 0 the mode is played as it is.
    #[serde(skip_serializing_if = "is_zero")]
    pub ladder: u32,
    /// Nodes of the Forge, once for each level.
    pub forge: Vec<String>,
    /// Weapons that have been ground, once for each level.
    pub grind: Vec<String>,
    /// The scenario, if any.
    pub scenario: Option<String>,
    /// Upgrades held from the start, once for each stack.
    pub upgrades: Vec<String>,
    /// Weapons gained before the start. Naming one that is already carried gives it a level.
    pub more_weapons: Vec<String>,
    /// Upgrades that are never offered.
    pub withheld_upgrades: Vec<String>,
    /// The feats that the player has yet to do. The cards and stages that only these open are left
    /// out of the run. With none, nothing is locked.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub undone_feats: Vec<String>,
    /// Where in the mode the run begins.
    pub start: Start,
    /// The phase that the boss of the start arrives in, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase: Option<u32>,
    /// Whether the boss or the encounter of the start is all that comes, so that beating it wins.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_solo: bool,
    /// The map of the whole run, in place of those that the mode has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<String>,
    /// Stages that are entered without asking, at any fork that has one of them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stages: Vec<String>,
    /// Whether nothing can hurt the player.
    pub is_invulnerable: bool,
    /// What makes the run easier to play.
    #[serde(flatten)]
    pub assists: Assists,
    /// The seed of all chance in the run.
    pub seed: u64,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

/// The settings that change a run, and so go into its replay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Assists {
    /// Whether the player is immune to patterns that invert movement.
    pub has_steady_controls: bool,
    /// Whether weapons fire only while the attack button is held.
    pub has_manual_fire: bool,
    /// Whether weapons aim themselves. `None` leaves that to the mode.
    pub aims_itself: Option<bool>,
    /// The percentage of all damage that the player is spared. Anything above 90 counts as 90.
    pub damage_reduction_percent: u8,
    /// How much slower the game runs in a window, in percent. It changes nothing within a tick.
    pub slowdown_percent: u8,
}

impl Setup {
    /// An ordinary run of a mode, with seed 1.
    pub fn new(mode: &str) -> Self {
        Self { mode: mode.into(), seed: 1, ..Self::default() }
    }

    /// Sets the start, and drops what was said of the one before.
    #[doc(hidden)]
    pub fn start_at(&mut self, start: Start) {
        (self.start, self.phase, self.is_solo) = (start, None, false);
    }

    /// Whether the setup has anything that a player could not choose from the game's menus.
    #[doc(hidden)]
    pub fn is_staged(&self) -> bool {
        let lists = [&self.upgrades, &self.more_weapons, &self.withheld_upgrades, &self.stages];
        self.scenario.is_some()
            || self.map.is_some()
            || self.is_invulnerable
            || self.start != Start::Beginning
            || lists.iter().any(|list| !list.is_empty())
    }

    /// The modifiers that make this run harder, and so add their bonus to its cores. Fails as
    /// starting the run would.
    #[doc(hidden)]
    pub fn paying_modifiers(&self, content: &Content) -> Result<Vec<Id<Modifier>>, Problem> {
        let Choices { fixed_choices, weapon, equipment, .. } =
            self.resolve(content, RULES_VERSION)?;
        Ok(benefits::paying_modifiers(fixed_choices.rules(content), weapon, &equipment))
    }

    /// The rows that would govern this run. Fails as starting it would.
    pub(crate) fn rules_in<'a>(&self, content: &'a Content) -> Result<Rules<'a>, Problem> {
        Ok(self.resolve(content, RULES_VERSION)?.fixed_choices.rules(content))
    }

    pub(super) fn resolve(
        &self,
        content: &Content,
        rules_version: u16,
    ) -> Result<Choices, Problem> {
        let mode_id = match content.modes_called(&self.mode).next() {
            // Under version 1 an id that several folders have means the first folder's mode.
            Some(first) if rules_version < 2 => first,
            _ => content.find_mode(&self.mode)?,
        };
        let (mode, names) = (
            &content.modes[mode_id],
            Names { content, folder: &content.modes.key(mode_id).folder },
        );
        let GivenLoadout { weapon, mut equipment, cards: drawn_cards } =
            GivenLoadout::of(content, mode, self.seed, names.optional(&self.weapon)?);
        equipment.character = names.optional(&self.character)?.or(equipment.character);
        for modifier in names.stacked(&self.modifiers, |_| 1)? {
            if !equipment.modifiers.contains(&modifier) {
                equipment.modifiers.push(modifier);
            }
        }
        equipment.ladder = steps_up_to(self.ladder, mode)?;
        equipment.forge = names.stacked(&self.forge, |id| content.forge[id].levels.len())?;
        refuse_rivals(content, &equipment.forge)?;
        let grind_cap =
            |id| content.weapons[id].grind.as_ref().map_or(0, |grind| grind.levels as usize);
        equipment.grind = names.stacked(&self.grind, grind_cap)?;
        equipment.has_steady_controls = self.assists.has_steady_controls;
        equipment.has_manual_fire = self.assists.has_manual_fire;
        equipment.aims_itself = self.assists.aims_itself;
        equipment.damage_reduction =
            f32::from(self.assists.damage_reduction_percent.min(90)) / 100.0;

        equipment.withheld = names.stacked(&self.withheld_upgrades, |_| usize::MAX)?;
        let mut locked_stages = Vec::new();
        for row in content.locked_by(&names.stacked(&self.undone_feats, |_| 1)?) {
            match row {
                Unlock::Card { card } => equipment.withheld.push(card),
                Unlock::Stage { stage } => locked_stages.push(stage),
                Unlock::Character { .. } => {}
            }
        }
        equipment.is_invulnerable = self.is_invulnerable;

        let scenario: Option<Id<Scenario>> = names.optional(&self.scenario)?;
        let most_stacks = |id| content.upgrades[id].max_stacks as usize;
        let mut upgrades = names.stacked(&self.upgrades, most_stacks)?;
        let of_scenario = scenario.iter().flat_map(|&id| &content.scenarios[id].upgrades);
        for &given in of_scenario.chain(&drawn_cards) {
            let stacks = upgrades.iter().filter(|&&held| held == given).count();
            if stacks < most_stacks(given) {
                upgrades.push(given);
            }
        }
        let most_cards = |id| content.weapons[id].levels.len() + usize::from(id != weapon);
        let more_weapons = names.stacked(&self.more_weapons, most_cards)?;
        let mut carried = Vec::new();
        for &id in [weapon].iter().chain(&more_weapons) {
            content
                .may_equip(equipment.character, id)
                .map_err(|refusal| Problem::new(refusal.to_string()))?;
            if !carried.contains(&id) {
                carried.push(id);
            }
        }
        if carried.len() > mode.weapon_slots as usize {
            let cause = format!(
                "that is {} weapons, and this mode has room for {}",
                carried.len(),
                mode.weapon_slots
            );
            return Err(Problem::new(cause));
        }

        let fixed_choices =
            FixedChoices { mode: mode_id, scenario, seed: self.seed, rules_version };
        let mut opening = self.opening(fixed_choices.rules(content), &names)?;
        opening.overrides.locked_stages = locked_stages;
        Ok(Choices { fixed_choices, opening, weapon, more_weapons, equipment, upgrades })
    }

    fn opening(&self, rules: Rules, names: &Names) -> Result<Opening, Problem> {
        let mut opening = self.start.opening(rules, names.folder, self.is_solo, self.phase)?;
        opening.overrides.map = names.optional(&self.map)?;
        for (stage, name) in
            names.stacked(&self.stages, |_| usize::MAX)?.into_iter().zip(&self.stages)
        {
            if !rules.director().has_stage(stage) {
                return Err(Problem::new(format!("`{name}` is no stage of this mode")));
            }
            opening.overrides.stages.push(stage);
        }
        Ok(opening)
    }
}

fn refuse_rivals(content: &Content, nodes: &[Id<ForgeNode>]) -> Result<(), Problem> {
    let mut pairs = nodes.iter().flat_map(|&one| nodes.iter().map(move |&other| [one, other]));
    pairs.find(|&[one, other]| content.are_rivals(one, other)).map_or(Ok(()), |pair| {
        let [one, other] = pair.map(|id| content.forge.key(id).reference());
        Err(Problem::new(format!("`{one}` and `{other}` are alternatives, so a run has only one")))
    })
}

/// The modifiers that a run on a step of a mode's ladder has.
fn steps_up_to(step: u32, mode: &Mode) -> Result<Vec<Id<Modifier>>, Problem> {
    mode.ladder.get(..step as usize).map(Vec::from).ok_or_else(|| {
        Problem::new(match mode.ladder.len() {
            0 => format!("there is no ladder step {step}: this mode has no `ladder`"),
            top => format!("there is no ladder step {step}: this mode's highest is {top}"),
        })
    })
}

/// Finds the rows that a setup names.
struct Names<'a> {
    content: &'a Content,
    folder: &'a str,
}

impl Names<'_> {
    fn optional<T: Row>(&self, name: &Option<String>) -> Result<Option<Id<T>>, Problem> {
        name.as_ref().map(|name| self.content.find(self.folder, name)).transpose()
    }

    fn stacked<T: Row>(
        &self,
        names: &[String],
        most: impl Fn(Id<T>) -> usize,
    ) -> Result<Vec<Id<T>>, Problem> {
        const MOST_NAMES: usize = 10_000;
        if names.len() > MOST_NAMES {
            return Err(Problem::new(format!(
                "a list in the setup is longer than the limit of {MOST_NAMES}"
            )));
        }
        let mut rows = Vec::new();
        for name in names {
            let id = self.content.find(self.folder, name)?;
            rows.push(id);
            if rows.iter().filter(|&&row| row == id).count() > most(id) {
                return Err(Problem::new(format!(
                    "`{name}` is named too often: it stacks at most {} deep",
                    most(id)
                )));
            }
        }
        Ok(rows)
    }
}

/// A [`Setup`] with its rows found.
pub(super) struct Choices {
    pub fixed_choices: FixedChoices,
    pub opening: Opening,
    pub weapon: Id<Weapon>,
    pub more_weapons: Vec<Id<Weapon>>,
    pub equipment: Equipment,
    pub upgrades: Vec<Id<Upgrade>>,
}

/// The choices that hold for the whole run.
#[derive(Clone, Copy)]
pub(super) struct FixedChoices {
    pub mode: Id<Mode>,
    scenario: Option<Id<Scenario>>,
    seed: u64,
    rules_version: u16,
}

impl FixedChoices {
    pub fn rules(self, content: &Content) -> Rules<'_> {
        let scenario = self.scenario.map(|id| &content.scenarios[id]);
        Rules::staged(content, &content.modes[self.mode], scenario, self.seed, self.rules_version)
    }
}
