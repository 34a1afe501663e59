//! The whole state, and the few operations that span its parts.

use super::{
    Aftermath, Companion, Enemies, Event, Itinerary, Mount, Performance, Pickups, Player,
    ProcState, Progress, Projectiles, Rules, Terrain, Zones,
};
use crate::combat::{Ledger, ProcChain, Side};
use crate::content::{Id, Reaction};
use crate::math::{Tick, Vec2};

/// Everything that a tick changes.
// Unlike the standard derive, this one lets `clone_from` reuse the memory of each field.
#[derive(Debug, educe::Educe)]
#[educe(Clone)]
#[non_exhaustive]
pub struct World {
    /// Steps taken so far.
    pub tick: Tick,
    /// The player.
    pub player: Player,
    /// The enemies.
    pub enemies: Enemies,
    /// The ally, once it has joined.
    #[doc(hidden)]
    pub ally: Option<Companion>,
    /// What lies on the ground.
    pub pickups: Pickups,
    /// The map.
    #[doc(hidden)]
    pub terrain: Terrain,
    /// What procs have left in the arena.
    #[doc(hidden)]
    pub zones: Zones,
    /// What procs remember, and have yet to do.
    #[doc(hidden)]
    pub procs: ProcState,
    /// What each source has dealt.
    #[doc(hidden)]
    pub ledger: Ledger,
    /// Wave, score, cards on offer and outcome.
    pub progress: Progress,
    /// The stages entered, and the encounters under way.
    #[doc(hidden)]
    pub itinerary: Itinerary,
    /// What happened in the step that led here.
    #[doc(hidden)]
    pub events: Vec<Event>,
    /// The routines' progress, sorted by owner and then by slot.
    pub(crate) performances: Vec<Performance>,
    /// The parts of bosses, sorted by boss and then by entry.
    pub(crate) mounts: Vec<Mount>,
    /// The patterns that shots have started, oldest first.
    pub(crate) aftermaths: Vec<Aftermath>,
    /// Reactions that have been set off and have yet to burst. There are none between ticks.
    pub(crate) ignitions: Vec<Ignition>,
    /// Strikes attempted in this tick.
    pub(crate) strikes: u32,
    /// Each side's projectiles, indexed by [`Side`].
    pub(crate) projectiles: [Projectiles; 2],
}

/// A reaction that has been set off.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ignition {
    pub reaction: Id<Reaction>,
    pub position: Vec2,
    /// The stacks of the aura that the reaction consumed.
    pub stacks: u8,
    /// The reaction's place in its chain, counted from 1.
    pub chain: u8,
    pub cause: ProcChain,
}

impl World {
    pub(crate) fn new(player: Player, seed: u64) -> Self {
        Self {
            tick: 0,
            player,
            enemies: Enemies::default(),
            ally: None,
            pickups: Pickups::default(),
            terrain: Terrain::default(),
            zones: Zones::default(),
            procs: ProcState::default(),
            performances: Vec::new(),
            mounts: Vec::new(),
            aftermaths: Vec::new(),
            ignitions: Vec::new(),
            strikes: 0,
            ledger: Ledger::new(seed),
            progress: Progress::default(),
            itinerary: Itinerary::default(),
            events: Vec::new(),
            projectiles: Default::default(),
        }
    }

    /// The projectiles that one side fired.
    pub fn projectiles(&self, side: Side) -> &Projectiles {
        &self.projectiles[side as usize]
    }

    pub(crate) fn projectiles_mut(&mut self, side: Side) -> &mut Projectiles {
        &mut self.projectiles[side as usize]
    }

    /// How many enemies, projectiles and pickups there are.
    pub(crate) fn entities(&self) -> usize {
        let projectiles: usize = self.projectiles.iter().map(Projectiles::len).sum();
        self.enemies.len() + projectiles + self.pickups.len()
    }

    /// Ends the enemies' shots, and all that they have left behind.
    pub(crate) fn clear_enemy_fire(&mut self) {
        self.projectiles_mut(Side::Enemy).clear();
        self.aftermaths.clear();
        self.zones.clear(Side::Enemy);
    }

    /// Whether anything in the run answers events. While nothing does, none is raised.
    #[inline]
    pub(crate) fn is_reactive(&self) -> bool {
        self.player.build.is_reactive | self.enemies.has_had_procs()
    }

    /// Notes where everything is, so that a picture can be drawn between two ticks.
    pub(crate) fn remember_positions(&mut self) {
        self.player.previous_position = self.player.position;
        self.enemies.previous_position.copy_from_slice(&self.enemies.position);
        self.pickups.previous_position.copy_from_slice(&self.pickups.position);
        if let Some(ally) = &mut self.ally {
            ally.previous_position = ally.position;
        }
        for zone in &mut self.zones.placed {
            zone.previous_position = zone.position;
        }
        for pool in &mut self.projectiles {
            pool.previous_position.copy_from_slice(&pool.position);
        }
    }

    /// Adds points, times the player's multipliers.
    pub(crate) fn add_score(&mut self, rules: Rules, points: u32) {
        let multiplier = f64::from(self.player.kit.score_multiplier(rules));
        self.progress.score =
            self.progress.score.saturating_add((f64::from(points) * multiplier).round() as u64);
    }
}
