//! Earning, spending and keeping.

#![expect(clippy::disallowed_methods, reason = "it checks what is really on the disk")]

use std::fs;

use proptest::prelude::*;
use serde_json::json;
use tempfile::TempDir;

use super::support::*;
use crate::bot::{Bot, Style};

use crate::dialogue::RunDialogue;
use crate::files::{StoragePath, StoreError, StoreFault};
use crate::profile::{FinishedRun, Offer, Price, Profile, ProfileStore, Unearned, Ware};
use crate::replay::Timeline;
use crate::sim::{Setup, Sim};

fn profile(fields: serde_json::Value) -> Profile {
    serde_json::from_value(fields).unwrap()
}

fn played(setup: Setup, first_edits: &[&str]) -> Timeline {
    let (mut run, mut bot) = (Timeline::new(content(&[]), setup).unwrap(), Bot::new(Style::Expert));
    run.record(&edits(first_edits), aim_right(1.0)).unwrap();
    while run.sim().summary().wave < 7 && !run.sim().is_over() {
        run.record(&[], bot.input(run.sim())).unwrap();
    }
    run
}

#[test]
fn a_run_earns_cores_by_the_formula_and_sets_records() {
    let run = played(
        Setup { modifiers: vec!["swarm".into(), "tempest".into()], ..Setup::new("story") },
        &[],
    );
    let (content, summary) = (run.sim().content(), run.sim().summary());
    let told = RunDialogue {
        lore: ["story.ward".into()].into(),
        choices: ["open".into()].into(),
        ..RunDialogue::default()
    };
    let mut profile = Profile::default();

    let earnings = profile.settle(run.sim().content(), &run, &told, None).unwrap();

    assert_eq!((summary.wave, summary.bosses_killed), (7, 1));
    assert_eq!(earnings.cores, (summary.score / 800 + 3 + 3) * 165 / 100);
    assert_eq!(
        (profile.cores(), earnings.new_lore, earnings.is_best_score),
        (earnings.cores, 1, true)
    );
    assert_eq!(profile.record(content, run.sim().mode()).best_score, summary.score);
    assert!(profile.memory(content, run.sim().mode()).choices.contains("open"));
    assert_eq!(
        profile.record(content, content.find_mode("boss_rush").unwrap()).runs,
        0,
        "modes are scored apart"
    );
}

#[test]
fn tuned_staged_and_bot_driven_runs_earn_nothing() {
    let cases = [
        (played(Setup::new("story"), &["story.weapons.pulse.damage=1.1"]), None, Unearned::Tuned),
        (played(story("pulse", &["swift"]), &[]), None, Unearned::Tuned),
        (played(Setup::new("story"), &[]), Some(Unearned::NotPlayed), Unearned::NotPlayed),
    ];
    for (run, taint, reason) in cases {
        let mut profile = Profile::default();
        assert_eq!(
            profile.settle(run.sim().content(), &run, &RunDialogue::default(), taint),
            Err(reason)
        );
        assert_eq!(profile, Profile::default());
    }
}

#[test]
fn one_take_buys_and_picks_a_weapon_that_the_player_can_afford() {
    let content = content(&[]);
    let [pulse, railgun, arc] =
        ["pulse", "railgun", "arc"].map(|id| content.find("story", id).unwrap());
    let mut profile = profile(json!({ "cores": 100 }));
    assert_eq!(
        [pulse, railgun, arc].map(|id| profile.offer(&content, Ware::Weapon(id))),
        [
            Offer::Owned,
            Offer::Affordable(Price { cores: 90, gold: 0 }),
            Offer::TooDear(Price { cores: 120, gold: 0 })
        ]
    );

    for (wanted, picked, cores) in
        [(arc, pulse, 100), (railgun, railgun, 10), (pulse, pulse, 10), (railgun, railgun, 10)]
    {
        profile.take(&content, content.find_mode("story").unwrap(), Ware::Weapon(wanted));
        assert_eq!(
            (profile.weapon(&content, content.find_mode("story").unwrap()), profile.cores()),
            (picked, cores)
        );
    }
}

#[test]
fn an_unknown_or_unowned_saved_weapon_falls_back_to_pulse() {
    let content = content(&[]);
    for weapon in ["story.gone", "story.arc"] {
        let saved = profile(
            json!({ "selection": { "weapon": weapon, "character": "story.gone", "modifiers": ["story.gone"] } }),
        );
        let sim = Sim::new(
            content.clone(),
            &saved.setup(&content, content.find_mode("story").unwrap(), 1),
        )
        .unwrap();
        assert_eq!(content.weapons.key(sim.world().player.first_weapon()).id, "pulse");
    }
}

#[test]
fn boss_rush_opens_after_a_win_and_the_daily_ignores_what_was_bought() {
    let content = content(&[]);
    let [story, rush, daily] =
        ["story", "boss_rush", "daily"].map(|id| content.find_mode(id).unwrap());
    assert_eq!(Profile::default().lock_on(&content, rush), Some(story));
    let veteran = profile(
        json!({ "records": { "story.story": { "wins": 1 } }, "bought": { "story.forge.vitality": 9 } }),
    );
    assert_eq!(veteran.lock_on(&content, rush), None);
    assert_eq!(veteran.setup(&content, story, 1).forge, ["story.vitality"; 3]);
    assert_eq!(veteran.setup(&content, daily, 1), Profile::default().setup(&content, daily, 1));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn cores_are_conserved_and_no_purchase_removes_another(cores in 0..1500_u64, picks in prop::collection::vec(0..14_usize, 40)) {
        let content = content(&[]);
        let wares: Vec<_> = (content.weapons.iter().map(|(id, _)| Ware::Weapon(id)))
            .chain(content.characters.iter().map(|(id, _)| Ware::Character(id)))
            .chain(content.forge.iter().map(|(id, _)| Ware::ForgeLevel(id)))
            .collect();
        let mut profile = profile(json!({ "cores": cores }));
        for pick in picks {
            let before = profile.clone();
            profile.take(&content, content.find_mode("story").unwrap(), wares[pick]);
            let paid = if let Offer::Affordable(cost) = before.offer(&content, wares[pick]) { cost.cores } else { 0 };
            prop_assert_eq!(profile.cores() + u64::from(paid), before.cores());
            for &ware in &wares {
                let gained = u32::from(ware == wares[pick] && paid > 0);
                prop_assert_eq!(profile.levels(&content, ware), before.levels(&content, ware) + gained);
            }
        }
    }
}

fn stored() -> (TempDir, ProfileStore, Profile) {
    let folder = TempDir::new().unwrap();
    let store = ProfileStore::in_folder(&StoragePath::on_disk(folder.path()));
    assert_eq!(store.load().unwrap(), (Profile::default(), None));
    let profile = profile(
        json!({ "cores": 77, "selection": { "weapon": "story.arc" }, "bought": { "story.weapons.gone": 1 } }),
    );
    store.save(&profile).unwrap();
    (folder, store, profile)
}

#[test]
fn a_damaged_profile_is_set_aside_and_its_backup_restored() {
    for damage in [&b""[..], b"\0\0\0\0", b"{ \"version\": 1, \"data\": { \"cores\": -5 } }"] {
        let (folder, store, profile) = stored();
        fs::write(folder.path().join("profile.json"), damage).unwrap();

        let (loaded, notice) = store.load().unwrap();

        assert_eq!(loaded, profile);
        assert!(notice.unwrap().contains("backup was restored"));
        assert_eq!(fs::read(folder.path().join("profile.damaged-1.json")).unwrap(), damage);
        assert_eq!(store.load().unwrap(), (profile, None));
    }
}

#[test]
fn a_profile_saved_by_a_windows_editor_reads_the_same() {
    let (folder, store, profile) = stored();
    let file = folder.path().join("profile.json");
    fs::write(
        &file,
        format!("\u{feff}{}", fs::read_to_string(&file).unwrap().replace('\n', "\r\n")),
    )
    .unwrap();
    assert_eq!(store.load().unwrap(), (profile, None));
}

#[test]
fn a_newer_profile_is_never_overwritten() {
    let (folder, store, profile) = stored();
    let (file, newer) = (folder.path().join("profile.json"), "{ \"version\": 3, \"wallet\": [] }");
    fs::write(&file, newer).unwrap();
    assert!(matches!(store.load(), Err(StoreError { fault: StoreFault::Newer(_), .. })));
    assert!(matches!(store.save(&profile), Err(StoreError { fault: StoreFault::Newer(_), .. })));
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
}

#[test]
fn a_newer_backup_is_never_overwritten_either() {
    let (folder, store, profile) = stored();
    fs::remove_file(folder.path().join("profile.json")).unwrap();
    fs::write(folder.path().join("profile.backup.json"), "{ \"version\": 3 }").unwrap();
    assert!(matches!(store.save(&profile), Err(StoreError { fault: StoreFault::Newer(_), .. })));
}

#[test]
fn a_node_rules_out_its_alternative_until_it_is_refunded_in_full() {
    let content = &content(&[r#"story.forge.reserves.instead_of=Some("vitality")"#]);
    let story = content.find_mode("story").unwrap();
    let [vitality, reserves] =
        ["vitality", "reserves"].map(|id| content.find("story", id).unwrap());
    let mut profile = profile(json!({ "cores": 200 }));
    for node in [vitality, vitality, reserves] {
        profile.take(content, story, Ware::ForgeLevel(node));
    }
    assert_eq!(profile.offer(content, Ware::ForgeLevel(reserves)), Offer::RuledOutBy(vitality));
    assert_eq!(profile.cores(), 200 - 30 - 60);

    profile.refund(content, vitality);
    profile.refund(content, vitality);
    assert_eq!(profile.cores(), 200);
    profile.take(content, story, Ware::ForgeLevel(reserves));
    assert_eq!(profile.setup(content, story, 1).forge, ["story.reserves"]);
}

#[test]
fn a_run_has_only_the_first_of_two_alternatives_however_both_were_come_by() {
    let content = &content(&[r#"story.forge.reserves.instead_of=Some("vitality")"#]);
    let story = content.find_mode("story").unwrap();
    assert_eq!(content.modes[story].full_forge(content), ["story.vitality"; 3]);
    let both =
        profile(json!({ "bought": { "story.forge.vitality": 1, "story.forge.reserves": 1 } }));
    assert_eq!(both.setup(content, story, 1).forge, ["story.vitality"]);
    let named = Setup { forge: vec!["vitality".into(), "reserves".into()], ..Setup::new("story") };
    assert!(Sim::new(content.clone(), &named).err().unwrap().cause.contains("alternatives"));
}

#[test]
fn the_history_keeps_the_newest_runs_and_gives_up_the_rest() {
    let mut profile = Profile::default();
    let entry = |score| FinishedRun { score, ..FinishedRun::default() };
    let scores = 0..=Profile::HISTORY_LENGTH as u64;
    let dropped =
        Vec::from_iter(scores.clone().flat_map(|score| profile.add_to_history(entry(score))));
    assert_eq!(dropped, [entry(0)]);
    assert_eq!(
        profile.history(),
        Vec::from_iter(scores.rev().take(Profile::HISTORY_LENGTH).map(entry))
    );
}
