//! What elements and their reactions do, in words.

use voidbreaker_engine::content::{Content, Element, Holder, Id, Reaction};

use super::Phrasing;
use super::phrasing::{listed, percent};
use crate::common::words::number;

/// The elements that a row lays on enemies, each once. One that leaves no aura is left out.
pub fn elements_of(content: &Content, holder: Holder) -> Vec<Id<Element>> {
    let weapon = if let Holder::Weapon(id) = holder { Some(id) } else { None };
    content.auras_laid_by(weapon, holder.procs(content).map(|listed| listed.proc))
}

impl Phrasing<'_> {
    /// What an element's aura does: `Cold: each stack slows by 15%`.
    pub fn aura(self, id: Id<Element>) -> String {
        let row = &self.content.elements[id];
        let piercing = if row.ignores_armour { " through armour" } else { "" };
        let effects = [
            (
                row.damage_per_sec,
                format!("deals {} a second{piercing}", number(row.damage_per_sec)),
            ),
            (row.slow, format!("slows by {}", percent(row.slow))),
            (row.vulnerability, format!("adds {} to damage taken", percent(row.vulnerability))),
            (row.crit_chance, format!("adds {} critical chance", percent(row.crit_chance))),
        ];
        let effects = effects.into_iter().filter(|&(amount, _)| amount > 0.0).map(|(_, text)| text);
        match listed(effects, "and") {
            effects if effects.is_empty() => format!("{}: reacts with other elements", row.name),
            effects => format!("{}: each stack {effects}", row.name),
        }
    }

    /// What a reaction does: `Shatter, a burst that ignores armour`.
    pub fn reaction(self, id: Id<Reaction>) -> String {
        let row = &self.content.reactions[id];
        let extras = [
            row.ignores_armour.then(|| "ignores armour".into()),
            (row.knockback > 0.0).then(|| "throws enemies back".into()),
            (row.heal > 0.0).then(|| "heals you".into()),
            row.spreads.map(|element| format!("spreads {}", self.element(element))),
        ];
        match listed(extras.into_iter().flatten(), "and") {
            extras if extras.is_empty() => row.name.clone(),
            extras => format!("{}, a burst that {extras}", row.name),
        }
    }

    /// The reaction of an element with one of some others, if there is any. A reaction that names both
    /// comes before one that any pair has.
    pub fn reaction_among(self, own: Id<Element>, others: &[Id<Element>]) -> Option<String> {
        let reactions = &self.content.reactions;
        let pairs = others.iter().filter(|&&other| other != own);
        let found = pairs.filter_map(|&other| Some((other, reactions.between([own, other])?)));
        let (other, id) = found.max_by_key(|&(_, id)| reactions[id].between.len())?;
        Some(format!("With your {}: {}", self.element(other), self.reaction(id)))
    }
}
