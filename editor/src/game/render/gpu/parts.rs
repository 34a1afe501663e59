//! Short ways to ask wgpu for the few kinds of thing that the passes need.

use eframe::wgpu;

/// The format of the scene's textures, in which light can be brighter than 1.
pub const HDR: wgpu::TextureFormat = wgpu::TextureFormat::Rgba16Float;
pub const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

/// Compiles `body` after `constants` and `common.wgsl`.
pub fn shader(device: &wgpu::Device, constants: &str, body: &str) -> wgpu::ShaderModule {
    let source = format!("{constants}{}{body}", voidbreaker_assets::COMMON_SHADER);
    device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: None,
        source: wgpu::ShaderSource::Wgsl(source.into()),
    })
}

/// The few things in which the render pipelines differ.
#[derive(Clone)]
pub struct PipelineRecipe<'a> {
    pub module: &'a wgpu::ShaderModule,
    pub layout: Option<&'a wgpu::PipelineLayout>,
    /// The names of the vertex and the fragment shader.
    pub entry_points: [&'a str; 2],
    pub instances: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    pub topology: wgpu::PrimitiveTopology,
    pub format: wgpu::TextureFormat,
    pub blend: Option<wgpu::BlendState>,
    /// Whether the pipeline writes depth, and its depth test.
    pub depth: Option<(bool, wgpu::CompareFunction)>,
    pub samples: u32,
}

impl<'a> PipelineRecipe<'a> {
    /// A pipeline that covers an HDR target with one triangle, and replaces what is there.
    pub fn covering(module: &'a wgpu::ShaderModule, fragment: &'a str) -> Self {
        let topology = wgpu::PrimitiveTopology::TriangleList;
        Self {
            module,
            layout: None,
            entry_points: ["cover", fragment],
            instances: &[],
            topology,
            format: HDR,
            blend: None,
            depth: None,
            samples: 1,
        }
    }

    pub fn build(self, device: &wgpu::Device) -> wgpu::RenderPipeline {
        let (module, [vertex, fragment]) = (self.module, self.entry_points.map(Some));
        let target = wgpu::ColorTargetState {
            format: self.format,
            blend: self.blend,
            write_mask: wgpu::ColorWrites::ALL,
        };
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: fragment,
            layout: self.layout,
            vertex: wgpu::VertexState {
                module,
                entry_point: vertex,
                buffers: self.instances,
                compilation_options: Default::default(),
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: fragment,
                targets: &[Some(target)],
                compilation_options: Default::default(),
            }),
            primitive: wgpu::PrimitiveState { topology: self.topology, ..Default::default() },
            depth_stencil: self.depth.map(|(writes, test)| wgpu::DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(writes),
                depth_compare: Some(test),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState { count: self.samples, ..Default::default() },
            multiview_mask: None,
            cache: None,
        })
    }
}

pub fn texture(
    device: &wgpu::Device,
    [width, height]: [u32; 2],
    format: wgpu::TextureFormat,
    samples: u32,
) -> wgpu::TextureView {
    let is_read = format == HDR && samples == 1;
    let reading =
        if is_read { wgpu::TextureUsages::TEXTURE_BINDING } else { wgpu::TextureUsages::empty() };
    let texture = device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d {
            width: width.max(1),
            height: height.max(1),
            depth_or_array_layers: 1,
        },
        mip_level_count: 1,
        sample_count: samples,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | reading,
        view_formats: &[],
    });
    texture.create_view(&Default::default())
}

pub fn buffer(device: &wgpu::Device, usage: wgpu::BufferUsages, bytes: usize) -> wgpu::Buffer {
    let usage = usage | wgpu::BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: bytes as u64,
        usage,
        mapped_at_creation: false,
    })
}

pub fn smooth_sampler(device: &wgpu::Device) -> wgpu::Sampler {
    let linear = wgpu::FilterMode::Linear;
    device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter: linear,
        min_filter: linear,
        ..Default::default()
    })
}

pub const TEXTURE: wgpu::BindingType = texture_of(wgpu::TextureViewDimension::D2);
pub const TEXTURE_ARRAY: wgpu::BindingType = texture_of(wgpu::TextureViewDimension::D2Array);
pub const SAMPLER: wgpu::BindingType =
    wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
pub const UNIFORM: wgpu::BindingType = wgpu::BindingType::Buffer {
    ty: wgpu::BufferBindingType::Uniform,
    has_dynamic_offset: false,
    min_binding_size: None,
};

const fn texture_of(view_dimension: wgpu::TextureViewDimension) -> wgpu::BindingType {
    let sample_type = wgpu::TextureSampleType::Float { filterable: true };
    wgpu::BindingType::Texture { sample_type, view_dimension, multisampled: false }
}

/// Makes the layouts for pipelines that share their inputs. `types` take the bindings from 0 on.
pub fn layout(
    device: &wgpu::Device,
    types: &[wgpu::BindingType],
) -> (wgpu::BindGroupLayout, wgpu::PipelineLayout) {
    let entries = (0..).zip(types).map(|(binding, &ty)| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
        ty,
        count: None,
    });
    let group = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &Vec::from_iter(entries),
    });
    let pipeline = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        bind_group_layouts: &[Some(&group)],
        ..Default::default()
    });
    (group, pipeline)
}

/// Makes a bind group in which the resources take the bindings from 0 on.
pub fn bind(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    resources: &[wgpu::BindingResource],
) -> wgpu::BindGroup {
    let entries = (0..)
        .zip(resources)
        .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource: resource.clone() });
    device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout,
        entries: &Vec::from_iter(entries),
    })
}

pub fn attachment(
    view: &wgpu::TextureView,
    load: wgpu::LoadOp<wgpu::Color>,
) -> wgpu::RenderPassColorAttachment<'_> {
    wgpu::RenderPassColorAttachment {
        view,
        depth_slice: None,
        resolve_target: None,
        ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
    }
}

/// Covers a target with a pipeline of [`PipelineRecipe::covering`].
pub fn cover(
    encoder: &mut wgpu::CommandEncoder,
    target: &wgpu::TextureView,
    pipeline: &wgpu::RenderPipeline,
    inputs: &wgpu::BindGroup,
) {
    let color_attachments = &[Some(attachment(target, wgpu::LoadOp::Load))];
    let mut pass = encoder
        .begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() });
    pass.set_pipeline(pipeline);
    pass.set_bind_group(0, inputs, &[]);
    pass.draw(0..3, 0..1);
}
