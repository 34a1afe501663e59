//! Watching a replay in the game's window.

use std::sync::Arc;

use egui::{Key, Ui};
use voidbreaker_engine::math::{TICKS_PER_SEC, Tick};

use super::state::Standalone;
use crate::game::playback::{Playback, ReplayOrigin};
use crate::game::screens::{self, Canvas};

/// The button that skips to the end leaves this much to be watched.
const LAST_TICKS: Tick = 10 * TICKS_PER_SEC;

impl Standalone {
    pub(super) fn watch(&mut self, origin: ReplayOrigin) {
        let playback = Playback::open(origin, Some(0), self.keyframe_bytes, &self.jobs);
        self.watching.insert(playback).resume();
    }

    pub(super) fn watch_ui(&mut self, ui: &mut Ui, frame_secs: f32) {
        let Some(playback) = &mut self.watching else { return };
        playback.has_hitstop = self.devices.settings.has_hitstop;
        // A recording has no edits to refuse.
        _ = playback.advance(frame_secs, &Arc::clone(playback.sim().content()), &mut self.controls);
        let rect = screens::game_ui(ui, playback, &mut self.controls).rect;
        screens::navigate(ui);
        let canvas = Canvas::new(ui, rect);
        let [is_left, is_hurried, is_skipped] =
            [(-190.0, "Back"), (0.0, "Speed"), (190.0, "The last 10 s")].map(|(x, label)| {
                let button = canvas.small_button(x, 320.0, 180.0, label);
                canvas.prefer(&button);
                button.clicked()
            });
        if is_hurried {
            playback.speed = if playback.speed < 8.0 { playback.speed * 2.0 } else { 1.0 };
            self.career.notice = Some(format!("{}×", playback.speed));
        }
        if is_skipped {
            playback.seek_soon(playback.timeline().replay().ticks().saturating_sub(LAST_TICKS));
            playback.resume();
        }
        self.watching.take_if(|_| is_left || ui.input(|input| input.key_pressed(Key::Escape)));
    }
}
