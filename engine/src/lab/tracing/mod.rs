//! Watching a run tick by tick, to make its trace. It only reads, so a replay serves as a bot's
//! run does.

mod fight;
mod meter;
mod offers;

use super::{BossTrace, EpisodeEnd, RowName, RunTrace, WaveTrace};
use crate::combat::{DamageSource, Side};
use crate::content::Holder;
use crate::sim::Sim;
use crate::world::{Newcomers, Outcome, WavePhase};
use fight::OpenFight;
use meter::{Meter, TickShare};
use offers::OfferTally;

struct OpenWave {
    wave: u32,
    is_boss: bool,
    cards_taken: u32,
    meter: Meter,
}

impl OpenWave {
    /// Once there is a boss only bosses count, or its escorts would hide its health.
    fn add_enemy(&mut self, health: f32, is_boss: bool) {
        if is_boss && !std::mem::replace(&mut self.is_boss, true) {
            self.meter.forget_enemies();
        }
        if is_boss == self.is_boss {
            self.meter.add_enemy(health);
        }
    }

    fn close(self, end: EpisodeEnd) -> WaveTrace {
        let Self { wave, is_boss, cards_taken, meter } = self;
        WaveTrace { wave, is_boss, cards_taken, episode: meter.close(end) }
    }
}

/// Makes the trace of a run. It must be shown every state after the first.
#[derive(Default)]
pub struct Tracer {
    waves: Vec<WaveTrace>,
    wave: Option<OpenWave>,
    bosses: Vec<BossTrace>,
    fights: Vec<OpenFight>,
    offers: OfferTally,
    newcomers: Newcomers,
    // The rest is what the last state had, to tell what a step has changed.
    was_fighting: bool,
    was_over: bool,
    damage_taken: f64,
    damage_dealt: f64,
}

impl Tracer {
    /// Takes in the step that led to `sim`'s tick.
    pub fn watch(&mut self, sim: &Sim) {
        // A recording can go on behind the results.
        if std::mem::replace(&mut self.was_over, sim.is_over()) {
            return;
        }
        let share = self.share_of_tick(sim);
        self.follow_waves(sim);
        self.take_in_arrivals(sim);
        self.wave.iter_mut().for_each(|wave| wave.meter.add(share));
        let ended = self.fights.extract_if(.., |fight| !fight.follow(sim, share));
        self.bosses.extend(ended.map(|fight| fight.close(sim, EpisodeEnd::Passed)));
        let has_taken_card = self.offers.watch(sim);
        self.wave.iter_mut().for_each(|wave| wave.cards_taken += u32::from(has_taken_card));
    }

    fn share_of_tick(&mut self, sim: &Sim) -> TickShare {
        let world = sim.world();
        let [taken, dealt] =
            [Side::Enemy, Side::Player].map(|side| world.ledger.totals(side).dealt);
        let is_fighting = world.progress.phase == WavePhase::Fighting;
        TickShare {
            tick: sim.tick(),
            enemies_alive: (!self.offers.is_choosing()).then_some(world.enemies.len() as u32),
            is_fighting: std::mem::replace(&mut self.was_fighting, is_fighting) || is_fighting,
            damage_taken: taken - std::mem::replace(&mut self.damage_taken, taken),
            damage_dealt: dealt - std::mem::replace(&mut self.damage_dealt, dealt),
        }
    }

    /// A wave lasts until the next begins, since the empty break is part of its pace.
    fn follow_waves(&mut self, sim: &Sim) {
        let wave = sim.world().progress.wave;
        if self.was_fighting && self.wave.as_ref().is_none_or(|open| open.wave != wave) {
            let next = OpenWave {
                wave,
                is_boss: false,
                cards_taken: 0,
                meter: Meter::starting_at(sim.tick()),
            };
            self.waves.extend(self.wave.replace(next).map(|last| last.close(EpisodeEnd::Passed)));
        }
    }

    fn take_in_arrivals(&mut self, sim: &Sim) {
        let enemies = &sim.world().enemies;
        for index in self.newcomers.among(enemies) {
            let row = &sim.content().enemies[enemies.kind[index]];
            self.fights.extend(row.boss.is_some().then(|| OpenFight::begin(sim, index)));
            if let Some(wave) = self.wave.as_mut().filter(|_| !row.indestructible) {
                wave.add_enemy(enemies.health[index].max(), row.boss.is_some());
            }
        }
    }

    /// The trace of the run that has ended in `sim`, or was stopped there.
    pub fn finish(mut self, sim: &Sim) -> RunTrace {
        let summary = sim.summary();
        let [of_wave, of_fights] = match summary.outcome {
            Some(Outcome::Died) => [EpisodeEnd::Died; 2],
            Some(Outcome::Won) => [EpisodeEnd::Passed, EpisodeEnd::CutShort],
            None => [EpisodeEnd::CutShort; 2],
        };
        self.waves.extend(self.wave.map(|wave| wave.close(of_wave)));
        self.bosses.extend(self.fights.into_iter().map(|fight| fight.close(sim, of_fights)));
        // Of tags with as many cards, the one that was begun first leads.
        let leading = sim.world().player.build.tags.iter().rev().max_by_key(|(_, cards)| cards);
        let accounts = sim.world().ledger.accounts().iter();
        let detonations = accounts.filter(|(source, _)| *source == DamageSource::Detonation);
        let detonated: f64 = detonations.map(|(_, totals)| totals.dealt).sum();
        RunTrace {
            seed: sim.rules().seed,
            detonation_share: if detonated > 0.0 { detonated / summary.damage_dealt } else { 0.0 },
            summary,
            waves: self.waves,
            bosses: self.bosses,
            cards: self.offers.finish(sim),
            leading_tag: leading.map(|&(tag, _)| RowName::of_tag(tag, sim)),
            leading_weapon: leading_weapon(sim),
        }
    }
}

/// The weapon that has dealt most. An evolved one counts for the weapon that it began as.
fn leading_weapon(sim: &Sim) -> Option<RowName> {
    let dealt =
        Vec::from_iter(sim.world().ledger.accounts().iter().filter_map(|(source, totals)| {
            let DamageSource::Weapon(id) = *source else { return None };
            Some((sim.content().unevolved(id), totals.dealt))
        }));
    let total = |weapon| {
        dealt.iter().filter(|&&(dealer, _)| dealer == weapon).map(|&(_, part)| part).sum::<f64>()
    };
    let &(weapon, _) = dealt.iter().max_by(|(a, _), (b, _)| total(*a).total_cmp(&total(*b)))?;
    Some(RowName::of(Holder::Weapon(weapon), sim))
}
