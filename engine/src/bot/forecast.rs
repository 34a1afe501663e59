//! What a bot expects of a build's procs. It reads each action from its row, and knows no card.

use super::expectation::{Expectation, HORIZON_SECS, share_of_time};
use super::typical::victims;
use crate::content::{
    Bearing, Buff, Effect, Element, FireMode, Holder, Id, PickupKind, Proc, ProcAction, ProcEvent,
    ProcTarget, Scaling, Stat, Worth, Zone, ZoneMotion,
};
use crate::world::{HeldProc, Player};

/// What all of a player's procs come to in a fight.
#[derive(Default)]
pub(super) struct Forecast {
    /// Damage that does some good, in a second.
    pub damage_per_sec: f32,
    /// The share that is added to the weapons' damage.
    pub weapon_gain: f32,
    /// Hit points regained or saved, in a second.
    pub health_per_sec: f32,
    /// Whether the ally comes without waiting for its wave.
    pub calls_ally: bool,
    /// Each buff, with its mean stacks.
    buffs: Vec<(Id<Buff>, f32)>,
}

/// One proc that is being forecast.
#[derive(Clone, Copy)]
struct Rated<'a> {
    expected: Expectation<'a>,
    holder: Holder,
    proc: &'a Proc,
    stacks: f32,
    per_sec: f32,
    /// The share of its events that it answers.
    share: f32,
}

impl Forecast {
    pub fn of(expected: Expectation) -> Self {
        let mut forecast = Self::default();
        for (held @ HeldProc { id, stacks, .. }, proc) in expected.procs() {
            let [per_sec, events_per_sec] = expected.firings_per_sec(held, proc);
            let (holder, stacks, share) = (id.holder(), stacks as f32, per_sec / events_per_sec);
            let rated = Rated { expected, holder, proc, stacks, per_sec, share };
            for action in proc.actions.iter().filter(|_| per_sec > 0.0) {
                forecast.add(rated, action);
            }
        }
        forecast
    }

    /// The player with the stats of a mean moment, in which conditions and buffs count in part.
    pub fn mean_player(&self, expected: Expectation) -> Player {
        let (mut player, content) = (expected.player.clone(), expected.rules.content);
        let lent = self.buffs.iter().flat_map(|&(buff, stacks)| {
            // The stacks that are on now are in the player's effects already.
            let row = &content.buffs[buff];
            let lasting = row.duration_secs.map_or(player.buffs.stacks_of(buff) as f32, |_| 0.0);
            let stacks = stacks.min(row.max_stacks as f32 - lasting).max(0.0);
            row.effects.iter().map(move |effect| (effect, stacks))
        });
        let lent: Vec<(&Effect, f32)> = lent.collect();
        if player.has_variable_effects() || !lent.is_empty() {
            let timed =
                player.buffs.iter().filter(|on| content.buffs[on.buff].duration_secs.is_some());
            for on in Vec::from_iter(timed) {
                player.buffs.end(on.buff);
            }
            player.assume_stats(expected.rules, |_, effect| expected.strength_of(effect), &lent);
        }
        player
    }

    fn add(&mut self, rated: Rated, action: &ProcAction) {
        let Rated { expected, proc, stacks, per_sec, share, .. } = rated;
        let (fight, book) = (expected.fight, expected.rules.book);
        let harm_per_sec = fight.hurts_per_sec * fight.hurt;
        let saving = |safe_secs: f32| harm_per_sec * share_of_time(per_sec, safe_secs);
        match *action {
            ProcAction::Fire { ref fire, directions, damage, per, toward, element, .. } => {
                let hits = rated.hits_of(fire, directions, toward);
                self.damage_per_sec += per_sec * hits * rated.hit(damage, per, element);
            }
            ProcAction::Damage { to, damage, per, element } => {
                self.damage_per_sec +=
                    per_sec * rated.reached(to) * rated.hit(damage, per, element);
            }
            ProcAction::Aura { to, element, stacks: laid } => {
                let worth = rated.aura_worth(element) * laid as f32 * stacks;
                self.damage_per_sec += per_sec * rated.reached(to) * worth;
            }
            ProcAction::Buff { buff, stacks: given } => {
                self.buffs.push((buff, rated.mean_stacks(buff, given as f32 * stacks)));
            }
            ProcAction::ChangeHit { multiply, .. } if proc.when == ProcEvent::BeforeHurt => {
                self.health_per_sec += harm_per_sec * share * (1.0 - libm::powf(multiply, stacks));
            }
            ProcAction::ChangeHit { multiply, crit_chance, element, .. } => {
                let crit_gain =
                    (crit_chance * stacks).min(1.0) * (book.combat.crit_multiplier - 1.0);
                let factor = libm::powf(multiply, stacks).min(100.0) * (1.0 + crit_gain);
                self.weapon_gain += share * (factor - 1.0);
                self.damage_per_sec += per_sec * element.map_or(0.0, |id| rated.aura_worth(id));
            }
            ProcAction::ChangeShot {
                pierce,
                bounces,
                hops,
                explosion_radius,
                homing_radians_per_sec,
            } => {
                let like_stats = [
                    (Stat::Pierce, pierce as f32),
                    (Stat::Bounces, bounces as f32),
                    (Stat::ChainHops, hops as f32),
                    (Stat::ExplosionRadius, explosion_radius),
                ];
                let worths = like_stats.map(|(stat, amount)| match stat.facts().worth {
                    Worth::Adds(_, each) => each * amount,
                    Worth::Calculated | Worth::Ignored => 0.0,
                });
                let gain = worths.iter().sum::<f32>() + 0.12 * homing_radians_per_sec.sqrt();
                self.weapon_gain += share * stacks * gain;
            }
            ProcAction::Leave { zone, per, .. } => {
                self.add_zone(rated, &expected.rules.content.zones[zone], per)
            }
            ProcAction::Heal { amount, per } => {
                let healing = per_sec * amount * stacks * expected.times(per);
                // Only coming back from the dead is of use to one who is seldom hurt.
                let most = if proc.when == ProcEvent::Died { f32::INFINITY } else { harm_per_sec };
                self.health_per_sec += healing.min(most);
            }
            ProcAction::Block => self.health_per_sec += harm_per_sec * share,
            ProcAction::Invulnerable { secs } => self.health_per_sec += saving(secs),
            ProcAction::EraseShots { radius } => self.health_per_sec += saving(radius / 400.0),
            ProcAction::Push { distance, .. } => {
                self.health_per_sec += saving(distance.max(0.0) / 300.0)
            }
            ProcAction::Recharge { what, secs } => {
                let gain = (per_sec * secs * stacks).min(1.0);
                self.health_per_sec += harm_per_sec * gain * expected.uses_per_sec(what).min(0.3);
            }
            ProcAction::Drop { what, count } if book.lacks_pickup(what).is_none() => {
                let dropped_per_sec = per_sec * count as f32 * stacks;
                match (what, &book.hearts) {
                    (PickupKind::Heart, Some(hearts)) => {
                        self.health_per_sec +=
                            (0.5 * dropped_per_sec * hearts.heal).min(harm_per_sec);
                    }
                    _ => self.weapon_gain += (0.2 * dropped_per_sec / fight.kills_per_sec).min(0.5),
                }
            }
            ProcAction::Summon { enemy, count, .. } => {
                let health = expected.rules.content.enemies[enemy].health;
                self.damage_per_sec -= per_sec * count as f32 * health;
            }
            ProcAction::Spend { shards, health } => {
                self.health_per_sec -= per_sec * (health + 0.01 * shards as f32 * fight.hurt);
            }
            ProcAction::CallAlly => self.calls_ally = true,
            // An ended buff counts in that buff's stacks, and a granted card is in the build.
            ProcAction::Drop { .. }
            | ProcAction::EndBuff { .. }
            | ProcAction::GrantCard { .. }
            | ProcAction::GrantWeapon { .. } => {}
        }
    }

    fn add_zone(&mut self, rated: Rated, zone: &Zone, per: Option<Scaling>) {
        let fight = rated.expected.fight;
        let standing = (rated.per_sec * zone.life_secs).min(zone.max_standing as f32);
        let inside = match zone.motion {
            ZoneMotion::Hunts { .. } => fight.enemies_within(zone.radius).max(0.7),
            ZoneMotion::Stays | ZoneMotion::Circles { .. } => {
                0.6 * fight.enemies_within(zone.radius)
            }
        };
        let aura = zone.element.map_or(0.0, |element| rated.aura_worth(element));
        let burn = rated.scaled(zone.damage_per_sec, per) + aura;
        let gunfire = zone.gun.as_ref().map_or(0.0, |gun| {
            let hits = rated.hits_of(&gun.fire, 1, Bearing::Nearest);
            hits * rated.hit(gun.damage, per, zone.element) / gun.every_secs
        });
        self.damage_per_sec += standing * (inside * burn + gunfire);
        let shelter =
            if zone.erases_shots { (standing * zone.radius / 400.0).min(0.6) } else { 0.0 };
        self.health_per_sec += shelter * fight.hurts_per_sec * fight.hurt;
    }
}

impl Rated<'_> {
    fn multiplier(self) -> f32 {
        let Expectation { player, rules, .. } = self.expected;
        player.damage_multiplier_for(rules, self.holder.tags(rules.content))
    }

    /// An action's damage, for all stacks and as its figure or the player's multiplier scales it.
    fn scaled(self, damage: f32, per: Option<Scaling>) -> f32 {
        let is_scaled_already = per.is_some_and(|per| per.value.is_damage());
        let multiplier = if is_scaled_already { 1.0 } else { self.multiplier() };
        damage * self.stacks * self.expected.times(per) * multiplier
    }

    /// The good that one hit of an action does.
    fn hit(self, damage: f32, per: Option<Scaling>, element: Option<Id<Element>>) -> f32 {
        let of_aura = element.map_or(0.0, |element| self.aura_worth(element));
        self.expected.fight.useful(self.scaled(damage, per)) + of_aura
    }

    /// How many enemies one firing hits.
    fn hits_of(self, fire: &FireMode, directions: u32, toward: Bearing) -> f32 {
        let fight = self.expected.fight;
        let (each, range) = match *fire {
            FireMode::Nova { radius } => return directions as f32 * fight.enemies_within(radius),
            FireMode::Lob { blast_radius, .. } => (0.5 + fight.enemies_within(blast_radius), 400.0),
            _ => (victims(fire), fire.shot().speed * fire.shot().life_secs),
        };
        // A shot that is not aimed finds an enemy more often in a thicker crowd.
        let luck = share_of_time(fight.enemies_within(range), 0.05);
        let first = if toward == Bearing::Nearest { 0.8 } else { luck };
        each * (first + luck * (directions - 1) as f32)
    }

    fn reached(self, target: ProcTarget) -> f32 {
        let fight = self.expected.fight;
        match target {
            ProcTarget::Around { radius } | ProcTarget::AroundOwner { radius } => {
                fight.enemies_within(radius)
            }
            ProcTarget::Nearest { count, range } | ProcTarget::Random { count, range } => {
                fight.enemies_within(range).min(count as f32)
            }
            ProcTarget::Other => 1.0,
            ProcTarget::Place | ProcTarget::Owner => 0.0,
        }
    }

    /// The damage that one stack of an aura deals or lets others deal.
    fn aura_worth(self, element: Id<Element>) -> f32 {
        let (row, fight) = (&self.expected.rules.content.elements[element], self.expected.fight);
        let weakening = row.vulnerability + row.crit_chance + 0.3 * row.slow;
        let burn = fight.useful(0.5 * row.damage_per_sec * row.aura_secs * self.multiplier());
        if row.max_stacks == 0 { 0.0 } else { burn + 0.3 * weakening * fight.enemy_health }
    }

    fn mean_stacks(self, buff: Id<Buff>, given: f32) -> f32 {
        let (expected, row) = (self.expected, &self.expected.rules.content.buffs[buff]);
        let ends_it = |proc: &Proc| {
            proc.actions.iter().any(
                |action| matches!(*action, ProcAction::EndBuff { buff: ended } if ended == buff),
            )
        };
        let enders = expected.procs().filter(|(_, proc)| ends_it(proc));
        let endings_per_sec: f32 =
            enders.map(|(held, proc)| expected.firings_per_sec(held, proc)[0]).sum();
        let gathered = given * self.per_sec / (endings_per_sec + 1.0 / HORIZON_SECS);
        match row.duration_secs {
            None => gathered,
            Some(secs) => {
                // Each stack starts the time again, so stacks pile up until one comes too late.
                let uptime = share_of_time(self.per_sec, secs);
                let piled = given * uptime / (1.0 - uptime).max(1e-3);
                gathered.min(piled).min(uptime * row.max_stacks as f32)
            }
        }
    }
}
