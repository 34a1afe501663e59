//! Content, runs and staged fields for the tests.

use std::sync::{Arc, LazyLock};

use proptest::test_runner::{Config, RngSeed};

use crate::attacks::Volley;
use crate::bot::{Bot, Style};
use crate::combat::{self, EnemyId, Health, Hit, Power, Strike};
use crate::content::{Content, Edit, FireMode, Id, Shot, Source, Upgrade};
use crate::math::{Circle, Countdown, Tick, Vec2};
use crate::sim::{Setup, Sim, WeaponSheet};
use crate::world::{Button, Card, Event, Input, Terrain, Victim, WavePhase};
use crate::{damage, spawning};

/// Where the player starts in Story.
pub const CENTRE: Vec2 = Vec2::new(800.0, 500.0);

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn edits(texts: &[&str]) -> Vec<Edit> {
    texts.iter().map(|text| text.parse().unwrap()).collect()
}

/// The folder of the small game that the tests share.
pub const CONTENT_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/content");

/// The tests' own content with these edits.
pub fn content(changes: &[&str]) -> Arc<Content> {
    static SHARED: LazyLock<Content> =
        LazyLock::new(|| Source::Directory(CONTENT_FOLDER.into()).load().unwrap());
    Arc::new(SHARED.with_edits(&edits(changes)).unwrap())
}

pub fn story(weapon: &str, upgrades: &[&str]) -> Setup {
    let upgrades = upgrades.iter().map(|&id| id.to_owned()).collect();
    Setup { weapon: Some(weapon.into()), upgrades, ..Setup::new("story") }
}

pub fn dummy(weapon: &str, changes: &[&str]) -> Sim {
    dummy_with(story(weapon, &[]), changes)
}

pub fn dummy_with(setup: Setup, changes: &[&str]) -> Sim {
    Sim::new(content(changes), &Setup { scenario: Some("dummy".into()), ..setup }).unwrap()
}

/// Standing still and aiming `distance` to the right.
pub fn aim_right(distance: f32) -> Input {
    Input::new(Vec2::ZERO, Vec2::X * distance)
}

/// Steps with one input, and returns everything that happened.
pub fn play(sim: &mut Sim, ticks: Tick, input: Input) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        sim.step(input);
        events.extend(&sim.world().events);
    }
    events
}

pub fn hits(events: &[Event]) -> Vec<Hit> {
    let hit = |event: &Event| match *event {
        Event::Hit { hit, .. } => Some(hit),
        _ => None,
    };
    events.iter().filter_map(hit).collect()
}

/// A Story arena with no map, in which no wave arrives and the player holds fire.
pub fn quiet_field(setup: &Setup, changes: &[&str]) -> Sim {
    quietened(Sim::new(content(changes), setup).unwrap())
}

fn quietened(mut sim: Sim) -> Sim {
    let world = sim.stage_by_hand().0;
    (world.progress.wait, world.terrain) = (Countdown::new(3600.0), Terrain::default());
    sim
}

/// A [`quiet_field`] with the player firing. A dummy in the corner keeps the wave from ending.
pub fn firing_range(setup: &Setup, changes: &[&str]) -> Sim {
    as_firing_range(Sim::new(content(changes), setup).unwrap())
}

/// Makes a [`firing_range`] of a new run of Story.
pub fn as_firing_range(sim: Sim) -> Sim {
    let mut sim = quietened(sim);
    let progress = &mut sim.stage_by_hand().0.progress;
    (progress.phase, progress.overtime) = (WavePhase::Fighting, Countdown::new(3600.0));
    place(&mut sim, "dummy", -CENTRE);
    sim
}

/// Puts an enemy at an offset from the arena's centre.
pub fn place(sim: &mut Sim, enemy: &str, offset: Vec2) -> EnemyId {
    let (world, rules) = sim.stage_by_hand();
    spawning::spawn_enemy(
        world,
        rules,
        rules.content.find("story", enemy).unwrap(),
        CENTRE + offset,
        0.0,
    );
    *world.enemies.id.last().unwrap()
}

/// Puts down a motionless target of radius 20 with this much health.
pub fn place_target(sim: &mut Sim, offset: Vec2, health: f32) -> EnemyId {
    let id = place(sim, "dummy", offset);
    *sim.stage_by_hand().0.enemies.health.last_mut().unwrap() = Health::full(health, false);
    id
}

pub fn position_of(sim: &Sim, id: EnemyId) -> Vec2 {
    let enemies = &sim.world().enemies;
    enemies.position[enemies.index_of(id).unwrap()]
}

#[track_caller]
pub fn assert_near(actual: impl Into<f64>, expected: f64, tolerance: f64) {
    let actual = actual.into();
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected} ± {tolerance}");
}

/// An edit that gives Story's player too much health to die during a test.
pub const STURDY: &str = "story.rulebooks.story.player.health=100000";

/// An edit that lets knockback move the targets.
pub const MOVABLE: &str = "common.enemies.dummy.indestructible=false";

/// Standing still and pressing a button.
pub fn pressing(button: Button) -> Input {
    aim_right(1.0).pressing(button)
}

pub fn give_shards(sim: &mut Sim, count: u32) {
    let (world, rules) = sim.stage_by_hand();
    (0..count).for_each(|_| world.player.kit.gain_shard(rules));
}

/// Launches an enemy bullet of radius 4 and damage 1, from an offset from the arena's centre.
pub fn enemy_shot(sim: &mut Sim, offset: Vec2, velocity: Vec2) {
    let (world, rules) = sim.stage_by_hand();
    let source = combat::DamageSource::Enemy(rules.content.find("story", "sniper").unwrap());
    let shot =
        Shot { speed: velocity.length(), radius: 4.0, life_secs: 9.0, fan_step_radians: 0.0 };
    let muzzle = Circle { centre: CENTRE + offset, radius: 0.0 };
    Volley::plain(
        source,
        &FireMode::Single { shot },
        Power::plain(1.0),
        muzzle,
        velocity.normalize(),
    )
    .launch(world, rules);
}

/// Takes the enemy's health down to a share of its maximum.
pub fn wound(sim: &mut Sim, id: EnemyId, fraction_left: f32) {
    let (world, rules) = sim.stage_by_hand();
    let health = world.enemies.health[world.enemies.index_of(id).unwrap()];
    let power = Power {
        ignores_armour: true,
        ..Power::plain(health.current() - health.max() * fraction_left)
    };
    let victim = Victim::enemy(world.enemies.index_of(id).unwrap());
    damage::strike(
        world,
        rules,
        victim,
        Strike::sure(combat::DamageSource::Thorns, power, Vec2::X),
    )
    .unwrap();
}

pub fn upgrade_of(card: Card) -> Id<Upgrade> {
    let Card::Upgrade(id) = card else { panic!("{card:?} is no upgrade") };
    id
}

/// Lets a bot play until the run ends, and shows `watch` every tick.
pub fn play_out(sim: &mut Sim, style: Style, mut watch: impl FnMut(&Sim)) {
    let mut bot = Bot::new(style);
    while !sim.is_over() {
        assert!(sim.tick() < 60 * 3600, "the run stalls in wave {}", sim.summary().wave);
        sim.step(bot.input(sim));
        watch(sim);
    }
}

pub fn survival(weapon: &str, upgrades: &[&str]) -> Setup {
    Setup { mode: "survival".into(), ..story(weapon, upgrades) }
}

/// A Survival arena in which nothing arrives and no level is gained. It is of Story's size, so
/// the player starts at [`CENTRE`].
pub fn still_arena(setup: &Setup, changes: &[&str]) -> Sim {
    let still = [
        "survival.directors.onslaught.pace=[]",
        "survival.rulebooks.survival.arena=(width: 1600, height: 1000)",
        "survival.rulebooks.survival.experience.first_level_xp=1000000",
    ];
    Sim::new(content(&[&still, changes].concat()), setup).unwrap()
}

/// A [`still_arena`] whose player holds fire and has too much health to die.
pub fn unarmed(changes: &[&str]) -> Sim {
    let setup = Setup {
        assists: crate::sim::Assists { has_manual_fire: true, ..Default::default() },
        ..survival("pulse", &[])
    };
    still_arena(&setup, &[&["survival.rulebooks.survival.player.health=100000"], changes].concat())
}

/// Steps with no input.
pub fn wait(sim: &mut Sim, ticks: Tick) -> Vec<Event> {
    play(sim, ticks, Input::default())
}

/// The damage that some hits did to one target.
pub fn damage_to(target: combat::Target, events: &[Event]) -> f32 {
    hits(events).iter().filter(|hit| hit.target == target).map(|hit| hit.amount).sum()
}

/// Strikes an enemy directly, with no weapon or projectile in between.
pub fn strike(sim: &mut Sim, id: EnemyId, power: Power, delivery: combat::Delivery) -> Option<Hit> {
    let (world, rules) = sim.stage_by_hand();
    let victim = Victim::enemy(world.enemies.index_of(id).unwrap());
    damage::strike(
        world,
        rules,
        victim,
        Strike { delivery, ..Strike::sure(combat::DamageSource::Thorns, power, Vec2::X) },
    )
}

/// What the player has dealt in `secs`, as a share of what the first weapon's sheet promises.
pub fn share_of_sheet_dealt(sim: &Sim, secs: f64) -> f64 {
    let player = &sim.world().player;
    let row = &sim.content().weapons[player.first_weapon()];
    let sheet = WeaponSheet::new(sim.rules(), row, &player.stats, 0);
    sim.summary().damage_dealt / secs / f64::from(sheet.damage_per_sec)
}

/// Plays a trial to its end in uneven slices, and returns its figure.
pub fn measure(mut trial: crate::balance::TrialRun) -> f64 {
    loop {
        if let std::task::Poll::Ready(figure) = trial.advance(77) {
            return figure.unwrap();
        }
    }
}

/// An edit that adds a common card to Story, with these fields besides its name.
pub fn card(id: &str, fields: &str) -> String {
    format!(r#"story.upgrades.{id}=(name: "{id}", rarity: Common, max_stacks: 3, {fields})"#)
}

/// A [`firing_range`] whose sturdy player fires only when told to, and holds these cards.
pub fn holding(cards: &[&str], changes: &[&str]) -> Sim {
    let assists = crate::sim::Assists { has_manual_fire: true, ..Default::default() };
    firing_range(&Setup { assists, ..story("pulse", cards) }, &[&[STURDY], changes].concat())
}

/// As [`holding`], with one card called `trial` that has these procs.
pub fn with_procs(procs: &str, changes: &[&str]) -> Sim {
    holding(&["trial"], &[&[&*card("trial", &format!("procs: [{procs}]"))], changes].concat())
}

/// How often all procs have fired.
pub fn firings(sim: &Sim) -> u64 {
    sim.world().procs.firings().map(|(_, firings)| firings).sum()
}

/// Pulls the trigger once to the right, and waits for the shot to fly 250 units.
pub fn shoot(sim: &mut Sim) -> Vec<Event> {
    let pull = play(sim, 1, aim_right(100.0).pressing(Button::Attack));
    [pull, play(sim, 29, aim_right(100.0))].concat()
}

/// Has an enemy's bullet hit the player for 1, and waits until the player can be hurt again.
pub fn suffer_a_shot(sim: &mut Sim) -> Vec<Event> {
    let offset = sim.world().player.position - CENTRE;
    enemy_shot(sim, offset + Vec2::Y * 30.0, Vec2::Y * -600.0);
    wait(sim, 100)
}

/// The health that an enemy has left, which is none once it is gone.
pub fn health_of(sim: &Sim, id: EnemyId) -> f32 {
    let enemies = &sim.world().enemies;
    enemies.index_of(id).map_or(0.0, |index| enemies.health[index].current())
}

/// Takes the player's health down to a share of its maximum.
pub fn wound_player(sim: &mut Sim, fraction_left: f32) {
    let (world, rules) = sim.stage_by_hand();
    let health = world.player.health;
    let loss = health.current() - health.max() * fraction_left;
    damage::exact_price(world, rules, loss, combat::ProcChain::default());
}

/// How many games a soak plays: what `SOAK_GAMES` says, or else its usual count.
pub fn soak_games(usual: u64) -> u64 {
    std::env::var("SOAK_GAMES").map_or(usual, |count| count.parse().unwrap())
}
