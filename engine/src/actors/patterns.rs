//! What each action of a pattern does.

use super::enemy_fire;
use crate::attacks::Volley;
use crate::combat::{DamageSource, Side, Strike};
use crate::content::{Action, Aim, Cutter, Enemy, FireMode, Id, Landmark};
use crate::damage;
use crate::math::{
    self, Circle, Countdown, Random, Sweep, TICK_SECS, Vec2, direction_between, turn_toward,
};
use crate::motion;
use crate::spawning;
use crate::world::{
    CurrentStep, Enemies, Event, Performer, Playhead, Rules, ShotScript, Traits, Victim, World,
};

/// Who plays a pattern.
#[derive(Clone, Copy)]
pub(super) enum Actor {
    /// The enemy at this index.
    Enemy(usize),
    /// Nobody: the pattern plays from where a shot ended.
    Spot(Performer),
}

/// One actor at one step of a pattern, in one tick.
pub(super) struct PatternTurn<'a, 'r> {
    pub world: &'a mut World,
    pub rules: Rules<'r>,
    pub actor: Actor,
    pub current: CurrentStep<'r>,
    pub playhead: &'a mut Playhead,
    pub random: &'a mut Random,
}

impl PatternTurn<'_, '_> {
    pub(super) fn performer(&self) -> Performer {
        match self.actor {
            Actor::Enemy(index) => self.world.enemies.performer(index),
            Actor::Spot(performer) => performer,
        }
    }

    pub(super) fn body(&self) -> Circle {
        self.performer().body
    }

    fn enemy_index(&self) -> Option<usize> {
        if let Actor::Enemy(index) = self.actor { Some(index) } else { None }
    }

    pub fn take_aim(&mut self) {
        let (Performer { body, facing, .. }, player) =
            (self.performer(), self.world.player.position);
        let toward = direction_between(body.centre, player);
        let heading = match self.current.step.action {
            Action::Shoot { ref aim, .. } => match *aim {
                Aim::Player => toward,
                Aim::Turning { radians } => {
                    math::direction(radians * self.playhead.times_done as f32)
                }
                Aim::Fixed { radians } => math::direction(radians),
                Aim::Facing { radians } => turned(facing, radians),
                Aim::Previous { radians } => turned(self.playhead.heading, radians),
            },
            Action::Vanish { .. } => self.random.direction(),
            Action::Cutter(Cutter { lag_radians, .. }) => {
                let side = if self.random.chance(0.5) { 1.0 } else { -1.0 };
                math::direction(lag_radians * side).rotate(toward)
            }
            Action::Move { from, x, y } => {
                let origin = match from {
                    Landmark::Player => player,
                    Landmark::Middle => self.rules.arena() / 2.0,
                    Landmark::Itself => body.centre,
                };
                let offset = turned(Vec2::X, self.current.turn_radians).rotate(Vec2::new(x, y));
                self.playhead.goal = self.rules.confine(origin + offset, body.radius);
                self.playhead.heading = direction_between(body.centre, self.playhead.goal);
                return;
            }
            // These leave the aim as it was, for a later step that goes by it.
            Action::Play { .. } | Action::Nothing => return,
            _ => toward,
        };
        self.playhead.heading = turned(heading, self.current.turn_radians);
    }

    /// Does what the action does during its warning.
    pub fn track(&mut self, step_secs: f32) {
        let Action::Cutter(cutter) = &self.current.step.action else { return };
        let secs_to_lock = self.playhead.secs_left - cutter.lock_secs;
        if secs_to_lock > 0.0 {
            let haste = 1.0
                - secs_to_lock
                    / (self.current.step.warning_secs - cutter.lock_secs).max(secs_to_lock);
            let toward = direction_between(self.body().centre, self.world.player.position);
            let turn = cutter.radians_per_sec * haste * step_secs;
            self.playhead.heading = turn_toward(self.playhead.heading, toward, turn);
        }
        self.face_the_aim();
    }

    /// Does what the action does at the moment when its warning ends.
    pub fn begin(&mut self) {
        self.playhead.blows = 0;
        match self.current.step.action {
            Action::Shoot { damage, ref fire, directions, ref aim, flight } => {
                let (performer, heading) = (self.performer(), self.playhead.heading);
                let mut volley = enemy_fire::volley(self.world, performer, fire, damage, heading);
                if !matches!(aim, Aim::Player) {
                    volley.aim_distance = f32::INFINITY;
                }
                volley.speed = (volley.speed + self.current.added_speed).max(1.0);
                let first = self.world.projectiles(Side::Enemy).len();
                volley.fire(self.world, self.rules);
                for direction in math::spokes(heading, self.current.directions(directions)).skip(1)
                {
                    Volley { direction, ..volley }.launch(self.world, self.rules);
                }
                if flight.is_some() {
                    let script = ShotScript { step: self.current.id, scale: performer.scale };
                    self.world.projectiles_mut(Side::Enemy).script_from(first, script);
                }
            }
            Action::Walls { damage, ref shot, spacing, gap } => {
                self.send_walls(&FireMode::Single { shot: *shot }, damage, spacing, gap);
            }
            Action::Summon { enemy, count, distance, max_alive, rewarded_times } => {
                let room = (max_alive as usize).saturating_sub(self.world.enemies.len());
                // A shot cannot count its summonings, so those would pay without end.
                let is_rewarded =
                    self.enemy_index().is_some() && self.playhead.times_done < rewarded_times;
                for _ in 0..room.min(count as usize) {
                    self.summon(enemy, distance, is_rewarded);
                }
            }
            Action::Rings(ref rings) => self.send_rings(rings, 0.0),
            Action::Artillery(ref artillery) => self.launch_rockets(artillery),
            Action::Cutter(ref cutter) => self.cut(cutter),
            Action::Heal { amount, range } => self.heal(amount, range),
            Action::Vanish { .. } => {
                if let Some(index) = self.enemy_index() {
                    self.world.enemies.warp_in[index] =
                        Countdown::new(self.current.step.duration_secs);
                }
            }
            Action::Charge { .. }
            | Action::Pull { .. }
            | Action::Invert
            | Action::Move { .. }
            | Action::Play { .. }
            | Action::Nothing => {}
        }
    }

    /// Does what the action does while it lasts. Pulls and inversions are applied where the player
    /// moves.
    pub fn sustain(&mut self, step_secs: f32) {
        let (body, heading) = (self.body(), self.playhead.heading);
        match self.current.step.action {
            Action::Charge { speed, damage } => {
                let to = self.rules.confine(body.centre + heading * speed * step_secs, body.radius);
                self.carry_to(to);
                self.face_the_aim();
                let path = Sweep::between(body.centre, self.body().centre, body.radius);
                self.strike_along(path, damage);
            }
            Action::Cutter(ref cutter) => self.cut(cutter),
            Action::Rings(ref rings) => {
                let share =
                    1.0 - self.playhead.secs_left / self.current.step.duration_secs.max(TICK_SECS);
                self.send_rings(rings, share);
            }
            Action::Vanish { distance } if self.playhead.secs_left > Enemies::VISIBLE_WARP_SECS => {
                // The enemy returns on the side that has room, so that the edge never pushes it
                // onto the player.
                let player = self.world.player.position;
                let [one, other] = [distance, -distance]
                    .map(|offset| self.rules.confine(player + heading * offset, body.radius));
                let is_roomy = one.distance(player) + 1.0 >= other.distance(player);
                self.carry_to(if is_roomy { one } else { other });
            }
            Action::Move { .. } => {
                let share = step_secs / (self.playhead.secs_left + step_secs);
                self.carry_to(body.centre.lerp(self.playhead.goal, share));
            }
            _ => {}
        }
    }

    /// Does what the action does as it ends.
    pub fn finish(&mut self) {
        match self.current.step.action {
            Action::Rings(ref rings) => self.send_rings(rings, 1.0),
            Action::Move { .. } => self.carry_to(self.playhead.goal),
            _ => {}
        }
    }

    fn carry_to(&mut self, place: Vec2) {
        // A part goes only where its boss takes it.
        if let Some(index) =
            self.enemy_index().filter(|&index| !self.world.enemies.traits[index].is_part)
        {
            motion::carry(self.world, self.rules, index, place);
        }
    }

    fn face_the_aim(&mut self) {
        if let Some(index) = self.enemy_index() {
            self.world.enemies.facing[index] = self.playhead.heading;
        }
    }

    fn cut(&mut self, cutter: &Cutter) {
        let start = Circle { centre: self.body().centre, radius: cutter.half_width };
        let mut line = Sweep { start, heading: self.playhead.heading, length: cutter.range };
        line.length = self.world.terrain.clear_length(self.rules, line);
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
        if damage > 0.0 && self.playhead.blows == 0 && is_on_path {
            let blow = Strike::sure(
                self.source(),
                enemy_fire::power(self.world, self.performer(), damage),
                path.heading,
            );
            self.playhead.blows +=
                u16::from(damage::strike(self.world, self.rules, Victim::Player, blow).is_some());
        }
    }

    pub(super) fn source(&self) -> DamageSource {
        DamageSource::Enemy(self.performer().kind)
    }

    fn summon(&mut self, kind: Id<Enemy>, distance: f32, is_rewarded: bool) {
        let rules = self.rules;
        let position = if distance > 0.0 {
            let offset = self.random.direction() * distance;
            spawning::beside(self.world, rules, kind, self.body().centre, offset)
        } else {
            spawning::edge_arrival(self.world, rules, self.random)
        };
        let parent = Traits { is_rewarded, scale: self.performer().scale, ..Traits::default() };
        let warp_in_secs = rules.director().arrivals().warp_in_secs;
        let arrival =
            spawning::arrival(self.world, rules, kind, position, warp_in_secs).born_of(parent);
        spawning::admit(self.world, rules, arrival);
    }

    fn heal(&mut self, amount: f32, range: f32) {
        let (centre, healer) = (self.body().centre, self.enemy_index());
        let enemies = &mut self.world.enemies;
        let mut restored = 0.0;
        for other in (0..enemies.len()).filter(|&other| Some(other) != healer) {
            let is_boss = enemies.roles[other].is_boss();
            if !is_boss && enemies.position[other].distance(centre) <= range {
                restored += enemies.health[other].heal(amount, self.rules.version);
            }
        }
        if restored > 0.0 {
            self.world.events.push(Event::Mended { position: centre, radius: range });
        }
    }
}

/// A unit vector turned clockwise. No turn leaves its bits as they are.
fn turned(heading: Vec2, radians: f32) -> Vec2 {
    if radians == 0.0 { heading } else { math::direction(radians).rotate(heading).normalize() }
}
