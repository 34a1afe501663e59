//! What the Lab panel is asked, and the command that asks the same.

use std::path::PathBuf;
use std::sync::Arc;

use voidbreaker_engine::balance::{DEFAULT_TICK_LIMIT, Looks, Series};
use voidbreaker_engine::bot::Skill;
use voidbreaker_engine::content::{Change, Content, Problem};
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::sim::Setup;

use crate::common::page::Recipe;
use crate::common::studies::{self, LabStudy, PAIR_TICKS, StudyKind, TraceSources};
use crate::common::{DEFAULT_MODE, recordings, setup_flags};
use crate::tools::document::Document;

/// The tabs of the Lab panel. Each variant's name is its label, and in lower case its command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabView {
    Pacing,
    Builds,
    Pairs,
    Career,
}

impl LabView {
    pub const ALL: [Self; 4] = [Self::Pacing, Self::Builds, Self::Pairs, Self::Career];

    /// The subcommand that makes the same study.
    pub fn command(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// What is set in the panel itself.
#[derive(Clone, Default, PartialEq)]
pub struct LabOptions {
    pub skill: Skill,
    pub runs: u32,
    pub stops_when_clear: bool,
    /// The folder of replays to plot beside the bot.
    pub replays: Option<PathBuf>,
    pub careers: u32,
    pub hours: f64,
}

/// Everything that a view depends on, and nothing else, so that no other change starts it again.
pub struct LabQuestion {
    pub view: LabView,
    pub options: LabOptions,
    content: Arc<Content>,
    setup: Setup,
}

impl PartialEq for LabQuestion {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.content, &other.content) && self.is_same_but_for_content(other)
    }
}

impl LabQuestion {
    /// Asks about the toolbar's setup, always from seed 1.
    pub fn new(view: LabView, all: &LabOptions, choices: &Series) -> Self {
        let (mut setup, mut options) = (choices.setup().clone(), LabOptions::default());
        (setup.seed, setup.weapon) = (1, Some(choices.weapon_id()));
        match view {
            LabView::Pacing | LabView::Builds => {
                (setup.scenario, setup.is_invulnerable) = (None, false);
                options = LabOptions { careers: 0, hours: 0.0, ..all.clone() };
            }
            LabView::Pairs => {
                studies::stage_for_pairs(&mut setup);
                (options.skill, options.runs) = (all.skill, all.runs);
            }
            LabView::Career => {
                let has_campaign = choices.content().find_mode(DEFAULT_MODE).is_ok();
                setup = Setup::new(if has_campaign { DEFAULT_MODE } else { &setup.mode });
                (options.careers, options.hours) = (all.careers, all.hours);
            }
        }
        Self { view, options, content: Arc::clone(choices.content()), setup }
    }

    /// Whether both ask the same, perhaps of different content.
    pub fn is_same_but_for_content(&self, other: &Self) -> bool {
        (self.view, &self.options, &self.setup) == (other.view, &other.options, &other.setup)
    }

    /// Whether the same runs answer both, since no more than the goals of modes differ.
    pub fn has_the_runs_of(&self, other: &Self) -> bool {
        let modes = &self.content.modes;
        let is_of_goals = |change: &Change| {
            modes
                .iter()
                .any(|(id, _)| modes.key(id).path().join("goals").contains(&change.edit.path))
        };
        // The order of rows decides random draws, and is no change of a value.
        let has_same_rows =
            || self.content.rows().map(|(key, _)| key).eq(other.content.rows().map(|(key, _)| key));
        self.is_same_but_for_content(other)
            && has_same_rows()
            && self.content.changes_to(&other.content).iter().all(is_of_goals)
    }

    /// The series that the study is of.
    pub fn base(&self) -> Result<Series, Problem> {
        let tick_limit = if self.view == LabView::Pairs { PAIR_TICKS } else { DEFAULT_TICK_LIMIT };
        Series::played_as(
            Arc::clone(&self.content),
            self.setup.clone(),
            self.options.skill.into(),
            tick_limit,
        )
    }

    /// Plans the study. A folder of replays is looked for in the storage of `save_dir`.
    pub fn plan(&self, save_dir: &StoragePath) -> anyhow::Result<Box<dyn LabStudy>> {
        let LabOptions { runs, stops_when_clear, ref replays, careers, hours, .. } = self.options;
        let (kind, runs) = match self.view {
            LabView::Pacing => (StudyKind::Pacing, runs),
            LabView::Builds => (StudyKind::Builds, runs),
            LabView::Pairs => (StudyKind::Pairs { among: Vec::new() }, runs),
            LabView::Career => (StudyKind::Career { hours }, careers),
        };
        let looks =
            Some(if stops_when_clear { Looks::until_clear(runs) } else { Looks::once(runs) });
        let replays =
            replays.iter().flat_map(|folder| recordings::replays_in(&save_dir.with_path(folder)));
        kind.plan(&self.base()?, TraceSources { looks, replays: replays.collect() })
    }

    /// The command that gives the same figures from the saved content.
    pub fn recipe(&self, document: &Document) -> Recipe {
        let LabOptions { skill, runs, stops_when_clear, ref replays, careers, hours } =
            self.options;
        let (mut args, mut left_out) = (vec![self.view.command()], Vec::new());
        if self.view == LabView::Career {
            args.extend([
                format!("--mode={}", self.setup.mode),
                format!("--careers={careers}"),
                format!("--hours={hours}"),
            ]);
        } else {
            let of_setup = setup_flags::of(&self.content, &self.setup, skill);
            args.extend(of_setup.flags);
            left_out = of_setup.left_out;
            args.push(format!("--runs={runs}"));
        }
        args.extend(stops_when_clear.then(|| "--until-clear".into()));
        args.extend(replays.iter().map(|folder| format!("--replays={}", folder.display())));
        document.recipe(args, &self.content).without(&left_out)
    }
}
