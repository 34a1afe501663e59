//! How often bots are hit by a pattern.

use super::Recital;
use crate::bot::{Bot, Style};
use crate::combat::{DamageSource, Target};
use crate::content::Problems;
use crate::sim::Setup;
use crate::world::Event;

/// How often each bot faces a pattern, each time on another seed.
pub const FAIRNESS_TRIES: u32 = 40;

/// How a bot has fared against a pattern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fairness {
    /// In how many of its tries it was hit.
    pub hit: u32,
}

impl Fairness {
    /// Whether it is hit in more than half of all its tries.
    pub fn is_mostly_hit(self) -> bool {
        2 * self.hit > FAIRNESS_TRIES
    }
}

/// Whether an enemy hurts a bot in one rehearsal of a pattern. The bot walks, dashes and shoots as
/// in a run. It starts each try from another place, since most patterns leave little to the seed.
pub fn is_hit_by(
    recital: &Recital,
    setup: &Setup,
    style: Style,
    try_number: u32,
) -> Result<bool, Problems> {
    /// The radius of the disc around the player's usual place that the tries start in.
    const START_RADIUS: f32 = 120.0;
    let setup = Setup { seed: try_number.into(), is_invulnerable: false, ..setup.clone() };
    let (mut rehearsal, mut bot) = (recital.rehearse(&setup)?, Bot::new(style));
    let offset =
        crate::math::sunflower(try_number as f32, START_RADIUS / (FAIRNESS_TRIES as f32).sqrt());
    rehearsal.put_player(rehearsal.sim().world().player.position + offset);
    Ok((0..rehearsal.length_ticks()).any(|_| {
        rehearsal.step(bot.input(rehearsal.sim()));
        rehearsal.sim().world().events.iter().any(is_enemys_hit)
    }))
}

fn is_enemys_hit(event: &Event) -> bool {
    let Event::Hit { hit, .. } = event else { return false };
    hit.target == Target::Player && matches!(hit.source, DamageSource::Enemy(_))
}
