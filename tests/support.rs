//! A scratch folder to run the program in, and windows to drive.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Key, Pos2, Role};
use egui_kittest::kittest::Queryable as _;
use egui_kittest::{Harness, HarnessBuilder};
use serde_json::{Value, json};
use tempfile::TempDir;
use voidbreaker::harness::{Editor, Jobs, Launch, pretend_steps_take};
use voidbreaker_engine::content::ContentFolder;
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::replay::DEFAULT_KEYFRAME_BYTES;
use walkdir::WalkDir;

/// The small game that the tests play.
pub const CONTENT_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/content");

/// A scratch working directory.
pub struct Desk(TempDir);

/// What the program did.
pub struct Exit {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Exit {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("{}{}", self.stdout, self.stderr))
    }
}

impl Desk {
    /// An empty one, where the program falls back on its built-in content. That suits only the tests
    /// of the shipped game and of files that carry their own content.
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// One with a copy of the tests' content in `data`, where the program finds it.
    pub fn with_data() -> Self {
        let desk = Self::new();
        for name in content_files() {
            let copy = desk.path("data").join(&name);
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(Path::new(CONTENT_FOLDER).join(name), copy).unwrap();
        }
        desk
    }

    /// The same, with edits made to the copy. They are split at spaces.
    pub fn with_edits(edits: &str) -> Self {
        let desk = Self::with_data();
        desk.json(&format!("data set {edits}"));
        desk
    }

    /// Makes edits in its content, each of which may have spaces.
    pub fn edited(self, edits: &[&str]) -> Self {
        let set = self.command().args(["data", "set"]).args(edits).output().unwrap();
        assert!(set.status.success(), "{}", String::from_utf8_lossy(&set.stderr));
        self
    }

    /// Gives the game a profile with these fields.
    pub fn with_profile(self, fields: Value) -> Self {
        fs::create_dir(self.path("saves")).unwrap();
        let stored = json!({ "version": 1, "data": fields });
        fs::write(self.path("saves/profile.json"), stored.to_string()).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        name.split('/').fold(self.0.path().into(), |path: PathBuf, step| path.join(step))
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The program, in this folder and with no display.
    pub fn command(&self) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_voidbreaker"));
        command.current_dir(self.0.path()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    /// The files in a folder, by name.
    pub fn files(&self, folder: &str) -> Vec<PathBuf> {
        let mut files = Vec::from_iter(
            fs::read_dir(self.path(folder))
                .into_iter()
                .flatten()
                .map(|entry| entry.unwrap().path()),
        );
        files.sort();
        files
    }

    /// Runs the program. `args` are split at spaces.
    pub fn run(&self, args: &str) -> Exit {
        let output = self.command().args(args.split_whitespace()).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Exit { code: output.status.code().unwrap(), stdout, stderr }
    }

    /// Runs a command that must succeed, with `--json`.
    pub fn json(&self, args: &str) -> Value {
        let exit = self.run(&format!("{args} --json"));
        assert_eq!(exit.code, 0, "{args}: {}", exit.stderr);
        exit.json()
    }

    pub fn launch(&self) -> Launch {
        Launch {
            content: ContentFolder::at_or_built_in(StoragePath::on_disk(self.path("data"))),
            save_dir: StoragePath::on_disk(self.path("saves")),
            replay: None,
            keyframe_bytes: DEFAULT_KEYFRAME_BYTES,
            fresh_seed: || 1,
            jobs: Jobs::beside_a_window(),
        }
    }

    /// An editor whose balance runs are stopped, so that they leave the cores to the tests.
    pub fn editor(&self) -> Harness<'static, Editor> {
        self.editor_on(self.launch())
    }

    pub fn editor_on(&self, launch: Launch) -> Harness<'static, Editor> {
        let editor = Editor::new(launch).unwrap();
        let mut window = window().build_eframe(|context| editor.attach(context));
        if let Some(stop) = window.query_by_label("Stop") {
            stop.click();
        }
        window.step();
        window
    }

    pub fn balancing_editor(&self) -> Harness<'static, Editor> {
        let editor = Editor::new(self.launch()).unwrap();
        window().build_eframe(|context| editor.attach(context))
    }
}

/// The files of the tests' content, each by its path from [`CONTENT_FOLDER`].
pub fn content_files() -> impl Iterator<Item = PathBuf> {
    let files = WalkDir::new(CONTENT_FOLDER).min_depth(2).into_iter().map(Result::unwrap);
    files.map(|file| file.path().strip_prefix(CONTENT_FOLDER).unwrap().into())
}

/// How long a test waits for another thread or process before it fails.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// A window in which each frame is six ticks long, and has time for any number of steps.
pub fn window<App>() -> HarnessBuilder<App> {
    pretend_steps_take(Duration::ZERO);
    Harness::builder().with_size([1280.0, 720.0]).with_step_dt(0.1)
}

/// Using a window as a person does.
pub trait Driving: Sized {
    fn press(&mut self, role: Role, label: &str);
    fn choose(&mut self, list: &str, option: &str);
    fn type_into(&mut self, role: Role, label: &str, text: &str);
    fn click_at(&mut self, position: Pos2);
    fn shows(&self, text: &str) -> bool;
    /// Runs frames until `is_ready`, for work that happens on another thread or takes game time.
    fn wait_until(&mut self, what: &str, is_ready: impl Fn(&Self) -> bool);

    fn click(&mut self, button: &str) {
        self.press(Role::Button, button);
    }

    fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |window| window.shows(text));
    }
}

impl<App> Driving for Harness<'_, App> {
    fn press(&mut self, role: Role, label: &str) {
        // The last is the topmost, as a menu or a dialog is.
        self.get_all_by_role_and_label(role, label).last().unwrap().click();
        // A dialog is measured for a frame before it shows.
        self.run_steps(3);
    }

    fn choose(&mut self, list: &str, option: &str) {
        self.press(Role::ComboBox, list);
        // Not by pointer: a long list may have it scrolled out of view.
        self.get_all_by_role_and_label(Role::Button, option).last().unwrap().click_accesskit();
        self.key_press(Key::Escape);
        self.run_steps(3);
    }

    fn type_into(&mut self, role: Role, label: &str, text: &str) {
        self.press(role, label);
        self.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
        self.event(egui::Event::Text(text.into()));
        self.key_press(Key::Enter);
        self.run_steps(2);
    }

    fn click_at(&mut self, position: Pos2) {
        self.hover_at(position);
        self.drag_at(position);
        self.drop_at(position);
        self.run_steps(2);
    }

    fn shows(&self, text: &str) -> bool {
        self.query_all_by_label_contains(text).next().is_some()
    }

    fn wait_until(&mut self, what: &str, is_ready: impl Fn(&Self) -> bool) {
        // A wait is for game time or for another thread, so it fails only once both have had enough.
        const FRAMES_IN_A_GAME_MINUTE: u32 = 600;
        let (began, mut frames) = (Instant::now(), 0);
        while !is_ready(self) {
            let has_hope = frames < FRAMES_IN_A_GAME_MINUTE || began.elapsed() < PATIENCE;
            assert!(has_hope, "gave up waiting for: {what}");
            self.step();
            frames += 1;
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}
