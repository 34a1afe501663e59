//! A run in progress.

use std::sync::Arc;

use super::choices::{Choices, FixedChoices};
use super::tick::{self, Scratch};
use super::{Checksums, Setup, Subsystem, Summary, Workload};
use crate::collision::GridCells;
use crate::content::{Content, Edit, Id, Mode, Problem, Problems};
use crate::director::{self, Census, Objective};
use crate::math::{Checksum, Tick};
use crate::world::{Card, Input, OfferChoice, Player, RULES_VERSION, Rules, Terrain, World};

/// A run in progress. A clone is a keyframe: it copies the state and shares the content.
#[derive(educe::Educe)]
#[educe(Clone)]
pub struct Sim {
    content: Arc<Content>,
    fixed_choices: FixedChoices,
    world: World,
    scratch: Scratch,
}

impl Sim {
    /// A run at tick 0. Fails if the setup names a row that the content lacks.
    pub fn new(content: Arc<Content>, setup: &Setup) -> Result<Self, Problem> {
        Self::under_rules(RULES_VERSION, content, setup)
    }

    pub(crate) fn under_rules(
        version: u16,
        content: Arc<Content>,
        setup: &Setup,
    ) -> Result<Self, Problem> {
        let Choices { fixed_choices, opening, weapon, more_weapons, equipment, upgrades } =
            setup.resolve(&content, version)?;
        let rules = fixed_choices.rules(&content);
        let mut world = World::new(Player::new(rules, weapon, equipment, upgrades), rules.seed);
        for weapon in more_weapons {
            world.player.gain(rules, Card::Weapon(weapon));
        }
        director::begin(&mut world, rules, opening);
        Ok(Self { content, fixed_choices, world, scratch: Scratch::default() })
    }

    /// Advances by one tick. While cards are on offer only the pick of a card is played, and after
    /// the end only the tick count moves.
    pub fn step(&mut self, input: Input) {
        let rules = self.fixed_choices.rules(&self.content);
        tick::step(&mut self.world, rules, input, &mut self.scratch);
    }

    /// Changes the content from the next step on. Invalid edits change nothing, and no row can be
    /// removed.
    pub fn edit(&mut self, edits: &[Edit]) -> Result<(), Problems> {
        if !edits.is_empty() {
            let edited = self.content.with_live_edits(edits)?;
            self.world.enemies.follow_edit(&self.content, &edited);
            let before = std::mem::replace(&mut self.content, Arc::new(edited));
            let rules = self.fixed_choices.rules(&self.content);
            self.world.player.refresh_build(rules);
            self.world.terrain.follow_edit(&before, rules);
            if let Some((ally, row)) = self.world.ally.as_mut().zip(rules.book.ally.as_ref()) {
                ally.health.scale(row.health / ally.health.max());
            }
        }
        Ok(())
    }

    /// Lays the present map anew, as `fresh` would have, which began with this run's content: with
    /// its pieces scattered afresh, and the player and the ally set down clear of them.
    pub(super) fn lay_map_like(&mut self, fresh: &Self) {
        if let Some(map) = self.world.terrain.map {
            self.world.terrain = Terrain::new(self.rules(), map);
            self.world.player.position = fresh.world.player.position;
            if let Some((ally, placed)) = self.world.ally.as_mut().zip(fresh.world.ally.as_ref()) {
                ally.position = placed.position;
            }
        }
    }

    /// Steps taken so far.
    pub fn tick(&self) -> Tick {
        self.world.tick
    }

    /// Whether the run has been won or lost.
    pub fn is_over(&self) -> bool {
        self.world.progress.outcome.is_some()
    }

    /// Whether nothing moves, because the run is over or cards are on offer.
    #[doc(hidden)]
    pub fn is_halted(&self) -> bool {
        self.is_over() || !self.world.progress.offer.is_empty()
    }

    /// Whether cards are on offer, and a choice would do nothing about them.
    #[doc(hidden)]
    pub fn waits_despite(&self, choice: Option<OfferChoice>) -> bool {
        let is_allowed = |choice| self.world.allows(self.rules(), choice);
        !self.world.progress.offer.is_empty() && !choice.is_some_and(is_allowed)
    }

    /// The whole state of the run at this tick.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The content in force, with all edits so far.
    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// The mode being played.
    #[doc(hidden)]
    pub fn mode(&self) -> Id<Mode> {
        self.fixed_choices.mode
    }

    /// The rows that govern the run.
    pub fn rules(&self) -> Rules<'_> {
        self.fixed_choices.rules(&self.content)
    }

    /// What the player is to do now, if anything.
    #[doc(hidden)]
    pub fn objective(&self) -> Option<Objective<'_>> {
        director::objective(&self.world, self.rules())
    }

    /// Counts what the director would send from here on.
    #[doc(hidden)]
    pub fn census(&self) -> Census<'_> {
        Census::new(self.world.clone(), self.rules())
    }

    /// A fingerprint of each part of the state.
    #[doc(hidden)]
    pub fn checksums(&self) -> Checksums {
        self.checksums_under(self.rules().version)
    }

    /// The checksums of each part of the state, as `rules_version` defines them.
    pub(crate) fn checksums_under(&self, rules_version: u16) -> Checksums {
        Checksums::of(&self.world, self.rules(), rules_version)
    }

    /// A fingerprint of the whole state. Two can be compared only if they come from the same
    /// [version](Rules::version) of the rules.
    pub fn checksum(&self) -> Checksum {
        self.checksums().combined()
    }

    /// The first part of the state that has a number which is infinite or not a number.
    #[doc(hidden)]
    pub fn not_finite(&self) -> Option<Subsystem> {
        Subsystem::not_finite(&self.world, self.rules())
    }

    /// What the run has come to so far.
    pub fn summary(&self) -> Summary {
        Summary::of(&self.world, self.rules())
    }

    /// How much there was to do in the last step that this copy of the run took.
    #[doc(hidden)]
    pub fn workload(&self) -> Workload {
        self.scratch.workload(&self.world)
    }

    /// What there was too much of in the last step that this copy of the run took, if anything.
    pub(crate) fn limit_reached(&self) -> Option<&'static str> {
        self.scratch.limit_reached(&self.world)
    }

    /// The cells that the enemies were filed in, in the last step that this copy of the run took.
    #[doc(hidden)]
    pub fn grid_cells(&self) -> GridCells {
        self.scratch.grid_cells()
    }

    /// For staging situations in tests and rehearsals. A run changed this way cannot be replayed.
    pub(crate) fn stage_by_hand(&mut self) -> (&mut World, Rules<'_>) {
        (&mut self.world, self.fixed_choices.rules(&self.content))
    }
}
