//! What a bug report says about the machine and the program's last moments, and what it leaves out.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use log::{Level, LevelFilter, Log, Metadata, Record};

use crate::platform::clock;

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
            log::error!("{panic}");
            print(panic);
        }));
    }
    if let Some(state) = &context.wgpu_render_state {
        let it = state.adapter.get_info();
        let adapter = format!(
            "{} ({:?}, {:?}), driver {} {}",
            it.name, it.device_type, it.backend, it.driver, it.driver_info
        );
        context.egui_ctx.data_mut(|data| data.insert_temp(adapter_id(), adapter));
    }
}

fn adapter_id() -> egui::Id {
    egui::Id::unique("graphics adapter")
}

pub fn recent_log() -> Vec<String> {
    RECENT.0.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
}

/// The system, the graphics adapter and the display, each with its name.
pub fn environment(ctx: &egui::Context) -> Vec<(String, String)> {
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
    let facts = [
        ("System", Some(format!("{}, {}", os_info::get(), std::env::consts::ARCH))),
        ("Graphics adapter", ctx.data(|data| data.get_temp(adapter_id()))),
        (
            "Window",
            Some(format!("{}, {fullness}, scale {scale}", pixels(ctx.content_rect().size()))),
        ),
        ("Monitor", window.monitor_size.map(pixels)),
        ("Picture", Some(picture)),
    ];
    facts
        .into_iter()
        .map(|(name, value)| (name.into(), value.map_or("unknown".into(), |it| without_paths(&it))))
        .collect()
}

/// `text` with no more of any absolute path than the name of its file. A folder's name can have
/// spaces, so all of a line goes from the start of its first path to the end of its last.
pub fn without_paths(text: &str) -> String {
    let home = directories::BaseDirs::new().map(|it| it.home_dir().display().to_string());
    let text = home.filter(|it| it.len() > 1).map_or(text.into(), |home| text.replace(&home, "~"));
    let lines = text.lines().map(|line| {
        let words: Vec<_> = line.split(' ').collect();
        let Some(first) = words.iter().position(|word| starts_a_path(word)) else {
            return line.to_owned();
        };
        let last =
            words.iter().rposition(|word| word.contains(['/', '\\'])).unwrap_or(first).max(first);
        let name = words[last].rsplit(['/', '\\']).next().filter(|name| name.contains('.'));
        // With no file's name to end on, there is no telling where the path does.
        let rest = name.map_or(Vec::new(), |name| [&[name], &words[last + 1..]].concat());
        format!("{} …/{}", words[..first].join(" "), rest.join(" ")).trim_start().to_owned()
    });
    Vec::from_iter(lines).join("\n")
}

fn starts_a_path(word: &str) -> bool {
    let word = word.trim_start_matches(['"', '\'', '`', '(', '[']);
    (word.len() > 1 && word.starts_with(['/', '~', '\\']))
        || word.contains(":\\")
        || word.contains(":/")
}

#[cfg(test)]
mod tests {
    use super::without_paths;

    #[test]
    fn of_a_path_only_the_name_of_its_file_is_left() {
        for (text, left) in [
            ("Saved /home/kim/My Big Games/run.vbr", "Saved …/run.vbr"),
            (
                r#"cannot read "C:\Users\Kim Lee\data\weapons.ron": denied"#,
                r#"cannot read …/weapons.ron": denied"#,
            ),
            (
                "panicked at /home/kim/.cargo/egui/src/ui.rs:3:9:\nan I/O error",
                "panicked at …/ui.rs:3:9:\nan I/O error",
            ),
            ("/Users/Kim Lee: denied", "…/"),
            ("shard 2/3 in engine/src/sim.rs", "shard 2/3 in engine/src/sim.rs"),
        ] {
            assert_eq!(without_paths(text), left);
        }
    }
}
