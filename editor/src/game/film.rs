//! Frames of a replay, drawn off screen by the code that draws the game: a picture, a GIF, or the
//! animation of a ticket.

use std::io::Cursor;

use anyhow::ensure;
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame, ImageFormat, RgbaImage};
use voidbreaker_engine::files::Output;
use voidbreaker_engine::math::{TICKS_PER_SEC, Tick};
use voidbreaker_engine::replay::Timeline;

use crate::common::ticket::Ticket;
use crate::game::input::Controls;
use crate::game::offscreen::OffscreenWindow;
use crate::game::playback::Playback;
use crate::game::screens;
use crate::game::settings::Look;
use crate::platform::jobs::{Job, JobProgress, Jobs, Reporter, pause};

/// A GIF's width and height in pixels, which keep it small enough to attach to a bug ticket.
pub const GIF_SIZE: [u32; 2] = [640, 360];
/// This gives 20 frames a second, which GIF's hundredths of a second can state exactly.
const TICKS_PER_GIF_FRAME: Tick = 3;
const MOST_GIF_SECS: Tick = 60;
/// The encoder's scale runs from 1, for the best colours, to 30, for the fastest encoding.
const GIF_QUANTISER_SPEED: i32 = 15;

/// A picture, a GIF or a ticket to make: how it looks, and where it goes.
pub struct Film {
    /// The width and height in pixels.
    pub size: [u32; 2],
    pub look: Look,
    pub file: Output,
}

impl Film {
    /// Starts to write the frame of a tick as a PNG.
    pub fn save_picture(self, jobs: &Jobs, timeline: Timeline, tick: Tick) -> Job<()> {
        let Self { size, look, file } = self;
        jobs.start(async move |_| {
            let playback = playback_for_stretch(timeline, [tick, tick]).await;
            let (window, mut bytes) = (OffscreenWindow::new(size, look).await?, Vec::new());
            frame_of(&window, &playback)
                .await?
                .write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png)?;
            Ok(file.write(&bytes)?)
        })
    }

    /// Starts to write a stretch as a GIF that loops. Progress is counted in ticks.
    pub fn save_gif(self, jobs: &Jobs, timeline: Timeline, stretch: [Tick; 2]) -> Job<()> {
        jobs.start(async move |reporter| {
            Ok(self.file.write(&self.gif(timeline, stretch, reporter).await?)?)
        })
    }

    /// Starts to write a ticket with such a GIF in it, once `prepare` has given the ticket.
    pub fn save_ticket(
        self,
        jobs: &Jobs,
        prepare: impl AsyncFnOnce() -> Ticket + Send + 'static,
    ) -> Job<()> {
        jobs.start(async move |reporter| {
            let mut ticket = prepare().await;
            // This build may crash before the end of the stretch.
            ticket.stretch =
                ticket.stretch.map(|tick| tick.min(ticket.timeline.index().last_tick()));
            let gif = self.gif(ticket.timeline.clone(), ticket.stretch, reporter).await?;
            Ok(self.file.write(ticket.to_html(Some(&gif)).as_bytes())?)
        })
    }

    async fn gif(
        &self,
        timeline: Timeline,
        [from, to]: [Tick; 2],
        reporter: &Reporter<()>,
    ) -> anyhow::Result<Vec<u8>> {
        ensure!(
            to - from <= MOST_GIF_SECS * TICKS_PER_SEC,
            "a GIF can last {MOST_GIF_SECS} seconds; mark a shorter stretch"
        );
        let mut playback = playback_for_stretch(timeline, [from, to]).await;
        let (window, mut bytes) =
            (OffscreenWindow::new(self.size, self.look.clone()).await?, Vec::new());
        let mut encoder = GifEncoder::new_with_speed(&mut bytes, GIF_QUANTISER_SPEED);
        encoder.set_repeat(Repeat::Infinite)?;
        let delay = Delay::from_numer_denom_ms(1000 * TICKS_PER_GIF_FRAME, TICKS_PER_SEC);
        for tick in from..=to {
            // Frames are counted from the end, so that the last tick is shown.
            if (to - tick).is_multiple_of(TICKS_PER_GIF_FRAME) {
                encoder.encode_frame(Frame::from_parts(
                    frame_of(&window, &playback).await?,
                    0,
                    0,
                    delay,
                ))?;
                let [done, total] = [tick, to].map(|last| u64::from(last - from + 1));
                reporter.progress(JobProgress { done, total });
                pause().await;
            }
            playback.step_once(&mut Controls::default())?;
        }
        drop(encoder);
        Ok(bytes)
    }
}

/// Returns the run at the start of a stretch, ready to be stepped through to its end.
async fn playback_for_stretch(mut timeline: Timeline, [from, to]: [Tick; 2]) -> Playback {
    // A playback steps only through ticks that have been indexed.
    while timeline.index().last_tick() < to.min(timeline.replay().ticks()) {
        timeline.advance();
        pause().await;
    }
    let mut playback = Playback::of_indexed(timeline);
    playback.seek(from);
    playback
}

/// Draws the game at the playback's cursor.
async fn frame_of(window: &OffscreenWindow, playback: &Playback) -> anyhow::Result<RgbaImage> {
    window.draw(1.0, |ui| _ = screens::game_ui(ui, playback, &mut Controls::default())).await
}
