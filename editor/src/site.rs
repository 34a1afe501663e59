//! What the page's scripts call: the browser's counterpart of the command line.

use std::cell::RefCell;

use anyhow::Context as _;
use voidbreaker_engine::content::ContentFolder;
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{Panic, Replay};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::common::worker;
use crate::game::launch::Launch;
use crate::game::report;
use crate::game::standalone::Standalone;
use crate::platform::jobs::WorkServer;
use crate::platform::window::{PageCanvas, open_window};
use crate::platform::{file_dialog, storage, system, workers};
use crate::tools::{ContentShelf, Editor};

/// A page has less memory to spend than a program.
const KEYFRAME_BYTES: usize = 96 << 20;

/// The least room in which the editor's panels fit, in points.
const LEAST_EDITOR_SIZE: egui::Vec2 = egui::vec2(1280.0, 600.0);
/// Any smaller, and the editor's text could not be read.
const LEAST_EDITOR_ZOOM: f32 = 0.6;

#[wasm_bindgen(raw_module = "./lifetime.js")]
extern "C" {
    #[wasm_bindgen(js_name = notePanic)]
    fn note_panic(message: &str);
}

/// Runs as soon as the module is loaded, in a page or a worker. A panic ends as a trap, which says
/// nothing of its cause.
#[wasm_bindgen(start)]
fn pass_panics_on() {
    std::panic::set_hook(Box::new(|panic| note_panic(&panic.to_string())));
    Panic::note_places();
}

/// Runs the game, with a share code entered if there is one.
#[wasm_bindgen(js_name = startGame)]
pub async fn start_game(
    element: HtmlCanvasElement,
    uses_webgpu: bool,
    code: Option<String>,
) -> Result<(), JsError> {
    let launch = launch(ContentFolder::built_in(), storage::open_save_dir());
    let mut game = Standalone::new(launch).map_err(for_page)?;
    if let Some(code) = code {
        game.enter_code(code);
    }
    let attach = |window: &eframe::CreationContext| game.attach(window).plugged_in();
    let canvas = PageCanvas { element, uses_webgpu };
    open_window(canvas, std::iter::empty(), attach).await.map_err(for_page)
}

/// Runs the editor. It can open on a replay that has been fetched, at a tick.
#[wasm_bindgen(js_name = startEditor)]
pub async fn start_editor(
    element: HtmlCanvasElement,
    uses_webgpu: bool,
    replay_name: Option<String>,
    replay_bytes: Option<Vec<u8>>,
    tick: Option<Tick>,
) -> Result<(), JsError> {
    let save_dir = storage::open_save_dir();
    let replay = replay_name.zip(replay_bytes).map(|(name, bytes)| {
        let file = file_dialog::copy_in(&save_dir, &name, &bytes).with_context(|| name.clone())?;
        Ok((file, tick))
    });
    let replay = replay.transpose().map_err(for_page)?;
    let content = ContentShelf::in_saves(&save_dir).last_opened();
    let editor = Editor::new(Launch { replay, ..launch(content, save_dir) }).map_err(for_page)?;
    let zoom = zoom_that_fits_editor(&element);
    let attach = move |window: &eframe::CreationContext| {
        // `set_zoom_factor` scales the last frame's screen, and there has been no frame yet.
        window.egui_ctx.options_mut(|options| options.zoom_factor = zoom);
        editor.attach(window).plugged_in()
    };
    let canvas = PageCanvas { element, uses_webgpu };
    open_window(canvas, Editor::shortcuts(), attach).await.map_err(for_page)
}

/// A link to a replay may well be opened on a phone, where the panels would run over each other.
fn zoom_that_fits_editor(canvas: &HtmlCanvasElement) -> f32 {
    let size = egui::vec2(canvas.client_width() as f32, canvas.client_height() as f32);
    // The zoom is chosen once, and a phone that is upright now will be turned.
    let sideways = egui::vec2(size.max_elem(), size.min_elem());
    (sideways / LEAST_EDITOR_SIZE).min_elem().clamp(LEAST_EDITOR_ZOOM, 1.0)
}

fn launch(content: ContentFolder, save_dir: StoragePath) -> Launch {
    Launch {
        content,
        save_dir,
        replay: None,
        keyframe_bytes: KEYFRAME_BYTES,
        fresh_seed: system::random_seed,
        jobs: workers::jobs(),
    }
}

fn for_page(error: anyhow::Error) -> JsError {
    JsError::new(&format!("{error:#}"))
}

/// Why some bytes cannot be opened as a replay, if they cannot.
#[wasm_bindgen(js_name = faultOfReplay)]
pub fn fault_of_replay(bytes: &[u8]) -> Option<String> {
    Replay::from_bytes(bytes).err().map(|error| error.to_string())
}

/// After a crash, gives the bytes of the replay that leads up to it, if a run was being played.
#[wasm_bindgen(js_name = replayOfCrash)]
pub fn replay_of_crash(message: &str) -> Option<Vec<u8>> {
    report::from_black_box(message).map(|replay| replay.to_bytes())
}

/// Carries out one order in a worker, and calls `reply` with each thing to send back.
#[wasm_bindgen]
pub fn serve(order: &str, reply: &js_sys::Function) {
    thread_local! {
        static SERVER: RefCell<WorkServer> = RefCell::new(worker::work_server());
    }
    // A reply can fail only if the page has gone.
    let reply = |text: String| _ = reply.call1(&JsValue::NULL, &text.into());
    SERVER.with_borrow_mut(|server| server.serve(order, &reply));
}
