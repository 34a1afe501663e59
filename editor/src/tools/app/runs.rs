//! Starting and replacing the run on screen.

use egui::Context;
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::bot::Style;
use voidbreaker_engine::replay::MAX_TICKS;
use voidbreaker_engine::sim::Setup;

use super::Editor;
use super::attention::Attention;
use super::choices::nearest_choices;
use super::run_ids::RunIds;
use crate::common::page::{RunLink, RunSource};
use crate::common::words;
use crate::game::playback::{Driver, Playback, Provenance};
use crate::platform::clock;
use crate::tools::panels::Pane;

/// How long the results of a run that nobody has touched stay in view.
const RESULTS_SECS: f64 = 3.0;

impl Editor {
    /// Sets the toolbar's choices, keeping as much of the setup as the present content can play.
    pub(super) fn choose(&mut self, setup: &Setup, style: Style) {
        let chosen = nearest_choices(self.document.content(), setup, style);
        if let Some(choices) = self.or_show_error("The run cannot start", chosen) {
            self.choices = choices;
        }
    }

    /// Starts a new run. A person who was playing plays this one too, and otherwise the bot does.
    pub(super) fn start(&mut self, setup: Setup) {
        let is_by_hand = matches!(self.playback.driver(), Some(Driver::Person));
        let driver = if is_by_hand { Driver::Person } else { Driver::bot(self.choices.style()) };
        self.start_with(setup, driver);
    }

    pub(super) fn start_with(&mut self, setup: Setup, driver: Driver) {
        let started = Playback::start(self.document.content(), setup.clone(), driver);
        if let Some(playback) = self.or_show_error("The run cannot start", started) {
            self.choose(&setup, self.choices.style());
            self.show_run(playback);
            self.attention = Attention::Untouched { over_since_secs: None };
        }
    }

    /// Starts the next seed once a bot's run that nobody has touched is over, so that there is
    /// always something to tune against.
    pub(super) fn keep_playing(&mut self, ctx: &Context) {
        let Attention::Untouched { over_since_secs } = &mut self.attention else { return };
        let is_bot = matches!(self.playback.driver(), Some(Driver::Bot(_)));
        // A dialog may be about this run, as when its replay is being saved.
        if !is_bot || !self.playback.sim().is_over() || self.dialog.is_some() {
            *over_since_secs = None;
            return;
        }
        let now_secs = clock::window_secs(ctx);
        if now_secs - *over_since_secs.get_or_insert(now_secs) >= RESULTS_SECS {
            let mut setup = self.choices.setup().clone();
            setup.seed = setup.seed.wrapping_add(1);
            self.start(setup);
            // Only so many recordings are kept, and an editor left open must not push out a person's.
            self.playback.stop_recording();
        }
    }

    /// Takes note that someone has shown an interest in the run, which is then kept.
    pub(super) fn touch_run(&mut self) {
        self.attention = Attention::Touched;
        self.playback.keep_recorded(&self.save_dir, &self.jobs);
    }

    /// Plays the open replay's inputs on the edited content.
    pub(super) fn rerun(&mut self) {
        let Some(origin) = self.playback.origin().cloned() else { return };
        let (tick, is_paused) = (self.playback.position(), self.playback.is_paused());
        let started = Playback::rerun(origin, self.document.content());
        if let Some(playback) = self.or_show_error("Today's data cannot play this setup", started) {
            let view = std::mem::take(&mut self.panels.timeline);
            self.show_run(playback);
            self.panels.timeline = view;
            self.playback.look_ahead(&self.jobs, MAX_TICKS);
            self.playback.seek_soon(tick);
            if !is_paused {
                self.playback.resume();
            }
        }
    }

    /// Plays a run of a batch again, and gives the toolbar its weapon and its seed.
    pub(super) fn watch(&mut self, series: &Series, seed: u64) {
        let mut chosen = self.choices.setup().clone();
        (chosen.seed, chosen.weapon) = (seed, series.setup().weapon.clone());
        (chosen.scenario, chosen.is_invulnerable) = (None, false);
        if self.play_again(series, seed) {
            self.choose(&chosen, series.style());
        }
    }

    /// Shows the run behind a point of a study, paused at the point's tick.
    pub(super) fn watch_at(&mut self, RunLink { source, tick }: &RunLink) {
        match &**source {
            RunSource::Recording(file) => self.begin_opening(file.clone(), Some(*tick)),
            RunSource::Bot { content, setup, playstyle, tick_limit } => {
                let series = Series::played_as(
                    content.clone(),
                    Setup::clone(setup),
                    playstyle.clone(),
                    *tick_limit,
                );
                if let Some(series) = self.or_show_error("The run cannot start", series)
                    && self.play_again(&series, setup.seed)
                {
                    self.playback.seek_soon(*tick);
                }
            }
        }
        self.layout.show(Pane::Game);
    }

    /// Starts a run on the very content and with the very bot that its series had, and returns
    /// whether it could.
    fn play_again(&mut self, series: &Series, seed: u64) -> bool {
        let mut setup = series.setup().clone();
        setup.seed = seed;
        let started = Playback::start(series.content(), setup, Driver::Bot(series.built_in_bot()));
        let Some(mut playback) = self.or_show_error("The run cannot start", started) else {
            return false;
        };
        let differences = self.document.content().edits_to(series.content());
        let data =
            differences.first().map(|first| format!("{} = {}", first.path, words::brief(first)));
        playback.credit(Provenance::Plotted { seed, skill: series.playstyle().skill, data });
        playback.follow_from(self.document.content());
        self.show_run(playback);
        self.playback.look_ahead(&self.jobs, series.tick_limit());
        self.layout.show(Pane::Game);
        true
    }

    /// Plays on from the cursor, and forgets the ticks and the profiler's frames after it.
    pub(super) fn branch(&mut self) {
        let content = self.run_ids.follow(self.document.content());
        self.playback.branch(Driver::bot(self.choices.style()), content);
        self.panels.profiler.forget_after(self.playback.sim().tick());
    }

    /// Replaces the run on screen, and resets what the panels knew of the old one.
    pub(super) fn show_run(&mut self, mut playback: Playback) {
        playback.speed = self.playback.speed;
        playback.record_into(&self.save_dir, &self.jobs);
        playback.limit_keyframes(self.keyframe_bytes);
        log::info!(
            "Showing {}, seed {}",
            words::loadout(playback.sim()),
            playback.sim().rules().seed
        );
        (self.playback, self.attention) = (playback, Attention::Touched);
        self.run_ids = RunIds::starting_from(self.document.content());
        self.panels.timeline = Default::default();
        self.panels.profiler.forget_after(0);
        self.panels.inspector.forget();
        self.panels.search.forget();
        self.panels.banners = Default::default();
        self.controls = Default::default();
    }
}
