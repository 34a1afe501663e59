//! The pass that draws a scene: four draw calls at most, however many sprites there are.

use bytemuck::{Pod, Zeroable};
use eframe::wgpu::util::{BufferInitDescriptor, DeviceExt as _};
use eframe::wgpu::{self, BindingResource, CompareFunction};
use voidbreaker_engine::content::Floor;

use super::parts::{self, ATLAS_SIDE, DEPTH, HDR, PipelineRecipe, RIM_POINTS};
use crate::game::render::sprite::{Sprite, SpriteShape};
use crate::game::render::{Camera, SceneList};
use crate::game::settings::Quality;

const FIRST_CAPACITY_SPRITES: usize = 4096;

/// The layout of `View` in `scene.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct ViewUniform {
    centre: [f32; 2],
    clip_per_unit: [f32; 2],
    roll: [f32; 2],
    tilt: [f32; 2],
    arena: [f32; 2],
    player: [f32; 2],
    nearness: f32,
    floor_level: f32,
    padding: [f32; 2],
    floor_colour: [f32; 4],
    ripples: [[f32; 4]; 4],
}

/// What the pass draws into.
pub struct SceneTargets {
    pub size: [u32; 2],
    pub picture: wgpu::TextureView,
    /// With multisampling, the texture that is drawn into and then resolved to the picture.
    samples: Option<wgpu::TextureView>,
    depth: wgpu::TextureView,
}

/// The pipelines and buffers that draw the floor, the solids and the flat sprites.
pub struct ScenePass {
    samples: u32,
    /// A pipeline for each pattern, in the order of [`Floor`].
    floors: [wgpu::RenderPipeline; 3],
    solids: wgpu::RenderPipeline,
    /// The pipeline for flat sprites that a solid can hide, and the one for those that nothing may.
    flats: [wgpu::RenderPipeline; 2],
    view: wgpu::Buffer,
    inputs: wgpu::BindGroup,
    mesh: wgpu::Buffer,
    /// Every sprite, followed by a second copy of those that are solids.
    instances: wgpu::Buffer,
}

impl ScenePass {
    pub fn new(
        device: &wgpu::Device,
        encoder: &mut wgpu::CommandEncoder,
        quality: Quality,
    ) -> Self {
        let (cell_pixels, facets, samples) = match quality {
            Quality::Low => (96, 40, 1),
            Quality::Medium => (192, 120, 1),
            Quality::High => (256, 120, 4),
        };
        let (sampler, view) = (
            parts::smooth_sampler(device),
            parts::buffer(device, wgpu::BufferUsages::UNIFORM, size_of::<ViewUniform>()),
        );
        let [atlas, rims] = bake(device, encoder, &sampler, cell_pixels);
        let (layout, shared) = parts::layout(
            device,
            &[parts::UNIFORM, parts::TEXTURE, parts::TEXTURE, parts::SAMPLER],
        );
        let inputs = [
            view.as_entire_binding(),
            BindingResource::TextureView(&atlas),
            BindingResource::TextureView(&rims),
            BindingResource::Sampler(&sampler),
        ];
        let inputs = parts::bind(device, &layout, &inputs);

        let module = parts::shader(device, "", voidbreaker_assets::SCENE_SHADER);
        let floor = |pattern| PipelineRecipe {
            layout: Some(&shared),
            depth: Some((false, CompareFunction::Always)),
            samples,
            ..PipelineRecipe::covering(&module, floor_shader(pattern))
        };
        let instances = &[Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Sprite>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x2, 3 => Unorm8x4, 4 => Uint32, 5 => Float32, 6 => Float32],
        })];
        let solids = PipelineRecipe {
            entry_points: ["solid_vertex", "solid_fragment"],
            instances,
            depth: Some((true, CompareFunction::Less)),
            ..floor(Floor::Grid)
        };
        let flats =
            [CompareFunction::LessEqual, CompareFunction::Always].map(|test| PipelineRecipe {
                entry_points: ["flat_vertex", "flat_fragment"],
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                depth: Some((false, test)),
                ..solids.clone()
            });
        let mesh = BufferInitDescriptor {
            label: None,
            contents: &Vec::from_iter(mesh(facets).flat_map(u16::to_ne_bytes)),
            usage: wgpu::BufferUsages::INDEX,
        };
        Self {
            samples,
            floors: [Floor::Grid, Floor::Honeycomb, Floor::Rings]
                .map(|pattern| floor(pattern).build(device)),
            solids: solids.build(device),
            flats: flats.map(|recipe| recipe.build(device)),
            view,
            inputs,
            mesh: device.create_buffer_init(&mesh),
            instances: instance_buffer(device, FIRST_CAPACITY_SPRITES),
        }
    }

    pub fn targets(&self, device: &wgpu::Device, size: [u32; 2]) -> SceneTargets {
        SceneTargets {
            size,
            picture: parts::texture(device, size, HDR, 1),
            samples: (self.samples > 1).then(|| parts::texture(device, size, HDR, self.samples)),
            depth: parts::texture(device, size, DEPTH, self.samples),
        }
    }

    pub fn draw(
        &mut self,
        (device, queue): (&wgpu::Device, &wgpu::Queue),
        encoder: &mut wgpu::CommandEncoder,
        targets: &SceneTargets,
        camera: Camera,
        scene: &SceneList,
    ) {
        let solids = Vec::from_iter(
            scene.sprites.iter().copied().filter(|sprite| camera.is_3d() && sprite.is_solid()),
        );
        let (flat_count, all_count) =
            (scene.sprites.len() as u32, (scene.sprites.len() + solids.len()) as u32);
        if all_count as usize * size_of::<Sprite>() > self.instances.size() as usize {
            self.instances = instance_buffer(device, all_count.next_power_of_two() as usize);
        }
        queue.write_buffer(&self.view, 0, bytemuck::bytes_of(&uniform(camera, scene)));
        queue.write_buffer(&self.instances, 0, bytemuck::cast_slice(&scene.sprites));
        queue.write_buffer(
            &self.instances,
            size_of_val(&scene.sprites[..]) as u64,
            bytemuck::cast_slice(&solids),
        );

        let mut colour = parts::attachment(
            targets.samples.as_ref().unwrap_or(&targets.picture),
            wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT),
        );
        colour.resolve_target = targets.samples.as_ref().and(Some(&targets.picture));
        let depth_ops = Some(wgpu::Operations {
            load: wgpu::LoadOp::Clear(1.0),
            store: wgpu::StoreOp::Discard,
        });
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(colour)],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &targets.depth,
                depth_ops,
                stencil_ops: None,
            }),
            ..Default::default()
        });
        pass.set_bind_group(0, &self.inputs, &[]);
        if let Some(ground) = &scene.ground {
            pass.set_pipeline(&self.floors[ground.pattern as usize]);
            pass.draw(0..3, 0..1);
        }
        // A range of sprites is chosen by an offset, because OpenGL ES has no first instance.
        let from =
            |first: u32| self.instances.slice(u64::from(first) * size_of::<Sprite>() as u64..);
        if !solids.is_empty() {
            pass.set_pipeline(&self.solids);
            pass.set_vertex_buffer(0, from(flat_count));
            pass.set_index_buffer(self.mesh.slice(..), wgpu::IndexFormat::Uint16);
            pass.draw_indexed(0..self.mesh.size() as u32 / 2, 0, 0..all_count - flat_count);
        }
        let first_on_top = scene.first_on_top as u32;
        let layers = self.flats.iter().zip([0..first_on_top, first_on_top..flat_count]);
        for (pipeline, range) in layers.filter(|(_, range)| !range.is_empty()) {
            pass.set_pipeline(pipeline);
            pass.set_vertex_buffer(0, from(range.start));
            pass.draw(0..4, 0..range.end - range.start);
        }
    }
}

fn floor_shader(pattern: Floor) -> &'static str {
    match pattern {
        Floor::Grid => "grid_floor",
        Floor::Honeycomb => "honeycomb_floor",
        Floor::Rings => "rings_floor",
    }
}

fn uniform(camera: Camera, scene: &SceneList) -> ViewUniform {
    let (half_extent, ground) = (camera.half_extent(), scene.ground.clone().unwrap_or_default());
    ViewUniform {
        centre: camera.centre.into(),
        clip_per_unit: [1.0 / half_extent.x, -1.0 / half_extent.y],
        roll: camera.roll.into(),
        tilt: camera.tilt.into(),
        arena: ground.arena.into(),
        player: ground.player.into(),
        nearness: camera.nearness,

        floor_level: if camera.is_3d() { Sprite::FLOOR_LEVEL } else { 0.0 },
        padding: [0.0; 2],
        floor_colour: ground.colour.to_normalized_gamma_f32(),
        ripples: std::array::from_fn(|index| {
            ground.ripples.get(index).map_or([0.0; 4], |(wave, strength)| {
                [wave.centre.x, wave.centre.y, wave.radius, *strength]
            })
        }),
    }
}

/// Renders every figure once, and returns the atlas of their distances and the texture of their
/// rims.
fn bake(
    device: &wgpu::Device,
    encoder: &mut wgpu::CommandEncoder,
    sampler: &wgpu::Sampler,
    cell_pixels: u32,
) -> [wgpu::TextureView; 2] {
    let module = parts::shader(device, "", voidbreaker_assets::FIGURES_SHADER);
    let [atlas, rims] =
        [[ATLAS_SIDE * cell_pixels; 2], [RIM_POINTS, SpriteShape::FIRST_BOX as u32]]
            .map(|size| parts::texture(device, size, HDR, 1));
    parts::cover(
        encoder,
        &atlas,
        &PipelineRecipe::covering(&module, "bake_atlas").build(device),
        None,
    );
    let pipeline = PipelineRecipe::covering(&module, "bake_rims").build(device);
    let inputs = parts::bind(
        device,
        &pipeline.get_bind_group_layout(0),
        &[BindingResource::TextureView(&atlas), BindingResource::Sampler(sampler)],
    );
    parts::cover(encoder, &rims, &pipeline, Some(&inputs));
    [atlas, rims]
}

/// The indices of the one mesh that every solid uses: the triangles between four rings. A vertex is
/// numbered by its ring and its point of the rim.
fn mesh(facets: u32) -> impl Iterator<Item = u16> {
    let corners = [[0, 0], [0, 1], [1, 0], [1, 0], [0, 1], [1, 1]];
    let quads = (0..3).flat_map(move |ring| (0..facets).map(move |facet| (ring, facet)));
    quads.flat_map(move |(ring, facet)| {
        corners.map(|[up, on]| {
            ((ring + up) * RIM_POINTS + (facet + on) % facets * RIM_POINTS / facets) as u16
        })
    })
}

fn instance_buffer(device: &wgpu::Device, sprites: usize) -> wgpu::Buffer {
    parts::buffer(device, wgpu::BufferUsages::VERTEX, sprites * size_of::<Sprite>())
}
