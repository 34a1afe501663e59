//! Walking the enemies: those that only chase eight at a time, and the rest one by one.

use std::f32::consts::PI;
use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8};
use prefetch_index::prefetch_index;

use super::gaits::{detour_step, velocity};
use super::situation::{Goals, Situation, chasing_speeds};
use super::wayfinding;
use crate::combat::{Aura, EnemyId};
use crate::content::{Enemy, Id, Movement};
use crate::math::wide::{LANES, Vec2x8, bits_of, eight_of, lanes_in, set_bits, set_eight_of};
use crate::math::{Circle, Countdown, Purpose, Tick, Vec2, direction_between, turn_toward};
use crate::motion::{self, STRETCH, Steps, Stretch};
use crate::pathfinding::Pathfinder;
use crate::profiling;
use crate::world::{
    AttackStage, Brain, Enemies, Gait, Roles, Rules, Terrain, Traits, World, column_view,
};

/// Walks every enemy by one tick, as its row's movement says.
pub(crate) fn move_enemies(world: &mut World, rules: Rules, pathfinder: &mut Pathfinder) {
    if world.enemies.is_empty() {
        return;
    }
    profiling::scope!("enemies: move");
    wayfinding::update_detours(world, rules, pathfinder);
    let World { enemies, player, progress, terrain, tick, .. } = world;
    let conditions = &TickSetting {
        rules,
        terrain,
        tick: *tick,
        goals: Goals::of(player, rules),
        step_secs: player.kit.world_secs(rules),
        speed_factor: 1.0 + progress.difficulty.speed_fraction,
    };
    Walkers::share(enemies, |_, walkers| walkers.walk(conditions));
}

/// What is the same for all enemies in a tick.
struct TickSetting<'a> {
    rules: Rules<'a>,
    terrain: &'a Terrain,
    tick: Tick,
    goals: Goals,
    step_secs: f32,
    /// What the wave's difficulty scales the speed of all but bosses by.
    speed_factor: f32,
}

column_view! {
    /// Enemies as they walk.
    struct Walkers of Enemies {
        reads {
            id: EnemyId, kind: Id<Enemy>, roles: Roles, radius: f32, traits: Traits, phase: u16,
            freedom: f32, aura: Aura, is_busy: bool, trigger: Brain<AttackStage>,
        }
        writes {
            position: Vec2, facing: Vec2, warp_in: Countdown, blade_rest: Countdown,
            gait: Brain<Gait>, detour: Option<Vec2>,
        }
    }
}

impl Walkers<'_> {
    fn walk(&mut self, conditions: &TickSetting) {
        /// Setting up a stretch costs more than it saves on fewer enemies than this.
        const FEWEST_IN_STRETCHES: usize = 8;
        profiling::scope!("enemies: walk");
        let len = self.position.len();
        self.blade_rest.iter_mut().for_each(|rest| _ = rest.tick());
        if len < FEWEST_IN_STRETCHES {
            return (0..len).for_each(|index| self.move_as_row_says(conditions, index));
        }
        dispatch!(Level::new(), simd => self.walk_in_stretches(simd, conditions));
    }

    #[inline(always)]
    fn walk_in_stretches<S: Simd>(&mut self, simd: S, conditions: &TickSetting) {
        let (len, mut stretch) = (self.position.len(), Stretch::new(simd));
        for first in (0..len).step_by(STRETCH) {
            let indices = first..len.min(first + STRETCH);
            let all = u64::MAX >> (STRETCH - indices.len());
            let states = self.roles[indices.clone()].iter().zip(&self.warp_in[indices.clone()]);
            let chasers =
                bits_of(states.map(|(roles, warp_in)| roles.only_chases() & !warp_in.is_running()));
            let others = || set_bits(all & !chasers).map(|offset| first + offset);
            // The others are far apart in columns that the chasers do not read.
            for index in others() {
                prefetch_index(self.id, index);
                prefetch_index(self.is_busy, index);
                prefetch_index(self.trigger, index);
                prefetch_index(&*self.gait, index);
                prefetch_index(&*self.detour, index);
            }
            self.chase(simd, conditions, indices, chasers, &mut stretch);
            others().for_each(|index| self.move_as_row_says(conditions, index));
        }
    }

    /// Moves the enemies of a stretch that only chase, as most of a horde does. `chasers` has a bit
    /// for each. This is [`Self::move_as_row_says`] for eight at a time, with everything else left
    /// out. A test holds the two to the same bits.
    #[inline(always)]
    fn chase<S: Simd>(
        &mut self,
        simd: S,
        conditions: &TickSetting,
        indices: Range<usize>,
        chasers: u64,
        stretch: &mut Stretch<S>,
    ) {
        let TickSetting { rules, terrain, ref goals, step_secs, speed_factor, .. } = *conditions;
        let (mut speeds, mut vigours) = ([0.0; STRETCH], [1.0; STRETCH]);
        let builds = self.kind[indices.clone()].iter().zip(&self.traits[indices.clone()]);
        for (speed, (&kind, traits)) in speeds.iter_mut().zip(builds) {
            *speed = rules.content.enemies[kind].speed * speed_factor * traits.speed;
        }
        let auras = &self.aura[indices.clone()];
        let have_auras = bits_of(auras.iter().map(|aura| aura.held().is_some()));
        set_bits(have_auras).for_each(|offset| vigours[offset] = vigour(auras[offset], rules));
        let detours = if terrain.is_bare() { &[] } else { &self.detour[indices.clone()] };
        let have_corners = bits_of(detours.iter().map(Option::is_some));

        let (centres, facings) =
            (&mut self.position[indices.clone()], &mut self.facing[indices.clone()]);
        let (radii, freedoms) = (&self.radius[indices.clone()], &self.freedom[indices]);
        let step_secs = f32x8::splat(simd, step_secs);
        for (eight, steps) in stretch.steps.iter_mut().enumerate().take(radii.len().div_ceil(LANES))
        {
            let bodies @ Steps { centres, radii, .. } = Steps::of(simd, centres, radii, eight);
            let (mut routes, distances) =
                (goals.of_bodies(centres, radii) - centres).normalize_and_length();
            let paces = f32x8::load_array(simd, eight_of(&speeds, eight))
                * f32x8::load_array(simd, eight_of(freedoms, eight));
            let speeds = chasing_speeds(paces, distances - (radii + goals.player.radius));
            let vigours = f32x8::load_array(simd, eight_of(&vigours, eight));
            let mut offsets = routes * speeds * vigours * step_secs;
            if have_corners != 0 {
                let to_corners =
                    Vec2x8::load(simd, &eight_of(detours, eight).map(Option::unwrap_or_default))
                        - centres;
                let (headings, lengths) = to_corners.normalize_and_length();
                let detour = if rules.version < 2 {
                    // Under version 1 a step can overshoot its waypoint.
                    headings * speeds * vigours * step_secs
                } else {
                    headings * (speeds * vigours * step_secs).min(lengths)
                };
                let has_corner = lanes_in(simd, have_corners, eight);
                routes = Vec2x8::select(has_corner, headings, routes);
                offsets = Vec2x8::select(has_corner, detour, offsets);
            }
            let earlier = Vec2x8::load(simd, &eight_of(facings, eight));
            let turned = Vec2x8::select(lanes_in(simd, chasers, eight), routes, earlier);
            set_eight_of(facings, eight, turned.to_array());
            *steps = Steps { offsets, ..bodies };
        }
        stretch.slide(terrain, rules, chasers, centres);
    }

    /// Does what the enemy at `index` does in place of walking, and tells whether there is anything.
    fn holds_still(&mut self, conditions: &TickSetting, index: usize) -> bool {
        if self.warp_in[index].is_running() {
            self.warp_in[index].pass(conditions.step_secs);
        } else if !self.is_busy[index] && !self.traits[index].is_part {
            if self.trigger[index].state != AttackStage::Warning {
                return false;
            }
            self.facing[index] = self.trigger[index].heading;
        }
        true
    }

    fn move_as_row_says(&mut self, conditions: &TickSetting, index: usize) {
        let TickSetting { rules, terrain, tick, ref goals, step_secs, .. } = *conditions;
        let body = Circle { centre: self.position[index], radius: self.radius[index] };
        if self.holds_still(conditions, index) {
            if !self.roles[index].is_boss() && !self.traits[index].is_part {
                self.position[index] = motion::stand(terrain, rules, body);
            }
            return;
        }
        let (id, row) = (self.id[index], &rules.content.enemies[self.kind[index]]);
        let (goal, speed_factor, vigour) = match &row.boss {
            Some(boss) => {
                let phase = boss.phases.get(usize::from(self.phase[index]));
                (goals.player.centre, phase.map_or(1.0, |phase| phase.speed_factor), 1.0)
            }
            None => (goals.of_body(body), conditions.speed_factor, vigour(self.aura[index], rules)),
        };
        let offset = goal - body.centre;
        let (toward, distance) = offset.normalize_and_length();
        // A chaser keeps its last waypoint on open ground, as version 1's checksums have it.
        self.detour[index].take_if(|_| terrain.is_bare() && !self.roles[index].only_chases());
        let corner = self.detour[index].filter(|_| !terrain.is_bare());
        let situation = Situation {
            offset,
            toward,
            route: corner.map_or(toward, |corner| direction_between(body.centre, corner)),
            distance,
            touching_distance: body.radius + goals.player.radius,
            speed: row.speed * speed_factor * self.traits[index].speed * self.freedom[index],
            vigour,
            step_secs,
        };
        let gait = &mut self.gait[index];
        let random = || rules.random(Purpose::Movement, [id.0, tick]);
        // Under version 1 a waypoint only bends the route of an enemy that walks anyway.
        let detour = corner.filter(|_| rules.version >= 2).and_then(|waypoint| {
            detour_step(&row.movement, &situation, gait.state, body, waypoint)
        });
        let step = detour.unwrap_or_else(|| {
            velocity(&row.movement, &situation, gait, id.0.is_multiple_of(2), random)
                * vigour
                * step_secs
        });

        let facing = self.facing[index];
        self.facing[index] = match (&row.shield, &row.movement) {
            (Some(shield), _) => turn_toward(facing, toward, shield.radians_per_sec * step_secs),
            (None, _) if detour.is_some() => situation.route,
            (None, Movement::Lunge(_)) if gait.state != Gait::Walking => gait.heading,
            (None, Movement::Rush { .. }) if gait.state == Gait::Lunging => gait.heading,
            (None, Movement::Rush { aim_secs, .. }) => {
                turn_toward(facing, toward, PI * step_secs / aim_secs)
            }
            (None, Movement::Chase) => situation.route,
            (None, _) => toward,
        };
        self.position[index] = match row.boss {
            Some(_) => rules.confine(body.centre + step, body.radius),
            None => motion::slide(terrain, rules, body, step),
        };
    }
}

/// The share of any speed that an aura leaves.
#[inline]
fn vigour(aura: Aura, rules: Rules) -> f32 {
    if aura.held().is_none() {
        1.0
    } else {
        (1.0 - aura.total(rules.content, |element| element.slow)).max(0.0)
    }
}
