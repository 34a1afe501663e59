//! Frames of a replay, drawn off screen by the code that draws the game: a picture, or a GIF.

use std::io::Cursor;

use anyhow::{Context as _, anyhow, ensure};
use eframe::egui_wgpu::{RenderState, RendererOptions, ScreenDescriptor};
use eframe::wgpu;
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame, ImageFormat, RgbaImage};
use voidbreaker_engine::files::Output;
use voidbreaker_engine::math::{TICKS_PER_SEC, Tick};
use voidbreaker_engine::replay::Timeline;

use crate::game::input::Controls;
use crate::game::playback::Playback;
use crate::game::settings::Look;
use crate::game::{render, screens, theme};
use crate::platform::graphics;
use crate::platform::jobs::{Job, JobProgress, Jobs, pause};

/// A GIF's width and height in pixels, which keep it small enough to attach to a bug ticket.
pub const GIF_SIZE: [u32; 2] = [640, 360];
/// This gives 20 frames a second, which GIF's hundredths of a second can state exactly.
const TICKS_PER_GIF_FRAME: Tick = 3;
const MOST_GIF_SECS: Tick = 60;
/// The encoder's scale runs from 1, for the best colours, to 30, for the fastest encoding.
const GIF_QUANTISER_SPEED: i32 = 15;

/// A picture or a GIF to make: of which run, how it looks, and where it goes.
pub struct Film {
    pub timeline: Timeline,
    /// The width and height in pixels.
    pub size: [u32; 2],
    pub look: Look,
    pub file: Output,
}

impl Film {
    /// Starts to write the frame of a tick as a PNG.
    pub fn save_picture(self, jobs: &Jobs, tick: Tick) -> Job<()> {
        let Self { timeline, size, look, file } = self;
        jobs.start(async move |_| {
            let playback = playback_for_stretch(timeline, [tick, tick]).await;
            let (window, mut bytes) = (OffscreenWindow::new(size, look).await?, Vec::new());
            window.draw(&playback)?.write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png)?;
            Ok(file.write(&bytes)?)
        })
    }

    /// Starts to write a stretch as a GIF that loops. Progress is counted in ticks.
    pub fn save_gif(self, jobs: &Jobs, [from, to]: [Tick; 2]) -> Job<()> {
        let Self { timeline, size, look, file } = self;
        jobs.start(async move |reporter| {
            ensure!(from <= to, "the stretch ends at tick {to}, before it begins");
            ensure!(
                to - from <= MOST_GIF_SECS * TICKS_PER_SEC,
                "a GIF can last {MOST_GIF_SECS} seconds; mark a shorter stretch"
            );
            let mut playback = playback_for_stretch(timeline, [from, to]).await;
            let (window, mut bytes) = (OffscreenWindow::new(size, look).await?, Vec::new());
            let mut encoder = GifEncoder::new_with_speed(&mut bytes, GIF_QUANTISER_SPEED);
            encoder.set_repeat(Repeat::Infinite)?;
            let delay = Delay::from_numer_denom_ms(1000 * TICKS_PER_GIF_FRAME, TICKS_PER_SEC);
            for tick in from..=to {
                // Frames are counted from the end, so that the last tick is shown.
                if (to - tick).is_multiple_of(TICKS_PER_GIF_FRAME) {
                    encoder.encode_frame(Frame::from_parts(
                        window.draw(&playback)?,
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
            Ok(file.write(&bytes)?)
        })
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

/// An egui context that draws into a texture, so that no display is needed.
struct OffscreenWindow {
    ctx: egui::Context,
    gpu: RenderState,
    target: wgpu::Texture,
}

impl OffscreenWindow {
    async fn new([width, height]: [u32; 2], look: Look) -> anyhow::Result<Self> {
        let config = graphics::configuration();
        let instance = config.wgpu_setup.new_instance().await;
        let gpu = RenderState::create(&config, &instance, None, RendererOptions::default()).await;
        let gpu = gpu.map_err(|cause| {
            anyhow!(
                "no graphics adapter can draw the picture ({cause}); {}",
                graphics::DRIVER_ADVICE
            )
        })?;
        let most_pixels = gpu.device.limits().max_texture_dimension_2d;
        ensure!(
            width.max(height) <= most_pixels,
            "this graphics adapter draws at most {most_pixels} pixels a side"
        );
        let target = gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: Some("film"),
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: gpu.target_format,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
        });
        let ctx = egui::Context::default();
        theme::install(&ctx);
        look.install(&ctx);
        render::install(&gpu);
        Ok(Self { ctx, gpu, target })
    }

    /// Draws the game at the playback's cursor, and returns the picture.
    fn draw(&self, playback: &Playback) -> anyhow::Result<RgbaImage> {
        let (RenderState { device, queue, renderer, .. }, size) =
            (&self.gpu, [self.target.width(), self.target.height()]);
        let screen_rect =
            Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size.map(|side| side as f32).into()));
        let mut output =
            self.ctx.run_ui(egui::RawInput { screen_rect, ..Default::default() }, |ui| {
                screens::game_ui(ui, playback, &mut Controls::default());
            });
        let mut renderer = renderer.write();
        for (id, deltas) in output.textures_delta.set.drain() {
            deltas.iter().for_each(|delta| renderer.update_texture(device, queue, id, delta));
        }
        let (meshes, screen) = (
            self.ctx.tessellate(std::mem::take(&mut output.shapes), 1.0),
            ScreenDescriptor { size_in_pixels: size, pixels_per_point: 1.0 },
        );
        let mut encoder = device.create_command_encoder(&Default::default());
        let uploads = renderer.update_buffers(device, queue, &mut encoder, &meshes, &screen);
        let attachment = wgpu::RenderPassColorAttachment {
            view: &self.target.create_view(&Default::default()),
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations {
                load: wgpu::LoadOp::Clear(wgpu::Color::BLACK),
                store: wgpu::StoreOp::Store,
            },
        };
        let pass = wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        };
        renderer.render(&mut encoder.begin_render_pass(&pass).forget_lifetime(), &meshes, &screen);
        queue.submit(uploads.into_iter().chain([encoder.finish()]));
        output.textures_delta.free.drain().for_each(|id| renderer.free_texture(&id));
        self.read_back()
    }

    fn read_back(&self) -> anyhow::Result<RgbaImage> {
        let (RenderState { device, queue, .. }, width, height) =
            (&self.gpu, self.target.width(), self.target.height());
        let row_bytes = (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("film"),
            size: (row_bytes * height).into(),
            usage: wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes), ..Default::default() };
        let mut encoder = device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            self.target.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            self.target.size(),
        );
        queue.submit([encoder.finish()]);
        // The callback can ignore a failure, because `get_mapped_range` then reports it.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        device.poll(wgpu::PollType::wait_indefinitely())?;
        let padded = buffer.get_mapped_range(..)?;
        let rows = padded.chunks(row_bytes as usize).map(|row| &row[..4 * width as usize]);
        RgbaImage::from_raw(width, height, Vec::from_iter(rows).concat())
            .context("the picture came back short")
    }
}
