//! One setup, played by a bot on one seed after another.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::Measure;
use crate::bot::{Bot, Style};
use crate::combat::{Side, Source, Target};
use crate::content::{Colour, Content, Edit, Id, Problem, Problems, Weapon};
use crate::math::{Checksum, TICKS_PER_SEC, Tick};
use crate::sim::{Setup, Sim, Summary};
use crate::world::Event;

/// Where a bot's run is stopped if nothing else ends it: after an hour of play.
pub const DEFAULT_TICK_LIMIT: Tick = 60 * 60 * TICKS_PER_SEC;

/// An amount that goes to a source of damage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Credit {
    /// The source's [id](Source::id).
    pub id: String,
    /// The source's name.
    pub name: String,
    /// Its colour, if it has one.
    #[doc(hidden)]
    pub colour: Option<Colour>,
    /// Damage, or runs ended.
    pub amount: f64,
}

/// One finished run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RunResult {
    /// Its seed.
    pub seed: u64,
    /// How it went.
    pub summary: Summary,
    /// Its last state.
    pub checksum: Checksum,
    /// What each of the player's sources dealt.
    pub damage: Vec<Credit>,
    /// What struck the last blow, if the player died. Its amount is 1.
    pub killer: Option<Credit>,
}

impl RunResult {
    fn of(sim: &Sim) -> Self {
        let (world, content) = (sim.world(), sim.content());
        let credit = |source: Source, amount| Credit {
            id: source.id(content),
            name: source.name(content).into(),
            colour: source.colour(content),
            amount,
        };
        let own =
            world.ledger.accounts().iter().filter(|(source, _)| source.side() == Side::Player);
        Self {
            seed: sim.rules().seed,
            summary: sim.summary(),
            checksum: sim.checksum(),
            damage: own.map(|(source, totals)| credit(*source, totals.dealt)).collect(),
            killer: world.events.iter().find_map(|event| match event {
                Event::Hit { hit, .. } if hit.target == Target::Player && hit.is_fatal => {
                    Some(credit(hit.source, 1.0))
                }
                _ => None,
            }),
        }
    }
}

/// One setup, played by a bot on one seed after another. Run 0 has the setup's seed.
#[derive(Clone)]
pub struct Series {
    /// Run 0 at tick 0, which proves the setup.
    first: Arc<Sim>,
    setup: Setup,
    style: Style,
    tick_limit: Tick,
}

/// Equal series give equal results. Content is compared by identity, which is cheap.
impl PartialEq for Series {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(self.content(), other.content())
            && (&self.setup, self.style, self.tick_limit)
                == (&other.setup, other.style, other.tick_limit)
    }
}

impl Series {
    /// Fails if no run can start from the setup.
    pub fn new(
        content: Arc<Content>,
        setup: Setup,
        style: Style,
        tick_limit: Tick,
    ) -> Result<Self, Problem> {
        let first = Arc::new(Sim::new(content, &setup)?);
        let series = Self { first, setup, style, tick_limit };
        // A seed can draw the weapon, and then only some seeds may suit what else was chosen.
        let drawn = series.first.rules().mode.drawn_weapons().iter();
        for &weapon in drawn.filter(|_| series.setup.weapon.is_none()) {
            series.with_weapon(weapon)?;
        }
        // It draws the character too.
        let (content, mode) = (series.content(), series.first.rules().mode);
        if series.setup.character.is_none() && !mode.drawn_weapons().is_empty() {
            let wields = |&&it: &&_| content.may_equip(Some(it), series.weapon()).is_ok();
            for &character in
                mode.characters.iter().filter(wields).filter(|_| series.setup.weapon.is_some())
            {
                series.with_setup(|it| {
                    it.character = Some(content.characters.key(character).reference())
                })?;
            }
        }
        Ok(series)
    }

    /// The same with another setup.
    pub fn with_setup(&self, change: impl FnOnce(&mut Setup)) -> Result<Self, Problem> {
        let mut setup = self.setup.clone();
        change(&mut setup);
        Self::new(Arc::clone(self.content()), setup, self.style, self.tick_limit)
    }

    /// The same with another weapon.
    #[doc(hidden)]
    pub fn with_weapon(&self, weapon: Id<Weapon>) -> Result<Self, Problem> {
        let name = self.content().weapons.key(weapon).reference_from(self.folder());
        self.with_setup(|setup| setup.weapon = Some(name))
    }

    /// The same on other content.
    pub(crate) fn with_content(&self, content: Arc<Content>) -> Result<Self, Problem> {
        Self::new(content, self.setup.clone(), self.style, self.tick_limit)
    }

    /// The same on edited content.
    pub fn with_edits(&self, edits: &[Edit]) -> Result<Self, Problems> {
        Ok(self.with_content(self.content().with_edits(edits)?.into())?)
    }

    /// Run 0 at tick 0.
    pub fn start(&self) -> &Sim {
        &self.first
    }

    /// The content that it plays.
    pub fn content(&self) -> &Arc<Content> {
        self.first.content()
    }

    /// The setup of run 0.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The bot that plays.
    pub fn style(&self) -> Style {
        self.style
    }

    /// Where a run is stopped if nothing else ends it.
    pub fn tick_limit(&self) -> Tick {
        self.tick_limit
    }

    /// The weapon that run 0 begins with.
    #[doc(hidden)]
    pub fn weapon(&self) -> Id<Weapon> {
        self.first.world().player.first_weapon()
    }

    /// That weapon's id, as `--weapon` takes it.
    pub fn weapon_id(&self) -> String {
        self.content().weapons.key(self.weapon()).reference_from(self.folder())
    }

    /// What the mode's runs are compared by.
    pub fn measure(&self) -> Measure {
        self.first.rules().onslaught().map_or(Measure::Wave, |_| Measure::Seconds)
    }

    pub(super) fn folder(&self) -> &str {
        &self.content().modes.key(self.first.mode()).folder
    }

    pub(super) fn seed_of(&self, run: u32) -> u64 {
        self.setup.seed.wrapping_add(run.into())
    }

    /// Plays one run. Returns `None` if `cancel` was set.
    pub fn play(&self, run: u32, cancel: &AtomicBool) -> Option<RunResult> {
        let sim = self.play_until(run, |_| cancel.load(Ordering::Relaxed));
        (!cancel.load(Ordering::Relaxed)).then(|| RunResult::of(&sim))
    }

    pub(super) fn play_until(&self, run: u32, is_done: impl Fn(&Sim) -> bool) -> Sim {
        let setup = Setup { seed: self.seed_of(run), ..self.setup.clone() };
        let mut sim = Sim::new(Arc::clone(self.content()), &setup)
            .expect("the setup was checked when the series was made");
        let mut bot = Bot::new(self.style);
        while !sim.is_over() && sim.tick() < self.tick_limit && !is_done(&sim) {
            sim.step(bot.input(&sim));
        }
        sim
    }
}
