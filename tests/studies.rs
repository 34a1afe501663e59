//! The lab's commands: their figures, goals, shards, pages and other sources of runs and content.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::balance::DEADLY;
use crate::support::Desk;

/// An edit with which every run of Story is won.
pub const STURDY: &str = "story.rulebooks.story.player.health=1000";
const SHORT_CAREER: &str = "career --hours 0.05 --set survival.directors.onslaught.length_secs=5";

#[test]
fn pacing_and_builds_agree_with_the_run_and_with_its_replay() {
    let desk = Desk::with_edits(STURDY);
    fs::create_dir(desk.path("runs")).unwrap();
    let run = desk.json("run --skill 0.8 --record runs/one.vbr");
    let pacing = desk.json("pacing --skill 0.8 --runs 1");
    assert_eq!(pacing["median_win_seconds"], run["seconds"]);
    assert_eq!(json!(pacing["waves"].as_array().unwrap().len()), run["wave"]);
    assert_eq!(json!(pacing["bosses"].as_array().unwrap().len()), run["bosses_killed"]);

    let builds = desk.json("builds --replays runs");
    for card in builds["upgrades"].as_array().unwrap() {
        let stacks =
            run["upgrades"].as_array().unwrap().iter().filter(|&id| *id == card["id"]).count();
        assert_eq!(
            (&card["taken"], &card["share_of_wins"]),
            (&json!(stacks), &json!(stacks.min(1) as f64))
        );
    }
    assert_eq!(desk.json("pacing --replays runs"), pacing);
    let beside = desk.json("pacing --replays runs --runs 2");
    assert_eq!((&beside["waves"], &beside["bot"]["runs"]), (&pacing["waves"], &json!(2)));
}

#[test]
fn replays_that_cannot_count_are_named_and_left_out() {
    let desk = Desk::with_data();
    fs::create_dir_all(desk.path("runs/more")).unwrap();
    desk.json("run --mode survival --ticks 300 --record runs/more/other.vbr");
    assert_eq!(desk.json("pacing --replays runs")["runs"], 1, "the only mode there is studied");
    let exit = desk.run("pacing --replays runs --mode story");
    assert!(exit.code == 2 && exit.stderr.contains("no usable replay of Story"), "{}", exit.stderr);

    desk.json("run --ticks 300 --set story.weapons.pulse.damage=2 --record runs/left.vbr");
    fs::write(desk.path("runs/broken.vbr"), "not a replay").unwrap();
    let exit = desk.run("pacing --replays runs --json");
    assert_eq!(
        (exit.code, &exit.json()["runs"], &exit.json()["win_rate"]),
        (0, &json!(1), &Value::Null)
    );
    for told in
        ["broken.vbr: left out", "other.vbr: left out", "on other content", "neither won nor lost"]
    {
        assert!(exit.stderr.contains(told), "{}", exit.stderr);
    }
    assert!(desk.run("builds --replays runs --report runs/left.vbr").stderr.contains("is kept"));
    assert!(desk.run("builds --replays data").stderr.contains("no .vbr files"));
}

#[test]
fn builds_gives_the_tags_to_its_runs_in_turn() {
    let desk = Desk::with_edits(
        r##"common.tags.heavy=(name:"Heavy",colour:"#ff8800") story.upgrades.thorns.tags=["heavy"]"##,
    );
    let runs_of = |flags: &str| {
        let tags = &desk.json(&format!("builds --runs 5 --ticks 60 {flags}"))["tags"];
        Vec::from_iter(
            tags.as_array().unwrap().iter().map(|tag| (tag["id"].clone(), tag["runs"].clone())),
        )
    };
    assert_eq!(runs_of(""), [(json!("heavy"), json!(2)), (json!("swift"), json!(3))]);
    assert_eq!(runs_of("--favour heavy"), [(json!("heavy"), json!(5))]);
}

#[test]
fn a_pairs_synergy_is_that_of_four_runs() {
    let desk = Desk::with_data();
    let damage = |cards: &str| {
        let run = desk.json(&format!("run --scenario dummy_crowd --ticks 600 {cards}"));
        run["damage_dealt"].as_f64().unwrap()
    };
    let [plain, chain, blast] =
        ["", "--upgrade chain_lightning", "--upgrade explosive_rounds"].map(damage);
    let both = damage("--upgrade chain_lightning explosive_rounds");
    let pairs =
        desk.json("pairs --among swift,chain_lightning,explosive_rounds --runs 1")["pairs"].clone();
    assert_eq!(
        (&pairs[0]["a"], &pairs[0]["b"]),
        (&json!("chain_lightning"), &json!("explosive_rounds"))
    );
    let figure = |pair: usize, key: &str| pairs[pair][key].as_f64().unwrap();
    assert!((figure(0, "synergy") - both * plain / (chain * blast)).abs() < 1e-9);
    assert!(
        (figure(0, "gain") - both / plain).abs() < 1e-9
            && (figure(2, "synergy") - 1.0).abs() < 1e-9
    );

    for (flags, cause) in [
        ("--among swift,swft", "swft"),
        ("--among swift", "two different cards"),
        ("--ticks 0", "dealt none"),
    ] {
        let exit = desk.run(&format!("pairs {flags}"));
        assert!(exit.code == 2 && exit.stderr.contains(cause), "{}", exit.stderr);
    }
}

#[test]
fn merged_shards_of_each_study_give_what_the_whole_does_on_any_threads() {
    let desk = Desk::with_edits(DEADLY);
    let careers = format!("{SHORT_CAREER} --careers 2");
    let cards =
        r#"cards --runs 2 --ticks 900 --set story.modes.story.upgrades=["thorns","multishot"]"#;
    for study in [
        "pacing --runs 4 --skill 0.2",
        "builds --runs 4",
        "pairs --runs 3 --ticks 90",
        &careers,
        cards,
    ] {
        let shards =
            (1..=3).map(|part| desk.run(&format!("{study} --shard {part}/3 --threads 1")).stdout);
        fs::write(desk.path("shards.json"), String::from_iter(shards.rev())).unwrap();
        assert_eq!(
            desk.json("merge shards.json --csv merged.csv"),
            desk.json(&format!("{study} --csv whole.csv")),
            "{study}"
        );
        assert_eq!(desk.read("merged.csv"), desk.read("whole.csv"), "{study}");
    }
    let shard_of = |study: &str, part: u32| {
        desk.run(&format!("{study} --runs 1 --ticks 9 --shard {part}/2")).stdout
    };
    fs::write(desk.path("mixed.json"), shard_of("pacing", 1) + &shard_of("builds", 2)).unwrap();
    assert!(desk.run("merge mixed.json").stderr.contains("another command"));
}

#[test]
fn check_fails_on_the_goals_of_its_own_study_and_bot() {
    let desk = Desk::with_edits(&format!(
        "{STURDY} story.modes.story.goals=[(measure:BossSeconds,at_least:Some(500),skill:Some(1)),\
         (measure:WinRate,at_least:Some(0.5)),(measure:PairGain,at_most:Some(2)),\
         (measure:HoursToEnding,at_least:Some(10))]"
    ));
    let check = |study: &str| desk.run(&format!("{study} --check --json"));
    let met = check("pacing --runs 2");
    assert_eq!((met.code, &met.json()["goals"][0]["met"]), (0, &json!(true)));
    for (study, missed) in [
        ("pacing --runs 2 --bot expert", "Length of a boss fight"),
        ("pairs --among multishot,high_caliber --runs 2", "Multishot + High Caliber"),
        (SHORT_CAREER, "Time to the ending"),
    ] {
        let exit = check(study);
        assert!(
            exit.code == 1 && exit.stderr.contains("goal missed") && exit.stderr.contains(missed),
            "{}",
            exit.stderr
        );
        assert_eq!(desk.run(study).code, 0);
    }
    let idle = check("builds --runs 1");
    assert!(idle.code == 0 && idle.stderr.contains("none was checked"));
}

#[test]
fn a_study_stops_once_its_answer_is_clear_and_only_if_asked() {
    let desk = Desk::with_edits(&format!(
        "{DEADLY} story.modes.story.goals=[(measure:MedianWave,at_most:Some(100))]"
    ));
    assert_eq!(desk.json("pacing --runs 1000 --until-clear")["runs"], 10);
    assert_eq!(desk.json("pacing --runs 11")["runs"], 11);
    let compare =
        "compare --weapon pulse --runs 1000 --until-clear --set story.weapons.pulse.damage=0.01";
    let pulse = &desk.json(compare)["weapons"][0];
    assert!(pulse["verdict"] == "weaker" && pulse["runs"].as_u64() <= Some(40), "{pulse}");
}

#[test]
fn a_bot_that_wins_everything_is_told_of_the_next_step() {
    let desk = Desk::with_edits(&format!(
        r#"{STURDY} story.directors.campaign.count=1 story.modes.story.ladder=["swarm"]"#
    ));
    for study in ["sim --weapon pulse", "pacing"] {
        let told = |flags: &str| desk.run(&format!("{study} --runs 10 {flags}")).stderr;
        assert!(told("").contains("won 10 of 10") && told("").contains("--ladder 1"));
        assert!(told("--ladder 1").contains("no harder step"));
    }
    assert_eq!(desk.json("run --ladder 1")["ladder"], 1);
}

#[test]
fn every_study_writes_a_page_in_which_names_stay_text() {
    const NAME: &str = "<script>&'</svg>";
    let desk = Desk::with_edits(&format!("{STURDY} story.directors.campaign.count=5"));
    let rows = ["bosses.usher", "upgrades.thorns", "weapons.pulse", "modes.story"];
    let edits = rows.map(|row| format!(r#"story.{row}.name="{NAME}""#)).join(" ");
    let few_cards = r#"story.modes.story.upgrades=["thorns","swift"]"#;
    for study in [
        "sim --runs 2 --weapon pulse",
        "compare --runs 2 --weapon pulse",
        "sweep --runs 2 --steps 2 --vary story.weapons.pulse.damage=1..2",
        "cards --runs 2",
        "pacing --runs 2",
        "builds --runs 2",
        "pairs --runs 2",
        SHORT_CAREER,
    ] {
        desk.json(&format!("{study} --report page.html --set {few_cards} {edits}"));
        let page = desk.read("page.html");
        assert!(
            page.contains("<svg") && page.contains(&format!("voidbreaker {}", &study[..10])),
            "{study}"
        );
        assert!(page.contains("story.upgrades.thorns.name=&quot;&lt;script&gt;&amp;"), "{study}");
        assert!(
            !page.contains("<script") && !page.contains("://") && !page.contains("NaN"),
            "{study}"
        );
    }
    assert!(desk.run("pacing --csv both --report both").stderr.contains("named for both"));
}

#[test]
fn compare_takes_another_folder_or_a_revision() {
    const EDIT: &str = "story.weapons.pulse.damage=3";
    const COMPARE: &str = "compare --weapon pulse --runs 4";
    let (desk, older) = (Desk::with_edits(DEADLY), Desk::with_edits(DEADLY));
    let git =
        |args: &str| Command::new("git").current_dir(desk.path(".")).args(args.split(' ')).output();
    let commit = "-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -m content";
    let has_git = ["init", "add data", commit].iter().all(|args| git(args).is_ok());
    let expected = desk.json(&format!("{COMPARE} --set {EDIT}"));
    assert_ne!(expected["weapons"][0]["verdict"], "identical");

    desk.json(&format!("data set {EDIT}"));
    fs::rename(older.path("data"), desk.path("older")).unwrap();
    assert_eq!(desk.json(&format!("{COMPARE} --against older")), expected);
    // The tests must pass on a machine that has only Rust and a C compiler.
    let unknown = desk.run(&format!("{COMPARE} --against-rev=--nothing"));
    let cause =
        if has_git { "git has no revision `--nothing`" } else { "git could not be started" };
    assert!(unknown.code == 2 && unknown.stderr.contains(cause), "{}", unknown.stderr);
    if has_git {
        assert_eq!(desk.json(&format!("{COMPARE} --against-rev HEAD")), expected);
    }
}
