//! What is written on a card: what it does, what that comes to for this build, and what it leads to.

use egui::Color32;
use voidbreaker_engine::content::{
    Criterion, Effect, Holder, Id, Map, Need, Proc, ProcEvent, Rarity, Stage, Stat, Upgrade, Weapon,
};
use voidbreaker_engine::sim::{Sim, WeaponSheet};
use voidbreaker_engine::world::{Card, Player, Rules};

use super::glyph::{Glyph, rarity_colour};
use super::lettering::TextLine;
use crate::common::card_text::{Phrasing, elements_of, firepower_note, stage_dangers, stat_figure};
use crate::common::words;
use crate::game::theme;

/// What is written on a card.
pub struct CardFace<'a> {
    pub heading: &'static str,
    pub colour: Color32,
    pub glyph: Glyph<'a>,
    /// The map of a route, which shows in place of the glyph.
    pub map: Option<&'a Map>,
    /// Each tag, with how near the card brings its next bonus.
    pub tags: Vec<(String, Color32)>,
    pub lines: Vec<TextLine>,
    pub corner: String,
}

impl<'a> CardFace<'a> {
    pub fn of(sim: &'a Sim, card: Card) -> Self {
        let (rules, before) = (sim.rules(), &sim.world().player);
        let after = &before.after_taking(rules, card);
        let mut writer = Writer { rules, before, after, card, lines: Vec::new() };
        let (heading, colour, glyph, corner) = match card {
            Card::Upgrade(id) => writer.upgrade(id),
            Card::Weapon(id) => writer.weapon(id),
            Card::Route(id) => writer.route(id),
        };
        writer.firepower();
        writer.elements();
        writer.damage_per_sec();
        let tags = writer.tags();
        writer.prospects();
        let map = match card {
            Card::Route(id) => rules.content.stages[id].map.map(|map| &rules.content.maps[map]),
            Card::Upgrade(_) | Card::Weapon(_) => None,
        };
        Self { heading, colour, glyph, map, tags, lines: writer.lines, corner }
    }
}

/// A card's heading, colour, glyph and corner.
type Trim<'a> = (&'static str, Color32, Glyph<'a>, String);

/// Writes the lines of one card, for the player as they are and as they would be with it.
struct Writer<'a, 'p> {
    rules: Rules<'a>,
    before: &'p Player,
    after: &'p Player,
    card: Card,
    lines: Vec<TextLine>,
}

impl<'a> Writer<'a, '_> {
    fn upgrade(&mut self, id: Id<Upgrade>) -> Trim<'a> {
        let (content, held) = (self.rules.content, self.before.stacks_of(id));
        let upgrade = &content.upgrades[id];
        self.rules(&upgrade.effects, &upgrade.procs, held);
        if upgrade.heals_fully {
            self.say("Restores all health".into(), theme::GOOD);
        }
        let corner = format!("Stack {} of {}", held + 1, upgrade.max_stacks);
        let mut carried = self.after.weapons.iter().map(|slot| slot.weapon);
        if let Some(gained) = carried.find(|&weapon| self.before.slot_of(weapon).is_none()) {
            let weapon = &content.weapons[gained];
            self.remark(weapon.description.clone(), theme::DIM);
            self.rules(&[], &weapon.procs, 0);
            let heading = if weapon.evolves_from.is_some() { "EVOLUTION" } else { "NEW WEAPON" };
            return (
                heading,
                theme::colour(weapon.colour),
                Glyph::of_weapon(content, weapon),
                corner,
            );
        }
        let needs_tags =
            upgrade.needs.iter().filter(|need| matches!(need, Need::Tag { .. })).count();
        let heading = match upgrade.rarity {
            Rarity::Earned if needs_tags == 2 => "DUO",
            Rarity::Earned => "EARNED",
            _ if upgrade.effects.iter().any(|effect| effect.stat.is_transformer()) => "TRANSFORMER",
            Rarity::Common => "COMMON",
            Rarity::Rare | Rarity::Granted => "RARE",
        };
        let colour = rarity_colour(upgrade.rarity);
        (heading, colour, Glyph::of_upgrade(content, upgrade), corner)
    }

    fn weapon(&mut self, id: Id<Weapon>) -> Trim<'a> {
        let (content, weapon) = (self.rules.content, &self.rules.content.weapons[id]);
        let gained = self.before.slot_of(id).map(|slot| slot.levels as usize);
        if let Some(level) = gained.and_then(|levels| weapon.levels.get(levels)) {
            self.rules(&level.effects, &level.procs, 0);
        } else if gained.is_none() {
            self.say(weapon.description.clone(), theme::TEXT);
            self.rules(&[], &weapon.procs, 0);
        }
        let heading = if gained.is_some() { "WEAPON LEVEL" } else { "NEW WEAPON" };
        let corner = format!(
            "Level {} of {}",
            gained.map_or(1, |levels| levels + 2),
            weapon.levels.len() + 1
        );
        (heading, theme::colour(weapon.colour), Glyph::of_weapon(content, weapon), corner)
    }

    fn route(&mut self, id: Id<Stage>) -> Trim<'a> {
        let (content, stage) = (self.rules.content, &self.rules.content.stages[id]);
        self.remark(stage.description.clone(), theme::DIM);
        for (text, is_good) in stage_dangers(stage, content) {
            self.say(text, if is_good { theme::GOOD } else { theme::DANGER });
        }
        for reward in stage.rewards.iter().map(|&card| &content.upgrades[card]) {
            self.say(format!("Reward: {}", reward.name), theme::GOLD);
            let rules = Phrasing::in_run(self.rules, 0).rules(&reward.effects, &reward.procs);
            self.remark(rules, theme::GOOD);
        }
        let colour = stage.map.map_or(theme::ACCENT, |map| theme::colour(content.maps[map].colour));
        ("ROUTE", colour, Glyph::plain(content), String::new())
    }

    fn rules(&mut self, effects: &[Effect], procs: &[Proc], stacks_held: u32) {
        let phrasing = Phrasing::in_run(self.rules, stacks_held);
        for effect in effects {
            for (text, is_good) in phrasing.effect_lines(effect) {
                self.say(text, if is_good { theme::GOOD } else { theme::DANGER });
            }
            self.figures(effect);
        }
        for proc in procs {
            self.say(phrasing.proc(proc), theme::TEXT);
            self.scaled_chances(proc);
        }
    }

    /// Says what an effect's stat is now, and what it would be.
    fn figures(&mut self, effect: &Effect) {
        let stat = effect.stat;
        let [before, after] = [self.before, self.after].map(|player| {
            let own = match self.card {
                Card::Weapon(id) => player.slot_of(id),
                Card::Upgrade(_) | Card::Route(_) => None,
            };
            let slot = own.unwrap_or(&player.weapons[0]);
            let (weapon, grind) =
                (&self.rules.content.weapons[slot.weapon], player.loadout.grind_of(slot.weapon));
            // A player counts what the weapon has in all, and not what cards have added to it.
            match stat {
                Stat::Damage => weapon.damage_after_grind(grind) + slot.stats[stat],
                Stat::Projectiles => slot.stats.projectiles(&weapon.fire) as f32,
                _ => own.map_or(player.stats[stat], |slot| slot.stats[stat]),
            }
        });
        let [before, after] = [before, after].map(|value| stat_figure(stat, value));
        if before != after {
            let when = if effect.is_variable() { "Right now " } else { "" };
            self.remark(format!("{when}{before} → {after}"), theme::DIM);
        }
    }

    /// Says which of the weapons carried have another chance than the one that a proc names.
    fn scaled_chances(&mut self, proc: &Proc) {
        let is_of_hits = matches!(
            proc.when,
            ProcEvent::BeforeHit
                | ProcEvent::Hit
                | ProcEvent::ShotEnded
                | ProcEvent::AuraLaid { .. }
                | ProcEvent::Reacted
        );
        let chance = proc.only_if.iter().find_map(|criterion| match *criterion {
            Criterion::Chance { share } if is_of_hits => Some(share),
            _ => None,
        });
        let weapons =
            self.after.weapons.iter().map(|slot| &self.rules.content.weapons[slot.weapon]);
        let scaled = weapons.filter(|weapon| weapon.proc_scale != 1.0).filter_map(|weapon| {
            Some(format!(
                "{}% chance with {}",
                words::number((chance? * weapon.proc_scale).min(1.0) * 100.0),
                weapon.name
            ))
        });
        self.remark(Vec::from_iter(scaled).join(", "), theme::DIM);
    }

    /// Says what firepower is, on a card that speaks of it.
    fn firepower(&mut self) {
        if let Some(note) = firepower_note(self.lines.iter().map(|line| line.text.as_str())) {
            self.remark(note.into(), theme::DIM);
        }
    }

    /// Explains each element that is new to the build, and how it reacts with one that is held.
    fn elements(&mut self) {
        let (content, phrasing) = (self.rules.content, Phrasing::in_run(self.rules, 0));
        let weapons = self.before.weapons.iter().map(|slot| Holder::Weapon(slot.weapon));
        let holders = weapons.chain(self.before.cards().map(|(id, _)| Holder::Upgrade(id)));
        let held = Vec::from_iter(holders.flat_map(|holder| elements_of(content, holder)));
        let brought = self.card.holder().into_iter().flat_map(|own| elements_of(content, own));
        for id in brought.filter(|id| !held.contains(id)) {
            let colour = theme::colour(content.elements[id].colour);
            self.remark(phrasing.aura(id), colour);
            self.remark(phrasing.reaction_among(id, &held).unwrap_or_default(), colour);
        }
    }

    /// Says what the weapons deal on paper, if the card changes that.
    fn damage_per_sec(&mut self) {
        let [before, after] = [self.before, self.after].map(|player| {
            let sheets = player.weapons.iter().map(|slot| {
                let (weapon, grind) = (
                    &self.rules.content.weapons[slot.weapon],
                    player.loadout.grind_of(slot.weapon),
                );
                WeaponSheet::new(self.rules, weapon, &slot.stats, grind).damage_per_sec
            });
            format!("{:.1}", sheets.sum::<f32>())
        });
        if before != after {
            let has_procs = self.after.build.procs.len() > self.before.build.procs.len();
            let caveat = if has_procs { ", without its rule" } else { "" };
            self.say(format!("{before} → {after} DPS{caveat}"), theme::DIM);
        }
    }

    /// Writes the set bonuses that the card completes, and returns its tags.
    fn tags(&mut self) -> Vec<(String, Color32)> {
        let (content, tags) = (self.rules.content, self.card.tags(self.rules.content));
        // Two tags side by side have no room to say what they count.
        let purpose = if tags.len() == 1 { " for a bonus" } else { "" };
        let label = |&id| {
            let (tag, [before, after]) = (
                &content.tags[id],
                [self.before, self.after].map(|player| player.build.cards_with(id)),
            );
            let (colour, phrasing) = (theme::colour(tag.colour), Phrasing::in_run(self.rules, 0));
            let ahead = tag.bonuses.iter().filter(|bonus| bonus.cards > before);
            for bonus in ahead.filter(|bonus| bonus.cards <= after) {
                let rules = phrasing.rules(&bonus.effects, &bonus.procs);
                self.say(format!("{} set: {rules}", tag.name), colour);
            }
            match tag.cards_for_next_bonus(before) {
                Some(next) => {
                    (format!("{} {after}/{next}{purpose}", tag.name.to_uppercase()), colour)
                }
                None => (tag.name.to_uppercase(), colour),
            }
        };
        tags.iter().map(label).collect()
    }

    fn prospects(&mut self) {
        const MOST_NAMED: usize = 3;
        let prospects = self.before.prospects(self.rules, self.card);
        let names = prospects
            .iter()
            .take(MOST_NAMED)
            .map(|&id| self.rules.content.upgrades[id].name.as_str());
        if !prospects.is_empty() {
            let more = if prospects.len() > MOST_NAMED { " and more" } else { "" };
            let text = format!("Leads to {}{more}", Vec::from_iter(names).join(", "));
            self.say(text, theme::GOLD);
        }
    }

    fn say(&mut self, text: String, colour: Color32) {
        self.lines.push(TextLine::new(text, colour));
    }

    fn remark(&mut self, text: String, colour: Color32) {
        self.lines.extend((!text.is_empty()).then_some(TextLine::aside(text, colour)));
    }
}
