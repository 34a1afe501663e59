//! The passes after the scene: bloom, and the final picture with its grade.

use eframe::wgpu::{self, BindingResource};

use super::parts::{self, HDR, PipelineRecipe};
use crate::game::render::set_pieces::ColourGrade;
use crate::game::settings::Quality;

/// Each level is this many pixels tall or more, so that a glow is as wide at any resolution.
const SMALLEST_LEVEL_PIXELS: u32 = 16;

/// The ever smaller copies of one picture.
pub struct BloomChain {
    /// Each copy, with the bind group that reads it. The first is the picture itself.
    levels: Vec<(wgpu::TextureView, wgpu::BindGroup)>,
    /// What the final pass reads: the picture, its glow and the grade.
    inputs: wgpu::BindGroup,
}

/// The pipelines that blur a picture's bright parts, and compose the final picture.
pub struct Bloom {
    is_on: bool,
    layout: wgpu::BindGroupLayout,
    extract: wgpu::RenderPipeline,
    shrink: wgpu::RenderPipeline,
    add_back: wgpu::RenderPipeline,
    compose: wgpu::RenderPipeline,
    sampler: wgpu::Sampler,
    grade: wgpu::Buffer,
}

impl Bloom {
    pub fn new(device: &wgpu::Device, format: wgpu::TextureFormat, quality: Quality) -> Self {
        let is_on = quality != Quality::Low;
        let module = parts::shader(
            device,
            &format!("const SRGB_TARGET = {}; const HAS_BLOOM = {is_on};", format.is_srgb()),
            voidbreaker_assets::BLOOM_SHADER,
        );
        let (layout, shared) = parts::layout(device, &[parts::TEXTURE, parts::SAMPLER]);
        let recipe = |fragment| PipelineRecipe {
            layout: Some(&shared),
            ..PipelineRecipe::covering(&module, fragment)
        };
        // With no alpha, premultiplied blending adds.
        let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        Self {
            is_on,
            layout,
            extract: recipe("extract").build(device),
            shrink: recipe("blur").build(device),
            add_back: PipelineRecipe { blend, ..recipe("blur") }.build(device),
            compose: PipelineRecipe {
                format,
                blend,
                ..PipelineRecipe::covering(&module, "compose")
            }
            .build(device),
            sampler: parts::smooth_sampler(device),
            grade: parts::buffer(device, wgpu::BufferUsages::UNIFORM, size_of::<[[f32; 4]; 3]>()),
        }
    }

    /// Makes the smaller copies for a picture of `size` pixels. With bloom off there are none.
    pub fn chain(
        &self,
        device: &wgpu::Device,
        picture: &wgpu::TextureView,
        size: [u32; 2],
    ) -> BloomChain {
        let sizes = (1..).map(|level| size.map(|side| side >> level));
        let sizes = sizes.take_while(|[_, height]| self.is_on && *height >= SMALLEST_LEVEL_PIXELS);
        let views = [picture.clone()]
            .into_iter()
            .chain(sizes.map(|size| parts::texture(device, size, HDR, 1)));
        let sampler = BindingResource::Sampler(&self.sampler);
        let readable = |view: wgpu::TextureView| {
            let inputs = parts::bind(
                device,
                &self.layout,
                &[BindingResource::TextureView(&view), sampler.clone()],
            );
            (view, inputs)
        };
        let levels: Vec<_> = views.map(readable).collect();
        let glow = BindingResource::TextureView(levels.get(1).map_or(picture, |(view, _)| view));
        let inputs =
            [BindingResource::TextureView(picture), sampler, glow, self.grade.as_entire_binding()];
        BloomChain {
            inputs: parts::bind(device, &self.compose.get_bind_group_layout(0), &inputs),
            levels,
        }
    }

    /// Uploads the grade, and blurs the picture down the chain and back up.
    pub fn prepare(
        &self,
        queue: &wgpu::Queue,
        encoder: &mut wgpu::CommandEncoder,
        chain: &BloomChain,
        grade: ColourGrade,
    ) {
        // Each level adds its own share of light.
        let blurred = chain.levels.len() - 1;
        let strength = if blurred == 0 { 0.0 } else { grade.bloom / blurred as f32 };
        queue.write_buffer(
            &self.grade,
            0,
            bytemuck::cast_slice(&[grade.tint, grade.flash, [strength; 4]]),
        );
        for (level, [(_, larger), (smaller, _)]) in chain.levels.array_windows().enumerate() {
            parts::cover(
                encoder,
                smaller,
                if level == 0 { &self.extract } else { &self.shrink },
                larger,
            );
        }
        for [(larger, _), (_, smaller)] in chain.levels[1..].array_windows().rev() {
            parts::cover(encoder, larger, &self.add_back, smaller);
        }
    }

    /// Draws the picture, with its glow and its grade, into egui's pass.
    pub fn compose(&self, pass: &mut wgpu::RenderPass, chain: &BloomChain) {
        pass.set_pipeline(&self.compose);
        pass.set_bind_group(0, &chain.inputs, &[]);
        pass.draw(0..3, 0..1);
    }
}
