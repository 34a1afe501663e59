//! Asking for a graphics device, for a window or off screen.

use std::sync::Arc;

use eframe::egui_wgpu::{WgpuConfiguration, WgpuSetupCreateNew};
use eframe::wgpu;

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
