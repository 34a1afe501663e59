//! How often a bot expects each event to come, and each condition to hold.

use super::faculties::Faculties;
use super::typical::{TypicalFight, victims};
use super::urges;
use crate::content::{
    Activity, Criterion, Effect, Gauge, Holder, LimitSpan, Move, PickupKind, Proc, ProcAction,
    ProcEvent, Scaling, SourceKind, Stat,
};
use crate::math::TICK_SECS;
use crate::progression::outlets;
use crate::sim::WeaponSheet;
use crate::world::{HeldProc, Player, Rules, WeaponSlot};

/// How far ahead a bot counts what a card will do.
pub(super) const HORIZON_SECS: f32 = 60.0;
const WAVE_SECS: f32 = 30.0;

/// The guesses of a bot about one build.
#[derive(Clone, Copy)]
pub(super) struct Expectation<'a> {
    pub player: &'a Player,
    pub rules: Rules<'a>,
    pub faculties: &'a Faculties,
    pub fight: TypicalFight,
}

impl Expectation<'_> {
    /// How often a proc fires, and how often it would with no conditions, each in a second.
    pub fn firings_per_sec(self, held: HeldProc, proc: &Proc) -> [f32; 2] {
        let ProcEvent::ZoneEnded { zone: wanted } = proc.when else {
            let events_per_sec = self.events_per_sec(proc.when, Some(held.id.holder()));
            return [self.passing(proc, events_per_sec), events_per_sec];
        };
        // As many end as are left. Those that the end of another leaves are not counted.
        let leaves = |action: &ProcAction| matches!(*action, ProcAction::Leave { zone, .. } if wanted.is_none_or(|id| id == zone));
        let leavers = self.procs().filter(|(_, other)| other.actions.iter().any(leaves));
        let rates = leavers.map(|(held, other)| {
            self.passing(other, self.events_per_sec(other.when, Some(held.id.holder())))
        });
        let events_per_sec = rates.sum();
        [self.passing(proc, events_per_sec), events_per_sec]
    }

    /// The player's procs.
    pub fn procs(&self) -> impl Iterator<Item = (HeldProc, &Proc)> {
        self.player.build.procs_in(self.rules.content)
    }

    /// How many times an effect counts, over a whole fight.
    pub fn strength_of(self, effect: &Effect) -> f32 {
        self.odds_of_all(&effect.only_if, &effect.unless) * self.times(effect.per)
    }

    /// How many times something counts that a figure may scale.
    pub fn times(self, per: Option<Scaling>) -> f32 {
        per.map_or(1.0, |per| per.times(self.usual(per.value)))
    }

    /// How many of some events in a second get past a proc's conditions.
    fn passing(self, proc: &Proc, events_per_sec: f32) -> f32 {
        if !outlets::can_fire(self.rules, self.player, proc) {
            return 0.0;
        }
        let rate = events_per_sec * self.odds_of_all(&proc.only_if, &proc.unless);
        let rate = proc.only_if.iter().fold(rate, |rate, criterion| match *criterion {
            Criterion::Cooldown { secs } => rate / (1.0 + rate * secs),
            Criterion::Limit { times, for_each } => rate.min(match for_each {
                LimitSpan::Wave => times as f32 / WAVE_SECS,
                LimitSpan::Run => times as f32 / HORIZON_SECS,
                LimitSpan::Victim => times as f32 * self.fight.kills_per_sec,
            }),
            _ => rate,
        });
        proc.actions.iter().fold(rate, |rate, action| match *action {
            ProcAction::Spend { shards: shards @ 1.., .. } => {
                rate.min(self.pickups_per_sec(PickupKind::Shard) / shards as f32)
            }
            _ => rate,
        })
    }

    fn events_per_sec(self, event: ProcEvent, holder: Option<Holder>) -> f32 {
        let Self { player, rules, fight, .. } = self;
        // A weapon's procs answer only that weapon.
        let slots = player.weapons.iter().filter(|slot| match holder {
            Some(Holder::Weapon(own)) => own == slot.weapon,
            _ => true,
        });
        let over_weapons = |each_pull: &dyn Fn(&WeaponSlot) -> f32| {
            slots.clone().map(|slot| self.pulls_per_sec(slot) * each_pull(slot)).sum::<f32>()
        };
        let fire_of = |slot: &WeaponSlot| &rules.content.weapons[slot.weapon].fire;
        let hits = || over_weapons(&|slot| victims(fire_of(slot)) + slot.stats[Stat::Projectiles]);
        match event {
            ProcEvent::Used { what } => self.uses_per_sec(what),
            ProcEvent::Every { secs } => 1.0 / secs,
            ProcEvent::Fired => over_weapons(&|_| 1.0),
            ProcEvent::BeforeHit | ProcEvent::Hit => hits(),
            ProcEvent::AuraLaid { .. } => 0.5 * hits(),
            ProcEvent::Reacted => 0.1 * hits(),
            ProcEvent::ShotEnded => {
                over_weapons(&|slot| slot.stats.projectiles(fire_of(slot)) as f32)
            }
            ProcEvent::Kill => fight.kills_per_sec,
            ProcEvent::BeforeHurt | ProcEvent::Hurt => fight.hurts_per_sec,
            ProcEvent::Healed => 0.7 * fight.hurts_per_sec,
            ProcEvent::Collected { what: Some(kind) } => self.pickups_per_sec(kind),
            ProcEvent::Collected { what: None } => 0.7 * fight.kills_per_sec,
            ProcEvent::WaveStarted | ProcEvent::WaveEnded => 1.0 / WAVE_SECS,
            ProcEvent::Died | ProcEvent::Gained => 1.0 / HORIZON_SECS,
            ProcEvent::ZoneEnded { .. } => 0.0,
        }
    }

    fn pulls_per_sec(self, slot: &WeaponSlot) -> f32 {
        let weapon = &self.rules.content.weapons[slot.weapon];
        let sheet = WeaponSheet::new(self.rules, weapon, &slot.stats, 0);
        sheet.hits_per_sec / slot.stats.projectiles(&weapon.fire) as f32
    }

    fn pickups_per_sec(self, kind: PickupKind) -> f32 {
        let book = self.rules.book;
        self.fight.kills_per_sec
            * match kind {
                _ if book.lacks_pickup(kind).is_some() => 0.0,
                PickupKind::Heart => book.hearts.as_ref().map_or(0.0, |hearts| 0.3 * hearts.chance),
                PickupKind::Shard | PickupKind::Gem => 0.7,
                PickupKind::Chest => 0.002,
            }
    }

    /// How often the bot makes a move when its cards reward that, which is as soon as it thinks of it.
    pub fn uses_per_sec(self, what: Move) -> f32 {
        let Self { player, rules, faculties, .. } = self;
        let decision_secs = faculties.reaction_ticks as f32 * TICK_SECS;
        let thinking_secs = decision_secs / (1.0 - faculties.lapse_chance);
        let after = |wait_secs: f32| 1.0 / (wait_secs + thinking_secs);
        let (content, book) = (rules.content, rules.book);
        match what {
            Move::Dash => after(book.player.dash.duration_secs + player.stats[Stat::DashCooldown]),
            Move::Focus => book.focus.as_ref().map_or(0.0, |focus| {
                after(focus.duration_secs + focus.cooldown_secs * player.stats[Stat::FocusCooldown])
            }),
            Move::Detonation if urges::hoards_shards(player, rules) => 0.0,
            Move::Detonation => book.detonation.as_ref().map_or(0.0, |detonation| {
                let shards_per_sec = self.pickups_per_sec(PickupKind::Shard).max(0.01);
                after(detonation.cooldown_secs + detonation.min_shards as f32 / shards_per_sec)
            }),
            Move::Special => (player.weapons.iter())
                .filter_map(|slot| content.weapons[slot.weapon].special)
                .map(|id| after(content.specials[id].cooldown_secs))
                .sum(),
            Move::Ability => (player.kit.abilities.iter().map(|&(id, _)| &content.abilities[id]))
                .filter(|ability| ability.slot.is_some())
                .map(|ability| after(ability.duration_secs + ability.cooldown_secs))
                .sum(),
        }
    }

    fn odds_of_all(self, wanted: &[Criterion], unwanted: &[Criterion]) -> f32 {
        let holding = wanted.iter().map(|criterion| self.odds(criterion));
        holding.chain(unwanted.iter().map(|criterion| 1.0 - self.odds(criterion))).product()
    }

    /// The share of occasions on which a condition holds.
    fn odds(self, criterion: &Criterion) -> f32 {
        let Self { player, rules, .. } = self;
        let weapons = || player.weapons.iter().map(|slot| &rules.content.weapons[slot.weapon]);
        let carried = player.weapons.len() as f32;
        match *criterion {
            Criterion::Below { value, limit } => 1.0 - self.odds_of_reaching(value, limit),
            Criterion::AtLeast { value, limit } => self.odds_of_reaching(value, limit),
            Criterion::Within { what, secs } => self.share_of_time_within(what, secs),
            Criterion::Chance { share } => {
                (share * weapons().map(|row| row.proc_scale).sum::<f32>() / carried).min(1.0)
            }
            Criterion::EveryNth { times } => 1.0 / times as f32,
            // These cap the rate instead.
            Criterion::Cooldown { .. } | Criterion::Limit { .. } => 1.0,
            Criterion::From { source: SourceKind::Weapon | SourceKind::Enemy } => 0.85,
            Criterion::From { .. } => 0.12,
            Criterion::Tagged { tag } => {
                (weapons().filter(|row| row.tags.contains(&tag)).count() as f32 / carried).max(0.15)
            }
            Criterion::Critical => {
                let of_weapons = weapons().map(|row| row.crit_chance).sum::<f32>() / carried;
                (player.stats[Stat::CritChance] + of_weapons).min(1.0)
            }
            Criterion::OtherIs { ref kinds } => (0.1 * kinds.len() as f32).min(1.0),
            Criterion::OtherIsMighty => 0.25,
            Criterion::OtherHasAura { .. } => 0.4,
        }
    }

    fn odds_of_reaching(self, gauge: Gauge, limit: f32) -> f32 {
        let usual = self.usual(gauge);
        match gauge {
            Gauge::Cards { .. } | Gauge::Stat { .. } | Gauge::WeaponDamage | Gauge::Firepower => {
                f32::from(usual >= limit)
            }
            _ if limit == 0.0 => 1.0,
            // The others come and go, and reach their usual value half of the time.
            _ => usual * usual / (usual * usual + limit * limit),
        }
    }

    /// The value that a figure usually has in a fight.
    fn usual(self, gauge: Gauge) -> f32 {
        const HEALTH_SHARE: f32 = 0.85;
        let Self { player, rules, fight, .. } = self;
        match gauge {
            _ if rules.book.lacks_gauge(gauge).is_some() => 0.0,
            Gauge::HealthShare => HEALTH_SHARE,
            Gauge::Health => HEALTH_SHARE * player.health.max(),
            Gauge::HealthMissing => (1.0 - HEALTH_SHARE) * player.health.max(),
            Gauge::Shards => 0.5 * (player.read(rules, gauge) + 14.0),
            Gauge::Combo => 4.0 * fight.kills_per_sec,
            Gauge::EnemiesNear => 0.5 * fight.enemies_within(rules.book.combat.near_distance),
            Gauge::Stacks { buff } => 0.5 * rules.content.buffs[buff].max_stacks as f32,
            Gauge::Cards { .. } | Gauge::Stat { .. } | Gauge::WeaponDamage | Gauge::Firepower => {
                player.read(rules, gauge)
            }
            Gauge::EventAmount => player.read(rules, Gauge::WeaponDamage),
            Gauge::OtherHealthShare => 0.7,
            Gauge::OtherDistance => 220.0,
        }
    }

    fn share_of_time_within(self, what: Activity, secs: f32) -> f32 {
        let book = self.rules.book;
        let used = |what| ProcEvent::Used { what };
        let (event, lasts_secs) = match what {
            Activity::Moving => return 0.9,
            Activity::InZone => return 0.3,
            Activity::Dashing => (used(Move::Dash), book.player.dash.duration_secs),
            Activity::Focusing => {
                (used(Move::Focus), book.focus.as_ref().map_or(0.0, |focus| focus.duration_secs))
            }
            Activity::Detonating => (used(Move::Detonation), 0.0),
            Activity::Firing => (ProcEvent::Fired, 0.0),
            Activity::Hitting => (ProcEvent::Hit, 0.0),
            Activity::Killing => (ProcEvent::Kill, 0.0),
            Activity::Hurt => (ProcEvent::Hurt, 0.0),
            Activity::Healed => (ProcEvent::Healed, 0.0),
            Activity::Collecting => (ProcEvent::Collected { what: None }, 0.0),
        };
        share_of_time(self.events_per_sec(event, None), lasts_secs + secs)
    }
}

/// The share of time that lies within `secs` after something that comes at random.
pub(super) fn share_of_time(times_per_sec: f32, secs: f32) -> f32 {
    1.0 - libm::expf(-times_per_sec * secs)
}
