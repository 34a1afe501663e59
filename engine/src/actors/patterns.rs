//! What each action of a pattern does.

use super::enemy_fire;
use crate::attacks::Volley;
use crate::combat::{DamageSource, Strike};
use crate::content::{Action, Aim, Cutter, Enemy, FireMode, Id, Pattern};
use crate::damage;
use crate::math::{
    self, Circle, Countdown, Random, Sweep, TICK_SECS, direction_between, turn_toward,
};
use crate::motion;
use crate::spawning;
use crate::world::{
    Enemies, Event, PatternStage, Performance, Performer, Rules, Traits, Victim, World,
};

/// One enemy at one pattern, in one tick.
pub(super) struct PatternTurn<'a, 'r> {
    pub world: &'a mut World,
    pub rules: Rules<'r>,
    /// The index of the enemy that performs the pattern.
    pub index: usize,
    pub pattern: &'r Pattern,
    pub pattern_id: Id<Pattern>,
    pub performance: &'a mut Performance,
    pub random: &'a mut Random,
}

impl PatternTurn<'_, '_> {
    pub(super) fn performer(&self) -> Performer {
        self.world.enemies.performer(self.index)
    }

    pub(super) fn body(&self) -> Circle {
        self.world.enemies.body(self.index)
    }

    pub fn turn_to(&mut self, pattern: Id<Pattern>) {
        (self.pattern_id, self.pattern) = (pattern, &self.rules.content.patterns[pattern]);
    }

    /// Whether the enemy must not walk now.
    pub fn holds_owner(&self) -> bool {
        let is_rooting = matches!(
            self.pattern.action,
            Action::Charge { .. } | Action::Cutter(_) | Action::Rings(_)
        );
        self.performance.stage == PatternStage::Warning
            || (self.performance.stage == PatternStage::Acting && is_rooting)
    }

    pub fn take_aim(&mut self) {
        let toward = direction_between(self.body().centre, self.world.player.position);
        self.performance.heading = match self.pattern.action {
            Action::Shoot { aim: Aim::Turning { radians }, .. } => {
                math::direction(radians * self.performance.times_done as f32)
            }
            Action::Vanish { .. } => self.random.direction(),
            Action::Cutter(Cutter { lag_radians, .. }) => {
                let side = if self.random.chance(0.5) { 1.0 } else { -1.0 };
                math::direction(lag_radians * side).rotate(toward)
            }
            _ => toward,
        };
    }

    /// Does what the action does during its warning.
    pub fn track(&mut self, step_secs: f32) {
        let Action::Cutter(cutter) = &self.pattern.action else { return };
        let secs_to_lock = self.performance.secs_left - cutter.lock_secs;
        if secs_to_lock > 0.0 {
            let haste = 1.0
                - secs_to_lock / (self.pattern.warning_secs - cutter.lock_secs).max(secs_to_lock);
            let toward = direction_between(self.body().centre, self.world.player.position);
            let turn = cutter.radians_per_sec * haste * step_secs;
            self.performance.heading = turn_toward(self.performance.heading, toward, turn);
        }
        self.world.enemies.facing[self.index] = self.performance.heading;
    }

    /// Does what the action does at the moment when its warning ends.
    pub fn begin(&mut self) {
        self.performance.blows = 0;
        match self.pattern.action {
            Action::Shoot { damage, ref fire, directions, ref aim } => {
                let mut volley = enemy_fire::volley(
                    self.world,
                    self.performer(),
                    fire,
                    damage,
                    self.performance.heading,
                );
                if !matches!(aim, Aim::Player) {
                    volley.aim_distance = f32::INFINITY;
                }
                volley.fire(self.world, self.rules);
                for direction in math::spokes(volley.direction, directions).skip(1) {
                    Volley { direction, ..volley }.launch(self.world, self.rules);
                }
            }
            Action::Walls { damage, ref shot, spacing, gap } => {
                self.send_walls(&FireMode::Single { shot: *shot }, damage, spacing, gap);
            }
            Action::Summon { enemy, count, distance, max_alive, rewarded_times } => {
                let room = (max_alive as usize).saturating_sub(self.world.enemies.len());
                for _ in 0..room.min(count as usize) {
                    self.summon(enemy, distance, self.performance.times_done < rewarded_times);
                }
            }
            Action::Rings(ref rings) => self.send_rings(rings, 0.0),
            Action::Artillery(ref artillery) => self.launch_rockets(artillery),
            Action::Cutter(ref cutter) => self.cut(cutter),
            Action::Heal { amount, range } => self.heal(amount, range),
            Action::Vanish { .. } => {
                self.world.enemies.warp_in[self.index] = Countdown::new(self.pattern.duration_secs)
            }
            Action::Charge { .. } | Action::Pull { .. } | Action::Invert => {}
        }
    }

    /// Does what the action does while it lasts. Pulls and inversions are applied where the player
    /// moves.
    pub fn sustain(&mut self, step_secs: f32) {
        let (body, heading) = (self.body(), self.performance.heading);
        match self.pattern.action {
            Action::Charge { speed, damage } => {
                let to = self.rules.confine(body.centre + heading * speed * step_secs, body.radius);
                motion::carry(self.world, self.rules, self.index, to);
                self.world.enemies.facing[self.index] = heading;
                let path = Sweep::between(body.centre, self.body().centre, body.radius);
                self.strike_along(path, damage);
            }
            Action::Cutter(ref cutter) => self.cut(cutter),
            Action::Rings(ref rings) => {
                let share =
                    1.0 - self.performance.secs_left / self.pattern.duration_secs.max(TICK_SECS);
                self.send_rings(rings, share);
            }
            Action::Vanish { distance }
                if self.performance.secs_left > Enemies::VISIBLE_WARP_SECS =>
            {
                // The enemy returns on the side that has room, so that the edge never pushes it
                // onto the player.
                let player = self.world.player.position;
                let [one, other] = [distance, -distance]
                    .map(|offset| self.rules.confine(player + heading * offset, body.radius));
                let is_roomy = one.distance(player) + 1.0 >= other.distance(player);
                motion::carry(
                    self.world,
                    self.rules,
                    self.index,
                    if is_roomy { one } else { other },
                );
            }
            _ => {}
        }
    }

    /// Does what the action does as it ends.
    pub fn finish(&mut self) {
        if let Action::Rings(rings) = &self.pattern.action {
            self.send_rings(rings, 1.0);
        }
    }

    fn cut(&mut self, cutter: &Cutter) {
        let start = Circle { centre: self.body().centre, radius: cutter.half_width };
        let mut line = Sweep { start, heading: self.performance.heading, length: cutter.range };
        if self.rules.version >= 2 {
            line.length = self.world.terrain.clear_length(line);
        }
        let (source, half_width) = (self.source(), cutter.half_width);
        self.world.events.push(Event::Beamed {
            source,
            from: start.centre,
            to: line.end(),
            half_width,
        });
        self.strike_along(line, cutter.damage);
    }

    /// Strikes a player who is on `path`, once in each action.
    fn strike_along(&mut self, path: Sweep, damage: f32) {
        let is_on_path = path.distance_to(self.world.player.body(self.rules)).is_some();
        if damage > 0.0 && self.performance.blows == 0 && is_on_path {
            let blow = Strike::sure(
                self.source(),
                enemy_fire::power(self.world, self.performer(), damage),
                path.heading,
            );
            self.performance.blows +=
                u16::from(damage::strike(self.world, self.rules, Victim::Player, blow).is_some());
        }
    }

    pub(super) fn source(&self) -> DamageSource {
        DamageSource::Enemy(self.world.enemies.kind[self.index])
    }

    fn summon(&mut self, kind: Id<Enemy>, distance: f32, is_rewarded: bool) {
        let rules = self.rules;
        let position = if distance > 0.0 {
            let offset = self.random.direction() * distance;
            spawning::beside(self.world, rules, kind, self.body().centre, offset)
        } else {
            spawning::edge_arrival(self.world, rules, self.random)
        };
        let parent = Traits { is_rewarded, ..self.world.enemies.traits[self.index] };
        let warp_in_secs = rules.director().arrivals().warp_in_secs;
        let arrival =
            spawning::arrival(self.world, rules, kind, position, warp_in_secs).born_of(parent);
        spawning::admit(self.world, rules, arrival);
    }

    fn heal(&mut self, amount: f32, range: f32) {
        let (centre, enemies) = (self.body().centre, &mut self.world.enemies);
        let mut restored = 0.0;
        for other in (0..enemies.len()).filter(|&other| other != self.index) {
            let is_boss = self.rules.content.enemies[enemies.kind[other]].boss.is_some();
            if !is_boss && enemies.position[other].distance(centre) <= range {
                restored += enemies.health[other].heal(amount, self.rules.version);
            }
        }
        if restored > 0.0 {
            self.world.events.push(Event::Mended { position: centre, radius: range });
        }
    }
}
