//! The bot's run that plays behind the menus, for as long as someone is there to see it.

use std::sync::Arc;

use voidbreaker_engine::bot::Style;
use voidbreaker_engine::content::Content;
use voidbreaker_engine::sim::{Setup, Start};

use crate::game::input::{Controls, Pad};
use crate::game::playback::{Driver, Playback};
use crate::game::screens::{self, Canvas};
use crate::platform::clock;

/// The bot starts where there is something to see.
const FIRST_WAVE: u32 = 7;
/// The run comes to rest this long after the last touch of any control, and so lets the window idle.
const RESTS_AFTER_SECS: f64 = 15.0;
/// The run slows down for this long before it rests, so that it does not seem to have hung.
const SLOWING_SECS: f64 = 3.0;

#[derive(Default)]
pub struct Backdrop {
    pub run: Option<Playback>,
    touched_at_secs: f64,
}

impl Backdrop {
    /// Notes whether anyone has touched a control. Call it in every frame.
    pub fn watch_for_input(&mut self, ctx: &egui::Context) {
        if ctx.input(|input| !input.events.is_empty()) || !Pad::of(ctx).menu_presses.is_empty() {
            self.touched_at_secs = clock::window_secs(ctx);
        }
    }

    /// Plays a frame's time and paints the arena. A run that has ended makes way for a new one.
    pub fn ui(&mut self, canvas: &Canvas, content: &Arc<Content>, fresh_seed: fn() -> u64) {
        if self.run.as_ref().is_none_or(|run| run.sim().is_over()) {
            let mut setup = Setup::new(crate::common::DEFAULT_MODE);
            (setup.seed, setup.start) = (fresh_seed(), Start::Wave(FIRST_WAVE));
            self.run = Playback::start(content, setup, Driver::bot(Style::Expert)).ok();
        }
        let Some(run) = &mut self.run else { return };
        let secs_left = self.touched_at_secs + RESTS_AFTER_SECS - clock::window_secs(canvas.ui);
        if secs_left > 0.0 && !canvas.look.is_reduced {
            let pace = (secs_left / SLOWING_SECS).min(1.0) as f32;
            // A run that nobody edits has nothing to refuse.
            _ = run.advance(clock::frame_secs(canvas.ui) * pace, content, &mut Controls::default());
            canvas.ui.request_repaint();
        }
        screens::paint_arena(canvas, run);
    }
}
