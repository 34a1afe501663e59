//! Noticing that another tab may have changed the content.

use std::convert::Infallible;

use voidbreaker_engine::files::StoragePath;

/// Only a person in another tab can change the files, so it is enough to look when they come back.
pub struct Watcher;

impl Watcher {
    pub fn new(_: &StoragePath) -> Option<Self> {
        Some(Self)
    }

    /// Whether the folder may have changed.
    pub fn is_reload_due(&mut self, ctx: &egui::Context) -> bool {
        ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true)))
    }

    pub fn take_fault(&mut self) -> Option<Infallible> {
        None
    }
}
