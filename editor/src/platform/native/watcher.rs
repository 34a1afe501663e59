//! Noticing that the content has changed on disk.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};
use voidbreaker_engine::files::StoragePath;

use crate::platform::clock;

/// How long the folder must be still. Text editors save in several steps.
const SETTLE_SECS: f64 = 0.15;
/// A longer chain of symbolic links is taken for a loop.
const MOST_LINKS: u32 = 16;

/// Notices changes in whatever folder a path leads to.
///
/// The system watches a folder and not its name, so a watch is lost when the folder is moved or
/// removed. Every watch is therefore set anew after each change.
pub struct Watcher {
    directory: StoragePath,
    watching: Option<RecommendedWatcher>,
    fault: Option<notify::Error>,
    has_stirred: Arc<AtomicBool>,
    stirred_at_secs: Option<f64>,
}

impl Watcher {
    /// Makes a watcher, unless `directory` is not on the disk.
    pub fn new(directory: &StoragePath) -> Option<Self> {
        directory.disk_path().map(|_| Self {
            directory: directory.clone(),
            watching: None,
            fault: None,
            // Set at first, which sets the watches and takes in what has changed since loading.
            has_stirred: Arc::new(AtomicBool::new(true)),
            stirred_at_secs: None,
        })
    }

    /// Whether the folder may have changed, and has come to rest. It is true once for each change,
    /// and whenever the window gets the focus, since a network folder sends no events.
    pub fn is_reload_due(&mut self, ctx: &egui::Context) -> bool {
        let now_secs = clock::window_secs(ctx);
        let is_focused =
            ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true)));
        if self.has_stirred.swap(false, Ordering::Relaxed) || is_focused {
            self.stirred_at_secs = Some(now_secs);
        }
        if self.stirred_at_secs.is_some() {
            ctx.request_repaint_after_secs(SETTLE_SECS as f32);
        }
        let settled = self.stirred_at_secs.take_if(|since| now_secs - *since >= SETTLE_SECS);
        if settled.is_some() {
            self.fault = self.watch_anew(ctx).err();
        }
        settled.is_some()
    }

    /// Why changes are not being watched for. Each fault is returned only once.
    pub fn take_fault(&mut self) -> Option<notify::Error> {
        self.fault.take()
    }

    fn watch_anew(&mut self, ctx: &egui::Context) -> notify::Result<()> {
        let places = Arc::new(Places::of(&self.directory));
        let (known, has_stirred, ctx) =
            (Arc::clone(&places), Arc::clone(&self.has_stirred), ctx.clone());
        let watching = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.map_or(true, |event| known.are_changed_by(&event)) {
                has_stirred.store(true, Ordering::Relaxed);
                ctx.request_repaint();
            }
        })?;
        let watching = self.watching.insert(watching);
        for parent in places.parents() {
            // A folder that may be passed through but not read cannot be watched, and that must
            // not keep the content itself from being.
            _ = watching.watch(parent, RecursiveMode::NonRecursive);
        }
        let mut folders = places.folders.iter();
        let watched = folders.try_for_each(|path| watching.watch(path, RecursiveMode::Recursive));
        if *places != Places::of(&self.directory) {
            // Something moved before the watches were set, so no event will tell of it.
            self.has_stirred.store(true, Ordering::Relaxed);
            return Ok(());
        }
        watched
    }
}

/// Everywhere that a change could alter the content, by paths that pass through no link.
#[derive(Default, PartialEq)]
struct Places {
    /// Folders whose whole contents matter. None is inside another.
    folders: BTreeSet<PathBuf>,
    /// The names that lead to the content: its folder's own, each link's and each link's target's.
    /// Where a path breaks off, this has the first name that is missing.
    names: BTreeSet<PathBuf>,
}

impl Places {
    fn of(directory: &StoragePath) -> Self {
        let (mut places, root) = (Self::default(), directory.absolute());
        let folders = root.list().unwrap_or_default();
        let files = folders.iter().flat_map(|folder| folder.list().unwrap_or_default());
        let files = Vec::from_iter(files.filter(|file| file.has_extension("ron")));
        for entry in [&root].into_iter().chain(&folders).chain(&files) {
            places.follow(entry, MOST_LINKS);
            if let Ok(folder) = entry.canonical()
                && entry.is_folder()
                && !places.is_inside(&folder)
            {
                places.folders.retain(|other| !other.starts_with(&folder));
                places.folders.insert(folder);
            }
        }
        places
    }

    /// Notes each link that `entry` passes through, and the name at which it ends.
    fn follow(&mut self, entry: &StoragePath, links_left: u32) {
        let path = entry.path();
        let links = path.ancestors().filter_map(|link| Some((link, link.read_link().ok()?)));
        let first_link = links.last();
        let name = first_link.as_ref().map_or(path, |&(link, _)| link);
        self.names.extend(name.ancestors().find_map(|name| {
            Some(entry.with_path(name.parent()?).canonical().ok()?.join(name.file_name()?))
        }));
        if let Some((link, target)) = first_link.filter(|_| links_left > 0)
            && let (Some(beside), Ok(rest)) = (link.parent(), path.strip_prefix(link))
        {
            let onward: PathBuf = beside.join(target).join(rest).components().collect();
            self.follow(&entry.with_path(onward), links_left - 1);
        }
    }

    fn is_inside(&self, path: &Path) -> bool {
        self.folders.iter().any(|folder| path.starts_with(folder))
    }

    /// The further folders to watch. A name is watched through its folder, since a text editor
    /// saves by replacing the file.
    fn parents(&self) -> BTreeSet<&Path> {
        let parents = self.names.iter().filter_map(|name| name.parent());
        parents.filter(|parent| !self.is_inside(parent)).collect()
    }

    fn are_changed_by(&self, event: &Event) -> bool {
        let matters = |path: &PathBuf| {
            self.is_inside(path) || self.names.iter().any(|name| name.starts_with(path))
        };
        // Reloading reads the files, which must not ask for another reload.
        event.need_rescan() || (!event.kind.is_access() && event.paths.iter().any(matters))
    }
}
