//! Asking for a graphics device, for a window or off screen.

use std::sync::Arc;

use eframe::egui_wgpu::{RenderState, RendererOptions, WgpuConfiguration, WgpuSetupCreateNew};
use eframe::wgpu;
use futures_lite::future;

/// What to tell someone who has no adapter that works.
pub const DRIVER_ADVICE: &str = "install a Vulkan or OpenGL driver, such as Mesa's software one";

/// Asks for whatever limits the adapter has. eframe's own request is fixed, so it refuses weaker
/// adapters, and holds stronger ones to 8,192 pixels a side.
pub fn configuration() -> WgpuConfiguration {
    let setup = WgpuSetupCreateNew {
        device_descriptor: Arc::new(|adapter| wgpu::DeviceDescriptor {
            label: Some("Void Breaker"),
            required_limits: adapter.limits(),
            ..Default::default()
        }),
        ..WgpuSetupCreateNew::without_display_handle()
    };
    WgpuConfiguration { wgpu_setup: setup.into(), ..Default::default() }
}

/// A device that draws into textures only.
pub async fn offscreen_device() -> anyhow::Result<RenderState> {
    let config = configuration();
    let (instance, surface) = cfg_select! {
        // Every browser that runs the page has WebGL, whose device belongs to a canvas.
        target_family = "wasm" => {{
            let descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
            let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
                backends: wgpu::Backends::GL,
                ..descriptor
            });
            let canvas = web_sys::OffscreenCanvas::new(1, 1).ok();
            let canvas = anyhow::Context::context(canvas, "this browser cannot draw off screen")?;
            let surface = instance.create_surface(wgpu::SurfaceTarget::OffscreenCanvas(canvas))?;
            (instance, Some(surface))
        }}
        _ => (config.wgpu_setup.new_instance().await, None),
    };
    Ok(RenderState::create(&config, &instance, surface.as_ref(), RendererOptions::default())
        .await?)
}

/// Waits until a buffer can be read. If it never can, `get_mapped_range` says why.
pub async fn map_for_reading(device: &wgpu::Device, buffer: &wgpu::Buffer) -> anyhow::Result<()> {
    let (sender, mapped) = async_channel::bounded(1);
    buffer.map_async(wgpu::MapMode::Read, .., move |_| _ = sender.try_send(()));
    loop {
        // A browser does not let a page wait, and has the result only in a later frame.
        let is_browser = cfg!(target_family = "wasm");
        device.poll(if is_browser {
            wgpu::PollType::Poll
        } else {
            wgpu::PollType::wait_indefinitely()
        })?;
        if !mapped.is_empty() {
            return Ok(());
        }
        future::yield_now().await;
    }
}
