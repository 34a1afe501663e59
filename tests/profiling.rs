//! The profiler panel and `voidbreaker bench`.

use std::fs::File;
use std::io::Read as _;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::Stdio;
use std::time::Duration;

use egui::Role;
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use serde_json::json;
use voidbreaker::harness::Editor;

use crate::support::{Desk, Driving};

/// The Profiler panel, paused after some frames of a fight.
fn profiler() -> (Desk, Harness<'static, Editor>) {
    let desk = Desk::with_edits("story.directors.campaign.countdown_secs=0");
    let mut window = desk.balancing_editor();
    window.click("Profiler");
    window.wait_until("a fight", |window| window.state().timeline().sim().tick() > 150);
    window.wait_for("collision tests");
    window.click("Pause");
    (desk, window)
}

fn scope_names(desk: &Desk, file: &str) -> (usize, Vec<String>) {
    let view = puffin::FrameView::read(&mut File::open(desk.path(file)).unwrap()).unwrap();
    let names =
        view.scope_collection().scopes_by_id().values().map(|scope| scope.name().to_string());
    (view.all_uniq().count(), names.collect())
}

#[test]
fn the_panel_lists_the_loops_and_sorts_them() {
    let (_desk, mut window) = profiler();
    // The table draws only the rows that are in view.
    window.set_size(egui::vec2(1280.0, 2000.0));
    window.run_steps(3);
    let scopes = |window: &Harness<Editor>| -> Vec<_> {
        window
            .get_all_by_role(Role::RowHeader)
            .map(|header| header.accesskit_node().label().unwrap())
            .collect()
    };
    assert_eq!(scopes(&window)[0], "tick", "the slowest comes first");
    for scope in ["collision: grid", "collision: sweep", "projectiles: move"] {
        assert!(scopes(&window).contains(&scope.to_owned()));
    }
    window.click("Scope");
    assert!(scopes(&window).is_sorted());
    window.click("Scope");
    assert!(scopes(&window).iter().rev().is_sorted());
}

#[test]
fn a_click_on_a_slow_frame_goes_to_its_tick_and_the_graph_zooms() {
    let (_desk, mut window) = profiler();
    window.click("Play");
    window.click("Slowest");
    let bars = window.get_by_label("Frame history").rect();
    let mut reached = Vec::new();
    for share in [0.02, 0.5] {
        window.click_at(bars.lerp_inside(egui::vec2(share, 0.9)));
        let tick = window.state().timeline().sim().tick();
        assert!(window.shows(&format!("Tick {tick} took")));
        reached.push(tick);
    }
    assert_ne!(reached[0], reached[1]);

    let graph = window.get_by_label("Flame graph, zoomed 1.0 times").rect();
    window.hover_at(graph.center());
    window.event(egui::Event::Zoom(4.0));
    window.run_steps(2);
    assert!(window.shows("zoomed 4.0 times"));
}

#[test]
fn a_capture_is_a_puffin_file_with_its_names_and_only_the_windows_own_thread() {
    let (desk, mut window) = profiler();
    window.click("Save capture…");
    window.type_into(Role::TextInput, "Path", &desk.path("run").display().to_string());
    let (frames, names) = scope_names(&desk, "run.puffin");
    assert!(frames > 10 && names.contains(&"collision: sweep".into()));

    let view = puffin::FrameView::read(&mut File::open(desk.path("run.puffin")).unwrap()).unwrap();
    for frame in view.all_uniq() {
        assert!(
            frame
                .unpacked()
                .unwrap()
                .thread_streams
                .keys()
                .all(|thread| !thread.name.starts_with("balance"))
        );
    }
}

#[test]
fn bench_times_the_horde_that_the_scenario_plays() {
    let desk = Desk::with_data();
    let bench =
        desk.json("bench --enemies 3000 --projectiles 500 --ticks 20 --capture horde.puffin");
    assert_eq!(bench["enemies"], 3000.0);
    assert!((500.0..520.0).contains(&bench["projectiles"].as_f64().unwrap()));
    assert!(bench["deaths_per_tick"].as_f64() >= Some(3.0));
    assert!(
        bench["median_tick_ms"].as_f64() > Some(0.0)
            && bench["p99_tick_ms"].as_f64() >= bench["median_tick_ms"].as_f64()
    );
    let again = desk.json("bench --enemies 3000 --projectiles 500 --warm-up 15 --ticks 5");
    assert_eq!(bench["checksum"], again["checksum"]);
    let (frames, names) = scope_names(&desk, "horde.puffin");
    assert!(frames == 20 && names.contains(&"collision: pairs".into()));

    let mut window = desk.balancing_editor();
    window.choose("Mode", "Survival");
    window.choose("Scenario", "Horde");
    assert_eq!(window.state().timeline().sim().world().enemies.len(), 500);
}

#[test]
fn bench_comes_to_the_same_checksum_on_any_threads_and_when_recorded() {
    let desk = Desk::with_data();
    let checksum =
        |flags| desk.json(&format!("bench --enemies 16000 --ticks 62 {flags}"))["checksum"].clone();
    let among_pieces = checksum("--pieces 40");
    assert_eq!(checksum("--pieces 40 --threads 3 --recorded"), among_pieces);
    assert_ne!(checksum(""), among_pieces);
    for bad in ["--threads 0", "--pieces 1025", "--scenario nonesuch", "--scenario dummy"] {
        assert_eq!(desk.run(&format!("bench {bad}")).code, 2, "{bad}");
    }
}

#[test]
fn two_captures_stand_side_by_side_with_a_lane_for_each_thread() {
    let desk = Desk::with_data();
    desk.json("bench --enemies 1000 --ticks 5 --capture small.puffin");
    desk.json("bench --enemies 30000 --ticks 5 --threads 2 --capture large.puffin");
    let mut window = desk.balancing_editor();
    window.click("Profiler");
    for file in ["small.puffin", "large.puffin"] {
        window.click("Compare with…");
        window.type_into(Role::TextInput, "Path", &desk.path(file).display().to_string());
    }
    for text in ["Before: small.puffin", "After: large.puffin", "Flame graph, helper 1", "Change"] {
        assert!(window.shows(text), "{text}");
    }
}

#[test]
fn held_frames_are_compared_with_the_run_until_they_are_closed() {
    let (_desk, mut window) = profiler();
    window.click("Hold");
    assert!(window.shows("Before: held at tick") && window.shows("After: Tick"));
    window.click("Close");
    assert!(!window.shows("Before") && window.shows("Worst"));
}

#[test]
fn a_damaged_capture_is_refused_with_its_name() {
    let (desk, mut window) = profiler();
    desk.json("bench --enemies 100 --ticks 3 --capture whole.puffin");
    let whole = std::fs::read(desk.path("whole.puffin")).unwrap();
    std::fs::write(desk.path("cut.puffin"), &whole[..whole.len() - 9]).unwrap();
    window.click("Compare with…");
    window.type_into(Role::TextInput, "Path", &desk.path("cut.puffin").display().to_string());
    assert!(window.shows("cut.puffin: frame 3 is damaged"));
}

#[test]
fn a_paused_editor_asks_for_no_frames() {
    let (_desk, mut window) = profiler();
    window.wait_until("rest", |window| !window.ctx.has_requested_repaint());
    for _ in 0..30 {
        window.step();
        assert!(!window.ctx.has_requested_repaint(), "{:?}", window.ctx.repaint_causes());
    }
}

#[test]
fn bench_times_a_stretch_of_a_replay_again() {
    let desk = Desk::with_data();
    desk.json("run --ticks 900 --set-at 450:story.weapons.pulse.damage=3 --record run.vbr");
    let bench = desk.json("bench --replay run.vbr --from 400 --to 500");
    assert_eq!(
        (&bench["ticks"], &bench["checksum"]),
        (&json!(100), &desk.json("replay state run.vbr --at 500")["checksum"])
    );
    assert!((401..=500).contains(&bench["worst_tick"].as_u64().unwrap()));

    for bad in [
        "--replay run.vbr --to 901",
        "--replay run.vbr --from 5 --to 5",
        "--from 5",
        "--from 5 --ticks 9",
        "--ticks 0",
        "--enemies 9999999",
    ] {
        assert_eq!(desk.run(&format!("bench {bad}")).code, 2, "{bad}");
    }
}

#[test]
fn the_profile_is_served_on_loopback() {
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let address = taken.local_addr().unwrap();
    let args = format!("bench --enemies 500 --ticks 2000000 --serve-profile={}", address.port());
    let desk = Desk::with_data();
    let refused = desk.run(&args);
    assert!(refused.code == 2 && refused.stderr.contains(&address.to_string()));
    drop(taken);

    let mut program = desk.command();
    let mut bench = program.args(args.split(' ')).stderr(Stdio::null()).spawn().unwrap();
    let connect = |_| {
        TcpStream::connect(address)
            .inspect_err(|_| std::thread::sleep(Duration::from_millis(50)))
            .ok()
    };
    let mut protocol_version = [0; 2];
    let viewer = (0..600).find_map(connect);
    let mut frames = std::iter::from_fn(|| {
        let mut viewer = viewer.as_ref()?;
        viewer.read_exact(&mut protocol_version).ok()?;
        puffin::FrameData::read_next(&mut viewer).ok()?
    });
    // The first may hold only the setting up.
    let frame = frames.nth(1);
    bench.kill().and_then(|()| bench.wait()).unwrap();
    assert!(frame.unwrap().meta().num_scopes > 10);
}
