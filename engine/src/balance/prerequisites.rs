//! Staging whatever a card needs, so that it can be tried or measured from the start of a run.

use super::Series;
use crate::content::{Holder, Id, Need, Problem, Tag, Upgrade};
use crate::progression::outlets;
use crate::world::Card;

impl Series {
    /// This series with all that a card needs to be offered and to act: cards, a weapon, its levels
    /// and a character. What the setup has already is kept.
    #[doc(hidden)]
    pub fn ready_for(&self, id: Id<Upgrade>) -> Result<Self, Problem> {
        let (content, mut series) = (self.content(), self.clone());
        let upgrade = &content.upgrades[id];
        for &need in &upgrade.needs {
            series = series.meeting(need, id)?;
        }
        let player = &self.start().world().player;
        for required in upgrade.unmet_requirements(|held| player.stacks_of(held)) {
            series = series.holding(required)?;
        }
        Ok(series.armed_for(id))
    }

    /// This series with one more stack of a card, and with all that the card needs.
    #[doc(hidden)]
    pub fn holding(&self, id: Id<Upgrade>) -> Result<Self, Problem> {
        let name = self.content().upgrades.reference(id);
        self.ready_for(id)?.with_setup(|setup| setup.upgrades.push(name))
    }

    fn meeting(&self, need: Need, card: Id<Upgrade>) -> Result<Self, Problem> {
        let (content, player) = (self.content(), &self.start().world().player);
        match need {
            _ if player.has(need) => Ok(self.clone()),
            Need::Character { character } => {
                let name = content.characters.reference(character);
                self.with_setup(|setup| setup.character = Some(name))
            }
            Need::Weapon { weapon, level } => {
                let name = content.weapons.reference(weapon);
                let gained = player.slot_of(weapon).map_or(0, |slot| slot.levels);
                self.with_setup(|setup| {
                    if player.slot_of(weapon).is_none() {
                        (setup.weapon, setup.more_weapons) = (Some(name.clone()), Vec::new());
                    }
                    setup.more_weapons.extend((gained + 1..level).map(|_| name.clone()));
                })
            }
            Need::Tag { tag, .. } => {
                let more = self.first_free_card_with(tag, card).ok_or_else(|| {
                    Problem::new(format!(
                        "the mode has too few cards with the tag `{}`",
                        content.tags.key(tag).id
                    ))
                })?;
                let name = content.upgrades.reference(more);
                self.with_setup(|setup| setup.upgrades.push(name))?.meeting(need, card)
            }
        }
    }

    /// The first card of the mode besides `card` that has a tag, is not held and needs nothing.
    fn first_free_card_with(&self, tag: Id<Tag>, card: Id<Upgrade>) -> Option<Id<Upgrade>> {
        let (rules, player) = (self.start().rules(), &self.start().world().player);
        rules.mode.upgrades.iter().copied().find(|&id| {
            let row = &rules.content.upgrades[id];
            let is_free = row.needs.is_empty() && row.requires.is_empty();
            id != card && is_free && row.tags.contains(&tag) && player.stacks_of(id) == 0
        })
    }

    /// This series with the first of the mode's weapons that lets a proc of the card fire, if its
    /// own does not and another does.
    fn armed_for(self, id: Id<Upgrade>) -> Self {
        let can_fire = |series: &Self| {
            let rules = series.start().rules();
            let player = series.start().world().player.with_card(rules, Card::Upgrade(id));
            let mut procs = Holder::Upgrade(id).procs(rules.content).peekable();
            procs.peek().is_none()
                || procs.any(|listed| outlets::can_fire(rules, &player, listed.proc))
        };
        if can_fire(&self) {
            return self;
        }
        let weapons = self.start().rules().mode.starting_weapons(self.content());
        let armed = weapons.filter_map(|weapon| self.with_weapon(weapon).ok()).find(can_fire);
        armed.unwrap_or(self)
    }
}
