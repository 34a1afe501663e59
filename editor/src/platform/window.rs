//! Opening a native window.

use std::path::Path;

use anyhow::anyhow;

/// Runs the app that `attach` returns in a window until it closes. `settings` is where the window's layout is remembered.
pub fn open_window<App: eframe::App + 'static>(
    title: &str,
    settings: &Path,
    attach: impl FnOnce(&eframe::CreationContext) -> App,
) -> anyhow::Result<()> {
    let icon = image::load_from_memory(voidbreaker_assets::ICON)?.into_rgba8();
    let icon = egui::IconData { width: icon.width(), height: icon.height(), rgba: icon.into_raw() };
    let options = eframe::NativeOptions {
        viewport: egui::ViewportBuilder::default()
            .with_title(title)
            .with_app_id("voidbreaker")
            .with_icon(icon)
            .with_inner_size([1600.0, 900.0])
            .with_min_inner_size([640.0, 400.0]),
        persistence_path: Some(settings.into()),
        ..Default::default()
    };
    let create: eframe::AppCreator = Box::new(|context| Ok(Box::new(attach(context))));
    eframe::run_native(title, options, create).map_err(|error| match error {
        eframe::Error::Wgpu(cause) => anyhow!(
            "no graphics adapter can draw the window ({cause}); install a Vulkan or OpenGL driver, \
             such as Mesa's software one"
        ),
        cause => anyhow!("there is no display to open a window on ({cause}); `run`, `sim`, `data` and `replay` need none"),
    })
}
