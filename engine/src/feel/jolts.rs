//! Hitstop and trauma. Both follow from the last two seconds alone, so a seek feels as playing
//! does.

use std::collections::VecDeque;

use crate::combat::{DamageSource, Side, Target};
use crate::content::{FeelRules, Jolt};
use crate::math::{TICK_SECS, TICKS_PER_SEC, Tick, Vec2, direction_between};
use crate::world::{Event, Rules, World};

/// How long a jolt is remembered. Trauma decays by 0.5 a second or more, so it is gone by then.
const MEMORY_TICKS: Tick = 2 * TICKS_PER_SEC;
/// A blast of this radius or more causes its jolt's full trauma.
const FULL_BLAST_RADIUS: f32 = 140.0;

/// How the view is thrown at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shake {
    /// How far the view is moved, in world units.
    pub offset: Vec2,
    /// How far the view is turned.
    pub radians: f32,
}

/// The hardest of one tick's jolts.
#[derive(Clone, Copy, Debug, PartialEq)]
struct FeltJolt {
    tick: Tick,
    jolt: Jolt,
    direction: Vec2,
}

/// The jolts of the last two seconds, from which hitstop and shake are worked out.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Jolts {
    recent: VecDeque<FeltJolt>,
    pub hitstop_secs: f32,
}

impl Jolts {
    pub fn observe(&mut self, world: &World, rules: Rules) {
        let (tick, figures) = (world.tick, &rules.book.feel);
        self.recent.retain(|felt| felt.tick + MEMORY_TICKS > tick);
        self.hitstop_secs = 0.0;
        let jolts = world.events.iter().filter_map(|event| jolt_of(event, world, rules));
        let hardest = jolts.reduce(|one @ (one_jolt, _), other @ (other_jolt, _)| {
            let hitstop_secs = one_jolt.hitstop_secs.max(other_jolt.hitstop_secs);
            let (jolt, direction) = if other_jolt.trauma > one_jolt.trauma { other } else { one };
            (Jolt { hitstop_secs, ..jolt }, direction)
        });
        let Some((jolt, direction)) = hardest else { return };

        // The budget counts the hitstop that was asked for, granted or not, so that a horde's
        // constant kills get none at all.
        let earlier = || {
            self.recent
                .iter()
                .filter(|felt| felt.tick + TICKS_PER_SEC > tick)
                .map(|felt| felt.jolt.hitstop_secs)
        };
        let is_in_budget =
            earlier().sum::<f64>() + jolt.hitstop_secs <= figures.hitstop_budget_secs;
        // Cards stop the game anyway.
        if (is_in_budget || earlier().all(|earlier_secs| earlier_secs < jolt.hitstop_secs))
            && world.progress.offer.is_empty()
        {
            self.hitstop_secs = jolt.hitstop_secs.min(figures.max_hitstop_secs) as f32;
        }
        self.recent.push_back(FeltJolt { tick, jolt, direction });
    }

    /// The trauma at `now`, a time in ticks, with the direction that the recent blows add up to.
    pub fn trauma(&self, figures: &FeelRules, now: f64) -> (f32, Vec2) {
        let faded = |trauma: f64, ticks: f64| {
            (trauma - figures.trauma_decay * ticks * f64::from(TICK_SECS)).max(0.0)
        };
        let (mut trauma, mut then, mut push) = (0.0, 0.0, Vec2::ZERO);
        for FeltJolt { tick, jolt, direction } in &self.recent {
            let left = faded(trauma, f64::from(*tick) - then);
            (trauma, then) = ((left + jolt.trauma).min(jolt.ceiling).max(left), (*tick).into());
            push = push.normalize_or_zero() * left as f32 + *direction * jolt.trauma as f32;
        }
        (faded(trauma, now - then) as f32, push.normalize_or(Vec2::Y))
    }

    /// The shake at `now`, which swings mostly along the blows. Its three rates are unrelated, so
    /// that the path does not visibly repeat.
    pub fn shake(&self, figures: &FeelRules, now: f64) -> Shake {
        let (trauma, direction) = self.trauma(figures, now);
        let wave =
            |radians_per_tick: f64| libm::sin(now * radians_per_tick) as f32 * trauma * trauma;
        Shake {
            offset: (direction * wave(1.37) + direction.perp() * wave(0.91) * 0.4)
                * figures.shake_distance as f32,
            radians: wave(0.59) * figures.shake_radians as f32,
        }
    }
}

fn jolt_of(event: &Event, world: &World, rules: Rules) -> Option<(Jolt, Vec2)> {
    let figures = &rules.book.feel;
    let from = |position| direction_between(position, world.player.position);
    let is_boss = |kind| rules.content.enemies[kind].boss.is_some();
    let is_live_boss = |target| {
        world.enemy_index(target).is_some_and(|index| world.enemies.roles[index].is_boss())
    };
    Some(match *event {
        Event::Hit { hit, .. } if hit.is_steady() => return None,
        Event::Hit { hit, .. } => match hit.target {
            Target::Player => (figures.hurt, hit.direction),
            Target::Enemy(_) if hit.is_critical => (figures.crit, hit.direction),
            target if is_live_boss(target) => (figures.boss_hit, hit.direction),
            Target::Enemy(_) | Target::Ally | Target::Piece(_) => return None,
        },
        Event::EnemyDied { kind, body, .. } if is_boss(kind) => {
            (figures.boss_kill, from(body.centre))
        }
        Event::EnemyDied { is_elite, body, .. } => {
            (if is_elite { figures.elite_kill } else { figures.kill }, from(body.centre))
        }
        Event::Exploded { source: DamageSource::Detonation, .. } => (figures.detonation, Vec2::Y),
        Event::Exploded { source, position, radius } => {
            let jolt =
                if source.side() == Side::Player { figures.blast } else { figures.enemy_blast };
            (
                Jolt {
                    trauma: jolt.trauma * f64::from(radius / FULL_BLAST_RADIUS).min(1.0),
                    ..jolt
                },
                from(position),
            )
        }
        Event::BossPhase { phase, position, .. } => {
            (if phase == 1 { figures.boss_arrival } else { figures.boss_phase }, from(position))
        }
        Event::Fired { .. }
        | Event::Missed { .. }
        | Event::Beamed { .. }
        | Event::Deployed { .. }
        | Event::Blocked { .. }
        | Event::Jumped { .. }
        | Event::Shattered { .. }
        | Event::Mended { .. }
        | Event::PartArrived { .. }
        | Event::PartBroken { .. }
        | Event::Glanced { .. }
        | Event::ProcFired { .. }
        | Event::Dashed { .. }
        | Event::Focused
        | Event::SpecialFired { .. }
        | Event::AbilityGained { .. }
        | Event::AbilityUsed { .. }
        | Event::Collected { .. }
        | Event::Healed { .. }
        | Event::AllyRose { .. }
        | Event::AllyFell { .. }
        | Event::MapChanged { .. }
        | Event::EncounterBegan { .. }
        | Event::WaveStarted { .. }
        | Event::WaveCleared { .. }
        | Event::LessonFailed { .. }
        | Event::CardTaken { .. }
        | Event::Ended { .. } => return None,
    })
}
