//! The texture that holds the distances of the drawings on show. Each is baked when it is first seen,
//! so a figure that has just been edited is only another new drawing.

use std::collections::HashMap;

use eframe::wgpu;
use half::f16;
use voidbreaker_engine::content::Drawing;
use voidbreaker_engine::figures::{FigureField, distance_field};

use super::parts::HDR;

/// OpenGL ES takes an array of squares for a cube map if its length is a multiple of 6, which no
/// power of two is.
const FEWEST_CELLS: usize = 64;
/// The most drawings that one picture can show, which is the longest array that every adapter has.
const MOST_CELLS: usize = 256;

/// An array of square cells, each with one drawing.
pub struct Atlas {
    cell_pixels: u32,
    texture: wgpu::Texture,
    /// The cell of each drawing, by its fingerprint.
    cells: HashMap<u64, u32>,
    /// The last frame that used each cell.
    used_in_frame: Vec<u64>,
    frame: u64,
}

impl Atlas {
    /// An empty atlas with room for `drawings`, as far as the limit allows.
    pub fn new(device: &wgpu::Device, cell_pixels: u32, drawings: usize) -> Self {
        let cells = drawings.next_power_of_two().clamp(FEWEST_CELLS, MOST_CELLS);
        let texture = device.create_texture(&wgpu::TextureDescriptor {
            label: Some("atlas"),
            size: wgpu::Extent3d {
                width: cell_pixels,
                height: cell_pixels,
                depth_or_array_layers: cells as u32,
            },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: HDR,
            usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
            view_formats: &[],
        });
        Self {
            cell_pixels,
            texture,
            cells: HashMap::new(),
            used_in_frame: vec![0; cells],
            frame: 0,
        }
    }

    pub fn view(&self) -> wgpu::TextureView {
        self.texture.create_view(&Default::default())
    }

    /// A larger atlas, if this one has no room for so many drawings and can still grow.
    pub fn outgrown(&self, device: &wgpu::Device, drawings: usize) -> Option<Self> {
        (drawings.min(MOST_CELLS) > self.used_in_frame.len())
            .then(|| Self::new(device, self.cell_pixels, drawings))
    }

    /// The cell of each of a frame's drawings. Those past the limit have none.
    pub fn cells_for(&mut self, queue: &wgpu::Queue, drawings: &[Drawing]) -> Vec<Option<u32>> {
        self.frame += 1;
        // Those that are here are marked first, so that none is baked over and then again.
        for cell in drawings.iter().filter_map(|drawing| self.cells.get(&drawing.fingerprint())) {
            self.used_in_frame[*cell as usize] = self.frame;
        }
        let cell_of = |drawing: &Drawing| {
            self.cells.get(&drawing.fingerprint()).copied().or_else(|| self.bake(queue, drawing))
        };
        drawings.iter().map(cell_of).collect()
    }

    /// Bakes a drawing into the cell that has gone unused for longest.
    fn bake(&mut self, queue: &wgpu::Queue, drawing: &Drawing) -> Option<u32> {
        puffin::profile_scope!("bake a drawing");
        let cells = (0..).zip(&mut self.used_in_frame).filter(|(_, frame)| **frame < self.frame);
        let (cell, frame) = cells.min_by_key(|(_, frame)| **frame)?;
        *frame = self.frame;
        self.cells.retain(|_, taken| *taken != cell);
        self.cells.insert(drawing.fingerprint(), cell);

        let (side, unit) = (self.cell_pixels, drawing.half_size().min_element());
        let texel = |FigureField { body, ink, panel }| {
            [body / unit, ink / unit, panel / unit, 0.0]
                .map(|distance| f16::from_f32(distance).to_bits())
        };
        let texels =
            Vec::from_iter(distance_field(drawing, [side as usize; 2]).into_iter().map(texel));
        queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { z: cell, ..Default::default() },
                ..self.texture.as_image_copy()
            },
            bytemuck::cast_slice(&texels),
            wgpu::TexelCopyBufferLayout {
                bytes_per_row: Some(side * size_of::<[u16; 4]>() as u32),
                ..Default::default()
            },
            wgpu::Extent3d { width: side, height: side, depth_or_array_layers: 1 },
        );
        Some(cell)
    }
}
