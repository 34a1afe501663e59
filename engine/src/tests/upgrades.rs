//! Each stat doing its job in a run, whether an upgrade, a character, a modifier or a node of the
//! Forge changes it. The six transformers have a file of their own.

use super::rows;
use super::support::*;
use crate::combat::Side;
use crate::math::{Countdown, Purpose, Vec2};
use crate::progression::pickups;
use crate::sim::{Setup, Sim};
use crate::world::{Button, Event, Input};

/// A setup, with the edits that add the rows that it names.
struct Build {
    setup: Setup,
    rows: Vec<String>,
}

impl Build {
    fn plain() -> Self {
        Self { setup: story("pulse", &[]), rows: Vec::new() }
    }

    /// With one upgrade that has these effects.
    fn upgraded(effects: &str) -> Self {
        Self {
            setup: story("pulse", &["tested"]),
            rows: vec![rows::upgrade("story.tested", effects)],
        }
    }

    /// Its rows, and then these edits.
    fn changes<'a>(&'a self, more: &[&'a str]) -> Vec<&'a str> {
        self.rows.iter().map(String::as_str).chain(more.iter().copied()).collect()
    }

    fn at_the_dummy(&self, changes: &[&str]) -> Sim {
        dummy_with(self.setup.clone(), &self.changes(changes))
    }

    fn in_a_field(&self, changes: &[&str]) -> Sim {
        quiet_field(&self.setup, &self.changes(changes))
    }
}

/// Plays a little, and returns one figure.
type Measure = fn(&Build) -> f64;

const RAPID: &str = "story.weapons.pulse.interval_secs=0.01";

fn shots_in_a_minute(build: &Build) -> f64 {
    let mut sim = build.at_the_dummy(&[RAPID]);
    play(&mut sim, 3600, aim_right(200.0));
    sim.summary().shots as f64
}

fn mean_hit(build: &Build) -> f64 {
    let mut sim = build.at_the_dummy(&[RAPID, "story.weapons.pulse.damage=10"]);
    play(&mut sim, 6000, aim_right(200.0));
    sim.summary().damage_dealt / sim.summary().hits as f64
}

fn first_pull(build: &Build) -> crate::world::Projectiles {
    let mut sim = build.at_the_dummy(&[]);
    sim.step(aim_right(200.0));
    sim.world().projectiles(Side::Player).clone()
}

/// The hits of one pull on targets of radius 20 at these offsets.
fn hits_on(build: &Build, offsets: &[[f32; 2]]) -> f64 {
    let mut sim =
        firing_range(&build.setup, &build.changes(&["story.weapons.pulse.interval_secs=3600"]));
    offsets.iter().for_each(|&offset| _ = place_target(&mut sim, offset.into(), 99.0));
    hits(&play(&mut sim, 120, aim_right(1.0))).len() as f64
}

fn walked_in_a_second(build: &Build) -> f64 {
    let mut sim = build.in_a_field(&[]);
    play(&mut sim, 60, Input::new(Vec2::X, Vec2::X));
    sim.world().player.position.distance(CENTRE).into()
}

/// How many touches it takes to end the run.
fn lives(build: &Build) -> f64 {
    let mut sim = build.in_a_field(&[]);
    place(&mut sim, "tank", Vec2::X * 30.0);
    play(&mut sim, 1500, aim_right(1.0));
    sim.summary().damage_taken
}

fn secs_between(build: &Build, button: Button, is_use: fn(&Event) -> bool) -> f64 {
    let mut sim = build.in_a_field(&[]);
    let uses: Vec<_> =
        (0..1000).filter(|_| play(&mut sim, 1, pressing(button)).iter().any(is_use)).collect();
    f64::from(uses[1] - uses[0]) / 60.0
}

fn secs_between_dashes(build: &Build) -> f64 {
    secs_between(build, Button::Dash, |event| matches!(event, Event::Dashed { .. }))
}

fn heals_per_kill(build: &Build) -> f64 {
    let mut sim = build.in_a_field(&[
        STURDY,
        "story.enemies.tank.contact_damage=9000",
        "story.rulebooks.story.hearts=None",
    ]);
    let tank = place(&mut sim, "tank", Vec2::X * 30.0);
    sim.step(aim_right(1.0));
    wound(&mut sim, tank, 0.0);
    for _ in 0..4000 {
        let id = place(&mut sim, "drifter", Vec2::X * 400.0);
        wound(&mut sim, id, 0.0);
    }
    play(&mut sim, 1, aim_right(1.0))
        .iter()
        .filter(|event| matches!(event, Event::Healed { .. }))
        .count() as f64
        / 4000.0
}

fn thorn_damage(build: &Build) -> f64 {
    let mut sim = build.in_a_field(&[]);
    place(&mut sim, "tank", Vec2::X * 30.0);
    sim.step(aim_right(1.0));
    sim.summary().damage_dealt
}

/// The damage of a detonation of five shards to a target that only a wider one reaches.
fn far_detonation_damage(build: &Build) -> f64 {
    let mut sim = build.in_a_field(&[]);
    give_shards(&mut sim, 5);
    place_target(&mut sim, Vec2::X * 200.0, 99.0);
    sim.step(pressing(Button::Detonate));
    sim.summary().damage_dealt
}

fn shards_held(build: &Build) -> f64 {
    let mut sim = build.in_a_field(&["story.rulebooks.story.shards.fling_speed=0"]);
    let (world, rules) = sim.stage_by_hand();
    pickups::drop(
        world,
        rules,
        crate::content::PickupKind::Shard,
        CENTRE + Vec2::X * 120.0,
        1,
        &mut rules.random(Purpose::Drops, [0, 0]),
    );
    play(&mut sim, 60, aim_right(1.0));
    sim.world().player.kit.shard_count().into()
}

fn sixth_wave(build: &Build) -> Sim {
    let only_drifters = [
        "story.directors.campaign.spawns=[(enemy: \"drifter\", cost: 1, from_wave: 1)]",
        "story.directors.campaign.variation=None",
    ];
    let mut sim = build.in_a_field(&only_drifters);
    let progress = &mut sim.stage_by_hand().0.progress;
    (progress.wave, progress.wait) = (5, Countdown::default());
    play(&mut sim, 25, aim_right(1.0));
    sim
}

fn enemy_speed(build: &Build) -> f64 {
    let sim = sixth_wave(build);
    f64::from(sim.world().enemies.position[0].distance(sim.world().enemies.previous_position[0]))
        * 60.0
}

fn boss_volleys(build: &Build) -> f64 {
    let mut sim = build.in_a_field(&[STURDY]);
    place(&mut sim, "usher", Vec2::X * 400.0);
    play(&mut sim, 3600, aim_right(1.0))
        .iter()
        .filter(|event| matches!(event, Event::Fired { .. }))
        .count() as f64
}

#[track_caller]
fn assert_measures(name: &str, build: &Build, measure: Measure, expected: f64) {
    let actual = measure(build);
    assert!(
        (actual - expected).abs() <= 0.015 * expected.max(0.9),
        "{name}: {actual} is not {expected}"
    );
    assert!(
        (measure(&Build::plain()) - expected).abs() > 0.015 * expected.max(0.9),
        "{name} changes nothing"
    );
}

#[test]
fn each_upgrade_does_its_job() {
    const ROW: &[[f32; 2]] = &[[100.0, 0.0], [200.0, 0.0], [300.0, 0.0]];
    const COLUMN: &[[f32; 2]] = &[[100.0, 0.0], [100.0, 100.0], [100.0, 200.0]];
    let secs_between_focuses: Measure =
        |build| secs_between(build, Button::Focus, |event| *event == Event::Focused);
    let jobs: &[(&str, Measure, f64)] = &[
        ("(stat: FireInterval, multiply: 0.8)", shots_in_a_minute, 7500.0),
        ("(stat: FireInterval, multiply: 1.2)", shots_in_a_minute, 5000.0),
        ("(stat: Projectiles, add: 1)", |build| first_pull(build).len() as f64, 2.0),
        ("(stat: Damage, add: 1)", mean_hit, 11.0),
        ("(stat: Pierce, add: 1)", |build| hits_on(build, ROW), 2.0),
        (
            "(stat: ProjectileSpeed, multiply: 1.2)",
            |build| first_pull(build).speed[0].into(),
            660.0,
        ),
        ("(stat: ProjectileSize, multiply: 0.5)", |build| first_pull(build).radius[0].into(), 2.0),
        ("(stat: MoveSpeed, multiply: 1.1)", walked_in_a_second, 242.0),
        ("(stat: MaxHealth, add: 1)", lives, 4.0),
        ("(stat: DashCooldown, multiply: 0.8)", secs_between_dashes, 0.2 + 1.6),
        ("(stat: DashCooldown, multiply: 1.2)", secs_between_dashes, 0.2 + 2.4),
        (
            "(stat: DetonationRadius, multiply: 1.25), (stat: DetonationDamage, add: 1)",
            far_detonation_damage,
            5.0,
        ),
        ("(stat: HealOnKillChance, add: 0.06)", heals_per_kill, 0.06),
        ("(stat: CritChance, add: 0.12)", mean_hit, 11.2),
        (
            "(stat: CritChance, add: 0.06), (stat: CritMultiplier, add: 1)",
            mean_hit,
            10.0 + 0.06 * 20.0,
        ),
        ("(stat: ShardPull, multiply: 1.4)", shards_held, 1.0),
        ("(stat: FocusCooldown, multiply: 0.8)", secs_between_focuses, 2.5 + 9.6),
        ("(stat: Thorns, add: 2)", thorn_damage, 2.0),
        ("(stat: Damage, add: 3), (stat: MaxHealth, add: -1)", mean_hit, 13.0),
        ("(stat: Damage, add: 3), (stat: MaxHealth, add: -1)", lives, 2.0),
        ("(stat: ChainHops, add: 1)", |build| hits_on(build, COLUMN), 2.0),
        ("(stat: Homing, add: 2)", |build| hits_on(build, &[[300.0, 70.0]]), 1.0),
    ];
    for &(effects, measure, expected) in jobs {
        assert_measures(effects, &Build::upgraded(effects), measure, expected);
    }
    let wide = [[100.0, 0.0], [100.0, 105.0]];
    let napalm = rows::upgrade("story.napalm", "(stat: ExplosionRadius, add: 25)");
    let hits = [&["explosive_rounds"][..], &["explosive_rounds", "napalm"]].map(|upgrades| {
        hits_on(&Build { setup: story("pulse", upgrades), rows: vec![napalm.clone()] }, &wide)
    });
    assert_eq!(hits, [1.0, 2.0]);
}

#[test]
fn each_character_plays_differently() {
    let jobs: [(&str, Measure, f64); 7] = [
        ("(stat: MaxHealth, add: 2)", lives, 5.0),
        ("(stat: Damage, add: 1)", mean_hit, 11.0),
        ("(stat: MoveSpeed, multiply: 0.85)", walked_in_a_second, 187.0),
        ("(stat: MaxHealth, add: -1)", lives, 2.0),
        ("(stat: DashCooldown, multiply: 0.5)", secs_between_dashes, 1.2),
        ("(stat: FireInterval, multiply: 0.75)", shots_in_a_minute, 8000.0),
        ("(stat: StartShards, add: 3)", shards_held, 3.0),
    ];
    for (effect, measure, expected) in jobs {
        let build = Build {
            setup: Setup { character: Some("phantom".into()), ..story("pulse", &[]) },
            rows: vec![format!("story.characters.phantom.effects=[{effect}]")],
        };
        assert_measures(effect, &build, measure, expected);
    }
}

#[test]
fn each_modifier_does_its_job() {
    let jobs: [(&str, Measure, f64); 6] = [
        (
            "(stat: WaveBudget, multiply: 1.5)",
            |build| sixth_wave(build).world().enemies.len() as f64,
            23.0,
        ),
        ("(stat: EnemySpeed, multiply: 1.25)", enemy_speed, 80.0 * 1.12 * 1.25),
        ("(stat: MaxHealth, add: -1)", lives, 2.0),
        ("(stat: MaxHealth, add: -2), (stat: Damage, add: 2)", lives, 1.0),
        ("(stat: MaxHealth, add: -2), (stat: Damage, add: 2)", mean_hit, 12.0),
        ("(stat: BossVolleyInterval, multiply: 0.6)", boss_volleys, 49.0),
    ];
    for (effects, measure, expected) in jobs {
        let build = Build {
            setup: Setup { modifiers: vec!["frail".into()], ..story("pulse", &[]) },
            rows: vec![format!("story.modifiers.frail.effects=[{effects}]")],
        };
        assert_measures(effects, &build, measure, expected);
    }
}

#[test]
fn each_node_of_the_forge_counts_once_for_each_level() {
    let jobs: [(&str, Measure, f64); 5] = [
        ("(stat: MaxHealth, add: 1)", lives, 5.0),
        ("(stat: Damage, add: 1)", mean_hit, 12.0),
        ("(stat: MoveSpeed, multiply: 1.1)", walked_in_a_second, 220.0 * 1.1 * 1.1),
        ("(stat: StartShards, add: 3)", shards_held, 6.0),
        ("(stat: FireInterval, multiply: 0.9)", shots_in_a_minute, 6000.0 / 0.9 / 0.9),
    ];
    for (effect, measure, expected) in jobs {
        let build = Build {
            setup: Setup { forge: vec!["vitality".into(); 2], ..story("pulse", &[]) },
            rows: vec![format!("story.forge.vitality.effects=[{effect}]")],
        };
        assert_measures(effect, &build, measure, expected);
    }
}

#[test]
fn an_upgrade_adds_to_the_health_that_handicaps_left() {
    let setup = Setup {
        character: Some("phantom".into()),
        modifiers: vec!["frail".into()],
        ..story("pulse", &["vitality"])
    };
    let rows = vec!["story.modifiers.frail.effects=[(stat: MaxHealth, add: -3)]".into()];
    assert_eq!(lives(&Build { setup, rows }), 2.0);
}
