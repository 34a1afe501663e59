//! What each card and each other source has done in a run, for the pause screen and the results.

use egui::Color32;
use voidbreaker_engine::combat::{DamageSource, Side};
use voidbreaker_engine::content::ProcEvent;
use voidbreaker_engine::sim::Sim;

use super::Glyph;
use super::build_grid::BuildEntry;
use crate::common::words;
use crate::game::theme;

/// One card, set bonus, weapon or other source of the player's.
pub struct Contribution {
    pub source: DamageSource,
    /// Its name, with its stacks if it has several.
    pub name: String,
    pub colour: Color32,
    pub damage: f64,
    /// How often its procs have fired, if it has any.
    pub firings: Option<u64>,
}

impl Contribution {
    /// Everything that is held or has dealt damage: the weapons, the cards with their set bonuses,
    /// and then the rest, each group by its damage.
    pub fn all(sim: &Sim) -> Vec<Self> {
        let (world, player) = (sim.world(), &sim.world().player);
        let dealers = world.ledger.accounts().iter().map(|&(source, _)| source);
        let held = (player.cards().map(|(id, _)| DamageSource::Upgrade(id))).chain(
            player.build.procs.iter().filter_map(|held| DamageSource::of_players(held.id.holder())),
        );
        let mut all: Vec<Self> = Vec::new();
        let sources = dealers.chain(held).filter(|source| source.side() == Side::Player);
        for source in sources.map(|source| listed_as(sim, source)) {
            if all.iter().all(|known| known.source != source) {
                all.push(Self::of(sim, source));
            }
        }
        all.sort_by(|a, b| b.damage.total_cmp(&a.damage).then(b.firings.cmp(&a.firings)));
        all.sort_by_key(|part| match part.source {
            DamageSource::Weapon(_) => 0,
            DamageSource::Upgrade(_) | DamageSource::SetBonus(_) => 1,
            _ => 2,
        });
        all
    }

    fn of(sim: &Sim, source: DamageSource) -> Self {
        let (world, content) = (sim.world(), sim.content());
        let name = match (source.name(content), source) {
            (name, DamageSource::Upgrade(id)) if world.player.stacks_of(id) > 1 => {
                format!("{name} ×{}", world.player.stacks_of(id))
            }
            (name, DamageSource::SetBonus(_)) => format!("{name} set"),
            (name, _) => name.to_owned(),
        };
        let accounts =
            world.ledger.accounts().iter().filter(|(dealer, _)| listed_as(sim, *dealer) == source);
        // What a card does as it is taken is nothing to count.
        let procs = (source.holder().into_iter().flat_map(|holder| holder.procs(content)))
            .filter(|listed| listed.proc.when != ProcEvent::Gained);
        Self {
            source,
            name,
            colour: source.colour(content).map_or(theme::TEXT, theme::colour),
            damage: accounts.fold(0.0, |sum, (_, totals)| sum + totals.dealt),
            firings: procs
                .map(|listed| world.procs.firings_of(listed.id))
                .reduce(|sum, more| sum + more),
        }
    }

    /// Its place in a grid, with these figures under its name.
    pub fn entry<'a>(&self, sim: &'a Sim, figures: Vec<String>) -> BuildEntry<'a> {
        let glyph = Glyph::of_source(sim.content(), self.source, self.colour);
        BuildEntry { glyph, name: self.name.clone(), colour: self.colour, figures }
    }

    /// Its damage in words, unless it has dealt none and is no weapon.
    pub fn damage_text(&self) -> Option<String> {
        let counts = self.damage > 0.0 || matches!(self.source, DamageSource::Weapon(_));
        counts.then(|| format!("{} damage", words::thousands(self.damage.round() as u64)))
    }

    /// Its firings in words, if it has procs.
    pub fn firings_text(&self) -> Option<String> {
        self.firings.map(|firings| words::count(firings as usize, "trigger"))
    }
}

/// What a source's damage is listed under. Orbitals and thorns have accounts of their own, which go
/// to a held card of the same name.
fn listed_as(sim: &Sim, source: DamageSource) -> DamageSource {
    if !matches!(source, DamageSource::Orbitals | DamageSource::Thorns) {
        return source;
    }
    let mut cards = sim.world().player.cards().map(|(id, _)| DamageSource::Upgrade(id));
    cards.find(|card| card.name(sim.content()) == source.name(sim.content())).unwrap_or(source)
}

#[cfg(test)]
mod tests {
    use voidbreaker_engine::sim::Setup;
    use voidbreaker_engine::world::Input;

    use super::*;
    use crate::game::test_content;

    #[test]
    fn the_damage_of_orbitals_is_listed_once_under_their_card() {
        let mut setup = Setup::new("story");
        (setup.upgrades, setup.is_invulnerable) = (vec!["orbitals".into()], true);
        let content = test_content::load(&["story.enemies.drifter.health=1000"]);
        let mut sim = Sim::new(content, &setup).unwrap();
        (0..1800).for_each(|_| sim.step(Input::default()));
        let mut parts = Contribution::all(&sim);
        parts.retain(|part| part.name == "Orbitals");
        assert_eq!(parts.len(), 1);
        assert!(matches!(parts[0].source, DamageSource::Upgrade(_)) && parts[0].damage > 0.0);
    }
}
