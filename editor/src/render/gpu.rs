//! The instanced wgpu pipeline: two draw calls, however many sprites there are.

use bytemuck::{Pod, Zeroable};
use eframe::egui_wgpu::{self, CallbackResources, CallbackTrait, RenderState, ScreenDescriptor};
use eframe::wgpu;

use super::sprite::{Shape, Sprite};
use super::{Camera, Scene};

const FIRST_CAPACITY_SPRITES: usize = 4096;
const QUAD_VERTICES: std::ops::Range<u32> = 0..4;

/// Makes the pipelines that [`paint`] uses.
pub fn install(state: &RenderState) {
    let gpu = Gpu::new(&state.device, state.target_format);
    state.renderer.write().callback_resources.insert(gpu);
}

/// Draws a scene into the camera's rectangle. There is one set of buffers, so once a frame at most.
pub fn paint(painter: &egui::Painter, camera: Camera, scene: Scene) {
    // wgpu refuses a viewport without area.
    if camera.screen.intersect(painter.clip_rect()).size().min_elem() >= 1.0 {
        let drawing = Drawing { camera, scene };
        painter.add(egui_wgpu::Callback::new_paint_callback(camera.screen, drawing));
    }
}

/// The shader's `Camera`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct CameraUniform {
    centre: [f32; 2],
    clip_per_unit: [f32; 2],
    units_per_pixel: f32,
    padding: [f32; 3],
}

struct Gpu {
    floor_pipeline: wgpu::RenderPipeline,
    sprite_pipeline: wgpu::RenderPipeline,
    camera: wgpu::Buffer,
    bind_group: wgpu::BindGroup,
    /// The floor, and then the sprites.
    instances: wgpu::Buffer,
}

impl Gpu {
    fn new(device: &wgpu::Device, format: wgpu::TextureFormat) -> Self {
        let source = format!(
            "const SRGB_TARGET = {};\n{}{}",
            format.is_srgb(),
            Shape::wgsl_constants(),
            voidbreaker_assets::SPRITE_SHADER
        );
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some("sprites"),
            source: wgpu::ShaderSource::Wgsl(source.into()),
        });
        let camera = buffer(device, wgpu::BufferUsages::UNIFORM, size_of::<CameraUniform>());
        let camera_layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: Some("camera"),
            entries: &[wgpu::BindGroupLayoutEntry {
                binding: 0,
                visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
                ty: wgpu::BindingType::Buffer {
                    ty: wgpu::BufferBindingType::Uniform,
                    has_dynamic_offset: false,
                    min_binding_size: None,
                },
                count: None,
            }],
        });
        let bind_group = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some("camera"),
            layout: &camera_layout,
            entries: &[wgpu::BindGroupEntry { binding: 0, resource: camera.as_entire_binding() }],
        });
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: Some("sprites"),
            bind_group_layouts: &[Some(&camera_layout)],
            ..Default::default()
        });
        let pipeline = |entry_point| pipeline(device, &layout, &module, format, entry_point);
        Self {
            floor_pipeline: pipeline("floor_fragment"),
            sprite_pipeline: pipeline("sprite_fragment"),
            camera,
            bind_group,
            instances: instance_buffer(device, FIRST_CAPACITY_SPRITES),
        }
    }
}

fn pipeline(
    device: &wgpu::Device,
    layout: &wgpu::PipelineLayout,
    module: &wgpu::ShaderModule,
    format: wgpu::TextureFormat,
    fragment_entry_point: &str,
) -> wgpu::RenderPipeline {
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some(fragment_entry_point),
        layout: Some(layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some("vertex"),
            buffers: &[Some(wgpu::VertexBufferLayout {
                array_stride: size_of::<Sprite>() as u64,
                step_mode: wgpu::VertexStepMode::Instance,
                attributes: &wgpu::vertex_attr_array![
                    0 => Float32x2, 1 => Float32x2, 2 => Float32x2, 3 => Unorm8x4,
                    4 => Uint32, 5 => Float32, 6 => Float32,
                ],
            })],
            compilation_options: Default::default(),
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(fragment_entry_point),
            targets: &[Some(wgpu::ColorTargetState {
                format,
                blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                write_mask: wgpu::ColorWrites::COLOR,
            })],
            compilation_options: Default::default(),
        }),
        primitive: wgpu::PrimitiveState {
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            ..Default::default()
        },
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

fn buffer(device: &wgpu::Device, usage: wgpu::BufferUsages, bytes: usize) -> wgpu::Buffer {
    device.create_buffer(&wgpu::BufferDescriptor {
        label: Some("sprites"),
        size: bytes as u64,
        usage: usage | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}

fn instance_buffer(device: &wgpu::Device, sprites: usize) -> wgpu::Buffer {
    buffer(device, wgpu::BufferUsages::VERTEX, sprites * size_of::<Sprite>())
}

struct Drawing {
    camera: Camera,
    scene: Scene,
}

impl CallbackTrait for Drawing {
    fn prepare(
        &self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        screen: &ScreenDescriptor,
        _: &mut wgpu::CommandEncoder,
        resources: &mut CallbackResources,
    ) -> Vec<wgpu::CommandBuffer> {
        let Some(gpu) = resources.get_mut::<Gpu>() else { return Vec::new() };
        let half_extent = self.camera.half_extent();
        let uniform = CameraUniform {
            centre: self.camera.centre.into(),
            clip_per_unit: [1.0 / half_extent.x, -1.0 / half_extent.y],
            units_per_pixel: 1.0 / (self.camera.points_per_unit * screen.pixels_per_point),
            padding: [0.0; 3],
        };
        queue.write_buffer(&gpu.camera, 0, bytemuck::bytes_of(&uniform));

        let (count, stride) = (1 + self.scene.sprites.len(), size_of::<Sprite>() as u64);
        if count as u64 * stride > gpu.instances.size() {
            gpu.instances = instance_buffer(device, count.next_power_of_two());
        }
        queue.write_buffer(&gpu.instances, 0, bytemuck::bytes_of(&self.scene.floor));
        queue.write_buffer(&gpu.instances, stride, bytemuck::cast_slice(&self.scene.sprites));
        Vec::new()
    }

    fn paint(
        &self,
        _: egui::PaintCallbackInfo,
        pass: &mut wgpu::RenderPass<'static>,
        resources: &CallbackResources,
    ) {
        let Some(gpu) = resources.get::<Gpu>() else { return };
        pass.set_bind_group(0, &gpu.bind_group, &[]);
        pass.set_pipeline(&gpu.floor_pipeline);
        pass.set_vertex_buffer(0, gpu.instances.slice(..));
        pass.draw(QUAD_VERTICES, 0..1);
        pass.set_pipeline(&gpu.sprite_pipeline);
        pass.draw(QUAD_VERTICES, 1..1 + self.scene.sprites.len() as u32);
    }
}
