//! How either window starts.

use voidbreaker_engine::content::ContentFolder;
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::math::Tick;

use super::{diagnostics, render, theme};
use crate::platform::jobs::Jobs;

/// What a window opens with.
pub struct Launch {
    /// Where the content comes from.
    pub content: ContentFolder,
    /// The folder for settings and recordings.
    pub save_dir: StoragePath,
    /// A replay to open, and the tick to show instead of the one that the replay names.
    pub replay: Option<(StoragePath, Option<Tick>)>,
    /// The most memory that a run's keyframes may take.
    pub keyframe_bytes: usize,
    /// Gives the game a seed for each new run. A test gives a fixed one, so that it can be repeated.
    pub fresh_seed: fn() -> u64,
    /// Runs the work that takes longer than a frame, such as verifying a replay.
    pub jobs: Jobs,
}

/// Gives a new window its log, its theme and the game's pipelines.
pub fn prepare_window(context: &eframe::CreationContext) {
    diagnostics::install(context);
    theme::install(&context.egui_ctx);
    if let Some(state) = &context.wgpu_render_state {
        render::install(state);
    }
}
