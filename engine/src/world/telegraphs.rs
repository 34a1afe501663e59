//! The warnings on show. The picture and the bots read the same ones.

use super::{AttackStage, CurrentStep, Gait, PatternStage, Playhead, Rules, World};
use crate::content::{Action, FireMode, Movement};
use crate::math::{self, Circle, TICK_SECS, Vec2};

/// Shots in more directions than this are announced as a burst, and not line by line.
const MOST_LINES: u32 = 8;

/// The kind of attack that a warning announces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TelegraphKind {
    /// A shot will fly along the line.
    Shot,
    /// The enemy will rush along the line.
    Rush,
    /// The whole line will be deadly at once.
    Beam,
    /// The whole circle will be deadly at once.
    Blast,
    /// Something will come out of the body.
    Burst,
    /// Rings of shots will spread from the body.
    Shockwave,
    /// A ring of shots will close in from the circle.
    Cage,
    /// Rockets will rise from the body.
    Rockets,
    /// Enemies will appear around the circle.
    Summons,
}

/// A warning of an attack. It marks a line, or a circle if its `length` is zero.
#[derive(Clone, Copy, Debug)]
pub struct Telegraph {
    /// The kind of attack that is coming.
    pub kind: TelegraphKind,
    /// The start of the line, or the centre of the circle.
    pub origin: Vec2,
    /// The direction of the line, as a unit vector.
    pub direction: Vec2,
    /// The length of the line. It is zero for a circle.
    pub length: f32,
    /// How fast the attack will travel along the line.
    pub speed: f32,
    /// The radius of the circle, or half the width of the line.
    pub radius: f32,
    /// The time until the attack begins.
    pub secs_left: f32,
    /// How long the warning lasts from start to end.
    pub total_secs: f32,
}

/// A telegraph, and how it is repeated around its origin.
#[derive(Clone, Copy)]
struct TelegraphSet {
    first: Telegraph,
    directions: u32,
    fan: u32,
    fan_step_radians: f32,
}

impl TelegraphSet {
    fn new(body: Circle, direction: Vec2, secs_left: f32, total_secs: f32) -> Self {
        let Circle { centre: origin, radius } = body;
        let (kind, length, speed) = (TelegraphKind::Burst, 0.0, 0.0);
        let first =
            Telegraph { kind, origin, direction, length, speed, radius, secs_left, total_secs };
        Self { first, directions: 1, fan: 1, fan_step_radians: 0.0 }
    }

    fn circle(self, kind: TelegraphKind, origin: Vec2, radius: f32) -> Self {
        Self { first: Telegraph { kind, origin, radius, ..self.first }, ..self }
    }

    fn line(self, kind: TelegraphKind, speed: f32, secs: f32, radius: f32) -> Self {
        let first = Telegraph { kind, length: speed * secs, speed, radius, ..self.first };
        Self { first, ..self }
    }

    fn of_fire(self, fire: &FireMode, directions: u32) -> Self {
        let (shot, fan) = (fire.shot(), fire.projectiles());
        let kind = match *fire {
            FireMode::Nova { radius } => {
                return self.circle(TelegraphKind::Blast, self.first.origin, radius);
            }
            FireMode::Beam { .. } => TelegraphKind::Beam,
            // A bomb marks its own landing.
            FireMode::Lob { .. } => return self,
            _ if directions * fan > MOST_LINES => return self,
            _ => TelegraphKind::Shot,
        };
        let lines = self.line(kind, shot.speed, shot.life_secs, shot.radius);
        Self { directions, fan, fan_step_radians: shot.fan_step_radians, ..lines }
    }

    fn telegraphs(self) -> impl Iterator<Item = Telegraph> {
        math::spokes(self.first.direction, self.directions).flat_map(move |middle| {
            math::fan(middle, self.fan, self.fan_step_radians)
                .map(move |direction| Telegraph { direction, ..self.first })
        })
    }
}

impl World {
    /// Every warning on show.
    #[doc(hidden)]
    pub fn telegraphs<'a>(&'a self, rules: Rules<'a>) -> impl Iterator<Item = Telegraph> {
        let winding_up = (0..self.enemies.len()).filter(|&index| self.enemies.is_winding_up(index));
        let own = winding_up.flat_map(move |index| self.own_warnings(rules, index)).flatten();
        let of_patterns = self
            .under_way(rules)
            .filter(|(_, playhead, _)| playhead.stage == PatternStage::Warning);
        own.chain(of_patterns.map(|(performer, playhead, current)| {
            self.warning_of(performer.body, playhead, current)
        }))
        .flat_map(TelegraphSet::telegraphs)
    }

    /// The warnings for the lunge and for the ranged attack of the enemy at `index`.
    fn own_warnings(&self, rules: Rules, index: usize) -> [Option<TelegraphSet>; 2] {
        let (row, body) =
            (&rules.content.enemies[self.enemies.kind[index]], self.enemies.body(index));
        let (gait, trigger) = (self.enemies.gait[index], self.enemies.trigger[index]);
        let lunge = match &row.movement {
            Movement::Lunge(lunge) if gait.state == Gait::Warning => Some(
                TelegraphSet::new(body, gait.heading, gait.timer.secs_left(), lunge.warning_secs)
                    .line(TelegraphKind::Rush, lunge.lunge_speed, lunge.lunge_secs, body.radius),
            ),
            _ => None,
        };
        let attack =
            row.attack.as_ref().filter(|_| trigger.state == AttackStage::Warning).map(|attack| {
                TelegraphSet::new(
                    body,
                    trigger.heading,
                    trigger.timer.secs_left(),
                    attack.warning_secs,
                )
                .of_fire(&attack.fire, 1)
            });
        [lunge, attack]
    }

    fn warning_of(&self, body: Circle, playhead: &Playhead, current: CurrentStep) -> TelegraphSet {
        let step = current.step;
        let burst =
            TelegraphSet::new(body, playhead.heading, playhead.secs_left, step.warning_secs);
        match step.action {
            Action::Shoot { ref fire, directions, .. } => {
                burst.of_fire(fire, current.directions(directions))
            }
            Action::Charge { speed, .. } => {
                burst.line(TelegraphKind::Rush, speed, step.duration_secs, body.radius)
            }
            Action::Move { .. } => {
                let secs = step.duration_secs.max(TICK_SECS);
                burst.line(
                    TelegraphKind::Rush,
                    body.centre.distance(playhead.goal) / secs,
                    secs,
                    body.radius,
                )
            }
            Action::Cutter(ref cutter) => burst.line(
                TelegraphKind::Beam,
                cutter.range / TICK_SECS,
                TICK_SECS,
                cutter.half_width,
            ),
            Action::Rings(ref rings) if rings.close_from > 0.0 => {
                burst.circle(TelegraphKind::Cage, self.player.position, rings.close_from)
            }
            Action::Rings(_) => burst.circle(TelegraphKind::Shockwave, body.centre, body.radius),
            Action::Artillery(_) => burst.circle(TelegraphKind::Rockets, body.centre, body.radius),
            Action::Summon { distance, .. } => {
                burst.circle(TelegraphKind::Summons, body.centre, distance)
            }
            Action::Walls { .. }
            | Action::Heal { .. }
            | Action::Vanish { .. }
            | Action::Pull { .. }
            | Action::Invert
            | Action::Play { .. }
            | Action::Nothing => burst,
        }
    }
}
