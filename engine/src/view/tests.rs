//! What the view shows, and what it keeps back.

use super::*;
use crate::combat::Side;
use crate::content::AbilitySlot;
use crate::math::{Countdown, Vec2};
use crate::sim::{Setup, Sim};
use crate::tests::support::*;
use crate::world::{Button, Card, OfferChoice, PickupKind, Terrain};

/// Within the arena, and beyond the screen of a ship at its centre.
const OFF_SCREEN: Vec2 = Vec2::new(750.0, 0.0);

fn field(changes: &[&str]) -> Sim {
    quiet_field(&story("pulse", &[]), changes)
}

#[test]
fn an_enemy_on_screen_shows_what_it_is_and_how_it_moves() {
    let mut sim = field(&["story.enemies.tank.speed=60"]);
    let tank = place(&mut sim, "tank", Vec2::X * 300.0);
    wound(&mut sim, tank, 0.5);
    wait(&mut sim, 1);
    let view = PlayerView::of(&sim);
    let [seen] = view.enemies().collect::<Vec<_>>()[..] else { panic!("one enemy was placed") };
    assert_eq!((seen.id, seen.kind.id(), seen.health_share), (tank, "tank", 0.5));
    assert_near(seen.velocity.x, -60.0, 0.1);
    assert_eq!(seen.kind.fields()["speed"].as_f64(), Some(60.0));
    assert_eq!(&view.content().show(&seen.kind.path()).unwrap().1, seen.kind.fields());
    assert_eq!(view.pointers().count(), 0);
}

#[test]
fn an_enemy_off_screen_has_only_a_pointer_and_one_that_has_vanished_has_nothing() {
    let mut sim = field(&[]);
    for (kind, offset) in [("tank", OFF_SCREEN), ("drifter", Vec2::Y), ("drifter", -OFF_SCREEN)] {
        place(&mut sim, kind, offset);
    }
    sim.stage_by_hand().0.enemies.warp_in[1..].fill(Countdown::new(2.0));
    let view = PlayerView::of(&sim);
    let pointers = view.pointers().map(|pointer| (pointer.kind.id(), pointer.direction));
    assert_eq!(pointers.collect::<Vec<_>>(), [("tank", Vec2::X)]);
    assert_eq!(view.enemies().count(), 0);
}

#[test]
fn among_many_enemies_only_a_boss_has_a_pointer() {
    let mut sim = field(&[]);
    for kind in ["drifter"; 40].into_iter().chain(["usher"]) {
        place(&mut sim, kind, OFF_SCREEN);
    }
    let view = PlayerView::of(&sim);
    let BossBarView { kind: boss, health_share, phase } = view.boss_bar().unwrap();
    assert_eq!((boss.id(), health_share, phase), ("usher", 1.0, 1));
    assert_eq!(view.pointers().map(|pointer| pointer.kind).collect::<Vec<_>>(), [boss]);
}

#[test]
fn a_warning_from_off_screen_does_not_say_where_its_enemy_stands() {
    let mut sim = field(&[
        "story.enemies.sniper.speed=0",
        "story.enemies.sniper.attack=Some((damage: 1, range: 2000, warning_secs: 1, \
         first_wait: (from_secs: 0, to_secs: 0), wait: (from_secs: 9, to_secs: 9), \
         fire: Single(shot: (speed: 500, radius: 4, life_secs: 9))))",
    ]);
    place(&mut sim, "sniper", OFF_SCREEN);
    wait(&mut sim, 10);
    let view = PlayerView::of(&sim);
    let [line] = view.warnings().collect::<Vec<_>>()[..] else { panic!("one enemy is aiming") };
    assert_eq!(line.kind, WarningKind::Shot);
    let reach = f64::from(view.screen_size().x / 2.0 + line.radius);
    assert_near(line.from.x - CENTRE.x, reach, 0.01);
    assert_near(line.to.x - CENTRE.x, -reach, 0.01);
}

#[test]
fn shots_are_shown_by_side_and_bombs_by_their_marks() {
    let mut sim = firing_range(&story("grenade", &[]), &[]);
    enemy_shot(&mut sim, Vec2::Y * 200.0, Vec2::X * 120.0);
    enemy_shot(&mut sim, OFF_SCREEN, Vec2::Y * 120.0);
    play(&mut sim, 2, aim_right(200.0));
    let view = PlayerView::of(&sim);
    let velocities: Vec<_> = view.shots(Side::Enemy).map(|shot| shot.velocity).collect();
    assert_eq!(velocities, [Vec2::X * 120.0]);
    assert_eq!((view.shots(Side::Player).count(), view.bombs(Side::Enemy).count()), (0, 0));
    let mark = view.bombs(Side::Player).next().unwrap();
    assert_near(mark.position.distance(CENTRE + Vec2::X * 200.0), 0.0, 0.1);
    assert_eq!(mark.fired_by, view.weapons().next().unwrap().row.name());
}

#[test]
fn the_ground_is_shown_as_far_as_the_screen_reaches() {
    let mut sim = field(&["story.maps.ward.pieces=[\
        (kind: Hazard, x: 900, y: 600, width: 20, height: 40), \
        (kind: Building, x: 1560, y: 500, width: 20, height: 20)]"]);
    let (world, rules) = sim.stage_by_hand();
    world.terrain = Terrain::new(rules, rules.content.find("story", "ward").unwrap());
    for (kind, offset) in [(PickupKind::Heart, Vec2::X * 300.0), (PickupKind::Shard, OFF_SCREEN)] {
        world.pickups.add(kind, CENTRE + offset, Vec2::ZERO, 9.0);
    }
    let view = PlayerView::of(&sim);
    let pieces = view.map().map(|piece| (piece.min, piece.is_hazard, piece.stops_bodies));
    assert_eq!(pieces.collect::<Vec<_>>(), [(Vec2::new(890.0, 580.0), true, false)]);
    let pickups = view.pickups().map(|pickup| (pickup.reward, pickup.is_wanted));
    assert_eq!(pickups.collect::<Vec<_>>(), [(Reward::Heart, false)]);
}

#[test]
fn a_button_is_ready_until_it_is_pressed() {
    let mut sim = field(&[]);
    let ability = Button::Ability(AbilitySlot::First);
    let is_ready = |sim: &Sim, button| PlayerView::of(sim).is_ready(button);
    assert!(!is_ready(&sim, Button::Detonate) && !is_ready(&sim, ability));
    give_shards(&mut sim, 10);
    sim.stage_by_hand().0.progress.wave = 40;
    wait(&mut sim, 1);
    for button in [Button::Dash, Button::Focus, Button::Detonate, ability] {
        assert!(is_ready(&sim, button), "{button:?}");
        sim.step(pressing(button));
        assert!(!is_ready(&sim, button), "{button:?}");
    }
}

#[test]
fn each_card_says_what_it_is_and_what_is_held_of_it() {
    let mut sim = quiet_field(&story("pulse", &["swift", "swift"]), &[]);
    let (world, rules) = sim.stage_by_hand();
    let weapon = |id| Card::Weapon(rules.content.find("story", id).unwrap());
    let swift = Card::Upgrade(rules.content.find("story", "swift").unwrap());
    world.progress.offer = vec![swift, weapon("railgun"), weapon("pulse")];
    let view = PlayerView::of(&sim);
    let cards = view.cards().map(|card| (card.index, card.kind, card.row.id(), card.held));
    let expected = [
        (0, CardKind::Upgrade, "swift", 2),
        (1, CardKind::NewWeapon, "railgun", 0),
        (2, CardKind::WeaponLevel, "pulse", 1),
    ];
    assert_eq!(cards.collect::<Vec<_>>(), expected);
    assert_eq!([2, 3].map(|card| view.allows(OfferChoice::Take(card))), [true, false]);
    assert_eq!(view.upgrades().next().unwrap().fields()["effects"][0]["stat"], "MoveSpeed");
}

#[test]
fn a_lessons_instruction_is_shown_until_it_has_been_followed() {
    let lessons = r#"story.directors.tutorial.lessons=[(objective: "Dash", goal: Dash), (objective: "Focus", goal: Focus)]"#;
    let mut sim = Sim::new(content(&[lessons]), &Setup::new("tutorial")).unwrap();
    assert_eq!(PlayerView::of(&sim).hud().instruction, None);
    wait(&mut sim, 300);
    assert_eq!(PlayerView::of(&sim).hud().instruction, Some("Dash"));
    sim.step(pressing(Button::Dash));
    assert_eq!(PlayerView::of(&sim).hud().instruction, None);
}

#[test]
fn a_beam_is_shown_from_the_end_of_its_warning_for_as_long_as_it_is_deadly() {
    let mut sim = unarmed(&[
        "survival.patterns.cutter=(warning_secs: 0.5, duration_secs: 0.5, action: Cutter(damage: 1, \
         range: 400, half_width: 20, lag_radians: 0, radians_per_sec: 0, lock_secs: 0.1))",
        r#"survival.bosses.warden.routines=[(pattern: "cutter", first_secs: 0, every_secs: 99)]"#,
        "survival.bosses.warden.boss.phases=[]",
    ]);
    place(&mut sim, "survival.warden", Vec2::X * 300.0);
    let mut shown = Vec::new();
    for _ in 0..90 {
        wait(&mut sim, 1);
        let view = PlayerView::of(&sim);
        assert_eq!(view.beams(Side::Player).count(), 0);
        let beam = view.beams(Side::Enemy).next();
        shown.push((view.warnings().count(), beam.map(|beam| beam.from.distance(beam.to).round())));
    }
    shown.dedup();
    assert_eq!(shown, [(1, None), (0, Some(400.0)), (0, None)]);

    let warden = PlayerView::of(&sim).boss_bar().unwrap().kind;
    let pattern =
        warden.referenced("patterns", warden.fields()["routines"][0]["pattern"].as_str().unwrap());
    assert_eq!(pattern.unwrap()["action"]["variant"], "Cutter");
    assert_eq!(warden.referenced("patterns", "no_such_row"), None);
}

#[test]
fn the_ships_crystals_turrets_and_decoy_are_shown() {
    let setup = Setup { more_weapons: vec!["turret".into()], ..survival("orbit", &[]) };
    let mut sim = still_arena(&setup, &[]);
    wait(&mut sim, 60);
    assert_eq!(PlayerView::of(&sim).decoy(), None);
    sim.step(pressing(Button::Ability(AbilitySlot::First)));
    let view = PlayerView::of(&sim);
    let distances =
        view.crystals(Side::Player).map(|crystal| crystal.position.distance(CENTRE).round());
    assert_eq!(distances.collect::<Vec<_>>(), [120.0; 3]);
    assert_eq!((view.crystals(Side::Enemy).count(), view.turrets().count()), (0, 1));
    assert_eq!(view.decoy(), Some(CENTRE));
    assert_eq!((view.mode().id(), view.hud().experience_share), ("survival", Some(0.0)));
}

#[test]
fn focus_slows_time_as_the_rulebook_says_and_overtime_is_shown_only_once_announced() {
    let mut sim = firing_range(&story("pulse", &[]), &[]);
    assert_eq!(PlayerView::of(&sim).time_scale(), 1.0);
    sim.step(pressing(Button::Focus));
    let view = PlayerView::of(&sim);
    assert_near(
        view.time_scale(),
        view.rulebook().fields()["focus"]["world_pace"].as_f64().unwrap(),
        1e-6,
    );

    assert_eq!(view.hud().overtime_secs, None);
    sim.stage_by_hand().0.progress.overtime = Countdown::new(5.0);
    assert_eq!(PlayerView::of(&sim).hud().overtime_secs, Some(5.0));
}

#[test]
fn buffs_and_the_zones_on_screen_are_shown() {
    let mut sim = with_procs(
        r#"(when: Every(secs: 0.5), actions: [Buff(buff: "rage"), Leave(zone: "pool")])"#,
        &[r#"story.enemies.tank.procs=[(when: Every(secs: 1), actions: [Leave(zone: "pool")])]"#],
    );
    for offset in [Vec2::Y * 200.0, OFF_SCREEN] {
        place(&mut sim, "tank", offset);
    }
    wait(&mut sim, 70);
    let view = PlayerView::of(&sim);
    let zones = |side| Vec::from_iter(view.zones(side).map(|zone| (zone.row.id(), zone.radius)));
    assert_eq!(zones(Side::Player), [("pool", 50.0); 2]);
    assert_eq!((zones(Side::Enemy).len(), sim.world().zones.of(Side::Enemy).count()), (1, 2));
    let buffs = view.buffs().map(|buff| (buff.row.id(), buff.stacks, buff.share_left < 1.0));
    assert_eq!(Vec::from_iter(buffs), [("rage", 2, true)]);
}
