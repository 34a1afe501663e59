//! Resolving strikes, and keeping totals of them for each source.

use super::{DamageSource, Defence, Delivery, Health, Hit, Side, Strike, Target};
use crate::content::{CombatRules, Content};
use crate::math::{Digest, Purpose, Random};

/// What one source has done in a run.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    /// How often the source's trigger was pulled.
    pub shots: u64,
    /// Strikes that landed.
    pub hits: u64,
    /// Strikes that were evaded.
    pub misses: u64,
    /// Hits that were critical.
    pub crits: u64,
    /// Hits that were fatal.
    pub kills: u64,
    /// Hit points taken from targets, without overkill.
    pub dealt: f64,
    /// Damage beyond what its targets had left.
    pub overkill: f64,
}

/// Totals for each source. Single hits are events of their tick, and are not kept.
#[derive(Clone, Debug)]
pub struct Ledger {
    seed: u64,
    /// The totals of each source, in order of first appearance.
    accounts: Vec<(DamageSource, Totals)>,
}

impl Ledger {
    pub(crate) fn new(seed: u64) -> Self {
        Self { seed, accounts: Vec::new() }
    }

    /// Each source that has acted, in order of first appearance.
    pub fn accounts(&self) -> &[(DamageSource, Totals)] {
        &self.accounts
    }

    /// The sum over one side's sources.
    pub fn totals(&self, side: Side) -> Totals {
        let accounts = self.accounts.iter().filter(|(source, _)| source.side() == side);
        accounts.fold(Totals::default(), |sum, (_, totals)| Totals {
            shots: sum.shots + totals.shots,
            hits: sum.hits + totals.hits,
            misses: sum.misses + totals.misses,
            crits: sum.crits + totals.crits,
            kills: sum.kills + totals.kills,
            dealt: sum.dealt + totals.dealt,
            overkill: sum.overkill + totals.overkill,
        })
    }

    pub(crate) fn shots_of(&self, source: DamageSource) -> u64 {
        self.accounts
            .iter()
            .find(|(credited, _)| *credited == source)
            .map_or(0, |(_, totals)| totals.shots)
    }

    pub(crate) fn count_shot(&mut self, source: DamageSource) {
        self.account(source).shots += 1;
    }

    /// Resolves a strike on the living, in order: accuracy, damage, the critical roll, armour,
    /// vulnerability, health. `None` is a miss.
    #[inline(always)]
    pub(crate) fn resolve(
        &mut self,
        rules: &CombatRules,
        rules_version: u16,
        Strike { source, power, direction, delivery }: Strike,
        target: Target,
        health: &mut Health,
        mut defence: Defence,
    ) -> Option<Hit> {
        let seed = self.seed;
        let totals = self.account(source);
        let roll = |purpose, number, chance| {
            Random::new(seed, purpose, [number, target.fingerprint()]).chance(chance)
        };

        defence.evasion *= match delivery {
            Delivery::Shot => 1.0,
            Delivery::Melee => rules.defence.melee_evasion,
            Delivery::Sure | Delivery::Touch | Delivery::Steady(_) => 0.0,
        };
        let hit_chance = (power.accuracy - defence.evasion).max(rules.defence.min_hit_chance);
        if defence.evasion > 0.0
            && !roll(Purpose::Accuracy, totals.hits + totals.misses, hit_chance)
        {
            totals.misses += 1;
            return None;
        }

        let crit_chance = power.crit_chance + defence.crit_chance;
        let is_critical = crit_chance > 0.0 && roll(Purpose::Crit, totals.hits, crit_chance);
        let blow = if is_critical { power.critical(rules.round_crits) } else { power.ordinary() };

        if power.ignores_armour {
            defence.armour = 0.0;
        }
        let through = (blow - defence.armour).max(blow * rules.defence.armour_floor);
        let secs = if let Delivery::Steady(secs) = delivery { secs } else { 1.0 };
        let amount = through * (1.0 + defence.vulnerability) * secs;

        let taken =
            if defence.floor > 0.0 { amount.min(health.current() - defence.floor) } else { amount };
        let dealt = health.lose(taken, rules_version);
        let is_fatal = health.is_dead();
        // Breaking cover is no kill, and a hit on the ally is no damage taken.
        if matches!(target, Target::Player | Target::Enemy(_)) {
            totals.hits += 1;
            totals.crits += u64::from(is_critical);
            totals.kills += u64::from(is_fatal);
            totals.dealt += f64::from(dealt);
            totals.overkill += f64::from(amount - dealt);
        }
        Some(Hit {
            source,
            target,
            direction,
            power,
            delivery,
            is_critical,
            defence,
            amount,
            dealt,
            is_fatal,
        })
    }

    fn account(&mut self, source: DamageSource) -> &mut Totals {
        let index =
            self.accounts.iter().position(|(credited, _)| *credited == source).unwrap_or_else(
                || {
                    self.accounts.push((source, Totals::default()));
                    self.accounts.len() - 1
                },
            );
        &mut self.accounts[index].1
    }

    pub(crate) fn digest(&self, content: &Content, digest: &mut Digest) {
        // The seed is the run's, which is hashed with the progress.
        let Self { seed: _, accounts } = self;
        for &(source, Totals { shots, hits, misses, crits, kills, dealt, overkill }) in accounts {
            digest.int(source.fingerprint(content)).int(shots).int(hits);
            digest.int(crits).int(kills).float(dealt).float(overkill);
            digest.unless_zero("misses", [misses as f32]);
        }
    }
}
