//! The way to the damage door: finding a target's health and defence, and reporting what came of it.

use super::{Event, Ignition, Rules, Victim, World};
use crate::combat::{Defence, Hit, Infusion, Strike};
use crate::content::Stat;

/// Blasts in a pile of enemies multiply, and valid content can ask for billions of strikes. This is
/// over ten times what the largest horde makes.
const MOST_STRIKES_IN_A_TICK: u32 = 1 << 19;

impl World {
    /// Takes a strike to the damage door, and returns the hit if it lands. The dead and the
    /// invulnerable are not struck at all.
    #[inline]
    pub(crate) fn strike(&mut self, rules: Rules, victim: Victim, strike: Strike) -> Option<Hit> {
        self.strikes = self.strikes.saturating_add(1);
        let is_spared = self.is_overloaded() && victim != Victim::Player;
        if is_spared || !self.is_alive(victim) || self.is_invulnerable(rules, victim) {
            return None;
        }
        let (target, bare) = (self.target(victim), Defence::default());
        let (defence, position, health) = match victim {
            Victim::Player => {
                let armour = self.player.stats[Stat::Armour];
                (
                    Defence {
                        armour,
                        vulnerability: 0.0 - self.player.loadout.damage_reduction,
                        ..bare
                    },
                    self.player.position,
                    &mut self.player.health,
                )
            }
            Victim::Enemy(index) => {
                let (enemies, index) = (&mut self.enemies, index as usize);
                let defence = enemies.defence(rules.content, index);
                (defence, enemies.position[index], &mut enemies.health[index])
            }
            Victim::Ally => self.ally.as_mut().map(|it| (bare, it.position, &mut it.health))?,
            Victim::Piece(index) => {
                let piece = self.terrain.piece_mut(index);
                (bare, piece.rect.centre, piece.health.as_mut()?)
            }
        };
        let Some(hit) = self.ledger.resolve(&rules.book.combat, strike, target, health, defence)
        else {
            self.events.push(Event::Missed { source: strike.source, position });
            return None;
        };
        self.events.push(Event::Hit { hit, position });
        match (victim, strike.power.infusion) {
            (Victim::Player, _) if hit.dealt > 0.0 && !hit.is_steady() => {
                self.player.make_invulnerable(rules.book.player.mercy_secs);
            }
            (Victim::Enemy(index), Some(infusion)) => self.infuse(rules, index as usize, infusion),
            (Victim::Piece(_), _) if hit.is_fatal => {
                self.events.push(Event::Shattered { position })
            }
            (Victim::Ally, _) if hit.is_fatal => self.events.push(Event::AllyFell { position }),
            _ => {}
        }
        Some(hit)
    }

    /// Whether this tick has had its fill of strikes. Until the next, only the player can be hurt.
    #[inline]
    pub(crate) fn is_overloaded(&self) -> bool {
        self.strikes > MOST_STRIKES_IN_A_TICK
    }

    fn infuse(&mut self, rules: Rules, index: usize, infusion: Infusion) {
        if let Some((element, stacks)) = self.enemies.aura[index].absorb(rules.content, infusion)
            && let Some(reaction) = rules.content.reactions.between([element, infusion.element])
        {
            let (position, chain) = (self.enemies.position[index], infusion.chain + 1);
            self.ignitions.push(Ignition { reaction, position, stacks, chain });
        }
    }

    #[inline]
    fn is_invulnerable(&self, rules: Rules, victim: Victim) -> bool {
        match victim {
            Victim::Player => {
                self.player.invulnerability.is_running()
                    || self.player.loadout.is_invulnerable
                    || rules.scenario.is_some_and(|scenario| scenario.invulnerable)
            }
            Victim::Enemy(index) => self.enemies.warp_in[index as usize].is_running(),
            Victim::Ally | Victim::Piece(_) => false,
        }
    }
}
