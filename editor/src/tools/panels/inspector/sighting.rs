//! An entity at a tick at which it exists, and the part of the content that it comes from.

use voidbreaker_engine::combat::Target;
use voidbreaker_engine::content::Path;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::sim::{Entity, Sim};
use voidbreaker_engine::world::PickupKind;

/// What is needed to show an entity's history and lead to its values, even once it is gone.
pub struct Sighting {
    pub entity: Entity,
    pub tick: Tick,
    /// The smallest part of the content that has all of the entity's own values.
    pub tuned_at: Path,
}

impl Sighting {
    /// Returns `None` if the entity is not in this state.
    pub fn of(sim: &Sim, entity: Entity) -> Option<Self> {
        if entity != Entity::Run {
            sim.body_of(entity)?;
        }
        let (row, pickups) = (sim.row_of(entity)?.path(), &sim.world().pickups);
        let tuned_at = match entity {
            Entity::Body(Target::Piece(index)) => row.join("pieces").join(index),
            Entity::Body(Target::Player) => row.join("player"),
            Entity::Body(Target::Ally) => row.join("ally"),
            Entity::Pickup(id) => {
                row.join(match pickups.kind[pickups.id.binary_search(&id).ok()?] {
                    PickupKind::Shard => "shards",
                    PickupKind::Heart => "hearts",
                    PickupKind::Gem => "experience",
                    PickupKind::Chest => "chests",
                })
            }
            Entity::Run | Entity::Body(Target::Enemy(_)) | Entity::Projectile(..) => row,
        };
        Some(Self { entity, tick: sim.tick(), tuned_at })
    }
}
