//! The actions that lay shots out over the arena: walls, rings and rockets.

use super::enemy_fire;
use super::patterns::PatternTurn;
use crate::attacks::Volley;
use crate::combat::Side;
use crate::content::{Artillery, FireMode, Rings};
use crate::math::{self, Circle, Vec2};
use crate::world::{NewProjectile, Payload, ProjectileKind};

const ROCKET_RADIUS: f32 = 9.0;

impl PatternTurn<'_, '_> {
    pub(super) fn send_walls(&mut self, fire: &FireMode, damage: f32, spacing: f32, gap: f32) {
        let travel = [Vec2::X, Vec2::Y][self.random.index(2)];
        let along = Vec2::new(travel.y, travel.x);
        let (length, depth) = (self.rules.arena().dot(along), self.rules.arena().dot(travel));
        let gap_at = self.random.between(gap.min(length / 2.0), (length - gap).max(length / 2.0));
        let places = (0..(length / spacing) as u32).map(|shot| (shot as f32 + 0.5) * spacing);
        for place in places.filter(|place| (place - gap_at).abs() > gap / 2.0) {
            for (start, direction) in [(0.0, travel), (depth, -travel)] {
                let volley =
                    enemy_fire::volley(self.world, self.performer(), fire, damage, direction);
                let muzzle = Circle { centre: along * place + travel * start, radius: 0.0 };
                Volley { muzzle, ..volley }.launch(self.world, self.rules);
            }
        }
    }

    /// Sends the rings that are due when `share` of the action has passed.
    pub(super) fn send_rings(&mut self, rings: &Rings, share: f32) {
        let (fire, due) =
            (FireMode::Single { shot: rings.shot }, (share * rings.rings as f32) as u32 + 1);
        while u32::from(self.playhead.blows) < due.min(rings.rings) {
            self.playhead.blows += 1;
            let places = (0..).zip(math::spokes(self.random.direction(), rings.shots));
            let is_shot = |place: u32| {
                place * rings.openings % rings.shots >= rings.opening_shots * rings.openings
            };
            for (_, outward) in places.filter(|&(place, _)| is_shot(place)) {
                let mut volley =
                    enemy_fire::volley(self.world, self.performer(), &fire, rings.damage, outward);
                if rings.close_from > 0.0 {
                    let centre = self.world.player.position + outward * rings.close_from;
                    (volley.muzzle, volley.direction) = (Circle { centre, radius: 0.0 }, -outward);
                }
                volley.launch(self.world, self.rules);
            }
        }
    }

    pub(super) fn launch_rockets(&mut self, artillery: &Artillery) {
        let (source, pad) = (self.source(), self.body().centre);
        let payload = Payload {
            blast_radius: artillery.blast_radius,
            shrapnel: Some(self.current.id),
            ..Payload::plain(enemy_fire::power(self.world, self.performer(), artillery.damage))
        };
        let around = math::spokes(self.random.direction(), artillery.rockets - 1);
        for outward in [Vec2::ZERO].into_iter().chain(around) {
            let offset = outward * artillery.spread * self.random.between(0.7, 1.0);
            let mark = self.rules.confine(self.world.player.position + offset, 0.0);
            let (heading, distance) = (mark - pad).normalize_and_length();
            self.world.projectiles_mut(Side::Enemy).launch(NewProjectile {
                source,
                kind: ProjectileKind::Rocket,
                body: Circle { centre: pad, radius: ROCKET_RADIUS },
                heading,
                speed: distance / artillery.flight_secs,
                flight_secs: artillery.flight_secs,
                life_secs: artillery.flight_secs,
                payload,
            });
        }
    }
}
