//! No command destroys work, whatever it is told to write and whoever else is writing.

use std::fs;
use std::process::Stdio;

use crate::support::Desk;

const WEAPONS: &str = "data/story/weapons.ron";
const SIM: &str = "sim --weapon pulse --runs 1 --ticks 60";

#[test]
fn no_output_replaces_an_input_a_replay_a_content_file_or_a_save() {
    let desk = Desk::with_data().with_profile(serde_json::json!({}));
    desk.json("run --ticks 200 --record bug.vbr");
    fs::copy(desk.path("bug.vbr"), desk.path("disguised.png")).unwrap();
    fs::write(desk.path("all.json"), desk.run(&format!("{SIM} --shard 1/1")).stdout).unwrap();
    for (command, file, cause) in [
        ("bench --replay bug.vbr --capture", "./bug.vbr", "being read"),
        ("bench --enemies 1 --ticks 1 --capture", "bug.vbr", "a replay"),
        ("merge all.json --csv", "all.json", "being read"),
        (&format!("{SIM} --csv"), WEAPONS, "a content file"),
        (&format!("{SIM} --csv-bom"), "all.json", "a save or a shard"),
        ("compare --runs 1 --ticks 1 --csv", "bug.vbr", "a replay"),
        ("cards --runs 1 --ticks 1 --csv", "saves/profile.json", "a save or a shard"),
        ("sweep --vary story.weapons.pulse.damage=1..2 --csv", WEAPONS, "a content file"),
        ("run --ticks 1 --record", WEAPONS, "a content file"),
        ("replay shot bug.vbr --at 1 --out", "disguised.png", "a replay"),
    ] {
        let before = fs::read(desk.path(file)).unwrap();
        let exit = desk.run(&format!("{command} {file}"));
        let is_explained = exit.stderr.contains(file) && exit.stderr.contains(cause);
        assert!(exit.code == 2 && is_explained, "{command}: {}", exit.stderr);
        assert!(fs::read(desk.path(file)).unwrap() == before, "{command}");
    }

    desk.json("run --ticks 70 --record bug.vbr");
    assert_eq!(desk.json("replay verify bug.vbr")[0]["ticks"], 70);
    fs::write(desk.path("table.csv"), "yesterday's").unwrap();
    desk.json(&format!("{SIM} --csv table.csv"));
    assert!(desk.read("table.csv").starts_with("weapon,"));
}

#[test]
fn saves_at_the_same_time_are_all_kept() {
    let desk = Desk::with_data();
    let before = desk.files("data");
    let paths =
        ["pulse", "scatter", "railgun", "arc"].map(|id| format!("story.weapons.{id}.damage"));
    let savers = paths.each_ref().map(|path| {
        let mut command = desk.command();
        command.args(["data", "set", &format!("{path}=77")]).stdout(Stdio::null()).spawn().unwrap()
    });
    for mut saver in savers {
        assert!(saver.wait().unwrap().success());
    }
    assert_eq!(paths.map(|path| desk.json(&format!("data get {path}")).as_f64()), [Some(77.0); 4]);
    assert_eq!(desk.files("data"), before);
}

#[test]
fn a_read_only_file_is_refused_by_name_and_the_rest_of_its_save_is_not_written() {
    let desk = Desk::with_data();
    desk.json(&format!("{SIM} --csv locked.csv"));
    for name in [WEAPONS, "locked.csv"] {
        let mut permissions = fs::metadata(desk.path(name)).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(desk.path(name), permissions).unwrap();
    }
    let texts = || [WEAPONS, "data/story/enemies.ron", "locked.csv"].map(|name| desk.read(name));
    let before = texts();
    for (command, name) in [
        ("data set story.enemies.drifter.speed=1 story.weapons.pulse.damage=9", "weapons.ron"),
        (&format!("{SIM} --seed 2 --csv locked.csv"), "locked.csv"),
        ("run --ticks 1 --record locked.csv", "locked.csv"),
    ] {
        let exit = desk.run(command);
        let is_explained = exit.stderr.contains(&format!("{name}: the file is read-only"));
        assert!(exit.code == 2 && is_explained, "{}", exit.stderr);
    }
    assert_eq!(texts(), before);
}

#[cfg(unix)]
#[test]
fn a_pipe_is_written_through_and_a_link_stays_a_link() {
    use std::os::unix::fs::{FileTypeExt as _, PermissionsExt as _, symlink};

    let desk = Desk::with_data();
    let kind = |name| fs::symlink_metadata(desk.path(name)).unwrap().file_type();
    assert!(
        std::process::Command::new("mkfifo").arg(desk.path("pipe")).status().unwrap().success()
    );
    for (command, start) in
        [(&*format!("{SIM} --csv"), "weapon,"), ("run --ticks 200 --record", "VBREPLAY")]
    {
        let pipe = desk.path("pipe");
        let reader = std::thread::spawn(|| fs::read(pipe).unwrap());
        desk.json(&format!("{command} pipe"));
        assert!(kind("pipe").is_fifo() && reader.join().unwrap().starts_with(start.as_bytes()));
    }

    symlink("not-yet.csv", desk.path("latest.csv")).unwrap();
    desk.json(&format!("{SIM} --csv latest.csv"));
    assert!(kind("latest.csv").is_symlink() && desk.read("not-yet.csv").starts_with("weapon,"));

    fs::rename(desk.path(WEAPONS), desk.path("shared.txt")).unwrap();
    fs::set_permissions(desk.path("shared.txt"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink(desk.path("shared.txt"), desk.path(WEAPONS)).unwrap();
    desk.json("data set story.weapons.pulse.damage=123");
    assert!(kind(WEAPONS).is_symlink() && desk.read("shared.txt").contains("123"));
    assert_eq!(fs::metadata(desk.path("shared.txt")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_closed_pipe_changes_no_exit_code() {
    let desk = Desk::with_data();
    fs::write(desk.path("data/story/stray.ron"), "").unwrap();
    for (args, code) in [
        ("data check", 0),
        ("data reference", 0),
        ("data get story.nothing", 2),
        ("replay verify missing.vbr", 2),
        ("run --ticks 1 --set-at 5:story.weapons.pulse.damage=2", 0),
        ("compare --runs 1 --ticks 1", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = desk.command();
        command.args(args.split(' ')).stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(command.status().unwrap().code(), Some(code), "{args}");
    }
}
