//! A weapon, an upgrade, an enemy and a boss that exist only as RON.

use egui::Role;
use egui_kittest::kittest::Queryable as _;
use voidbreaker_engine::combat::DamageSource;
use voidbreaker_engine::replay::{Replay, Timeline};

use crate::support::{Desk, Driving};

const ROWS: [(&str, &str); 5] = [
    (
        "weapons",
        r##""flak": (name: "Flak Cannon", colour: "#ffffff", damage: 2, interval_secs: 0.5,
            fire: Spread(pellets: 3, shot: (speed: 700, radius: 3, life_secs: 1, fan_step_radians: 0.05))),"##,
    ),
    (
        "upgrades",
        r#""hailstorm": (name: "Hailstorm", rarity: Common, max_stacks: 2,
            effects: [(stat: Projectiles, add: 4), (stat: Bounces, add: 1)]),"#,
    ),
    (
        "enemies",
        r##""wasp": (name: "Wasp", silhouette: Dart, colour: "#ffff00", health: 2, radius: 9, speed: 90,
            contact_damage: 1, movement: KeepAway(near: 200, far: 300, strafe_fraction: 1),
            routines: [(pattern: "sting", first_secs: 0.2, every_secs: 2)]),"##,
    ),
    (
        "patterns",
        r#""sting": (action: Shoot(damage: 1, aim: Player,
            fire: Single(shot: (speed: 150, radius: 4, life_secs: 3)))),"#,
    ),
    (
        "bosses",
        r##""queen": (name: "The Queen", silhouette: Crown, colour: "#ffff00", health: 100, radius: 35,
            speed: 30, contact_damage: 1, movement: Chase,
            boss: Some((title: "Of Wasps", phases: [
                (health_fraction: 1, speed_factor: 1, routines: [(pattern: "sting", first_secs: 0, every_secs: 1)]),
                (health_fraction: 0.5, speed_factor: 2, routines: [(pattern: "ring_8", first_secs: 0, every_secs: 1)]),
            ]))),"##,
    ),
];

fn desk_with_new_rows() -> Desk {
    let desk = Desk::with_data();
    let insert = |stem: &str, after: &str, text: &str| {
        let file = format!("data/story/{stem}.ron");
        std::fs::write(
            desk.path(&file),
            desk.read(&file).replacen(after, &format!("{after}{text}"), 1),
        )
        .unwrap();
    };
    for (stem, row) in ROWS {
        insert(stem, "rows: {", row);
    }
    insert("directors", "spawns: [", r#"(enemy: "wasp", cost: 1, from_wave: 1),"#);
    insert("directors", "bosses: [", r#"(wave: 7, enemy: "queen"),"#);
    desk
}

#[test]
fn they_play() {
    let desk = desk_with_new_rows();
    desk.json("run --weapon flak --bot expert --ticks 20000 --record run.vbr");
    let mut timeline = Timeline::open(Replay::load(&desk.path("run.vbr")).unwrap());
    timeline.seek(20_000);
    let (world, content) = (timeline.sim().world(), timeline.sim().content());

    let fired = |source: DamageSource| {
        world.ledger.accounts().iter().any(|(owner, totals)| *owner == source && totals.shots > 0)
    };
    assert!(fired(DamageSource::Weapon(content.find("story", "flak").unwrap())));
    assert!(
        ["wasp", "queen"]
            .iter()
            .all(|id| fired(DamageSource::Enemy(content.find("story", id).unwrap())))
    );
    assert!(world.progress.wave > 7, "the boss was beaten");
    assert!(
        world.player.stacks_of(content.find("story", "hailstorm").unwrap()) > 0,
        "the bot saw its worth"
    );
}

#[test]
fn they_simulate() {
    let report = desk_with_new_rows().json("sim --runs 2");
    assert!(
        report["weapons"][0]["id"] == "flak"
            && report["weapons"][0]["median_wave"].as_f64() > Some(1.0)
    );
}

#[test]
fn they_appear_in_the_editor() {
    let mut window = desk_with_new_rows().balancing_editor();
    window.choose("Weapon", "Flak Cannon");
    assert!(
        window.query_by_role_and_label(Role::Slider, "story.weapons.flak.fire.pellets").is_some()
    );
    let rows = [
        ("Upgrades", "story.upgrades.hailstorm", "effects.1.add"),
        ("Enemies", "story.enemies.wasp", "routines.0.every_secs"),
        ("Bosses", "story.bosses.queen", "boss.phases.1.health_fraction"),
    ];
    for (tab, row, field) in rows {
        window.click(tab);
        window.click(row);
        assert!(
            window.query_by_role_and_label(Role::Slider, &format!("{row}.{field}")).is_some(),
            "{row}"
        );
    }
    window.wait_for("Flak Cannon: median wave");
}

#[test]
fn a_name_with_spaces_becomes_an_id_and_a_bad_one_keeps_the_dialog_open() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    window.click("Add a row to weapons");
    window.type_into(Role::TextInput, "Id", "why?");
    assert!(window.shows("That cannot be an id."));
    window.type_into(Role::TextInput, "Id", " Last  Call ");
    window.click("Save content");
    assert_eq!(desk.json("data get story.weapons.last_call.name"), "Last Call");
}
