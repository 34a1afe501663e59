//! Finding the rows that a setup names, and refusing a setup that cannot be played.

use super::Setup;
use super::given_loadout::GivenLoadout;
use crate::content::{
    Content, ForgeNode, Id, Mode, Modifier, Problem, Row, Scenario, Unlock, Upgrade, Weapon,
};
use crate::director::Opening;
use crate::progression::benefits;
use crate::world::{Equipment, RULES_VERSION, Rules};

impl Setup {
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
        let mode = &content.modes[mode_id];
        let names = Names { content, folder: &content.modes.key(mode_id).folder };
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
        refuse_unwieldy(content, mode, &equipment, weapon, &more_weapons)?;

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

/// Refuses weapons that the character cannot equip, or that the mode has too few slots for.
fn refuse_unwieldy(
    content: &Content,
    mode: &Mode,
    equipment: &Equipment,
    weapon: Id<Weapon>,
    more_weapons: &[Id<Weapon>],
) -> Result<(), Problem> {
    let mut carried = Vec::new();
    for &id in [weapon].iter().chain(more_weapons) {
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
    Ok(())
}

fn refuse_rivals(content: &Content, nodes: &[Id<ForgeNode>]) -> Result<(), Problem> {
    let mut pairs = nodes.iter().flat_map(|&one| nodes.iter().map(move |&other| [one, other]));
    pairs.find(|&[one, other]| content.are_rivals(one, other)).map_or(Ok(()), |pair| {
        let [one, other] = pair.map(|id| content.forge.reference(id));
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
