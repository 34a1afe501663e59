//! Starting and replacing the run on screen.

use voidbreaker_engine::balance::Series;
use voidbreaker_engine::bot::Style;
use voidbreaker_engine::sim::Setup;

use super::Editor;
use super::choices::nearest_choices;
use crate::game::playback::{Driver, Playback};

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
        let (style, is_by_hand) =
            (self.choices.style(), matches!(self.playback.driver(), Some(Driver::Person)));
        let driver = if is_by_hand { Driver::Person } else { Driver::bot(style) };
        let started = Playback::start(self.document.content(), setup.clone(), driver);
        if let Some(playback) = self.or_show_error("The run cannot start", started) {
            self.choose(&setup, style);
            self.show_run(playback);
        }
    }

    /// Plays a run of a batch again, on the very content that the batch had.
    pub(super) fn watch(&mut self, series: &Series, seed: u64) {
        let [mut setup, mut chosen] = [series, &self.choices].map(|source| source.setup().clone());
        (setup.seed, chosen.seed, chosen.weapon) = (seed, seed, setup.weapon.clone());
        let started = Playback::start(series.content(), setup, Driver::bot(series.style()));
        if let Some(mut playback) = self.or_show_error("The run cannot start", started) {
            let differences = self.document.content().edits_to(series.content());
            let data = differences.first().map(|first| {
                format!(", with {} = {}", first.path, crate::common::words::brief(first))
            });
            playback.caption =
                Some(format!("Watching seed {seed} of the plot{}", data.unwrap_or_default()));
            playback.follow_from(self.document.content());
            (chosen.scenario, chosen.is_invulnerable) = (None, false);
            self.choose(&chosen, series.style());
            self.show_run(playback);
        }
    }

    /// Plays on from the cursor, and forgets the ticks and the profiler's frames after it.
    pub(super) fn branch(&mut self) {
        self.playback.branch(Driver::bot(self.choices.style()), self.document.content());
        self.panels.profiler.forget_after(self.playback.sim().tick());
    }

    /// Replaces the run on screen, and resets what the panels knew of the old one.
    pub(super) fn show_run(&mut self, mut playback: Playback) {
        playback.speed = self.playback.speed;
        playback.record_into(&self.save_dir);
        playback.limit_keyframes(self.keyframe_bytes);
        log::info!(
            "Showing {}, seed {}",
            crate::common::words::loadout(playback.sim()),
            playback.sim().rules().seed
        );
        self.playback = playback;
        self.panels.timeline = Default::default();
        self.panels.profiler.forget_after(0);
        self.panels.inspector.forget();
        self.controls = Default::default();
    }
}
