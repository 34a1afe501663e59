//! Noticing that the content has changed on disk.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::clock;

/// How long the folder must be still. Text editors save in several steps.
const SETTLE_SECS: f64 = 0.15;

/// Notices changes in a folder. It watches the folder and not each file, since a text editor saves
/// by replacing the file.
pub struct Watcher {
    _watching: RecommendedWatcher,
    has_stirred: Arc<AtomicBool>,
    stirred_at_secs: Option<f64>,
}

impl Watcher {
    pub fn new(directory: &Path, ctx: egui::Context) -> notify::Result<Self> {
        // Set at first, for whatever changed between loading and now.
        let has_stirred = Arc::new(AtomicBool::new(true));
        let flag = Arc::clone(&has_stirred);
        let mut watching = notify::recommended_watcher(move |event: notify::Result<Event>| {
            // Reloading reads the files, which must not ask for another reload.
            if !event.is_ok_and(|event| event.kind.is_access()) {
                flag.store(true, Ordering::Relaxed);
                ctx.request_repaint();
            }
        })?;
        watching.watch(directory, RecursiveMode::Recursive)?;
        Ok(Self { _watching: watching, has_stirred, stirred_at_secs: None })
    }

    /// Whether the folder has changed and come to rest. It is true once for each change.
    pub fn is_reload_due(&mut self, ctx: &egui::Context) -> bool {
        let now_secs = clock::window_secs(ctx);
        if self.has_stirred.swap(false, Ordering::Relaxed) {
            self.stirred_at_secs = Some(now_secs);
        }
        if self.stirred_at_secs.is_some() {
            ctx.request_repaint_after_secs(SETTLE_SECS as f32);
        }
        self.stirred_at_secs.take_if(|since_secs| now_secs - *since_secs >= SETTLE_SECS).is_some()
    }
}
