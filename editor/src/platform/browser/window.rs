//! Running an app on the page's canvas.

use eframe::egui_wgpu::WgpuSetup;
use eframe::wgpu::Backends;
use wasm_bindgen::prelude::*;

use super::fingers::FingerPointer;
use super::page::PageCommands;
use super::script;
use super::widget_list::{self, WidgetGatherer};
use crate::platform::crash_guard::{CrashGuard, Rescue};
use crate::platform::graphics;

/// A page cannot close itself. Asking it to leads from the game to the editor, or back.
pub const CAN_CLOSE: bool = false;

#[wasm_bindgen(raw_module = "./lifetime.js")]
extern "C" {
    /// Calls `suspend` whenever the page may get no further frame.
    #[wasm_bindgen(js_name = whenLeft)]
    fn when_left(suspend: JsValue);

    #[wasm_bindgen(js_name = offerWidgets)]
    fn offer_widgets(list: JsValue);
}

#[wasm_bindgen(raw_module = "./keys.js")]
extern "C" {
    /// Keeps the browser from acting on plain keys, and on these with Ctrl or Cmd.
    #[wasm_bindgen(js_name = claimKeys)]
    fn claim_keys(canvas: &web_sys::HtmlCanvasElement, with_command: Vec<String>);
}

/// Where an app is shown, and how it is drawn.
pub struct PageCanvas {
    pub element: web_sys::HtmlCanvasElement,
    pub uses_webgpu: bool,
}

/// Starts the app that `attach` returns, which then runs for as long as the page. The browser
/// leaves `shortcuts` to it.
pub async fn open_window<App: eframe::App + Rescue + 'static>(
    canvas: PageCanvas,
    shortcuts: impl Iterator<Item = egui::KeyboardShortcut>,
    attach: impl FnOnce(&eframe::CreationContext) -> App + 'static,
) -> anyhow::Result<()> {
    let mut wgpu_options = graphics::configuration();
    if let WgpuSetup::CreateNew(setup) = &mut wgpu_options.wgpu_setup {
        setup.instance_descriptor.backends =
            if canvas.uses_webgpu { Backends::BROWSER_WEBGPU } else { Backends::GL };
    }
    let commands = shortcuts.filter(|shortcut| shortcut.modifiers.command);
    claim_keys(&canvas.element, commands.map(|keys| keys.logical_key.name().into()).collect());
    let create: eframe::AppCreator = Box::new(|context| {
        let ctx = &context.egui_ctx;
        ctx.add_plugin(FingerPointer::default());
        ctx.add_plugin(PageCommands);
        ctx.add_plugin(WidgetGatherer);
        offer_widgets(Closure::<dyn Fn() -> String>::new(widget_list::lister(ctx)).into_js_value());
        let app = CrashGuard::new(attach(context));
        when_left(Closure::<dyn Fn()>::new(app.suspender()).into_js_value());
        Ok(Box::new(app))
    });
    let options = eframe::WebOptions { wgpu_options, ..Default::default() };
    eframe::WebRunner::new()
        .start(canvas.element, options, create)
        .await
        .map_err(script::error_from)
}

/// Whether a file can be dropped on the window.
pub fn takes_dropped_files(_: &egui::Context) -> bool {
    true
}
