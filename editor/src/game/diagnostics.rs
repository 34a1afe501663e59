//! What a bug report says about the machine and the program's last moments.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use log::{Level, LevelFilter, Log, Metadata, Record};

use crate::common::privacy::without_paths;
use crate::platform::{clock, desktop};

const KEPT_LINES: usize = 200;
const MOST_LINE_CHARS: usize = 1000;

/// The latest lines of the log, in memory.
struct RecentLog(Mutex<VecDeque<String>>);

static RECENT: RecentLog = RecentLog(Mutex::new(VecDeque::new()));

impl Log for RecentLog {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.level() <= Level::Warn || metadata.target().starts_with(env!("CARGO_CRATE_NAME"))
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            let time = clock::now_utc().time().truncate_to_second();
            let line =
                format!("{time} {} {}", record.level(), without_paths(&record.args().to_string()));
            let mut lines = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            lines.push_back(line.chars().take(MOST_LINE_CHARS).collect());
            if lines.len() > KEPT_LINES {
                lines.pop_front();
            }
        }
    }

    fn flush(&self) {}
}

/// Starts to keep the log, with the place of any panic in it. A second call does nothing.
pub fn install(context: &eframe::CreationContext) {
    if log::set_logger(&RECENT).is_ok() {
        log::set_max_level(LevelFilter::Info);
        let print = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            print(panic);
            log::error!("{panic}");
        }));
    }
    if let Some(state) = &context.wgpu_render_state {
        let info = state.adapter.get_info();
        let adapter = format!(
            "{} ({:?}, {:?}), driver {} {}",
            info.name, info.device_type, info.backend, info.driver, info.driver_info
        );
        context.egui_ctx.data_mut(|data| data.insert_temp(adapter_id(), adapter));
    }
}

fn adapter_id() -> egui::Id {
    egui::Id::unique("graphics adapter")
}

/// The latest lines of the log, oldest first, with paths taken out.
pub fn recent_log() -> Vec<String> {
    RECENT.0.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
}

/// The name of a fact about the machine, and its value if that is known.
type Fact = (&'static str, Option<String>);

thread_local! {
    /// What the last frame knew of its display. egui cannot be asked during a panic.
    static DISPLAY: RefCell<Vec<Fact>> = const { RefCell::new(Vec::new()) };
}

/// Takes note of the graphics adapter and the display. Call it in every frame.
pub fn note_display(ctx: &egui::Context) {
    let (window, scale) = (ctx.input(|input| input.viewport().clone()), ctx.pixels_per_point());
    let pixels = |size: egui::Vec2| format!("{:.0} × {:.0}", size.x * scale, size.y * scale);
    let fullness = if window.fullscreen == Some(true) { "full screen" } else { "windowed" };
    let look = crate::game::settings::Look::of(ctx);
    let effects = if look.is_reduced { "reduced" } else { "full" };
    let picture = format!(
        "{} view, {:?} quality, {effects} effects",
        look.settings.view.name(),
        look.quality
    );
    DISPLAY.set(vec![
        ("Graphics adapter", ctx.data(|data| data.get_temp(adapter_id()))),
        (
            "Window",
            Some(format!("{}, {fullness}, scale {scale}", pixels(ctx.content_rect().size()))),
        ),
        ("Monitor", window.monitor_size.map(pixels)),
        ("Picture", Some(picture)),
    ]);
}

/// Describes the system, the graphics adapter and the display, as pairs of a name and a value.
pub fn environment() -> Vec<(String, String)> {
    [("System", Some(desktop::describe()))]
        .into_iter()
        .chain(DISPLAY.with_borrow(Vec::clone))
        .map(|(name, value)| {
            (name.into(), value.map_or("unknown".into(), |text| without_paths(&text)))
        })
        .collect()
}
