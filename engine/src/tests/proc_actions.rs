//! What each action of a proc does.

use super::support::*;
use crate::combat::{EnemyId, Side, Target};
use crate::content::{PickupKind, Stat};
use crate::math::Vec2;
use crate::sim::Sim;
use crate::world::{Button, Outcome};

/// A field on which these actions are taken in the first tick.
fn at_once(actions: &str, changes: &[&str]) -> Sim {
    with_procs(&format!("(when: Gained, actions: [{actions}])"), changes)
}

/// Puts targets with 100 health in a line to the right.
fn targets_at<const N: usize>(sim: &mut Sim, distances: [f32; N]) -> [EnemyId; N] {
    distances.map(|distance| place_target(sim, Vec2::X * distance, 100.0))
}

fn losses<const N: usize>(sim: &Sim, targets: [EnemyId; N]) -> [f32; N] {
    targets.map(|target| 100.0 - health_of(sim, target))
}

const SHOT: &str = "fire: Single(shot: (speed: 600, radius: 4, life_secs: 1))";

#[test]
fn a_ring_leaves_evenly_in_every_direction() {
    let mut sim = at_once(&format!("Fire({SHOT}, directions: 8, damage: 2)"), &[]);
    wait(&mut sim, 1);
    let headings = &sim.world().projectiles(Side::Player).heading;
    assert_eq!(headings.len(), 8);
    assert_near(headings.iter().sum::<Vec2>().length(), 0.0, 1e-4);
}

#[test]
fn shots_from_a_hit_go_on_back_or_at_the_nearest_and_spare_who_was_hit() {
    for (toward, expected) in [
        ("Onward", [0.0, 1.0, 5.0, 0.0]),
        ("Backward", [5.0, 1.0, 0.0, 0.0]),
        ("Nearest", [0.0, 1.0, 0.0, 5.0]),
    ] {
        let fire = format!("Fire({SHOT}, damage: 5, toward: {toward})");
        let mut sim = with_procs(&format!("(when: Hit, actions: [{fire}])"), &[]);
        let [behind, struck, beyond] = targets_at(&mut sim, [-100.0, 100.0, 250.0]);
        let beside = place_target(&mut sim, Vec2::new(100.0, 90.0), 100.0);
        shoot(&mut sim);
        assert_eq!(losses(&sim, [behind, struck, beyond, beside]), expected, "{toward}");
    }
}

#[test]
fn each_target_picks_its_own_victims() {
    let cases = [
        ("Other", [5.0, 0.0, 0.0, 0.0]),
        ("Around(radius: 60)", [5.0, 5.0, 0.0, 0.0]),
        ("AroundOwner(radius: 90)", [5.0, 0.0, 0.0, 5.0]),
        ("Nearest(count: 2, range: 500)", [0.0, 5.0, 5.0, 0.0]),
        ("Nearest(count: 2, range: 60)", [0.0, 5.0, 0.0, 0.0]),
        ("Random(count: 9, range: 150)", [5.0, 5.0, 5.0, 0.0]),
    ];
    for (to, expected) in cases {
        let mut sim =
            with_procs(&format!("(when: Hit, actions: [Damage(to: {to}, damage: 5)])"), &[]);
        let targets = targets_at(&mut sim, [100.0, 160.0, 220.0, -100.0]);
        shoot(&mut sim);
        let mut losses = losses(&sim, targets);
        losses[0] -= 1.0;
        assert_eq!(losses, expected, "{to}");
    }
}

#[test]
fn random_victims_are_different_ones_and_vary() {
    let strike = "Damage(to: Random(count: 2, range: 500), damage: 1)";
    let mut sim = with_procs(&format!("(when: Every(secs: 0.1), actions: [{strike}])"), &[]);
    let targets = targets_at(&mut sim, [100.0, 200.0, 300.0, 400.0]);
    for _ in 0..40 {
        let struck = hits(&wait(&mut sim, 6));
        assert!(struck.len() == 2 && struck[0].target != struck[1].target);
    }
    assert!(losses(&sim, targets).iter().all(|loss| (10.0..30.0).contains(loss)));
}

#[test]
fn damage_grows_with_stacks_and_the_multiplier_but_is_never_multiplied_twice() {
    let cases = [
        ("None", 3.0 * 2.0 * 2.0),
        ("Some((value: Shards, every: 2))", 3.0 * 2.0 * 2.0 * 2.5),
        ("Some((value: Shards, max_times: Some(2)))", 3.0 * 2.0 * 2.0 * 2.0),
        ("Some((value: WeaponDamage))", 3.0 * 2.0 * 2.0),
    ];
    for (per, expected) in cases {
        let blast = format!("Damage(to: Around(radius: 300), damage: 3, per: {per})");
        let trial = card("trial", &format!("procs: [(when: Every(secs: 1), actions: [{blast}])]"));
        let doubled = "story.characters.striker.effects=[(stat: DamageMultiplier, multiply: 2)]";
        let mut sim = holding(&["trial", "trial"], &[&trial, doubled]);
        give_shards(&mut sim, 5);
        let targets = targets_at(&mut sim, [200.0]);
        wait(&mut sim, 61);
        assert_eq!(losses(&sim, targets), [expected], "{per}");
    }
}

#[test]
fn a_procs_damage_meets_armour_like_any_other() {
    let mut sim = at_once("Damage(to: Around(radius: 200), damage: 5)", &[]);
    let target = place(&mut sim, "armoured_dummy", Vec2::X * 100.0);
    assert_eq!(damage_to(Target::Enemy(target), &wait(&mut sim, 2)), 3.0);
}

#[test]
fn a_buff_stacks_to_its_cap_lasts_from_its_latest_stack_and_can_be_ended() {
    let procs = r#"(when: Fired, actions: [Buff(buff: "rage")]),
        (when: Used(what: Dash), actions: [EndBuff(buff: "rage")])"#;
    let mut sim = with_procs(procs, &[]);
    let bonus = |sim: &Sim| sim.world().player.stats[Stat::Damage];
    let after_each = [(); 4].map(|()| {
        shoot(&mut sim);
        bonus(&sim)
    });
    assert_eq!(after_each, [1.0, 2.0, 3.0, 3.0]);
    wait(&mut sim, 85);
    assert_eq!(bonus(&sim), 3.0);
    wait(&mut sim, 10);
    assert_eq!(bonus(&sim), 0.0);

    shoot(&mut sim);
    sim.step(pressing(Button::Dash));
    assert_eq!(bonus(&sim), 0.0);
}

#[test]
fn a_change_is_to_its_own_shot_or_hit_alone() {
    for event in ["Fired", "BeforeHit"] {
        let proc = format!(
            "(when: {event}, only_if: [EveryNth(times: 2)], actions: [ChangeHit(multiply: 3)])"
        );
        let mut sim = with_procs(&proc, &[]);
        targets_at(&mut sim, [100.0]);
        let amounts = [(); 4].map(|()| hits(&shoot(&mut sim))[0].amount);
        assert_eq!(amounts, [1.0, 3.0, 1.0, 3.0], "{event}");
    }
}

#[test]
fn a_changed_hit_can_be_critical_pass_armour_and_carry_an_element() {
    let change = r#"ChangeHit(crit_chance: 1, ignores_armour: true, element: Some("cold"))"#;
    let mut sim = with_procs(&format!("(when: BeforeHit, actions: [{change}])"), &[]);
    place(&mut sim, "armoured_dummy", Vec2::X * 100.0);
    let hit = hits(&shoot(&mut sim))[0];
    assert_eq!((hit.is_critical, hit.amount), (true, 2.0));
    assert!(sim.world().enemies.aura[1].held().is_some());
}

#[test]
fn a_changed_shot_pierces_jumps_or_explodes() {
    let cases = [
        ("pierce: 1", [1.0, 1.0, 0.0]),
        ("hops: 1", [1.0, 0.0, 1.0]),
        ("explosion_radius: 60", [1.0, 0.0, 1.0]),
    ];
    for (change, expected) in cases {
        let mut sim = with_procs(&format!("(when: Fired, actions: [ChangeShot({change})])"), &[]);
        let [struck, beyond] = targets_at(&mut sim, [100.0, 230.0]);
        let beside = place_target(&mut sim, Vec2::new(90.0, 55.0), 100.0);
        shoot(&mut sim);
        let are_hurt = losses(&sim, [struck, beyond, beside]).map(|loss| loss.min(1.0));
        assert_eq!(are_hurt, expected, "{change}");
    }
}

#[test]
fn an_aura_is_laid_with_its_stacks() {
    let mut sim = at_once(r#"Aura(to: Around(radius: 150), element: "cold", stacks: 3)"#, &[]);
    targets_at(&mut sim, [100.0, 300.0]);
    wait(&mut sim, 1);
    let stacks = sim.world().enemies.aura.iter().map(|aura| aura.held().map(|(_, stacks)| stacks));
    assert_eq!(Vec::from_iter(stacks), [None, Some(3), None]);
}

#[test]
fn a_push_throws_enemies_back_and_a_pull_draws_them_in_but_bosses_stand() {
    for (distance, expected) in [(80, 280.0), (-80, 120.0)] {
        let push = format!("Push(to: Around(radius: 400), distance: {distance})");
        let mut sim = at_once(&push, &[MOVABLE, "story.bosses.usher.speed=0"]);
        let [target] = targets_at(&mut sim, [200.0]);
        let boss = place(&mut sim, "usher", Vec2::X * -200.0);
        wait(&mut sim, 1);
        assert_near(position_of(&sim, target).x - CENTRE.x, expected, 0.01);
        assert_near(position_of(&sim, boss).x - CENTRE.x, -200.0, 0.01);
    }
}

#[test]
fn summoned_enemies_stop_at_the_cap_and_earn_nothing() {
    let procs = r#"(when: Gained, actions: [Summon(enemy: "drifter", count: 9, distance: 200, max_alive: 4)]),
        (when: Every(secs: 1), actions: [Damage(to: Around(radius: 300), damage: 9)])"#;
    let mut sim = with_procs(procs, &[]);
    wait(&mut sim, 1);
    assert_eq!(sim.world().enemies.len(), 4);
    wait(&mut sim, 60);
    assert_eq!((sim.summary().kills, sim.summary().score, sim.world().pickups.len()), (3, 0, 0));
}

#[test]
fn healing_brings_the_dead_back_only_as_they_die() {
    let revival =
        "(when: Died, only_if: [Limit(times: 1, for_each: Run)], actions: [Heal(amount: 2)])";
    let mut sim = with_procs(revival, &["story.rulebooks.story.player.health=3"]);
    let healths = [(); 5].map(|()| {
        suffer_a_shot(&mut sim);
        sim.world().player.health.current()
    });
    assert_eq!(healths, [2.0, 1.0, 2.0, 1.0, 0.0]);
    assert!(matches!(sim.summary().outcome, Some(outcome) if outcome != Outcome::Won));
}

#[test]
fn a_block_stops_one_hit_and_invulnerability_all_for_a_while() {
    let guards = [
        ("(when: BeforeHurt, only_if: [Limit(times: 1, for_each: Run)], actions: [Block])", 2.0),
        ("(when: Gained, actions: [Invulnerable(secs: 3)])", 1.0),
    ];
    for (guard, taken) in guards {
        let mut sim = with_procs(guard, &[]);
        (0..3).for_each(|_| _ = suffer_a_shot(&mut sim));
        assert_eq!(sim.summary().damage_taken, taken, "{guard}");
    }
}

#[test]
fn only_the_enemy_shots_in_reach_are_erased() {
    let mut sim = at_once("EraseShots(radius: 150)", &[]);
    for distance in [100.0, 300.0] {
        enemy_shot(&mut sim, Vec2::X * distance, Vec2::Y);
    }
    wait(&mut sim, 1);
    let left = &sim.world().projectiles(Side::Enemy).position;
    assert_eq!(Vec::from_iter(left.iter().map(|shot| shot.x - CENTRE.x)), [300.0]);
}

#[test]
fn a_kill_drops_pickups_where_it_happened() {
    let mut sim = with_procs("(when: Kill, actions: [Drop(what: Heart, count: 2)])", &[]);
    place_target(&mut sim, Vec2::X * 200.0, 1.0);
    shoot(&mut sim);
    let pickups = &sim.world().pickups;
    assert_eq!(pickups.kind, [PickupKind::Heart; 2]);
    assert!(pickups.position.iter().all(|at| at.distance(CENTRE + Vec2::X * 200.0) < 80.0));
}

#[test]
fn a_recharge_takes_time_off_the_wait_even_before_that_begins() {
    let mut sim =
        with_procs("(when: Used(what: Dash), actions: [Recharge(what: Dash, secs: 1)])", &[]);
    play(&mut sim, 200, pressing(Button::Dash));
    assert_eq!(firings(&sim), 3);

    let mut sim =
        with_procs("(when: Used(what: Focus), actions: [Recharge(what: Focus, secs: 12)])", &[]);
    play(&mut sim, 200, pressing(Button::Focus));
    assert_eq!(firings(&sim), 2);
}

#[test]
fn a_price_is_paid_in_full_or_the_proc_does_not_fire_and_it_never_kills() {
    let mut sim = with_procs("(when: Every(secs: 0.1), actions: [Spend(shards: 2)])", &[]);
    give_shards(&mut sim, 5);
    wait(&mut sim, 60);
    assert_eq!((firings(&sim), sim.world().player.kit.shard_count()), (2, 1));

    let frail = ["story.rulebooks.story.player.health=3"];
    let mut sim = with_procs("(when: Every(secs: 0.1), actions: [Spend(health: 1)])", &frail);
    wait(&mut sim, 60);
    assert_eq!((firings(&sim), sim.world().player.health.current()), (2, 1.0));
}

#[test]
fn a_card_is_granted_up_to_its_stacks_or_in_return_for_another() {
    let held_after = |grant: &str| {
        let mut sim = with_procs(&format!("(when: Every(secs: 0.1), actions: [{grant}])"), &[]);
        wait(&mut sim, 60);
        let held = sim.world().player.upgrades.iter();
        Vec::from_iter(held.map(|&id| sim.content().upgrades.key(id).id.clone()))
    };
    assert_eq!(held_after(r#"GrantCard(card: "wake")"#), ["trial", "wake", "wake"]);
    assert_eq!(held_after(r#"GrantCard(card: "wake", replacing: Some("trial"))"#), ["wake"]);
    assert_eq!(held_after(r#"GrantCard(card: "wake", replacing: Some("swift"))"#), ["trial"]);
}

#[test]
fn firepower_is_a_second_of_the_weapons_fire_without_added_projectiles() {
    let blow = "Damage(to: Around(radius: 200), damage: 1, per: Some((value: Firepower)))";
    let (quick, heavy) = (["damage=1", "interval_secs=0.1"], ["damage=20", "interval_secs=2"]);
    for figures in [quick, heavy] {
        let figures = figures.map(|figure| format!("story.weapons.pulse.{figure}"));
        let effects =
            "effects: [(stat: Projectiles, add: 2), (stat: DamageMultiplier, multiply: 3)]";
        let card = card("blow", &format!("{effects}, procs: [(when: Gained, actions: [{blow}])]"));
        let mut sim = holding(&["blow"], &[&card, &figures[0], &figures[1]]);
        let targets = targets_at(&mut sim, [-100.0]);
        wait(&mut sim, 1);
        assert_near(losses(&sim, targets)[0], 30.0, 1e-3);
    }
}

#[test]
fn a_figure_scales_what_a_zone_deals() {
    let pool = r##"common.zones.pool=(name: "Pool", colour: "#ffffff", radius: 200, life_secs: 1,
        max_standing: 1, damage_per_sec: 2)"##;
    let leave = r#"Leave(zone: "pool", per: Some((value: WeaponDamage)))"#;
    let mut sim = at_once(leave, &[pool, "story.weapons.pulse.damage=7"]);
    let targets = targets_at(&mut sim, [100.0]);
    wait(&mut sim, 90);
    assert_near(losses(&sim, targets)[0], 14.0, 0.01);
}
