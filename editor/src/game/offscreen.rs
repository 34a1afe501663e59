//! Drawing with no display.

use anyhow::{Context as _, anyhow, ensure};
use eframe::egui_wgpu::{RenderState, ScreenDescriptor};
use eframe::wgpu;
use image::RgbaImage;

use crate::game::settings::Look;
use crate::game::{render, theme};
use crate::platform::graphics;

/// An egui context that draws into a texture, so that no display is needed.
pub struct OffscreenWindow {
    ctx: egui::Context,
    gpu: RenderState,
    target: wgpu::Texture,
}

impl OffscreenWindow {
    pub async fn new([width, height]: [u32; 2], look: Look) -> anyhow::Result<Self> {
        let gpu = graphics::offscreen_device().await.map_err(|cause| {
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

    /// Returns the picture that `add_contents` draws, with so many pixels for each point.
    pub async fn draw(
        &self,
        pixels_per_point: f32,
        add_contents: impl FnMut(&mut egui::Ui),
    ) -> anyhow::Result<RgbaImage> {
        self.paint(pixels_per_point, add_contents);
        self.read_back().await
    }

    fn paint(&self, pixels_per_point: f32, add_contents: impl FnMut(&mut egui::Ui)) {
        let (RenderState { device, queue, renderer, .. }, size) =
            (&self.gpu, [self.target.width(), self.target.height()]);
        let points = size.map(|side| side as f32 / pixels_per_point).into();
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, points));
        let mut input = egui::RawInput { screen_rect, ..Default::default() };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point =
            Some(pixels_per_point);
        let mut output = self.ctx.run_ui(input, add_contents);
        let mut renderer = renderer.write();
        for (id, deltas) in output.textures_delta.set.drain() {
            deltas.iter().for_each(|delta| renderer.update_texture(device, queue, id, delta));
        }
        let (meshes, screen) = (
            self.ctx.tessellate(std::mem::take(&mut output.shapes), pixels_per_point),
            ScreenDescriptor { size_in_pixels: size, pixels_per_point },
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
    }

    async fn read_back(&self) -> anyhow::Result<RgbaImage> {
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
        graphics::map_for_reading(device, &buffer).await?;
        let padded = buffer.get_mapped_range(..)?;
        let rows = padded.chunks(row_bytes as usize).map(|row| &row[..4 * width as usize]);
        RgbaImage::from_raw(width, height, Vec::from_iter(rows).concat())
            .context("the picture came back short")
    }
}
