//! What each action of a pattern does.

use std::f32::consts::TAU;

use super::enemy_attack::enemy_volley;
use crate::attacks::Volley;
use crate::content::{Action, Aim, Enemy, FireMode, Id, Pattern};
use crate::math::{self, Circle, Countdown, Random, Vec2, direction_between};
use crate::world::{Enemies, Event, Performance, Rules, Stage, World};

/// One enemy at one pattern, in one tick.
pub(super) struct Move<'a, 'r> {
    pub world: &'a mut World,
    pub rules: Rules<'r>,
    /// The enemy's.
    pub index: usize,
    pub pattern: &'r Pattern,
    pub performance: &'a mut Performance,
    pub random: &'a mut Random,
}

impl Move<'_, '_> {
    fn body(&self) -> Circle {
        self.world.enemies.body(self.rules.content, self.index)
    }

    /// Whether the enemy must not walk now.
    pub fn holds_owner(&self) -> bool {
        let is_charge = matches!(self.pattern.action, Action::Charge { .. });
        self.performance.stage == Stage::Warning
            || (self.performance.stage == Stage::Acting && is_charge)
    }

    pub fn take_aim(&mut self) {
        self.performance.heading = match self.pattern.action {
            Action::Shoot { aim: Aim::Turning { radians }, .. } => {
                math::direction(radians * self.performance.times_done as f32)
            }
            Action::Vanish { .. } => self.random.direction(),
            _ => direction_between(self.body().centre, self.world.player.position),
        };
    }

    /// Does what the action does at once.
    pub fn begin(&mut self) {
        match self.pattern.action {
            Action::Shoot { damage, ref fire, directions, ref aim } => {
                let mut volley = enemy_volley(
                    self.world,
                    self.rules,
                    self.index,
                    fire,
                    damage,
                    self.performance.heading,
                );
                if !matches!(aim, Aim::Player) {
                    volley.aim_distance = f32::INFINITY;
                }
                volley.fire(self.world);
                for copy in 1..directions {
                    let direction = math::direction(TAU * copy as f32 / directions as f32)
                        .rotate(volley.direction);
                    Volley { direction, ..volley }.launch(self.world);
                }
            }
            Action::Walls { damage, ref shot, spacing, gap } => {
                self.send_walls(&FireMode::Single { shot: shot.clone() }, damage, spacing, gap);
            }
            Action::Summon { enemy, count, distance, max_alive, rewarded_times } => {
                let room = (max_alive as usize).saturating_sub(self.world.enemies.len());
                for _ in 0..room.min(count as usize) {
                    self.summon(enemy, distance, self.performance.times_done < rewarded_times);
                }
            }
            Action::Heal { amount, range } => self.heal(amount, range),
            Action::Vanish { .. } => {
                self.world.enemies.warp_in[self.index] = Countdown::new(self.pattern.duration_secs)
            }
            Action::Charge { .. } | Action::Pull { .. } | Action::Invert => {}
        }
    }

    /// Does what the action does while it lasts. A pull and an inversion act on the player's side.
    pub fn sustain(&mut self, step_secs: f32) {
        let (body, heading) = (self.body(), self.performance.heading);
        let enemies = &mut self.world.enemies;
        match self.pattern.action {
            Action::Charge { speed } => {
                enemies.position[self.index] =
                    self.rules.confine(body.centre + heading * speed * step_secs, body.radius);
                enemies.facing[self.index] = heading;
            }
            Action::Vanish { distance }
                if self.performance.secs_left > Enemies::VISIBLE_WARP_SECS =>
            {
                // The side that has room, so that the edge never pushes it onto the player.
                let player = self.world.player.position;
                let [one, other] = [distance, -distance]
                    .map(|it| self.rules.confine(player + heading * it, body.radius));
                let is_roomy = one.distance(player) + 1.0 >= other.distance(player);
                enemies.position[self.index] = if is_roomy { one } else { other };
            }
            _ => {}
        }
    }

    /// Only the finisher's action happens, so finishers cannot form a loop.
    pub fn finish(&mut self) {
        if let Some(finisher) = self.pattern.finisher {
            let own = std::mem::replace(&mut self.pattern, &self.rules.content.patterns[finisher]);
            self.take_aim();
            self.begin();
            self.pattern = own;
        }
    }

    fn send_walls(&mut self, fire: &FireMode, damage: f32, spacing: f32, gap: f32) {
        let travel = [Vec2::X, Vec2::Y][self.random.index(2)];
        let along = Vec2::new(travel.y, travel.x);
        let (length, depth) = (self.rules.arena().dot(along), self.rules.arena().dot(travel));
        let gap_at = self.random.between(gap.min(length / 2.0), (length - gap).max(length / 2.0));
        let places = (0..(length / spacing) as u32).map(|shot| (shot as f32 + 0.5) * spacing);
        for place in places.filter(|place| (place - gap_at).abs() > gap / 2.0) {
            for (start, direction) in [(0.0, travel), (depth, -travel)] {
                let volley =
                    enemy_volley(self.world, self.rules, self.index, fire, damage, direction);
                let muzzle = Circle { centre: along * place + travel * start, radius: 0.0 };
                Volley { muzzle, ..volley }.launch(self.world);
            }
        }
    }

    fn summon(&mut self, kind: Id<Enemy>, distance: f32, is_rewarded: bool) {
        let (rules, waves) = (self.rules, self.rules.waves());
        let position = if distance > 0.0 {
            self.body().centre + self.random.direction() * distance
        } else {
            self.world.edge_arrival(rules, self.random)
        };
        let mut arrival =
            self.world.arrival(rules, kind, position, waves.map_or(0.0, |it| it.warp_in_secs));
        arrival.traits.is_rewarded = is_rewarded;
        self.world.admit(rules, arrival);
    }

    fn heal(&mut self, amount: f32, range: f32) {
        let (centre, enemies) = (self.body().centre, &mut self.world.enemies);
        let mut restored = 0.0;
        for other in (0..enemies.len()).filter(|&other| other != self.index) {
            let is_boss = self.rules.content.enemies[enemies.kind[other]].boss.is_some();
            if !is_boss && enemies.position[other].distance(centre) <= range {
                restored += enemies.health[other].heal(amount);
            }
        }
        if restored > 0.0 {
            self.world.events.push(Event::Mended { position: centre, radius: range });
        }
    }
}
