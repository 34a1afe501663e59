//! One setup, played by a bot on one seed after another.

use std::hash::{Hash, Hasher};
use std::panic::RefUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::{BotRun, Measure, RunResult};
use crate::bot::{Bot, Pilot, Skill, Style};
use crate::content::{Content, Edit, Id, Problem, Problems, Weapon};
use crate::math::{TICKS_PER_SEC, Tick};
use crate::sim::{Setup, Sim};

/// Where a bot's run is stopped if nothing else ends it: after an hour of play.
pub const DEFAULT_TICK_LIMIT: Tick = 60 * 60 * TICKS_PER_SEC;

/// Makes the bot for the run with a seed.
type BotFactory = dyn Fn(u64) -> Box<dyn Pilot + Send> + Send + Sync + RefUnwindSafe;

/// A bot that is not built in.
struct CustomBot {
    name: String,
    make: Box<BotFactory>,
}

/// How the built-in bot plays a series.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Playstyle {
    /// How well it plays.
    pub skill: Skill,
    /// The id of the tag that it builds toward, if any.
    pub favoured_tag: Option<String>,
}

impl From<Skill> for Playstyle {
    fn from(skill: Skill) -> Self {
        Self { skill, favoured_tag: None }
    }
}

/// One setup, played by a bot on one seed after another. Run 0 has the setup's seed.
#[derive(Clone)]
pub struct Series {
    /// The state of run 0 at tick 0. Building it shows that the setup is valid.
    first: Arc<Sim>,
    setup: Setup,
    playstyle: Playstyle,
    /// The built-in bot, before it has seen anything.
    bot: Bot,
    /// A custom bot, which plays in place of the built-in one.
    custom_bot: Option<Arc<CustomBot>>,
    tick_limit: Tick,
}

/// Equal series give equal results. Content is compared by identity, which is cheap, and so is a
/// custom bot, whose name does not say how it plays.
impl PartialEq for Series {
    fn eq(&self, other: &Self) -> bool {
        let bot_of = |series: &Self| series.custom_bot.as_ref().map(Arc::as_ptr);
        Arc::ptr_eq(self.content(), other.content())
            && bot_of(self) == bot_of(other)
            && (&self.setup, &self.playstyle, self.tick_limit)
                == (&other.setup, &other.playstyle, other.tick_limit)
    }
}

impl Eq for Series {}

/// It hashes only what tells the series of one study apart.
impl Hash for Series {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Setup { weapon, upgrades, withheld_upgrades, .. } = &self.setup;
        (Arc::as_ptr(self.content()), weapon, upgrades, withheld_upgrades).hash(state);
    }
}

impl Series {
    /// Makes a series that a built-in bot plays. It fails if a run could not start from the setup.
    pub fn new(
        content: Arc<Content>,
        setup: Setup,
        style: Style,
        tick_limit: Tick,
    ) -> Result<Self, Problem> {
        Self::played_as(content, setup, Skill::from(style).into(), tick_limit)
    }

    /// The same for any skill. It also fails if the content lacks the favoured tag.
    #[doc(hidden)]
    pub fn played_as(
        content: Arc<Content>,
        setup: Setup,
        playstyle: Playstyle,
        tick_limit: Tick,
    ) -> Result<Self, Problem> {
        let first = Arc::new(Sim::new(content, &setup)?);
        let folder = &first.content().modes.key(first.mode()).folder;
        let tag = playstyle.favoured_tag.as_ref().map(|tag| first.content().find(folder, tag));
        let bot = Bot::with_skill(playstyle.skill).favouring(tag.transpose()?);
        let series = Self { first, setup, playstyle, bot, custom_bot: None, tick_limit };
        // A seed can draw the weapon, and then only some seeds may suit what else was chosen.
        let drawn = series.first.rules().mode.drawn_weapons(series.content());
        for &weapon in drawn.iter().filter(|_| series.setup.weapon.is_none()) {
            series.with_weapon(weapon)?;
        }
        // A seed that draws the weapon draws the character too.
        let (content, mode) = (series.content(), series.first.rules().mode);
        if series.setup.character.is_none() && !drawn.is_empty() {
            let wields =
                |&&character: &&_| content.may_equip(Some(character), series.weapon()).is_ok();
            for &character in
                mode.characters.iter().filter(wields).filter(|_| series.setup.weapon.is_some())
            {
                series.with_setup(|setup| {
                    setup.character = Some(content.characters.reference(character))
                })?;
            }
        }
        Ok(series)
    }

    /// A copy of this series whose setup has been altered by `change`.
    pub fn with_setup(&self, change: impl FnOnce(&mut Setup)) -> Result<Self, Problem> {
        let mut setup = self.setup.clone();
        change(&mut setup);
        self.with(Arc::clone(self.content()), setup)
    }

    /// A copy of this series that is played by a bot of your own, as is every series made from the
    /// copy.
    ///
    /// `make` is called for each run, on any thread, so that no run affects another. It is given
    /// the run's seed, for a bot that takes chances.
    #[must_use]
    pub fn with_bot<Custom: Pilot + Send + 'static>(
        &self,
        name: &str,
        make: impl Fn(u64) -> Custom + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        let bot = CustomBot { name: name.into(), make: Box::new(move |seed| Box::new(make(seed))) };
        Self { custom_bot: Some(Arc::new(bot)), ..self.clone() }
    }

    /// A copy of this series that is played by the built-in bot, at any skill.
    #[must_use]
    pub fn with_skill(&self, skill: Skill) -> Self {
        self.with_playstyle(Playstyle { skill, ..self.playstyle.clone() })
            .expect("the setup and the tag were checked when the series was made")
    }

    /// A copy of this series that the built-in bot plays in another way.
    #[doc(hidden)]
    pub fn with_playstyle(&self, playstyle: Playstyle) -> Result<Self, Problem> {
        Self::played_as(Arc::clone(self.content()), self.setup.clone(), playstyle, self.tick_limit)
    }

    /// A series with this one's bot and tick limit, on any content and setup.
    fn with(&self, content: Arc<Content>, setup: Setup) -> Result<Self, Problem> {
        let built_in = Self::played_as(content, setup, self.playstyle.clone(), self.tick_limit)?;
        Ok(Self { custom_bot: self.custom_bot.clone(), ..built_in })
    }

    /// A copy of this series that begins with another weapon.
    #[doc(hidden)]
    pub fn with_weapon(&self, weapon: Id<Weapon>) -> Result<Self, Problem> {
        let name = self.content().weapons.key(weapon).reference_from(self.folder());
        self.with_setup(|setup| setup.weapon = Some(name))
    }

    /// A copy of this series that is played on other content.
    #[doc(hidden)]
    pub fn with_content(&self, content: Arc<Content>) -> Result<Self, Problem> {
        self.with(content, self.setup.clone())
    }

    /// A copy of this series that is played on its content with `edits` made.
    pub fn with_edits(&self, edits: &[Edit]) -> Result<Self, Problems> {
        Ok(self.with_content(self.content().with_edits(edits)?.into())?)
    }

    /// The state of run 0 at tick 0.
    pub fn start(&self) -> &Sim {
        &self.first
    }

    /// The content that every run is played on.
    pub fn content(&self) -> &Arc<Content> {
        self.first.content()
    }

    /// The setup of run 0.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The style of the series' built-in bot, or the one nearest to its skill. That bot plays
    /// unless there is a [custom one](Self::custom_bot).
    pub fn style(&self) -> Style {
        self.bot.style()
    }

    /// How the built-in bot plays.
    #[doc(hidden)]
    pub fn playstyle(&self) -> &Playstyle {
        &self.playstyle
    }

    /// A fresh built-in bot, which plays the series' runs unless there is a custom one.
    #[doc(hidden)]
    pub fn built_in_bot(&self) -> Bot {
        self.bot.clone()
    }

    /// The name of the custom bot that was given to [`Self::with_bot`], if there is one.
    pub fn custom_bot(&self) -> Option<&str> {
        self.custom_bot.as_ref().map(|bot| bot.name.as_str())
    }

    /// The tick at which a run is stopped if nothing else ends it.
    pub fn tick_limit(&self) -> Tick {
        self.tick_limit
    }

    /// The weapon that run 0 begins with.
    #[doc(hidden)]
    pub fn weapon(&self) -> Id<Weapon> {
        self.first.world().player.first_weapon()
    }

    /// The id of the weapon that run 0 begins with, as `--weapon` takes it.
    pub fn weapon_id(&self) -> String {
        self.content().weapons.key(self.weapon()).reference_from(self.folder())
    }

    /// What the mode's runs are compared by.
    pub fn measure(&self) -> Measure {
        if self.first.rules().director().is_timed() { Measure::Seconds } else { Measure::Wave }
    }

    /// The folder of the mode, where bare ids are looked up.
    #[doc(hidden)]
    pub fn folder(&self) -> &str {
        &self.content().modes.key(self.first.mode()).folder
    }

    pub(super) fn seed_of(&self, run: u32) -> u64 {
        self.setup.seed.wrapping_add(run.into())
    }

    /// The setup of the run with this number.
    #[doc(hidden)]
    pub fn setup_of(&self, run: u32) -> Setup {
        Setup { seed: self.seed_of(run), ..self.setup.clone() }
    }

    /// A fresh bot for the run with this number.
    #[doc(hidden)]
    pub fn pilot_of(&self, run: u32) -> Box<dyn Pilot + Send> {
        match &self.custom_bot {
            Some(custom) => (custom.make)(self.seed_of(run)),
            None => Box::new(self.built_in_bot()),
        }
    }

    /// Starts the run with this number, to be played a slice at a time.
    #[doc(hidden)]
    pub fn begin(&self, run: u32) -> BotRun {
        let sim = Sim::new(Arc::clone(self.content()), &self.setup_of(run))
            .expect("the setup was checked when the series was made");
        BotRun::new(sim, self.pilot_of(run), self.tick_limit)
    }

    /// Plays one run. Returns `None` if `cancel` was set.
    pub fn play(&self, run: u32, cancel: &AtomicBool) -> Option<RunResult> {
        let mut run = self.begin(run);
        // `cancel` is checked after every tick, since one tick of a large horde can take a while.
        while !cancel.load(Ordering::Relaxed) {
            if let Some(result) = run.advance(1) {
                return Some(result);
            }
        }
        None
    }
}
