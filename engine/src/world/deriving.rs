//! Deriving the player's stats, tags and procs from the rows that are held.

use super::{HeldProc, Player, Rules};
use crate::content::{Effect, Holder, Id, Stat, StatOperation, Stats, Tag, Upgrade};

impl Player {
    /// Each different upgrade held, with its stacks, in the order of taking.
    #[doc(hidden)]
    pub fn cards(&self) -> impl Iterator<Item = (Id<Upgrade>, u32)> {
        let taken = self.upgrades.iter().enumerate();
        let firsts = taken.filter(|&(index, id)| !self.upgrades[..index].contains(id));
        firsts.map(|(_, &id)| (id, self.stacks_of(id)))
    }

    /// Derives everything again, after a card, an ability or an edit.
    pub(crate) fn refresh_build(&mut self, rules: Rules) {
        self.build.tags = self.count_tags(rules);
        self.build.set_procs(self.gather_procs(rules));
        let health = self.health;
        self.refresh_stats(rules);
        self.health = health;
        self.health.set_max(self.stats[Stat::MaxHealth]);
    }

    /// Derives the stats again, as after a buff has come or gone. A higher maximum of health does not
    /// heal here, since it could rise and fall for ever.
    pub(crate) fn refresh_stats(&mut self, rules: Rules) {
        self.assume_stats(rules, |player, effect| player.strength_of(rules, effect), &[]);
    }

    /// Derives the stats again if any variable effect counts otherwise than it did.
    pub(crate) fn follow_circumstances(&mut self, rules: Rules) {
        let strengths = self.variable_effects(rules).map(|effect| self.strength_of(rules, effect));
        if self.has_variable_effects() && strengths.ne(self.build.strengths.iter().copied()) {
            self.refresh_stats(rules);
        }
    }

    /// Derives the stats as they would be if each variable effect counted as many times as
    /// `strength_of` says, and the player also had the `lent` effects, each so many times.
    pub(crate) fn assume_stats(
        &mut self,
        rules: Rules,
        strength_of: impl Fn(&Self, &Effect) -> f32,
        lent: &[(&Effect, f32)],
    ) {
        let (book, start) = (rules.book, self.loadout.stats(rules));
        let settled = self.effects(rules).filter(|(effect, _)| effect.is_plain());
        let operations = settled.map(|(effect, times)| effect.operation().repeated(times));
        self.build.settled_stats = start.with(book, operations);
        self.build.strengths =
            self.variable_effects(rules).map(|effect| strength_of(self, effect)).collect();

        let resolve = |(effect, times): (&Effect, f32)| {
            let strength = if effect.is_variable() { strength_of(self, effect) } else { 1.0 };
            (effect.only_for, effect.operation().repeated(times * strength))
        };
        let all = || self.effects(rules).chain(lent.iter().copied()).map(resolve);
        let tagged = Vec::from_iter(all().filter_map(|(tag, operation)| Some((tag?, operation))));
        let stats = if !self.has_variable_effects() && lent.is_empty() {
            self.build.settled_stats.clone()
        } else {
            start.with(book, all().filter(|(tag, _)| tag.is_none()).map(|(_, operation)| operation))
        };
        let of_weapons = Vec::from_iter(self.weapons.iter().map(|slot| {
            let row = &rules.content.weapons[slot.weapon];
            let levels = slot.level_effects(rules).map(|effect| resolve((effect, 1.0)));
            let own = levels.chain(tagged.iter().map(|&(tag, operation)| (Some(tag), operation)));
            let own = own.filter(|(tag, _)| tag.is_none_or(|tag| row.tags.contains(&tag)));
            stats.with(book, own.map(|(_, operation)| operation)).for_fire_mode(book, &row.fire)
        }));

        self.weapons.iter_mut().zip(of_weapons).for_each(|(slot, stats)| slot.stats = stats);
        self.health.limit_to(stats[Stat::MaxHealth]);
        (self.stats, self.build.tagged) = (stats, tagged);
        self.build.is_reactive = !self.build.procs.is_empty()
            || self.has_variable_effects()
            || self.buffs.iter().next().is_some();
    }

    /// What scales the damage of a proc whose row has these tags.
    pub(crate) fn damage_multiplier_for(&self, rules: Rules, tags: &[Id<Tag>]) -> f32 {
        let scales = |operation: &StatOperation| operation.stat == Stat::DamageMultiplier;
        let mut operations = self.build.operations_for(tags).filter(scales).peekable();
        let stats: &Stats = match operations.peek() {
            Some(_) => &self.stats.with(rules.book, operations),
            None => &self.stats,
        };
        stats[Stat::DamageMultiplier]
    }

    /// Whether how much any of the player's effects counts depends on the moment.
    pub(crate) fn has_variable_effects(&self) -> bool {
        !self.build.strengths.is_empty()
    }

    /// The effects that apply on top of the loadout's stats, each with how many times it is held.
    pub(crate) fn effects<'a>(&self, rules: Rules<'a>) -> impl Iterator<Item = (&'a Effect, f32)> {
        let content = rules.content;
        let of_loadout = (self.loadout.effects(rules)).filter(|effect| !effect.is_plain());
        let of_upgrades = self.upgrades.iter().flat_map(|&id| &content.upgrades[id].effects);
        let of_abilities = self.kit.abilities.iter().flat_map(|&(id, recharge)| {
            let ability = &content.abilities[id];
            ability.effects.iter().filter(move |_| ability.slot.is_none() || recharge.is_active())
        });
        let of_sets = self.build.tags.iter().flat_map(|&(tag, cards)| {
            let reached =
                content.tags[tag].bonuses.iter().filter(move |bonus| bonus.cards <= cards);
            reached.flat_map(|bonus| &bonus.effects)
        });
        let of_buffs = self.buffs.iter().flat_map(|active| {
            let effects = content.buffs[active.buff].effects.iter();
            effects.map(move |effect| (effect, active.stacks as f32))
        });
        let held_once = of_loadout.chain(of_upgrades).chain(of_abilities).chain(of_sets);
        held_once.map(|effect| (effect, 1.0)).chain(of_buffs)
    }

    fn variable_effects<'a>(&self, rules: Rules<'a>) -> impl Iterator<Item = &'a Effect> {
        let of_levels = self.weapons.iter().flat_map(move |slot| slot.level_effects(rules));
        let all = self.effects(rules).map(|(effect, _)| effect).chain(of_levels);
        all.filter(|effect| effect.is_variable())
    }

    fn count_tags(&self, rules: Rules) -> Vec<(Id<Tag>, u32)> {
        let content = rules.content;
        let of_weapons = self.weapons.iter().map(|slot| &content.weapons[slot.weapon].tags);
        let of_cards = self.cards().map(|(id, _)| &content.upgrades[id].tags);
        let mut counts: Vec<(Id<Tag>, u32)> = Vec::new();
        for tags in of_weapons.chain(of_cards) {
            for (_, &tag) in tags.iter().enumerate().filter(|&(at, tag)| !tags[..at].contains(tag))
            {
                match counts.iter_mut().find(|(counted, _)| *counted == tag) {
                    Some((_, cards)) => *cards += 1,
                    None => counts.push((tag, 1)),
                }
            }
        }
        counts
    }

    fn gather_procs(&self, rules: Rules) -> Vec<HeldProc> {
        let loadout = &self.loadout;
        let is_first = |&(place, id): &(usize, _)| {
            loadout.handicaps().take(place).all(|earlier| earlier != id)
        };
        let handicaps = loadout.handicaps().enumerate().filter(is_first).map(|(_, id)| {
            let stacks = loadout.handicaps().filter(|&other| other == id).count();
            (Holder::Modifier(id), 0, stacks as u32)
        });
        // Each holder comes with the rank that it has reached, and its stacks.
        let holders = (loadout.character.iter().map(|&id| (Holder::Character(id), 0, 1)))
            .chain(handicaps)
            .chain(self.weapons.iter().map(|slot| (Holder::Weapon(slot.weapon), slot.levels, 1)))
            .chain(self.cards().map(|(id, stacks)| (Holder::Upgrade(id), 0, stacks)))
            .chain(self.build.tags.iter().map(|&(id, cards)| (Holder::Tag(id), cards, 1)));
        let procs = holders.flat_map(|(holder, rank, stacks)| {
            let reached =
                holder.procs(rules.content).filter(move |listed| listed.from_rank <= rank);
            reached.map(move |listed| HeldProc::new(rules.content, listed.id, listed.proc, stacks))
        });
        procs.collect()
    }
}
