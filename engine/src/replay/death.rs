//! What killed the player, and where.

use serde::{Deserialize, Serialize};

use crate::combat::Target;
use crate::sim::Sim;
use crate::world::{Event, Outcome};

/// How the player died, in a form that outlives the run's content.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Death {
    /// The path of the killer's row, or a fixed word such as `hazard`.
    pub killer_id: String,
    /// The killer's name, as players see it.
    pub killer: String,
    /// The id of the map, or of the mode if it has none.
    pub place: String,
    /// Where the player was.
    pub position: [f32; 2],
}

impl Death {
    /// The death that ended a run in its last step, if one did.
    pub fn in_last_step(sim: &Sim) -> Option<Self> {
        let (world, content) = (sim.world(), sim.content());
        world.progress.outcome.filter(|&outcome| outcome == Outcome::Died)?;
        let source = world.events.iter().rev().find_map(|event| match event {
            Event::Hit { hit, .. } if hit.is_fatal && hit.target == Target::Player => {
                Some(hit.source)
            }
            _ => None,
        })?;
        let map = world.terrain.map.map(|map| content.maps.key(map));
        Some(Self {
            killer_id: source.id(content),
            killer: source.name(content).into(),
            place: map.unwrap_or(content.modes.key(sim.mode())).id.clone(),
            position: world.player.position.to_array(),
        })
    }
}
