//! The rows that have taken part in a run.

use std::collections::BTreeSet;

use crate::combat::{DamageSource, Side};
use crate::content::{Content, Id, Kind, Pattern, Row, RowKey, Table};
use crate::math::Tick;
use crate::sim::Sim;
use crate::world::{Card, Event, Newcomers};

/// What lasts is looked for this often, and what passes in a tick is told by events.
const LOOK_TICKS: Tick = 20;

/// The kinds of row that can take part in a run. The others are words, pictures and schedules.
pub(super) const SIGHTED_KINDS: [Kind; 18] = [
    Kind::Mode,
    Kind::Character,
    Kind::Modifier,
    Kind::ForgeNode,
    Kind::Weapon,
    Kind::Upgrade,
    Kind::Special,
    Kind::Ability,
    Kind::Buff,
    Kind::Zone,
    Kind::Element,
    Kind::Reaction,
    Kind::Enemy,
    Kind::Affix,
    Kind::Pattern,
    Kind::Encounter,
    Kind::Stage,
    Kind::Map,
];

/// Stands for a row of any kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct AnyRow(u64);

impl AnyRow {
    pub fn of<T: Row>(table: &Table<T>, id: Id<T>) -> Self {
        Self(table.fingerprint(id))
    }

    pub fn of_card(content: &Content, card: Card) -> Self {
        Self(card.fingerprint(content))
    }

    pub fn named(key: &RowKey) -> Self {
        Self(key.fingerprint())
    }
}

/// The rows that have taken part in one run: held, met, entered or set off.
#[derive(Default)]
pub(super) struct Sightings {
    pub rows: BTreeSet<AnyRow>,
    newcomers: Newcomers,
}

impl Sightings {
    pub fn observe(&mut self, sim: &Sim) {
        let (world, content) = (sim.world(), &**sim.content());
        for index in self.newcomers.among(&world.enemies) {
            self.note(&content.enemies, [world.enemies.kind[index]]);
            self.note(&content.affixes, world.enemies.traits[index].affix());
        }
        world.patterns_begun(sim.rules()).for_each(|pattern| self.note_pattern(content, pattern));
        for event in &world.events {
            match *event {
                Event::CardTaken { card } => _ = self.rows.insert(AnyRow::of_card(content, card)),
                Event::SpecialFired { special } => self.note(&content.specials, [special]),
                Event::AbilityUsed { ability } => self.note(&content.abilities, [ability]),
                // One with no slot is never used, and works from when it is gained.
                Event::AbilityGained { ability } if content.abilities[ability].slot.is_none() => {
                    self.note(&content.abilities, [ability])
                }
                Event::EncounterBegan { encounter } => self.note(&content.encounters, [encounter]),
                _ => {}
            }
        }
        if sim.tick().is_multiple_of(LOOK_TICKS) {
            self.look_around(sim);
        }
    }

    fn look_around(&mut self, sim: &Sim) {
        let (world, content) = (sim.world(), sim.content());
        let (player, loadout) = (&world.player, &world.player.loadout);
        self.note(&content.modes, [sim.mode()]);
        self.note(&content.characters, loadout.character);
        self.note(&content.modifiers, loadout.handicaps());
        self.note(&content.forge, loadout.forge.iter().copied());
        self.note(&content.weapons, player.weapons.iter().map(|slot| slot.weapon));
        self.note(&content.upgrades, player.upgrades.iter().copied());
        self.note(&content.buffs, player.buffs.iter().map(|active| active.buff));
        self.note(&content.stages, world.itinerary.stages.last().copied());
        self.note(&content.maps, world.terrain.map);
        let zones = Side::BOTH.into_iter().flat_map(|side| world.zones.of(side));
        self.note(&content.zones, zones.map(|placed| placed.zone));
        let auras = world.enemies.aura.iter().filter_map(|aura| aura.held());
        self.note(&content.elements, auras.map(|(element, _)| element));
        // An element that leaves no aura shows only in hits.
        let infusions = world.events.iter().filter_map(|event| match event {
            Event::Hit { hit, .. } => hit.power.infusion,
            _ => None,
        });
        self.note(&content.elements, infusions.map(|infusion| infusion.element));
        let reactions = world.ledger.accounts().iter().filter_map(|(source, _)| match *source {
            DamageSource::Reaction(reaction) => Some(reaction),
            _ => None,
        });
        self.note(&content.reactions, reactions);
    }

    /// A step that takes no time is never seen under way, so a pattern counts with all that it plays.
    fn note_pattern(&mut self, content: &Content, pattern: Id<Pattern>) {
        if self.rows.insert(AnyRow::of(&content.patterns, pattern)) {
            self.note(&content.patterns, content.patterns_under([pattern].into_iter()));
        }
    }

    fn note<T: Row>(&mut self, table: &Table<T>, ids: impl IntoIterator<Item = Id<T>>) {
        self.rows.extend(ids.into_iter().map(|id| AnyRow::of(table, id)));
    }
}
