//! The arguments that say what a bot is given to play.

use std::sync::Arc;

use anyhow::{Context as _, ensure};
use voidbreaker_engine::balance::{DEFAULT_TICK_LIMIT, Playstyle, Series};
use voidbreaker_engine::bot::{Skill, Style};
use voidbreaker_engine::content::{Assignment, Content};
use voidbreaker_engine::files::Stored as _;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::MAX_TICKS;
use voidbreaker_engine::sim::{Setup, Start};

use super::shared_args::SharedArgs;
use crate::common::setups::Setups;
use crate::common::{daily, share_code};
use crate::platform::terminal;

/// What a bot is given to play.
#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Setup")]
pub struct SetupArgs {
    /// Begin from a setup that was saved in the editor. The other flags add to it
    #[arg(long = "setup", value_name = "NAME", conflicts_with = "mode")]
    saved: Option<String>,
    /// Begin from a run's code, as the game's results give it. The other flags add to it
    #[arg(long, value_name = "CODE", conflicts_with_all = ["mode", "saved"])]
    code: Option<String>,
    /// The mode: its id, or FOLDER.ID [default: story]
    #[arg(long, value_name = "ID")]
    mode: Option<String>,
    /// The weapon: an id in the mode's folder, or FOLDER.ID
    #[arg(long, value_name = "ID")]
    weapon: Option<String>,
    /// The seed, or the first seed of a batch [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How the bot plays: cautious, steady or expert
    #[arg(long, value_name = "STYLE", default_value_t)]
    bot: Style,
    /// How well the bot plays, from 0 to 1. The three styles are 0, 0.5 and 1
    #[arg(long, value_name = "0..1", conflicts_with = "bot")]
    skill: Option<Skill>,
    /// A tag that the bot builds toward
    #[arg(long, value_name = "TAG")]
    favour: Option<String>,
    /// The character
    #[arg(long, value_name = "ID")]
    character: Option<String>,
    /// A modifier; several combine
    #[arg(long = "modifier", value_name = "ID", num_args = 1..)]
    modifiers: Vec<String>,
    /// The step of the mode's ladder of difficulty [default: 0]
    #[arg(long, value_name = "N")]
    ladder: Option<u32>,
    /// How much of the mode's shop of permanent upgrades is bought
    #[arg(long, value_name = "LEVEL", value_enum, default_value_t = PurchaseLevel::None)]
    forge: PurchaseLevel,
    /// How far the weapons are ground
    #[arg(long, value_name = "LEVEL", value_enum, default_value_t = PurchaseLevel::None)]
    grind: PurchaseLevel,
    /// Leave out the cards and places that feats open
    #[arg(long)]
    new_profile: bool,
    /// An upgrade to start with, once for each stack
    #[arg(long = "upgrade", value_name = "ID", num_args = 1..)]
    upgrades: Vec<String>,
    /// A further weapon to start with, or a level for one that is carried
    #[arg(long = "carry", value_name = "ID", num_args = 1..)]
    more_weapons: Vec<String>,
    /// Start just before this wave
    #[arg(long, value_name = "N", group = "start")]
    wave: Option<u32>,
    /// Start with this many minutes on the clock
    #[arg(long, value_name = "N", group = "start")]
    minute: Option<u32>,
    /// Start just before this boss comes. One that the mode never sends is fought alone
    #[arg(long, value_name = "ID", group = "start")]
    boss: Option<String>,
    /// The phase that the boss arrives in, from 1
    #[arg(long, value_name = "N")]
    phase: Option<u32>,
    /// Start just before this encounter. One that no stage of the mode has is fought alone
    #[arg(long, value_name = "ID", group = "start")]
    encounter: Option<String>,
    /// Nothing comes but the boss or the encounter, and beating it wins
    #[arg(long)]
    solo: bool,
    /// Play the whole run on this map
    #[arg(long, value_name = "ID")]
    map: Option<String>,
    /// A stage to take at its fork, which the bot would otherwise choose
    #[arg(long = "stage", value_name = "ID", num_args = 1..)]
    stages: Vec<String>,
    /// Nothing hurts the player
    #[arg(long)]
    invulnerable: bool,
    /// A staged situation, such as dummy
    #[arg(long, value_name = "ID")]
    scenario: Option<String>,
    /// Change a value, in memory only. It takes *, *= and += as `data set` does
    #[arg(long = "set", value_name = "PATH=VALUE", num_args = 1..)]
    edits: Vec<Assignment>,
    /// Stop each run after this many ticks [default: an hour's]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(Tick).range(..=i64::from(MAX_TICKS)))]
    ticks: Option<Tick>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum PurchaseLevel {
    None,
    Max,
}

impl SetupArgs {
    /// These arguments, with another default for the mode if `mode` gives one.
    pub fn or_mode(self, mode: impl FnOnce() -> Option<String>) -> Self {
        Self { mode: self.mode.or_else(mode), ..self }
    }

    /// These arguments, with another default for the tick limit.
    pub fn or_ticks(self, ticks: Tick) -> Self {
        Self { ticks: self.ticks.or(Some(ticks)), ..self }
    }

    /// Returns the content without the `--set` edits, and the series that plays this setup with
    /// them.
    pub fn prepare(&self, shared: &SharedArgs) -> anyhow::Result<(Arc<Content>, Series)> {
        self.prepare_staged(shared, |_| {})
    }

    /// The same, with the setup altered by `stage`.
    pub fn prepare_staged(
        &self,
        shared: &SharedArgs,
        stage: impl FnOnce(&mut Setup),
    ) -> anyhow::Result<(Arc<Content>, Series)> {
        let unedited = Arc::new(shared.content_folder().load()?);
        let content = Arc::new(unedited.with_assignments(&self.edits)?);
        let mut setup = self.setup(&content, shared)?;
        stage(&mut setup);
        let skill = self.skill.unwrap_or(self.bot.into());
        let playstyle = Playstyle { skill, favoured_tag: self.favour.clone() };
        let tick_limit = self.ticks.unwrap_or(DEFAULT_TICK_LIMIT);
        let series = Series::played_as(content, setup, playstyle, tick_limit)?;
        let name = series.setup().scenario.as_ref().unwrap_or(&series.setup().mode);
        ensure!(
            series.start().rules().director().progress_unit().is_some() || self.ticks.is_some(),
            "`{name}` never ends by itself, so it needs --ticks"
        );
        if let Some(warning) = daily::seed_warning(series.start()) {
            terminal::warn(warning);
        }
        Ok((unedited, series))
    }

    /// Whether the mode was chosen, by its own flag or as part of a whole setup.
    pub fn names_a_mode(&self) -> bool {
        self.mode.is_some() || self.saved.is_some() || self.code.is_some()
    }

    /// Whether `--ticks` was given, so that runs are meant to stop there.
    pub fn has_tick_limit(&self) -> bool {
        self.ticks.is_some()
    }

    fn setup(&self, content: &Content, shared: &SharedArgs) -> anyhow::Result<Setup> {
        let file = Setups::file(&shared.save_dir());
        let mut setup = match (&self.saved, &self.code) {
            (Some(name), _) => Setups::read(&file)?
                .by_name
                .remove(name)
                .with_context(|| format!("{file}: there is no setup `{name}`"))?,
            (None, Some(code)) => share_code::decode(content, code).context("--code")?,
            (None, None) => Setup::new(self.mode.as_deref().unwrap_or(crate::common::DEFAULT_MODE)),
        };
        setup.weapon = self.weapon.clone().or(setup.weapon);
        setup.scenario = self.scenario.clone().or(setup.scenario);
        setup.character = self.character.clone().or(setup.character);
        setup.seed = self.seed.unwrap_or(setup.seed);
        setup.ladder = self.ladder.unwrap_or(setup.ladder);
        setup.upgrades.extend_from_slice(&self.upgrades);
        setup.more_weapons.extend_from_slice(&self.more_weapons);
        setup.modifiers.extend_from_slice(&self.modifiers);
        setup.is_invulnerable |= self.invulnerable;
        let start = self.wave.map(Start::Wave).or(self.minute.map(Start::Minute));
        let feature =
            self.boss.clone().map(Start::Boss).or(self.encounter.clone().map(Start::Encounter));
        if let Some(start) = start.or(feature) {
            setup.start_at(start);
        }
        setup.phase = self.phase.or(setup.phase);
        setup.is_solo |= self.solo;
        setup.map = self.map.clone().or(setup.map);
        setup.stages.extend_from_slice(&self.stages);

        let mode = &content.modes[content.find_mode(&setup.mode)?];
        if self.forge == PurchaseLevel::Max {
            setup.forge = mode.full_forge(content);
        }
        if self.grind == PurchaseLevel::Max {
            setup.grind = mode.full_grind(content);
        }
        if self.new_profile {
            setup.undone_feats = mode.all_locks(content);
        }
        Ok(setup)
    }
}
