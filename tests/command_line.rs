//! The commands, their JSON and their exit codes.

use std::fs;

use serde_json::json;

use crate::support::Desk;

const EDITED_RUN: &str =
    "run --weapon railgun --seed 7 --set-at 300:story.weapons.railgun.damage=9";

#[test]
fn run_state_and_verify_name_the_same_state_by_the_same_checksum() {
    let desk = Desk::with_data();
    let whole = desk.json(&format!("{EDITED_RUN} --ticks 1000 --record run.vbr"));
    assert_eq!((&whole["outcome"], &whole["ticks"]), (&json!("stopped"), &json!(1000)));

    let verified = &desk.json("replay verify run.vbr")[0];
    assert_eq!((&verified["status"], &verified["checksum"]), (&json!("ok"), &whole["checksum"]));
    assert_eq!(verified["first_bad_tick"], json!(null));
    for tick in [0, 300, 301, 777] {
        let state = desk.json(&format!("replay state run.vbr --at {tick}"));
        assert_eq!(
            state["checksum"],
            desk.json(&format!("{EDITED_RUN} --ticks {tick}"))["checksum"]
        );
    }
    let enemy = &desk.json("replay state run.vbr --at 181")["enemies"][0];
    assert_eq!(
        (&enemy["id"], &enemy["kind"], &enemy["hp"]),
        (&json!(0), &json!("drifter"), &json!(1.0))
    );
    let edits = &desk.json("replay info run.vbr")["edits"];
    assert_eq!(
        *edits,
        json!([{ "tick": 300, "path": "story.weapons.railgun.damage", "value": "9" }])
    );
}

#[test]
fn an_edit_at_a_tick_first_affects_the_next_state() {
    let desk = Desk::with_data();
    let checksum = |args: &str| desk.json(&format!("run {args}"))["checksum"].clone();
    let edit = "--set-at 100:story.rulebooks.story.player.health=5";
    assert_eq!(checksum(&format!("--ticks 100 {edit}")), checksum("--ticks 100"));
    assert_ne!(checksum(&format!("--ticks 101 {edit}")), checksum("--ticks 101"));
}

#[test]
fn the_dummy_measures_a_weapon() {
    let run = Desk::with_data()
        .json("run --scenario dummy --ticks 3600 --set story.weapons.pulse.damage=2.5");
    // The last shot is still in flight.
    assert_eq!(
        (&run["shots"], &run["hits"], &run["damage_dealt"]),
        (&json!(300), &json!(299), &json!(747.5))
    );
    assert_eq!((&run["seconds"], &run["kills"]), (&json!(60.0), &json!(0)));
}

#[test]
fn the_setup_flags_reach_the_run_and_its_replay() {
    let desk = Desk::with_data();
    desk.json("run --character juggernaut --modifier frail --modifier swarm --forge max --ticks 1 --record run.vbr");
    let player = &desk.json("replay state run.vbr --at 0")["player"];
    assert_eq!((&player["max_hp"], &player["shards"]), (&json!(5.0 - 1.0 + 3.0), &json!(9)));
    assert_eq!(desk.json("replay info run.vbr")["modifiers"], json!(["frail", "swarm"]));
    assert_eq!(desk.json("run --mode tutorial")["outcome"], "won");
}

#[test]
fn a_replay_plays_after_its_weapon_is_gone_from_the_disk() {
    let desk = Desk::with_edits("story.weapons.railgun.interval_secs=0.3");
    let run = desk.json("run --weapon railgun --ticks 600 --record run.vbr");
    fs::remove_file(desk.path("data/story/weapons.ron")).unwrap();
    assert_eq!(desk.json("replay verify run.vbr")[0]["checksum"], run["checksum"]);
}

#[test]
fn verify_reports_each_file_and_exits_with_the_worst() {
    let desk = Desk::with_data();
    desk.json("run --ticks 900 --record good.vbr");
    let good = fs::read(desk.path("good.vbr")).unwrap();
    let spoiled =
        |offset: usize| [&good[..offset], &[good[offset] ^ 4], &good[offset + 1..]].concat();
    fs::write(desk.path("cut.vbr"), &good[..good.len() - 200]).unwrap();
    fs::write(desk.path("flipped.vbr"), spoiled(good.len() - 200)).unwrap();
    fs::write(desk.path("newer.vbr"), spoiled(8)).unwrap();

    let cut = desk.run("replay verify good.vbr cut.vbr");
    assert!(cut.code == 0 && cut.stderr.contains("warning: cut.vbr"), "{}", cut.stderr);
    let all = desk.run("replay verify good.vbr cut.vbr flipped.vbr newer.vbr absent.vbr --json");
    let statuses: Vec<_> =
        all.json().as_array().unwrap().iter().map(|finding| finding["status"].clone()).collect();
    assert_eq!(statuses, ["ok", "incomplete", "damaged", "unsupported", "damaged"]);
    assert_eq!(all.code, 2);
}

#[test]
fn sim_is_the_same_on_any_number_of_threads_and_agrees_with_run() {
    let desk = Desk::with_data();
    let [one, two] =
        [1, 2].map(|n| desk.json(&format!("sim --runs 2 --seed 5 --threads {n} --csv {n}.csv")));
    assert_eq!(one, two);
    assert_eq!(desk.read("1.csv"), desk.read("2.csv"));

    let ids: Vec<_> =
        one["weapons"].as_array().unwrap().iter().map(|weapon| weapon["id"].clone()).collect();
    assert_eq!(ids, ["pulse", "scatter", "railgun", "grenade", "arc", "saber", "mechgun"]);
    let alone = desk.json("run --weapon mechgun --seed 6");
    assert!(desk.read("1.csv").trim_end().ends_with(alone["checksum"].as_str().unwrap()));
}

#[test]
fn replay_info_counts_the_differences_that_only_its_json_lists() {
    let desk = Desk::with_data();
    desk.json("run --ticks 10 --record run.vbr");
    desk.json(
        "data set story.enemies.*.health+=1 story.enemies.*.speed+=1 story.weapons.*.damage+=1",
    );
    let all = desk.json("replay info run.vbr")["data_differences"].as_array().unwrap().len();
    assert!(all > 12, "{all}");

    let text = desk.run("replay info run.vbr").stdout;
    assert_eq!(text.matches(", and is ").count(), 12, "{text}");
    assert!(text.contains(&format!("and {} more, which --json lists", all - 12)), "{text}");
}

#[test]
fn sim_check_fails_for_a_weapon_outside_the_band() {
    let desk = Desk::with_data();
    assert_eq!(desk.run("sim --runs 3 --weapon pulse --check").code, 0);
    let crippled =
        desk.run("sim --runs 3 --weapon arc --check --set story.weapons.arc.damage=0 --json");
    assert_eq!((crippled.code, &crippled.json()["weapons"][0]["in_band"]), (1, &json!(false)));
}

#[test]
fn sim_check_holds_weapons_to_a_goal_that_is_stricter_than_the_band() {
    let desk = Desk::with_data();
    let check = |goal: &str| {
        let goals = format!("story.modes.story.goals=[(measure:ProgressAgainstBaseline,{goal})]");
        let flags = "--runs 3 --weapon arc --ticks 3000 --check --json";
        let ran =
            desk.run(&format!("sim {flags} --set story.modes.story.balance_band=1 --set {goals}"));
        (ran.code, ran.json()["goals"][0]["met"].clone())
    };
    assert_eq!(check("at_least:Some(0.01)"), (0, json!(true)));
    assert_eq!(check("at_least:Some(1.5)"), (1, json!(false)));
    assert_eq!(check("at_least:Some(1.5),skill:Some(1)"), (0, json!(null)));
}

#[test]
fn data_is_read_and_changed_one_token_at_a_time() {
    let desk = Desk::with_data();
    fs::rename(Desk::with_data().path("data"), desk.path("mine")).unwrap();
    let before = desk.read("mine/story/weapons.ron");

    assert_eq!(desk.run("data set story.weapons.railgun.damage=0.1 --data mine").code, 0);

    assert_eq!(desk.read("mine/story/weapons.ron"), before.replace(" damage: 4,", " damage: 0.1,"));
    assert_eq!(desk.run("--data mine data get story.weapons.railgun.damage").stdout, "0.1\n");
    assert_eq!(desk.json("data get story.weapons.railgun.damage"), 4);
    assert_eq!(desk.json("data get story.weapons")["scatter"]["fire"]["pellets"], 5);
    assert_eq!(desk.json("data check --data mine")["ok"], true);
    fs::write(desk.path("mine/story/weapon.ron"), "").unwrap();
    assert!(
        desk.run("data check --data mine").stderr.contains("weapon.ron: this file is not loaded")
    );
}

#[test]
fn a_broken_file_stops_every_command_with_its_place_and_cause() {
    let desk = Desk::with_data();
    let text = desk.read("data/story/weapons.ron");
    let line = 1 + text.lines().position(|line| line.contains("damage: 4,")).unwrap();
    fs::write(desk.path("data/story/weapons.ron"), text.replace(" damage: 4,", " damge: 4,"))
        .unwrap();
    for command in ["data check", "run", "sim --runs 1", "play", ""] {
        let exit = desk.run(command);
        assert_eq!((exit.code, exit.stdout.as_str()), (2, ""), "{command}");
        assert!(exit.stderr.contains(&format!("weapons.ron:{line}:13")), "{}", exit.stderr);
        assert!(exit.stderr.contains("did you mean `damage`?"), "{}", exit.stderr);
    }
    assert_eq!(desk.run("data check --json").json()["problems"][0]["line"], line);
}

#[test]
fn unusable_input_exits_with_2_and_says_why() {
    let desk = Desk::with_data();
    desk.json("run --ticks 10 --record short.vbr");
    let cases = [
        ("run --weapon railgn", "did you mean `railgun`?"),
        ("run --mode stroy", "did you mean `story`?"),
        ("run --upgrade nothing", "story/upgrades.ron"),
        ("run --upgrade glass_core --upgrade glass_core", "at most 1"),
        ("run --character phantm", "did you mean `phantom`?"),
        ("run --modifier storm", "story/modifiers.ron"),
        ("run --forge half", "--forge"),
        ("run --bot reckless", "cautious, steady and expert"),
        ("run --scenario dummy", "needs --ticks"),
        ("run --data nowhere", "nowhere: "),
        ("run --set story.weapons.pulse.damage", "PATH=VALUE"),
        ("run --ticks 5 --set-at 9:story.weapons.pulse.damage=-1", "outside the range"),
        ("run --ticks 5 --record short.vbr/inside.vbr", "inside.vbr: "),
        ("sim --runs 0", "--runs"),
        ("data get story.weapons.pulse.dmg", "unknown field `dmg`"),
        ("data init .", "not empty"),
        ("replay info absent.vbr", "absent.vbr: "),
        ("replay state short.vbr --at 11", "ends at tick 10"),
        ("replay shot short.vbr --at 1 --out short.vbr", "ends in .png"),
        ("replay gif short.vbr --from 0 --to 5 --out clip.mp4", "ends in .gif"),
        ("replay sound short.vbr --from 0 --to 5 --out clip.mp3", "ends in .wav"),
        ("replay sound short.vbr --out clip.wav", "needs --from and --to"),
        ("replay sound short.vbr --from 5 --to 5 --out clip.wav", "must end after tick 5"),
        ("replay sound short.vbr --from 0 --to 11 --out clip.wav", "ends at tick 10"),
        ("replay verify short.vbr --keyframe-mb 8", "is for the editor and `play`"),
        ("run --serve-profile", "is for the editor, `play` and `bench`"),
        ("absent.vbr", "absent.vbr: "),
        ("rnu", "neither a command nor a file"),
    ];
    for (args, cause) in cases {
        let exit = desk.run(args);
        assert!(
            exit.code == 2 && exit.stderr.contains(cause),
            "{args}: {} {}",
            exit.code,
            exit.stderr
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_window_says_what_is_missing() {
    let exit = Desk::with_data().run("play --save-dir saves");
    assert!(exit.code == 2 && exit.stderr.contains("no display"), "{}", exit.stderr);
}

#[test]
fn a_warning_has_its_file_and_line_and_fails_only_a_strict_check() {
    assert_eq!(Desk::with_data().run("data check --strict").code, 0);
    let desk = Desk::with_edits("story.maps.ward.pieces.0.x=5000");
    let line = 1 + desk
        .read("data/story/maps.ron")
        .lines()
        .position(|line| line.contains("5000"))
        .unwrap();
    let warnings = desk.json("data check")["warnings"].clone();
    let warning = warnings[0].as_str().unwrap();
    assert!(warning.contains(&format!("maps.ron:{line}:")) && warnings[1].is_null(), "{warnings}");
    let strict = desk.run("data check --strict");
    assert_eq!((strict.code, strict.stderr.trim()), (1, &*format!("warning: {warning}")));
}

#[test]
fn a_stretch_of_a_replay_is_mixed_into_a_file_and_measured() {
    let desk = Desk::with_data();
    desk.json("run --boss assessor --invulnerable --ticks 400 --record fight.vbr");
    let report = desk.json("replay sound fight.vbr --from 280 --to 400 --out fight.wav");
    let mut wav = hound::WavReader::open(desk.path("fight.wav")).unwrap();
    assert_eq!((wav.spec().channels, wav.duration()), (2, 2 * wav.spec().sample_rate));

    let peak = wav.samples::<i16>().map(|sample| sample.unwrap().unsigned_abs()).max().unwrap();
    let peak_db = 20.0 * (f64::from(peak) / f64::from(i16::MAX)).log10();
    assert!((report["peak_dbtp"].as_f64().unwrap() - peak_db).abs() < 1.0, "{report}");
    assert!((-40.0..peak_db).contains(&report["loudness_lufs"].as_f64().unwrap()), "{report}");
    let shares = report["bands"].as_array().unwrap().iter().map(|band| &band["share"]);
    assert!((shares.map(|share| share.as_f64().unwrap()).sum::<f64>() - 1.0).abs() < 1e-9);
}
