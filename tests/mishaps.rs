//! What the windows keep when something goes wrong around them: a panic, or a disk that stalls.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};

use egui::Role;
use egui_kittest::Harness;
use voidbreaker::harness::{CrashGuard, Editor, Launch, Standalone};
use voidbreaker_engine::files::{
    DiskStorage, FileLock, GrowingFile, IfTaken, Metadata, Storage, StoragePath,
};
use voidbreaker_engine::replay::{Replay, Verdict};

use crate::scrubbing::opened;
use crate::standalone;
use crate::support::{Desk, Driving, window};

/// The game as the program runs it, a second into Story.
fn guarded_run(desk: &Desk) -> Harness<'static, CrashGuard<Standalone>> {
    let game = Standalone::new(desk.launch()).unwrap();
    let mut game = window().build_eframe(|context| CrashGuard::new(game.attach(context)));
    game.click("Story");
    game.click("Start");
    game.run_steps(10);
    game
}

/// Checks that a crash left one report with `message`, and a run to resume from the same tick.
fn assert_rescued(desk: &Desk, message: &str) {
    let [file] = &desk.files("saves/reports")[..] else { panic!("there is not one report") };
    let name = file.file_name().unwrap().display().to_string();
    let undated = name.replace(|letter: char| letter.is_ascii_digit(), "0");
    assert_eq!(undated, "crash-0000-00-00-000000-story-pulse-0.vbr");
    let report = opened(desk, &format!("saves/reports/{name}"));
    assert!(report.shows(&format!("It ended in a crash: {message}")) && report.shows("Incomplete"));
    let timeline = report.state().timeline();
    assert!(timeline.is_at_end() && timeline.sim().tick() >= 60);
    let environment = format!("{:?}", timeline.replay().annotations().environment);
    assert!(environment.contains("1280 × 720"), "{environment}");

    let mut game = standalone::game(desk);
    game.click("Resume run");
    assert_eq!(standalone::sim(&game).checksum(), timeline.sim().checksum());
}

#[test]
fn a_panic_in_a_frame_leaves_a_report_and_a_run_to_resume() {
    // egui calls a plugin from inside whichever widget is under the pointer.
    struct Bug;
    impl egui::Plugin for Bug {
        fn debug_name(&self) -> &'static str {
            "bug"
        }

        fn on_widget_under_pointer(&mut self, _: &egui::Context, widget: &egui::WidgetRect) {
            assert!(!widget.sense.senses_click(), "a planted bug in /home/kim/game/hud.rs");
        }
    }
    let desk = Desk::with_data();
    let mut game = guarded_run(&desk);
    game.hover_at(egui::pos2(640.0, 300.0));
    game.step();
    game.ctx.add_plugin(Bug);
    assert!(catch_unwind(AssertUnwindSafe(|| game.step())).is_err());
    drop(game);
    assert_rescued(&desk, "a planted bug in …/hud.rs");
}

#[test]
fn so_does_one_while_painting_even_if_it_holds_eguis_lock() {
    let desk = Desk::with_data();
    let game = guarded_run(&desk);
    let paint = || game.ctx.memory_mut(|_| panic!("the device is lost"));
    assert!(catch_unwind(AssertUnwindSafe(paint)).is_err());
    drop(game);
    assert_rescued(&desk, "the device is lost");
}

#[test]
fn the_editor_keeps_its_run_and_its_tweaks_after_a_panic_while_painting() {
    let desk = Desk::with_data();
    let editor = Editor::new(desk.launch()).unwrap();
    let mut editor = window().build_eframe(|context| CrashGuard::new(editor.attach(context)));
    editor.choose("Weapon", "Railgun");
    editor.type_into(Role::SpinButton, crate::editor::DAMAGE, "11.5");
    assert!(catch_unwind(|| panic!("the device is lost")).is_err());
    drop(editor);

    let (verdict, last) = Replay::load(&desk.files("saves/reports")[0]).unwrap().verify();
    assert!(verdict == Verdict::Incomplete && last.tick() > 0);
    assert!(desk.editor().shows("1 unsaved change"));
}

/// The disk, which counts the uses that one thread makes of it and can hold up all others.
#[derive(Clone)]
struct WatchedDisk(Arc<DiskWatch>);

struct DiskWatch {
    window_thread: ThreadId,
    uses_by_window: AtomicUsize,
    has_stalled_a_job: AtomicBool,
    gate: Mutex<()>,
}

impl WatchedDisk {
    fn new() -> Self {
        Self(Arc::new(DiskWatch {
            window_thread: thread::current().id(),
            uses_by_window: AtomicUsize::new(0),
            has_stalled_a_job: AtomicBool::new(false),
            gate: Mutex::new(()),
        }))
    }

    fn disk(&self) -> DiskStorage {
        if thread::current().id() == self.0.window_thread {
            self.0.uses_by_window.fetch_add(1, Ordering::Relaxed);
        } else {
            self.0.has_stalled_a_job.store(true, Ordering::Relaxed);
            drop(self.0.gate.lock());
        }
        DiskStorage
    }
}

impl Storage for WatchedDisk {
    fn read(&self, file: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        self.disk().read(file, most_bytes)
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.disk().write(file, bytes)
    }

    fn write_draft(&self, draft: &Path, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.disk().write_draft(draft, file, bytes)
    }

    fn create(&self, file: &Path, if_taken: IfTaken) -> io::Result<Box<dyn GrowingFile>> {
        self.disk().create(file, if_taken)
    }

    fn rename(&self, file: &Path, new_name: &Path) -> io::Result<()> {
        self.disk().rename(file, new_name)
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        self.disk().remove(file)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.disk().list(folder)
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.disk().metadata(path)
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        self.disk().canonical(path)
    }

    fn try_lock(&self, file: &Path) -> io::Result<Option<FileLock>> {
        self.disk().try_lock(file)
    }

    fn is_disk(&self) -> bool {
        true
    }
}

#[test]
fn play_goes_on_past_a_save_while_the_disk_stalls_and_the_save_is_then_made() {
    let desk = Desk::with_edits("survival.directors.onslaught.max_alive=1");
    desk.json("data set survival.rulebooks.survival.player.health=1000");
    let disk = WatchedDisk::new();
    let save_dir = StoragePath::new(disk.clone(), desk.path("saves"));
    let game = Standalone::new(Launch { save_dir, ..desk.launch() }).unwrap();
    let mut game = window().build_eframe(|context| game.attach(context));
    game.click("Survival");
    game.click("Start");

    let stall = disk.0.gate.lock().unwrap();
    disk.0.uses_by_window.store(0, Ordering::Relaxed);
    game.key_press(egui::Key::F2);
    while standalone::sim(&game).world().progress.wave < 2 {
        game.key_press(egui::Key::Num1);
        game.step();
        assert!(!standalone::sim(&game).is_over());
    }
    game.run_steps(2);
    assert_eq!(disk.0.uses_by_window.load(Ordering::Relaxed), 0);
    assert!(disk.0.has_stalled_a_job.load(Ordering::Relaxed));

    drop((stall, game));
    let mut game = standalone::game(&desk);
    game.click("Resume run");
    assert_eq!(standalone::sim(&game).world().progress.wave, 2);
}

#[test]
fn quitting_in_the_middle_of_an_export_asks_first() {
    if !crate::rendering::can_render() {
        return;
    }
    let (desk, disk) = (Desk::with_data(), WatchedDisk::new());
    desk.json("run --ticks 200 --record a.vbr");
    let mut window = desk.editor_on(Launch {
        save_dir: StoragePath::new(disk.clone(), desk.path("saves")),
        replay: Some((StoragePath::on_disk(desk.path("a.vbr")), None)),
        ..desk.launch()
    });
    window.wait_for("Verified");
    crate::scrubbing::mark(&mut window, [99, 100]);
    let stall = disk.0.gate.lock().unwrap();
    window.click("Export a GIF…");
    window.type_into(Role::TextInput, "Path", &desk.path("ticket").display().to_string());

    let root = window.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default();
    root.events.push(egui::ViewportEvent::Close);
    window.run_steps(3);
    assert!(window.shows("ticket.gif is not finished"));
    window.click("Keep going");

    // The menu asks too, since in a browser there is no request to close that could be refused.
    window.click("File");
    // A menu's line ends with its shortcut, even if it has none.
    window.click("Quit ");
    assert!(window.shows("ticket.gif is not finished"));
    window.click("Keep going");
    drop(stall);
    window.wait_for("The GIF is in");
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_error_is_a_plain_sentence() {
    let exit = Desk::with_data().run("play");
    let is_plain = exit.stderr.contains("there is no display") && !exit.stderr.contains(".rs");
    assert!(exit.code == 2 && is_plain, "{}", exit.stderr);
}
