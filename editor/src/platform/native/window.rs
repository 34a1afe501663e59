//! Opening a native window.

use anyhow::anyhow;
use voidbreaker_engine::files::StoragePath;
use winit::raw_window_handle::{HasDisplayHandle as _, RawDisplayHandle};

use crate::platform::crash_guard::{CrashGuard, Rescue};
use crate::platform::graphics;

/// A first window takes at most this share of the screen's width and height, since the title bar
/// and the desktop's own bars need the rest.
const MOST_SHARE_OF_SCREEN: f64 = 0.9;

/// Whether asking the window to close ends the program.
pub const CAN_CLOSE: bool = true;

/// Runs the app that `attach` returns in a window until it closes. The window's size and layout are
/// remembered in `layout_file`.
pub fn open_window<App: eframe::App + Rescue + 'static>(
    title: &str,
    layout_file: &StoragePath,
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
        persistence_path: Some(layout_file.path().into()),
        wgpu_options: graphics::configuration(),
        // winit's menu would take Cmd+Q and end the program at once. Without it egui gets the keys,
        // and asks the window to close, which the app can refuse.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    };
    let create: eframe::AppCreator = Box::new(|context| {
        if let Some(window) = context.winit_window().filter(|_| !layout_file.exists()) {
            fit_to_screen(window);
        }
        note_dropping(context);
        Ok(Box::new(CrashGuard::new(attach(context))))
    });
    eframe::run_native(title, options, create).map_err(|error| match error {
        eframe::Error::Wgpu(cause) => {
            anyhow!("no graphics adapter can draw the window ({cause}); {}", graphics::DRIVER_ADVICE)
        }
        eframe::Error::WinitEventLoop(winit::error::EventLoopError::ExitFailure(_)) => {
            anyhow!("the connection to the display was lost")
        }
        cause => anyhow!(
            "there is no display to open a window on ({}); `run`, `sim`, `data` and `replay` need none",
            without_source_place(&cause.to_string())
        ),
    })
}

/// Shows an error in the system's own message box, which needs no graphics adapter.
pub fn show_error(error: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title("Void Breaker").set_description(error).show();
}

/// winit's errors begin with the place in its source that raised them, as in
/// `os error at src/linux/mod.rs:765: DISPLAY is not set.`
fn without_source_place(error: &str) -> &str {
    let after_place = error.rsplit_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
    after_place.map_or(error, |(_, cause)| cause).trim_end_matches('.')
}

fn fit_to_screen(window: &winit::window::Window) {
    // Under Wayland a window is on no monitor until it has been shown.
    let monitor = window.current_monitor().or_else(|| window.available_monitors().next());
    let Some(screen) = monitor.map(|monitor| monitor.size()) else { return };
    let size = window.inner_size();
    let fit = |own: u32, room: u32| own.min((MOST_SHARE_OF_SCREEN * f64::from(room)) as u32);
    let (width, height) = (fit(size.width, screen.width), fit(size.height, screen.height));
    _ = window.request_inner_size(winit::dpi::PhysicalSize::new(width, height));
}

fn takes_drops_id() -> egui::Id {
    egui::Id::unique("takes dropped files")
}

fn note_dropping(context: &eframe::CreationContext) {
    let display = context.display_handle().map(|handle| handle.as_raw());
    let takes_drops = !matches!(display, Ok(RawDisplayHandle::Wayland(_)));
    context.egui_ctx.data_mut(|data| data.insert_temp(takes_drops_id(), takes_drops));
}

/// Whether a file can be dropped on the window. winit has no dropping under Wayland.
pub fn takes_dropped_files(ctx: &egui::Context) -> bool {
    ctx.data(|data| data.get_temp(takes_drops_id())).unwrap_or(false)
}
