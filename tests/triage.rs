//! Many reports on the command line: grouping, marking, re-running, searching and passing them on.

use std::fs;
use std::sync::Arc;

use base64::Engine as _;
use serde_json::{Value, json};
use voidbreaker_engine::content::Source;
use voidbreaker_engine::math::{Tick, Vec2};
use voidbreaker_engine::replay::{Note, Panic, Replay, Timeline};
use voidbreaker_engine::sim::Setup;
use voidbreaker_engine::world::Input;

use crate::support::Desk;

const FRAIL: &str = "story.rulebooks.story.player.health=1";
const HOSTILE_NOTE: &str = "=1+1 </div><script>alert(1)</script>\n\u{1b}[2J";

/// A run of the desk's content in which the player only ever moves one way.
fn played(desk: &Desk, seed: u64, movement: Vec2, most_ticks: Tick) -> Replay {
    let content = Arc::new(Source::Directory(desk.path("data")).load().unwrap());
    let mut setup = Setup::new("story");
    (setup.seed, setup.assists.has_manual_fire) = (seed, true);
    let mut timeline = Timeline::new(content, setup).unwrap();
    while timeline.sim().tick() < most_ticks && !timeline.sim().is_over() {
        timeline.record(&[], Input::new(movement, Vec2::X)).unwrap();
    }
    timeline.to_replay()
}

fn noted(mut replay: Replay, text: &str) -> Replay {
    let (tick, annotations) = (replay.ticks(), replay.annotations_mut());
    annotations.add_note(Note { tick, text: text.into() });
    annotations.environment = vec![("Graphics adapter".into(), "Voodoo <3>".into())];
    annotations.opens_at = tick;
    replay
}

fn crashed(mut replay: Replay, message: &str, place: Option<&str>) -> Replay {
    replay.record_crash(Panic { message: message.into(), place: place.map(Into::into) });
    replay
}

/// A desk whose folder `qa` has reports of every cause but a desync, which takes another build.
pub fn with_reports() -> Desk {
    let desk = Desk::with_edits(FRAIL);
    let still = |seed, ticks| played(&desk, seed, Vec2::ZERO, ticks);
    let reports = [
        ("middle-1", noted(still(1, 9000), "nothing touched me")),
        ("middle-2", noted(still(2, 9000), HOSTILE_NOTE)),
        ("middle-3", still(3, 9000)),
        ("corner", played(&desk, 4, Vec2::NEG_ONE, 9000)),
        ("deep/crash-1", crashed(still(5, 70), "the len is 3", Some("engine/src/sim/tick.rs:9"))),
        (
            "deep/crash-2",
            crashed(still(6, 70), "another message", Some("engine/src/sim/tick.rs:9")),
        ),
        ("lost-1", crashed(still(7, 70), "lost after 12 frames", None)),
        ("lost-2", crashed(still(8, 70), "lost after 345 frames", None)),
        ("twice-long", still(9, 150)),
        ("twice-short", noted(still(9, 70), "the card is cut off")),
        ("alone", noted(still(10, 70), "the music stopped")),
    ];
    reports
        .iter()
        .for_each(|(name, replay)| replay.save(&desk.path(&format!("qa/{name}.vbr"))).unwrap());
    fs::write(desk.path("qa/letter.vbr"), "Dear sirs").unwrap();
    desk
}

/// The kind of each group, with the names of its files.
fn groups(triage: &Value) -> Vec<String> {
    let describe = |group: &Value| {
        let files =
            group["files"].as_array().unwrap().iter().map(|file| file["file"].as_str().unwrap());
        let names =
            files.map(|file| file.rsplit(['/', '\\']).next().unwrap().trim_end_matches(".vbr"));
        format!("{}: {}", group["kind"].as_str().unwrap(), Vec::from_iter(names).join(" "))
    };
    triage["groups"].as_array().unwrap().iter().map(describe).collect()
}

#[test]
fn reports_are_grouped_by_likely_cause_with_the_largest_group_first() {
    let desk = with_reports();
    let triage = desk.json("replay triage qa qa/alone.vbr --save-dir saves --csv qa.csv");
    let expected = [
        "spot: middle-1 middle-2 middle-3",
        "crash: crash-1 crash-2",
        "crash: lost-1 lost-2",
        "same_run: twice-long twice-short",
        "unreadable: letter",
        "killer: corner",
        "unexplained: alone",
    ];
    assert_eq!(groups(&triage), expected);
    assert_eq!(triage["groups"][1]["cause"], "Crash at tick.rs:9, in engine/src/sim");
    let (file, ticks) =
        (&triage["groups"][0]["files"][0], &desk.json("replay info qa/middle-1.vbr")["ticks"]);
    let said = ["status", "build", "mode", "note", "tick", "killer"].map(|key| &file[key]);
    let build = env!("CARGO_PKG_VERSION");
    assert_eq!(json!(said), json!(["ok", build, "story", "nothing touched me", ticks, "Drifter"]));

    assert!(desk.read("qa.csv").contains("\"'=1+1 "));
    assert!(!desk.run("replay triage qa --save-dir saves").stdout.contains('\u{1b}'));
    assert_eq!(
        groups(&desk.json("replay triage qa/deep data --status crash --save-dir saves")),
        [expected[1]]
    );
    assert_eq!(desk.run("replay triage qa nowhere --save-dir saves").code, 2);
}

#[test]
fn a_mark_alters_no_report_and_follows_one_that_is_renamed() {
    let desk = with_reports();
    let before = fs::read(desk.path("qa/alone.vbr")).unwrap();
    desk.json("replay triage qa --search MUSIC --mark known --save-dir saves");
    fs::rename(desk.path("qa/alone.vbr"), desk.path("qa/moved.vbr")).unwrap();
    let known = desk.json("replay triage qa --marked known --save-dir saves");
    assert_eq!(groups(&known), ["unexplained: moved"]);
    assert!(fs::read(desk.path("qa/moved.vbr")).unwrap() == before);

    let newer = r#"{"version": 2, "data": {}}"#;
    fs::write(desk.path("saves/inbox.json"), newer).unwrap();
    let exit = desk.run("replay triage qa --mark seen --save-dir saves");
    assert!(
        exit.code == 2
            && exit.stderr.contains("inbox.json")
            && desk.read("saves/inbox.json") == newer
    );
}

#[test]
fn a_re_run_says_which_reports_still_end_as_they_did() {
    let desk = with_reports();
    let tallies = || {
        let triage = desk.json("replay triage qa --rerun --save-dir saves");
        [0, 1].map(|group| triage["groups"][group]["rerun"].clone())
    };
    let tally = |as_before, otherwise, unknown| json!({ "as_before": as_before, "otherwise": otherwise, "cannot_tell": unknown });
    assert_eq!(tallies(), [tally(3, 0, 0), tally(0, 0, 2)]);
    let same = desk.json("replay rerun qa/middle-1.vbr");
    assert_eq!(
        json!([same["same"], same["first_different_tick"], same["outcome"]]),
        json!([true, null, "died"])
    );

    let delayed =
        desk.run("replay rerun qa/middle-1.vbr --set story.rulebooks.story.player.health+=1");
    assert!(delayed.stdout.contains("Only later"), "{}", delayed.stdout);

    desk.json("data set story.rulebooks.story.player.health=50");
    assert_eq!(tallies(), [tally(0, 3, 0), tally(0, 0, 2)]);
    let spared = desk.json("replay rerun qa/middle-1.vbr --record spared.vbr");
    assert_eq!(
        json!([spared["same"], spared["first_different_tick"], spared["outcome"]]),
        json!([false, 0, "stopped"])
    );
    assert_eq!(desk.json("replay verify spared.vbr")[0]["ticks"], spared["ticks"]);
    assert_eq!(desk.run("replay rerun spared.vbr --record spared.vbr").code, 2);
}

#[test]
fn a_search_finds_a_bosss_phases_and_the_hits_of_one_kind() {
    let desk = Desk::with_data();
    desk.json("run --boss assessor --solo --invulnerable --set story.weapons.pulse.damage=9 --bot expert --record boss.vbr");
    let phases = &desk.json("replay search boss.vbr assessor PHASES")["topics"];
    assert_eq!(
        (phases.as_array().unwrap().len(), &phases[0]["events"][1]["detail"]),
        (1, &"Phase 2".into())
    );

    desk.json("run --wave 4 --ticks 4000 --set story.weapons.pulse.damage=0 --record hurt.vbr");
    let last_hit = &desk.json("replay info hurt.vbr")["last_hits"][0];
    let hits =
        desk.json(&format!("replay search hurt.vbr taken {}", last_hit["id"].as_str().unwrap()));
    assert_eq!(
        hits["topics"][0]["events"].as_array().unwrap().last().unwrap()["tick"],
        last_hit["tick"]
    );
}

#[test]
fn a_clip_opens_on_its_stretch_and_never_replaces_its_source() {
    let desk = Desk::with_data();
    desk.json("run --ticks 900 --record whole.vbr");
    desk.json("replay clip whole.vbr --from 200 --to 310 --out clip.vbr");
    let info = desk.json("replay info clip.vbr");
    assert_eq!(
        json!([info["status"], info["range"], info["ticks"]]),
        json!(["ok", [200, 310], 360])
    );
    for (flags, cause) in [
        ("--from 1 --to 2 --out whole.vbr", "being read"),
        ("--from 9 --to 2 --out bad.vbr", "before it begins"),
        ("--from 1 --to 901 --out bad.vbr", "ends at tick 900"),
    ] {
        let exit = desk.run(&format!("replay clip whole.vbr {flags}"));
        assert!(exit.code == 2 && exit.stderr.contains(cause), "{}", exit.stderr);
    }
    assert!(!desk.path("bad.vbr").exists());
}

/// The bytes of the first `data:` address of a type in a page.
pub fn embedded(page: &str, media_type: &str) -> Vec<u8> {
    let (_, rest) = page.split_once(&format!("data:{media_type};base64,")).unwrap();
    base64::engine::general_purpose::STANDARD.decode(rest.split('"').next().unwrap()).unwrap()
}

#[test]
fn a_ticket_has_the_replay_inside_and_its_note_stays_text() {
    let desk = with_reports();
    desk.json("replay ticket qa/middle-2.vbr --no-animation --out bug.html");
    let page = desk.read("bug.html");
    assert!(
        embedded(&page, "application/octet-stream")
            == fs::read(desk.path("qa/middle-2.vbr")).unwrap()
    );
    assert!(page.contains("&lt;script&gt;alert(1)") && !page.contains("<script"));
    assert!(page.contains("by a touch"));
    assert!(page.contains("Killed by Drifter") && page.contains("Voodoo &lt;3&gt;"));
}

#[test]
fn a_ticket_holds_a_cut_short_report_byte_for_byte() {
    let desk = with_reports();
    let mut bytes = fs::read(desk.path("qa/middle-2.vbr")).unwrap();
    bytes.pop();
    fs::write(desk.path("cut.vbr"), &bytes).unwrap();
    desk.json("replay ticket cut.vbr --to 0 --no-animation --out bug.html");
    assert!(embedded(&desk.read("bug.html"), "application/octet-stream") == bytes);
}
