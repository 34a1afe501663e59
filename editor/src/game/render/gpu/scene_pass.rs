//! The pass that draws a scene in four draw calls at most, however many sprites and figures it has:
//! the depths, the floor, the prisms, and all the rest.

use std::ops::Range;

use eframe::wgpu::{self, BindingResource, CompareFunction};
use voidbreaker_engine::content::Floor;

use super::atlas::Atlas;
use super::parts::{self, DEPTH, HDR, PipelineRecipe};
use super::view::ViewUniform;
use crate::game::render::sprite::{self, Sprite};
use crate::game::render::{Camera, SceneList};
use crate::game::settings::Quality;

const FIRST_CAPACITY_SPRITES: usize = 4096;
/// A prism has five faces of two triangles.
const PRISM_VERTICES: u32 = 30;

/// What the pass draws into.
pub struct SceneTargets {
    pub size: [u32; 2],
    pub picture: wgpu::TextureView,
    /// With multisampling, the texture that is drawn into and then resolved to the picture.
    samples: Option<wgpu::TextureView>,
    depth: wgpu::TextureView,
}

/// The pipelines and buffers that draw the floor, the prisms and the flat sprites.
pub struct ScenePass {
    samples: u32,
    module: wgpu::ShaderModule,
    layouts: (wgpu::BindGroupLayout, wgpu::PipelineLayout),
    /// The pipeline of each pattern that has been drawn.
    floors: Vec<(Floor, wgpu::RenderPipeline)>,
    prisms: wgpu::RenderPipeline,
    flats: wgpu::RenderPipeline,
    view: wgpu::Buffer,
    atlas: Atlas,
    inputs: wgpu::BindGroup,
    /// Every sprite, followed by a second copy of those that are prisms.
    instances: wgpu::Buffer,
}

impl ScenePass {
    pub fn new(device: &wgpu::Device, quality: Quality) -> Self {
        let (cell_pixels, samples) = match quality {
            Quality::Low => (112, 1),
            Quality::Medium => (160, 1),
            Quality::High => (224, 4),
        };
        let constants = sprite::wgsl_constants() + &ViewUniform::wgsl_constants();
        let module = parts::shader(device, &constants, voidbreaker_assets::SCENE_SHADER);
        let layouts =
            parts::layout(device, &[parts::UNIFORM, parts::TEXTURE_ARRAY, parts::SAMPLER]);
        let instances = &[Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Sprite>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![
                0 => Float32x3, 1 => Float32x3, 2 => Float32x2, 3 => Unorm8x4,
                4 => Uint32, 5 => Float32, 6 => Float32, 7 => Uint8x4,
            ],
        })];
        let prisms = PipelineRecipe {
            layout: Some(&layouts.1),
            entry_points: ["prism_vertex", "prism_fragment"],
            instances,
            depth: Some((true, CompareFunction::Less)),
            samples,
            ..PipelineRecipe::covering(&module, "")
        };
        let flats = PipelineRecipe {
            entry_points: ["flat_vertex", "flat_fragment"],
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            depth: Some((false, CompareFunction::LessEqual)),
            ..prisms.clone()
        };
        let view = parts::buffer(device, wgpu::BufferUsages::UNIFORM, size_of::<ViewUniform>());
        let atlas = Atlas::new(device, cell_pixels, 0);
        Self {
            samples,
            floors: Vec::new(),
            prisms: prisms.build(device),
            flats: flats.build(device),
            inputs: inputs(device, &layouts.0, &view, &atlas),
            instances: instance_buffer(device, FIRST_CAPACITY_SPRITES),
            module,
            layouts,
            view,
            atlas,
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
        let [depths, above_floor, prisms] = self.upload((device, queue), camera, scene);
        let floor = scene.ground.as_ref().map(|ground| self.floor(device, ground.pattern));

        let haze = scene.ground.as_ref().map_or(wgpu::Color::TRANSPARENT, |ground| {
            let [r, g, b] = ground.decor.haze.0.map(|channel| f64::from(channel) / 255.0);
            wgpu::Color { r, g, b, a: 1.0 }
        });
        let mut colour = parts::attachment(
            targets.samples.as_ref().unwrap_or(&targets.picture),
            wgpu::LoadOp::Clear(haze),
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
        self.draw_sprites(&mut pass, &self.flats, 4, depths);
        if let Some(floor) = floor {
            pass.set_pipeline(&floor);
            pass.draw(0..3, 0..1);
        }
        self.draw_sprites(&mut pass, &self.prisms, PRISM_VERTICES, prisms);
        self.draw_sprites(&mut pass, &self.flats, 4, above_floor);
    }

    /// Sends the view, the sprites and any new drawings. Returns the instances that lie under the
    /// floor, those that lie on or above it, and the prisms.
    fn upload(
        &mut self,
        (device, queue): (&wgpu::Device, &wgpu::Queue),
        camera: Camera,
        scene: &SceneList,
    ) -> [Range<usize>; 3] {
        if let Some(larger) = self.atlas.outgrown(device, scene.drawings.len()) {
            self.inputs = inputs(device, &self.layouts.0, &self.view, &larger);
            self.atlas = larger;
        }
        let cells = self.atlas.cells_for(queue, &scene.drawings);
        let placed = |sprite: &Sprite| match sprite.drawing() {
            Some(place) => {
                cells[place].map_or(sprite.in_cell(0).faded(0.0), |cell| sprite.in_cell(cell))
            }
            None => *sprite,
        };
        let mut instances = Vec::from_iter(scene.sprites.iter().map(placed));
        let flats = instances.len();
        instances.extend(scene.sprites.iter().filter(|sprite| camera.is_3d() && sprite.is_prism()));
        if size_of_val(&instances[..]) > self.instances.size() as usize {
            self.instances = instance_buffer(device, instances.len().next_power_of_two());
        }
        let view = ViewUniform::new(camera, scene.ground.as_ref());
        queue.write_buffer(&self.view, 0, bytemuck::bytes_of(&view));
        queue.write_buffer(&self.instances, 0, bytemuck::cast_slice(&instances));
        let depths = scene.sprites.partition_point(Sprite::is_under_floor);
        [0..depths, depths..flats, flats..instances.len()]
    }

    fn draw_sprites(
        &self,
        pass: &mut wgpu::RenderPass,
        pipeline: &wgpu::RenderPipeline,
        vertices: u32,
        sprites: Range<usize>,
    ) {
        if !sprites.is_empty() {
            pass.set_pipeline(pipeline);
            // The sprites are chosen by an offset, because OpenGL ES has no first instance.
            let offset = (sprites.start * size_of::<Sprite>()) as u64;
            pass.set_vertex_buffer(0, self.instances.slice(offset..));
            pass.draw(0..vertices, 0..sprites.len() as u32);
        }
    }

    /// The pipeline of a floor's pattern, which is made when it is first needed.
    fn floor(&mut self, device: &wgpu::Device, pattern: Floor) -> wgpu::RenderPipeline {
        if let Some((_, pipeline)) = self.floors.iter().find(|(made, _)| *made == pattern) {
            return pipeline.clone();
        }
        let shader = match pattern {
            Floor::Grid => "grid_floor",
            Floor::Honeycomb => "honeycomb_floor",
            Floor::Rings => "rings_floor",
            Floor::Bricks => "bricks_floor",
            Floor::Plates => "plates_floor",
        };
        let recipe = PipelineRecipe {
            layout: Some(&self.layouts.1),
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            depth: Some((false, CompareFunction::Always)),
            samples: self.samples,
            ..PipelineRecipe::covering(&self.module, shader)
        };
        let pipeline = recipe.build(device);
        self.floors.push((pattern, pipeline.clone()));
        pipeline
    }
}

fn inputs(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    view: &wgpu::Buffer,
    atlas: &Atlas,
) -> wgpu::BindGroup {
    let (atlas, sampler) = (atlas.view(), parts::smooth_sampler(device));
    let resources = [
        view.as_entire_binding(),
        BindingResource::TextureView(&atlas),
        BindingResource::Sampler(&sampler),
    ];
    parts::bind(device, layout, &resources)
}

fn instance_buffer(device: &wgpu::Device, sprites: usize) -> wgpu::Buffer {
    parts::buffer(device, wgpu::BufferUsages::VERTEX, sprites * size_of::<Sprite>())
}
