//! What a run leaves on disk: its recording, or a bug report.

use std::fs;
use std::time::{Duration, Instant};

use egui::{Key, Role};
use egui_kittest::kittest::Queryable as _;
use voidbreaker_engine::replay::{Replay, Verdict};

use crate::scrubbing::opened;
use crate::support::{Desk, Driving, PATIENCE};
use crate::{editor, standalone};

#[test]
fn a_killed_process_leaves_a_replay_that_opens_as_incomplete() {
    let desk = Desk::with_data();
    let args = "run --mode survival --scenario horde --ticks 2000000 --record a.vbr";
    let mut process = desk.command().args(args.split(' ')).spawn().unwrap();
    let on_disk = || Replay::load(&desk.path("a.vbr")).map_or(0, |replay| replay.ticks());
    let began = Instant::now();
    while on_disk() < 240 && began.elapsed() < PATIENCE {
        assert_eq!(process.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(20));
    }
    process.kill().unwrap();
    process.wait().unwrap();

    let exit = desk.run("replay verify a.vbr --json");
    assert!(
        exit.code == 0
            && exit.json()[0]["status"] == "incomplete"
            && exit.stderr.contains("cut short")
    );
    assert!(on_disk() >= 240 && opened(&desk, "a.vbr").shows("Incomplete"));
}

#[test]
fn the_editors_run_is_on_disk_as_it_goes_and_only_so_many_are_kept() {
    let desk = Desk::with_data();
    fs::create_dir_all(desk.path("saves/recordings")).unwrap();
    for name in (0..120).map(|number| format!("run-{number:03}.vbr")).chain(["mine.vbr".into()]) {
        fs::write(desk.path("saves/recordings").join(name), "old").unwrap();
    }
    let mut window = desk.editor();
    window.run_steps(50);
    window.click("Pause");
    let tick = editor::sim(&window).tick();
    window.wait_until("the recording", |_| {
        let newest = Replay::load(desk.files("saves/recordings").last().unwrap());
        newest.is_ok_and(|replay| replay.ticks() + 120 > tick)
    });
    let files = desk.files("saves/recordings");
    assert!(
        files.len() == 101 && files[0].ends_with("mine.vbr") && files[1].ends_with("run-021.vbr")
    );
    let tape = files.last().unwrap();

    window.click("Restart");
    let (verdict, last) = Replay::load(tape).unwrap().verify();
    assert!(verdict == Verdict::Verified && last.tick() >= tick);
}

#[test]
fn a_save_folder_that_cannot_be_written_is_said_so_and_the_game_goes_on() {
    let desk = Desk::with_data();
    fs::write(desk.path("saves"), "a file, not a folder").unwrap();
    let mut window = desk.editor();
    window.wait_for("This run is not being recorded to disk");
    let tick = editor::sim(&window).tick();
    window.run_steps(2);
    assert!(editor::sim(&window).tick() > tick && window.shows("would not survive a crash"));
}

#[test]
fn a_players_report_leads_to_the_hit_that_killed_them_and_holds_no_path_of_theirs() {
    let desk = Desk::with_edits(standalone::DOOMED);
    let mut game = standalone::game(&desk);
    game.click("Story");
    game.click("Start");
    standalone::lose(&mut game);
    game.click("Save replay");
    game.key_press(Key::F8);
    game.run_steps(3);
    game.type_into(Role::TextInput, "Note", "nothing touched me");
    let (report, death) = (desk.files("saves/reports").remove(0), standalone::sim(&game).tick());
    assert!(
        game.shows(&format!("The report is in {}", report.display()))
            && desk.files("saves/recordings").len() == 1
    );

    let name = report.strip_prefix(desk.path("")).unwrap().display().to_string();
    let info = desk.json(&format!("replay info {name}"));
    assert_eq!(
        (&info["status"], &info["notes"][0]["tick"], &info["last_hits"][0]["tick"]),
        (&"ok".into(), &death.into(), &death.into())
    );
    let text = info.to_string();
    assert!(
        text.contains("1280 × 720")
            && text.contains("Saved …/story-pulse-1.vbr")
            && !text.contains(&desk.path("").display().to_string())
    );

    let mut window = opened(&desk, &name);
    assert!(
        editor::sim(&window).tick() == death
            && window.shows("nothing touched me")
            && window.shows("WHY DID I DIE")
    );
    let [killer, arithmetic] = ["attacker", "arithmetic"]
        .map(|key| info["last_hits"][0][key].as_str().unwrap().to_owned());
    assert!(window.shows(&format!("Killed by {killer}: {arithmetic}")));
    let earlier = info["last_hits"][1]["tick"].as_u64().unwrap();
    window.click(&format!("Go to tick {earlier}"));
    assert_eq!(u64::from(editor::sim(&window).tick()), earlier);
}

#[test]
fn the_report_key_works_while_a_person_has_the_keyboard() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    window.click("Bot");
    window.key_press(Key::F8);
    window.run_steps(3);
    window.type_into(Role::TextInput, "Note", "here");
    let report = Replay::load(&desk.files("saves/reports")[0]).unwrap();
    assert!(
        report.annotations().opens_at == editor::sim(&window).tick()
            && window.shows("The report is in")
    );
}

#[test]
fn a_path_is_typed_on_from_its_end_whatever_an_earlier_dialog_held() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    window.key_press(Key::F8);
    window.run_steps(3);
    window.type_into(Role::TextInput, "Note", "short");

    window.click("Open replay…");
    window.run_steps(3);
    window.event(egui::Event::Text("mine.vbr".into()));
    window.run_steps(3);
    let typed = window.get_by_role_and_label(Role::TextInput, "Path").value().unwrap();
    assert!(typed.ends_with("mine.vbr"), "{typed}");
}

#[test]
fn verify_searches_folders_and_each_bad_file_has_its_own_message() {
    let desk = Desk::with_data();
    desk.json("run --ticks 300 --record qa/deep/good.vbr");
    let good = fs::read(desk.path("qa/deep/good.vbr")).unwrap();
    let with_byte = |offset: usize| {
        Vec::from_iter(good.iter().enumerate().map(|(at, byte)| byte ^ u8::from(at == offset) << 1))
    };
    let files = [
        ("cut.vbr", good[..100].to_vec(), "damaged", "cut short before its first tick"),
        ("empty.vbr", Vec::new(), "damaged", "the file is empty"),
        ("flipped.vbr", with_byte(good.len() - 100), "damaged", "do not match their hash"),
        ("newer.VBR", with_byte(8), "unsupported", "a newer version"),
        ("picture.vbr", b"GIF89a and so on".to_vec(), "damaged", "not a Void Breaker replay"),
    ];
    files
        .iter()
        .for_each(|(name, bytes, ..)| fs::write(desk.path("qa").join(name), bytes).unwrap());
    let exit = desk.run("replay verify qa --json");
    let mut findings = exit.json().as_array().unwrap().clone();
    assert_eq!(
        (exit.code, findings.remove(1)["status"].as_str(), findings.len()),
        (2, Some("ok"), files.len())
    );
    for (finding, (.., status, cause)) in findings.iter().zip(files) {
        assert!(
            finding["status"] == status && finding["message"].as_str().unwrap().contains(cause),
            "{finding}"
        );
    }
    fs::create_dir(desk.path("none")).unwrap();
    assert_eq!(desk.run("replay verify none").code, 2);
    assert_eq!(desk.json("replay diff qa/deep/good.vbr qa/deep/good.vbr")["same"], true);
}
