//! Bodies that are where none can be.

use crate::combat::Target;
use crate::math::Circle;
use crate::replay::{Fault, FaultKind};
use crate::sim::{Entity, Sim};

/// A body may be this many units too far, which is more than rounding leaves and less than shows.
const SLACK: f32 = 1.0;

/// A body that is inside a solid or out of the arena.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stray {
    pub kind: FaultKind,
    body: Target,
}

impl Stray {
    /// Every stray of a run at this tick.
    pub fn all_in(sim: &Sim) -> impl Iterator<Item = Self> {
        let (world, rules) = (sim.world(), sim.rules());
        let friends = [Target::Player, Target::Ally]
            .into_iter()
            .filter_map(|friend| Some((friend, sim.body_of(Entity::Body(friend))?, false)));
        let enemies = &world.enemies;
        // A part is wherever its boss holds it, even past the edge.
        let free = (0..enemies.len()).filter(|&index| !enemies.traits[index].is_part);
        let foes = free.map(|index| {
            (Target::Enemy(enemies.id[index]), enemies.body(index), enemies.roles[index].is_boss())
        });
        friends.chain(foes).filter_map(move |(body, circle, flies)| {
            let core = Circle { radius: (circle.radius - SLACK).max(0.0), ..circle };
            let kind = if rules.confine(core.centre, core.radius).distance(core.centre) > 0.0 {
                FaultKind::OutOfArena
            } else if !flies && world.terrain.solids().overlapped_by(core).is_some() {
                FaultKind::InSolid
            } else {
                return None;
            };
            Some(Self { kind, body })
        })
    }

    /// The fault of a body that is astray in `sim`.
    pub fn fault(self, sim: &Sim) -> Fault {
        let (world, content, entity) = (sim.world(), sim.content(), Entity::Body(self.body));
        let row = world
            .enemy_index(self.body)
            .map(|index| content.enemies.key(world.enemies.kind[index]));
        let who = row.map_or(format!("the {entity}"), ToString::to_string);
        let number = row.map(|_| format!(" ({entity})")).unwrap_or_default();
        let centre = sim.body_of(entity).map(|body| body.centre).unwrap_or_default();
        let detail = format!("{who}{number} is at {:.0}, {:.0}", centre.x, centre.y);
        let map = world.terrain.map.filter(|_| self.kind == FaultKind::InSolid);
        let subject = map.map_or(who, |map| content.maps.key(map).to_string());
        Fault { kind: self.kind, tick: sim.tick(), subject, detail }
    }
}
